"""The 70 points of REP-155. Left and right are the person's own."""

from __future__ import annotations

import numpy as np

from facetrack_ros.common.arrays import Array

COUNT = 70
#: Metres between the eye centres of the average adult.
EYE_DISTANCE = 0.061

JAW = np.arange(0, 17)
RIGHT_BROW = np.arange(17, 22)
LEFT_BROW = np.arange(22, 27)
NOSE = np.arange(27, 36)
RIGHT_EYE = np.arange(36, 42)
LEFT_EYE = np.arange(42, 48)
MOUTH = np.arange(48, 68)
PUPILS = np.arange(68, 70)
INNER = np.arange(17, 68)

CHIN_TIP = 8
SELLION = 27
NOSE_BRIDGE = 29
NOSE_TIP = 30
RIGHT_EYE_OUTER, RIGHT_EYE_INNER = 36, 39
LEFT_EYE_INNER, LEFT_EYE_OUTER = 42, 45
MOUTH_RIGHT, MOUTH_LEFT = 48, 54
RIGHT_PUPIL, LEFT_PUPIL = 68, 69

#: Times the points, the middle of the eyes' four corners.
BETWEEN_THE_EYES = np.isin(np.arange(COUNT), (36, 39, 42, 45)) / 4

#: The points of each feature that has a shape model, in the order of `FittedFace.shapes`.
FEATURES: dict[str, Array] = {
    "mouth": MOUTH,
    "right_eye": RIGHT_EYE,
    "left_eye": LEFT_EYE,
    "right_brow": RIGHT_BROW,
    "left_brow": LEFT_BROW,
    "chin": JAW,
}

#: `points[MIRROR]` renumbers the points of a mirrored image.
MIRROR = np.array(
    [
        *range(16, -1, -1),
        *range(26, 16, -1),
        *(27, 28, 29, 30, 35, 34, 33, 32, 31),
        *(45, 44, 43, 42, 47, 46, 39, 38, 37, 36, 41, 40),
        *(54, 53, 52, 51, 50, 49, 48, 59, 58, 57, 56, 55, 64, 63, 62, 61, 60, 67, 66, 65),
        *(69, 68),
    ]
)


def eye_centres(points: Array) -> Array:
    """The right and the left eye's centre, (2, D): midway between its corners."""
    right = points[RIGHT_EYE_OUTER] + points[RIGHT_EYE_INNER]
    left = points[LEFT_EYE_INNER] + points[LEFT_EYE_OUTER]
    return np.array([right, left]) / 2


def eye_distance(points: Array) -> float:
    """The distance between the eye centres, in the unit of `points`."""
    right, left = eye_centres(points)
    return float(np.linalg.norm(left - right))


def outside(points: Array, width: int, height: int) -> Array:
    """Which of (N, 2) pixels lie beyond the edge of an image."""
    x, y = points[:, 0] - (width - 1) / 2, points[:, 1] - (height - 1) / 2
    return (abs(x) > width / 2) | (abs(y) > height / 2)
