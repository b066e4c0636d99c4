"""Parts of an image pyramid laid side by side, so that one pass of the detector covers them all."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.similarity import Similarity
from facetrack_ros.networks.contrast import locally_standardised

#: Pixels around each part, for faces that the image's edge cuts.
_MARGIN = 8


class Tile(NamedTuple):
    corner: complex  #: in the sheet, with the margin
    size: complex
    level: int
    first_row: int


class Sheet:
    """The first of the `parts`, each a level and its rows, has the others stacked to its right."""

    def __init__(self, pyramid: Pyramid, parts: Sequence[tuple[int, slice]]) -> None:
        self._tiles, images, corner = [], [], 0j
        for level, rows in parts:
            band = pyramid.level(level, (0, rows.start, 1 << 16, rows.stop))[rows]
            images.append(
                cv2.copyMakeBorder(band, _MARGIN, _MARGIN, _MARGIN, _MARGIN, cv2.BORDER_REPLICATE)
            )
            height, width = images[-1].shape
            self._tiles.append(Tile(corner, complex(width, height), level, rows.start))
            corner += 1j * height if corner else width
        ends = [tile.corner + tile.size for tile in self._tiles]
        pixels = np.zeros((int(max(z.imag for z in ends)), int(max(z.real for z in ends))), "u1")
        for tile, image in zip(self._tiles, images, strict=True):
            x, y = int(tile.corner.real), int(tile.corner.imag)
            pixels[y : y + image.shape[0], x : x + image.shape[1]] = image
        self.image: Array = locally_standardised(pixels)

    def to_image(self, centre: complex) -> Similarity | None:
        """What takes this place's surroundings to the image."""
        for corner, size, level, first_row in self._tiles:
            inside = centre - corner
            if 0 <= inside.real < size.real and 0 <= inside.imag < size.imag:
                shift = complex(-_MARGIN, first_row - _MARGIN) - corner
                return Similarity(2**level, 2**level * shift)
        return None
