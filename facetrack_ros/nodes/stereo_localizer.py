"""The first node: pairs the camera's images, and finds where in 3D faces may be."""

from __future__ import annotations

from sensor_msgs.msg import Image

from facetrack_ros import presets
from facetrack_ros.detection.localizer import LocalizerSettings
from facetrack_ros.drawing.debug import draw_clusters
from facetrack_ros.msg import FaceRegionArray
from facetrack_ros.nodes.base import CONVERT, BaseNode
from facetrack_ros.nodes.capture import Capturer
from facetrack_ros.nodes.inbox import DEPTH, Inbox
from facetrack_ros.nodes.pictures import image_message
from facetrack_ros.nodes.process import run
from facetrack_ros.nodes.settings import CaptureSettings


class StereoLocalizerNode(BaseNode):
    def __init__(self, inbox: Inbox) -> None:
        super().__init__("stereo_localizer", inbox)
        self._capturer = Capturer(self)
        self._localizer = presets.localizer(self.parameters.declare(LocalizerSettings))
        self._regions = self.create_publisher(FaceRegionArray, "face_regions", DEPTH)
        self._clusters = self.create_publisher(Image, "debug/clusters", 1)

    def work(self) -> None:
        captured = self._capturer.take()
        if captured is None:
            return
        header, capture, frame = captured
        self._localizer.settings = self.parameters[LocalizerSettings]
        found = self._localizer.locate(frame)
        regions = found.regions
        self._regions.publish(CONVERT.regions(header, capture, regions))
        self.health.count_frame(frame.stamp)
        self._localizer.catch_up()
        self.health.summary = f"regions: {len(regions)}" if capture.partner else "one camera"
        self.health.values["last rejection"] = found.rejection
        if found.clusters is not None and self._clusters.get_subscription_count():
            self._clusters.publish(image_message(header, draw_clusters(found.clusters)))

    def tick(self) -> None:
        if self.parameters[CaptureSettings].paused:
            self.health.summary = "paused"
        else:
            self._capturer.report()


def main() -> None:
    run(StereoLocalizerNode)
