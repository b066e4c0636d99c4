"""Smile and brows from the points, against a person's own neutral face.

The measures are linear in the fitted contours once the head's turn is taken out of them.
"""

from __future__ import annotations

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import Signal
from facetrack_ros.social.filters import UNKNOWN, Neutral, Switch, ramp
from facetrack_ros.social.head import Head
from facetrack_ros.social.visibility import Visibility

# How far from neutral a signal reads 0.5, in metres on an average face.
_BROW_RAISE = 0.002
_FROWN = 0.0012
#: The spread of neutral brows among people, in metres.
_BROW_SPREAD = 0.0018
#: How far brows may seem to move, in metres, times the square of the change in the head's pitch.
_BROW_DRIFT = 0.02


def face_features(head: Head) -> Array:
    """(144,) the frontal points, then the terms by which head turn still disturbs them."""
    x, y, _ = head.rotation[2].tolist()
    return np.concatenate([head.points[:, :2].ravel(), (x * x, y, y * y, 1.0)])


class MouthAndBrows:
    """One person's mouth and brows over time."""

    def __init__(self) -> None:
        self._smile = Neutral(0.0, (-0.4, 0.2), 0.3)
        limits = (-3 * _BROW_SPREAD, 3 * _BROW_SPREAD)
        self._height = Neutral(0.0, limits, limits[1])
        self._knit = Neutral(0.0, limits, limits[1])
        self._pitch = Neutral(0.0, (-1.0, 1.0), 1.0)
        self._smiling, self._raised, self._frowning = (Switch() for _ in range(3))

    def read(
        self, measures: list[float], head: Head, visible: Visibility, elapsed: float | None
    ) -> tuple[Signal, Signal, Signal]:
        """The smile, the brow raise and the frown. `elapsed` is None for a still.

        `measures` are the smile's score, then metres of brow height and brow knit. Each is 0 on
        the average neutral face.
        """
        smile, height, knit = measures
        return (
            self._mouth(smile, visible.mouth, elapsed),
            *self._brows(height, knit, float(head.rotation[2, 1]), visible.brows, elapsed),
        )

    def _mouth(self, smile: float, confidence: float, elapsed: float | None) -> Signal:
        if confidence == 0:
            return UNKNOWN
        if elapsed and smile < 0.4:
            self._smile.learn(smile, elapsed)
        return self._smiling.read(ramp(smile - self._smile.value, 0, 1), confidence)

    def _brows(
        self, height: float, knit: float, pitch: float, confidence: float, elapsed: float | None
    ) -> tuple[Signal, Signal]:
        if confidence == 0:
            return UNKNOWN, UNKNOWN
        # Until a person's own brows are known, only what is unusual for anyone counts.
        doubt = 1 / (1 + 2 * self._height.watched)
        margin = 1.3 * _BROW_SPREAD * doubt + _BROW_DRIFT * (pitch - self._pitch.value) ** 2
        raised = ramp(height - self._height.value - margin, 0, 2 * _BROW_RAISE)
        frown = ramp(knit - self._knit.value - margin, 0, 2 * _FROWN)
        if elapsed:
            # Brows held in one place for long are that person's neutral after all.
            weight = 1.0 if max(raised, frown) < 0.5 else 0.1
            self._height.learn(height, weight * elapsed)
            self._pitch.learn(pitch, weight * elapsed)
            self._knit.learn(knit, weight * elapsed)
        confidence *= 1 - doubt / 2
        return self._raised.read(raised, confidence), self._frowning.read(frown, confidence)
