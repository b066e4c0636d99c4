"""Who speaks, where a microphone has a say."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import Face
from facetrack_ros.geometry.rotations import rotation_matrix
from facetrack_ros.timing.filter import SETTLED, UNLIKELY, Filter
from facetrack_ros.timing.schedule import GAP

#: The standard deviation of a microphone array's direction, in radians.
_SPREAD = math.radians(10)
#: The confidence under which lips that seem still may yet be moving.
_READABLE = 0.6


class Voice(NamedTuple):
    heard: bool | None = None  #: None without a microphone
    direction: Array | None = None  #: (3,) toward it, in the faces' frame

    def turned(self, turn: Array) -> Voice:
        return self if self.direction is None else Voice(self.heard, turn @ self.direction)


class Voices:
    def __init__(self) -> None:
        self._stamp = -math.inf

    def __call__(self, faces: Sequence[Face], voice: Voice, stamp: float) -> Sequence[Face]:
        """The faces, of which none speaks in silence, and only one where there is a direction."""
        speaker = None
        if voice.heard is not False:
            if voice.direction is None:
                return faces
            speaker = _speaker(faces, self._steadied(voice.direction, stamp))
        return [
            face if face.speaking == (face is speaker) else replace(face, speaking=face is speaker)
            for face in faces
        ]

    def _steadied(self, direction: Array, stamp: float) -> Array:
        elapsed, self._stamp = stamp - self._stamp, stamp
        if elapsed > GAP / 2:
            self._filter, elapsed = Filter(3, SETTLED), 0.0
        return np.array(self._filter.average(direction / np.linalg.norm(direction), elapsed))


def _speaker(faces: Sequence[Face], direction: Array) -> Face | None:
    """The nearest to the voice whose lips move. Lips that cannot be read are half as likely."""
    doubts = {}
    for face in faces:
        off, lips = _aside(face, direction) / _SPREAD, face.lip_activity
        moving = face.speaking or lips.active
        if off < UNLIKELY and (moving or lips.confidence < _READABLE):
            doubts[face] = off**2 + (0 if moving else 2 * math.log(2))
    return min(doubts, key=doubts.__getitem__, default=None)


def _aside(face: Face, direction: Array) -> float:
    """Radians about the vertical, since most arrays cannot hear how high a voice is."""
    x, y, _ = rotation_matrix(face.orientation)[:, 2].tolist()
    level = int(abs(x) > abs(y))  # the camera may lie on its side
    one, other = (complex(each[2], each[level]) for each in (face.position, direction))
    return abs(np.angle(one * other.conjugate())) if other else math.pi
