"""Point distribution models."""

from __future__ import annotations

from facetrack_ros.arrays import Array
from facetrack_ros.models import load_arrays


def mean_face(folder: str = "") -> Array:
    """The (70, 2) average frontal face, with its eye centres at (-0.5, 0) and (0.5, 0)."""
    return load_arrays("mean_face.npz", folder)["points"]
