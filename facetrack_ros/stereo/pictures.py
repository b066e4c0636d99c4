"""Whether a measured face is only a picture: flat, or of a size that no head has."""

from __future__ import annotations

import math

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.stereo.face_surface import FaceDepth

#: Metres between the eyes: well below a newborn's, and well above any adult's.
_SMALLEST = 0.032
_LARGEST = 0.088
#: The share of a face's relief under which it becomes flat, and over which it no longer is.
FLAT = 0.42
_SOLID = 0.6
#: By how much less a single measurement must be.
_FLUKE = 0.15
#: Relief that is less sure than the first counts for less, and than the second for nothing.
_FINE = 0.22
_COARSEST = 0.35
#: Seconds over which the measurements are averaged.
_MEMORY = 0.5


def is_head_size(eye_distance: Array | float, slack: float = 1.0) -> Array:
    """Whether a head can have its eyes so many metres apart, give or take the factor `slack`."""
    return np.logical_and(eye_distance > _SMALLEST / slack, eye_distance < _LARGEST * slack)


class PictureTest:
    """One face's. A verdict stands until depth says otherwise."""

    def __init__(self, *, flat: bool = False) -> None:
        """A face that is taken as `flat` at first must show more relief to pass."""
        self._relief = self._weight = self._misfit = self._count = 0.0
        self._flat = flat
        self._eye_distance = 0.0

    def add(self, depth: FaceDepth, elapsed: float, *, in_step: bool) -> None:
        """Views that are not `in_step` show a turning head's relief wrongly."""
        kept = math.exp(-elapsed / _MEMORY)
        self._count = kept * self._count + 1
        misfit = not is_head_size(depth.eye_distance, 1 + 3 * depth.relative_sigma)
        self._misfit += (misfit - self._misfit) / self._count
        self._eye_distance = depth.eye_distance
        if depth.relief_sigma < _COARSEST and in_step:
            worth = (_FINE / max(depth.relief_sigma, _FINE)) ** 2
            self._weight = kept * self._weight + worth
            self._relief += worth * (depth.relief_gain - self._relief) / self._weight
            self._flat = self._relief < (_SOLID if self._flat else FLAT - _FLUKE / self._weight)

    @property
    def is_solid(self) -> bool:
        """Whether depth has shown a face's relief."""
        return self._weight > 1 and self._relief > _SOLID

    @property
    def verdict(self) -> str:
        """Why the face is a picture, or nothing."""
        if self._misfit > 0.6:
            return (
                f"its eyes are {1000 * self._eye_distance:.0f} mm apart, if the baseline is right"
            )
        return "it is flat" if self._flat and self._weight else ""
