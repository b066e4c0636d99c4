"""Whom the robot looks at: one person, until there is reason to switch."""

from __future__ import annotations

import math
from collections.abc import Sequence

from facetrack_ros import landmarks
from facetrack_ros.faces import Face, LookAt

_PATIENCE = 1.0  # seconds for which an unseen person is waited for, and a rival must stay ahead
_LEAD = 0.75  # in units of `_appeal`


def _appeal(face: Face) -> float:
    """Talking counts 2, eye contact 1, and being half as far away 1."""
    talking, looking = bool(face.lip_activity.active), bool(face.eye_contact.active)
    return 2 * talking + looking - math.log2(math.hypot(*face.position.tolist()))


class Attention:
    def __init__(self) -> None:
        self.chosen = ""  #: an id that overrides the automatic choice
        self._target = ""
        self._since = self._seen = -math.inf
        self._rival = ""
        self._rival_since = 0.0

    def update(self, faces: Sequence[Face], stamp: float, hold: float) -> LookAt | None:
        """None while the person attended to is out of sight."""
        present = {face.id: face for face in faces}
        target = self.chosen or self._choose(present, stamp, hold)
        if target != self._target:
            self._target, self._since, self._rival = target, stamp, ""
        if target not in present:
            return None
        self._seen = stamp
        right, left = landmarks.eye_centres(present[target].points_3d)
        return LookAt(target, (right + left) / 2)

    def _choose(self, present: dict[str, Face], stamp: float, hold: float) -> str:
        best = max(present.values(), key=_appeal, default=None)
        current = present.get(self._target)
        if current is None:
            return self._target if best is None or stamp - self._seen < _PATIENCE else best.id
        if best is None or best is current or _appeal(best) < _appeal(current) + _LEAD:
            self._rival = ""
        elif best.id != self._rival:
            self._rival, self._rival_since = best.id, stamp
        elif stamp - self._rival_since >= _PATIENCE and stamp - self._since >= hold:
            return best.id
        return self._target
