"""The upright view of a face at a fixed scale, in which the paper preset does its searching."""

from __future__ import annotations

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.similarity import Similarity, as_points
from facetrack_ros.geometry.windows import Window

SIDE = 128
EYE_PIXELS = 32
#: Where a view has the right and the left eye's centre, as x + iy.
EYES = np.array([48 + 46j, 80 + 46j])


class View:
    """Brings the (2,) right and left `eyes` to `EYES`. Points are complex numbers x + iy."""

    def __init__(self, pyramid: Pyramid, eyes: Array) -> None:
        axis = complex(eyes[1] - eyes[0]) / EYE_PIXELS
        self.to_image = Similarity(axis, complex(eyes[0] - axis * EYES[0]))
        self.from_image = self.to_image.inverse
        self.pixels = pyramid.cut(
            Window(self.to_image((1 + 1j) * (SIDE - 1) / 2), axis * SIDE), SIDE
        )

    def patches(self, centres: Array, side: int) -> Array:
        """(N, side, side) float32 squares around (N,) points of the view."""
        return np.array(
            [
                cv2.getRectSubPix(self.pixels, (side, side), centre, patchType=cv2.CV_32F)
                for centre in as_points(centres).tolist()
            ]
        )
