"""The face detector: a small convolutional network that proposes poses for the anchor networks.

For each 8 px cell it gives a logit of a face being there, the offset of the face's centre in
cells, the log of its size over `TYPICAL_SIZE`, and its roll. A face's size is its pose's.
"""

from __future__ import annotations

import cmath
import math
from typing import NamedTuple

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.similarity import Similarity
from facetrack_ros.geometry.windows import Window
from facetrack_ros.networks.contrast import locally_standardised
from facetrack_ros.networks.runtime import Network, sigmoid
from facetrack_ros.networks.sheets import Sheet

CELL = 8
#: Where the first cell's centre lies, in pixels along both axes.
FIRST_CELL = 0.5
#: In pixels of the detector's input. It sees faces from 0.6 to 1.65 times this.
TYPICAL_SIZE = 8.5
#: The point that the detector calls the centre, in the mean face's coordinates.
CENTRE = 0.5j
#: A peak is no lower than these.
_NEIGHBOURS = np.ones((3, 3), np.uint8)
#: Pixels a side of the view around a place that depth or colour suggests.
_NEAR = 48


class Proposal(NamedTuple):
    score: float
    pose: Similarity


def _middle(image: Array) -> complex:
    return complex(image.shape[1] - 1, image.shape[0] - 1) / 2


class Detector:
    def __init__(self, folder: str = "") -> None:
        self._network = Network("detector", folder)

    def in_sheet(self, sheet: Sheet, least: float, quarters: int = 0) -> list[Proposal]:
        """The faces that score at least `least`, and lean by so many `quarters` of a turn.

        Those count clockwise.
        """
        upright = cv2.rotate(sheet.image, 3 - quarters) if quarters else sheet.image
        turn, found = 1j**quarters, []
        to_sheet = Similarity(turn, _middle(sheet.image) - turn * _middle(upright))
        for score, pose in self._find(upright, least):
            if to_image := sheet.to_image(to_sheet(pose(CENTRE))):
                found.append(Proposal(score, to_image.after(to_sheet).after(pose)))
        return found

    def near(
        self, pyramid: Pyramid, centre: complex, axis: complex, least: float
    ) -> list[Proposal]:
        """The faces around `centre` of about the size and roll `axis`, however small that is."""
        step = axis / TYPICAL_SIZE
        view = pyramid.cut(Window(centre, step * _NEAR), _NEAR)
        to_image = Similarity(step, centre - step * _middle(view))
        found = self._find(locally_standardised(view), least)
        return [Proposal(score, to_image.after(pose)) for score, pose in found]

    def _find(self, image: Array, least: float) -> list[Proposal]:
        cells = self._network(image[None])[0]
        bar = np.maximum(cv2.dilate(cells[0], _NEIGHBOURS), math.log(least / (1 - least)))
        found = []
        for row, column in np.argwhere(cells[0] >= bar).tolist():
            logit, dx, dy, size, roll = cells[:, row, column].tolist()
            axis = TYPICAL_SIZE * cmath.exp(complex(size, roll))
            centre = CELL * complex(column + dx, row + dy) + FIRST_CELL * (1 + 1j)
            found.append(Proposal(sigmoid(logit), Similarity(axis, centre - axis * CENTRE)))
        return found
