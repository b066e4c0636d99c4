"""A photo stretched over its own mesh, so that the head can be turned."""

from __future__ import annotations

from functools import cache

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.models import load_arrays
from facetrack_ros.simulation import mesh, portraits, raster

#: Rings around the face: how far out each lies in the photo, and how far back, in eye distances.
_RINGS = ((0.35, 0.4), (0.9, 0.75), (5.0, 0.75))


@cache
def _triangles() -> Array:
    count = len(mesh.OVAL)
    outer = mesh.SKIN_COUNT + np.arange(len(_RINGS) * count).reshape(-1, count)
    rings = np.vstack([mesh.OVAL, outer])
    rings = np.c_[rings, rings[:, 0]]
    return np.vstack(
        [
            load_arrays(portraits.MODEL)["triangles"],
            *map(mesh.strip, mesh.UPPER_LIDS, mesh.LOWER_LIDS),
            mesh.strip(mesh.UPPER_LIP[0], mesh.LOWER_LIP[0]),
            *map(mesh.strip, rings[:-1], rings[1:]),
        ]
    )


class Puppet:
    """`vertices` are MediaPipe's (478, 3) of the grey `photo`, and `points` its (70, 3)."""

    def __init__(self, photo: Array, vertices: Array, points: Array) -> None:
        self._photo, self._points = photo, points
        self._skin = vertices[: mesh.SKIN_COUNT].astype(float)
        self._size = lm.eye_distance(points)
        oval = self._skin[mesh.OVAL]
        outward = (oval - oval.mean(axis=0)) * (1, 1, 0)
        outward /= np.linalg.norm(outward, axis=1, keepdims=True)
        self._rings = np.vstack([oval + self._size * (outward * o + (0, 0, b)) for o, b in _RINGS])

    def posed(self, turn: Array, backdrop: Array, eye_distance: float) -> tuple[Array, Array]:
        """A picture and its (70, 3) points after the (3, 3) `turn`.

        The square `backdrop` gives its size, and shows where the photo ends.
        """
        skin, points, side = self._skin, self._points, len(backdrop)
        zoom, centre = eye_distance / self._size, points.mean(axis=0)
        placed, points = (
            (each - centre) @ turn.T * zoom + (side / 2, 0.54 * side, 0)
            for each in (np.vstack([skin, self._rings]), points)
        )
        triangles = _triangles()
        corners = placed[triangles, :2]
        # The surroundings go under the face, whatever their depth.
        behind = placed[triangles, 2].sum(axis=1) + 1e4 * (triangles >= len(skin)).any(axis=1)
        owner = raster.rasterize(corners, np.argsort(-behind), side, side)
        source = np.vstack([skin, self._rings])[triangles, :2]
        u, v = raster.interpolate(corners, source, owner, outside=-99)
        photo = cv2.GaussianBlur(self._photo, (0, 0), max(0.35 / zoom, 0.3))
        image = cv2.remap(photo, u, v, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
        inside = cv2.remap(np.ones(photo.shape, np.float32), u, v, cv2.INTER_LINEAR)
        alpha = np.minimum(2 * cv2.blur(inside, (9, 9)), 1)
        return cv2.blendLinear(image, backdrop, alpha, 1 - alpha), points
