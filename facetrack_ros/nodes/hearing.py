"""The robot's microphone, as `social_signals` reads it."""

from __future__ import annotations

from typing import Any

from facetrack_ros.messages.parcel import Parcel
from facetrack_ros.messages.sound import DIRECTION_TYPES, VOICE_TYPES, Microphone
from facetrack_ros.messages.turning import rectifying_turn
from facetrack_ros.nodes.base import CONVERT, BaseNode
from facetrack_ros.nodes.inputs import SILENCE, Input
from facetrack_ros.nodes.lookups import Lookups
from facetrack_ros.social.settings import SocialSettings
from facetrack_ros.social.voices import Voice


class Hearing:
    def __init__(self, node: BaseNode, settings: SocialSettings) -> None:
        self._node, self._microphone, self._lookups = node, Microphone(), Lookups(node)
        self._voice = self._input(settings.voice_topic, self._hear, VOICE_TYPES)
        self._direction = self._input(settings.voice_direction_topic, self._point, DIRECTION_TYPES)
        if self._direction:
            self._lookups.listen()

    def voice(self, parcel: Parcel) -> Voice:
        """In the rectified frame."""
        if not (self._voice or self._direction):
            return Voice()
        if parcel.frame.restarts and self._microphone.fault:
            self._lookups.clear()
        voice = self._microphone.voice(self._now(), parcel.header.frame_id, self._lookups.matrix)
        if self._microphone.fault:
            self._node.health.report(self._microphone.fault)
        turn = rectifying_turn(parcel.capture)
        return voice if turn is None else voice.turned(turn)

    def tick(self) -> None:
        """A driver may be silent for long, but one that has gone must not mute everyone."""
        for topic in filter(None, (self._voice, self._direction)):
            if topic.silent_for > SILENCE and not topic.is_offered():
                self._node.health.report(topic.silence())
                (self._microphone.hear if topic is self._voice else self._microphone.point)(None, 0)

    def _input(self, topic: str, deliver: Any, types: tuple[str, ...]) -> Input | None:
        kinds = (CONVERT.kind(name.replace("/msg/", "/")) for name in types)
        return Input(self._node, topic, deliver, *kinds) if topic else None

    def _hear(self, message: Any) -> None:
        self._microphone.hear(message.data, self._now())

    def _point(self, message: Any) -> None:
        self._microphone.point(message, self._now())

    def _now(self) -> float:
        return self._node.get_clock().now().nanoseconds / 1e9
