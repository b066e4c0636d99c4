"""The TF frames of REP-155: `face_<id>` and `gaze_<id>`."""

from __future__ import annotations

import numpy as np
from geometry_msgs.msg import Quaternion, Transform, TransformStamped, Vector3

from facetrack_ros.msg import Face, FaceArray
from facetrack_ros.rotations import quaternion


def face_transforms(message: FaceArray) -> list[TransformStamped]:
    """A face has a gaze frame only while its gaze is measured."""
    transforms = []
    for face in message.faces:
        position = face.pose.pose.position
        origin = Vector3(x=position.x, y=position.y, z=position.z)
        turns = {"face": face.pose.pose.orientation}
        if face.gaze_state == "measured":
            turns["gaze"] = _gaze_frame(face)
        transforms += [
            TransformStamped(
                header=message.header,
                child_frame_id=f"{kind}_{face.id}",
                transform=Transform(translation=origin, rotation=turn),
            )
            for kind, turn in turns.items()
        ]
    return transforms


def _gaze_frame(face: Face) -> Quaternion:
    """z along the gaze, x to the person's right and y down, rolled with the head."""
    q = face.pose.pose.orientation
    up = 2 * np.array([q.x * q.z + q.w * q.y, q.y * q.z - q.w * q.x, 0.5 - q.x**2 - q.y**2])
    ahead = np.array([face.gaze.x, face.gaze.y, face.gaze.z])
    down = ahead * (up @ ahead) - up
    down /= np.linalg.norm(down)
    x, y, z, w = quaternion(np.column_stack([np.cross(down, ahead), down, ahead])).tolist()
    return Quaternion(x=x, y=y, z=z, w=w)
