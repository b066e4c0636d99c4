"""A stereo camera that sees a simulated person, on the topics that the nodes read by default."""

from __future__ import annotations

from typing import Any

from sensor_msgs.msg import CameraInfo, Image

from facetrack_ros.messages.readers import seconds
from facetrack_ros.nodes.base import CONVERT, BaseNode
from facetrack_ros.nodes.settings import SimulatorSettings
from facetrack_ros.simulation import scenes
from facetrack_ros.simulation.camera import SimulatedCamera

FRAME_ID = "camera_optical_frame"


class SimulatedCameraNode(BaseNode):
    def __init__(self, **options: Any) -> None:
        super().__init__("simulated_camera", **options)
        self._camera = SimulatedCamera()
        self._camera.render(0.0, scenes.demo(0.0))  # builds the head, which would stall the stream
        self._outlets = {
            side: (
                self.create_publisher(CameraInfo, f"{side}/camera_info", 5),
                self.create_publisher(Image, f"{side}/image_rect_color", 5),
            )
            for side in ("left", "right")
        }
        self.create_timer(1 / self.parameters.declare(SimulatorSettings).rate, self._publish)

    def _publish(self) -> None:
        header = CONVERT.header(self.get_clock().now().nanoseconds, FRAME_ID)
        stamp = seconds(header.stamp)
        frame, _ = self._camera.render(stamp, scenes.demo(stamp))
        for side, (info, image) in self._outlets.items():
            info.publish(CONVERT.info(header, getattr(frame.rig, side)))
            image.publish(CONVERT.image(header, getattr(frame, side)))
        self.health.count_frame(stamp)
        self.health.summary = "running"
