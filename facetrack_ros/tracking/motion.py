"""Where a face has moved: relaxation over correlation peaks, which places the networks' window."""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.windows import Pyramid, Window
from facetrack_ros.networks.detector import NEIGHBOURS
from facetrack_ros.tracking.relaxation import relax

#: Pixels to a face size in the upright view where patches are compared, so cost ignores distance.
SCALE = 12
_PATCH = 7
#: The furthest that a feature lies from the view's centre.
_SPREAD = 9
#: The mean correlation of a match that needs no wider search.
GOOD = 0.8
#: The correlation that a feature's expected place is given at least, in case it is covered.
_UNSEEN = 0.5
#: The five features as means of landmarks: the eyes, the nose and the corners of the mouth.
FEATURES = np.array(
    [
        np.isin(np.arange(lm.COUNT), each) / 2
        for each in ((36, 39), (42, 45), (30, 33), (48, 60), (54, 64))
    ],
    complex,
)
_ONES = np.ones(_PATCH**2, np.float32)


def _parts() -> Array:
    """From a patch with a border to the patch and its slopes along x and y, each less its mean."""
    basis = np.eye((_PATCH + 2) ** 2).reshape(-1, _PATCH + 2, _PATCH + 2)
    parts = np.stack([basis, *np.gradient(basis, axis=(2, 1))], axis=1)[..., 1:-1, 1:-1]
    parts = parts - parts.mean(axis=(2, 3), keepdims=True)
    return parts.reshape(len(basis), -1).astype(np.float32)


_PARTS = _parts()


class Templates(NamedTuple):
    """The five features as they last looked."""

    centre: complex  #: of the view, in the image
    step: complex  #: one of the view's pixels, in the image
    places: Array  #: (5,) complex whole pixels of the view, from its centre
    corners: list[list[int]]  #: the same as x and y, from the corner of their spread
    #: (5, 4, 49) weights of a patch's pixels. They give its likeness to the feature and its sum,
    #: and how far the feature lies to the right of its middle and below it, times that likeness.
    weights: Array


class Motion(NamedTuple):
    shift: complex  #: pixels
    quality: float  #: the mean correlation of the chosen candidates
    candidates: Array  #: (5, K) complex pixels
    probabilities: Array  #: (5, K)


class _Search:
    """Each feature's candidates are its best correlation peaks and the place where it should be.

    A feature's area is searched as one long row, so the places that wrap round it are left out.
    """

    def __init__(self, reach: int, labels: int) -> None:
        self._labels, self._area = labels, 2 * reach + _PATCH
        self._view = self._area + 2 * _SPREAD
        y, x = np.indices((2 * reach + 1, self._area)).reshape(2, -1) - reach
        self._moves, self._expected = np.tile(x + 1j * y, 5), reach * (self._area + 1)
        self._wrapped = np.tile(2 * (x > reach), (5, 1)).astype(np.float32)
        self._rows = len(x) * np.arange(5).repeat(labels).reshape(5, labels)
        # Triangles are blind to a shift of the whole face, so a long way counts against it.
        self._far = abs(self._moves) / SCALE

    def __call__(self, pyramid: Pyramid, old: Templates, expected: complex) -> Motion:
        centre, labels = old.centre + expected, self._labels
        view = pyramid.cut(Window(centre, old.step * self._view), self._view, self._view + 2)
        sums, scores = self._correlations(view[1:], old)
        stacked = scores.reshape(-1, self._area)
        peaks = scores * (stacked == cv2.dilate(stacked, NEIGHBOURS)).reshape(5, -1)
        peaks[:, self._expected] += 2
        index = peaks.argsort()[:, -labels:] + self._rows
        peaks[:, self._expected] = np.maximum(peaks[:, self._expected] - 2, _UNSEEN)
        places = self._moves.take(index) + old.places[:, None]
        prior = np.exp(10 * peaks.take(index).astype(float) - self._far.take(index))
        probabilities = relax(old.places, places, prior, iterations=2)
        xs, ys, quality = [], [], 0.0
        for feature, label in enumerate(probabilities.argmax(1).tolist()):
            chosen = index.item(feature, label)
            like, _, right, down = sums[feature, :, chosen % scores.shape[1]].tolist()
            move, quality = self._moves.item(chosen), quality + scores.item(chosen) / 5
            fraction = 1 / max(like, abs(right), abs(down), 1e-3)
            xs.append(move.real + right * fraction)
            ys.append(move.imag + down * fraction)
        shift = expected + old.step * complex(sorted(xs)[2], sorted(ys)[2])
        return Motion(shift, quality, centre + old.step * places, probabilities)

    def _correlations(self, view: Array, old: Templates) -> tuple[Array, Array]:
        """At each of a feature's places, (5, 4, N) weighted sums and the (5, N) correlation."""
        side, count = self._area, self._wrapped.shape[1]
        areas = np.array([view[y : y + side + 1, x : x + side] for x, y in old.corners], np.float32)
        areas -= 128
        feature, row, pixel = areas.strides
        shifted: Array = np.ndarray(
            (5, _PATCH, _PATCH, count), np.float32, areas, 0, (feature, row, pixel, pixel)
        )
        patches = shifted.reshape(5, _PATCH**2, count)
        sums = old.weights @ patches
        patches *= patches
        power = _ONES @ patches - sums[:, 1] ** 2
        return sums, sums[:, 0] / np.sqrt(power + _PATCH**2 / 2) - self._wrapped


_NEAR, _WIDE = _Search(reach=3, labels=3), _Search(reach=20, labels=4)


def templates(pyramid: Pyramid, points: Array, a: complex, t: complex) -> Templates:
    centre, step, side = t + 0.5j * a, a / SCALE, _PATCH + 2
    places = ((FEATURES.dot(points) - centre) / step).view(np.float64).round()
    places = np.minimum(np.maximum(places, -_SPREAD), _SPREAD)
    view = pyramid.cut(Window(centre, step * (side + 2 * _SPREAD)), side + 2 * _SPREAD)
    corners = (places.astype(int) + _SPREAD).reshape(5, 2).tolist()
    areas = np.array([view[y : y + side, x : x + side] for x, y in corners], np.float32)
    parts = areas.reshape(5, -1).dot(_PARTS).reshape(5, 3, -1)
    # The least-squares mix of a feature and its slopes says how far it has slid.
    mixes: list[float] = []
    for (pp, px, py), (_, xx, xy), (_, _, yy) in (parts @ parts.transpose(0, 2, 1)).tolist():
        px, py, length = px / (pp + 1), py / (pp + 1), (pp + 1) ** -0.5
        xx, xy, yy = xx - px * px * pp + 1, xy - px * py * pp, yy - py * py * pp + 1
        k = 1 / (length * (xx * yy - xy * xy))
        xx, xy, yy = k * xx, k * xy, k * yy
        mixes += (length, 0, 0, 0, 0, 0, yy * px - xy * py, -yy, xy, xx * py - xy * px, xy, -xx)
    weights = np.array(mixes, np.float32).reshape(5, 4, 3) @ parts
    weights[:, 1] = 1 / _PATCH
    return Templates(centre, step, places.view(np.complex128), corners, weights)


def find_motion(pyramid: Pyramid, old: Templates, expected: complex) -> Motion:
    """Searches near the `expected` shift, and one and a half face sizes around if that fails.

    Then the face may well have stopped or turned back, so a third of that shift is the middle.
    """
    motion = _NEAR(pyramid, old, expected)
    return motion if motion.quality > GOOD else _WIDE(pyramid, old, expected / 3)
