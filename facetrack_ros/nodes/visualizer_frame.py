"""A frame with a known name on the camera, so that one rviz file serves every camera."""

from __future__ import annotations

from geometry_msgs.msg import Quaternion, TransformStamped
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile

from facetrack_ros.nodes.optional import FULL_ROS

if FULL_ROS:
    from tf2_msgs.msg import TFMessage

NAME = "facetrack_view"
#: x forward, y left and z up, in an optical frame.
_UPRIGHT = Quaternion(x=0.5, y=-0.5, z=0.5, w=0.5)


class ViewFrame:
    """It is static, so it is there before any marker, and outlasts jumps in time."""

    def __init__(self, node: Node) -> None:
        # tf2_ros's static broadcaster cannot give a frame a new parent.
        latched = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
        self._tf = node.create_publisher(TFMessage, "/tf_static", latched) if FULL_ROS else None
        self._parent = ""

    def attach(self, optical_frame: str) -> None:
        if self._tf is None or optical_frame == self._parent:
            return
        self._parent = optical_frame
        link = TransformStamped(child_frame_id=NAME)
        link.header.frame_id, link.transform.rotation = optical_frame, _UPRIGHT
        self._tf.publish(TFMessage(transforms=[link]))
