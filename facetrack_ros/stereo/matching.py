"""Finds a face of the left image in the right one, to a fraction of a pixel.

Only the face's patch and one strip of the right image are rectified. Correlation along the strip
finds the face, and Gauss-Newton steps then bend its `Surface` until the two views agree.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import lru_cache, partial

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry.camera import Rig, Side
from facetrack_ros.geometry.landmarks import EYE_DISTANCE
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.windows import sampled
from facetrack_ros.stereo.face_surface import (
    EYE_PIXELS,
    ON_FACE,
    SIDE,
    FaceDepth,
    FaceGuess,
    Surface,
)

#: The least eye distances that are searched for, in metres: of a head, and then on a phone.
_SMALLEST_HEAD, _SMALLEST_PICTURE = 0.03, 0.012
_GRID = 8  # patch pixels between the points that go through the lens model
_SLACK = 8  # patch pixels searched above and below the epipolar line
_MAX_STEPS = 12
_SETTLED = 0.03  # change in the surface's terms
_MIN_CORRELATION = 0.7
#: Rows that differ by this share of the disparity mean that the columns are as far out.
_MAX_ROW_ERROR = 0.1

_SWAPPED = "the left and right images seem to be swapped"
_IDENTICAL = "the face has no disparity: the left and right images may be the same"
_BLANK = "the right image is blank where the face should be"
_UNMATCHED = (
    "the face was not found in the right image: it may be hidden there, left and right may be "
    "swapped, or the calibration or the `rectified` setting may not fit these images"
)


@dataclass(frozen=True, eq=False)
class Match:
    depth: FaceDepth | None
    row_error: float | None = None  #: y_right - y_left in rectified pixels, if the face was found
    fault: str = ""  #: why `depth` is None, if the rig may be to blame


def match_face(
    left: Pyramid, right: Pyramid, rig: Rig, guess: FaceGuess, last: FaceDepth | None = None
) -> Match:
    """Measures the face `guess` of `left` against `right`. Its `last` depth spares some steps."""
    surface = Surface(guess, rig.focal, last)
    if not surface.measurable:
        return Match(None)
    search = partial(_match, left, right, rig, guess, surface)
    match, far = search(_SMALLEST_HEAD), float(rig.disparity(math.inf))
    if match.row_error is not None or match.fault == _BLANK:
        return match
    if (near := search(_SMALLEST_PICTURE)).depth:
        return near
    # Rectifying cameras that converge moves their images apart, so swapped ones lie far aside.
    swapped = abs(far) > surface.step and search(_SMALLEST_HEAD, 2 * far).fault == _SWAPPED
    return Match(None, fault=_SWAPPED) if swapped else match


def _match(
    left: Pyramid,
    right: Pyramid,
    rig: Rig,
    guess: FaceGuess,
    surface: Surface,
    smallest: float,
    aside: float = 0.0,
) -> Match:
    # Disparity over eye distance equals baseline over eye distance, at any range. The strip runs
    # as far to the wrong side of infinity, where swapped cameras show the face.
    reach = _GRID * math.ceil(EYE_PIXELS * rig.baseline / smallest / _GRID)
    at_infinity = surface.origin - (float(rig.disparity(math.inf)) - aside, 0)
    corner = at_infinity - surface.step * np.array([reach, _SLACK])
    patch = _view(left, rig, "left", surface.origin, surface.step, (SIDE, SIDE))
    strip = _view(right, rig, "right", corner, surface.step, (SIDE + 2 * reach, SIDE + 2 * _SLACK))
    if patch is None or strip is None:
        return Match(None)
    darkest, brightest = cv2.minMaxLoc(strip)[:2]
    if brightest - darkest < 4:
        return Match(None, fault=_BLANK)
    patch, strip = _texture(patch), _texture(strip)

    x, y = _search(patch * surface.mask.reshape(SIDE, SIDE), strip)
    disparity = reach - x
    shape, covariance, y, correlation = _refine(surface, patch, strip, reach, disparity, y)
    if correlation < _MIN_CORRELATION:
        in_view = _in_right_view(rig, guess)
        return Match(None, fault=_UNMATCHED if in_view else "")
    row_error = (y - _SLACK) * surface.step
    if disparity < 2:
        return Match(None, row_error, _SWAPPED if disparity < -2 else _IDENTICAL)
    pixels = disparity * surface.step
    if abs(row_error) > _MAX_ROW_ERROR * pixels:
        fault = f"the rectified images are {abs(row_error):.1f} rows apart: calibrate the cameras"
        return Match(None, row_error, fault)
    floor = math.hypot(0.05, row_error) / pixels
    depth = surface.depth(shape, covariance, rig.focal * rig.baseline / pixels, floor)
    if depth is None:
        return Match(None, row_error)
    if depth.relief_gain < -0.45:  # swapped cameras that converge on the face show it hollow
        return Match(None, row_error, _SWAPPED)
    return Match(depth, row_error)


def _in_right_view(rig: Rig, guess: FaceGuess) -> bool:
    """Whether an adult's face would lie wholly inside the right image."""
    shift = rig.disparity(rig.focal * EYE_DISTANCE / guess.eye_distance)
    pixels = rig.from_rectified(guess.pixels[ON_FACE] - (float(shift), 0), "right")
    return bool(((pixels >= 0) & (pixels < (rig.left.width, rig.left.height))).all())


