"""Where patches of one small view lie in another: relaxation's candidates."""

from __future__ import annotations

from statistics import median

import cython
import numpy as np
from cython.cimports.facetrack_ros.common.buffers import Grey, Index, Matrix, Points, PointTable
from cython.cimports.libc.math import exp, lround, sqrt

from facetrack_ros.common.arrays import Array

#: Candidates for each feature.
_LABELS = cython.declare(Index, 4)
#: A candidate's first probability grows by e with this much correlation.
_TEMPERATURE = cython.declare(cython.double, 0.1)
#: The correlation that a feature's expected place is given at least, in case it is covered.
_UNSEEN = cython.declare(cython.double, 0.5)


@cython.cfunc
@cython.inline
@cython.boundscheck(False)
@cython.exceptval(check=False)
def _correlation(
    old: Grey, x0: Index, y0: Index, new: Grey, x1: Index, y1: Index, side: Index
) -> float:
    """Of two squares, each given by its top left corner. Flat noise correlates with nothing."""
    a = b = aa = bb = ab = cython.cast(cython.int, 0)
    for y in range(side):
        for x in range(side):
            one: cython.int = old[y0 + y, x0 + x]
            other: cython.int = new[y1 + y, x1 + x]
            a, b = a + one, b + other
            aa, bb, ab = aa + one * one, bb + other * other, ab + one * other
    n: float = side * side
    return (ab - a / n * b) / sqrt((aa - a / n * a + n / 2) * (bb - b / n * b + n / 2))


def correlation(old: Grey, new: Grey) -> float:
    """Of two whole views of one size."""
    return _correlation(old, 0, 0, new, 0, 0, min(len(old), len(new)))


@cython.cclass
class Candidates:
    """Each feature's: first the place where it should be, and then its best correlation peaks.

    The two views share their middle, from which all places count. `new` is wider by the search.
    """

    places = cython.declare(object, visibility="readonly")  #: (n, K) complex
    _features: Points
    _places: PointTable
    _scores: Matrix  # (n, K) correlations; -1 where a feature has too few peaks

    def __init__(self, old: Grey, features: Points, new: Grey) -> None:
        self._features, count = features, len(features)
        self._places = self.places = np.empty((count, _LABELS), complex)
        self._scores = np.empty((count, _LABELS))
        side: Index = 7  # of a patch; the compiler unrolls a number that it can see
        reach = (len(new) - len(old)) // 2
        scores: Matrix = np.full((2 * reach + 3, 2 * reach + 3), -1.0)  # with a border
        last = len(old) - side
        for i in range(count):
            left = min(max(lround(last / 2.0 + features[i].real), 0), last)
            top = min(max(lround(last / 2.0 + features[i].imag), 0), last)
            for y in range(2 * reach + 1):
                for x in range(2 * reach + 1):
                    scores[y + 1, x + 1] = _correlation(
                        old, left, top, new, left + x, top + y, side
                    )
            self._take_peaks(i, scores)

    @cython.cfunc
    def _take_peaks(self, i: Index, scores: Matrix) -> cython.void:
        middle = len(scores) // 2
        for k in range(_LABELS):
            self._places[i, k], self._scores[i, k] = self._features[i], -1.0 if k else _UNSEEN
        for y in range(1, 2 * middle):
            for x in range(1, 2 * middle):
                k = 0 if x == y == middle else _weakest(self._scores, i)
                if scores[y, x] > self._scores[i, k] and _is_peak(scores, x, y):
                    dx = x - middle + _vertex(scores[y, x - 1], scores[y, x], scores[y, x + 1])
                    dy = y - middle + _vertex(scores[y - 1, x], scores[y, x], scores[y + 1, x])
                    self._places[i, k] = self._features[i] + dx + 1j * dy
                    self._scores[i, k] = scores[y, x]

    def first_probabilities(self, far: float) -> Array:
        """Triangles are blind to the whole face's shift, so a move of `far` pixels counts 1/e."""
        found = np.empty((len(self._features), _LABELS))
        first: Matrix = found
        for i in range(len(self._features)):
            for k in range(_LABELS):
                move: complex = self._places[i, k] - self._features[i]
                first[i, k] = exp(self._scores[i, k] / _TEMPERATURE - abs(move) / far)
        return found

    def likeliest(self, probabilities: Matrix) -> tuple:
        """The median move to the likeliest candidates, and their mean correlation."""
        xs, ys = [], []
        quality: float = 0
        for i in range(len(self._features)):
            best: Index = 0
            for k in range(_LABELS):
                best = k if probabilities[i, k] > probabilities[i, best] else best
            move: complex = self._places[i, best] - self._features[i]
            xs.append(move.real)
            ys.append(move.imag)
            quality += self._scores[i, best] / len(self._features)
        return median(xs) + 1j * median(ys), quality


@cython.cfunc
def _weakest(scores: Matrix, i: Index) -> Index:
    """Which of a feature's peaks a better one would replace."""
    weakest: Index = 1
    for k in range(2, _LABELS):
        if scores[i, k] < scores[i, weakest]:
            weakest = k
    return weakest


@cython.cfunc
def _is_peak(scores: Matrix, x: Index, y: Index) -> cython.bint:
    for row in range(y - 1, y + 2):
        for column in range(x - 1, x + 2):
            if scores[row, column] > scores[y, x]:
                return False
    return True


@cython.cfunc
def _vertex(before: float, top: float, after: float) -> float:
    """Of the parabola through a peak and its neighbours, in pixels from the peak."""
    return (after - before) / (2 * (2 * top - before - after) + 1e-9)
