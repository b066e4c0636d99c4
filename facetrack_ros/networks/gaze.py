"""The gaze network: where both eyes look, how open each is, and whether each can be seen."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.windows import Window
from facetrack_ros.networks.contrast import standardised_crops
from facetrack_ros.networks.runtime import Network

NAME = "gaze"
COLUMNS, ROWS = 96, 48
#: The network's outputs, in pairs. The sines of the gaze's angles from the line to the camera: to
#: the window's right, and down. The logs of their standard deviations. The right and the left lid
#: gap: 0 closed, 1 as the average open eye. The logits that nothing hides each eye.
SINES, SPREAD, GAPS, SEEN = (slice(i, i + 2) for i in range(0, 8, 2))
#: The order and the signs of the outputs for a mirror image.
MIRROR, SIGNS = [0, 1, 2, 3, 5, 4, 7, 6], np.array([-1, 1, 1, 1, 1, 1, 1, 1])
#: The zoom of each crop of a still and its drop in widths, and whether it is mirrored.
_FRAMINGS = tuple(product(((1, 0), (0.93, 0.016), (1.07, -0.016)), (False, True)))


def eyes_window(points: Array, axis: complex) -> Window:
    """From a face's (70,) complex points and its pose's axis."""
    return Window(complex(lm.BETWEEN_THE_EYES.dot(points)) + 0.03j * axis, 1.9 * axis)


class GazeNetwork:
    def __init__(self, folder: str = "") -> None:
        self._network = Network(NAME, folder)

    def once(self, pyramid: Pyramid, windows: Sequence[Window]) -> Array:
        """(N, 8) outputs."""
        return self._network.infer(pyramid, windows)

    def thoroughly(self, pyramid: Pyramid, windows: Sequence[Window]) -> Array:
        """The same as the mean of crops that are framed differently, for want of other frames."""
        return self.mean(self.framings(pyramid, windows))

    def framings(self, pyramid: Pyramid, windows: Sequence[Window]) -> list[Array]:
        framed = [
            Window(centre + 1j * drop * span, zoom * span, mirrored, strain)
            for centre, span, _, strain in windows
            for (zoom, drop), mirrored in _FRAMINGS
        ]
        return self._network.crops(pyramid, framed)

    def mean(self, framings: list[Array]) -> Array:
        outputs = self._network(standardised_crops(framings))
        outputs = outputs.reshape(-1, len(_FRAMINGS), len(MIRROR))
        outputs[:, 1::2] = outputs[:, 1::2][..., MIRROR] * SIGNS
        mean = outputs.mean(axis=1)
        # Lashes can pass for an open eye, but nothing in an open one passes for a lid.
        # Likewise, a reflection in dark glasses can pass for an eye.
        eyes = slice(GAPS.start, SEEN.stop)
        mean[:, eyes] = (mean[:, eyes] + outputs[..., eyes].min(axis=1)) / 2
        return mean