@lru_cache(maxsize=4)
def _sparse_grid(width: int, height: int) -> Array:
    """(rows, columns, 2) points, placed so that enlarging the array gives every pixel's place."""
    rows, columns = np.indices((height // _GRID + 2, width // _GRID + 2))
    return (np.stack([columns, rows], axis=-1) - 0.5) * _GRID - 0.5


def _view(
    image: Pyramid, rig: Rig, side: Side, origin: Array, step: float, size: tuple[int, int]
) -> Array | None:
    """A grey, rectified window of `size` pixels, `step` apart. None if it misses the image."""
    grid = _sparse_grid(*size)
    sources = rig.from_rectified(origin + step * grid.reshape(-1, 2), side).astype(np.float32)
    level = max(0, math.floor(math.log2(step) + 0.4))
    sources /= 2**level
    x, y, width, height = cv2.boundingRect(np.clip(sources, -1e5, 1e5))
    x0, y0 = max(x, 0), max(y, 0)
    crop = image.level(level, (x0, y0, x + width, y + height))
    crop = crop[y0 : max(y + height, 0), x0 : max(x + width, 0)]
    if min(crop.shape) < 2:
        return None
    sparse = sources - np.array([x0, y0], np.float32)
    dense = cv2.resize(sparse.reshape(grid.shape), None, fx=_GRID, fy=_GRID)
    return sampled(crop.astype(np.float32), dense[_GRID:-_GRID, _GRID:-_GRID])


def _texture(view: Array) -> Array:
    """Detail over local contrast, which is the same under any exposure."""
    detail = cv2.GaussianBlur(view, (3, 3), 0.7) - cv2.blur(view, (5, 5))
    power = cv2.blur(detail * detail, (9, 9))
    return detail / cv2.sqrt(power + np.float32(0.1 * cv2.mean(power)[0] + 1e-3))


def _search(template: Array, strip: Array) -> tuple[float, float]:
    """The x and y at which `template` fits `strip` best, found at half size."""
    half = [
        cv2.resize(v, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA) for v in (strip, template)
    ]
    scores = cv2.matchTemplate(half[0], half[1], cv2.TM_CCORR)
    x, y = cv2.minMaxLoc(scores)[3]
    return 2 * _peak(scores[y], x), 2 * _peak(scores[:, x], y)


def _peak(scores: Array, best: int) -> float:
    """The top of the parabola through the best score and its neighbours."""
    if not 0 < best < len(scores) - 1:
        return best
    before, top, after = scores[best - 1 : best + 2].tolist()
    return best + 0.5 * (after - before) / max(2 * top - before - after, 1e-9)


def _refine(
    surface: Surface, patch: Array, strip: Array, reach: int, disparity: float, y: float
) -> tuple[Array, Array, float, float]:
    """The surface's shape and covariance, the strip's row offset, and the views' correlation."""
    wanted = patch.ravel()[surface.samples]
    along, down = (
        cv2.Sobel(patch, -1, dx, 1 - dx, ksize=1, scale=0.5).ravel()[surface.samples]
        for dx in (1, 0)
    )
    slope = along * np.float32(disparity)  # of the texture against nearness
    # Blurring, and enlarging a small face, make neighbouring samples share their noise.
    shared = 6 / min(surface.step, 1) ** 2

    places = np.empty((1, len(wanted), 2), np.float32)
    unshifted = surface.columns + reach

    def warped() -> Array:
        places[0, :, 0] = unshifted - np.float32(disparity) * surface.nearness(shape)
        places[0, :, 1] = surface.rows + np.float32(y)
        return sampled(strip, places)[0]

    shape = surface.start
    for step in range(_MAX_STEPS):
        error = warped() - wanted
        if step % 2 == 0:  # what one view shows and the other does not counts for little
            squared = error * error
            variance = float(surface.weights @ squared / surface.weights.sum()) + 1e-3
            weights = surface.weights / (1 + squared / np.float32(2 * variance))
            rising = weights * down
            rising /= rising @ down + np.float32(1e-6)
            weights *= slope / np.float32(variance * shared)
            covariance = surface.covariance(weights * slope)
        lift = rising @ error
        y -= float(lift)
        before, shape = shape, surface.improved(shape, covariance, weights * (error - lift * down))
        if step % 2 and np.abs(shape - before)[1:].max() < _SETTLED:
            break
    found = warped()
    weighted = surface.weights * found
    power = float(weighted @ found) * float((surface.weights * wanted) @ wanted)
    return shape, covariance, y, float(weighted @ wanted) / math.sqrt(power + 1e-9)
