"""How far one image puts each value out: by noise, blur, smallness, covers and its edge.

A small regression gives the standard deviations. It has learned them from photos, each seen as it
is and made worse in those ways.
"""

from __future__ import annotations

import math

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.windows import Window
from facetrack_ros.models import load_arrays
from facetrack_ros.networks.parts import EYE
from facetrack_ros.social.clarity import clarity
from facetrack_ros.social.observing import LIP_GAP, SMILE, Glimpse, Measurement

MODEL = "noise.npz"
#: In face sizes, the side of the crop whose clarity counts: the eyes, the nose and the upper lip.
_SPAN = 1.3


def causes(pyramid: Pyramid, glimpse: Glimpse, found: Measurement) -> list[float]:
    """All that the regression goes by. The first six say how well the inner parts are shown."""
    sighting, face = glimpse.sighting, glimpse.face
    window = Window(
        complex(*face.landmarks[lm.NOSE_BRIDGE].tolist()), sighting.eye_pixels * _SPAN * found.roll
    )
    return [
        *glimpse.visible.parts,
        *clarity(pyramid.cut(window, EYE.size)),
        math.log(sighting.eye_pixels),
        sighting.head.facing,
        math.log(1 - face.confidence + 1e-6),
        *face.lid_gap,
        *(0 if math.isnan(value) else value for value in found.values.tolist()[LIP_GAP:SMILE]),
        *found.hints,
    ]


class NoiseModel:
    def __init__(self, preset: str, folder: str = "") -> None:
        arrays = load_arrays(MODEL, folder)
        self._hidden, self._hidden_bias, self._last, self._last_bias = (
            arrays[f"{preset}_{name}"] for name in ("hidden", "hidden_bias", "last", "last_bias")
        )

    def __call__(self, seen: list[list[float]]) -> Array:
        """(faces, ROWS) standard deviations, from each face's `causes`."""
        hidden = np.tanh(np.dot(seen, self._hidden) + self._hidden_bias)
        return np.exp(hidden.dot(self._last) + self._last_bias)
