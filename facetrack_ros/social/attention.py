"""Whom the robot looks at: one person, until there is reason to switch."""

from __future__ import annotations

import math
from collections.abc import Sequence

from facetrack_ros.faces import Face, LookAt
from facetrack_ros.geometry import landmarks

#: Seconds for which a rival must stay ahead,
_PATIENCE = 1.0
#: or talk while the person attended to does not.
_TURN_TAKING = 0.25
#: Seconds without a word or a glance, after which a conversation has lapsed.
LULL = 3.0
_LEAD = 0.75  # in units of appeal
#: The claim of someone who speaks to the robot.
_ADDRESSES = 5


class Attention:
    def __init__(self) -> None:
        self.chosen = ""  #: an id that overrides the automatic choice
        self._target = ""
        self._earned = False  # by speaking, or by being chosen
        self._addressed = False  # likewise, by speaking to the robot
        self._since = self._seen = self._spoke = -math.inf
        self._rival = ""
        self._rival_since = 0.0

    def update(self, faces: Sequence[Face], stamp: float, hold: float) -> LookAt | None:
        """None while the person attended to is out of sight."""
        present = {face.id: face for face in faces}
        target = self.chosen or self._choose(present, stamp, hold)
        if target != self._target:
            self._target, self._since, self._spoke, self._rival = target, stamp, -math.inf, ""
            self._earned = self._addressed = False
        if target not in present:
            return None
        self._seen = stamp
        if present[target].speaking:
            self._spoke = stamp
        self._earned |= bool(self.chosen or present[target].speaking)
        self._addressed |= bool(self.chosen or present[target].speaking and present[target].attends)
        return LookAt(target, landmarks.BETWEEN_THE_EYES.dot(present[target].points_3d))

    def _choose(self, present: dict[str, Face], stamp: float, hold: float) -> str:
        current = present.get(self._target)
        others = [face for face in present.values() if face is not current]
        best = max(others, key=lambda face: (_claim(face), _appeal(face)), default=None)
        if best is None:
            self._rival = ""
            return self._target
        is_speaker = self._seen - self._spoke < LULL
        if current is None:
            waiting = LULL if is_speaker and not best.speaking else _PATIENCE
            return self._target if stamp - self._seen < waiting else best.id
        # A partner who listens to the answer is not left for talk that is meant for others.
        held = max(_claim(current), _ADDRESSES - 1 if self._addressed and current.attends else 0)
        takes_turn = _claim(best) > held
        if takes_turn and not (self._addressed if best.speaking and best.attends else self._earned):
            return best.id
        outshines = (
            _claim(best) == held
            and bool(best.speaking) >= is_speaker
            and _appeal(best) >= _appeal(current) + _LEAD
        )
        if not (takes_turn or outshines):
            self._rival = ""
        elif best.id != self._rival:
            self._rival, self._rival_since = best.id, stamp
        elif stamp - self._rival_since >= (_TURN_TAKING if takes_turn else _PATIENCE):
            return best.id if stamp - self._since >= hold else self._target
        return self._target


def _claim(face: Face) -> int:
    """From a poster's, through a listener's and that of a speaker who pauses, to a speaker's."""
    if not face.speaking:
        return int(face.stirs)
    return (_ADDRESSES if face.attends else 2) + bool(face.lip_activity.active)


def _appeal(face: Face) -> float:
    """Eye contact counts 1, and so does being half as far away."""
    return bool(face.eye_contact.active) - math.log2(math.hypot(*face.position.tolist()))
