"""Gives each frame of a bag what the robot's microphone heard by then."""

from __future__ import annotations

from functools import partial

from facetrack_ros.errors import InputError
from facetrack_ros.messages.sound import DIRECTION_TYPES, VOICE_TYPES, Microphone
from facetrack_ros.recordings.bag import BagRecording
from facetrack_ros.recordings.recording import Recording, Shot
from facetrack_ros.social.settings import SocialSettings
from facetrack_ros.social.voices import Voice


class Listener:
    def __init__(self, recording: Recording, settings: SocialSettings) -> None:
        self.microphone, self._next = Microphone(), None
        topics = {
            settings.voice_topic: VOICE_TYPES,
            settings.voice_direction_topic: DIRECTION_TYPES,
        }
        topics.pop("", None)
        self._listens = bool(topics)
        if self._listens:
            if not isinstance(recording, BagRecording):
                raise InputError("voice_topic and voice_direction_topic need a bag")
            self._messages, self._transforms = recording.messages(topics), recording.transforms()
            self._next = next(self._messages, None)

    def __call__(self, shot: Shot) -> Voice:
        """In the rectified frame."""
        if not self._listens:
            return Voice()
        while self._next and self._next.received <= shot.received:
            message, time = self._next.content, self._next.received / 1e9
            if hasattr(message, "header"):
                self.microphone.point(message, time)
            else:
                self.microphone.hear(message.data, time)
            self._next = next(self._messages, None)
        self._transforms.read_ahead(shot.received)
        frame = shot.frame
        lookup = partial(self._transforms.lookup, stamp=frame.stamp, exact=False)
        voice = self.microphone.voice(shot.seconds, frame.frame_id, lookup)
        return voice.turned(frame.rig.left.r) if frame.rig and not frame.rig.rectified else voice
