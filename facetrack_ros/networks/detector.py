"""The face detector: a small convolutional network that proposes poses for the anchor networks.

For each 8 px cell it gives a logit of a face being there, the offset of the face's centre in
cells, the log of its size over `TYPICAL_SIZE`, and its roll. A face's size is the |a| of its pose.
"""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np

from facetrack_ros.arrays import Array
from facetrack_ros.networks.runtime import Network, sigmoid
from facetrack_ros.windows import Pyramid, Window, locally_standardised

CELL = 8
#: Where the first cell's centre lies, in pixels along both axes.
FIRST_CELL = 0.5
#: In pixels of the detector's input. It sees faces from 0.6 to 1.65 times this.
TYPICAL_SIZE = 8.5
#: The point that the detector calls the centre, in the mean face's coordinates.
CENTRE = 0.5j
#: A peak is no lower than these.
NEIGHBOURS = np.ones((3, 3), np.uint8)
_CLOSE_LOOK = 48


class Proposal(NamedTuple):
    score: float
    a: complex
    t: complex


def _middle(image: Array) -> complex:
    return complex(image.shape[1] - 1, image.shape[0] - 1) / 2


class Detector:
    def __init__(self, folder: str = "") -> None:
        self._network = Network("detector", folder, any_shape=True)

    def in_rows(
        self, pyramid: Pyramid, level: int, rows: slice, least: float, quarters: int = 0
    ) -> list[Proposal]:
        """The faces in some rows of one level that score at least `least`.

        They are those that lean by about so many `quarters` of a turn, clockwise.
        """
        # The margin is for faces that the image's edge cuts.
        band = pyramid.level(level, (0, rows.start, 1 << 16, rows.stop))[rows]
        image = cv2.copyMakeBorder(band, CELL, CELL, CELL, CELL, cv2.BORDER_REPLICATE)
        upright = np.ascontiguousarray(np.rot90(image, quarters))
        scale, turn = 2**level, 1j**quarters
        origin = complex(-CELL, rows.start - CELL) + _middle(image) - turn * _middle(upright)
        return [
            Proposal(score, scale * turn * a, scale * (turn * t + origin))
            for score, a, t in self._find(upright, least)
        ]

    def near(self, pyramid: Pyramid, centre: complex, a: complex, least: float) -> list[Proposal]:
        """The faces around `centre` of about the size and roll `a`, however small that is."""
        scale = a / TYPICAL_SIZE
        view = pyramid.cut(Window(centre, scale * _CLOSE_LOOK), _CLOSE_LOOK)
        return [
            Proposal(score, size * scale, centre + (t - _middle(view)) * scale)
            for score, size, t in self._find(view, least)
        ]

    def _find(self, image: Array, least: float) -> list[Proposal]:
        cells = self._network(locally_standardised(image)[None])[0]
        scores = sigmoid(cells[0])
        found = []
        for row, column in np.argwhere(
            (scores >= least) & (scores == cv2.dilate(scores, NEIGHBOURS))
        ):
            _, dx, dy, size, roll = cells[:, row, column].tolist()
            a = complex(TYPICAL_SIZE * np.exp(size + 1j * roll))
            centre = CELL * complex(column + dx, row + dy) + FIRST_CELL * (1 + 1j)
            found.append(Proposal(float(scores[row, column]), a, centre - a * CENTRE))
        return found
