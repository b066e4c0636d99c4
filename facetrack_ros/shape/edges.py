"""Edge fitting: each node looks along its normal, in its own colour channel (the C of CA-ASM)."""

from __future__ import annotations

from facetrack_ros.common.arrays import Array
from facetrack_ros.shape.pdm import FaceModel
from facetrack_ros.shape.profiles import edges, gradients

#: The distance between a profile's samples, in face sizes.
STEP = 0.012


class EdgeSearch:
    """`spreads` are how many steps each node's edge may be away. See `profiles.edges`."""

    def __init__(self, spreads: Array, sharpness: float) -> None:
        self._spreads, self._sharpness = spreads, sharpness
        self._reach = round(2 * spreads.max())

    def __call__(
        self, image: Array, model: FaceModel, nodes: Array, axes: Array
    ) -> tuple[Array, Array]:
        """How far each node is from its edge, in complex pixels, and that edge's strength.

        `axes` are the face's size, turned as each node's feature.
        """
        steps = model.normals * (STEP * axes)
        slopes = gradients(image, nodes + model.edge_steps * axes, steps, self._reach)
        colours = model.channels if image.ndim == 3 else model.grey_signs
        found = edges(slopes, colours, self._spreads, self._sharpness)
        return steps * found[0], found[1]
