"""A face's surface from a depth image that may be stepped, noisy, holed and misaligned."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry.camera import Rig
from facetrack_ros.geometry.landmarks import EYE_DISTANCE
from facetrack_ros.stereo.depth_patch import coarsest_step, cut_depth, places
from facetrack_ros.stereo.face_surface import EYE_PIXELS, FaceDepth, FaceGuess, Surface
from facetrack_ros.stereo.flatness import Flatness, flatness
from facetrack_ros.stereo.pictures import is_head_size
from facetrack_ros.stereo.registration import register

#: The misfits up to which a face's relief shows clearly, and from which it does not show.
_MISFITS = (0.5, 0.8)
#: The share of a cut that must be at a head's distance for a head to be searched in it.
_SOME = 0.03
#: Pixels between the eyes. A depth camera's smoothing can erase or shift a smaller head.
_RESOLVED = 14.0
#: Radians by which a clear face's slope errs, from its place in the depth and its own shape.
_SLOPE_ERROR = 0.09
#: Metres by which the depth of another part of the head may differ from the face's.
_OTHER_PART = 0.015
#: Metres before a face that may still be the same person.
_OWN_FRONT = 0.15
#: The relative error of a depth camera's calibration.
_SCALE_ERROR = 0.005


class DepthFit(NamedTuple):
    depth: FaceDepth | None
    offset: Array | None = None  #: (2,) metres by which the depth lies aside, if that is clear


def fit_depth_image(
    depth: Array, rig: Rig, guess: FaceGuess, offset: Array | None = None
) -> DepthFit:
    """Finds the face in `depth`, around the `offset` in metres at which others have been."""
    surface = Surface(guess, rig.focal)
    if not surface.measurable:
        return DepthFit(None)
    shift = np.zeros(2) if offset is None else EYE_PIXELS * offset / EYE_DISTANCE
    cut, shrink = cut_depth(depth, rig, surface, shift), guess.eye_distance / rig.focal
    flat, possible = flatness(cut, surface, shrink), is_head_size(cut * shrink)
    searched, clarity = not flat.planar and possible.mean() > _SOME, 0.0
    if searched:
        relief = np.where(possible | np.isnan(cut), np.log(cut) / shrink, np.inf)
        found = register(relief.astype(np.float32), surface, guess)
        shift, clarity = shift + found.shift, float(np.interp(found.misfit, _MISFITS, (1, 0)))
    # Where no place shows a face's relief, the best one may be any flat thing nearby.
    fitted = _fitted(surface, cut_depth(depth, rig, surface, shift) if clarity else cut, clarity)
    if fitted is None or (not clarity and _may_be_background(fitted, cut, possible)):
        return DepthFit(None)
    resolved = guess.eye_distance >= _RESOLVED
    can_tell = flat.whole and resolved
    if not is_head_size(fitted.eye_distance) and (searched or not can_tell):
        return DepthFit(None)  # only a sure measurement may show a picture
    fitted = _with_relief(_turned_warily(fitted, guess, clarity), flat, can_tell=can_tell)
    return DepthFit(
        fitted, shift / EYE_PIXELS * fitted.eye_distance if resolved and clarity > 0.5 else None
    )


def _fitted(surface: Surface, cut: Array, clarity: float) -> FaceDepth | None:
    """The surface in the middle of `cut`, by reweighted least squares."""
    z = cut.take(places(surface))
    known = np.isfinite(z)
    if known.mean() < 0.3:
        return None
    unit = float(np.median(z[known]))
    measured = unit / np.where(known, z, np.float32(unit))
    rounding = (1 - clarity) * coarsest_step(unit) / math.sqrt(12)
    shape = surface.expected
    for tolerance in (0.03, 0.015, 0.01):  # metres
        excess = measured - surface.nearness(shape)
        agreement = known / (1 + (excess * unit / math.hypot(tolerance, rounding)) ** 2) ** 2
        # Depth cameras smooth their output, so neighbouring samples share their error.
        information = agreement * surface.weights * (unit / (0.01 + 0.02 * unit**2)) ** 2
        covariance = surface.covariance(information)
        shape = surface.improved(shape, covariance, information * excess)
    if agreement[known].mean() < 0.3:
        return None
    floor = math.hypot(_SCALE_ERROR, rounding / unit, (1 - clarity) * _OTHER_PART / unit)
    return surface.depth(shape, covariance, unit, floor)


def _may_be_background(depth: FaceDepth, cut: Array, possible: Array) -> bool:
    """Whether something that could be the head stands well before the measured surface."""
    z = float(depth.depths.min())
    return bool(np.mean(possible & (cut < z - _OWN_FRONT)) > _SOME)


def _turned_warily(depth: FaceDepth, guess: FaceGuess, clarity: float) -> FaceDepth:
    """The slope's posterior, once the error that all samples share is added to the fit's own."""
    prior = np.square(guess.slope_sigma)
    gain = 1 - depth.slope_sigma**2 / prior  # Kalman's, as the fit has it
    kept = clarity**2 / (clarity**2 + gain * _SLOPE_ERROR**2 / prior + 1e-9)
    return depth._replace(slope=kept * depth.slope, slope_sigma=np.sqrt(prior * (1 - kept * gain)))


def _with_relief(depth: FaceDepth, flat: Flatness, *, can_tell: bool) -> FaceDepth:
    """A curve always counts as relief. Its absence counts only if it would have shown."""
    shows = can_tell and coarsest_step(float(depth.depths.mean())) < flat.step
    sure = shows or (flat.whole and not flat.planar)
    return depth._replace(relief_gain=flat.relief, relief_sigma=0.0 if sure else math.inf)
