"""Where a face has moved: relaxation over correlation peaks, which places the networks' window."""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from facetrack_ros import landmarks as lm
from facetrack_ros.arrays import Array
from facetrack_ros.detection.detector import NEIGHBOURS
from facetrack_ros.detection.windows import Pyramid, Window
from facetrack_ros.tracking.relaxation import relax

#: Pixels to a face size in the upright view where patches are compared, so cost ignores distance.
_SCALE = 12
_PATCH, _VIEW = 7, 52
_PLACES = _VIEW - _PATCH + 1
_PEAKS = 3
#: The five features as means of landmarks: the eyes, the nose and the corners of the mouth.
_FEATURES = np.array(
    [
        np.isin(np.arange(lm.COUNT), each) / 2
        for each in ((36, 39), (42, 45), (30, 33), (48, 60), (54, 64))
    ]
)
_GRID = np.arange(_PLACES) + 1j * np.arange(_PLACES)[:, None]
_ROWS = np.arange(5)


class Templates(NamedTuple):
    """The five features as they last looked."""

    window: Window
    places: Array  #: (5,) complex: each patch's top left pixel in the window's view
    patches: Array  #: (5, pixels) with zero mean and unit length


class Motion(NamedTuple):
    shift: complex  #: pixels
    quality: float  #: the mean correlation of the chosen candidates
    candidates: Array  #: (5, K) complex pixels
    probabilities: Array  #: (5, K)


def templates(pyramid: Pyramid, points: Array, a: complex, t: complex) -> Templates:
    window = Window(t + 0.5j * a, a * _VIEW / _SCALE)
    corners = window.from_image(_FEATURES @ points) * _VIEW + (_PLACES - 1) / 2 * (1 + 1j)
    x, y = (
        np.minimum(np.maximum(corners.view(np.float64).round(), 0), _PLACES - 1)
        .astype(int)
        .reshape(5, 2)
        .T
    )
    view = pyramid.cut(window, _VIEW)
    patches = sliding_window_view(view, (_PATCH, _PATCH))[y, x].reshape(5, -1).astype(np.float32)
    patches -= patches.sum(axis=1, keepdims=True) / _PATCH**2
    patches /= np.sqrt(np.einsum("fp,fp->f", patches, patches) + 1)[:, None]
    return Templates(window, x + 1j * y, patches)


def _correlations(view: Array, patches: Array) -> Array:
    """(5, places): each patch's normalised correlation at each place in the view."""
    pixels = view.astype(np.float32) - 128
    box, inner = (_PATCH, _PATCH), np.s_[_PATCH // 2 : -(_PATCH // 2)]
    variance = cv2.blur(pixels * pixels, box) - cv2.blur(pixels, box) ** 2
    lengths = _PATCH * np.sqrt(variance[inner, inner] + 0.5)
    kernels = patches.reshape(5, _PATCH, _PATCH)
    products = np.array([cv2.filter2D(pixels, -1, kernel)[inner, inner] for kernel in kernels])
    return (products / lengths).reshape(5, -1)


def find_motion(pyramid: Pyramid, old: Templates, expected: complex) -> Motion:
    """Searches more than one face size around the `expected` shift.

    Each feature's candidates are its best correlation peaks and the place where it is expected.
    """
    window = Window(old.window.centre + expected, old.window.span)
    scores = _correlations(pyramid.cut(window, _VIEW), old.patches)
    stacked = scores.reshape(-1, _PLACES)
    peaks = (stacked * (stacked == cv2.dilate(stacked, NEIGHBOURS))).reshape(5, -1)
    index = np.empty((5, _PEAKS + 1), int)
    index[:, -1] = old.places.real + _PLACES * old.places.imag
    for rank in range(_PEAKS):
        index[:, rank] = peaks.argmax(axis=1)
        peaks[_ROWS, index[:, rank]] = -1
    places, correlation = _GRID.ravel()[index], scores[_ROWS[:, None], index]
    moves = places - old.places[:, None]
    # Triangles are blind to a shift of the whole face, so a long way counts a little against it.
    prior = np.exp(correlation / 0.1 - np.abs(moves) / _SCALE)
    probabilities = relax(old.places, places, prior, iterations=2)
    chosen = probabilities.argmax(axis=1)
    xs, ys = zip(*((move.real, move.imag) for move in moves[_ROWS, chosen].tolist()), strict=True)
    step = window.span / _VIEW
    shift = expected + step * complex(sorted(xs)[2], sorted(ys)[2])
    candidates = window.centre + step * (places - (_PLACES - 1) / 2 * (1 + 1j))
    return Motion(shift, float(correlation[_ROWS, chosen].sum()) / 5, candidates, probabilities)
