"""A face cut from its image, as REP-155 has it."""

from __future__ import annotations

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry.landmarks import eye_centres
from facetrack_ros.geometry.similarity import as_complex, as_points
from facetrack_ros.geometry.windows import Window, warp


def face_crop(image: Array, landmarks: Array, size: int, *, level: bool = False) -> Array:
    """(size, size, 3): the landmarks' box, scaled, centred and zero-padded, with `level` eyes."""
    right, left = as_complex(eye_centres(landmarks))
    across = (left - right) / abs(left - right) if level else 1
    upright = as_points(as_complex(landmarks) / across)
    low, high = upright.min(axis=0), upright.max(axis=0)
    scale = size / (high - low).max()
    width, height = np.maximum(np.round((high - low) * scale), 1).astype(int).tolist()
    window = Window(complex(*(low + high)) / 2 * across, width / scale * across)
    crop = np.zeros((size, size, 3), np.uint8)
    y, x = (size - height) // 2, (size - width) // 2
    crop[y : y + height, x : x + width] = np.atleast_3d(warp(image, window, width, rows=height))
    return crop
