"""Readings of a person that are steady enough to act on."""

from __future__ import annotations

from typing import Generic, TypeVar

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.people.values import Engagement
from facetrack_ros.social.attention import LULL
from facetrack_ros.timing.filter import SETTLED, UNLIKELY, Filter
from facetrack_ros.timing.schedule import GAP

T = TypeVar("T")

#: The share of its distance by which a still face seems to move.
_JITTER = 0.015
_ALIKE = np.ones(3)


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
    """A lull in their attention disengages someone. After a third of it, they are disengaging."""

    def __init__(self) -> None:
        self.state: Engagement = "disengaged"
        self._attended = self._away = 0.0  # seconds

    def read(self, attends: bool, elapsed: float, needed: float) -> None:
        self._away = 0.0 if attends else self._away + elapsed
        if self.state in ("engaged", "disengaging") and self._away < LULL:
            self.state = "engaged" if self._away < LULL / 3 else "disengaging"
            self._attended = 0.0
            return
        self._attended = max(self._attended + (elapsed if attends else -elapsed), 0.0)
        begun = attends or self._attended > 0
        self.state = (
            "engaged" if self._attended >= needed else "engaging" if begun else "disengaged"
        )


class Path:
    """A place and its velocity. Steady movement is not delayed."""

    def __init__(self) -> None:
        self.position: Array | None = None
        self.velocity: Array = np.zeros(3)
        self._last, self._time = np.zeros(3), -np.inf

    def read(self, place: Array, distance: float, time: float) -> None:
        """`distance` is the place's from the camera."""
        elapsed = time - self._time
        if self.position is None or not 0 < elapsed < GAP:
            self.position, self.velocity = place, np.zeros(3)
            self._speed = Filter(3, SETTLED, prior=(self.velocity, _ALIKE / 2))
            self._offset = Filter(3, SETTLED, UNLIKELY)  # of the place from the course
            self._course = place
        else:
            speed = (place - self._last) / elapsed
            self.velocity = self._speed.update(speed, _ALIKE, elapsed).copy()
            self._course = self._course + elapsed * self.velocity
            offset = self._offset.update(
                place - self._course, _ALIKE * (_JITTER * distance), elapsed
            )
            self.position = self._course + offset
        self._last, self._time = place, time
