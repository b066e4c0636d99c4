"""A node that is driven by the message before it, and looks that message's images up by stamp."""

from __future__ import annotations

import time
from collections import deque
from typing import Any

from facetrack_ros.frame import Frame
from facetrack_ros.messages.readers import read_rig, seconds
from facetrack_ros.nodes.base import SILENCE, BaseNode
from facetrack_ros.nodes.inbox import Inbox, Topic
from facetrack_ros.nodes.pictures import CameraImages, Picture

#: The most messages held of each topic: a second of video, by which either may lag the other.
_HELD = 32


class _Recent(dict[float, Picture]):
    """A topic's pictures by stamp, in order of arrival, since stamps can jump back."""

    def add(self, picture: Picture) -> None:
        self.pop(picture.stamp, None)
        self[picture.stamp] = picture
        if len(self) > _HELD:
            del self[next(iter(self))]

    def drop_before(self, stamp: float) -> None:
        while stamp in self and (oldest := next(iter(self))) != stamp:
            del self[oldest]


class Follower(BaseNode):
    """Calls `process` with the newest message on `topic` whose images have come.

    With `partner`, frames also hold the right or depth image that the localizer paired.
    """

    def __init__(
        self, name: str, inbox: Inbox, topic: str, kind: type, *, partner: bool = False
    ) -> None:
        super().__init__(name, inbox)
        self.source = inbox.topic(self, topic, kind)
        self.reading_images = False  #: whether `frame` can be called
        self._images = CameraImages(self)
        self._with_partner = partner
        self._lefts, self._partners = _Recent(), _Recent()
        self._waiting: deque[Any] = deque(maxlen=_HELD)
        self._waiting_since = 0.0

    def process(self, message: Any) -> None:
        raise NotImplementedError

    def wants_messages(self) -> bool:
        """While this is false, the node subscribes to nothing."""
        return True

    def wants_images(self) -> bool:
        """While this is false, the node leaves the images alone."""
        return True

    def frame(self, message: Any) -> Frame:
        """The frame of the message that is being processed."""
        left = self._lefts[seconds(message.header.stamp)]
        return self._images.frame(left, self._partner(message), read_rig(message.capture))

    def work(self) -> None:
        waiting = self._waiting
        # A lost partner is given up once a newer message shows that it is overdue.
        ready = [
            index
            for index, message in enumerate(waiting)
            if self._has_images(message, need_partner=index == len(waiting) - 1)
        ]
        if not ready:
            return
        for _ in range(ready[-1]):
            waiting.popleft()
            self.health.dropped += 1
        message = waiting.popleft()
        self._waiting_since = time.monotonic()
        stamp = seconds(message.header.stamp)
        self._lefts.drop_before(stamp)
        self._partners.drop_before(seconds(message.capture.partner_stamp))
        self.process(message)
        self.health.count_frame(stamp)

    def tick(self) -> None:
        wanted = self.wants_messages()
        self.reading_images = wanted and self.wants_images()
        self.source.listen(self._add, wanted)
        self._read(self._images.left, self._lefts, self.reading_images)
        self._read(self._images.partner, self._partners, self.reading_images and self._with_partner)
        if not wanted:
            self.health.summary = "idle: nothing subscribes"
        elif self.source.silent_for > SILENCE and self.source.is_published:
            self.health.summary = f"waiting for {self.source.name}"  # its publisher says why
        elif self.source.silent_for > SILENCE:
            self.health.report(self.source.silence())
        elif self._waiting and time.monotonic() - self._waiting_since > SILENCE:
            self.health.report(
                f"{self._images.left.name} has no images with the stamps of {self.source.name}: "
                "give every node the same camera parameters"
            )

    def _add(self, message: Any) -> None:
        if not self._waiting:
            self._waiting_since = time.monotonic()
        self.health.dropped += len(self._waiting) == _HELD
        self._waiting.append(message)

    def _has_images(self, message: Any, *, need_partner: bool) -> bool:
        if not self.reading_images:
            return True
        if seconds(message.header.stamp) not in self._lefts:
            return False
        expected = need_partner and self._with_partner and message.capture.partner
        return not expected or self._partner(message) is not None

    def _partner(self, message: Any) -> Picture | None:
        if not (self._with_partner and message.capture.partner):
            return None
        recent = self._lefts if self._images.topics.side_by_side else self._partners
        return recent.get(seconds(message.capture.partner_stamp))

    @staticmethod
    def _read(topic: Topic | None, recent: _Recent, wanted: bool) -> None:
        if topic:
            topic.listen(recent.add, wanted)
        if not wanted:
            recent.clear()
