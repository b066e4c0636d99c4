"""A microphone's messages as the `Voice` of each frame, for the nodes and for bags alike."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry.rotations import rotation_matrix
from facetrack_ros.messages.readers import read_vector
from facetrack_ros.people.placing import Lookup
from facetrack_ros.social.voices import Voice

VOICE_TYPES = ("std_msgs/msg/Bool",)
DIRECTION_TYPES = tuple(f"geometry_msgs/msg/{each}Stamped" for each in ("Pose", "Point", "Vector3"))
#: Seconds for which a voice outlasts its last report. Detectors drop out between words.
_BETWEEN_WORDS = 0.5


class Microphone:
    """Drivers send a value when it changes, so each holds until the next."""

    def __init__(self) -> None:
        self.fault = ""  #: of the last `voice`
        self._heard: bool | None = None
        self._fell_silent = self._pointed = -math.inf
        self._direction: Any = None

    def hear(self, heard: bool | None, time: float) -> None:
        """None is a microphone that has gone."""
        if self._heard and not heard:
            self._fell_silent = time
        self._heard = heard

    def point(self, message: Any, time: float) -> None:
        self._direction, self._pointed = message, time

    def voice(self, time: float, camera: str, lookup: Lookup) -> Voice:
        """In the frame `camera`. With no word on a voice, only a fresh direction shows one."""
        heard = True if 0 <= time - self._fell_silent < _BETWEEN_WORDS else self._heard
        self.fault, fresh = "", heard is None and 0 <= time - self._pointed < _BETWEEN_WORDS
        if self._direction is None or not (heard or fresh):
            return Voice(heard)
        camera, frame = camera.lstrip("/"), self._direction.header.frame_id.lstrip("/")
        matrix = np.eye(4) if frame in ("", camera) else lookup(camera, frame)
        if matrix is None:
            self.fault = f"there is no transform from {frame} to {camera}: a voice has no direction"
            return Voice(heard)
        direction = matrix[:3] @ _homogeneous(self._direction)
        return Voice(heard, direction if np.isfinite(direction).all() and direction.any() else None)


def _homogeneous(message: Any) -> Array:
    """A pose, as a ReSpeaker's driver sends it, lies toward the voice, or else has x toward it."""
    if hasattr(message, "point"):
        return np.r_[read_vector(message.point), 1]
    if hasattr(message, "vector"):
        return np.r_[read_vector(message.vector), 0]
    place, turn = read_vector(message.pose.position), message.pose.orientation
    if place.any():
        return np.r_[place, 0]
    return np.r_[rotation_matrix(np.array([turn.x, turn.y, turn.z, turn.w]))[:, 0], 0]
