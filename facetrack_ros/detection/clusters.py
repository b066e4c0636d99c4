"""Region growing in a 3D cloud, on colour and distance (Panning et al. 2010, II.A)."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array

#: Neighbours on one surface are at most this many pixel widths apart, plus the depth's noise.
_SLOPE = 2.5
#: Neighbours of one colour differ by at most this much in normalised r, g and b together.
_COLOUR_STEP = 0.07

#: Says which neighbours join, from their distance and their colour difference. Both are given as
#: shares of their limits.
Rule = Callable[[Array, Array], Array]


@dataclass(frozen=True, eq=False)
class Cloud:
    """One 3D point and one colour for each pixel of the coarse view."""

    points: Array  #: (3, H, W) float32 metres; NaN where unknown or outside the working range
    image: Array  #: (H, W, 3) BGR or (H, W) grey
    focal: float  #: of the view, in pixels
    noise: float  #: the depth's error in metres at 1 m; it grows with the square of the depth
    halo: int  #: pixels by which matching has widened every outline


def near_or_alike(distance: Array, colour: Array) -> Array:
    """Colour decides only the doubtful steps, so it never cuts up a smooth surface."""
    return (distance < 0.7) | ((distance < 1.2) & (colour < 1))


def grow(cloud: Cloud, joins: Rule) -> tuple[Array, Array]:
    """Labels (H, W), 0 for no point, and each label's x, y, width and height, (labels, 4)."""
    depth = cloud.points[2]
    reach = depth * (_SLOPE / cloud.focal + cloud.noise * depth)
    colours = _normalised(cloud.image)
    # Points lie on the even rows and columns of a finer grid, and their links between them.
    grid = np.zeros((2 * depth.shape[0] - 1, 2 * depth.shape[1] - 1), np.uint8)
    grid[::2, ::2] = np.isfinite(depth)
    for links, one, other in (
        (grid[::2, 1::2], np.s_[..., :-1], np.s_[..., 1:]),
        (grid[1::2, ::2], np.s_[..., :-1, :], np.s_[..., 1:, :]),
    ):
        distance = np.sqrt(np.square(cloud.points[one] - cloud.points[other]).sum(axis=0))
        colour = np.abs(colours[one] - colours[other]).sum(axis=0)
        links[:] = joins(distance / reach[one], colour / _COLOUR_STEP)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(grid, connectivity=4)
    return labels[::2, ::2], (stats[:, :4] + (0, 0, 1, 1)) // 2


def _normalised(image: Array) -> Array:
    """(3, H, W) colours without their brightness. All of a grey image is one colour."""
    if image.ndim == 2:
        return np.zeros((1, *image.shape), np.float32)
    # The offset keeps the noise of dark pixels from counting as colour.
    planes = np.array(cv2.split(cv2.medianBlur(image, 3)), np.float32) + 15
    return planes / planes.sum(axis=0)
