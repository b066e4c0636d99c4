"""The face detector: a small convolutional network that proposes poses for the anchor networks.

For each 8 px cell it gives a logit of a face being there, the offset of the face's centre in
cells, the log of its size over `TYPICAL_SIZE`, and its roll. A face's size is the |a| of its pose.
"""

from __future__ import annotations

import cmath
import math
from typing import NamedTuple

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry.windows import Pyramid, Window, locally_standardised
from facetrack_ros.networks.runtime import Network, chance
from facetrack_ros.networks.sheets import Sheet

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

    def in_sheet(self, sheet: Sheet, least: float, quarters: int = 0) -> list[Proposal]:
        """The faces that score at least `least`, and lean by so many `quarters` of a turn.

        Those count clockwise.
        """
        upright = cv2.rotate(sheet.image, 3 - quarters) if quarters else sheet.image
        turn, found = 1j**quarters, []
        origin = _middle(sheet.image) - turn * _middle(upright)
        for score, a, t in self._find(upright, least):
            if placed := sheet.to_image(turn * (t + CENTRE * a) + origin):
                scale, shift = placed
                found.append(Proposal(score, scale * turn * a, scale * (turn * t + origin) + shift))
        return found

    def near(self, pyramid: Pyramid, centre: complex, a: complex, least: float) -> list[Proposal]:
        """The faces around `centre` of about the size and roll `a`, however small that is."""
        scale = a / TYPICAL_SIZE
        view = pyramid.cut(Window(centre, scale * _CLOSE_LOOK), _CLOSE_LOOK)
        return [
            Proposal(score, size * scale, centre + (t - _middle(view)) * scale)
            for score, size, t in self._find(locally_standardised(view), least)
        ]

    def _find(self, image: Array, least: float) -> list[Proposal]:
        cells = self._network(image[None])[0]
        bar = np.maximum(cv2.dilate(cells[0], NEIGHBOURS), math.log(least / (1 - least)))
        found = []
        for index in (cells[0] >= bar).ravel().nonzero()[0].tolist():
            row, column = divmod(index, bar.shape[1])
            logit, dx, dy, size, roll = cells[:, row, column].tolist()
            a = TYPICAL_SIZE * cmath.exp(complex(size, roll))
            centre = CELL * complex(column + dx, row + dy) + FIRST_CELL * (1 + 1j)
            found.append(Proposal(chance(logit), a, centre - a * CENTRE))
        return found
