"""One person over time, and what they have just done."""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import Expression, Face
from facetrack_ros.geometry.rotations import rotation_matrix
from facetrack_ros.people.gestures import Gesture, Gestures, Head
from facetrack_ros.people.presence import Moment, Presence
from facetrack_ros.people.steady import Engager, Path, Settled
from facetrack_ros.people.targets import Looking
from facetrack_ros.people.values import EventKind, PersonState
from facetrack_ros.timing.schedule import GAP

_COMES = 0.4  #: seconds in view until someone has come, and until an expression has
_FACES = math.radians(22)  #: the angle from the robot at which a head comes to face it
_TURNS_AWAY = math.radians(32)  #: and at which it no longer does
_ATTENDS = math.radians(15)  #: a gaze this near is attention, though it may be no eye contact


class Visitor:
    def __init__(self, name: str, *, known: bool) -> None:
        self.id = name
        self.known = known  #: whether they have ever arrived
        self.told: list[str] = []  #: the states whose beginning has been an event, and end not
        self._visible = self._placed = self._facing = self._present = False
        self._path, self._gestures = Path(), Gestures()
        self._begin_visit()

    def _begin_visit(self) -> None:
        self._watched = 0.0  # seconds since they came into view
        self._presence = Presence()
        self._untold: list[Gesture] = []  # those made before they had come
        self._lose_touch()

    def _lose_touch(self) -> None:
        self._engager, self._speaking, self._looking = Engager(), Settled(False), Looking()
        self._expression: Settled[Expression | None] = Settled(None)

    @property
    def has_gone(self) -> bool:
        return not self._watched

    @property
    def state(self) -> PersonState:
        velocity = self._path.velocity if self._placed else None
        place = self.id, self._visible, self._path.position, velocity, self._facing
        manner = self._engager.state, self._speaking.value, self._expression.value
        return PersonState(*place, *manner, self._looking.target)

    def resume(self, told: Collection[str]) -> None:
        """Goes on from another's `told`, of someone who is present."""
        self.told, self._present, self._watched = list(told), True, _COMES
        self._engager.state = "engaged" if "engaged" in told else "disengaged"
        self._speaking = Settled("speaking" in told)

    def see(self, face: Face, now: Moment, places: Mapping[str, Array]) -> list[EventKind]:
        """`places` may be looked at."""
        rotation, elapsed = rotation_matrix(face.orientation), now.elapsed
        self._engager.read(
            self._attends(face, rotation, now), elapsed, now.settings.engagement_time
        )
        self._speaking.read(face.speaking, elapsed, 0)
        at_once = not self._watched or (face.speaking and self._expression.value == "surprised")
        self._expression.read(face.expression, elapsed, 0.0 if at_once else _COMES)
        self._looking.read(face, rotation[:, 2], places, elapsed)
        self._watched += elapsed if self._visible else 1e-9
        self._visible, self._placed = True, now.pose is not None
        self._present |= self._watched >= _COMES
        if now.pose is not None:
            self._path.read(now.placed(face.position), now.time)
            head = Head.of(face, rotation, now.pose[:3, :3])
            self._untold += self._gestures.read(head, now.time, now.settings.gesture_size)
        self._presence.see(face, rotation[:, 0], now)
        if not self._present:
            return []
        gestures, self._untold = self._untold, []
        return [*self._changes(), *gestures]

    def _attends(self, face: Face, rotation: Array, now: Moment) -> bool:
        distance, limit = (
            math.hypot(*face.position.tolist()),
            _TURNS_AWAY if self._facing else _FACES,
        )
        attends = self._facing = bool(
            -face.position.dot(rotation[:, 0]) > distance * math.cos(limit)
        )
        if face.gaze is not None:
            attends = -face.position.dot(face.gaze) > distance * math.cos(_ATTENDS)
        near = distance < now.settings.engagement_range
        return bool(attends or face.eye_contact.active) and near and face.stirs

    def miss(self, now: Moment) -> list[EventKind]:
        """Their face is not in this frame. While the robot looks elsewhere, they stay engaged."""
        self._visible = self._placed = self._facing = False
        self._presence.miss(now)
        if self._presence.missing > now.settings.leaving_time:
            return self.leave()
        if not self._presence.out_of_view:
            self._engager.read(False, now.elapsed, now.settings.engagement_time)
        self._speaking.read(False, now.elapsed, GAP)
        self._looking.read(None, np.zeros(3), {}, now.elapsed)
        return self._changes() if self._present else []

    def lose_sight(self) -> list[EventKind]:
        """No frames come, so nothing is known of them, not even that they have left."""
        self._visible = self._placed = self._facing = False
        self._lose_touch()
        return self._changes() if self._present else []

    def leave(self) -> list[EventKind]:
        self._present = False
        self._begin_visit()
        return self._changes()

    def _changes(self) -> list[EventKind]:
        """An event for each state that differs from what has been told. A visit ends last."""
        engaged = self._engager.state in ("engaged", "disengaging")
        states: list[tuple[str, bool, EventKind, EventKind]] = [
            ("speaking", self._speaking.value, "started_speaking", "stopped_speaking"),
            ("engaged", engaged, "engaged", "disengaged"),
        ]
        visit: EventKind = "returned" if self.known else "arrived"
        states.insert(0 if self._present else 2, ("present", self._present, visit, "left"))
        before, self.told = self.told, [name for name, holds, *_ in states if holds]
        self.known |= self._present
        return [
            on if holds else off for name, holds, on, off in states if holds != (name in before)
        ]
