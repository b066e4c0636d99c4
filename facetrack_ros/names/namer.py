"""Which of the tracked faces have which names."""

from __future__ import annotations

from collections import deque
from collections.abc import Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field

from facetrack_ros.common.arrays import Array
from facetrack_ros.errors import InputError
from facetrack_ros.frame import Frame
from facetrack_ros.names.gallery import checked_name
from facetrack_ros.names.portraits import portrait
from facetrack_ros.names.register import LEAD, Register
from facetrack_ros.timing.memory import Memory
from facetrack_ros.timing.schedule import Schedule
from facetrack_ros.tracking.recognising import Embedding
from facetrack_ros.tracking.tracker import FeatureTracker, Tracked

#: The views that an enrolment saves.
_VIEWS = 4


@dataclass
class _Known:
    seen: Embedding | None = None
    schedule: Schedule = field(default_factory=Schedule)
    views: deque[Array] = field(default_factory=lambda: deque(maxlen=_VIEWS))

    def leave(self) -> None:
        self.views.clear()
        self.schedule = Schedule()


class Namer:
    """Without a gallery, it names nobody and keeps nothing."""

    def __init__(self, tracker: FeatureTracker, *, stills: bool = False) -> None:
        self.names: Mapping[str, str] = {}  #: by id; a change makes a new one
        self._tracker, self._stills = tracker, stills
        self._register = Register(tracker.settings) if tracker.settings.gallery else None
        self._index = self._register and self._register.index
        self._people: Memory[_Known] = Memory()
        self.in_view: list[str] = []
        self._schedule, self._stamp = Schedule(), 0.0
        self._thread = ThreadPoolExecutor(1, "gallery")
        self._refreshing: Future[None] | None = None

    @property
    def notes(self) -> tuple[str, ...]:
        """What is wrong with the gallery."""
        return self._index.notes if self._index else ()

    def update(self, frame: Frame, tracked: Tracked) -> None:
        if not self._register:
            return
        if frame.restarts or self._stills:
            self._people, self._schedule, self.names = Memory(), Schedule(), {}
        before, self._stamp = self.in_view, frame.stamp
        self.in_view = [face.id for face in tracked.faces]
        for gone in (self._people.get(each) for each in before if each not in self.in_view):
            if gone:
                gone.leave()
        for face in tracked.faces:
            known = self._people.get(face.id) or _Known()
            self._people.see(face.id, known, frame.stamp)
            known.seen = tracked.embeddings.get(face.id, known.seen)
            is_clear = known.seen and known.seen.plain
            if is_clear and known.schedule.due("view for an enrolment", frame.stamp):
                known.views.append(portrait(frame.left, face))
        if tracked.embeddings:
            self._judge()
        self._tidy(frame.stamp)

    def wait(self, idle: float) -> None:
        """No frame has come for `idle` seconds."""
        for each in self.in_view:
            self._people[each].leave()
        self.in_view = []
        if self._register:
            self._tidy(self._stamp + idle)

    def enrol(self, face_id: str, name: str) -> None:
        register, name = self._required(), checked_name(name)
        if face_id not in self.in_view:
            raise InputError(f"no face {face_id!r} is in view, only: {', '.join(self.in_view)}")
        if self.names.get(face_id, name) != name:
            raise InputError(f"{face_id} is known as {self.names[face_id]}: forget that name first")
        if not (views := self._people[face_id].views):
            raise InputError(f"{face_id} has not yet been seen clearly: uncovered, from the front")
        register.add(name, ((f"view {number}", view) for number, view in enumerate(views, 1)))
        self._take_index()

    def forget(self, name: str) -> None:
        try:
            self._required().remove(name)
        finally:
            self._take_index()

    def _required(self) -> Register:
        if not self._register:
            raise InputError("names need the settings `gallery` and `recogniser`")
        return self._register

    def _tidy(self, stamp: float) -> None:
        """Forgets on time, and follows what other programs do to the gallery."""
        register = self._required()
        if self._people.forget(stamp, self._tracker.settings.id_memory, self.in_view):
            self.names = {each: name for each, name in self.names.items() if each in self._people}
        if self._refreshing and self._refreshing.done():
            done, self._refreshing = self._refreshing, None
            done.result()
        is_due = not self._refreshing and self._schedule.due("gallery", stamp)
        if is_due and register.gallery.version != register.index.version:
            self._refreshing = self._thread.submit(register.refresh)
        self._take_index()

    def _take_index(self) -> None:
        if not self._register or self._register.index is self._index:
            return
        self._index = index = self._register.index
        kept = set(index.names)
        forgotten = [each for each, name in self.names.items() if name not in kept]
        self._tracker.method.drop(forgotten)
        self.names = {each: name for each, name in self.names.items() if name in kept}
        for each in forgotten:
            self._people.see(each, _Known(), self._stamp)
        self._judge()

    def _judge(self) -> None:
        """Two people in view are not one. The clearly likelier has the name, or neither."""
        claims = {each: self._claim(each) for each in self.in_view}
        given = {
            each: name
            if all(o == each or n != name or margin > m + LEAD for o, (n, m) in claims.items())
            else ""
            for each, (name, margin) in claims.items()
        }
        if any(self.names.get(each, "") != name for each, name in given.items()):
            self.names = {each: name for each, name in {**self.names, **given}.items() if name}

    def _claim(self, face_id: str) -> tuple[str, float]:
        """A name needs a clear lead, and then stays until the face speaks against it."""
        seen, old = self._people[face_id].seen, self.names.get(face_id, "")
        margins = self._index.margins(seen, old) if self._index and seen else {}
        best, second, *_ = [*margins.values(), -1.0, -1.0]
        if best > max(second + LEAD, 0):
            return next(iter(margins)), best
        own = margins.get(old, -1.0)
        return old if own > max(best - LEAD, -2 * LEAD) else "", own
