"""The ROS libraries that every full install has, but ROS from PyPI lacks.

Without them, images are paired and decoded by the code that reads bags, and TF is off.
"""

from __future__ import annotations

from importlib.util import find_spec
from typing import Any

from rclpy.node import Node

from facetrack_ros.arrays import Array
from facetrack_ros.messages import images
from facetrack_ros.messages.pairing import Pairer

FULL_ROS = all(find_spec(name) for name in ("cv_bridge", "message_filters", "tf2_ros"))

if FULL_ROS:
    from cv_bridge import CvBridge

    _BRIDGE = CvBridge()

#: Bytes per pixel of the encodings given to cv_bridge. It misreads some others, and padded rows.
_BRIDGED = {"mono8": 1, "bgr8": 3, "rgb8": 3, "bgra8": 4, "rgba8": 4}


def decode(message: Any) -> Array:
    """An `Image` or `CompressedImage` as 8-bit grey or BGR."""
    pixel = _BRIDGED.get(getattr(message, "encoding", ""))
    if not (FULL_ROS and pixel and message.step == pixel * message.width):
        return images.decode(message)
    images.check(message)
    return images.to_picture(_BRIDGE.imgmsg_to_cv2(message), message.encoding)


def make_pairer(tolerance: float, partner: str) -> Pairer:
    if not FULL_ROS:
        return Pairer(tolerance, partner)
    from facetrack_ros.nodes.synchronizer import Synchronizer

    return Synchronizer(tolerance, partner)


def transform_broadcaster(node: Node) -> Any:
    """A `tf2_ros.TransformBroadcaster`, or None."""
    if not FULL_ROS:
        node.get_logger().info("TF is off: this ROS lacks tf2_ros, cv_bridge or message_filters")
        return None
    from tf2_ros import TransformBroadcaster

    return TransformBroadcaster(node)
