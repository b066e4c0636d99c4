"""Several cameras: which of their faces are one person, and whose view of them counts."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import Face
from facetrack_ros.people.presence import placed
from facetrack_ros.people.steady import Path
from facetrack_ros.timing.filter import UNLIKELY
from facetrack_ros.timing.memory import Memory
from facetrack_ros.timing.schedule import GAP

#: Squared standard deviations within which two places are one,
_ONE = UNLIKELY**2
#: and beyond which they are two.
_TWO = 25.0
#: Metres by which the cameras' mountings may be out.
_MOUNTING = 0.03
#: Metres a second by which someone unseen may stray from their course.
_WANDER = 0.25
#: Seconds for which someone who walks out of one view is expected in another.
_BETWEEN_VIEWS = 1.5


class _Sight:
    """One camera's face."""

    def __init__(self, camera: str, face_id: str, time: float) -> None:
        self.camera, self.person, self.began = camera, face_id, time
        self.path, self.covariance, self.name = Path(), np.eye(3), ""
        self.time, self.in_view, self.agreed = time, True, time

    def apart(self, other: _Sight) -> float:
        """In squared standard deviations, from the other's course."""
        named_otherwise = self.name and other.name and self.name != other.name
        if self.path.position is None or other.path.position is None or named_otherwise:
            return math.inf
        elapsed = self.time - other.time
        step = self.path.position - other.path.position - elapsed * other.path.velocity
        slack = _MOUNTING**2 + (_WANDER * elapsed) ** 2
        return step @ np.linalg.solve(self.covariance + other.covariance + slack * np.eye(3), step)


class Seen(NamedTuple):
    """One camera's frame, with the ids of people."""

    faces: list[Face]  #: those of which this is the view that counts
    elsewhere: set[str]  #: the people whom another camera sees just now
    joined: list[str]  #: ids that have turned out to be someone else's


class Cameras:
    def __init__(self, order: Sequence[str]) -> None:
        self._rank = {camera: rank for rank, camera in enumerate(order)}
        self._sights: Memory[_Sight] = Memory()
        self._people: dict[str, str] = {}

    def person(self, face_id: str) -> str:
        return self._people.get(face_id, face_id)

    @property
    def aliases(self) -> Mapping[str, str]:
        """The person of each face that does not go by its own id. A change makes a new one."""
        return self._people

    def forget(self, time: float, span: float) -> None:
        if self._sights.forget(time, max(span, _BETWEEN_VIEWS)):
            self._people = {face: p for face, p in self._people.items() if face in self._sights}

    def see(
        self,
        camera: str,
        time: float,
        faces: Sequence[Face],
        pose: Array | None,
        names: Mapping[str, str],
    ) -> Seen:
        for sight in self._sights.since(time - _BETWEEN_VIEWS):
            sight.in_view &= sight.camera != camera and time - sight.time < GAP
        own = {face.id: self._noted(camera, time, face, pose, names) for face in faces}
        others = [s for s in self._sights.since(time - _BETWEEN_VIEWS) if s.camera != camera]
        self._part(own, others, time)
        joined = self._join(own, others)
        watched = [each for each in others if each.in_view]
        better = {each.person for each in watched if self._rank[each.camera] < self._rank[camera]}
        found = [replace(face, id=own[face.id].person) for face in faces]
        elsewhere = {each.person for each in watched}
        return Seen([face for face in found if face.id not in better], elsewhere, joined)

    def _noted(
        self, camera: str, time: float, face: Face, pose: Array | None, names: Mapping[str, str]
    ) -> _Sight:
        sight = self._sights.get(face.id) or _Sight(camera, face.id, time)
        self._sights.see(face.id, sight, time)
        if not sight.in_view:
            sight.agreed = -math.inf  # a face that returns must show anew whose it is
        sight.time, sight.in_view, sight.name = time, True, names.get(face.id, "")
        if pose is not None:
            turn = pose[:3, :3]
            sight.path.read(placed(face.position, pose), math.hypot(*face.position), time)
            sight.covariance = turn @ face.pose_covariance[:3, :3] @ turn.T
        return sight

    def _part(self, own: dict[str, _Sight], others: list[_Sight], time: float) -> None:
        """A face goes by its own id again if its person is plainly somewhere else."""
        for face_id, sight in own.items():
            twins = [s for s in (*own.values(), *others) if s.person == sight.person and s.in_view]
            doubled = sum(each.camera == sight.camera for each in twins) > 1
            if all(sight.apart(each) < _TWO or each is sight for each in twins):
                sight.agreed = time
            if sight.person != face_id and (doubled or time - sight.agreed > GAP):
                self._assign(face_id, sight, face_id)

    def _join(self, own: dict[str, _Sight], others: list[_Sight]) -> list[str]:
        """The nearest pairs first. Two faces of one camera are never one person."""
        pairs = [(a.apart(b), a, b) for a in own.values() for b in others if a.person != b.person]
        joined: list[str] = []
        for _, one, other in sorted((p for p in pairs if p[0] < _ONE), key=lambda pair: pair[0]):
            both = {one.person, other.person}
            seen = [s for s in (*own.values(), *others) if s.in_view and s.person in both]
            has_just_come = other.time <= one.began + GAP and one.time - one.began < GAP
            goes_on = has_just_come and not any(each.person == other.person for each in seen)
            if (
                len({s.camera for s in seen}) == len(seen)
                and len(both) == 2
                and (other.in_view or goes_on)
            ):
                family = {i: s for i, s in self._sights.items() if s.person in both}
                first = min(family.values(), key=lambda each: each.began).person
                joined += both - {first}
                for face_id, sight in family.items():
                    self._assign(face_id, sight, first)
        return joined

    def _assign(self, face_id: str, sight: _Sight, person: str) -> None:
        sight.person, sight.agreed = person, sight.time
        self._people = {f: p for f, p in {**self._people, face_id: person}.items() if f != p}
