"""An image at several sizes, from which windows are cut."""

from __future__ import annotations

import cv2
import cython
import numpy as np
from cython.cimports.facetrack_ros.common.buffers import Index

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry.windows import Window, warp

#: Left, top, right and bottom, in whole pixels.
Box = tuple[int, int, int, int]
_ALL = (-1 << 16, -1 << 16, 1 << 16, 1 << 16)
#: A level's pixels between those of a cut, beyond which it would alias.
_COARSEST_STEP = cython.declare(cython.double, 2 / 1.231)


@cython.cclass
class Pyramid:
    """An image in grey at 1, 1/2, 1/4 ... of its size. Each part is made when first needed."""

    _image: Array
    _levels: dict  # each level's pixels, and the boxes of it that have been made

    def __init__(self, image: Array) -> None:
        self._image = image
        self._levels = {0: (image, [_ALL])} if image.ndim == 2 else {}

    @cython.ccall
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
        part = _within(pixels, box)
        made.append(_ALL if part == (0, 0, *pixels.shape[::-1]) else box)
        self._make(index, pixels, part)
        return pixels

    @cython.cfunc
    def _make(self, index: int, pixels: Array, box: Box) -> cython.void:
        left, top, right, bottom = box
        part = pixels[top:bottom, left:right]
        if index == 0:
            cv2.cvtColor(self._image[top:bottom, left:right], cv2.COLOR_BGR2GRAY, part)
            return
        # The blur reaches one of this level's pixels further.
        x, y = max(left - 1, 0), max(top - 1, 0)
        finer = self.level(index - 1, (2 * x, 2 * y, 2 * right + 2, 2 * bottom + 2))
        half = cv2.pyrDown(finer[2 * y : 2 * bottom + 2, 2 * x : 2 * right + 2])
        part[:] = half[top - y : bottom - y, left - x : right - x]

    def cut(self, window: Window, size: Index, rows: Index = 0) -> Array:
        """The window as `warp` gives it, from the level that neither aliases nor blurs it."""
        centre: complex = window.centre
        span: complex = window.span
        strain: complex = window.strain
        index = int(abs(span) / size / _COARSEST_STEP).bit_length()
        reach = int((abs(span.real) + abs(span.imag)) * (0.5 + abs(strain))) + 2 >> index
        x, y = int(centre.real) >> index, int(centre.imag) >> index
        box = (x - reach - 2, y - reach - 2, x + reach + 3, y + reach + 3)
        return warp(self.level(index, box, reach // 3), window, size, 1 << index, rows=rows)


@cython.cfunc
def _within(image: Array, box: Box) -> Box:
    """The box as far as it lies in the image, or else the pixels of the edge nearest to it."""
    (height, width), (left, top, right, bottom) = image.shape, box
    return (
        min(max(left, 0), width - 1),
        min(max(top, 0), height - 1),
        max(min(right, width), 1),
        max(min(bottom, height), 1),
    )
