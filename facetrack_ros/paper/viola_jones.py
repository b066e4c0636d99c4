"""The face detector of Viola and Jones, with OpenCV's stock cascade.

Each search gives (N, 2) rough right and left eyes as x + iy in the image, largest face first.
"""

from __future__ import annotations

import math
import sys
from contextlib import suppress
from pathlib import Path

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.errors import InputError
from facetrack_ros.faces import FaceRegion
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.similarity import as_complex
from facetrack_ros.models import model_path
from facetrack_ros.paper.view import EYE_PIXELS, View

FILE = "haarcascade_frontalface_alt2.xml"
#: Where the eyes lie in the cascade's box on average, in shares of its side.
_EYES = np.array([0.315 + 0.397j, 0.685 + 0.397j])
#: A larger frame is shrunk to this many pixels before it is swept.
_SWEPT_PIXELS = 640 * 480
#: The smallest box in a sweep, in pixels.
_SMALLEST_BOX = 30
#: The side of a large box, and the zoom at which smaller ones are sought. There OpenCV scans more
#: sparsely, so one hit less will do.
_LARGE_BOX, _SPARSE = 70, 2 / 3
#: A stereo region's frontal view: its side in pixels, and the metres that a pixel covers.
_FRONTAL_SIDE, _FRONTAL_PIXEL = 120, 0.003


def box_around(eyes: Array) -> tuple[complex, float]:
    """The centre and side of the cascade's box that gave these (2,) eyes."""
    side = (eyes[1] - eyes[0]) / (_EYES[1] - _EYES[0])
    return eyes[0] + side * (0.5 + 0.5j - _EYES[0]), abs(side)


def _cascade_file(folder: str) -> Path:
    """From the folder of models, or from where OpenCV's wheels and other builds put it."""
    shares = (
        Path(prefix, "share/opencv4/haarcascades") for prefix in (sys.prefix, "/usr/local", "/usr")
    )
    places = (model_path(FILE, folder).parent, Path(cv2.__file__).with_name("data"), *shares)
    for place in places:
        if (place / FILE).is_file():
            return place / FILE
    raise InputError(
        f"the `paper` preset needs OpenCV's {FILE}: run `sudo apt install opencv-data`"
    )


class FaceCascade:
    def __init__(self, folder: str = "") -> None:
        path = _cascade_file(folder)
        self._cascade = cv2.CascadeClassifier()
        with suppress(cv2.error):
            self._cascade.load(str(path))
        if self._cascade.empty():
            raise InputError(f"{path} is not a cascade file")

    def in_frame(self, pyramid: Pyramid) -> Array:
        image = pyramid.level(0)
        zoom = min(1.0, math.sqrt(_SWEPT_PIXELS / image.size))
        found = []
        for shrink, least, most, hits in (
            (1, _LARGE_BOX, 0, 3),
            (_SPARSE, _SMALLEST_BOX, 1.2 * _LARGE_BOX, 2),
        ):
            scale = max(zoom * shrink, 1 / min(image.shape))
            small = cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
            eyes = self._eyes(small, round(least * shrink), round(most * shrink), hits)
            found.append((eyes + 0.5 + 0.5j) / scale - (0.5 + 0.5j))
        return np.concatenate(found)

    def in_view(self, view: View) -> Array:
        return view.to_image(self._eyes(view.pixels, 2 * EYE_PIXELS))

    def in_region(self, pyramid: Pyramid, region: FaceRegion) -> Array:
        """Searches the upright, frontal view of a stereo region."""
        to_metres = np.diag([_FRONTAL_PIXEL, _FRONTAL_PIXEL, 1])
        to_metres[:2, 2] = -_FRONTAL_PIXEL * _FRONTAL_SIDE / 2
        to_image = region.frontal @ to_metres
        left, right = _transform(to_image, _FRONTAL_SIDE * np.array([0.5j, 1 + 0.5j]))
        level = int(math.log2(max(1, abs(right - left) / _FRONTAL_SIDE)))
        frontal = cv2.warpPerspective(
            pyramid.level(level),
            np.diag([1, 1, 2**level]) @ to_image,
            (_FRONTAL_SIDE, _FRONTAL_SIDE),
            flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
            borderMode=cv2.BORDER_REPLICATE,
        )
        return _transform(to_image, self._eyes(frontal, _SMALLEST_BOX))

    def _eyes(self, image: Array, smallest: int, largest: int = 0, hits: int = 3) -> Array:
        found = self._cascade.detectMultiScale(
            image, 1.15, hits - 1, minSize=(smallest, smallest), maxSize=(largest, largest)
        )
        x, y, side, _ = np.reshape(found, (-1, 4)).T
        order = np.lexsort((x, y, -side))  # OpenCV's own order depends on its threads
        return ((x + 1j * y - (0.5 + 0.5j))[:, None] + side[:, None] * _EYES)[order]


def _transform(homography: Array, z: Array) -> Array:
    seen = np.stack([z.real, z.imag, np.ones(z.shape)], axis=-1) @ homography.T
    return as_complex(seen[..., :2] / seen[..., 2:])
