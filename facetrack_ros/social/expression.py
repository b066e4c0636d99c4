"""Smile, mouth opening, brows and lip activity, against a person's own neutral face.

The measures are linear in the fitted contours once the head's turn is taken out of them.
"""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from facetrack_ros.arrays import Array
from facetrack_ros.faces import Signal
from facetrack_ros.social.filters import UNKNOWN, Neutral, Switch, blend, ramp
from facetrack_ros.social.head import Head
from facetrack_ros.social.visibility import Visibility

# How far from neutral a signal reads 0.5, in metres on an average face.
_MOUTH_OPEN = 0.004
_BROW_RAISE = 0.002
_FROWN = 0.0012
#: The spread of neutral brows among people, in metres.
_BROW_SPREAD = 0.0018
#: How far brows may seem to move, in metres, times the square of the change in the head's pitch.
_BROW_DRIFT = 0.02
_SPEECH = 0.0006  # mean swing of the lip gap about its own recent average
_LONGEST_STEP = 0.25  # seconds between frames; syllables cannot be seen at a lower rate


def face_features(head: Head) -> Array:
    """(144,) the frontal points, then the terms by which head turn still disturbs them."""
    x, y, _ = head.rotation[2].tolist()
    return np.concatenate([head.points[:, :2].ravel(), (x * x, y, y * y, 1.0)])


@dataclass(frozen=True)
class Reading:
    smile: Signal
    mouth_open: Signal
    lip_activity: Signal
    brow_raise: Signal
    frown: Signal


class Expression:
    """One person's mouth and brows over time."""

    def __init__(self) -> None:
        self._smile = Neutral(0.0, (-0.4, 0.2), 0.3)
        self._lip_gap = Neutral(0.0, (-0.001, 0.0015), 0.001)
        limits = (-3 * _BROW_SPREAD, 3 * _BROW_SPREAD)
        self._height = Neutral(0.0, limits, limits[1])
        self._knit = Neutral(0.0, limits, limits[1])
        self._pitch = Neutral(0.0, (-1.0, 1.0), 1.0)
        self._smiling, self._open, self._raised, self._frowning = (Switch() for _ in range(4))
        self._lips = _LipMotion()

    def read(
        self, measures: list[float], head: Head, visible: Visibility, elapsed: float | None
    ) -> Reading:
        """`measures` are the smile's score, then metres of lip gap, brow height and brow knit.

        Each is 0 on the average neutral face. `elapsed` is None for a still.
        """
        smile, gap, height, knit = measures
        return Reading(
            *self._mouth(smile, gap, visible.mouth, elapsed),
            self._lips.read(gap, visible.mouth, elapsed),
            *self._brows(height, knit, float(head.rotation[2, 1]), visible.brows, elapsed),
        )

    def _mouth(
        self, smile: float, gap: float, confidence: float, elapsed: float | None
    ) -> tuple[Signal, Signal]:
        if confidence == 0:
            return UNKNOWN, UNKNOWN
        if elapsed and smile < 0.4 and gap < 0.75 * _MOUTH_OPEN:
            self._smile.learn(smile, elapsed)
            self._lip_gap.learn(gap, elapsed)
        return (
            self._smiling.read(ramp(smile - self._smile.value, 0, 1), confidence),
            self._open.read(ramp(gap - self._lip_gap.value, 0, 2 * _MOUTH_OPEN), confidence),
        )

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


class _LipMotion:
    """Lips that keep opening and closing, as in speech. One smile or yawn is not enough."""

    def __init__(self) -> None:
        self._switch = Switch()
        self._watched = -math.inf
        self._gap = self._recent = self._swing = 0.0

    def read(self, gap: float, confidence: float, elapsed: float | None) -> Signal:
        if elapsed is None or confidence == 0 or elapsed >= _LONGEST_STEP:
            self._watched = -math.inf
            return UNKNOWN
        if self._watched < 0:
            self._watched, self._gap, self._recent, self._swing = 0.0, gap, gap, 0.0
        self._watched += elapsed
        self._gap += blend(elapsed, 0.03) * (gap - self._gap)
        self._recent += blend(elapsed, 0.12) * (gap - self._recent)
        swing = min(abs(self._gap - self._recent), 2 * _SPEECH)
        self._swing += blend(elapsed, 0.5) * (swing - self._swing)
        if self._watched < 0.3:
            return UNKNOWN
        return self._switch.read(ramp(self._swing, 0, 2 * _SPEECH), confidence)
