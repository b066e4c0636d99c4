"""Readings of a person that are steady enough to act on."""

from __future__ import annotations

from typing import Generic, TypeVar

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.people.values import Engagement
from facetrack_ros.social.filters import blend

T = TypeVar("T")

#: Seconds: of attention that engage someone, and without it until they are disengaging, and
#: disengaged.
_ENGAGES, _WANDERS, _DISENGAGES = 1.0, 1.0, 3.0
#: Seconds over which a place and a speed are averaged, and after which they start afresh.
_PLACE_MEMORY, _SPEED_MEMORY, _GAP = 0.1, 0.3, 0.5


class Settled(Generic[T]):
    """A value that changes only once the new one has lasted."""

    def __init__(self, value: T) -> None:
        self.value = self._rival = value
        self._lasted = 0.0

    def read(self, value: T, elapsed: float, needed: float) -> T:
        self._lasted = self._lasted + elapsed if value == self._rival else 0.0
        self._rival = value
        if self._lasted >= needed:
            self.value = value
        return self.value


class Engager:
    def __init__(self) -> None:
        self.state: Engagement = "disengaged"
        self._attended = self._away = 0.0  # seconds

    def read(self, attends: bool, elapsed: float) -> None:
        self._away = 0.0 if attends else self._away + elapsed
        if self.state in ("engaged", "disengaging") and self._away < _DISENGAGES:
            self.state = "engaged" if self._away < _WANDERS else "disengaging"
            self._attended = 0.0
            return
        self._attended = max(self._attended + (elapsed if attends else -elapsed), 0.0)
        begun = attends or self._attended > 0
        self.state = (
            "engaged" if self._attended >= _ENGAGES else "engaging" if begun else "disengaged"
        )


class Path:
    """A place and its velocity. Steady movement is not delayed."""

    def __init__(self) -> None:
        self.position: Array | None = None
        self.velocity: Array = np.zeros(3)
        self._last, self._time = np.zeros(3), 0.0

    def read(self, place: Array, time: float) -> None:
        elapsed = time - self._time
        if self.position is None or not 0 < elapsed < _GAP:
            self.position, self.velocity = place, np.zeros(3)
        else:
            speed = (place - self._last) / elapsed
            self.velocity = self.velocity + blend(elapsed, _SPEED_MEMORY) * (speed - self.velocity)
            expected = self.position + elapsed * self.velocity
            self.position = expected + blend(elapsed, _PLACE_MEMORY) * (place - expected)
        self._last, self._time = place, time
