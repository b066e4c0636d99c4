"""Whether anything moves in the image. Nobody can come into view while nothing does."""

from __future__ import annotations

import math

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array

#: Samples along the longer side. The smallest face covers about four in a VGA image.
_GRID = 80
#: A sample has changed if it differs by this share of the mean brightness, and so many levels.
_SHARE, _LEVELS = 0.2, 2
#: Seconds between comparisons, and without a change until the image is still.
_PERIOD, _CALMS = 0.06, 0.6


def sampled_sparsely(image: Array) -> tuple[Array, int]:
    """Every so many pixels, and that step."""
    step = math.ceil(max(image.shape[:2]) / _GRID)
    count = max(image.shape[1] // step, 1)
    rows = image[::step, : count * step]
    return cv2.resize(rows, (count, len(rows)), interpolation=cv2.INTER_NEAREST), step


class Stillness:
    def __init__(self) -> None:
        self._samples: Array = np.empty(0)  # at the last change
        self._changed = self._next = -math.inf
        self._least = 0.0

    def read(self, image: Array, stamp: float) -> bool:
        if stamp >= self._next:
            samples, old, self._next = sampled_sparsely(image)[0], self._samples, stamp + _PERIOD
            if old.shape != samples.shape or cv2.norm(samples, old, cv2.NORM_INF) > self._least:
                self._samples, self._changed, self._next = samples, stamp, stamp + _CALMS / 2
                self._least = _SHARE * max(cv2.mean(samples)) + _LEVELS
        return stamp - self._changed > _CALMS
