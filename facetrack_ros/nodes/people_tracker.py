"""The fifth node: people in a fixed frame, and events. It reads faces and TF, and no images."""

from __future__ import annotations

from collections import deque
from dataclasses import replace
from functools import partial
from typing import Any

from rclpy.time import Time
from std_msgs.msg import Header
from visualization_msgs.msg import MarkerArray

from facetrack_ros.common.arrays import Array
from facetrack_ros.drawing import scene
from facetrack_ros.messages.markers import Markers
from facetrack_ros.messages.parcel import Parcel
from facetrack_ros.messages.readers import nanoseconds, read_rig, seconds
from facetrack_ros.msg import FaceArray, PersonArray, PersonEvent
from facetrack_ros.nodes.base import CONVERT, DEPTH, BaseNode, send
from facetrack_ros.nodes.companions import Companions
from facetrack_ros.nodes.follower import Follower
from facetrack_ros.nodes.lookups import Lookups
from facetrack_ros.nodes.told import Told
from facetrack_ros.people.placing import placing
from facetrack_ros.people.presence import Field, Surroundings
from facetrack_ros.people.settings import PeopleSettings
from facetrack_ros.people.tracker import PeopleTracker
from facetrack_ros.people.values import Company
from facetrack_ros.timing.clock import Clock, Tick

#: Seconds by which the camera's transform may come after its image. Only this node waits for it.
_LATEST = 0.3
_NOBODY = Company()


class PeopleTrackerNode(Follower):
    source = "faces", FaceArray

    def __init__(self, after: BaseNode | None = None, **options: Any) -> None:
        super().__init__("people_tracker", after, **options)
        self._tracker = PeopleTracker(self.parameters.declare(PeopleSettings))
        self.places: dict[str, Array] = {}  #: targets that TF does not know, in the fixed frame
        self.company = _NOBODY  #: the last that has been published
        self._people = self.create_publisher(PersonArray, "people", DEPTH)
        self._events = self.create_publisher(PersonEvent, "events", 10 * DEPTH)
        self._labels = self.create_publisher(MarkerArray, "people_markers", 1)
        self._markers, self._stamps = Markers(CONVERT), Clock()
        self._waiting: deque[tuple[Parcel, Tick]] = deque()
        self._told = None if after else Told(self, self._tracker)
        self._companions = None if after else Companions(self, self._release)
        self._last = Header(), 0  # of the last frame's people, and the node's time then
        self._lookups = Lookups(self)
        self._listen()

    def wants_images(self) -> bool:
        return False

    def process(self, parcel: Parcel) -> Parcel:
        if self._told and not self._told.ready():
            return parcel
        tick = self._stamps.tick(seconds(parcel.header.stamp))
        if tick.restarts:
            self._release(everything=True)
        self._waiting.append((replace(parcel, images=None), tick))
        self._release()
        return parcel

    def tick(self) -> None:
        super().tick()
        self._listen()
        self._release(everything=self.health.idle_for > _LATEST)

    def wait(self, idle: float) -> None:
        if self.company.people:
            header, then = self._last
            stamp = nanoseconds(header.stamp) + max(self.get_clock().now().nanoseconds - then, 0)
            company = self._tracker.wait(idle, stamp / 1e9)
            self._tell(CONVERT.header(stamp, header.frame_id), company)

    def _listen(self) -> None:
        settings = self._tracker.settings = self.parameters[PeopleSettings]
        if settings.fixed_frame or settings.targets:
            self._lookups.listen()

    def _release(self, *, everything: bool = False) -> None:
        waiting, companions = self._waiting, self._companions
        while waiting:
            parcel, tick = waiting[0]
            overdue = everything or waiting[-1][1].time - tick.time > _LATEST
            if not overdue and (
                self._is_coming(parcel.header) or (companions and companions.are_coming(parcel))
            ):
                return
            waiting.popleft()
            self._publish(companions.joined(parcel) if companions else parcel, tick)

    def _is_coming(self, header: Header) -> bool:
        """Whether the camera's newest transform is just a little older than this image."""
        fixed = self._tracker.settings.fixed_frame.lstrip("/")
        newest: Any = fixed and self._lookups.transform(fixed, header.frame_id.lstrip("/"))
        return (
            bool(newest) and 0 < seconds(header.stamp) - seconds(newest.header.stamp) < 2 * _LATEST
        )

    def _publish(self, parcel: Parcel, tick: Tick) -> None:
        settings, header, matrix = self._tracker.settings, parcel.header, self._lookups.matrix
        if tick.restarts and self.company is not _NOBODY:
            self._lookups.clear()
        at_stamp = partial(matrix, time=Time.from_msg(header.stamp))
        pose, targets, faults = placing(settings, header.frame_id, at_stamp, matrix)
        around = Surroundings(parcel.regions_as_published, Field.of(read_rig(parcel.capture)))
        faces, targets = parcel.faces_as_published, targets | self.places
        company = self._tracker.update(tick, faces, pose, targets, around)
        for fault in filter(None, (*faults, company.fault)):
            self.health.report(fault)
        frame = settings.fixed_frame.lstrip("/") or header.frame_id
        self._last = Header(stamp=header.stamp, frame_id=frame), self.get_clock().now().nanoseconds
        self._tell(self._last[0], company, restarts=tick.restarts)
        self.health.count_faces(len(faces))

    def _tell(self, header: Header, company: Company, *, restarts: bool = False) -> None:
        self.company = company
        send(self._people, CONVERT.people, header, company.people)
        for event in company.events:
            send(self._events, CONVERT.event, header, event)
        if self._told and (company.events or restarts):
            self._told.save()
        optical = not self.parameters[PeopleSettings].fixed_frame
        marks = partial(scene.people_marks, company.people, optical=optical)
        send(self._labels, lambda: self._markers.array(header, marks()))
