"""Which parts of a face are seen well enough to be read."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import PointState, TrackedFace
from facetrack_ros.geometry import landmarks
from facetrack_ros.social.filters import ramp
from facetrack_ros.social.head import Head

_PARTS = ("right_eye", "left_eye", "right_brow", "left_brow", "mouth")
_MEANS = np.array([np.isin(range(landmarks.COUNT), landmarks.FEATURES[p]) for p in _PARTS], float)
_MEANS /= _MEANS.sum(axis=1, keepdims=True)
_MIN_TRUST, _LEAST_TRUST = 0.4, 0.1
_SMALLEST = 12.0  # eye distance in pixels: the lids of an open eye are then 1.5 pixels apart
_FAR_EYE = 0.72  # sine of the turn at which the nose starts to hide an eye
_MIN_FACING = 0.55  # cosine of the turn beyond which mouth and brows are not read


class Visibility(NamedTuple):
    """Confidences from 0 to 1, where 0 means that the part cannot be read."""

    eyes: tuple[float, float]
    #: The same for the eyes, but leaving the question of glasses and the like to a closer look.
    eyes_in_view: tuple[float, float]
    brows: float
    mouth: float


def uncovered(face: TrackedFace) -> Array:
    """(70,) 0 to 1: whether the image shows the face at each point, measured there or not."""
    shown = (face.point_confidence >= 0.5) & (face.point_state != PointState.LOST.value)
    return face.point_confidence * shown


def visibility(face: TrackedFace, head: Head, eye_pixels: float) -> Visibility:
    if eye_pixels < _SMALLEST:
        return Visibility((0.0, 0.0), (0.0, 0.0), 0.0, 0.0)
    trust = face.point_confidence * (face.point_state == PointState.MEASURED.value).astype(float)
    size = ramp(eye_pixels, 0, 3 * _SMALLEST)
    right, left, right_brow, left_brow, mouth = (
        size * mean if mean >= _MIN_TRUST else 0.0 for mean in _MEANS.dot(trust).tolist()
    )
    left_away = head.rotation.item(2, 0)
    right *= 1 - ramp(-left_away, _FAR_EYE - 0.3, _FAR_EYE)
    left *= 1 - ramp(left_away, _FAR_EYE - 0.3, _FAR_EYE)
    frontal = ramp(head.facing, _MIN_FACING, 0.9)
    first, second = (
        size * (mean > _LEAST_TRUST) for mean in _MEANS[:2].dot(face.point_confidence).tolist()
    )
    brows = min(right_brow, left_brow)
    return Visibility((right, left), (first, second), frontal * brows, frontal * mouth)
