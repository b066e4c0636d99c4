"""The fifth node: people in a fixed frame, and events. It reads faces and TF, and no images."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from posixpath import join
from typing import Any

from rclpy.time import Time
from std_msgs.msg import Header

from facetrack_ros.common.arrays import Array
from facetrack_ros.drawing.room import Room
from facetrack_ros.messages.parcel import Parcel
from facetrack_ros.messages.readers import nanoseconds, read_rig, seconds
from facetrack_ros.messages.settings import CameraSettings
from facetrack_ros.nodes.base import CONVERT, BaseNode
from facetrack_ros.nodes.face_feed import FaceFeed
from facetrack_ros.nodes.inputs import SILENCE
from facetrack_ros.nodes.latched import NAMES, PEOPLE, Table, TableReader, TableSender
from facetrack_ros.nodes.lookups import Lookups
from facetrack_ros.nodes.people_topics import PeopleTopics
from facetrack_ros.nodes.told import Told
from facetrack_ros.people.company import Company
from facetrack_ros.people.placing import placing
from facetrack_ros.people.presence import Field, Surroundings
from facetrack_ros.people.settings import PeopleSettings
from facetrack_ros.people.tracker import PeopleTracker
from facetrack_ros.timing.clock import Tick

#: Seconds by which the camera's transform may come after its image. Only this node waits for it.
_LATEST = 0.3
_NOBODY = Company()


class PeopleTrackerNode(BaseNode):
    def __init__(self, after: BaseNode | None = None, **options: Any) -> None:
        super().__init__("people_tracker", after, **options)
        self.parameters.declare(CameraSettings)
        settings = self.parameters.declare(PeopleSettings)
        self.share_memory(settings.cameras)
        self._tracker, self._topics = PeopleTracker(settings), PeopleTopics(self)
        self.places: dict[str, Array] = {}  #: targets that TF does not know, in the fixed frame
        self.company = _NOBODY  #: the last that has been published
        self._is_called = bool(after and not settings.cameras)
        self._feeds = [FaceFeed(each) for each in dict.fromkeys(settings.cameras or [""])]
        self._told = (
            None if self._is_called else Told(self, self._tracker, self._feeds[0].namespace)
        )
        self._names = {each: self._names_of(each.namespace) for each in self._feeds}
        self._aliases = [TableSender(self, join(each, PEOPLE)) for each in settings.cameras]
        for feed in self._feeds * (not self._is_called):
            feed.subscribe(self, self._receive, self._release)
        self._last = Header(), 0  # of the last frame's people, and the node's time then
        self._lookups, self._room = Lookups(self), Room(optical=not settings.fixed_frame)
        self._listen()

    def _names_of(self, camera: str) -> TableReader:
        def changed(names: Table) -> None:
            self._tracker.tell_names(camera, names)

        return TableReader(self, join(camera, NAMES), changed)

    def process(self, parcel: Parcel) -> Parcel:
        if self._is_called:
            self._add(self._feeds[0], parcel)
        return parcel

    def _receive(self, feed: FaceFeed, parcel: Parcel) -> None:
        self._add(feed, parcel)
        self.health.count_frame(seconds(parcel.header.stamp))

    def _add(self, feed: FaceFeed, parcel: Parcel) -> None:
        if self._told and not self._told.ready():
            return
        tick = feed.timed(parcel)
        if tick.restarts:
            self._release(everything=True)
        feed.waiting.append((replace(parcel, images=None), tick))
        self._release()

    def tick(self) -> None:
        for source in (each.source for each in self._feeds):
            if source and source.silent_for > SILENCE and not source.publishers():
                self.health.report(source.silence())
        if self.health.idle_for > SILENCE:
            self.health.summary = f"waiting for {self.resolve_topic_name('faces')}"
        self._listen()
        self._release(everything=self.health.idle_for > _LATEST)

    def wait(self, idle: float) -> None:
        header, then = self._last
        stamp = nanoseconds(header.stamp) + max(self.get_clock().now().nanoseconds - then, 0)
        company, had_people = self._tracker.wait(idle, stamp / 1e9), bool(self.company.states)
        if had_people:
            self._tell(CONVERT.header(stamp, header.frame_id), company)
        else:
            self._topics.repeat(CONVERT.header(stamp, header.frame_id), company)

    def _listen(self) -> None:
        settings = self._tracker.settings = self.parameters[PeopleSettings]
        if settings.fixed_frame or settings.targets:
            self._lookups.listen()

    def _release(self, *, everything: bool = False) -> None:
        for feed in self._feeds:
            while feed.waiting:
                parcel, tick = feed.waiting[0]
                overdue = everything or feed.waiting[-1][1].time - tick.time > _LATEST
                if not overdue and (self._is_coming(parcel.header) or feed.is_incomplete(parcel)):
                    break
                feed.waiting.popleft()
                self._publish(feed, feed.completed(parcel), tick)

    def _is_coming(self, header: Header) -> bool:
        """Whether the camera's newest transform is just a little older than this image."""
        fixed = self._tracker.settings.fixed_frame.lstrip("/")
        newest: Any = fixed and self._lookups.transform(fixed, header.frame_id.lstrip("/"))
        return (
            bool(newest) and 0 < seconds(header.stamp) - seconds(newest.header.stamp) < 2 * _LATEST
        )

    def _publish(self, feed: FaceFeed, parcel: Parcel, tick: Tick) -> None:
        settings, header, matrix = self._tracker.settings, parcel.header, self._lookups.matrix
        if tick.restarts and self.company is not _NOBODY and self._tracker.starts_afresh(tick):
            self._lookups.clear()
        at_stamp = partial(matrix, time=Time.from_msg(header.stamp))
        pose, targets, faults = placing(settings, header.frame_id, at_stamp, matrix)
        field, names = Field.of(read_rig(parcel.capture)), self._names[feed].table
        around = Surroundings(
            parcel.regions_as_published, field, parcel.look_at, names, feed.namespace
        )
        faces, targets = parcel.faces_as_published, targets | self.places
        company = self._tracker.update(tick, faces, pose, targets, around)
        for fault in filter(None, (*faults, company.fault)):
            self.health.report(fault)
        frame = settings.fixed_frame.lstrip("/") or header.frame_id
        self._last = Header(stamp=header.stamp, frame_id=frame), self.get_clock().now().nanoseconds
        self._room.cameras[feed.namespace], self._room.targets = (pose, field), targets
        self._tell(self._last[0], company, restarts=tick.restarts)
        for sender in self._aliases:
            sender.send(self._tracker.cameras.aliases)
        self.health.count_faces(len(faces))

    def _tell(self, header: Header, company: Company, *, restarts: bool = False) -> None:
        self.company = company
        self._topics.publish(header, company, partial(self._room.marks, company))
        if self._told and (company.events or restarts):
            self._told.save()
