"""Edge fitting: each node looks along its normal, in its own colour channel (the C of CA-ASM)."""

from __future__ import annotations

from functools import cache

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry.windows import sampled
from facetrack_ros.shape.pdm import FaceModel

#: The distance between a profile's samples, in face sizes.
STEP = 0.012
#: Three lines side by side, in steps. Their mean has less noise than one.
_LINES = np.array([-1.5j, 0, 1.5j])
#: Sums the channels of a grey and of a colour image.
_SUM = {count: np.ones(count, np.float32) for count in (1, 3)}


@cache
def _samples(reach: int) -> Array:
    """From a node and its step to each place on each line."""
    places = (_LINES[:, None] + np.arange(-reach - 1, reach + 2)).ravel()
    return np.array([np.ones_like(places), places], np.complex64).T.copy()


def gradients(image: Array, nodes: Array, steps: Array, reach: int) -> tuple[Array, Array]:
    """(2 * reach + 1, N, channels) colour gradients at `nodes + k * steps`, for |k| <= reach.

    The second array is each profile's strength. Divided by that, the light does not matter.
    """
    grid = _samples(reach).dot(np.array((nodes, steps), np.complex64)).view(np.float32)
    seen = sampled(image, grid.reshape(-1, len(nodes), 2)).astype(np.float32)
    seen = seen.reshape(3, 2 * reach + 3, len(nodes), -1)
    profiles = seen[0] + seen[1] + seen[2]
    slopes = profiles[2:] - profiles[:-2]
    count, _, channels = slopes.shape
    power = np.add.reduce(slopes * slopes).dot(_SUM[channels])
    return slopes, np.sqrt(power / (count * channels)) + 6


class EdgeSearch:
    """An edge is the mean of a profile's places, each weighted by exp(sharpness * gradient) and
    by a Gaussian of its node's `spread`, in steps. A high sharpness picks the strongest gradient,
    as the paper does.
    """

    def __init__(self, spread: Array, sharpness: float) -> None:
        self._reach, self._sharpness = round(2 * spread.max()), sharpness
        places = np.arange(-self._reach, self._reach + 1)
        self._prior = (places[:, None] ** 2 / (2 * spread**2)).astype(np.float32)
        self._moments = np.array([np.ones_like(places), places], np.float32)

    def __call__(
        self, image: Array, model: FaceModel, nodes: Array, a: Array | complex
    ) -> tuple[Array, Array]:
        """How far each node is from its edge, in complex pixels, and that edge's strength.

        `a` is the face's size, turned as the face or as each node's feature.
        """
        steps = model.normals * (STEP * a)
        slopes, strength = gradients(image, nodes + model.edge_steps * a, steps, self._reach)
        count, _, channels = slopes.shape
        slopes *= model.channels if channels == 3 else model.grey_signs
        response = slopes.reshape(-1, channels).dot(_SUM[channels]).reshape(count, -1) / strength
        weights = np.exp(self._sharpness * response - self._prior)
        total, moment = self._moments.dot(weights)
        return steps * (moment / total), self._moments[0].dot(weights * response) / total
