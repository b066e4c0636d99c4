"""The upright view of a face at a fixed scale, in which the paper preset does its searching."""

from __future__ import annotations

from typing import TypeVar

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry.similarity import as_points
from facetrack_ros.geometry.windows import Pyramid, Window

Z = TypeVar("Z", complex, Array)

SIDE = 128
EYE_DISTANCE = 32
#: Where a view has the right and the left eye's centre, as x + iy.
EYES = np.array([48 + 46j, 80 + 46j])


class View:
    """Brings the (2,) right and left `eyes` to `EYES`. Points are complex numbers x + iy."""

    def __init__(self, pyramid: Pyramid, eyes: Array) -> None:
        self._a = complex(eyes[1] - eyes[0]) / EYE_DISTANCE
        self._t = complex(eyes[0] - self._a * EYES[0])
        centre = self._a * (1 + 1j) * (SIDE - 1) / 2 + self._t
        self.pixels = pyramid.cut(Window(centre, self._a * SIDE), SIDE)

    def to_image(self, z: Z) -> Z:
        return self._a * z + self._t

    def from_image(self, z: Z) -> Z:
        return (z - self._t) / self._a

    def patches(self, centres: Array, side: int) -> Array:
        """(N, side, side) float32 squares around (N,) points of the view."""
        return np.array(
            [
                cv2.getRectSubPix(self.pixels, (side, side), centre, patchType=cv2.CV_32F)
                for centre in as_points(centres).tolist()
            ]
        )
