"""Rotations as (3, 3) matrices and as quaternions x, y, z, w."""

from __future__ import annotations

import math

import numpy as np

from facetrack_ros.arrays import Array


def quaternion(rotation: Array) -> Array:
    """A rotation matrix as x, y, z, w, with w >= 0."""
    (a, b, c), (d, e, f), (g, h, i) = rotation.tolist()
    # Each row is the quaternion times four times one of its components: take the safest.
    rows = (
        (1 + a - e - i, b + d, c + g, h - f),
        (b + d, 1 - a + e - i, f + h, c - g),
        (c + g, f + h, 1 - a - e + i, d - b),
        (h - f, c - g, d - b, 1 + a + e + i),
    )
    row = rows[max(range(4), key=lambda k: rows[k][k])]
    return np.array(row) / math.copysign(math.hypot(*row), row[3])


def rotation_matrix(turn: Array) -> Array:
    """A quaternion of no length gives NaN."""
    x, y, z, w = (turn / (math.hypot(*turn.tolist()) or math.nan)).tolist()
    half = [
        [0.5 - y * y - z * z, x * y - w * z, x * z + w * y],
        [x * y + w * z, 0.5 - x * x - z * z, y * z - w * x],
        [x * z - w * y, y * z + w * x, 0.5 - x * x - y * y],
    ]
    return 2 * np.array(half)
