"""The camera model: one calibrated camera, and a rig of one or two."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array

Side = Literal["left", "right"]

# OpenCV's default of five iterations leaves errors of several pixels in a wide lens's corners.
_CONVERGED = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 200, 1e-6)
_ZERO = np.zeros(3)


@dataclass(frozen=True, eq=False)
class Camera:
    """`CameraInfo`'s matrices for the image as delivered, with binning and ROI already applied."""

    width: int
    height: int
    k: Array  #: (3, 3) of the raw image
    d: Array  #: distortion of the raw image
    r: Array  #: (3, 3) turns the raw optical frame into the rectified one
    p: Array  #: (3, 4) of the rectified image; p[0, 3] = -focal * baseline on the right camera
    distortion_model: str = "plumb_bob"  #: or `rational_polynomial` or `equidistant`
    name: str = ""  #: the calibration's camera name or frame id, which may tell its side

    @classmethod
    def ideal(cls, width: int, height: int, focal: float, baseline: float = 0.0) -> Camera:
        """A centred pinhole, `baseline` metres to the right of the left camera."""
        k = np.array([[focal, 0, (width - 1) / 2], [0, focal, (height - 1) / 2], [0, 0, 1]])
        return cls(width, height, k, np.zeros(5), np.eye(3), np.c_[k, [-focal * baseline, 0, 0]])

    def rectify(self, pixels: Array) -> Array:
        """(N, 2) raw pixels as rectified ones."""
        column: Array = np.ascontiguousarray(pixels, np.float64).reshape(-1, 1, 2)
        if len(column) == 0:
            return np.empty((0, 2))
        if self._fisheye:
            column = cv2.fisheye.undistortPoints(column, self.k, self.d, R=self.r, P=self.p)
        else:
            column = cv2.undistortPointsIter(column, self.k, self.d, self.r, self.p, _CONVERGED)
        return column.reshape(-1, 2)

    def unrectify(self, pixels: Array) -> Array:
        """(N, 2) rectified pixels as raw ones."""
        if len(pixels) == 0:
            return np.empty((0, 2))
        rays: Array = (self.rays(pixels) @ self.r)[:, None]
        project = cv2.fisheye.projectPoints if self._fisheye else cv2.projectPoints
        return project(rays, _ZERO, _ZERO, self.k, self.d)[0].reshape(-1, 2)

    def rectification_maps(self, k: Array, size: tuple[int, int]) -> tuple[Array, Array]:
        """`cv2.remap`'s tables from the raw image to a rectified (width, height) view through k."""
        model = cv2.fisheye if self._fisheye else cv2
        return model.initUndistortRectifyMap(self.k, self.d, self.r, k, size, cv2.CV_32FC1)

    def rays(self, pixels: Array) -> Array:
        """(N, 3) points at z = 1 behind (N, 2) rectified pixels."""
        rays = np.empty((len(pixels), 3))
        rays[:, :2], rays[:, 2] = pixels, 1
        return rays.dot(self._to_rays)

    @cached_property
    def _to_rays(self) -> Array:
        (fx, _, cx, _), (_, fy, cy, _), _ = self.p.tolist()
        return np.array([[1 / fx, 0, 0], [0, 1 / fy, 0], [-cx / fx, -cy / fy, 1]])

    @property
    def _fisheye(self) -> bool:
        return self.distortion_model == "equidistant"


@dataclass(frozen=True, eq=False)
class Rig:
    """The cameras behind a stream. 3D points are metres in the rectified left optical frame."""

    left: Camera
    right: Camera | None = None
    rectified: bool = False  #: whether the images are already rectified

    @property
    def focal(self) -> float:
        return float(self.left.p.item(0))

    @property
    def baseline(self) -> float:
        """Metres between the cameras, or 0 with one camera."""
        return 0.0 if self.right is None else float(-self.right.p[0, 3] / self.right.p[0, 0])

    def camera(self, side: Side) -> Camera:
        camera = self.left if side == "left" else self.right
        assert camera is not None, "the rig has no right camera"
        return camera

    def to_rectified(self, pixels: Array, side: Side = "left") -> Array:
        """(N, 2) pixels of the delivered image as rectified ones."""
        return pixels if self.rectified else self.camera(side).rectify(pixels)

    def from_rectified(self, pixels: Array, side: Side = "left") -> Array:
        return pixels if self.rectified else self.camera(side).unrectify(pixels)

    def disparity(self, depth: Array | float) -> Array:
        """x_left - x_right in rectified pixels. It is negative on a converging rig."""
        return np.asarray(self.focal * self.baseline / depth + self._centre_shift)

    def depth(self, disparity: Array | float) -> Array:
        return np.asarray(self.focal * self.baseline / (disparity - self._centre_shift))

    def project(self, points: Array, side: Side = "left") -> Array:
        """(N, 3) points as (N, 2) pixels of the delivered image."""
        p = self.camera(side).p
        seen = points @ p[:, :3].T + p[:, 3]
        return self.from_rectified(seen[:, :2] / seen[:, 2:], side)

    @property
    def _centre_shift(self) -> float:
        return float(self.left.p[0, 2] - self.camera("right").p[0, 2])
