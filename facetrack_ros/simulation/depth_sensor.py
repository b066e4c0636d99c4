"""What a real depth camera does to the exact depth."""

from __future__ import annotations

from dataclasses import dataclass, replace

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.frame import Frame

#: Pixels over which the noise, and a hole, extend.
_GRAIN = 2.0


@dataclass(frozen=True)
class DepthSensor:
    """A depth camera that matches two views, as an OAK-D or a RealSense does."""

    baseline: float = 0.075  #: metres between its own lenses
    step: float = 0.0  #: pixels of disparity between two depths: 1, or 1/8 with subpixel
    noise: float = 0.0  #: standard deviation, in pixels of disparity
    smoothing: float = 0.0  #: standard deviation of a blur after the steps, in pixels
    holes: float = 0.0  #: the share of the image that has no depth
    offset: tuple[float, float] = (0.0, 0.0)  #: metres by which things lie to the right and down

    def sense(self, frame: Frame) -> Frame:
        """`frame`, which has an exact depth image, with this sensor's in its place."""
        assert frame.rig and frame.depth is not None, "the camera must render depth"
        random, focal = np.random.default_rng(round(frame.stamp * 1e6)), frame.rig.focal
        aside = _from_aside(frame.depth, focal * np.array(self.offset))
        disparity: Array = focal * self.baseline / aside
        if self.noise:
            disparity += self.noise * _grain(random, disparity.shape)
        if self.step:
            disparity = self.step * np.round(disparity / self.step)
        if self.smoothing:
            disparity = cv2.GaussianBlur(disparity, (0, 0), self.smoothing)
        if self.holes:
            grain = _grain(random, disparity.shape)
            disparity[grain < np.quantile(grain, self.holes)] = np.nan
        return replace(frame, depth=focal * self.baseline / disparity)


def _grain(random: np.random.Generator, shape: tuple[int, ...]) -> Array:
    """Noise of unit variance that neighbouring pixels share."""
    grain = cv2.GaussianBlur(random.standard_normal(shape, np.float32), (0, 0), _GRAIN)
    return grain / grain.std()


def _from_aside(depth: Array, parallax: Array) -> Array:
    """Each point moved by `parallax` pixels over its depth. What that uncovers is far away."""
    if not parallax.any():
        return depth
    rows, columns = np.indices(depth.shape)
    x = np.clip(np.rint(columns + parallax[0] / depth), 0, depth.shape[1] - 1).astype(int)
    y = np.clip(np.rint(rows + parallax[1] / depth), 0, depth.shape[0] - 1).astype(int)
    moved = np.full_like(depth, depth.max())
    np.minimum.at(moved, (y, x), depth)
    return cv2.medianBlur(moved, 3)  # closes the cracks in a surface that is stretched
