"""Whether anything moves in the image. Nobody can come into view while nothing does."""

from __future__ import annotations

import math

import cv2

from facetrack_ros.common.arrays import Array
from facetrack_ros.timing.schedule import GAP, Schedule

#: Samples along the longer side. The smallest face covers about four in a VGA image.
_GRID = 80
#: A sample has changed if it differs by this share of the mean brightness, and a little more.
_SHARE = 0.2
_LEVELS = 2


def sampled_sparsely(image: Array) -> tuple[Array, int]:
    """Every so many pixels, and that step."""
    step = math.ceil(max(image.shape[:2]) / _GRID)
    count = max(image.shape[1] // step, 1)
    rows = image[::step, : count * step]
    return cv2.resize(rows, (count, len(rows)), interpolation=cv2.INTER_NEAREST), step


class Stillness:
    def __init__(self) -> None:
        self._samples: Array | None = None  # at the last change
        self._changed, self._schedule = -math.inf, Schedule()

    def read(self, image: Array, stamp: float) -> bool:
        if self._schedule.due("stillness", stamp):
            samples, old = sampled_sparsely(image)[0], self._samples
            least = _SHARE * max(cv2.mean(samples)) + _LEVELS
            if (
                old is None
                or old.shape != samples.shape
                or cv2.norm(samples, old, cv2.NORM_INF) > least
            ):
                self._samples, self._changed = samples, stamp
        return stamp - self._changed > GAP

    def forget(self) -> None:
        """The samples may show a face that has since been found."""
        self._samples = None
