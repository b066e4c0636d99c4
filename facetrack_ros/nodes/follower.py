"""A node after the first. By itself, it looks up the images of each message by their stamps."""

from __future__ import annotations

from collections import deque
from functools import partial
from typing import Any

from facetrack_ros.frame import Frame
from facetrack_ros.messages.backlog import CAPACITY
from facetrack_ros.messages.parcel import Parcel, contents
from facetrack_ros.messages.readers import read_rig, seconds
from facetrack_ros.messages.settings import CameraSettings
from facetrack_ros.nodes.base import BaseNode
from facetrack_ros.nodes.inputs import SILENCE, Input
from facetrack_ros.nodes.pictures import CameraImages
from facetrack_ros.timing.clock import Clock


class Follower(BaseNode):
    source: tuple[str, type]  #: the topic that drives it
    reads_partner = False  #: whether its frames hold the right or depth image too

    def __init__(self, name: str, after: BaseNode | None, **options: Any) -> None:
        super().__init__(name, after, **options)
        self.parameters.declare(CameraSettings)
        self._feed = None if after else _Feed(self)

    def wants_messages(self) -> bool:
        return True

    def wants_images(self) -> bool:
        return True

    def tick(self) -> None:
        if self._feed:
            self._feed.tick()
        elif self.health.idle_for > SILENCE:
            self.health.summary = f"waiting for {self.resolve_topic_name(self.source[0])}"
        if not self.wants_messages():
            self.health.summary = "idle: nothing subscribes"


class _Feed:
    def __init__(self, node: Follower) -> None:
        self._node, self._clock = node, Clock()
        self._source = Input(node, node.source[0], self._add, node.source[1])
        self._lefts, self._partners, self._waiting = (deque[Any](maxlen=CAPACITY) for _ in range(3))
        on_partner = partial(self._add, to=self._partners) if node.reads_partner else None
        self._images = CameraImages(node, partial(self._add, to=self._lefts), on_partner)

    def tick(self) -> None:
        node, source, left = self._node, self._source, self._images.left
        source.wanted = node.wants_messages()
        left.wanted = source.wanted and node.wants_images()
        if source.silent_for > SILENCE and source.publishers():
            node.health.summary = f"waiting for {source.name}"  # its publisher says why
        elif source.silent_for > SILENCE:
            node.health.report(source.silence())
        elif len(self._waiting) == CAPACITY:
            node.health.report(
                f"{left.name} has no images with the stamps of {source.name}: "
                "give every node the same camera parameters"
            )

    def _add(self, message: Any, to: deque[Any] | None = None) -> None:
        """A message is passed over once a later one has its images."""
        waiting, health = self._waiting, self._node.health
        health.dropped += to is None and len(waiting) == CAPACITY
        (waiting if to is None else to).append(message)
        for each in list(waiting):
            paired = bool(self._images.partner and each.capture.partner)
            left = _find(self._lefts, each.header.stamp)
            partner = _find(self._partners, each.capture.partner_stamp) if paired else None
            if not self._images.left.wanted or (left and (partner or not paired)):
                health.dropped += _drop_through(waiting, each)
                _drop_through(self._lefts, left)
                _drop_through(self._partners, partner)
                self._node.offer(partial(self._parcel, each, left, partner))

    def _parcel(self, message: Any, left: Any, partner: Any) -> Parcel:
        frame = None
        if left:
            views = self._images.views(left)
            views |= self._images.partner_view(partner) if partner else {}
            views = views if message.capture.partner else {"left": views["left"]}
            views |= {"rig": read_rig(message.capture), "frame_id": left.header.frame_id}
            frame = Frame(seconds(left.header.stamp), **views)
            frame = self._clock.timed(frame).frame
        return Parcel(message.header, message.capture, frame, **contents(message))


def _find(images: deque[Any], stamp: Any) -> Any:
    return next((image for image in images if image.header.stamp == stamp), None)


def _drop_through(messages: deque[Any], last: Any) -> int:
    """Drops `last`, if there is one, and counts those before it."""
    count = 0
    while last and messages.popleft() is not last:
        count += 1
    return count
