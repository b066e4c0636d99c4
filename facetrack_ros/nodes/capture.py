"""The camera's side of the first node: images and calibration in, checked frames out."""

from __future__ import annotations

import math
import time
from collections import deque
from dataclasses import replace
from functools import partial
from typing import Any

from sensor_msgs.msg import CameraInfo

from facetrack_ros.errors import InputError
from facetrack_ros.frame import Frame
from facetrack_ros.geometry.camera import Side
from facetrack_ros.messages.camera_info import RigSource
from facetrack_ros.messages.cameras import CameraTopics
from facetrack_ros.messages.images import size_change
from facetrack_ros.messages.pairing import Pair, Pairer
from facetrack_ros.messages.parcel import Parcel
from facetrack_ros.messages.readers import seconds
from facetrack_ros.messages.settings import CaptureSettings
from facetrack_ros.nodes import transport
from facetrack_ros.nodes.base import CONVERT, BaseNode
from facetrack_ros.nodes.health import ERROR, WARN
from facetrack_ros.nodes.inputs import SILENCE, Input
from facetrack_ros.nodes.libraries import MATCHER
from facetrack_ros.nodes.pictures import CameraImages
from facetrack_ros.timing.clock import Clock

#: Seconds that an image waits for the first camera info, or for a partner if no image follows it.
_PATIENCE = 1.0
#: Seconds that a driver may take to start.
_START_UP = 30.0
#: So many lost images within a few seconds are a fault.
_LOSSES = 5
_ESTIMATED = "distances are estimated"


class Capturer:
    """Whatever is wrong with the partner or the calibration, the left image goes on."""

    def __init__(self, node: BaseNode) -> None:
        self._node, self._health, self._clock = node, node.health, Clock()
        self._images = CameraImages(node, self._add_left, self._add_partner)
        self.active, self.images = True, [*filter(None, (self._images.left, self._images.partner))]
        topics = self._images.topics
        given = node.has_parameter("rectified")
        settings = node.parameters.declare(CaptureSettings, rectified=topics.is_rectified)
        given = given or settings.rectified != topics.is_rectified
        self._kind = "depth" if topics.depth else "right"
        self._pairer = Pairer(settings.stamp_tolerance, self._kind, matcher=MATCHER)
        self._held: list[Pair] = []
        self._losses: deque[int] = deque(maxlen=12)
        self._first_arrival = math.inf
        self._rectified = settings.rectified if given else None
        self._last_infos: dict[Side, Any] = {}
        self._sizes: deque[tuple[int, ...]] = deque(maxlen=2)
        self._open_rigs(topics)
        names = {"left": settings.left_info or topics.left_info}
        names["right"] = settings.right_info or topics.right_info
        spare = {"left": topics.otherwise.left_info} if topics.otherwise else {}
        self._infos = {
            side: Input(
                node,
                names[side],
                partial(self._add_info, side),
                CameraInfo,
                otherwise=spare.get(side, ""),
            )
            for side in self.rigs.waiting
        }

    def tick(self) -> None:
        """Lets overdue images go, and says what is wrong with the camera."""
        health, left, partner = self._health, self._images.left, self._images.partner
        self._offer(self._pairer.flush() if left.silent_for > _PATIENCE else [])
        skew, needs = self._pairer.skew, self._images.topics.needs
        needs = needs and f" (this camera needs {needs})"
        health.values["stamp skew (ms)"] = "" if skew is None else f"{1000 * skew:.1f}"
        health.values["unpaired"] = self._pairer.unpaired
        self._losses.append(left.lost + (partner.lost if partner else 0))
        if self._losses[-1] - self._losses[0] >= _LOSSES:
            health.report(f"images are lost on the way from the camera{transport.advice()}")
        if self.rigs.fault:
            health.report(f"{self.rigs.fault}; {_ESTIMATED}", ERROR)
        if left.silent_for > SILENCE:
            starting = not left.received and left.silent_for < _START_UP
            played = self._node.get_parameter("use_sim_time").value
            health.report(left.silence() + needs, WARN if starting or played else ERROR)
        elif time.monotonic() - self._first_arrival > SILENCE:  # the others have had time too
            if partner and partner.silent_for > _PATIENCE + left.silent_for:
                health.report(f"{partner.silence()}{needs}; {_ESTIMATED}")
            elif self._pairer.fault:
                health.report(f"{self._pairer.fault}; {_ESTIMATED}")
            for side in self.rigs.waiting:
                health.report(f"{self._infos[side].silence()}; {_ESTIMATED}")

    def _open_rigs(self, topics: CameraTopics) -> None:
        settings, self._rigs_topic = self._node.parameters[CaptureSettings], topics.left
        files = (settings.left_calibration, settings.right_calibration)
        rectified = topics.known_rectified if self._rectified is None else self._rectified
        self.rigs = RigSource.of_camera(topics, files, rectified=rectified)
        for side, info in self._last_infos.items():
            self.rigs.add(side, info)

    def _add_info(self, side: Side, info: Any) -> None:
        self._last_infos[side] = info
        if refusal := self.rigs.add(side, info):
            self._health.report(f"{refusal}; the calibration before it is kept", ERROR)

    def _add_left(self, image: Any) -> None:
        if self._images.left.name != self._rigs_topic:
            self._open_rigs(self._images.current_topics)
        stamp, now = seconds(image.header.stamp), time.monotonic()
        self._first_arrival = min(self._first_arrival, now)
        paired = self._images.partner
        self._offer(
            self._pairer.add_left(stamp, image, now) if paired else [Pair(stamp, image, None)]
        )

    def _add_partner(self, image: Any) -> None:
        self._offer(self._pairer.add_right(seconds(image.header.stamp), image, time.monotonic()))

    def _offer(self, pairs: list[Pair]) -> None:
        self._held += pairs * (self.active and not self._node.parameters[CaptureSettings].paused)
        if not self.rigs.waiting or time.monotonic() - self._first_arrival > _PATIENCE:
            for pair in self._held:
                self._node.offer(partial(self._parcel, *pair))
            self._held.clear()

    def _parcel(self, stamp: float, left: Any, partner: Any) -> Parcel:
        views, rig = self._images.views(left), self.rigs.rig
        self._check_size(views["left"].shape[1::-1])
        frame, tick = self._clock.timed(Frame(stamp, views["left"], frame_id=left.header.frame_id))
        if tick.fault:
            self._health.report(tick.fault)
        try:
            frame = replace(frame, rig=rig)
            if rig and (rig.right or self._kind == "depth"):
                frame = replace(frame, **self._images.partner_view(partner) if partner else views)
        except InputError as error:
            self._health.report(f"{error}; {_ESTIMATED}", ERROR)
        if frame.right is None and frame.depth is None:
            return Parcel(left.header, CONVERT.capture(frame.rig), frame)
        capture = CONVERT.capture(rig, self._kind, (partner or left).header.stamp)
        return Parcel(left.header, capture, frame)

    def _check_size(self, size: tuple[int, ...]) -> None:
        """A new size restarts the tracking, so after a steady one it must come twice."""
        before = list(self._sizes)
        self._sizes.append(size)
        if len(before) == 2 and before[0] == before[1] != size:
            raise InputError(f"{self._images.left.name}: {size_change(size, before[0])}")
