"""What a person looks at: the one thing that explains their gaze far better than any other."""

from __future__ import annotations

import math
from collections.abc import Mapping

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import Face
from facetrack_ros.people.values import ROBOT
from facetrack_ros.social.gaze import ELSEWHERE
from facetrack_ros.timing.filter import BRIEF, Filter
from facetrack_ros.timing.schedule import GAP

#: Across the face and up it: the standard deviation of a gaze in radians,
_SPREAD = np.radians([4.5, 6.5])
#: the share of its angle from the camera that is read,
_GAIN = np.array([1.0, 0.8])
#: and that share's standard deviation.
_GAIN_SPREAD = 0.2
#: The odds that someone looks at a given target, before their eyes are read.
_PRIOR_ODDS = 1.5
#: The cosine of the angle from the gaze beyond which nothing is looked at.
_AHEAD = math.cos(math.radians(35))
#: The probability at which a target is named. It then stays while it is likelier than not.
_SURE = 0.65


class Looking:
    """One person's. It outlasts a blink."""

    def __init__(self) -> None:
        self.target: str | None = None
        self._names: list[str] = []
        self._unread = math.inf  # seconds

    def read(
        self, face: Face | None, up: Array, places: Mapping[str, Array], elapsed: float
    ) -> None:
        """`up` the face and the `places` of the targets are in the camera's frame."""
        self._unread += elapsed
        if self._unread > GAP:
            self.target, self._names = None, []
        if face is None or face.gaze is None:
            return
        names, contact = [ROBOT, *places], face.eye_contact.value or 0.0
        if names != self._names:
            self._names, self._chances = names, Filter(len(names), BRIEF)
        odds = [contact / (1 - contact + 1e-3), *_odds(face, face.gaze, up, list(places.values()))]
        total = 1 + sum(odds)
        chances = self._chances.average([each / total for each in odds], self._unread)
        best, self._unread = names[chances.index(max(chances))], 0.0
        self.target = best if max(chances) > (0.5 if best == self.target else _SURE) else None


def _odds(face: Face, gaze: Array, up: Array, places: list[Array]) -> list[float]:
    """Of a look at each place, against one at nothing that is known."""
    if not places:
        return []
    lines = np.array([*places, (0, 0, 0)]) - face.position
    lines /= np.linalg.norm(lines, axis=1, keepdims=True) + 1e-9
    lines, camera = lines[:-1], lines[-1]
    ahead = lines.dot(gaze) > _AHEAD
    if not ahead.any():
        return [0.0] * len(places)
    axes = np.array([np.cross(up, camera), up]).T
    true, read = (lines - camera).dot(axes), (gaze - camera).dot(axes)
    spread = np.hypot(_SPREAD, _GAIN_SPREAD * true)
    density = (np.exp(-(((read - _GAIN * true) / spread) ** 2) / 2) / spread).prod(axis=1)
    return list(ahead * density * (_PRIOR_ODDS * ELSEWHERE / (2 * math.pi)))
