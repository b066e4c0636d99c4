"""The coordinate frames of REP-155: `face_<id>` and `gaze_<id>`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import Face
from facetrack_ros.geometry.rotations import quaternion, rotation_matrix

#: The names of these frames, with the ids of any release.
OWN_FRAME = re.compile(r"(face|gaze)_f([0-9a-f]+_)?\d+")


def face_frames(faces: Sequence[Face]) -> Iterator[tuple[str, Array, Array]]:
    """The name, origin and quaternion of each. A gaze that is unknown follows the head."""
    for face in faces:
        yield f"face_{face.id}", face.position, face.orientation
        ahead, _, up = rotation_matrix(face.orientation).T
        yield (
            f"gaze_{face.id}",
            face.position,
            _along(ahead if face.gaze is None else face.gaze, up),
        )


def _along(ahead: Array, up: Array) -> Array:
    """z along the gaze, x to the person's right and y down, rolled with the head."""
    down = ahead * (up @ ahead) - up
    down /= np.linalg.norm(down)
    return quaternion(np.column_stack([np.cross(down, ahead), down, ahead]))
