"""The gaze network: where both eyes look, how open each is, and whether each can be seen."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.windows import Pyramid, Window, standardised
from facetrack_ros.networks.runtime import Network, chance

NAME = "gaze"
COLUMNS, ROWS = 96, 48
#: The network's outputs are the fields of `Eyes`, with the spread as logs and `seen` as logits.
SINES, SPREAD, GAPS, SEEN = (slice(i, i + 2) for i in range(0, 8, 2))
#: The order and the signs of the outputs for a mirror image.
MIRROR, SIGNS = [0, 1, 2, 3, 5, 4, 7, 6], np.array([-1, 1, 1, 1, 1, 1, 1, 1])


class Eyes(NamedTuple):
    #: Of the gaze's angles from the line to the camera: to the window's right, and down.
    sines: complex
    spread: complex  #: the standard deviations of those
    gaps: tuple[float, float]  #: right and left lid gap: 0 closed, 1 as the average open eye
    seen: tuple[float, float]  #: right and left: the probability that nothing hides the eye


def eyes_window(points: Array, a: complex) -> Window:
    """From a face's (70,) complex points and its size and roll."""
    return Window(complex(lm.BETWEEN_THE_EYES.dot(points)) + 0.03j * a, 1.9 * a)


class GazeNetwork:
    def __init__(self, folder: str = "") -> None:
        self._network = Network(NAME, folder)

    def __call__(self, pyramid: Pyramid, window: Window, strain: complex = 0j) -> Eyes:
        crop = standardised(pyramid.cut(window, COLUMNS, ROWS, strain))
        x, y, across, down, *eyes = self._network(crop[None])[0].tolist()
        if window.mirrored:
            x, eyes = -x, [eyes[each - GAPS.start] for each in MIRROR[GAPS.start :]]
        spread = complex(math.exp(across), math.exp(down))
        gaps, seen = (max(eyes[0], 0), max(eyes[1], 0)), (chance(eyes[2]), chance(eyes[3]))
        return Eyes(complex(x, y), spread, gaps, seen)
