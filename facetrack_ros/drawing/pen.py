"""Smooth lines, dots and text at sub-pixel places on a copy of an image."""

from __future__ import annotations

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.drawing.figure import WHITE, Colour

_BITS = 4
_FONT = cv2.FONT_HERSHEY_SIMPLEX


def _fixed(pixels: Array) -> Array:
    """OpenCV's fixed-point coordinates. Points far outside the image would overflow them."""
    return np.rint(np.fmin(np.fmax(pixels, -3e4), 3e4) * 2**_BITS).astype(np.int32)


class Pen:
    """Its strokes grow with the image, so that they look the same at any resolution."""

    def __init__(self, image: Array) -> None:
        self.image = cv2.cvtColor(image, cv2.COLOR_GRAY2BGR) if image.ndim == 2 else image.copy()
        self._zoom = max(min(image.shape[:2]) / 480, 0.8)
        self._width = round(self._zoom)

    def lines(self, lines: Array, colour: Colour, weight: int = 1) -> None:
        """`lines` is (N, points, 2)."""
        width = weight * self._width
        cv2.polylines(self.image, list(_fixed(lines)), False, colour, width, cv2.LINE_AA, _BITS)

    def dots(self, pixels: Array, colour: Colour, radius: float, *, filled: bool = True) -> None:
        size, width = round(radius * self._zoom * 2**_BITS), -1 if filled else self._width
        for centre in _fixed(pixels).tolist():
            cv2.circle(self.image, centre, size, colour, width, cv2.LINE_AA, _BITS)

    def caption(self, rows: list[str], x: float, y: float, *, above: bool = False) -> None:
        """Rows of text on a dark plate, centred on x, below or above y, and kept in the image."""
        scale, step, margin = 0.45 * self._zoom, round(17 * self._zoom), round(5 * self._zoom)
        width = max(cv2.getTextSize(row, _FONT, scale, self._width)[0][0] for row in rows)
        size = np.array([width + 2 * margin, step * len(rows) + margin // 2])
        corner = np.array([x - size[0] / 2, y - above * size[1]])
        left, top = np.maximum(np.minimum(corner, self.image.shape[1::-1] - size), 0).astype(int)
        self.image[top : top + size[1], left : left + size[0]] //= 3
        for number, row in enumerate(rows, 1):
            start = (int(left) + margin, int(top) + number * step - margin + 1)
            cv2.putText(self.image, row, start, _FONT, scale, WHITE, self._width, cv2.LINE_AA)
