"""What a person looks at: the one thing that explains their gaze far better than any other."""

from __future__ import annotations

import math
from collections.abc import Mapping
from operator import sub

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import Face
from facetrack_ros.people.values import ROBOT
from facetrack_ros.social.filters import blend
from facetrack_ros.social.gaze import ELSEWHERE

#: Across the face and up it: the standard deviation of a gaze in radians, the share of its angle
#: from the camera that is read, and that share's standard deviation.
_READING = (math.radians(4.5), 1.0, 0.15), (math.radians(6.5), 0.8, 0.25)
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
        odds = _odds(face, face.gaze, up, places)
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


def _odds(face: Face, gaze: Array, up: Array, places: Mapping[str, Array]) -> dict[str, float]:
    """Of a look at each place, against one at nothing that is known."""
    odds, eyes, look = dict.fromkeys(places, 0.0), face.position.tolist(), gaze.tolist()
    for name, place in places.items():
        line = _unit(list(map(sub, place.tolist(), eyes)))
        if _dot(line, look) < _AHEAD:
            continue
        (x, y, z), (u, v, w) = _unit([-each for each in eyes]), up.tolist()
        axes = [v * z - w * y, w * x - u * z, u * y - v * x], [u, v, w]
        odds[name] = _PRIOR_ODDS * ELSEWHERE / (2 * math.pi)
        for axis, (least, gain, gain_spread) in zip(axes, _READING, strict=True):
            true, read = (_dot(axis, each) - _dot(axis, [x, y, z]) for each in (line, look))
            spread = math.hypot(least, gain_spread * true)
            odds[name] *= math.exp(-(((read - gain * true) / spread) ** 2) / 2) / spread
    return odds


def _dot(one: list[float], other: list[float]) -> float:
    return one[0] * other[0] + one[1] * other[1] + one[2] * other[2]


def _unit(vector: list[float]) -> list[float]:
    (x, y, z), length = vector, math.hypot(*vector) or 1.0
    return [x / length, y / length, z / length]
