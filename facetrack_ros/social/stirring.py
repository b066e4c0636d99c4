"""Whether a face stirs, as a person's does and a poster's does not."""

from __future__ import annotations

import math

import numpy as np

from facetrack_ros.faces import Observation
from facetrack_ros.geometry.landmarks import EYE_DISTANCE
from facetrack_ros.social import observing as rows
from facetrack_ros.timing.filter import UNLIKELY, Filter

#: Seconds for which a face counts as stirring afterwards. Even someone who stares blinks sooner.
_LASTS = 20.0
#: Seconds over which the values are averaged, so that no single frame's noise counts.
_MEMORY = 0.3
#: A picture keeps these from wherever it is seen.
_ROWS = np.array([rows.PITCH, rows.YAW, rows.GAZE_X, rows.GAZE_Y])


class Stirring:
    def __init__(self) -> None:
        self._since = math.inf  # seconds
        self._begin()

    def _begin(self) -> None:
        self._filter, self._watched = Filter(len(_ROWS), _MEMORY), 0.0
        #: What each value would be, had it not changed.
        self._least, self._most = np.full(len(_ROWS), -np.inf), np.full(len(_ROWS), np.inf)

    def read(self, seen: Observation, smear: float, elapsed: float, *, alive: bool) -> bool:
        """`alive` is any other sign of life, such as a blink."""
        self._since += elapsed
        if alive or (self._since > _LASTS / 4 and self._has_changed(seen, smear, elapsed)):
            self._since = 0.0
            if self._watched:
                self._begin()
        return self._since < _LASTS

    def _has_changed(self, seen: Observation, smear: float, elapsed: float) -> bool:
        noise = seen.noise[_ROWS] + smear / EYE_DISTANCE
        mean = self._filter.update(seen.values[_ROWS], noise, elapsed)
        self._watched += elapsed
        if self._watched < _MEMORY:
            return False
        self._least = np.fmax(self._least, mean - UNLIKELY / 2 * noise)
        self._most = np.fmin(self._most, mean + UNLIKELY / 2 * noise)
        return bool((self._least > self._most).any())
