"""`sensor_msgs/CameraInfo` as cameras and rigs."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from facetrack_ros.errors import InputError
from facetrack_ros.geometry.camera import Camera, Rig, Side
from facetrack_ros.messages.cameras import CameraTopics
from facetrack_ros.stereo.calibration import make_camera, make_rig, read_rig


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


def _shows_rectified(msg: Any) -> bool:
    """depthai-ros marks a rectified image's info by zeroing D and setting R's diagonal to 1."""
    return not np.any(msg.d) and bool((np.asarray(msg.r)[::4] == 1).all())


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
    same object until the calibration changes, and a bad info does not displace a whole one.
    Calibration `files` take the place of the infos. With `rectified` None, the infos tell.
    A camera that `may_be_blank` has no fault when its driver sends zeros for lack of a calibration.
    """

    def __init__(
        self,
        *,
        stereo: bool,
        rectified: bool | None,
        files: Sequence[str | os.PathLike[str]] = (),
        may_be_blank: bool = False,
    ) -> None:
        self.rig: Rig | None = read_rig(files, bool(rectified)) if files else None
        if stereo and self.rig and not self.rig.right:
            raise InputError("a stereo camera needs two calibration files, or one of the pair")
        self.fault = ""  #: why the infos received do not give the whole rig
        self.whole = False  #: whether they have given it
        sides: tuple[Side, ...] = ("left", "right") if stereo else ("left",)
        self._sides = () if files else sides
        self._rectified = rectified
        self._may_be_blank = may_be_blank
        self._infos: dict[Side, Any] = {}
        self._keys: dict[Side, tuple[Any, ...]] = {}

    @classmethod
    def of_camera(
        cls, topics: CameraTopics, files: tuple[str, str], *, rectified: bool | None
    ) -> RigSource:
        """For a running camera, which goes on uncalibrated if the left and right `files` fail."""
        stereo = bool(topics.right) or topics.side_by_side
        source = cls(stereo=stereo, rectified=rectified, may_be_blank=not (stereo or topics.depth))
        if any(files) or topics.side_by_side:
            source._sides = ()
            try:
                if files[1] and not stereo:
                    raise InputError("right_calibration is given, but there is no right image")
                rig = read_rig([*filter(None, files)], bool(rectified)) if files[0] else None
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

    def add(self, side: Side, msg: Any) -> str:
        """Says why a new info was passed over for the rig before it, if it was."""
        key = _key(msg)
        if side not in self._sides or key == self._keys.get(side):
            return ""
        self._infos[side], self._keys[side] = msg, key
        if self.whole:
            try:
                self.rig = self._rig(self._sides)
            except InputError as error:
                return str(error)
        else:
            self._build_up()
        return ""

    def _build_up(self) -> None:
        self.rig, self.fault = None, ""
        if "left" not in self._infos or (self._may_be_blank and self._infos["left"].k[0] == 0):
            return
        try:
            self.rig = self._rig(("left",))
            if not self.waiting:
                self.rig, self.whole = self._rig(self._sides), True
        except InputError as error:
            self.fault = str(error)

    def _rig(self, sides: Sequence[Side]) -> Rig:
        rectified = self._rectified
        if rectified is None:
            rectified = all(_shows_rectified(self._infos[side]) for side in sides)
        right = self._camera("right") if "right" in sides else None
        return make_rig(self._camera("left"), right, rectified)

    def _camera(self, side: Side) -> Camera:
        try:
            return camera_from_info(self._infos[side])
        except InputError as error:
            raise InputError(f"{side} camera info: {error}") from None
