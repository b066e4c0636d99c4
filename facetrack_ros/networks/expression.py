"""The expression network: what a face looks like, and how large a head that looks so may be."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from facetrack_ros.arrays import Array
from facetrack_ros.networks.runtime import Network, sigmoid
from facetrack_ros.windows import Pyramid, Window, standardised

NAME = "expression"
SIZE = 64
#: The network's outputs are logits of the fields of `Look`.
CLASSES, MOVEMENTS, HEADS = slice(0, 5), slice(5, 8), slice(8, 12)
#: Against an adult's, the heads of infants, children, teenagers and adults.
HEAD_SIZES = np.array([0.73, 0.84, 0.96, 1.0])


class Look(NamedTuple):
    """Probabilities."""

    classes: Array  #: of each of `faces.EXPRESSIONS`
    movements: Array  #: of a smile, raised brows and a frown
    heads: Array  #: of each of `HEAD_SIZES`


def inner_window(a: complex, t: complex) -> Window:
    """From the forehead to the chin of the face at this pose."""
    return Window(t + 0.42j * a, 2.5 * a)


def softmax(logits: Array) -> Array:
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return odds / odds.sum(axis=-1, keepdims=True)


class ExpressionNetwork:
    def __init__(self, folder: str = "") -> None:
        self._network = Network(NAME, folder)

    def __call__(self, pyramid: Pyramid, window: Window, strain: complex = 0j) -> Look:
        crop = standardised(pyramid.cut(window, SIZE, strain=strain))
        logits = self._network(crop[None])[0].astype(float)
        return Look(softmax(logits[CLASSES]), sigmoid(logits[MOVEMENTS]), softmax(logits[HEADS]))
