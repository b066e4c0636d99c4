"""One person over time, and what they have just done."""

from __future__ import annotations

import math
from collections.abc import Collection, Container, Mapping

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import Expression, Face
from facetrack_ros.geometry.rotations import rotation_matrix
from facetrack_ros.people.gestures import Gesture, Gestures, HeadTurn
from facetrack_ros.people.presence import Moment, Presence, placed
from facetrack_ros.people.steady import Engager, Path, Settled
from facetrack_ros.people.targets import Looking
from facetrack_ros.people.values import EventKind, PersonState
from facetrack_ros.social.attending import ATTENDS, FACES
from facetrack_ros.social.attention import LULL
from facetrack_ros.timing.schedule import GAP

_COMES = 0.4  #: seconds in view until someone has come, and until an expression has
_TURNS_AWAY = math.radians(32)  #: the angle from the robot at which a head no longer faces it


class Visitor:
    def __init__(self, name: str, *, known: bool) -> None:
        self.id = name
        self.name: str | None = None
        self.camera: str | None = None  #: the last to see them
        self.known = known  #: whether they have ever arrived
        self.told: list[str] = []  #: the states whose beginning has been an event, and end not
        self._visible = self._placed = self._facing = self.is_present = False
        self._seen_at = 0.0
        self._recognised: str | None = None  # the last name that has been an event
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
        self._addresses, self._since_addressed = False, math.inf

    @property
    def has_gone(self) -> bool:
        return not self._watched

    @property
    def converses(self) -> bool:
        """Whether they are with the robot, and not talking to someone else."""
        engaged = self._engager.state in ("engaged", "disengaging")
        if self._since_addressed < LULL:  # they await its answer
            return self.is_present
        return self.is_present and engaged and not self._speaking.value

    @property
    def state(self) -> PersonState:
        velocity = self._path.velocity if self._placed else None
        place = self.id, self._visible, self._path.position, velocity, self._facing
        manner = self._engager.state, self._speaking.value, self._expression.value
        return PersonState(
            *place, *manner, self._looking.target, self.name, self._addresses, self._seen_at
        )

    def resume(self, told: Collection[str]) -> None:
        """Goes on from another's `told`, of someone who is present."""
        self.told, self.is_present, self._watched = list(told), True, _COMES
        self._engager.state = "engaged" if "engaged" in told else "disengaged"
        self._speaking = Settled("speaking" in told)

    def see(
        self, face: Face, now: Moment, places: Mapping[str, Array], people: Container[str]
    ) -> list[EventKind]:
        """`places` may be looked at, and some of them are `people`."""
        rotation, elapsed = rotation_matrix(face.orientation), now.elapsed
        distance = math.hypot(*face.position.tolist())
        attends = self._attends(face, rotation, distance) and face.stirs
        is_near = distance < now.settings.engagement_range
        self._engager.read(attends and is_near, elapsed, now.settings.engagement_time)
        self._speaking.read(face.speaking, elapsed, 0)
        at_once = not self._watched or (face.speaking and self._expression.value == "surprised")
        self._expression.read(face.expression, elapsed, 0.0 if at_once else _COMES)
        self._looking.read(face, rotation[:, 2], places, elapsed)
        to_another = self._looking.target in people
        self._addresses = face.speaking and face.attends and not to_another
        self._since_addressed = 0.0 if self._addresses else self._since_addressed + elapsed
        if now.around.camera != self.camera:
            self._gestures = Gestures()
        self.camera, self._seen_at = now.around.camera, now.time
        self._watched += elapsed if self._visible else 1e-9
        self._visible, self._placed = True, now.pose is not None
        self.is_present |= self._watched >= _COMES
        if now.pose is not None:
            self._path.read(placed(face.position, now.pose), distance, now.time)
            head = HeadTurn.of(face, rotation, now.pose[:3, :3])
            self._untold += self._gestures.read(head, now.time, now.settings.gesture_size)
        self._presence.see(face, rotation, now)
        if not self.is_present:
            return []
        gestures, self._untold = self._untold, []
        return [*self._changes(), *gestures]

    def _attends(self, face: Face, rotation: Array, distance: float) -> bool:
        to_robot, limit = face.position / -distance, _TURNS_AWAY if self._facing else FACES
        self._facing = bool(to_robot.dot(rotation[:, 0]) > math.cos(limit))
        looks = self._facing if face.gaze is None else to_robot.dot(face.gaze) > math.cos(ATTENDS)
        return bool(looks or face.eye_contact.active)

    def miss(self, now: Moment) -> list[EventKind]:
        """Their face is not in this frame. While the robot looks elsewhere, they stay engaged."""
        self._visible = self._placed = self._facing = False
        self._presence.miss(now)
        if self._presence.missing > now.settings.leaving_time:
            return self.leave()
        if not self._presence.out_of_view:
            self._engager.read(False, now.elapsed, now.settings.engagement_time)
        self._addresses &= self._speaking.read(False, now.elapsed, GAP)
        self._since_addressed += now.elapsed
        self._looking.read(None, np.zeros(3), {}, now.elapsed)
        return self._changes() if self.is_present else []

    def lose_sight(self) -> list[EventKind]:
        """No frames come, so nothing is known of them, not even that they have left."""
        self._visible = self._placed = self._facing = False
        self._lose_touch()
        return self._changes() if self.is_present else []

    def leave(self) -> list[EventKind]:
        self.is_present = False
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
        states.insert(0 if self.is_present else 2, ("present", self.is_present, visit, "left"))
        before, self.told = self.told, [name for name, holds, *_ in states if holds]
        self.known |= self.is_present
        news = [on if now else off for name, now, on, off in states if now != (name in before)]
        if self.is_present and self.name not in (None, self._recognised):
            news += ["recognised"] * (self._recognised is not None or "named" not in before)
            self._recognised = self.name
        self.told += ["named"] * bool(self._recognised or "named" in before)
        return news
