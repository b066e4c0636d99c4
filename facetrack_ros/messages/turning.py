"""A face's 3D values in a turned frame: a raw image's frame differs from the rectified one by R."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import Any

import cv2
import numpy as np

from facetrack_ros.arrays import Array
from facetrack_ros.faces import Face

_IDENTITY = np.eye(3)


def rectifying_turn(capture: Any) -> Array | None:
    """R, from the frame in a message's header to the rectified one. None if they are the same."""
    if capture.rectified or capture.left.k[0] == 0:
        return None
    turn: Array = capture.left.r.reshape(3, 3)
    return None if (turn == _IDENTITY).all() else turn


def turned(face: Face, turn: Array) -> Face:
    """The face in the frame where a vector v reads `turn @ v`."""
    both = np.zeros((6, 6))
    both[:3, :3] = both[3:, 3:] = turn
    return replace(
        face,
        position=turn @ face.position,
        orientation=_turned_quaternion(face.orientation, turn),
        pose_covariance=both @ face.pose_covariance @ both.T,
        points_3d=face.points_3d @ turn.T,
        gaze=None if face.gaze is None else turn @ face.gaze,
    )


def _turned_quaternion(quaternion: Array, turn: Array) -> Array:
    vector = cv2.Rodrigues(np.ascontiguousarray(turn))[0].ravel()
    angle = math.hypot(*vector)
    x, y, z = (vector * (math.sin(angle / 2) / angle if angle else 0.5)).tolist()
    w = math.cos(angle / 2)
    return np.array([[w, -z, y, x], [z, w, -x, y], [-y, x, w, z], [-x, -y, -z, w]]) @ quaternion
