"""One person's steady error of gaze, from looks whose target is known."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.errors import InputError
from facetrack_ros.timing.filter import Filter
from facetrack_ros.timing.recent import Recent

#: Along the eyes and across them, in radians: how far people's offsets differ,
_OFFSETS = np.radians([3.0, 6.0])
#: and the error that one look has besides.
_LOOKS = np.radians([1.7, 2.2])
#: A look that is out by more than this cannot have been there.
_FURTHEST = math.radians(20)
#: Seconds before the call in which the look is taken.
_RECENT = 0.6


class Sample(NamedTuple):
    stamp: float
    sines: complex  #: as they were read
    eyes: Array  #: (3,) where the person was
    view: Array  #: (3, 3) from the face's view to the camera's frame
    roll: complex

    def miss(self, point: Array) -> complex:
        """What must be added to the sines to look at the point. Nothing will if that is behind."""
        x, y, z = ((point - self.eyes) @ self.view).tolist()
        return complex(x, y) / math.hypot(x, y, z) / self.roll - self.sines if z < 0 else 2


class Calibration:
    def __init__(self) -> None:
        self.offset = 0j  #: to add to the sines that are read
        self.looks = 0
        self._filter = Filter(2, math.inf, prior=(0, _OFFSETS))
        self.recent: Recent[Sample] = Recent(_RECENT)
        self._unread: tuple[Callable[[], complex], complex] | None = None
        self._framing = 0j

    def refine(self, fine: Callable[[], complex], sines: complex) -> None:
        """Takes a finer reading of these `sines`, which is made only if it comes to be needed."""
        self._unread = fine, sines

    def drop_crops(self) -> None:
        self._unread = None

    def corrected(self, sines: complex) -> complex:
        return sines + self._framing_error() + self.offset if self.looks else sines

    def _framing_error(self) -> complex:
        """What one crop's reading lacks of the mean of several."""
        if self._unread:
            (fine, sines), self._unread = self._unread, None
            self._framing = fine() - sines
        return self._framing

    def learn(self, point: Array, stamp: float) -> None:
        """The person has just been looking at `point`."""
        misses = [each.miss(point) for each in self.recent if each.stamp >= stamp - _RECENT]
        if not misses:
            raise InputError(
                "their gaze has not just been measured: the eyes must be open and near"
            )
        fine = np.array(misses) - self._framing_error()
        miss = np.median([fine.real, fine.imag], axis=1)
        if (off := abs(complex(*miss) - self.offset)) > math.sin(_FURTHEST):
            degrees = math.degrees(math.asin(min(off, 1)))
            raise InputError(
                f"they cannot have looked there: their gaze was {degrees:.0f}° from it"
            )
        self.offset, self.looks = complex(*self._filter.update(miss, _LOOKS, 0)), self.looks + 1

    def restore(self, offset: complex, looks: int) -> None:
        spread = (_OFFSETS**-2 + looks * _LOOKS**-2) ** -0.5
        self._filter = Filter(2, math.inf, prior=((offset.real, offset.imag), spread))
        self.offset, self.looks = offset, looks
