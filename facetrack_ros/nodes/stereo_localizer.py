"""The first node: pairs the camera's images, and finds where in 3D faces may be."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from sensor_msgs.msg import Image

from facetrack_ros import presets
from facetrack_ros.detection.localizer import LocalizerSettings
from facetrack_ros.drawing.debug import draw_clusters
from facetrack_ros.messages.parcel import Parcel
from facetrack_ros.messages.settings import CameraSettings, CaptureSettings
from facetrack_ros.msg import FaceRegionArray
from facetrack_ros.nodes.base import CONVERT, DEPTH, BaseNode, send
from facetrack_ros.nodes.capture import Capturer


class StereoLocalizerNode(BaseNode):
    def __init__(self, **options: Any) -> None:
        super().__init__("stereo_localizer", **options)
        self.parameters.declare(CameraSettings)
        self._localizer = presets.localizer(self.declare_stage(LocalizerSettings))
        self._capturer = Capturer(self)
        self._regions = self.create_publisher(FaceRegionArray, "face_regions", DEPTH)
        self._clusters = self.create_publisher(Image, "debug/clusters", 1)

    def process(self, parcel: Parcel) -> Parcel:
        self._localizer.settings = self.parameters[LocalizerSettings]
        found = self._localizer.locate(parcel.frame)
        send(self._regions, CONVERT.regions, parcel.header, parcel.capture, found.regions)
        if found.clusters is not None and self._clusters.get_subscription_count():
            self._clusters.publish(CONVERT.image(parcel.header, draw_clusters(found.clusters)))
        alone = "one camera" if parcel.frame.rig else "one camera, uncalibrated: see field_of_view"
        self.health.summary = f"regions: {len(found.regions)}" if parcel.capture.partner else alone
        self.health.values["last rejection"] = found.rejection
        return replace(parcel, regions=found.regions)

    def catch_up(self) -> None:
        self._localizer.catch_up()

    def tick(self) -> None:
        if self.parameters[CaptureSettings].paused:
            self.health.summary = "paused"
        else:
            self._capturer.tick()
