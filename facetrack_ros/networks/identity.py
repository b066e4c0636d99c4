"""The identity network: a short descriptor that is alike for two pictures of one person."""

from __future__ import annotations

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry.windows import Pyramid, standardised
from facetrack_ros.networks.expression import inner_window
from facetrack_ros.networks.runtime import Network

NAME = "identity"
SIZE, LENGTH = 56, 128


class IdentityNetwork:
    def __init__(self, folder: str = "") -> None:
        self._network = Network(NAME, folder)

    def __call__(self, pyramid: Pyramid, a: complex, t: complex) -> Array:
        """A unit vector for the face at this pose. The product of two is their likeness."""
        vector = self._network(standardised(pyramid.cut(inner_window(a, t), SIZE))[None])[0]
        return vector / np.linalg.norm(vector)
