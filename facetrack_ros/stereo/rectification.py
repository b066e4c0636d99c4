"""The small rectified view in which faces are searched by depth."""

from __future__ import annotations

import math

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry.camera import Rig, Side

#: The view has at most this many pixels, and at most this many pixels times disparities.
_PIXELS = 19_200
_COMPARISONS = 800_000
#: The tangent of the widest angle from the axis. A fisheye's rim has no rectified picture.
_WIDEST = 1.7


class CoarseView:
    """A pinhole that covers the left image, shared by both cameras.

    With one principal point for both, disparity is `focal * baseline / depth` on any rig.
    The grey views are `disparities` columns wider on the left, to hold the right camera's matches.
    """

    def __init__(self, rig: Rig, nearest: float) -> None:
        self.rig, self.nearest = rig, nearest
        camera = rig.left
        edges = np.array([(0, 0.5), (1, 0.5), (0.5, 0), (0.5, 1)]) * (camera.width, camera.height)
        rays = np.clip(camera.rays(rig.to_rectified(edges - 0.5))[:, :2], -_WIDEST, _WIDEST)
        corner, span = rays.min(axis=0), np.ptp(rays, axis=0)
        area = max(float(span.prod()), 1e-6)
        self.focal = min(rig.focal, math.sqrt(_PIXELS / area))
        if rig.baseline:
            self.focal = min(
                self.focal, (_COMPARISONS * nearest / (area * rig.baseline)) ** (1 / 3)
            )
        self.disparities = 16 * math.ceil(self.focal * rig.baseline / nearest / 16)
        self.width, self.height = (max(round(side), 8) for side in (span * self.focal).tolist())
        self.centre = -corner * self.focal - 0.5
        #: (W,) and (H, 1): x and y of each pixel's ray at z = 1.
        self.ray_x = ((np.arange(self.width) - self.centre[0]) / self.focal).astype(np.float32)
        self.ray_y = ((np.arange(self.height)[:, None] - self.centre[1]) / self.focal).astype("f4")

        sides: tuple[Side, ...] = ("left", "right") if rig.right else ("left",)
        self._fine_maps = {
            side: cv2.convertMaps(*self._maps(side, 2), cv2.CV_16SC2) for side in sides
        }
        self._left_maps = [table[:, self.disparities :].copy() for table in self._maps("left", 1)]
        x, y = self._left_maps
        #: (H, W) bool: where the view lies inside the left image.
        self.inside = (x > -0.5) & (x < camera.width - 0.5) & (y > -0.5) & (y < camera.height - 0.5)

    def colours(self, left: Array) -> Array:
        """(H, W, 3) or (H, W): the view of the left image."""
        x, y = self._left_maps
        return cv2.remap(left, x, y, cv2.INTER_LINEAR)

    def grey(self, image: Array, side: Side) -> Array:
        """(H, disparities + W): the view of one camera's image, smooth enough to be matched."""
        if image.ndim == 3:
            image = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)
        table, fractions = self._fine_maps[side]
        fine = cv2.remap(image, table, fractions, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
        return cv2.resize(fine, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)

    def depth(self, aligned: Array) -> Array:
        """(H, W): the view of a depth image that is aligned with the left image."""
        x, y = self._left_maps
        depth = cv2.remap(aligned.astype(np.float32, copy=False), x, y, cv2.INTER_NEAREST)
        if self.rig.rectified:
            return depth
        along_x, along_y, along_z = self.rig.left.r[:, 2].tolist()
        return depth / (along_x * self.ray_x + along_y * self.ray_y + along_z)

    def _maps(self, side: Side, fine: int) -> tuple[Array, Array]:
        """Where `fine` by `fine` samples of each pixel lie in the delivered image."""
        camera = self.rig.camera(side)
        cx, cy = (self.centre + (self.disparities + 0.5, 0.5)) * fine - 0.5
        k = np.array([[self.focal * fine, 0, cx], [0, self.focal * fine, cy], [0, 0, 1]])
        size = ((self.disparities + self.width) * fine, self.height * fine)
        if self.rig.rectified:
            return cv2.initUndistortRectifyMap(
                camera.p[:, :3], np.zeros(5), np.eye(3), k, size, cv2.CV_32FC1
            )
        return camera.rectification_maps(k, size)
