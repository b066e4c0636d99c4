"""The fifth stage: from each frame's faces to people and events. It reads no image."""

from __future__ import annotations

from collections import deque
from collections.abc import Mapping, Sequence

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import Face
from facetrack_ros.people.joints import Joints
from facetrack_ros.people.presence import Moment, Surroundings
from facetrack_ros.people.settings import PeopleSettings
from facetrack_ros.people.values import Company, Event, EventKind, PersonState
from facetrack_ros.people.visitor import Visitor
from facetrack_ros.timing.clock import Tick
from facetrack_ros.timing.memory import Memory
from facetrack_ros.timing.schedule import GAP

_STILL, _NOTHING = np.eye(4), Surroundings()
News = list[tuple[str, EventKind]]


class PeopleTracker:
    def __init__(self, settings: PeopleSettings, *, stills: bool = False) -> None:
        self.settings = settings
        self._stills = stills
        self._visitors: Memory[Visitor] = Memory()
        self._states: dict[str, PersonState] = {}  # in the order in which they were first seen
        self._here: dict[str, Visitor] = {}  # those who have not yet left
        #: Ids alone, in case the tracker remembers people for longer than this stage does.
        self._forgotten: deque[str] = deque(maxlen=32)
        self._time = 0.0
        self.camera_moves = bool(settings.fixed_frame)
        self._joints = Joints()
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
        around: Surroundings = _NOTHING,
    ) -> Company:
        """`pose` carries the faces' frame to the fixed one, in which the `targets` lie.

        None is a camera that stands still, unless there is a fixed frame or has been a pose. Then
        it is unknown: nobody's place changes, and no gesture is judged.
        """
        places = {face.id: face.position for face in faces}
        news = self._forget(tick, set(places))
        self._take_over(tick.time)
        now = self._moment(tick, faces, pose, around)
        unseen = [name for name in self._here if name not in places]
        if (pose := now.pose) is not None and targets:
            places |= {name: (at - pose[:3, 3]) @ pose[:3, :3] for name, at in targets.items()}
        for face in faces:
            visitor = self._met(face.id, tick.time)
            others = {name: place for name, place in places.items() if name != face.id}
            news += [(face.id, kind) for kind in visitor.see(face, now, others)]
            self._states[face.id] = visitor.state
        for name in unseen:
            news += self._missed(name, now)
        return self._company(tick.stamp, news)

    def wait(self, idle: float, stamp: float) -> Company:
        """No frame has come for `idle` seconds. The events get this `stamp`."""
        news: News = []
        for name, visitor in self._here.items():
            news += [(name, kind) for kind in visitor.lose_sight()]
            self._states[name] = visitor.state
        return self._company(stamp, news + self._forget(Tick(stamp, self._time + idle), set()))

    def _moment(
        self, tick: Tick, faces: Sequence[Face], pose: Array | None, around: Surroundings
    ) -> Moment:
        elapsed = 0.0 if tick.restarts else min(tick.time - self._time, GAP)
        self._time, earlier = tick.time, _STILL
        self.camera_moves |= pose is not None
        if pose is not None:
            pose, earlier = self._joints.corrected(tick.time, pose, faces), self._joints.earlier
        pose = pose if self.camera_moves else _STILL
        return Moment(tick.time, elapsed, pose, earlier, around, self.settings)

    def _company(self, stamp: float, news: News) -> Company:
        events = tuple(Event(name, stamp, kind) for name, kind in news)
        return Company(tuple(self._states.values()), events, self._joints.fault)

    def _met(self, name: str, time: float) -> Visitor:
        visitor = self._visitors.get(name) or Visitor(name, known=name in self._forgotten)
        self._visitors.see(name, visitor, time)
        self._here[name] = visitor
        return visitor

    def _missed(self, name: str, now: Moment) -> News:
        visitor, away = self._here[name], now.time - self._visitors.seen[name]
        if away > GAP and not visitor.known:  # a glimpse is no visit
            return self._dropped(self._visitors.pop(name))
        news = [(name, kind) for kind in visitor.miss(now)]
        self._states[name] = visitor.state
        if visitor.has_gone:
            del self._here[name]
        return news

    def _take_over(self, time: float) -> None:
        self._forgotten += self._resumed
        for name in filter(self._resumed.get, self._resumed):
            self._met(name, time).resume(self._resumed[name])
        self._resumed = {}

    def _forget(self, tick: Tick, present: set[str]) -> News:
        if tick.restarts or self._stills:
            news = [n for v in self._visitors.forget(np.inf, 0) for n in self._dropped(v)]
            self._forgotten.clear()
            return news
        gone = self._visitors.forget(tick.time, self.settings.id_memory, present)
        return [each for visitor in gone for each in self._dropped(visitor)]

    def _dropped(self, visitor: Visitor) -> News:
        self._here.pop(visitor.id, None)
        del self._states[visitor.id]
        self._forgotten += [visitor.id] * visitor.known
        return [(visitor.id, kind) for kind in visitor.leave()]
