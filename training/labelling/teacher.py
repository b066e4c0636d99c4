"""MediaPipe Face Mesh with iris, read as the 70 points: the labeller and the benchmarks' peer."""

from __future__ import annotations

import cv2
import mediapipe as mp
import numpy as np

from facetrack_ros.common.arrays import Array

_RIGHT_JAW = [127, 234, 93, 132, 58, 172, 136, 150, 149, 176, 148, 152]
_LEFT_JAW = [356, 454, 323, 361, 288, 397, 365, 379, 378, 400, 377, 152]
# Points 17 to 69. A pair stands for the midpoint of two mesh vertices.
_VERTICES: list[int | tuple[int, int]] = [
    *(70, 63, 105, 66, 107, 336, 296, 334, 293, 300),
    *(168, 197, 5, (4, 1), 98, 97, 2, 326, 327),
    *(33, 160, 158, 133, 153, 144, 362, 385, 387, 263, 373, 380),
    *(61, (40, 39), 37, 0, 267, (270, 269), 291, (321, 405), 314, 17, 84, (91, 181)),
    *(78, (81, 82), 13, (311, 312), 308, (402, 317), 14, (178, 87)),
    *(468, 473),
]
_PAIRS = np.array([v if isinstance(v, tuple) else (v, v) for v in _VERTICES])


def _evenly_spaced(line: Array, count: int) -> Array:
    length = np.r_[0, np.cumsum(np.linalg.norm(np.diff(line, axis=0), axis=1))]
    stops = np.linspace(0, length[-1], count)
    return np.stack([np.interp(stops, length, axis) for axis in line.T], axis=1)


def seventy_points(mesh: Array) -> Array:
    """(478, 3) mesh vertices as (70, 3) points."""
    right, left = _evenly_spaced(mesh[_RIGHT_JAW], 9), _evenly_spaced(mesh[_LEFT_JAW], 9)
    return np.vstack([right, left[-2::-1], mesh[_PAIRS].mean(axis=1)])


class Teacher:
    """With `stills` each image is searched anew. Without, faces are tracked from the last one."""

    def __init__(self, *, stills: bool, max_faces: int = 1) -> None:
        self.face_mesh = mp.solutions.face_mesh.FaceMesh(
            static_image_mode=stills, max_num_faces=max_faces, refine_landmarks=True
        )

    def meshes(self, bgr: Array) -> list[Array]:
        """Each face's (478, 3) vertices in pixels, with z away from the camera."""
        height, width = bgr.shape[:2]
        faces = self.face_mesh.process(cv2.cvtColor(bgr, cv2.COLOR_BGR2RGB)).multi_face_landmarks
        meshes = [np.array([(p.x, p.y, p.z) for p in face.landmark]) for face in faces or []]
        return [mesh * (width, height, width) - (0.5, 0.5, 0) for mesh in meshes]

    def faces(self, bgr: Array) -> list[Array]:
        """Each face's (70, 3) points in pixels."""
        return [seventy_points(mesh) for mesh in self.meshes(bgr)]
