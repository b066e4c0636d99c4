"""How much of each part of a face its points show."""

from __future__ import annotations

import cython
import numpy as np
from cython.cimports.facetrack_ros.common.buffers import Indices, Matrix, Reals, States

from facetrack_ros.faces import PointState
from facetrack_ros.geometry import landmarks as lm

_SIDES = lm.JAW[:4], lm.JAW[4:13], lm.JAW[13:]
_PARTS = lm.RIGHT_EYE, lm.LEFT_EYE, lm.RIGHT_BROW, lm.LEFT_BROW, lm.MOUTH, lm.NOSE, *_SIDES
_POINTS = cython.declare(Indices, np.concatenate(_PARTS))
_COUNTS = cython.declare(Indices, np.array([len(part) for part in _PARTS]))
_OWNER = cython.declare(Indices, np.repeat(range(len(_PARTS)), _COUNTS))
_MEASURED = cython.declare(cython.int, PointState.MEASURED)
_LOST = cython.declare(cython.int, PointState.LOST)


def part_means(confidence: Reals, state: States) -> list:
    """Three lists: the mean confidence, that of measured points alone, and the share that is lost.

    The parts are the right and left eye, the brows likewise, the mouth, the nose, and the jaw's
    right side, middle and left side.
    """
    found = np.zeros((3, len(_COUNTS)))
    means: Matrix = found
    for k in range(len(_POINTS)):
        point, part = _POINTS[k], _OWNER[k]
        share = 1.0 / _COUNTS[part]
        means[0, part] += share * confidence[point]
        means[1, part] += share * confidence[point] * (state[point] == _MEASURED)
        means[2, part] += share * (state[point] == _LOST)
    return found.tolist()
