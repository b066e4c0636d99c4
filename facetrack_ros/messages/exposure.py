"""16-bit pictures in 8 bits, with a brightness that stays steady through a stream."""

from __future__ import annotations

import cv2
import numpy as np

from facetrack_ros.arrays import Array
from facetrack_ros.errors import InputError

#: The share of pixels that may be too bright, such as hot ones and lamps.
_GLARE = 0.002
#: The most that the scale changes in a frame, unless the picture is so many times too bright.
_DRIFT, _SWAMPED = 1.01, 4
#: About so many pixels are looked at.
_SAMPLES = 20_000


class Exposure:
    """Cameras put 8, 10 or 12 bits into 16-bit samples. The first picture shows how many."""

    def __init__(self) -> None:
        self._white = 0.0

    def __call__(self, image: Array) -> Array:
        if image.dtype == np.uint8:
            return image
        if image.dtype.kind != "u" or image.itemsize != 2:
            raise InputError(f"a picture must have 8 or 16 bits a sample, not {image.dtype}")
        step = int((image.shape[0] * image.shape[1] / _SAMPLES) ** 0.5) | 1  # odd, for a mosaic
        bright = float(np.quantile(np.atleast_3d(image)[::step, ::step, :3], 1 - _GLARE))
        if bright >= _SWAMPED * self._white:
            self._white = next(2.0**bits for bits in (8, 10, 12, 16) if bright < 2**bits)
        elif bright > self._white:
            self._white *= _DRIFT
        scale = 256 / self._white  # the offset makes rounding drop the low bits
        return cv2.convertScaleAbs(image.astype(np.uint16), alpha=scale, beta=(scale - 1) / 2)
