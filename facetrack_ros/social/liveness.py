"""Whether a face moves by itself, as a person's does and a poster's does not."""

from __future__ import annotations

import math

import numpy as np

from facetrack_ros.faces import Observation
from facetrack_ros.geometry.landmarks import EYE_DISTANCE
from facetrack_ros.social import observing as rows
from facetrack_ros.social.observing import Glimpse
from facetrack_ros.timing.filter import SETTLED, UNLIKELY, Filter

#: Seconds for which a blink or a turn counts. Even someone who stares blinks sooner.
_LASTS = 30.0
#: A picture keeps these from wherever it is seen.
_ROWS = np.array([rows.PITCH, rows.YAW, rows.GAZE_X, rows.GAZE_Y])
#: In parts of the face, such as a brow: how much a cover must hide or bare to bend the values.
_PASSING = 0.2


class Liveness:
    def __init__(self) -> None:
        self._since = math.inf  # seconds
        self._shown = Filter(1, SETTLED)
        self._begin()

    def _begin(self) -> None:
        self._filter, self._watched = Filter(len(_ROWS), SETTLED), 0.0
        #: What each value would be, had it not changed.
        self._least, self._most = np.full(len(_ROWS), -np.inf), np.full(len(_ROWS), np.inf)

    def read(
        self, seen: Observation, glimpse: Glimpse, elapsed: float, *, blinks: bool, lives: bool
    ) -> bool:
        """`lives` is for what no picture does, such as speaking. It counts for good."""
        self._since = -math.inf if lives else self._since + elapsed
        if self._since < _LASTS / 4:
            return True
        shown = sum(glimpse.visible.shown)
        if abs(self._shown.weigh(shown, 1, elapsed) - shown) > _PASSING:
            self._begin()
        elif self._has_changed(seen, glimpse.smear, elapsed, blinks):
            self._since = 0.0
            self._begin()
        return self._since < _LASTS

    def _has_changed(self, seen: Observation, smear: float, elapsed: float, blinks: bool) -> bool:
        noise = seen.noise[_ROWS] + smear / EYE_DISTANCE
        mean = self._filter.update(seen.values[_ROWS], noise, elapsed)
        self._watched += elapsed
        if self._watched < SETTLED:
            return False
        self._least = np.fmax(self._least, mean - UNLIKELY / 2 * noise)
        self._most = np.fmin(self._most, mean + UNLIKELY / 2 * noise)
        return blinks or bool((self._least > self._most).any())
