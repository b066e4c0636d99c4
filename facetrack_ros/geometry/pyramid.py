"""An image at several sizes, from which windows are cut."""

from __future__ import annotations

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry.windows import Window, warp

#: Left, top, right and bottom, in whole pixels.
Box = tuple[int, int, int, int]
_ALL = (-1 << 16, -1 << 16, 1 << 16, 1 << 16)
#: A level's pixels between those of a cut, beyond which it would alias.
_COARSEST_STEP = 2 / 1.231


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

    def cut(self, window: Window, size: int, rows: int = 0) -> Array:
        """The window as `warp` gives it, from the level that neither aliases nor blurs it."""
        centre, span, _, strain = window
        index = int(abs(span) / size / _COARSEST_STEP).bit_length()
        reach = int((abs(span.real) + abs(span.imag)) * (0.5 + abs(strain))) + 2 >> index
        x, y = int(centre.real) >> index, int(centre.imag) >> index
        box = (x - reach - 2, y - reach - 2, x + reach + 3, y + reach + 3)
        return warp(self.level(index, box, reach // 3), window, size, 2**index, rows=rows)


def _within(image: Array, left: int, top: int, right: int, bottom: int) -> Box:
    """The box as far as it lies in the image, or else the pixels of the edge nearest to it."""
    height, width = image.shape
    return (
        0 if left < 0 else min(left, width - 1),
        0 if top < 0 else min(top, height - 1),
        width if right > width else max(right, 1),
        height if bottom > height else max(bottom, 1),
    )
