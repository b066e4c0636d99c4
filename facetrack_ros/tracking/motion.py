"""Where a face has moved: relaxation over correlation peaks, which places the networks' window."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

import cv2
import numpy as np

from facetrack_ros import landmarks as lm
from facetrack_ros.arrays import Array
from facetrack_ros.networks.detector import NEIGHBOURS
from facetrack_ros.tracking.relaxation import relax
from facetrack_ros.windows import Pyramid, Window

#: Pixels to a face size in the upright view where patches are compared, so cost ignores distance.
_SCALE = 12
_PATCH = 7
#: The sides of a view that reaches half a face size around each feature, and of a wide one.
_NEAR, _WIDE = 33, 57
#: The mean correlation of a match that needs no wider search.
GOOD = 0.8
_PEAKS = 3
#: The five features as means of landmarks: the eyes, the nose and the corners of the mouth.
_FEATURES = np.array(
    [
        np.isin(np.arange(lm.COUNT), each) / 2
        for each in ((36, 39), (42, 45), (30, 33), (48, 60), (54, 64))
    ]
)
_ROWS = np.arange(5)


class Templates(NamedTuple):
    """The five features as they last looked."""

    centre: complex  #: of the view, in the image
    step: complex  #: one of the view's pixels, in the image
    places: Array  #: (5,) complex whole pixels of the view, from its centre
    patches: Array  #: (5, 7, 7) with zero mean and unit length


class Motion(NamedTuple):
    shift: complex  #: pixels
    quality: float  #: the mean correlation of the chosen candidates
    candidates: Array  #: (5, K) complex pixels
    probabilities: Array  #: (5, K)


@cache
def _places(side: int) -> Array:
    """The centre of every patch in a view, row by row, from the view's centre."""
    axis = np.arange(side - _PATCH + 1) - (side - _PATCH) // 2
    return (axis + 1j * axis[:, None]).ravel()


def templates(pyramid: Pyramid, points: Array, a: complex, t: complex) -> Templates:
    centre, step, reach = t + 0.5j * a, a / _SCALE, (_NEAR - _PATCH) // 2
    places = ((_FEATURES @ points - centre) / step).view(np.float64).round().clip(-reach, reach)
    view = pyramid.cut(Window(centre, step * _NEAR), _NEAR)
    corners = (places.astype(int) + reach).reshape(5, 2).tolist()
    patches = np.array([view[y : y + _PATCH, x : x + _PATCH] for x, y in corners], np.float32)
    patches -= patches.sum(axis=(1, 2), keepdims=True) / _PATCH**2
    patches /= np.sqrt((patches * patches).sum(axis=(1, 2), keepdims=True) + 1)
    return Templates(centre, step, places.view(np.complex128), patches)


def _correlations(view: Array, patches: Array) -> Array:
    """(5, rows, columns): each patch's normalised correlation at each place in the view."""
    pixels = view.astype(np.float32) - 128
    box, inner = (_PATCH, _PATCH), np.s_[_PATCH // 2 : -(_PATCH // 2)]
    variance = cv2.blur(pixels * pixels, box) - cv2.blur(pixels, box) ** 2
    products = np.array([cv2.filter2D(pixels, -1, patch)[inner, inner] for patch in patches])
    return products / (_PATCH * np.sqrt(variance[inner, inner] + 0.5))


def find_motion(pyramid: Pyramid, old: Templates, expected: complex) -> Motion:
    """Searches near the `expected` shift, and one and a half face sizes around it if that fails."""
    motion = _search(pyramid, old, expected, _NEAR)
    return motion if motion.quality > GOOD else _search(pyramid, old, expected, _WIDE)


def _search(pyramid: Pyramid, old: Templates, expected: complex, side: int) -> Motion:
    """Each feature's candidates are its best correlation peaks and the place where it should be."""
    centre, width = old.centre + expected, side - _PATCH + 1
    scores = _correlations(pyramid.cut(Window(centre, old.step * side), side), old.patches)
    stacked = scores.reshape(-1, width)
    peaks = (stacked * (stacked == cv2.dilate(stacked, NEIGHBOURS))).reshape(5, -1)
    index = np.empty((5, _PEAKS + 1), int)
    index[:, -1] = old.places.real + width * old.places.imag + width**2 // 2
    for rank in range(_PEAKS):
        index[:, rank] = best = peaks.argmax(axis=1)
        peaks[_ROWS, best] = -1
    places, correlation = _places(side)[index], scores.reshape(5, -1)[_ROWS[:, None], index]
    moves = places - old.places[:, None]
    # Triangles are blind to a shift of the whole face, so a long way counts a little against it.
    prior = np.exp(correlation / 0.1 - np.abs(moves) / _SCALE)
    probabilities = relax(old.places, places, prior, iterations=2)
    chosen = probabilities.argmax(axis=1)
    xs, ys = zip(*((move.real, move.imag) for move in moves[_ROWS, chosen].tolist()), strict=True)
    shift = expected + old.step * complex(sorted(xs)[2], sorted(ys)[2])
    quality = sum(correlation[_ROWS, chosen].tolist()) / 5
    return Motion(shift, quality, centre + old.step * places, probabilities)
