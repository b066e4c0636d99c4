"""Image messages in and out."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from typing import Any

from sensor_msgs.msg import CompressedImage, Image
from std_msgs.msg import Header

from facetrack_ros.arrays import Array
from facetrack_ros.errors import InputError
from facetrack_ros.frame import Frame
from facetrack_ros.messages.images import decode_depth, split
from facetrack_ros.messages.readers import seconds
from facetrack_ros.nodes.base import BaseNode
from facetrack_ros.nodes.inbox import Topic
from facetrack_ros.nodes.optional import decode
from facetrack_ros.nodes.settings import CameraSettings
from facetrack_ros.stereo.camera import Rig


def image_message(header: Header, image: Array) -> Image:
    """A BGR or grey array as an `Image`."""
    height, width = image.shape[:2]
    encoding, step = ("mono8", width) if image.ndim == 2 else ("bgr8", 3 * width)
    message = Image(header=header, width=width, height=height, encoding=encoding, step=step)
    message.data.frombytes(image.tobytes())  # assigning to `data` checks each byte in Python
    return message


class Picture:
    """An image message, decoded only if it is used, and then once."""

    def __init__(self, message: Any) -> None:
        self.header = message.header
        self.stamp = seconds(message.header.stamp)
        self._message = message

    @cached_property
    def pixels(self) -> Array:
        return decode(self._message)

    @cached_property
    def halves(self) -> tuple[Array, Array]:
        return split(self.pixels)

    @cached_property
    def metres(self) -> Array:
        return decode_depth(self._message)


class CameraImages:
    """The left image topic, and the right or depth one that is its partner."""

    def __init__(self, node: BaseNode) -> None:
        named = node.parameters.declare(CameraSettings).topics()
        partner = named.right or named.depth
        self.left = self._topic(node, named.left)
        self.partner = self._topic(node, partner) if partner else None
        #: After remapping, so that the camera infos and `rectified` follow the real names.
        self.topics = replace(
            named, left=self.left.name, right=named.right and node.resolve_topic_name(named.right)
        )
        if self.left.name != node.resolve_topic_name(named.left, only_expand=True):
            self.topics = replace(self.topics, rectified=None)
        if self.partner is self.left:
            raise InputError(f"{self.left.name} cannot be both the left image and its partner")

    def frame(self, left: Picture, partner: Picture | None, rig: Rig | None) -> Frame:
        """A side-by-side image is its own partner."""
        halved = self.topics.side_by_side
        try:
            pixels = left.halves[0] if halved else left.pixels
        except InputError as error:
            raise InputError(f"{self.left.name}: {error}") from None
        if partner is None:
            return Frame(left.stamp, pixels, rig=rig)
        if self.partner is None:
            return Frame(left.stamp, pixels, right=partner.halves[1], rig=rig)
        try:
            second = {"depth": partner.metres} if self.topics.depth else {"right": partner.pixels}
        except InputError as error:
            raise InputError(f"{self.partner.name}: {error}") from None
        return Frame(left.stamp, pixels, rig=rig, **second)

    @staticmethod
    def _topic(node: BaseNode, name: str) -> Topic:
        return node.inbox.topic(node, name, Image, CompressedImage, wrap=Picture)
