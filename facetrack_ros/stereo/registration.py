"""Where a depth image shows a face, which may be beside where the left image shows it."""

from __future__ import annotations

import math
from functools import cache
from typing import NamedTuple

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.stereo.depth_patch import MARGIN, WIDTH
from facetrack_ros.stereo.face_surface import FaceGuess, Surface

#: The points that move little: brows, nose, the eyes' corners, the pupils and some of the lips.
#: The nose counts twice, since nothing else on a face is so sharp.
_FEATURES = np.r_[17:36, 27:36, 36, 39, 42, 45, 48:60:2, 68, 69]
#: The cheeks are sampled halfway between each of these points of the jaw and of the features.
_JAW = np.r_[1:16]
_INWARD = np.array([36, 36, 48, 48, 48, 58, 58, 57, 56, 56, 54, 54, 54, 45, 45])
#: The share of the way back to the jaw that a cheek has gone there.
_CHEEK = 0.3
#: Patch pixels between the shifts that are tried first.
_STRIDE = 3
#: Eye distances by which a person's relief differs from the average one.
_OWN_RELIEF = 0.1
#: Eye distances. A sample that is further from the face's surface belongs to something else.
_APART = 0.6
#: Eye distances: the residual that a hole counts as.
_HOLE = 0.3
#: The cost of the largest shift, which settles ties.
_RELUCTANCE = 0.3
#: Shifts whose costs are this close are about as likely.
_ALIKE = 0.03
#: Seconds over which a rig's misalignment is averaged.
_MEMORY = 5.0
#: Metres by which the place found for one person's face can be out.
_PLACE_ERROR = 0.004


class Registration(NamedTuple):
    shift: Array  #: (2,) patch pixels from the middle of the cut to the face
    misfit: float  #: the cost of the face's relief there, over its cost on a plateau


def register(relief: Array, surface: Surface, guess: FaceGuess) -> Registration:
    """Slides the face over a cut's `relief`: eye distances, NaN in holes, inf where no head is."""
    pixels, expected = _samples(guess)
    points = np.rint((pixels - surface.origin) / surface.step + MARGIN).clip(0, WIDTH - 1)
    padded, stride = np.pad(relief, MARGIN, constant_values=np.nan), (1, WIDTH + 2 * MARGIN)
    at = (points.astype(int) + MARGIN) @ stride

    def costs(shifts: Array) -> Array:
        return _costs(padded.take((shifts @ stride)[:, None] + at) - expected)

    shifts = _square(MARGIN - _STRIDE, _STRIDE)
    coarse = shifts[np.argmin(costs(shifts) + _RELUCTANCE * ((shifts / MARGIN) ** 2).sum(axis=1))]
    shifts = coarse + _square(_STRIDE, 1)
    fine = costs(shifts)
    shift = np.average(shifts, axis=0, weights=np.exp((fine.min() - fine) / _ALIKE))
    return Registration(shift, float(fine.min()) / (_costs(expected[None]).item() + 1e-6))


def _samples(guess: FaceGuess) -> tuple[Array, Array]:
    """The pixels and the relief of the features and cheeks that are in sight."""
    pixels, relief = guess.pixels, guess.relief
    pixels = np.r_[pixels[_FEATURES], (pixels[_JAW] + pixels[_INWARD]) / 2]
    relief = np.r_[relief[_FEATURES], _CHEEK * relief[_JAW] + (1 - _CHEEK) * relief[_INWARD]]
    seen = guess.trust[np.r_[_FEATURES, _INWARD]] > 0
    return pixels[seen], relief[seen].astype(np.float32)


@cache
def _square(reach: int, stride: int) -> Array:
    """(N, 2) x and y of the shifts up to `reach` each way."""
    return np.mgrid[-reach : reach + 1 : stride, -reach : reach + 1 : stride].reshape(2, -1).T


def _costs(residuals: Array) -> Array:
    """Cauchy's cost of each row about its median."""
    ordered = np.sort(residuals, axis=1)
    middle = ordered[np.arange(len(ordered)), np.isfinite(ordered).sum(axis=1) // 2]
    errors = np.abs(residuals - np.where(np.isfinite(middle), middle, 0)[:, None])
    errors[np.isnan(errors)] = _HOLE
    return np.log1p((np.minimum(errors, _APART) / _OWN_RELIEF) ** 2).mean(axis=1)


class Misalignment:
    """The steady part of the offsets at which a rig's depth images show faces.

    It is kept in metres, since two lenses side by side give the same at any distance.
    """

    def __init__(self) -> None:
        self.offset = np.zeros(2)  #: to the right and down
        self._variance = self._count = 0.0
        self._stamp = -math.inf

    def learn(self, offset: Array, stamp: float) -> None:
        self._count = self._count * math.exp((self._stamp - stamp) / _MEMORY) + 1
        before, self._stamp = offset - self.offset, stamp
        self.offset = self.offset + before / self._count
        self._variance += (float(before @ (offset - self.offset)) - self._variance) / self._count

    @property
    def fault(self) -> str:
        """Nothing, unless the offset is large against its scatter and the error of a few frames."""
        variance = self._variance + _PLACE_ERROR**2 * (1 + 2 / max(self._count, 1))
        if math.hypot(*self.offset) < 3 * math.sqrt(variance):
            return ""
        x, y = 100 * self.offset
        return (
            f"the depth image is misaligned by about {x:.1f} cm in x and {y:.1f} cm in y, "
            "which is corrected for: give depth that is registered to the image"
        )
