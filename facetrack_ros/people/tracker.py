"""The fifth stage: from each frame's faces to people and events. It reads no image."""

from __future__ import annotations

from collections import deque
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.errors import InputError
from facetrack_ros.faces import Face
from facetrack_ros.people.settings import PeopleSettings
from facetrack_ros.people.values import Company, Event, EventKind
from facetrack_ros.people.visitor import Visitor
from facetrack_ros.timing.clock import Tick

_STILL = np.eye(4)
#: The most seconds that one frame counts for, since a gap says nothing about what was in it.
_LONGEST_STEP = 0.5
#: Seconds for which a face that never arrived is kept.
_GLIMPSE = 0.5


class PeopleTracker:
    def __init__(self, settings: PeopleSettings, *, stills: bool = False) -> None:
        self.settings = settings
        self._stills = stills
        self._visitors: dict[str, Visitor] = {}
        #: Ids alone, in case the tracker remembers people for longer than this stage does.
        self._forgotten: deque[str] = deque(maxlen=32)
        self._time = 0.0
        self._moves = bool(settings.fixed_frame)
        self._resumed: Mapping[str, Sequence[str]] = {}

    @property
    def told(self) -> dict[str, list[str]]:
        """For each id that has arrived, the states that events have begun and not yet ended."""
        known = {name: each.told for name, each in self._visitors.items() if each.known}
        return {name: [] for name in self._forgotten} | known

    def resume(self, told: Mapping[str, Sequence[str]]) -> None:
        """From the next frame on, goes on from another tracker's `told`, and repeats no event."""
        self._resumed = told

    def update(
        self,
        tick: Tick,
        faces: Sequence[Face],
        pose: Array | None = None,
        targets: Mapping[str, Array] | None = None,
    ) -> Company:
        """`pose` carries the faces' frame to the fixed one, in which the `targets` lie.

        None is a camera that stands still, unless there is a fixed frame or has been a pose. Then
        it is unknown: nobody's place changes, and no gesture is judged.
        """
        self._moves |= pose is not None
        pose = pose if self._moves else _STILL
        events = self._forget(tick, {face.id for face in faces})
        self._take_over(tick.time)
        elapsed = 0.0 if tick.restarts else min(tick.time - self._time, _LONGEST_STEP)
        self._time, unseen = tick.time, dict(self._visitors)
        places = {face.id: face.position for face in faces}
        if pose is not None and targets:
            places |= {
                name: (place - pose[:3, 3]) @ pose[:3, :3] for name, place in targets.items()
            }
        for face in faces:
            visitor = unseen.pop(face.id, None) or Visitor(
                face.id, tick.time, known=face.id in self._forgotten
            )
            self._visitors[face.id] = visitor
            others = {name: place for name, place in places.items() if name != face.id}
            reach = self.settings.engagement_range
            events += [
                (face.id, kind)
                for kind in visitor.see(face, tick.time, elapsed, pose, others, reach)
            ]
        for visitor in unseen.values():
            events += [(visitor.id, kind) for kind in visitor.miss(tick.time, elapsed)]
        return Company(
            tuple(visitor.person for visitor in self._visitors.values()),
            tuple(Event(name, tick.stamp, kind) for name, kind in events),
        )

    def _take_over(self, time: float) -> None:
        for name, told in self._resumed.items():
            if told:
                self._visitors[name] = Visitor(name, time, known=True)
                self._visitors[name].resume(told)
            else:
                self._forgotten.append(name)
        self._resumed = {}

    def _forget(self, tick: Tick, present: set[str]) -> list[tuple[str, EventKind]]:
        events, afresh = [], tick.restarts or self._stills
        for name, visitor in list(self._visitors.items()):
            memory = (
                self.settings.id_memory if visitor.known else min(self.settings.id_memory, _GLIMPSE)
            )
            if afresh or (name not in present and tick.time - visitor.seen > memory):
                events += [(name, kind) for kind in self._visitors.pop(name).leave()]
                self._forgotten += [name] * visitor.known
        if afresh:
            self._forgotten.clear()
        return events


def checked_pose(pose: Any) -> Array:
    matrix = _numbers(pose, (4, 4), "camera_pose must be a 4x4 matrix of numbers")
    turn = matrix[:3, :3]
    rigid = (
        np.abs(turn @ turn.T - _STILL[:3, :3]).max() + np.abs(matrix[3] - _STILL[3]).max() < 0.01
    )
    if not (rigid and np.linalg.det(turn) > 0):
        raise InputError("camera_pose must be a rotation, with the translation in its last column")
    return matrix


def checked_targets(targets: Any) -> dict[str, Array]:
    if not isinstance(targets, Mapping):
        raise InputError(f"targets must be a dict from names to places, not {targets!r}")
    return {
        str(name): _numbers(place, (3,), f"the target {name!r} must be 3 numbers")
        for name, place in targets.items()
    }


def _numbers(given: Any, shape: tuple[int, ...], complaint: str) -> Array:
    try:
        numbers = np.array(given, float)
    except (TypeError, ValueError):
        raise InputError(complaint) from None
    if numbers.shape != shape or not np.isfinite(numbers).all():
        raise InputError(complaint)
    return numbers
