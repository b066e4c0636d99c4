"""Gaze from the points, by an eyeball model.

A pupil lies over its eyeball's centre exactly when the eye looks at the camera, and moves off it
by the eyeball's radius times the sine of the angle. The centre cannot be seen: the head's pose
places it behind the eye's corners. The lids rise and fall with the gaze, and add to its pitch.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks
from facetrack_ros.geometry.similarity import as_points
from facetrack_ros.social.gaze import SMALLEST_EYES
from facetrack_ros.social.head import HeadFit
from facetrack_ros.social.levels import ramp
from facetrack_ros.social.reading import CLOSED

_UNKNOWN = complex(math.nan, math.nan)
_LOWERED = 0.65  # the lid gap under which the lid covers much of the iris
_SPREAD = math.radians(7)  # of large, open eyes

#: The columns of `eye_features`.
PUPIL_X, PUPIL_Y, UPPER_LID, LOWER_LID, TURN_X, TURN_Y, CONSTANT = range(7)


def _offsets() -> Array:
    """(6, 70): each eye's pupil, upper lid and lower lid, from the middle of its corners."""
    rows = np.zeros((2, 3, landmarks.COUNT))
    for eye, points in enumerate((landmarks.RIGHT_EYE, landmarks.LEFT_EYE)):
        rows[eye][:, points[[0, 3]]] = -0.5
        rows[eye, 0, landmarks.RIGHT_PUPIL + eye] = 1
        rows[eye, 1, points[1:3]] = rows[eye, 2, points[4:6]] = 0.5
    return rows.reshape(6, -1)


_OFFSETS = _offsets()


def eye_features(head: HeadFit) -> tuple[Array, Array]:
    """(2, 7) features of the right and the mirrored left eye, and the (2, 2) roll taken out.

    The rows of the roll are the eye line's direction in the view and the direction below it.
    """
    (x, _, back_x), (y, _, back_y), _ = head.rotation.tolist()
    length = math.hypot(x, y) or 1.0
    x, y = x / length, y / length
    roll = np.array([[x, y], [-y, x]])
    right, upper_r, lower_r, left, upper_l, lower_l = (
        _OFFSETS @ as_points(head.seen) @ roll.T
    ).tolist()
    turn_x, turn_y = back_x * x + back_y * y, back_y * x - back_x * y
    features = [
        [right[0], right[1], upper_r[1], lower_r[1], turn_x, turn_y, 1.0],
        [-left[0], left[1], upper_l[1], lower_l[1], -turn_x, turn_y, 1.0],
    ]
    return np.array(features), roll


def read_gaze(
    eyeball: Array, head: HeadFit, gaps: Sequence[float], eyes: Sequence[float], eye_pixels: float
) -> tuple[complex, float, complex]:
    """The sines of the gaze or NaN, their spread, and the direction of the line between the eyes.

    `eyeball` (7, 2) takes an eye's features to those sines, across and down. `eyes` are the
    confidences in each, and `gaps` their lid gaps.
    """
    features, axes = eye_features(head)
    right, left = (each * (gap > CLOSED) for each, gap in zip(eyes, gaps, strict=True))
    roll = complex(*axes[0])
    if not right + left:
        return _UNKNOWN, math.inf, roll
    (right_x, right_y), (left_x, left_y) = (features @ eyeball).tolist()
    share = right / (right + left)
    across = share * right_x - (1 - share) * left_x
    down = share * right_y + (1 - share) * left_y

    gap = share * gaps[0] + (1 - share) * gaps[1]
    if gap < _LOWERED and down < min(0.0, -features[0, TURN_Y]) - 0.1:
        return _UNKNOWN, math.inf, roll  # eyes that look up open wide, so this pupil is misplaced
    spread = _SPREAD * math.hypot(1, SMALLEST_EYES / eye_pixels) / ramp(gap, 0, _LOWERED) ** 0.5
    return complex(across, down), spread, roll
