"""The Gaussian skin model in normalised rg (Sidibé et al. 2009, eq. 1 and 2)."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.models import load_arrays

FILE = "skin.npz"
#: The variance that rounding to 8 bits leaves in r and g. It keeps a flat patch invertible.
_ROUNDING = 2e-6


def chromaticity(bgr: Array) -> Array:
    """(..., 3) colours as (..., 2) normalised r and g. Black counts as grey."""
    colour = bgr.astype(np.float32) + 0.5
    return colour[..., 2:0:-1] / (colour[..., 0] + colour[..., 1] + colour[..., 2])[..., None]


@dataclass(frozen=True, eq=False)
class SkinModel:
    mean: Array  #: (2,) r and g
    covariance: Array  #: (2, 2)
    threshold: float  #: the largest `distance` that counts as skin

    @classmethod
    def load(cls, folder: str = "") -> SkinModel:
        saved = load_arrays(FILE, folder)
        return cls(saved["mean"], saved["covariance"], float(saved["threshold"]))

    @classmethod
    def fit(cls, rg: Array, threshold: float) -> SkinModel:
        """Eq. 1: the Gaussian of (N, 2) skin chromaticities."""
        return cls(rg.mean(axis=0), np.cov(rg.T) + _ROUNDING * np.eye(2), threshold)

    def adapted(self, bgr: Array) -> SkinModel:
        """The model of one face in its own light, from (N, 3) pixels that are mostly its skin."""
        rg = chromaticity(bgr)
        model = SkinModel(np.median(rg, axis=0), self.covariance, self.threshold)
        for _ in range(2):
            distance = model.mahalanobis(rg)
            model = SkinModel.fit(rg[distance <= np.quantile(distance, 0.9)], self.threshold)
        return model

    def mahalanobis(self, rg: Array) -> Array:
        """Eq. 2: the squared distance of (..., 2) chromaticities from the mean skin colour."""
        (rr, cross), (_, gg) = np.linalg.inv(self.covariance).tolist()
        r, g = rg[..., 0] - float(self.mean[0]), rg[..., 1] - float(self.mean[1])
        return rr * r * r + 2 * cross * r * g + gg * g * g

    def distance(self, image: Array) -> Array:
        """Eq. 2 for a BGR image, as (H, W) float32, by a table over 16-bit colours.

        A grey image holds no evidence against skin, so its distance is 0.
        """
        if image.ndim == 2:
            return np.zeros(image.shape, np.float32)
        return self._table.take(cv2.cvtColor(image, cv2.COLOR_BGR2BGR565).view(np.uint16)[..., 0])

    def mask(self, image: Array) -> Array:
        """(H, W) bool: the pixels that count as skin."""
        return self.distance(image) < self.threshold

    @cached_property
    def _table(self) -> Array:
        codes = np.arange(1 << 16, dtype=np.uint16).view(np.uint8).reshape(1, -1, 2)
        bin_centres = cv2.cvtColor(codes, cv2.COLOR_BGR5652BGR)[0] + np.array([3.5, 1.5, 3.5])
        return self.mahalanobis(chromaticity(bin_centres))
