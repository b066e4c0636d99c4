"""Edge fitting: each node looks along its normal, in its own colour channel (the C of CA-ASM)."""

from __future__ import annotations

import cv2
import numpy as np

from facetrack_ros.arrays import Array
from facetrack_ros.shape.pdm import FaceModel, Instance

#: The distance between a profile's samples, in face sizes.
STEP = 0.012
#: Three lines side by side, in steps. Their mean has less noise than one.
_LINES = np.array([-1.5j, 0, 1.5j])[:, None, None]


def gradients(image: Array, nodes: Array, steps: Array, reach: int) -> Array:
    """(N, 2 * reach + 1, channels) colour gradients at `nodes + k * steps`, for |k| <= reach.

    Each profile is divided by its own strength, so that the light does not matter.
    """
    where = nodes[:, None] + steps[:, None] * (np.arange(-reach - 1, reach + 2) + _LINES)
    grid = where.astype(np.complex64).view(np.float32).reshape(3 * len(nodes), -1, 2)
    seen = cv2.remap(
        image, grid[..., 0], grid[..., 1], cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE
    )
    profiles = seen.reshape(3, len(nodes), 2 * reach + 3, -1).sum(axis=0, dtype=np.float32)
    slopes = profiles[:, 2:] - profiles[:, :-2]
    strength = np.sqrt(np.einsum("nkc,nkc->n", slopes, slopes) / slopes[0].size)
    return slopes / (strength + 6)[:, None, None]


def edge_shifts(
    image: Array, model: FaceModel, shape: Instance, size: float, spread: Array, sharpness: float
) -> tuple[Array, Array]:
    """How far each node is from its edge, in complex pixels, and that edge's strength.

    The edge is the mean of the profile's places, each weighted by exp(sharpness * gradient) and
    by a Gaussian of its node's `spread`, in steps. A high sharpness picks the strongest
    gradient, as the paper does.
    """
    reach = round(2 * spread.max())
    normals = model.normals * (shape.a / np.abs(shape.a))[model.owner]
    steps = normals * (STEP * size)
    slopes = gradients(image, shape.nodes + normals * (model.edge_offsets * size), steps, reach)
    if image.ndim == 2:
        response = slopes[..., 0] * model.grey_signs[:, None]
    else:
        response = (slopes @ model.channels[..., None])[..., 0]
    places = np.arange(-reach, reach + 1)
    weights = np.exp(sharpness * response - places**2 / (2 * spread[:, None] ** 2))
    total = weights.sum(axis=1)
    return steps * (weights @ places / total), np.einsum("nk,nk->n", weights, response) / total
