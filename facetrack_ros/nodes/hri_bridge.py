"""Publishes the faces as ROS4HRI's REP-155 has them, under /humans/faces."""

from __future__ import annotations

import time
from typing import Any

from hri_msgs.msg import IdsList
from rclpy.publisher import Publisher

from facetrack_ros.messages.hri import IMAGE_TOPICS, TOPICS, HriFace
from facetrack_ros.messages.parcel import Parcel
from facetrack_ros.msg import FaceArray
from facetrack_ros.nodes.base import CONVERT, DEPTH, BaseNode, send
from facetrack_ros.nodes.follower import Follower
from facetrack_ros.nodes.settings import HriSettings

#: A face's topics outlive it by this many seconds, so that readers need not find them again after a
#: short occlusion; but only for this many absent faces.
_LINGER, _MOST_ABSENT = 3.0, 8
#: Seconds without a frame after which nobody counts as tracked.
_STALE = 1.0


class HriBridgeNode(Follower):
    source = "faces", FaceArray

    def __init__(self, after: BaseNode | None = None, **options: Any) -> None:
        super().__init__("hri_bridge", after, **options)
        self.parameters.declare(HriSettings)
        self._tracked = self.create_publisher(IdsList, "/humans/faces/tracked", DEPTH)
        self._ids: list[str] = []
        #: When each face was last seen, and its publishers; the longest absent comes first.
        self._faces: dict[str, tuple[float, dict[str, Publisher]]] = {}

    def wants_images(self) -> bool:
        return bool(self._tracked.get_subscription_count()) or any(
            publishers[topic].get_subscription_count()
            for _, publishers in self._faces.values()
            for topic in IMAGE_TOPICS
        )

    def process(self, parcel: Parcel) -> Parcel:
        image = parcel.frame.left if parcel.images else None
        for face in parcel.faces:
            made = HriFace(
                CONVERT, parcel.header, face, image, self.parameters[HriSettings].crop_size
            )
            for topic, publisher in self._publishers_of(face.id).items():
                if image is not None or topic not in IMAGE_TOPICS:
                    send(publisher, getattr(made, topic))
        self._ids = [face.id for face in parcel.faces]
        send(self._tracked, lambda: IdsList(header=parcel.header, ids=self._ids))
        self._forget_absent()
        self.health.count_faces(len(self._ids))
        return parcel

    def tick(self) -> None:
        super().tick()
        if self._ids and self.health.idle_for > _STALE:
            self._ids = []
            nobody = IdsList()
            nobody.header.stamp = self.get_clock().now().to_msg()
            self._tracked.publish(nobody)
        self._forget_absent()

    def _publishers_of(self, face_id: str) -> dict[str, Publisher]:
        _, publishers = self._faces.pop(face_id, (0.0, {}))
        publishers = publishers or {
            topic: self.create_publisher(CONVERT.kind(kind), f"/humans/faces/{face_id}/{topic}", 1)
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
