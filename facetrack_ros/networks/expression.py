"""The expression network: what a face looks like, and how large a head that looks so may be."""

from __future__ import annotations

import math
from typing import NamedTuple

from facetrack_ros.geometry.windows import Pyramid, Window, standardised
from facetrack_ros.networks.runtime import Network, chance

NAME = "expression"
SIZE = 64
#: The network's outputs are logits of the fields of `Look`.
CLASSES, MOVEMENTS, HEADS = slice(0, 5), slice(5, 8), slice(8, 12)
#: Against an adult's, the heads of infants, children, teenagers and adults.
HEAD_SIZES = (0.73, 0.84, 0.96, 1.0)


class Look(NamedTuple):
    """Probabilities."""

    classes: list[float]  #: of each of `faces.EXPRESSIONS`
    movements: list[float]  #: of a smile, raised brows and a frown
    heads: list[float]  #: of each of `HEAD_SIZES`


def inner_window(a: complex, t: complex) -> Window:
    """From the forehead to the chin of the face at this pose."""
    return Window(t + 0.42j * a, 2.5 * a)


def softmax(logits: list[float]) -> list[float]:
    most = max(logits)
    return shares([math.exp(logit - most) for logit in logits])


def shares(odds: list[float]) -> list[float]:
    total = sum(odds)
    return [each / total for each in odds]


class ExpressionNetwork:
    def __init__(self, folder: str = "") -> None:
        self._network = Network(NAME, folder)

    def __call__(self, pyramid: Pyramid, window: Window, strain: complex = 0j) -> Look:
        crop = standardised(pyramid.cut(window, SIZE, strain=strain))
        logits = self._network(crop[None])[0].tolist()
        movements = list(map(chance, logits[MOVEMENTS]))
        return Look(softmax(logits[CLASSES]), movements, softmax(logits[HEADS]))
