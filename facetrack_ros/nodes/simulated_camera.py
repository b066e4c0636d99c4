"""A stereo camera that sees a simulated person, on the topics that the nodes read by default."""

from __future__ import annotations

from typing import Any

from sensor_msgs.msg import CameraInfo, Image

from facetrack_ros.common.privacy import confine_matplotlib
from facetrack_ros.frame import FRAME_ID
from facetrack_ros.messages.readers import seconds
from facetrack_ros.nodes.base import CONVERT, BaseNode
from facetrack_ros.nodes.settings import SimulatorSettings
from facetrack_ros.simulation import scenes
from facetrack_ros.simulation.camera import SimulatedCamera


class SimulatedCameraNode(BaseNode):
    def __init__(self, **options: Any) -> None:
        super().__init__("simulated_camera", **options)
        confine_matplotlib()  # one of the portraits comes from it
        self._camera = SimulatedCamera()
        settings = self.parameters.declare(SimulatorSettings)
        self._scene, self._start = getattr(scenes, settings.scene), 0.0
        self._camera.render(0.0, self._scene(0.0))  # builds the heads, which would stall the stream
        self._outlets = {
            side: (
                self.create_publisher(CameraInfo, f"{side}/camera_info", 5),
                self.create_publisher(Image, f"{side}/image_rect_color", 5),
            )
            for side in ("left", "right")
        }
        self.create_timer(1 / settings.rate, self._publish)

    def _publish(self) -> None:
        header = CONVERT.header(self.get_clock().now().nanoseconds, FRAME_ID)
        stamp = seconds(header.stamp)
        if not self._outlets["left"][1].get_subscription_count():
            self._start = stamp  # the scene begins when someone watches
        frame, _ = self._camera.render(stamp, self._scene(stamp - self._start))
        for side, (info, image) in self._outlets.items():
            info.publish(CONVERT.info(header, getattr(frame.rig, side)))
            image.publish(CONVERT.image(header, getattr(frame, side)))
        self.health.count_frame(stamp)
        self.health.summary = "running"
