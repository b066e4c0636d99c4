"""16-bit pictures in 8 bits, with a brightness that stays steady through a stream."""

from __future__ import annotations

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.errors import InputError

#: The share of pixels that may be too bright, such as hot ones and lamps.
_GLARE = 0.002
#: The most that the scale grows in a frame, as a factor.
_DRIFT = 1.01
#: A picture that is so many times too bright for the scale gets another at once.
_SWAMPED = 1.5
#: So does one that would fit a scale so many times smaller.
_BLACK = 16
#: So many pictures in a row that would fit any smaller scale get it.
_DIM_RUN = 50
#: About so many pixels are looked at.
_SAMPLES = 20_000
_BITS = (8, 10, 12, 14, 16)
_FULL = 0xFFFF


class Exposure:
    """Cameras put 8 to 16 bits into 16-bit samples, and only the pictures show how many."""

    def __init__(self) -> None:
        self._white = 0.0
        self._dim = 0  #: the run of pictures that would fit a smaller scale

    def __call__(self, image: Array) -> Array:
        if image.dtype == np.uint8:
            return image
        if image.dtype.kind != "u" or image.itemsize != 2:
            raise InputError(f"a picture must have 8 or 16 bits a sample, not {image.dtype}")
        self._follow(_brightness(image))
        scale = 256 / self._white  # the offset makes rounding drop the low bits
        return cv2.convertScaleAbs(image.astype(np.uint16), alpha=scale, beta=(scale - 1) / 2)

    def _follow(self, bright: float) -> None:
        fitting = next(2.0**bits for bits in _BITS if bright < 2**bits)
        self._dim = self._dim + 1 if fitting < self._white else 0
        unusable = bright >= _SWAMPED * self._white or _BLACK * fitting <= self._white
        if unusable or self._dim >= _DIM_RUN:
            self._white, self._dim = fitting, 0
        elif bright > self._white:
            self._white *= _DRIFT


def _brightness(image: Array) -> float:
    """The level of the brightest part. Samples with every bit set are often mere filler."""
    step = int((image.shape[0] * image.shape[1] / _SAMPLES) ** 0.5) | 1  # odd, for a mosaic
    samples = np.atleast_3d(image)[::step, ::step, :3]
    lit = samples[samples < _FULL]
    return float(np.quantile(lit, 1 - _GLARE)) if lit.size else _FULL
