"""The fifth stage: from each frame's faces to people and events. It reads no image."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import Face
from facetrack_ros.people.cameras import Cameras, Seen
from facetrack_ros.people.company import Company
from facetrack_ros.people.joints import Joints
from facetrack_ros.people.presence import Moment, Surroundings
from facetrack_ros.people.settings import PeopleSettings
from facetrack_ros.people.values import Event, EventKind, PersonState
from facetrack_ros.people.visitor import Visitor
from facetrack_ros.timing.clock import Tick
from facetrack_ros.timing.memory import Memory
from facetrack_ros.timing.schedule import GAP

_STILL, _NOTHING = np.eye(4), Surroundings()
#: So many of those who have left are `gone`, so that no frame's time grows with their number.
_LISTED = 10
News = list[tuple[str, EventKind]]


class _View:
    """What is kept of one camera."""

    def __init__(self) -> None:
        self.joints, self.time = Joints(), -np.inf
        self.pose: Array | None = None
        self.around = _NOTHING


class _Names(NamedTuple):
    given: tuple[Mapping[str, str], ...] = ()  #: what they were made of
    by_person: Mapping[str, str] = {}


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
        self.cameras, self._names, self._partner = Cameras(settings.cameras), _Names(), ""
        self._views = defaultdict(_View, {camera: _View() for camera in settings.cameras})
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
        news = self._forget(tick, {self.cameras.person(face.id) for face in faces})
        now = self._moment(tick, faces, pose, around)
        self._take_over(now.time)
        seen = Seen(list(faces), set(), [])
        if self.settings.cameras:
            seen = self.cameras.see(around.camera, now.time, faces, now.pose, around.names)
        for each in filter(self._visitors.__contains__, seen.joined):
            news += self._dropped(self._visitors.pop(each))
        self._rename()
        places = {face.id: face.position for face in seen.faces}
        unseen = [each for each in self._here if each not in places and each not in seen.elsewhere]
        if (pose := now.pose) is not None and (targets or seen.elsewhere):
            known = {n: self._states[n].position for n in seen.elsewhere & self._states.keys()}
            fixed = {n: at for n, at in {**known, **(targets or {})}.items() if at is not None}
            places = {n: (at - pose[:3, 3]) @ pose[:3, :3] for n, at in fixed.items()} | places
        for face in seen.faces:
            visitor = self._met(face.id, now.time)
            others = {name: place for name, place in places.items() if name != face.id}
            news += self._told_of(visitor, visitor.see(face, now, others, self._here))
        for name in unseen:
            news += self._missed(name, now)
        return self._company(tick.stamp, self._time, news)

    def wait(self, idle: float, stamp: float) -> Company:
        """No frame has come for `idle` seconds. The events get this `stamp`."""
        news = [n for each in self._here.values() for n in self._told_of(each, each.lose_sight())]
        time = self._time + idle
        return self._company(stamp, time, news + self._forget(Tick(stamp, time), set()))

    def tell_names(self, camera: str, names: Mapping[str, str]) -> None:
        """For a change between frames."""
        view = self._views[camera]
        view.around = view.around._replace(names=names)
        self._rename()

    def _moment(
        self, tick: Tick, faces: Sequence[Face], pose: Array | None, around: Surroundings
    ) -> Moment:
        view, earlier = self._views[around.camera], _STILL
        elapsed = 0.0 if tick.restarts or view.time == -np.inf else min(tick.time - view.time, GAP)
        self._time = tick.time if self.starts_afresh(tick) else max(tick.time, self._time)
        self.camera_moves |= pose is not None
        if pose is not None:
            pose, earlier = view.joints.corrected(tick.time, pose, faces), view.joints.earlier
        view.time, view.around, view.pose = tick.time, around, pose if self.camera_moves else _STILL
        return Moment(tick.time, elapsed, view.pose, earlier, around, self.settings)

    def starts_afresh(self, tick: Tick) -> bool:
        """One of several cameras may start or restart without ending anyone's visit."""
        is_alone = not self.settings.cameras or tick.time < self._time - 2 * GAP
        return self._stills or (tick.restarts and is_alone)

    def _company(self, stamp: float, time: float, news: News) -> Company:
        views, states = list(self._views.values()), self._states
        absent = (each for each in self._visitors.latest() if each.id not in self._here)
        return Company(
            tuple(states.values()),
            tuple(Event(name, stamp, kind) for name, kind in news),
            next((each.joints.fault for each in views if each.joints.fault), ""),
            self._choose_partner(views),
            tuple(states[name] for name, each in self._here.items() if each.is_present),
            tuple(states[each.id] for each in islice(absent, _LISTED)),
            time,
            next((each.pose for each in views if each.pose is not None), None),
        )

    def _choose_partner(self, views: list[_View]) -> str | None:
        """Whom `look_at` follows or last followed, if they are with the robot."""
        live = (each.around.look_at for each in views if each.time > self._time - GAP)
        if looked_at := next(filter(None, live), None):
            self._partner = self.cameras.person(looked_at)
        visitor = self._here.get(self._partner)
        return self._partner if visitor and visitor.converses else None

    def _rename(self) -> None:
        """A name that has been withdrawn takes with it all that is kept of someone absent."""
        given = (self.cameras.aliases, *(view.around.names for view in self._views.values()))
        if len(given) == len(self._names.given) and all(
            new is old for new, old in zip(given, self._names.given, strict=True)
        ):
            return
        names = {self.cameras.person(face): n for each in given[:0:-1] for face, n in each.items()}
        before, self._names = self._names.by_person, _Names(given, names)
        for person in (before.keys() | names.keys()) & self._states.keys():
            visitor = self._visitors[person]
            visitor.name = names.get(person)
            self._states[person] = visitor.state
            if not visitor.name and person not in self._here:
                self._dropped(self._visitors.pop(person))

    def _met(self, name: str, time: float) -> Visitor:
        visitor = self._visitors.get(name) or Visitor(name, known=name in self._forgotten)
        self._visitors.see(name, visitor, time)
        self._here[name], visitor.name = visitor, self._names.by_person.get(name)
        return visitor

    def _missed(self, name: str, now: Moment) -> News:
        """Of several cameras, the one that last saw them judges, unless it has stopped."""
        visitor, away = self._here[name], now.time - self._visitors.seen[name]
        if visitor.camera not in (now.around.camera, None):
            if self._views[visitor.camera].time > now.time - GAP:
                return []
            return self._told_of(visitor, visitor.lose_sight())
        if away > GAP and not visitor.known:  # a glimpse is no visit
            return self._dropped(self._visitors.pop(name))
        news = self._told_of(visitor, visitor.miss(now))
        if visitor.has_gone:
            del self._here[name]
        return news

    def _told_of(self, visitor: Visitor, kinds: list[EventKind]) -> News:
        self._states[visitor.id] = visitor.state
        return [(visitor.id, kind) for kind in kinds]

    def _take_over(self, time: float) -> None:
        self._forgotten += self._resumed
        for name in (each for each, told in self._resumed.items() if "present" in told):
            visitor = self._met(name, time)
            visitor.resume(self._resumed[name])
            self._states[name] = visitor.state
        self._resumed = {}

    def _forget(self, tick: Tick, present: set[str]) -> News:
        if self.starts_afresh(tick):
            news = [n for v in self._visitors.forget(np.inf, 0) for n in self._dropped(v)]
            self._forgotten.clear()
            self.cameras.forget(np.inf, 0)
            return news
        span = max(self.settings.id_memory, GAP * bool(self.settings.cameras))
        self.cameras.forget(tick.time, span)
        gone = self._visitors.forget(tick.time, span, present)
        return [each for visitor in gone for each in self._dropped(visitor)]

    def _dropped(self, visitor: Visitor) -> News:
        self._here.pop(visitor.id, None)
        del self._states[visitor.id]
        self._forgotten += [visitor.id] * visitor.known
        return [(visitor.id, kind) for kind in visitor.leave()]
