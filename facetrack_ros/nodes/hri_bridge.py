"""Publishes the faces as ROS4HRI's REP-155 has them, under /humans/faces."""

from __future__ import annotations

import time
from collections import deque
from typing import Any

from hri_msgs.msg import IdsList
from rclpy.publisher import Publisher, PublisherEventCallbacks
from std_msgs.msg import Header

from facetrack_ros.messages.hri import IMAGE_TOPICS, TOPICS, HriFace
from facetrack_ros.messages.parcel import Parcel
from facetrack_ros.messages.readers import with_blendshapes
from facetrack_ros.msg import BlendshapeArray, FaceArray
from facetrack_ros.nodes.base import CONVERT, DEPTH, BaseNode, send
from facetrack_ros.nodes.follower import Follower
from facetrack_ros.nodes.hri_people import HriPeople
from facetrack_ros.nodes.inputs import Input
from facetrack_ros.nodes.settings import HriSettings

#: A face's topics outlive it by this many seconds, so that readers need not find them again after a
#: short occlusion; but only for this many absent faces.
_LINGER, _MOST_ABSENT = 3.0, 8
#: Seconds without a frame after which nobody counts as tracked.
_STALE = 1.0
_SHARED = "/humans/faces/_by_camera"
#: No executor then holds a part of a publisher, so it may be destroyed at any time.
_NO_EVENTS = PublisherEventCallbacks(use_default_callbacks=False)


class HriBridgeNode(Follower):
    source = "faces", FaceArray

    def __init__(self, after: BaseNode | None = None, **options: Any) -> None:
        super().__init__("hri_bridge", after, **options)
        self.parameters.declare(HriSettings)
        self._tracked = self.create_publisher(IdsList, "/humans/faces/tracked", DEPTH)
        self._people, self._shapes = HriPeople(self, _NO_EVENTS), deque[Any](maxlen=1)
        self._blendshapes = Input(self, "blendshapes", self._shapes.append, BlendshapeArray)
        # There is one list for all cameras, so the bridges tell each other their ids.
        self._own = self.create_publisher(IdsList, _SHARED, DEPTH)
        self.create_subscription(IdsList, _SHARED, self._hear, DEPTH)
        self._others: dict[str, tuple[float, list[str]]] = {}
        self._ids: list[str] = []
        #: When each face was last seen, and its publishers; the longest absent comes first.
        self._faces: dict[str, tuple[float, dict[str, Publisher]]] = {}

    def wants_images(self) -> bool:
        return bool(self._tracked.get_subscription_count()) or self._watched(*IMAGE_TOPICS)

    def _watched(self, *topics: str) -> bool:
        each = (publishers[topic] for _, publishers in self._faces.values() for topic in topics)
        return any(publisher.get_subscription_count() for publisher in each)

    def process(self, parcel: Parcel) -> Parcel:
        image = parcel.frame.left if parcel.images else None
        faces = parcel.faces
        if self._blendshapes.wanted and self._shapes and faces and not faces[0].blendshapes:
            faces = with_blendshapes(faces, self._shapes[-1])
        for face in faces:
            made = HriFace(
                CONVERT, parcel.header, face, image, self.parameters[HriSettings].crop_size
            )
            for topic, publisher in self._publishers_of(face.id).items():
                if made.has(topic):
                    send(publisher, getattr(made, topic))
        self._ids, before = [face.id for face in parcel.faces], self._ids
        send(self._tracked, self._everyone, parcel.header)
        if self._ids != before:
            self._share()
        self.health.count_faces(len(self._ids))
        return parcel

    def tick(self) -> None:
        super().tick()
        self._people.tick()
        self._blendshapes.wanted = self._watched("facs")
        if self._ids and self.health.idle_for > _STALE:
            self._ids = []
            send(self._tracked, self._everyone, Header(stamp=self.get_clock().now().to_msg()))
        self._share()

    def _share(self) -> None:
        name = self.get_fully_qualified_name()
        self._own.publish(IdsList(header=Header(frame_id=name), ids=self._ids))
        self._people.match(self._ids)
        self._forget_absent()

    def _hear(self, shared: IdsList) -> None:
        if shared.header.frame_id != self.get_fully_qualified_name():
            self._others[shared.header.frame_id] = time.monotonic(), shared.ids

    def _everyone(self, header: Header) -> IdsList:
        lists = (ids for heard, ids in self._others.values() if time.monotonic() - heard < _STALE)
        return IdsList(header=header, ids=sorted(set(self._ids).union(*lists)))

    def _publishers_of(self, face_id: str) -> dict[str, Publisher]:
        _, publishers = self._faces.pop(face_id, (0.0, {}))
        publishers = publishers or {
            topic: self.create_publisher(
                CONVERT.kind(kind),
                f"/humans/faces/{face_id}/{topic}",
                1,
                event_callbacks=_NO_EVENTS,
            )
            for topic, kind in TOPICS.items()
        }
        self._faces[face_id] = (time.monotonic(), publishers)
        return publishers

    def _forget_absent(self) -> None:
        absent = [face_id for face_id in self._faces if face_id not in self._ids]
        for rank, face_id in enumerate(reversed(absent)):
            if rank >= _MOST_ABSENT or time.monotonic() - self._faces[face_id][0] > _LINGER:
                for publisher in self._faces.pop(face_id)[1].values():
                    self.destroy_publisher(publisher)
