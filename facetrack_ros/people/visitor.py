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
from facetrack_ros.people.values import EventKind, Person

#: Seconds in view until someone has come, and out of it until they have left.
_COMES, _LEAVES = 0.4, 1.5
#: Seconds for which lips must move, lips must rest, and an expression must last.
_STARTS, _STOPS, _SHOWS = 0.15, 0.7, 0.4
#: The angles from the robot at which a head comes to face it, and no longer does.
_FACES, _TURNS_AWAY = math.radians(22), math.radians(32)
#: A gaze this near the robot is attention, though it may be no eye contact.
_ATTENDS = math.radians(15)


class Visitor:
    def __init__(self, name: str, time: float, *, known: bool) -> None:
        self.id = name
        self.seen = time
        self.known = known  #: whether they have ever arrived
        self._present = self._visible = self._placed = self._facing = False
        self._watched = 0.0  # seconds since they came into view
        self._path, self._gestures, self._looking = Path(), Gestures(), Looking()
        self._engager, self._speaking = Engager(), Settled(False)
        self._expression: Settled[Expression | None] = Settled(None)
        self._told = {"engaged": False, "speaking": False}

    @property
    def person(self) -> Person:
        return Person(
            self.id,
            self._visible,
            self._path.position,
            self._path.velocity if self._placed else None,
            self._facing,
            self._engager.state,
            self._speaking.value,
            self._expression.value,
            self._looking.target,
        )

    @property
    def told(self) -> list[str]:
        """The states whose beginning has been an event, and whose end has not."""
        return [state for state, holds in {"present": self._present, **self._told}.items() if holds]

    def resume(self, told: Collection[str]) -> None:
        """Goes on from another's `told`, of someone who is present."""
        self._present, self._watched = True, _COMES
        self._told = {state: state in told for state in self._told}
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
        self._facing = bool(-face.position.dot(rotation[:, 0]) > distance * math.cos(limit))
        attends = self._facing
        if face.gaze is not None:
            attends = -face.position.dot(face.gaze) > distance * math.cos(_ATTENDS)
        self._engager.read(bool(attends or face.eye_contact.active) and distance < reach, elapsed)
        self._hear(bool(face.lip_activity.active), elapsed)
        self._expression.read(face.expression, elapsed, _SHOWS if self._watched else 0.0)
        self._looking.read(face, rotation[:, 2], places, elapsed)
        self._watched += elapsed if self._visible else 1e-9
        self.seen, self._visible, self._placed = time, True, pose is not None
        events: list[EventKind] = []
        if not self._present and self._watched >= _COMES:
            events.append("returned" if self.known else "arrived")
            self.known = self._present = True
        gestures = []
        if pose is not None:
            turn = pose[:3, :3].copy()
            self._path.read(turn.dot(face.position) + pose[:3, 3], time)
            gestures = self._gestures.read(turn.dot(rotation), time)
        return [*events, *self._changes(), *gestures] if self._present else []

    def miss(self, time: float, elapsed: float) -> list[EventKind]:
        self._visible = self._placed = self._facing = False
        if not self._watched:
            return []
        if time - self.seen > _LEAVES:
            return self.leave()
        self._engager.read(False, elapsed)
        self._hear(False, elapsed)
        self._looking.read(None, np.zeros(3), {}, elapsed)
        return self._changes() if self._present else []

    def leave(self) -> list[EventKind]:
        """Whatever had begun ends first."""
        self._engager, self._speaking, self._looking = Engager(), Settled(False), Looking()
        present, self._present, self._watched, self._expression = (
            self._present,
            False,
            0.0,
            Settled(None),
        )
        return [*self._changes(), "left"] if present else []

    def _hear(self, talks: bool, elapsed: float) -> None:
        self._speaking.read(talks, elapsed, _STARTS if talks else _STOPS)

    def _changes(self) -> list[EventKind]:
        events: list[EventKind] = []
        engaged, speaking = self._engager.state in ("engaged", "disengaging"), self._speaking.value
        if speaking != self._told["speaking"]:
            events.append("started_speaking" if speaking else "stopped_speaking")
        if engaged != self._told["engaged"]:
            events.append("engaged" if engaged else "disengaged")
        self._told = {"engaged": engaged, "speaking": speaking}
        return events
