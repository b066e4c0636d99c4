"""What the people stage says. Places are metres in the fixed frame."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import Expression

Engagement = Literal["disengaged", "engaging", "engaged", "disengaging"]
EventKind = Literal[
    "arrived",
    "left",
    "returned",
    "engaged",
    "disengaged",
    "started_speaking",
    "stopped_speaking",
    "nod",
    "shake",
    "recognised",
]
#: The `target` of someone who makes eye contact.
ROBOT = "robot"


@dataclass(frozen=True, eq=False)
class PersonState:
    id: str  #: the face's
    visible: bool
    position: Array | None  #: (3,) the sellion's last known place; None if none has been known
    velocity: Array | None  #: (3,) metres a second; None while the place is not being measured
    facing: bool  #: whether the head points at the robot
    engagement: Engagement
    speaking: bool
    expression: Expression | None
    target: str | None  #: a target's name, `robot` or another person's id; None when in doubt
    name: str | None = None  #: None without a gallery, or in doubt
    addresses_robot: bool = False  #: whether they speak while attending to it
    seen_at: float = 0.0  #: the time of the last frame that showed them
    distance: float | None = None  #: metres from the camera
    bearing: float | None = None  #: radians from its axis, to the left
    unseen_for: float = 0.0  #: seconds


@dataclass(frozen=True)
class Event:
    id: str
    stamp: float
    kind: EventKind
