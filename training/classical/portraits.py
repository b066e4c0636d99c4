"""Model-labels the simulator's two portraits, so that the simulator runs without MediaPipe."""

from __future__ import annotations

from collections import defaultdict

import cv2
import numpy as np
from mediapipe.python.solutions.face_mesh_connections import FACEMESH_TESSELATION

from facetrack_ros import models
from facetrack_ros.common.arrays import Array
from facetrack_ros.simulation import mesh, portraits
from training import datasets
from training.labelling.teacher import Teacher, seventy_points


def _triangles() -> Array:
    """MediaPipe lists the edges of its mesh. Three that join up are a triangle."""
    later = defaultdict(set)
    for edge in FACEMESH_TESSELATION:
        later[min(edge)].add(max(edge))
    found = [(a, b, c) for a in list(later) for b in later[a] for c in later[a] & later[b]]
    return np.array(sorted(found), np.int16)


def _landmark_weights(vertices: Array) -> Array:
    """Points 0 to 67 as (68, 468) weights of the vertices."""
    # Extra coordinates, too small to change any length, record how the vertices are mixed.
    tiny = 1e-9
    mixed = seventy_points(np.c_[vertices, tiny * np.eye(len(vertices))])
    return mixed[:68, 3 : 3 + mesh.SKIN_COUNT] / tiny


def _label(teacher: Teacher, photo: Array) -> Array:
    """The mean mesh of nine slightly turned and enlarged views."""
    height, width = photo.shape[:2]
    found = []
    for roll in (-6, 0, 6):
        for zoom in (1.0, 1.5, 2.0):
            to_view = cv2.getRotationMatrix2D((width / 2, height / 4), roll, zoom)
            (vertices,) = teacher.meshes(cv2.warpAffine(photo, to_view, (width, height)))
            back = cv2.invertAffineTransform(to_view)
            found.append(np.c_[vertices[:, :2] @ back[:, :2].T + back[:, 2], vertices[:, 2] / zoom])
    return np.mean(found, axis=0)


def build() -> None:
    teacher = Teacher(stills=True)
    meshes = {name: _label(teacher, portraits.read_portrait(name)) for name in portraits.SOURCES}
    models.save_arrays(
        datasets.MODELS / portraits.MODEL,
        triangles=_triangles(),
        landmarks=_landmark_weights(meshes["hopper"]),
        **meshes,
    )
