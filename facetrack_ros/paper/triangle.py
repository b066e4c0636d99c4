"""Follows the eyes and the nose by relaxation over correlation peaks (Sidibé et al. 2009, IV-A).

The search is in the face's upright view, so windows grow, shrink and turn with the eye distance.
Points are complex numbers x + iy.
"""

from __future__ import annotations

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.similarity import fit_similarity
from facetrack_ros.paper.quality import Quality, correlation
from facetrack_ros.paper.view import EYE_PIXELS, EYES, View
from facetrack_ros.tracking.relaxation import relax

TEMPLATE = 21
REACH = EYE_PIXELS
_PEAKS = 5
#: The correlation that makes a candidate e times as likely.
_CORRELATION_PER_E = 0.1
#: The spread of the motion prior, in view pixels.
_MOTION = 0.5 * EYE_PIXELS
#: A feature this many view pixels from where the two others put it is mismatched.
_STRAY = 0.2 * EYE_PIXELS


def refined_peak(scores: Array, x: int, y: int) -> complex:
    """The top of the parabolas through the extremum at (x, y) and its neighbours."""

    def offset(line: Array, at: int) -> float:
        if not 0 < at < len(line) - 1:
            return 0.0
        before, here, after = line[at - 1 : at + 2].tolist()
        bend = before - 2 * here + after
        return (before - after) / (2 * bend) if bend else 0.0

    return complex(x + offset(scores[y], x), y + offset(scores[:, x], y))


def peaks(scores: Array) -> tuple[Array, Array]:
    """The highest local maxima of a square map, from its centre, and their heights.

    There are always `_PEAKS`. Those that the map lacks have a height of -inf.
    """
    ys, xs = np.nonzero(scores == cv2.dilate(scores, np.ones((5, 5))))
    places, heights = np.zeros(_PEAKS, complex), np.full(_PEAKS, -np.inf)
    for k, index in enumerate(np.argsort(-scores[ys, xs], kind="stable")[:_PEAKS]):
        places[k] = refined_peak(scores, xs[index], ys[index]) - (1 + 1j) * (len(scores) // 2)
        heights[k] = scores[ys[index], xs[index]]
    return places, heights


def first_probabilities(correlations: Array, shifts: Array) -> Array:
    """p_i^0(k) of eq. 6, not normalised. The prior is needed as eq. 8 ignores scale and turn."""
    return np.exp(correlations / _CORRELATION_PER_E - 0.5 * (abs(shifts) / _MOTION) ** 2)


def repaired(previous: Array, found: Array, correlations: Array) -> Array:
    """`found`, with its worst match placed by the two others if it breaks the triangle."""
    worst = correlations.argmin()
    expected = fit_similarity(np.delete(previous, worst), np.delete(found, worst))(previous[worst])
    result = found.copy()
    if abs(expected - found[worst]) > _STRAY:
        result[worst] = expected
    return result


class Triangle:
    """Starts from the (3,) right eye, left eye and nose in the image."""

    def __init__(self, pyramid: Pyramid, points: Array) -> None:
        self.points = points
        self.eyes = points[:2]  #: of the rigid face that fits `points` best; they place `view`
        self.view = View(pyramid, self.eyes)
        #: The last search's candidates, and their final probabilities.
        self.labels: tuple[Array, Array] = np.empty(0), np.empty(0)
        self._shape = self.view.from_image(points)
        self._detected = self._last = self.view.patches(self._shape, TEMPLATE)

    def follow(self, pyramid: Pyramid) -> Quality:
        """Moves on to the next frame, or stays as it was if the face is lost."""
        points = self._search(View(pyramid, self.eyes))
        pose = fit_similarity(self._shape, points)
        if not 0.6 < pose.size * EYE_PIXELS / abs(self.eyes[1] - self.eyes[0]) < 1.6:
            return Quality(np.zeros(3), np.zeros(3))
        view = View(pyramid, pose(EYES))
        windows = view.patches(view.from_image(points), TEMPLATE)
        quality = Quality(correlation(windows, self._last), correlation(windows, self._detected))
        if not quality.is_lost:
            self.points, self.eyes, self.view, self._last = points, pose(EYES), view, windows
        return quality

    def _search(self, view: View) -> Array:
        previous = view.from_image(self.points)
        areas = view.patches(previous, TEMPLATE + 2 * REACH)
        found = []
        for area, last, detected in zip(areas, self._last, self._detected, strict=True):
            maps = [
                cv2.matchTemplate(area, each, cv2.TM_CCOEFF_NORMED) for each in (last, detected)
            ]
            found.append(peaks((maps[0] + maps[1]) / 2))
        shifts, correlations = (np.array(each) for each in zip(*found, strict=True))
        candidates = previous[:, None] + shifts
        probability = relax(previous, candidates, first_probabilities(correlations, shifts))
        self.labels = view.to_image(candidates), probability
        best = np.arange(3), probability.argmax(axis=1)
        return view.to_image(repaired(previous, candidates[best], correlations[best]))
