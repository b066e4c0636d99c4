"""The identity network: a short descriptor that is alike for two pictures of one person."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.similarity import Similarity
from facetrack_ros.networks.expression import inner_window
from facetrack_ros.networks.runtime import Network

NAME = "identity"
SIZE, LENGTH = 56, 128


class IdentityNetwork:
    def __init__(self, folder: str = "") -> None:
        self._network = Network(NAME, folder)

    def __call__(self, pyramid: Pyramid, poses: Sequence[Similarity]) -> list[Array]:
        """A unit vector for the face at each pose. The product of two is their likeness."""
        vectors = self._network.infer(pyramid, [inner_window(pose) for pose in poses])
        return [vector / np.linalg.norm(vector) for vector in vectors]
