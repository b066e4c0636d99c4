"""Rotations as (3, 3) matrices and as quaternions x, y, z, w."""

from __future__ import annotations

import math
from typing import NamedTuple

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array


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
    diagonal = [row[k] for k, row in enumerate(rows)]
    row = rows[diagonal.index(max(diagonal))]
    return np.array(row) / math.copysign(math.hypot(*row), row[3])


def rotation_matrix(turn: Array) -> Array:
    """A quaternion of no length gives NaN."""
    x, y, z, w = turn.tolist()
    k = 2 / (x * x + y * y + z * z + w * w or math.nan)
    rows = (
        (1 - k * (y * y + z * z), k * (x * y - w * z), k * (x * z + w * y)),
        (k * (x * y + w * z), 1 - k * (x * x + z * z), k * (y * z - w * x)),
        (k * (x * z - w * y), k * (y * z + w * x), 1 - k * (x * x + y * y)),
    )
    return np.array(rows)


def nearest_rotation(projection: Array) -> tuple[Array, float]:
    """The rotation whose first two rows, times a scale, are nearest to a (2, 3) matrix."""
    square = np.zeros((3, 3))
    square[:2] = projection
    scales, u, vt = cv2.SVDecomp(square)
    rotation = u.dot(vt)
    rotation[2] *= cv2.determinant(rotation)
    return rotation, (scales.item(0) + scales.item(1)) / 2


class Angles(NamedTuple):
    """Degrees from facing upright along the optical -z, about the face's own z, y and x in turn."""

    yaw: float  #: to the person's left, which is the image's right
    pitch: float  #: down
    roll: float  #: toward their right shoulder, which is anticlockwise in the image


def angles(ahead: Array, left: Array) -> Angles:
    """Of a face whose axes point so in the optical frame."""
    (x, y, z), (u, v, w) = ahead.tolist(), left.tolist()
    yaw, pitch = math.atan2(x, -z), math.atan2(y, math.hypot(x, z))
    level = u * math.cos(yaw) + w * math.sin(yaw)
    up = math.sin(pitch) * (u * math.sin(yaw) - w * math.cos(yaw)) - v * math.cos(pitch)
    return Angles(*map(math.degrees, (yaw, pitch, math.atan2(up, level))))
