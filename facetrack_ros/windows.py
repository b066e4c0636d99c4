"""Square, turned cuts from an image, at the size that a network or a template needs."""

from __future__ import annotations

import math
from typing import NamedTuple

import cv2
import numpy as np

from facetrack_ros.arrays import Array

#: Added to a contrast before dividing by it, in grey levels, so that flat noise stays flat.
_LEAST_CONTRAST = 2.0


class Window(NamedTuple):
    """The square `centre + span * u` in complex pixels, for u from -0.5 to 0.5 along both axes."""

    centre: complex
    span: complex  #: its top side, from left to right
    mirrored: bool = False

    def to_image(self, u: Array) -> Array:
        return self.centre + self.span * (-u.conj() if self.mirrored else u)

    def from_image(self, z: Array) -> Array:
        u = (z - self.centre) / self.span
        return -u.conj() if self.mirrored else u


class Pyramid:
    """An image in grey at 1, 1/2, 1/4 ... of its size. Each level is made when first needed."""

    def __init__(self, image: Array, origin: complex = 0j) -> None:
        """`origin` is where `image` begins, if it is a piece of the one that windows refer to."""
        self._image, self._origin = image, origin
        self._levels: list[Array] = []

    def around(self, centre: complex, radius: float) -> Pyramid:
        """The pyramid of just this square, which spares converting the rest of the image."""
        height, width = self._image.shape[:2]
        # On a coarse grid, so that its levels sample the same pixels wherever the face is.
        left = max(min(int(centre.real - radius), width - 1), 0) // 16 * 16
        top = max(min(int(centre.imag - radius), height - 1), 0) // 16 * 16
        right, bottom = max(int(centre.real + radius), 1), max(int(centre.imag + radius), 1)
        return Pyramid(self._image[top : bottom + 1, left : right + 1], complex(left, top))

    def level(self, index: int) -> Array:
        """Pixel x of this level lies at x * 2**index in the image."""
        if not self._levels:
            image = self._image
            self._levels.append(
                cv2.cvtColor(image, cv2.COLOR_BGR2GRAY) if image.ndim > 2 else image
            )
        while len(self._levels) <= index:
            self._levels.append(cv2.pyrDown(self._levels[-1]))
        return self._levels[index]

    def cut(self, window: Window, size: int, rows: int = 0, strain: complex = 0j) -> Array:
        """The window as `warp` gives it, from the level that neither aliases nor blurs it."""
        index = max(0, math.floor(math.log2(abs(window.span) / size) + 0.3))
        local = Window(window.centre - self._origin, window.span, window.mirrored)
        return warp(self.level(index), local, size, 2**index, rows=rows, strain=strain)


def warp(
    image: Array,
    window: Window,
    size: int,
    shrink: float = 1,
    border: int = cv2.BORDER_REPLICATE,
    *,
    rows: int = 0,
    strain: complex = 0j,
) -> Array:
    """The window as a (size, size) image, from an `image` that is `shrink` times smaller.

    With `rows`, it is just that many through its middle. With `strain`, each step d away from its
    centre is `d + strain * d.conjugate()` in the image, as perspective would have it.
    """
    step, rows = window.span / (size * shrink), rows or size
    right, down = -step if window.mirrored else step, step * 1j
    right, down = right + strain * right.conjugate(), down + strain * down.conjugate()
    origin = window.centre / shrink - (right * (size - 1) + down * (rows - 1)) / 2
    matrix = np.array([[right.real, down.real, origin.real], [right.imag, down.imag, origin.imag]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(image, matrix, (size, rows), flags=flags, borderMode=border)


def standardised(crop: Array) -> Array:
    """A crop scaled by the brightness and contrast of its middle, so a backlight does no harm."""
    margin = len(crop) // 5
    mean, deviation = cv2.meanStdDev(crop[margin:-margin, margin:-margin])
    gain = 1 / (deviation.item() + _LEAST_CONTRAST)
    return cv2.addWeighted(crop, gain, crop, 0, -mean.item() * gain, dtype=cv2.CV_32F)


def locally_standardised(image: Array) -> Array:
    """Each pixel scaled by the brightness and contrast around it."""
    detail = cv2.subtract(image, cv2.blur(image, (11, 11)), dtype=cv2.CV_32F)
    return detail / (cv2.blur(np.abs(detail), (15, 15)) + _LEAST_CONTRAST)
