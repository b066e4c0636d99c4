"""The expression network: what a face looks like, and how large a head that looks so may be."""

from __future__ import annotations

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry.similarity import Similarity
from facetrack_ros.geometry.windows import Window

NAME = "expression"
SIZE = 64
#: The network's outputs are logits: of each of `faces.EXPRESSIONS`; of a smile, raised brows and
#: a frown; and of each of `HEAD_SIZES`.
CLASSES, MOVEMENTS, HEADS = slice(0, 5), slice(5, 8), slice(8, 12)
#: Against an adult's, the heads of infants, children, teenagers and adults.
HEAD_SIZES = np.array([0.73, 0.84, 0.96, 1.0])


def inner_window(pose: Similarity) -> Window:
    """From the forehead to the chin."""
    return Window(pose(0.42j), 2.5 * pose.axis)


def softmax(logits: Array) -> Array:
    odds = np.exp(logits - logits.max(), dtype=float)
    return odds / odds.sum()
