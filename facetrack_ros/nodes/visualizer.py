"""Pictures for rviz. Each is made only while someone subscribes to it."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence

import numpy as np
from sensor_msgs.msg import Image, PointCloud2
from std_msgs.msg import Header
from visualization_msgs.msg import MarkerArray

from facetrack_ros.arrays import Array
from facetrack_ros.detection.skin import SkinModel
from facetrack_ros.drawing import debug, scene
from facetrack_ros.drawing.overlay import draw_overlay
from facetrack_ros.faces import Face
from facetrack_ros.messages.readers import read_faces, read_features
from facetrack_ros.msg import FaceArray, FeatureArray
from facetrack_ros.nodes.follower import Follower
from facetrack_ros.nodes.inbox import DEPTH, Inbox
from facetrack_ros.nodes.pictures import image_message
from facetrack_ros.nodes.process import run
from facetrack_ros.nodes.visualizer_frame import ViewFrame
from facetrack_ros.nodes.visualizer_messages import deletion, marker, point_cloud
from facetrack_ros.settings import StageSettings

#: Seconds without `faces` after which the markers and points are cleared.
STALE = 1.0
_OF_FEATURES = ("debug/anchors", "debug/candidates")
_PICTURES = ("overlay", "debug/skin", *_OF_FEATURES)


class VisualizerNode(Follower):
    def __init__(self, inbox: Inbox) -> None:
        super().__init__("visualizer", inbox, "faces", FaceArray)
        self._skin = SkinModel.load(self.parameters.declare(StageSettings).models)
        self._features = inbox.topic(self, "features", FeatureArray)
        self._recent_features: deque[FeatureArray] = deque(maxlen=2 * DEPTH)
        self._outputs = {
            "markers": self.create_publisher(MarkerArray, "markers", 1),
            "points": self.create_publisher(PointCloud2, "points", 1),
            **{name: self.create_publisher(Image, name, 1) for name in _PICTURES},
        }
        self._view_frame = ViewFrame(self)
        self._header = Header()
        self._faces_shown = 0
        self._ever_shown: set[tuple[str, int]] = set()

    def wants_messages(self) -> bool:
        return self._watched(*self._outputs)

    def wants_images(self) -> bool:
        return self._watched(*_PICTURES)

    def process(self, message: FaceArray) -> None:
        # rviz cannot place anything in a frame without a name.
        frame_id = message.header.frame_id or "facetrack_camera"
        self._header = Header(stamp=message.header.stamp, frame_id=frame_id)
        self._view_frame.attach(frame_id)
        # A picture overruns Fast DDS's default shared memory, and with it any marker sent before.
        if self.reading_images:
            self._show_pictures(message)
        self._show(read_faces(message))
        self.health.count_faces(len(message.faces))

    def tick(self) -> None:
        self._features.listen(self._recent_features.append, self._watched(*_OF_FEATURES))
        super().tick()
        if self._faces_shown and self.source.silent_for > STALE:
            self._show(())

    def _show(self, faces: Sequence[Face]) -> None:
        header, self._faces_shown = self._header, len(faces)
        if self._watched("markers"):
            markers = [marker(header, mark) for mark in scene.marks(faces)]
            shown = {(each.ns, each.id) for each in markers}
            # Every array repeats the deletions, so rviz may skip to the newest one.
            self._ever_shown |= shown
            markers += [deletion(header, *gone) for gone in sorted(self._ever_shown - shown)]
            self._outputs["markers"].publish(MarkerArray(markers=markers))
        if self._watched("points"):
            self._outputs["points"].publish(point_cloud(header, scene.cloud(faces)))

    def _show_pictures(self, message: FaceArray) -> None:
        frame = self.frame(message)
        image = frame.left
        if self._watched("overlay"):
            faces = read_faces(message, rectified=True)
            self._send("overlay", draw_overlay(image, faces, frame.rig))
        if self._watched("debug/skin"):
            self._send("debug/skin", debug.draw_skin(image, self._skin.mask(image)))
        features = next(
            (f for f in reversed(self._recent_features) if f.header == message.header), None
        )
        if features and self._watched("debug/anchors"):
            self._send("debug/anchors", debug.draw_anchors(image, read_features(features)))
        if features and self._watched("debug/candidates"):
            candidates = np.reshape(features.candidates, (-1, 3))
            self._send("debug/candidates", debug.draw_candidates(image, candidates))

    def _send(self, topic: str, picture: Array) -> None:
        self._outputs[topic].publish(image_message(self._header, picture))

    def _watched(self, *topics: str) -> bool:
        return any(self._outputs[topic].get_subscription_count() for topic in topics)


def main() -> None:
    run(VisualizerNode)
