"""The poses and places that a program gives, checked."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.errors import InputError

_STILL = np.eye(4)


def checked_pose(pose: Any) -> Array:
    matrix = _numbers(pose, (4, 4), "camera_pose must be a 4x4 matrix of numbers")
    turn = matrix[:3, :3]
    rigid = (
        np.abs(turn @ turn.T - _STILL[:3, :3]).max() + np.abs(matrix[3] - _STILL[3]).max() < 0.01
    )
    if not (rigid and np.linalg.det(turn) > 0):
        raise InputError("camera_pose must be a rotation, with the translation in its last column")
    return matrix


def checked_targets(targets: Any) -> dict[str, Array]:
    if not isinstance(targets, Mapping):
        raise InputError(f"targets must be a dict from names to places, not {targets!r}")
    return {
        str(name): checked_point(place, f"the target {name!r}") for name, place in targets.items()
    }


def checked_point(point: Any, title: str) -> Array:
    return _numbers(point, (3,), f"{title} must be 3 numbers")


def checked_voice(voice: Any) -> bool:
    if not isinstance(voice, bool | np.bool_):
        raise InputError(f"voice must be True, False or None, not {voice!r}")
    return bool(voice)


def checked_direction(direction: Any) -> Array:
    vector = checked_point(direction, "voice_direction")
    if not vector.any():
        raise InputError("voice_direction has no length: give None while there is no direction")
    return vector


def _numbers(given: Any, shape: tuple[int, ...], complaint: str) -> Array:
    try:
        numbers = np.array(given, float)
    except (TypeError, ValueError):
        raise InputError(complaint) from None
    if numbers.shape != shape or not np.isfinite(numbers).all():
        raise InputError(complaint)
    return numbers
