"""The camera's side of the first node: images and calibration in, checked frames out."""

from __future__ import annotations

import math
import time
from typing import Any, NamedTuple

from sensor_msgs.msg import CameraInfo

from facetrack_ros.errors import InputError
from facetrack_ros.frame import Frame
from facetrack_ros.messages.camera_info import RigSource
from facetrack_ros.messages.pairing import Pair
from facetrack_ros.nodes.base import CONVERT, SILENCE, BaseNode
from facetrack_ros.nodes.health import ERROR
from facetrack_ros.nodes.inbox import Topic
from facetrack_ros.nodes.optional import make_pairer
from facetrack_ros.nodes.pictures import CameraImages, Picture
from facetrack_ros.nodes.settings import CaptureSettings
from facetrack_ros.stereo.camera import Side

#: Seconds that an image waits for the first camera info, or for a partner if no image follows it.
_PATIENCE = 1.0
_ESTIMATED = "distances are estimated"


class Captured(NamedTuple):
    header: Any
    capture: Any
    frame: Frame


class Capturer:
    """Whatever is wrong with the partner or the calibration, the left image goes on."""

    def __init__(self, node: BaseNode) -> None:
        self._node, self._health = node, node.health
        self._images = images = CameraImages(node)
        topics = images.topics
        settings = node.parameters.declare(CaptureSettings, rectified=topics.is_rectified)
        self._kind = "depth" if topics.depth else "right"
        self._pairer = make_pairer(settings.stamp_tolerance, self._kind)
        self._newest: Pair | None = None
        self._last_stamp = math.nan
        self._first_arrival = math.inf
        self._infos: dict[Side, Topic] = {}
        self._file_fault = ""
        self._rigs = RigSource(stereo=bool(topics.right), rectified=settings.rectified)
        if settings.left_calibration or settings.right_calibration or topics.side_by_side:
            self._read_files(settings, stereo=bool(topics.right) or topics.side_by_side)
        else:
            self._subscribe_info("left", settings.left_info or topics.left_info)
            self._subscribe_info("right", settings.right_info or topics.right_info)
        images.left.listen(self._add_left)
        if images.partner:
            images.partner.listen(self._add_partner)

    def take(self) -> Captured | None:
        """The newest frame that has not been taken."""
        if self._images.left.silent_for > _PATIENCE:
            self._offer(self._pairer.flush())
        awaits_info = self._rigs.waiting and time.monotonic() - self._first_arrival < _PATIENCE
        if self._newest is None or (self._infos and awaits_info):
            return None
        (_, left, partner), self._newest = self._newest, None
        if self._node.parameters[CaptureSettings].paused:
            return None
        frame = self._best_frame(left, partner)
        if partner is None or (frame.right is None and frame.depth is None):
            return Captured(left.header, CONVERT.capture(frame.rig), frame)
        capture = CONVERT.capture(frame.rig, self._kind, partner.header.stamp)
        return Captured(left.header, capture, frame)

    def report(self) -> None:
        """Says what is wrong with the camera."""
        health, images, skew = self._health, self._images, self._pairer.skew
        health.values["stamp skew (ms)"] = "" if skew is None else f"{1000 * skew:.1f}"
        health.values["unpaired"] = self._pairer.unpaired
        needs = f" (this camera needs {images.topics.needs})" if images.topics.needs else ""
        if fault := self._file_fault or self._rigs.fault:
            health.report(f"{fault}; {_ESTIMATED}", ERROR)
        if images.left.silent_for > SILENCE:
            health.report(images.left.silence() + needs, ERROR)
            return
        if time.monotonic() - self._first_arrival < SILENCE:
            return  # the other topics may still be connecting
        if images.partner and images.partner.silent_for > _PATIENCE + images.left.silent_for:
            health.report(f"{images.partner.silence()}{needs}; {_ESTIMATED}")
        elif self._pairer.fault:
            health.report(f"{self._pairer.fault}; {_ESTIMATED}")
        for side, topic in self._infos.items():
            if side in self._rigs.waiting:
                health.report(f"{topic.silence()}; {_ESTIMATED}")

    def _read_files(self, settings: CaptureSettings, *, stereo: bool) -> None:
        files = [settings.left_calibration, settings.right_calibration][: 1 + stereo]
        if not all(files) or (settings.right_calibration and not stereo):
            self._file_fault = (
                "a stereo camera needs both left_calibration and right_calibration"
                if stereo
                else "right_calibration is given, but there is no right image"
            )
            return
        try:
            self._rigs = RigSource(stereo=stereo, rectified=settings.rectified, files=files)
        except InputError as error:
            self._file_fault = str(error)

    def _subscribe_info(self, side: Side, name: str) -> None:
        if name:
            self._infos[side] = self._node.inbox.topic(self._node, name, CameraInfo)
            self._infos[side].listen(lambda info: self._rigs.add(side, info))

    def _add_left(self, picture: Picture) -> None:
        now = time.monotonic()
        self._first_arrival = min(self._first_arrival, now)
        repeated, self._last_stamp = picture.stamp == self._last_stamp, picture.stamp
        if repeated:
            self._health.report(
                f"{self._images.left.name} repeats the stamp {picture.stamp:.3f}: "
                "each image needs the time at which it was taken",
                ERROR,
            )
        elif self._images.partner:
            self._offer(self._pairer.add_left(picture.stamp, picture, now))
        else:
            halved = self._images.topics.side_by_side
            self._offer([Pair(picture.stamp, picture, picture if halved else None)])

    def _add_partner(self, picture: Picture) -> None:
        self._offer(self._pairer.add_right(picture.stamp, picture, time.monotonic()))

    def _offer(self, pairs: list[Pair]) -> None:
        for pair in pairs:
            self._health.dropped += self._newest is not None
            self._newest = pair

    def _best_frame(self, left: Picture, partner: Picture | None) -> Frame:
        frame = self._images.frame(left, None, None)
        rig = self._rigs.rig
        try:
            if rig:
                frame = self._images.frame(left, None, rig)
            if rig and partner and (rig.right or self._kind == "depth"):
                frame = self._images.frame(left, partner, rig)
        except InputError as error:
            self._health.report(f"{error}; {_ESTIMATED}", ERROR)
        return frame
