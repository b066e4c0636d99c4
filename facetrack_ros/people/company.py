"""Everyone who is remembered at one moment, and whom the robot should answer."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import cached_property

from facetrack_ros.common.arrays import Array
from facetrack_ros.people.summary import summary
from facetrack_ros.people.values import Event, PersonState


@dataclass(frozen=True, eq=False)
class Company:
    """What changes for the absent too is worked out only when it is asked for."""

    states: tuple[PersonState, ...] = ()  #: in the order in which they were first seen
    events: tuple[Event, ...] = ()
    fault: str = ""  #: what is wrong with the camera's poses
    partner: str | None = None
    here: tuple[PersonState, ...] = ()  #: those who have arrived, and not left
    gone: tuple[PersonState, ...] = ()  #: the last few who have left
    time: float = 0.0
    pose: Array | None = None  #: the robot's camera in the fixed frame

    @cached_property
    def people(self) -> tuple[PersonState, ...]:
        return tuple(map(self.completed, self.states))

    @cached_property
    def summary(self) -> str:
        return summary([*map(self.completed, self.here)], self.partner)

    def completed(self, person: PersonState) -> PersonState:
        distance = bearing = None
        if person.position is not None and self.pose is not None:
            x, y, z = ((person.position - self.pose[:3, 3]) @ self.pose[:3, :3]).tolist()
            distance, bearing = math.hypot(x, y, z), math.atan2(-x, z)
        unseen = 0.0 if person.visible else max(self.time - person.seen_at, 0.0)
        return replace(person, distance=distance, bearing=bearing, unseen_for=unseen)
