"""`sensor_msgs/CameraInfo` as cameras and rigs."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from facetrack_ros.errors import InputError
from facetrack_ros.messages.cameras import CameraTopics
from facetrack_ros.stereo.calibration import make_camera, make_rig, read_rig
from facetrack_ros.stereo.camera import Camera, Rig, Side


def camera_from_info(msg: Any) -> Camera:
    """The camera for the image as delivered: less the ROI's offset, over the binning (REP-104)."""
    full = make_camera(
        width=msg.width,
        height=msg.height,
        k=msg.k,
        d=msg.d,
        r=msg.r,
        p=msg.p,
        distortion_model=msg.distortion_model,
        name=msg.header.frame_id,
    )
    roi = msg.roi
    width, height = roi.width or full.width, roi.height or full.height
    if roi.x_offset + width > full.width or roi.y_offset + height > full.height:
        raise InputError(
            f"the ROI, {width}x{height} at ({roi.x_offset}, {roi.y_offset}), "
            f"lies outside the calibrated {full.width}x{full.height} image"
        )
    across, down = msg.binning_x or 1, msg.binning_y or 1
    delivered = np.array(
        [[1 / across, 0, -roi.x_offset / across], [0, 1 / down, -roi.y_offset / down], [0, 0, 1]]
    )
    return replace(
        full,
        width=width // across,
        height=height // down,
        k=delivered @ full.k,
        p=delivered @ full.p,
    )


def _key(msg: Any) -> tuple[Any, ...]:
    """Equal for two infos that describe the same camera. Far cheaper than `camera_from_info`."""
    roi = msg.roi
    return (
        (msg.width, msg.height, msg.binning_x, msg.binning_y, msg.distortion_model),
        (roi.x_offset, roi.y_offset, roi.width, roi.height),
        (msg.k.tobytes(), msg.d.tobytes(), msg.r.tobytes(), msg.p.tobytes()),
    )


class RigSource:
    """Keeps the rig of a camera whose infos come once or with every frame.

    `rig` is the best that can be trusted: both cameras, the left one alone, or None. It stays the
    same object until the calibration changes. Calibration `files` take the place of the infos.
    """

    def __init__(
        self, *, stereo: bool, rectified: bool, files: Sequence[str | os.PathLike[str]] = ()
    ) -> None:
        self.rig: Rig | None = read_rig(files, rectified) if files else None
        if stereo and self.rig and not self.rig.right:
            raise InputError("a stereo camera needs two calibration files, or one of the pair")
        self.fault = ""  #: why the infos received do not give the whole rig
        sides: tuple[Side, ...] = ("left", "right") if stereo else ("left",)
        self._sides = () if files else sides
        self._rectified = rectified
        self._may_be_blank = False  # drivers send zeros when they have no calibration
        self._infos: dict[Side, Any] = {}
        self._keys: dict[Side, tuple[Any, ...]] = {}

    @classmethod
    def of_camera(
        cls, topics: CameraTopics, files: tuple[str, str], *, rectified: bool
    ) -> RigSource:
        """For a running camera, which goes on uncalibrated if the left and right `files` fail."""
        stereo = bool(topics.right) or topics.side_by_side
        source = cls(stereo=stereo, rectified=rectified)
        source._may_be_blank = not (stereo or topics.depth)
        if any(files) or topics.side_by_side:
            source._sides = ()
            try:
                if files[1] and not stereo:
                    raise InputError("right_calibration is given, but there is no right image")
                rig = read_rig([each for each in files if each], rectified) if files[0] else None
                if rig is None or (stereo and not rig.right):
                    raise InputError(
                        "a stereo camera needs both left_calibration and right_calibration, "
                        "or a file of the pair as left_calibration"
                    )
                source.rig = rig if stereo else replace(rig, right=None)
            except InputError as error:
                source.fault = str(error)
        return source

    @property
    def waiting(self) -> tuple[Side, ...]:
        """The sides whose info has not come."""
        return tuple(side for side in self._sides if side not in self._infos)

    def add(self, side: Side, msg: Any) -> None:
        key = _key(msg)
        if side not in self._sides or key == self._keys.get(side):
            return
        self._infos[side], self._keys[side] = msg, key
        self.rig, self.fault = None, ""
        if "left" not in self._infos or (self._may_be_blank and msg.k[0] == 0):
            return
        try:
            left = self._camera("left")
            self.rig = make_rig(left, None, self._rectified)
            if "right" in self._infos:
                self.rig = make_rig(left, self._camera("right"), self._rectified)
        except InputError as error:
            self.fault = str(error)

    def _camera(self, side: Side) -> Camera:
        try:
            return camera_from_info(self._infos[side])
        except InputError as error:
            raise InputError(f"{side} camera info: {error}") from None
