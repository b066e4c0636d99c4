"""A compiled renderer for meshes with too many triangles for the simulator's."""

from __future__ import annotations

import numpy as np
from numba import njit

from facetrack_ros.common.arrays import Array


@njit(fastmath=True)
def normals(vertices: Array, triangles: Array) -> Array:
    """(V, 3) unit vectors: the mean direction of the triangles at each vertex."""
    sums = np.zeros_like(vertices)
    for t in range(len(triangles)):
        a, b, c = triangles[t, 0], triangles[t, 1], triangles[t, 2]
        for axis, i, j in ((0, 1, 2), (1, 2, 0), (2, 0, 1)):
            area = (vertices[b, i] - vertices[a, i]) * (vertices[c, j] - vertices[a, j])
            area -= (vertices[b, j] - vertices[a, j]) * (vertices[c, i] - vertices[a, i])
            for corner in (a, b, c):
                sums[corner, axis] += area
    lengths = np.sqrt(sums[:, 0] ** 2 + sums[:, 1] ** 2 + sums[:, 2] ** 2)
    return sums / (lengths.reshape(-1, 1) + np.float32(1e-9))


@njit(fastmath=True)
def rasterised(vertices: Array, triangles: Array, values: Array, side: int) -> Array:
    """(C, side, side): the (V, C) `values` on the nearest triangle at each pixel, or else 0."""
    image = np.zeros((values.shape[1], side, side), np.float32)
    nearest = np.full((side, side), 1e9, np.float32)
    x, y, z = vertices[:, 0], vertices[:, 1], vertices[:, 2]
    for t in range(len(triangles)):
        a, b, c = triangles[t, 0], triangles[t, 1], triangles[t, 2]
        area = (x[b] - x[a]) * (y[c] - y[a]) - (y[b] - y[a]) * (x[c] - x[a])
        if abs(area) < 1e-6:
            continue
        left, right = int(min(x[a], x[b], x[c]) + 1), int(max(x[a], x[b], x[c]) + 1)
        top, bottom = int(min(y[a], y[b], y[c]) + 1), int(max(y[a], y[b], y[c]) + 1)
        for row in range(max(top, 0), min(bottom, side)):
            for column in range(max(left, 0), min(right, side)):
                u = ((x[b] - column) * (y[c] - row) - (y[b] - row) * (x[c] - column)) / area
                v = ((x[c] - column) * (y[a] - row) - (y[c] - row) * (x[a] - column)) / area
                w = 1 - u - v
                depth = u * z[a] + v * z[b] + w * z[c]
                if min(u, v, w) > -1e-4 and depth < nearest[row, column]:
                    nearest[row, column] = depth
                    for k in range(values.shape[1]):
                        mixed = u * values[a, k] + v * values[b, k] + w * values[c, k]
                        image[k, row, column] = mixed
    return image
