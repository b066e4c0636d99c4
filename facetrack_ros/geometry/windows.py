"""Square, turned cuts from an image, at the size that a network or a template needs."""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array

#: Added to a contrast before dividing by it, in grey levels, so that flat noise stays flat.
_LEAST_CONTRAST = 2.0
_INVERSE = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP

#: Left, top, right and bottom, in whole pixels.
Box = tuple[int, int, int, int]
_ALL = (-1 << 16, -1 << 16, 1 << 16, 1 << 16)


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
    """An image in grey at 1, 1/2, 1/4 ... of its size. Each part is made when first needed."""

    def __init__(self, image: Array) -> None:
        self._image = image
        #: Each level, and the boxes of it that have been made.
        self._levels: dict[int, tuple[Array, list[Box]]] = {}
        if image.ndim == 2:
            self._levels[0] = image, [_ALL]

    def level(self, index: int, box: Box = _ALL, margin: int = 0) -> Array:
        """Pixel x of this level lies at x * 2**index in the image. Only `box` may be read.

        If it has yet to be made, so is a `margin` around it, where the next ones may lie.
        """
        if index not in self._levels:
            height, width = self._image.shape[:2]
            shape = -(-height >> index), -(-width >> index)
            self._levels[index] = np.empty(shape, self._image.dtype), []
        pixels, made = self._levels[index]
        left, top, right, bottom = box
        for x0, y0, x1, y1 in made:
            if x0 <= left and y0 <= top and right <= x1 and bottom <= y1:
                return pixels
        box = (left - margin, top - margin, right + margin, bottom + margin)
        part = _within(pixels, *box)
        made.append(_ALL if part == (0, 0, *pixels.shape[::-1]) else box)
        self._make(index, pixels, *part)
        return pixels

    def _make(
        self, index: int, pixels: Array, left: int, top: int, right: int, bottom: int
    ) -> None:
        part = np.s_[top:bottom, left:right]
        if index == 0:
            cv2.cvtColor(self._image[part], cv2.COLOR_BGR2GRAY, pixels[part])
            return
        # The blur reaches one of this level's pixels further.
        x, y = max(left - 1, 0), max(top - 1, 0)
        finer = self.level(index - 1, (2 * x, 2 * y, 2 * right + 2, 2 * bottom + 2))
        half = cv2.pyrDown(finer[2 * y : 2 * bottom + 2, 2 * x : 2 * right + 2])
        pixels[part] = half[top - y : bottom - y, left - x : right - x]

    def cut(self, window: Window, size: int, rows: int = 0, strain: complex = 0j) -> Array:
        """The window as `warp` gives it, from the level that neither aliases nor blurs it."""
        span = window.span
        index = int(1.231 * abs(span) / size / 2).bit_length()
        reach = int((abs(span.real) + abs(span.imag)) * (0.5 + abs(strain))) + 2 >> index
        x, y = int(window.centre.real) >> index, int(window.centre.imag) >> index
        box = (x - reach - 2, y - reach - 2, x + reach + 3, y + reach + 3)
        return warp(
            self.level(index, box, reach // 5), window, size, 2**index, rows=rows, strain=strain
        )


def _within(image: Array, left: int, top: int, right: int, bottom: int) -> Box:
    """The box as far as it lies in the image, or else the pixels of the edge nearest to it."""
    height, width = image.shape
    return (
        0 if left < 0 else min(left, width - 1),
        0 if top < 0 else min(top, height - 1),
        width if right > width else max(right, 1),
        height if bottom > height else max(bottom, 1),
    )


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
    matrix = np.array((right.real, down.real, origin.real, right.imag, down.imag, origin.imag))
    return cv2.warpAffine(image, matrix.reshape(2, 3), (size, rows), None, _INVERSE, border)


def sampled(image: Array, places: Array) -> Array:
    """The image at (H, W, 2) float32 places."""
    return cv2.remap(image, places, None, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)  # type: ignore[call-overload]


def light(crop: Array) -> tuple[float, float]:
    """The brightness and the contrast of a crop's middle, so that a backlight does no harm."""
    margin = len(crop) // 5
    mean, deviation = cv2.meanStdDev(crop[margin:-margin, margin:-margin])
    return mean.item(), deviation.item() + _LEAST_CONTRAST


def standardised(crop: Array) -> Array:
    """A crop scaled by its `light`."""
    mean, contrast = light(crop)
    scaled = crop.astype(np.float32)
    scaled -= mean
    scaled *= 1 / contrast
    return scaled


def locally_standardised(image: Array) -> Array:
    """Each pixel scaled by the brightness and contrast around it."""
    around = cv2.blur(image, (11, 11))
    contrast: Array = cv2.boxFilter(cv2.absdiff(image, around), cv2.CV_32F, (15, 15))
    contrast += _LEAST_CONTRAST
    detail: Array = cv2.subtract(image, around, dtype=cv2.CV_32F)
    detail /= contrast
    return detail
