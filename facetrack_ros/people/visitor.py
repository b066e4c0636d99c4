"""One person over time, and what they have just done."""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import Expression, Face
from facetrack_ros.geometry.rotations import rotation_matrix
from facetrack_ros.people.gestures import Gestures
from facetrack_ros.people.steady import Engager, Path, Settled
from facetrack_ros.people.targets import Looking
from facetrack_ros.people.values import EventKind, PersonState

_COMES = 0.4  #: seconds in view until someone has come, and until an expression has
_LEAVES = 1.5  #: seconds out of view until they have left
_STARTS = 0.15  #: seconds for which lips must move
_STOPS = 0.7  #: seconds for which they must rest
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

    def see(
        self,
        face: Face,
        time: float,
        elapsed: float,
        pose: Array | None,
        places: Mapping[str, Array],
        reach: float,
    ) -> list[EventKind]:
        """`places` may be looked at, and someone beyond `reach` metres is not engaged."""
        rotation, distance = rotation_matrix(face.orientation), math.hypot(*face.position.tolist())
        limit = _TURNS_AWAY if self._facing else _FACES
        attends = self._facing = bool(
            -face.position.dot(rotation[:, 0]) > distance * math.cos(limit)
        )
        if face.gaze is not None:
            attends = -face.position.dot(face.gaze) > distance * math.cos(_ATTENDS)
        self._engager.read(bool(attends or face.eye_contact.active) and distance < reach, elapsed)
        talks = bool(face.lip_activity.active)
        self._speaking.read(talks, elapsed, _STARTS if talks else _STOPS)
        self._expression.read(face.expression, elapsed, _COMES if self._watched else 0.0)
        self._looking.read(face, rotation[:, 2], places, elapsed)
        self._watched += elapsed if self._visible else 1e-9
        self._visible, self._placed = True, pose is not None
        self._present |= self._watched >= _COMES
        gestures = []
        if pose is not None:
            turn = pose[:3, :3].copy()
            self._path.read(turn.dot(face.position) + pose[:3, 3], time)
            gestures = self._gestures.read(turn.dot(rotation), time)
        return [*self._changes(), *gestures] if self._present else []

    def miss(self, away: float, elapsed: float) -> list[EventKind]:
        """They have been out of sight for `away` seconds."""
        self._visible = self._placed = self._facing = False
        if away > _LEAVES:
            return self.leave()
        self._engager.read(False, elapsed)
        self._speaking.read(False, elapsed, _STOPS)
        self._looking.read(None, np.zeros(3), {}, elapsed)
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
