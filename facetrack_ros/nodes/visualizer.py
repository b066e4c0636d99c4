"""Pictures for rviz. Each is made only while someone subscribes to it."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from sensor_msgs.msg import CompressedImage, Image, PointCloud2
from std_msgs.msg import Header
from visualization_msgs.msg import MarkerArray

from facetrack_ros.common.arrays import Array
from facetrack_ros.common.settings import StageSettings
from facetrack_ros.detection.skin import SkinModel
from facetrack_ros.drawing import debug, scene
from facetrack_ros.drawing.overlay import draw_overlay, marked_old
from facetrack_ros.faces import Face
from facetrack_ros.messages.markers import Markers
from facetrack_ros.messages.parcel import Parcel, contents
from facetrack_ros.msg import FaceArray, FeatureArray
from facetrack_ros.nodes.base import CONVERT, DEPTH, BaseNode, send
from facetrack_ros.nodes.follower import Follower
from facetrack_ros.nodes.inputs import Input
from facetrack_ros.nodes.latched import LATCHED, NAMES, TableReader
from facetrack_ros.nodes.libraries import FULL_ROS

if FULL_ROS:
    from tf2_msgs.msg import TFMessage

#: Seconds without a frame after which the markers and points are cleared.
STALE = 1.0
_COMPRESSED = "overlay/compressed"
#: A frame with a known name on the camera, so that one rviz file serves every camera. It has
#: x forward, y left and z up.
_VIEW = "facetrack_view", np.zeros(3), np.array([0.5, -0.5, 0.5, 0.5])


class VisualizerNode(Follower):
    source = "faces", FaceArray

    def __init__(self, after: BaseNode | None = None, **options: Any) -> None:
        super().__init__("visualizer", after, **options)
        skin = SkinModel.load(self.parameters.declare(StageSettings).models)
        names = TableReader(self, NAMES)
        self._drawers = {
            "overlay": lambda image, parcel: draw_overlay(
                image, parcel.faces, parcel.frame.rig, names.table
            ),
            "debug/skin": lambda image, _: debug.draw_skin(image, skin.mask(image)),
            "debug/anchors": lambda image, parcel: debug.draw_anchors(image, parcel.features),
            "debug/candidates": lambda image, each: debug.draw_candidates(image, each.candidates),
        }
        kinds = {"markers": MarkerArray, "points": PointCloud2, _COMPRESSED: CompressedImage}
        kinds |= dict.fromkeys(self._drawers, Image)
        self._outputs = {name: self.create_publisher(kind, name, 1) for name, kind in kinds.items()}
        self._recent: deque[FeatureArray] = deque(maxlen=2 * DEPTH)
        self._features = (
            None if after else Input(self, "features", self._recent.append, FeatureArray)
        )
        # tf2_ros's static broadcaster cannot give a frame a new parent.
        self._tf = self.create_publisher(TFMessage, "/tf_static", LATCHED) if FULL_ROS else None
        self._header, self._showing = Header(), False
        self._overlay: Array | None = None  # the last, until it is marked as old
        self._markers = Markers(CONVERT)

    def wants_messages(self) -> bool:
        return self._watched(*self._outputs)

    def wants_images(self) -> bool:
        return self._watched(_COMPRESSED, *self._drawers)

    def process(self, parcel: Parcel) -> Parcel:
        self._overlay = None
        if not self.wants_messages():
            return parcel
        # rviz cannot place anything in a frame without a name.
        header = Header(
            stamp=parcel.header.stamp, frame_id=parcel.header.frame_id or "facetrack_camera"
        )
        if self._tf and header.frame_id != self._header.frame_id:
            self._tf.publish(TFMessage(transforms=[CONVERT.transform(header, *_VIEW)]))
        self._header = header
        for features in (each for each in self._recent if each.header == parcel.header):
            parcel = replace(parcel, **contents(features))
        for topic, draw in self._drawers.items():
            if parcel.images and topic == "overlay" and self._watched(topic, _COMPRESSED):
                self._overlay = draw(parcel.frame.left, parcel)
                self._send_overlay(self._overlay)
            elif parcel.images and self._watched(topic):
                self._outputs[topic].publish(CONVERT.image(header, draw(parcel.frame.left, parcel)))
        self._show(parcel.faces_as_published)
        self.health.count_faces(len(parcel.faces))
        return parcel

    def tick(self) -> None:
        super().tick()
        if self._features:
            self._features.wanted = self._watched("debug/anchors", "debug/candidates")
        if self._showing and self.health.idle_for > STALE:
            self._show(())

    def wait(self, idle: float) -> None:
        overlay, self._overlay = self._overlay, None
        if overlay is not None:
            self._send_overlay(marked_old(overlay))

    def _send_overlay(self, overlay: Array) -> None:
        send(self._outputs["overlay"], CONVERT.image, self._header, overlay)
        send(self._outputs[_COMPRESSED], CONVERT.jpeg, self._header, overlay)

    def _show(self, faces: Sequence[Face]) -> None:
        header, self._showing = self._header, bool(faces)
        send(self._outputs["markers"], lambda: self._markers.array(header, scene.marks(faces)))
        send(self._outputs["points"], lambda: self._markers.cloud(header, scene.cloud(faces)))

    def _watched(self, *topics: str) -> bool:
        return any(self._outputs[topic].get_subscription_count() for topic in topics)
