"""The fifth node: people in a fixed frame, and events. It reads faces and TF, and no images."""

from __future__ import annotations

from collections import deque
from functools import partial
from typing import Any

from rclpy.time import Time
from std_msgs.msg import Header
from visualization_msgs.msg import MarkerArray

from facetrack_ros.common.arrays import Array
from facetrack_ros.drawing import scene
from facetrack_ros.faces import Face
from facetrack_ros.messages.markers import Markers
from facetrack_ros.messages.parcel import Parcel
from facetrack_ros.messages.readers import read_transform, seconds
from facetrack_ros.msg import FaceArray, PersonArray, PersonEvent
from facetrack_ros.nodes.base import CONVERT, DEPTH, BaseNode, send
from facetrack_ros.nodes.follower import Follower
from facetrack_ros.nodes.libraries import FULL_ROS
from facetrack_ros.nodes.told import Told
from facetrack_ros.people.placing import placing
from facetrack_ros.people.settings import PeopleSettings
from facetrack_ros.people.tracker import PeopleTracker
from facetrack_ros.people.values import Company
from facetrack_ros.timing.clock import Clock, Tick

if FULL_ROS:
    from tf2_ros import Buffer, TransformException, TransformListener

#: Seconds by which the camera's transform may come after its image. Only this node waits for it.
_LATEST = 0.3
_NOBODY = Company()


class PeopleTrackerNode(Follower):
    source = "faces", FaceArray

    def __init__(self, after: BaseNode | None = None, **options: Any) -> None:
        super().__init__("people_tracker", after, **options)
        self._tracker = PeopleTracker(self.parameters.declare(PeopleSettings))
        self.places: dict[str, Array] = {}  #: targets that TF does not know, in the fixed frame
        self.company = _NOBODY  #: of the last frame that has been published
        self._people = self.create_publisher(PersonArray, "people", DEPTH)
        self._events = self.create_publisher(PersonEvent, "events", 10 * DEPTH)
        self._labels = self.create_publisher(MarkerArray, "people_markers", 1)
        self._markers, self._stamps = Markers(CONVERT), Clock()
        self._waiting: deque[tuple[Header, Tick, tuple[Face, ...]]] = deque()
        self._told = None if after else Told(self, self._tracker)
        self._tf: Any = None
        self._listen()

    def wants_images(self) -> bool:
        return False

    def process(self, parcel: Parcel) -> Parcel:
        if self._told and not self._told.ready():
            return parcel
        tick = self._stamps.tick(seconds(parcel.header.stamp))
        if tick.restarts:
            self._release(everything=True)
        self._waiting.append((parcel.header, tick, parcel.faces_as_published))
        self._release(everything=False)
        return parcel

    def tick(self) -> None:
        super().tick()
        self._listen()
        self._release(everything=self.health.idle_for > _LATEST)

    def _listen(self) -> None:
        settings = self._tracker.settings = self.parameters[PeopleSettings]
        if FULL_ROS and not self._tf and (settings.fixed_frame or settings.targets):
            self._tf = TransformListener(Buffer(), self)

    def _release(self, *, everything: bool) -> None:
        waiting = self._waiting
        while waiting:
            header, tick, _ = waiting[0]
            overdue = everything or waiting[-1][1].time - tick.time > _LATEST
            if not overdue and self._is_coming(header):
                return
            self._publish(*waiting.popleft())

    def _is_coming(self, header: Header) -> bool:
        """Whether the camera's newest transform is just a little older than this image."""
        fixed = self._tracker.settings.fixed_frame.lstrip("/")
        newest: Any = fixed and self._transform(Time(), fixed, header.frame_id.lstrip("/"))
        return (
            bool(newest) and 0 < seconds(header.stamp) - seconds(newest.header.stamp) < 2 * _LATEST
        )

    def _transform(self, time: Time, frame: str, source: str) -> Any:
        if not self._tf:
            return None
        try:
            return self._tf.buffer.lookup_transform(frame, source, time)
        except TransformException:
            return None

    def _matrix(self, time: Time, frame: str, source: str) -> Array | None:
        found = self._transform(time, frame, source)
        return found and read_transform(found.transform)

    def _publish(self, header: Header, tick: Tick, faces: tuple[Face, ...]) -> None:
        settings, moments = self._tracker.settings, (Time.from_msg(header.stamp), Time())
        if tick.restarts and self._tf and self.company is not _NOBODY:
            self._tf.buffer.clear()  # it refuses transforms that are older than those it holds
        placed = placing(settings, header.frame_id, *(partial(self._matrix, t) for t in moments))
        for fault in placed.faults:
            self.health.report(fault)
        self.company = self._tracker.update(tick, faces, placed.pose, placed.targets | self.places)
        people, frame = self.company.people, settings.fixed_frame.lstrip("/") or header.frame_id
        header = Header(stamp=header.stamp, frame_id=frame)
        send(self._people, CONVERT.people, header, people)
        for event in self.company.events:
            send(self._events, CONVERT.event, header, event)
        if self._told and (self.company.events or tick.restarts):
            self._told.save()
        optical = not self.parameters[PeopleSettings].fixed_frame
        marks = partial(scene.people_marks, people, optical=optical)
        send(self._labels, lambda: self._markers.array(header, marks()))
        self.health.count_faces(len(faces))
