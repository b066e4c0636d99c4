"""Draws a posed head: textured triangles for the skin, and traced rays for the irises."""

from __future__ import annotations

import math

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.simulation import raster
from facetrack_ros.simulation.people import IRIS_RADIUS, PosedHead
from facetrack_ros.simulation.texture import TEXELS_PER_MM

_PUPIL_RADIUS = 0.002
_CORNEA_RADIUS = 0.0078
#: The unit vector toward the lamp that glints in the eyes.
_LAMP = np.array([0.26, -0.36, -0.896])


def draw_head(canvas: raster.Canvas, posed: PosedHead) -> None:
    if posed.vertices[:, 2].min() < raster.NEAR:
        return
    pixels = canvas.project(posed.vertices)
    window = canvas.window(pixels)
    if window is None:
        return
    x, y, width, height = window
    pixels_per_mm = canvas.k[0, 0] * posed.metres_per_mm / posed.position[2]
    # Each pixel is the mean of `fine` by `fine` samples, which smooths every edge.
    fine = int(np.clip(math.ceil(1.1 / pixels_per_mm), 2, 6))
    first_sample = np.array([x, y]) - 0.5 + 0.5 / fine
    triangles = posed.head.triangles
    corners = ((pixels - first_sample) * fine)[triangles]
    far_first = np.argsort(
        -np.linalg.norm(posed.vertices - canvas.origin, axis=1)[triangles].sum(1)
    )
    owner = raster.rasterize(corners, far_first, width * fine, height * fine)

    texture, divisor = raster.prefiltered(posed.texture, TEXELS_PER_MM / (pixels_per_mm * fine))
    u, v = raster.interpolate(corners, posed.uv / divisor, owner, outside=-9)
    samples = cv2.remap(texture, u, v, cv2.INTER_LINEAR)

    per_eye = posed.head.triangles_per_eye
    in_eyes = np.flatnonzero(owner < 2 * per_eye)
    rows, columns = np.divmod(in_eyes, owner.shape[1])
    at = np.c_[np.c_[columns, rows] / fine + first_sample, np.ones(len(rows))]
    samples[rows, columns, :3] = _eye_colours(
        posed,
        owner[rows, columns] // per_eye,
        canvas.origin,
        at @ np.linalg.inv(canvas.k).T,
        samples[rows, columns, :3],
        blur=posed.position[2] / (canvas.k[0, 0] * fine),
    )

    depth: Array | float = 0.0
    if canvas.depth is not None:
        corners = (pixels - (x, y))[triangles]
        owner = raster.rasterize(corners, far_first, width, height)
        (depth,) = raster.interpolate(corners, posed.vertices[triangles, 2:], owner, outside=0)
    canvas.cover(x, y, cv2.resize(samples, (width, height), interpolation=cv2.INTER_AREA), depth)


def _eye_colours(
    posed: PosedHead, side: Array, origin: Array, rays: Array, white: Array, blur: float
) -> Array:
    """What (N, 3) rays see between the lids of eye `side`. `white` is the eye without its iris."""
    pupil, axis = posed.pupils[side] - origin, posed.eye_axes[side]
    reach = (pupil * axis).sum(axis=1) / np.minimum((rays * axis).sum(axis=1), -1e-6)
    offset = reach[:, None] * rays - pupil
    radius = np.linalg.norm(offset, axis=1, keepdims=True)

    def inside(distance: Array, edge: float, softness: float) -> Array:
        return np.clip(0.5 + (edge - distance) / max(blur, softness), 0, 1)

    colours = posed.head.texture
    shade = white.sum(axis=1, keepdims=True) / colours.white.sum()
    iris = colours.iris * (1.25 - 0.55 * (radius / IRIS_RADIUS) ** 4) * np.sqrt(shade)
    iris += inside(radius, _PUPIL_RADIUS, 0.0004) * (12 - iris)
    colour = white + inside(radius, IRIS_RADIUS, 0.0006) * (iris - white)

    # The cornea mirrors the lamp where its normal lies halfway between the lamp and the lens.
    rays = rays / np.linalg.norm(rays, axis=1, keepdims=True)
    normal = _LAMP - rays
    normal /= np.linalg.norm(normal, axis=1, keepdims=True)
    glint = pupil - math.sqrt(_CORNEA_RADIUS**2 - IRIS_RADIUS**2) * axis + _CORNEA_RADIUS * normal
    miss = np.linalg.norm(np.cross(glint, rays), axis=1, keepdims=True)
    return np.clip(colour + 0.7 * inside(miss, 0.0005, 0.0004) * (255 - colour), 0, 255)
