"""Whether someone attends to the robot. People who talk to it often glance away."""

from __future__ import annotations

import math

from facetrack_ros.faces import Signal
from facetrack_ros.social.gaze import Gaze
from facetrack_ros.timing.filter import Filter

#: A gaze this near is attention, though it may be no eye contact.
ATTENDS = math.radians(15)
#: The angle from the robot at which a head comes to face it.
FACES = math.radians(22)
#: Seconds over which attention is averaged,
_MEMORY = 0.7
#: and the share of them at which it begins
_BEGINS = 0.45
#: and ends.
_ENDS = 0.25


class Attending:
    def __init__(self) -> None:
        self._share, self._attends = Filter(1, _MEMORY), False

    def read(self, contact: Signal, gaze: Gaze, facing: float, elapsed: float) -> bool:
        """`facing` is the cosine of the head's angle from the camera."""
        faces = facing > math.cos(FACES)
        if gaze.direction is None:
            evidence = float(faces)
        else:
            evidence = max(-gaze.direction.item(2) > math.cos(ATTENDS), faces * _ENDS * 0.8)
        share = self._share.weigh(max(evidence, bool(contact.active)), 1, elapsed)
        self._attends = share > (_ENDS if self._attends else _BEGINS)
        return self._attends
