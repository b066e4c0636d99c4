"""A camera's image topics, and their messages as the arrays of a `Frame`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from sensor_msgs.msg import CompressedImage, Image

from facetrack_ros.common.arrays import Array
from facetrack_ros.errors import InputError
from facetrack_ros.images.exposure import Exposure
from facetrack_ros.messages import images
from facetrack_ros.messages.cameras import CameraTopics
from facetrack_ros.messages.settings import CameraSettings
from facetrack_ros.nodes.base import BaseNode
from facetrack_ros.nodes.inputs import Input
from facetrack_ros.nodes.libraries import UNPACK

Deliver = Callable[[Any], None]


class CameraImages:
    """The left image topic, and the right or depth one that is its partner."""

    def __init__(self, node: BaseNode, on_left: Deliver, on_partner: Deliver | None) -> None:
        named = node.parameters[CameraSettings].topics()
        self._decode = partial(images.decode, exposure=Exposure())
        other, kinds = named.right or named.depth, (Image, CompressedImage)
        spare = named.otherwise or CameraTopics("")
        self.left = Input(node, named.left, on_left, *kinds, otherwise=spare.left)
        self.partner = (
            Input(node, other, on_partner, *kinds, otherwise=spare.right)
            if other and on_partner
            else None
        )
        remapped = self.left.name != node.resolve_topic_name(named.left, only_expand=True)
        #: After remapping, so that the camera infos and `rectified` follow the real names.
        self.topics = replace(
            named,
            left=self.left.name,
            right=named.right and node.resolve_topic_name(named.right),
            rectified=None if remapped else named.rectified,
        )
        if self.partner and self.partner.name == self.left.name:
            raise InputError(f"{self.left.name} cannot be both the left image and its partner")

    @property
    def current_topics(self) -> CameraTopics:
        """`topics`, or the preset's spare ones while the images come from there."""
        if self.left.name == self.topics.left:
            return self.topics
        return replace(self.topics, left=self.left.name, rectified=None)

    def views(self, left: Any) -> dict[str, Any]:
        """The fields of a `Frame` that a left message holds: both views, if side by side."""
        image = _decoded(self.left, self._decode, left)
        views = images.split(image) if self.topics.side_by_side else [image]
        return dict(zip(("left", "right"), views, strict=False))

    def partner_view(self, partner: Any) -> dict[str, Any]:
        assert self.partner
        if self.topics.depth:
            return {"depth": _decoded(self.partner, images.decode_depth, partner)}
        return {"right": _decoded(self.partner, self._decode, partner)}


def _decoded(topic: Input, decode: Callable[..., Array], message: Any) -> Array:
    try:
        return decode(message, UNPACK)
    except InputError as error:
        raise InputError(f"{topic.name}: {error}") from None
