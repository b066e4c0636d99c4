"""Smoothing that removes jitter from a still face and does not delay a moving one."""

from __future__ import annotations

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.timing.filter import Filter

#: Points that move together, and their spread in face sizes. The lids and the pupils move on their
#: own, and fast. The nose's is small, because a nose that lags makes the head seem turned.
_GROUPS = (
    (lm.JAW, 0.028),
    (lm.RIGHT_BROW, 0.02),
    (lm.LEFT_BROW, 0.02),
    (lm.NOSE, 0.009),
    (lm.MOUTH, 0.016),
    (lm.RIGHT_EYE, 0.012),
    (lm.LEFT_EYE, 0.012),
    (lm.PUPILS, 0.01),
    # The face's middle, which shows a slow drift long before they do.
    (np.array([lm.COUNT]), 0.007),
)
#: A face's spreads are at least those of one this many pixels in size: the image's grain sets them.
_GRAIN = 50
#: Spreads beyond which a group has moved.
_GATE = 0.7

#: The filter's rows are x and y of each point from the middle, and then of the middle.
_GROUP = np.array([np.isin(range(lm.COUNT + 1), g) for g, _ in _GROUPS]).argmax(0).repeat(2)
_SPREADS = np.array([spread for _, spread in _GROUPS])[_GROUP]
_MIDDLE = np.isin(range(lm.COUNT), lm.INNER).astype(complex) / len(lm.INNER)


class Smoother:
    """One face's."""

    def __init__(self) -> None:
        self._filter = Filter(len(_GROUP), 0, _GATE, _GROUP)
        self._rows = np.empty(lm.COUNT + 1, complex)

    def __call__(self, points: Array, size: float, elapsed: float, memory: float) -> Array:
        """(70,) complex points, averaged over about `memory` seconds while they only jitter."""
        rows, middle = self._rows, _MIDDLE.dot(points)
        rows[:-1], rows[-1] = points - middle, middle
        self._filter.memory = memory
        mean = self._filter.update(rows.view(float), _SPREADS * max(size, _GRAIN), elapsed)
        return mean.view(complex)[:-1] + mean.view(complex)[-1]
