"""What a person looks at: the one thing that explains their gaze far better than any other."""

from __future__ import annotations

import math
from collections.abc import Mapping

import numpy as np

from facetrack_ros.arrays import Array
from facetrack_ros.faces import Face
from facetrack_ros.people.values import ROBOT
from facetrack_ros.social.filters import blend
from facetrack_ros.social.gaze import ELSEWHERE

#: Across the face and up it: the standard deviation of a gaze in radians, the share of its angle
#: from the camera that is read, and that share's standard deviation.
_SPREAD, _GAIN, _GAIN_SPREAD = np.radians([4.5, 6.5]), np.array([1, 0.8]), np.array([0.15, 0.25])
#: The odds that someone looks at a given target, before their eyes are read.
_PRIOR_ODDS = 1.5
#: The cosine of the angle from the gaze beyond which nothing is looked at.
_AHEAD = math.cos(math.radians(35))
#: The probability at which a target is named, and down to which it stays.
_SURE, _KEPT = 0.65, 0.5
#: Seconds over which probabilities are averaged, and for which they outlast a blink.
_MEMORY, _BLINK = 0.15, 0.4


class Looking:
    """One person's."""

    def __init__(self) -> None:
        self.target: str | None = None
        self._chances: dict[str, float] = {}
        self._unread = math.inf  # seconds

    def read(
        self, face: Face | None, up: Array, places: Mapping[str, Array], elapsed: float
    ) -> None:
        """`up` the face and the `places` of the targets are in the camera's frame."""
        if face is None or face.gaze is None:
            self._unread += elapsed
            if self._unread > _BLINK:
                self.target, self._chances = None, {}
            return
        share = 1.0 if self._unread > _BLINK else blend(elapsed, _MEMORY)
        odds = {name: _odds(face, face.gaze, up, place) for name, place in places.items()}
        contact = min(face.eye_contact.value or 0.0, 0.999)
        odds[ROBOT], self._unread = contact / (1 - contact), 0.0
        total, before = 1 + sum(odds.values()), self._chances
        self._chances = {
            name: share * each / total + (1 - share) * before.get(name, 0.0)
            for name, each in odds.items()
        }
        best = max(self._chances, key=self._chances.__getitem__)
        needed = _KEPT if best == self.target else _SURE
        self.target = best if self._chances[best] > needed else None


def _odds(face: Face, gaze: Array, up: Array, place: Array) -> float:
    """Of a look at `place`, against one at nothing that is known."""
    to_camera, line = _unit(-face.position), _unit(place - face.position)
    if line @ gaze < _AHEAD:
        return 0.0
    axes = np.array([np.cross(up, to_camera), up])
    true, read = axes @ (line - to_camera), axes @ (gaze - to_camera)
    spread = np.hypot(_SPREAD, _GAIN_SPREAD * true)
    density = math.exp(-np.sum(((read - _GAIN * true) / spread) ** 2) / 2) / (
        2 * math.pi * spread.prod()
    )
    return float(_PRIOR_ODDS * ELSEWHERE * density)


def _unit(vector: Array) -> Array:
    return vector / (math.hypot(*vector.tolist()) or 1.0)
