"""Gaze from the points, by an eyeball model.

A pupil lies over its eyeball's centre exactly when the eye looks at the camera, and moves off it
by the eyeball's radius times the sine of the angle. The centre cannot be seen: the head's pose
places it behind the eye's corners. The lids rise and fall with the gaze, and add to its pitch.
"""

from __future__ import annotations

import math

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks
from facetrack_ros.geometry.similarity import as_points
from facetrack_ros.social.eyes import Lids
from facetrack_ros.social.filters import ramp
from facetrack_ros.social.gaze import SMALLEST_EYES, Gaze, unreadable
from facetrack_ros.social.head import Head

_LOWERED = 0.6  # openness under which the lid covers much of the iris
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


def eye_features(head: Head) -> tuple[Array, Array]:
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


def read_gaze(eyeball: Array, head: Head, lids: Lids, eye_pixels: float) -> Gaze:
    """`eyeball` (7, 2) takes an eye's features to the sines of its gaze, across and down."""
    if unread := unreadable(lids, eye_pixels):
        return unread
    right, left = (0.0 if eye.active else eye.confidence for eye in lids.closed)
    features, roll = eye_features(head)
    (right_x, right_y), (left_x, left_y) = (features @ eyeball).tolist()
    share = right / (right + left)
    across = share * right_x - (1 - share) * left_x
    down = share * right_y + (1 - share) * left_y

    openness = share * (lids.openness[0] or 0.0) + (1 - share) * (lids.openness[1] or 0.0)
    if openness < _LOWERED and down < min(0.0, -features[0, TURN_Y]) - 0.1:
        return Gaze("hidden")  # eyes that look up open wide, so this pupil is misplaced
    spread = (
        _SPREAD * math.hypot(1, SMALLEST_EYES / eye_pixels) / ramp(openness, 0, _LOWERED) ** 0.5
    )
    return Gaze.measured(complex(across, down), (spread, spread), complex(*roll[0]))
