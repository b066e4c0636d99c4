"""The first node: pairs the camera's images, and finds where in 3D faces may be."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from rclpy.lifecycle import LifecycleNodeMixin, LifecycleState, TransitionCallbackReturn
from sensor_msgs.msg import Image

from facetrack_ros import presets
from facetrack_ros.detection.localizer import LocalizerSettings
from facetrack_ros.drawing.debug import draw_clusters
from facetrack_ros.messages.parcel import Parcel
from facetrack_ros.messages.settings import CameraSettings, CaptureSettings
from facetrack_ros.msg import FaceRegionArray
from facetrack_ros.nodes.base import CONVERT, DEPTH, BaseNode, send
from facetrack_ros.nodes.capture import Capturer
from facetrack_ros.nodes.settings import LifecycleSettings


class StereoLocalizerNode(LifecycleNodeMixin, BaseNode):
    """Its lifecycle is the whole pipeline's: no image is taken unless it is active."""

    def __init__(self, **options: Any) -> None:
        BaseNode.__init__(self, "stereo_localizer", **options)
        LifecycleNodeMixin.__init__(self, callback_group=self.default_callback_group)
        self.parameters.declare(CameraSettings)
        self._localizer = presets.localizer(self.declare_stage(LocalizerSettings))
        self._capturer = Capturer(self)
        self._regions = self.create_publisher(FaceRegionArray, "face_regions", DEPTH)
        self._clusters = self.create_publisher(Image, "debug/clusters", 1)
        self._capturer.active = False
        if self.parameters.declare(LifecycleSettings).autostart:
            self.trigger_configure()
            self.trigger_activate()

    def on_activate(self, state: LifecycleState) -> TransitionCallbackReturn:
        self._capturer.active = True
        return super().on_activate(state)

    def on_deactivate(self, state: LifecycleState) -> TransitionCallbackReturn:
        self._capturer.active = False
        return super().on_deactivate(state)

    def on_shutdown(self, state: LifecycleState) -> TransitionCallbackReturn:
        self._capturer.active = False
        return super().on_shutdown(state)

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
        for images in self._capturer.images:
            images.wanted = self._capturer.active
        if not self._capturer.active:
            self.health.summary = "inactive"
        elif self.parameters[CaptureSettings].paused:
            self.health.summary = "paused"
        else:
            self._capturer.tick()
