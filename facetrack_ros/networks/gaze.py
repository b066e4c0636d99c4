"""The gaze network: where both eyes look, how open each is, and whether each can be seen."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from facetrack_ros import landmarks as lm
from facetrack_ros.arrays import Array
from facetrack_ros.networks.runtime import Network, sigmoid
from facetrack_ros.windows import Pyramid, Window, standardised

NAME = "gaze"
COLUMNS, ROWS = 96, 48
#: The network's outputs are the fields of `Eyes`, with the spread as logs and `seen` as logits.
SINES, SPREAD, GAPS, SEEN = (slice(i, i + 2) for i in range(0, 8, 2))
#: The order and the signs of the outputs for a mirror image.
MIRROR, SIGNS = [0, 1, 2, 3, 5, 4, 7, 6], np.array([-1, 1, 1, 1, 1, 1, 1, 1])


class Eyes(NamedTuple):
    #: Of the gaze's angles from the line to the camera: to the window's right, and down.
    sines: Array
    spread: Array  #: the standard deviations of those
    gaps: Array  #: right and left lid gap: 0 closed, 1 as the average open eye
    seen: Array  #: right and left: the probability that nothing hides the eye


def eyes_window(points: Array, a: complex) -> Window:
    """From a face's (70,) complex points and its size and roll."""
    return Window(complex(lm.eye_centres(points).sum()) / 2 + 0.03j * a, 1.9 * a)


class GazeNetwork:
    def __init__(self, folder: str = "") -> None:
        self._network = Network(NAME, folder)

    def __call__(self, pyramid: Pyramid, window: Window, strain: complex = 0j) -> Eyes:
        crop = standardised(pyramid.cut(window, COLUMNS, ROWS, strain))
        outputs = self._network(crop[None])[0].astype(float)
        if window.mirrored:
            outputs = outputs[MIRROR] * SIGNS
        spread, gaps = np.exp(outputs[SPREAD]), np.maximum(outputs[GAPS], 0)
        return Eyes(outputs[SINES], spread, gaps, sigmoid(outputs[SEEN]))
