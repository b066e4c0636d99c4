"""One moment from the camera, as every stage receives it."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.errors import InputError
from facetrack_ros.geometry.camera import Camera, Rig
from facetrack_ros.geometry.pyramid import Pyramid

MAX_SIDE = 8192
#: The optical frame of a camera that names none.
FRAME_ID = "camera_optical_frame"


@dataclass(frozen=True, eq=False)
class Frame:
    stamp: float  #: seconds
    left: Array  #: (H, W, 3) BGR or (H, W) grey, uint8; raw or rectified as `rig` says
    right: Array | None = None  #: like `left`
    depth: Array | None = None  #: (H, W) float32 metres aligned with `left`, NaN where unknown
    rig: Rig | None = None  #: None for an uncalibrated single camera
    frame_id: str = FRAME_ID  #: the left optical frame, which tells cameras apart
    #: Set by `clock.Clock` when this does not continue the frames before, so stages start afresh.
    restarts: bool = False

    def __post_init__(self) -> None:
        if not math.isfinite(self.stamp):
            raise InputError(f"the stamp must be a number of seconds, not {self.stamp}")
        _check_image("left", self.left, self.rig.left if self.rig else None)
        if self.right is not None:
            if self.rig is None or self.rig.right is None:
                raise InputError("a right image needs the calibration of both cameras")
            _check_image("right", self.right, None)
            _check_size("right", self.right, self.left)
        if self.depth is not None:
            if self.rig is None:
                raise InputError("a depth image needs the camera's calibration")
            if self.depth.ndim != 2 or self.depth.dtype.kind != "f":
                raise InputError("the depth image must be one channel of floating-point metres")
            _check_size("depth", self.depth, self.left)

    @property
    def has_depth(self) -> bool:
        """Whether there is a right or a depth image, and so a rig too."""
        return self.right is not None or self.depth is not None

    @cached_property
    def pyramid(self) -> Pyramid:
        """Of the left image, shared by the stages."""
        return Pyramid(self.left)


def _check_image(name: str, image: Array, camera: Camera | None) -> None:
    if not isinstance(image, np.ndarray):
        raise InputError(f"the {name} image must be a NumPy array, not {type(image).__name__}")
    if image.dtype != np.uint8 or image.ndim < 2 or image.shape[2:] not in ((), (3,)):
        raise InputError(
            f"the {name} image must be 8-bit grey or BGR, not {image.dtype} of shape {image.shape}"
        )
    height, width = image.shape[:2]
    if not 0 < min(width, height) <= max(width, height) <= MAX_SIDE:
        raise InputError(
            f"the {name} image is {width}x{height}, but a side must be 1 to {MAX_SIDE} pixels"
        )
    if camera and (width, height) != (camera.width, camera.height):
        raise InputError(
            f"the {name} image is {width}x{height}, "
            f"but its calibration is for {camera.width}x{camera.height}"
        )


def _check_size(name: str, image: Array, left: Array) -> None:
    if image.shape[:2] != left.shape[:2]:
        raise InputError(
            f"the {name} image is {image.shape[1]}x{image.shape[0]}, "
            f"but the left one is {left.shape[1]}x{left.shape[0]}"
        )
