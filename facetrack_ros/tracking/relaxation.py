"""Relaxation labelling with the triangle constraint (Sidibé et al. 2009, eq. 6 to 8).

Feature i was at u[i], and has candidates v[i, k] in the new frame. Points are complex numbers
x + iy here, so that how a side has been stretched and turned is one quotient.
"""
# ruff: noqa: E741  (l is the paper's own name)

from __future__ import annotations

import cython
import numpy as np
from cython.cimports.facetrack_ros.common.buffers import Index, Matrix, Points, PointTable, Reals4D
from cython.cimports.libc.math import atan2, exp, fabs, pi, sqrt

from facetrack_ros.common.arrays import Array

#: The change of angle at which f in eq. 8 reaches zero, in radians.
_ETA = cython.declare(cython.double, np.radians(20))
#: Keeps one covered feature, which has no right candidate, from silencing all the others.
_FLOOR = cython.declare(cython.double, 0.02)


@cython.cfunc
@cython.exceptval(check=False)
def _likeness(turn: float, other_turn: float, stretch: float, other_stretch: float) -> float:
    """Of a triangle to the old one, from how its two legs have changed: the term of eq. 8."""
    angle = pi - fabs(pi - fabs(turn - other_turn))  # the short way round
    return (1 - angle / _ETA) * exp(-fabs(stretch - other_stretch)) if angle < _ETA else 0.0


@cython.boundscheck(False)
def compatibilities(u: Points, v: PointTable) -> Array:
    """Eq. 8: p_ij(k, l) as (n, K, n, K), from (n,) previous points and (n, K) candidates.

    A pair is as compatible as the triangles that it can form with each third feature j' are like
    the old ones: the best candidate l' counts, and the features j' count by geometric mean.
    """
    n, labels = v.shape[0], v.shape[1]
    assert len(u) == n
    tables = np.zeros((3, n, labels, n, labels))
    turn: Reals4D = tables[0]
    stretch: Reals4D = tables[1]
    p: Reals4D = tables[2]
    for i in range(n):
        for j in range(i):
            for k in range(labels):
                for l in range(labels):
                    side: complex = (v[i, k] - v[j, l]) / (u[i] - u[j] + 1e-9)
                    turn[i, k, j, l] = turn[j, l, i, k] = atan2(side.imag, side.real)
                    stretch[i, k, j, l] = stretch[j, l, i, k] = sqrt(side.real**2 + side.imag**2)
    for i in range(n):
        for j in range(i):
            for k in range(labels):
                for l in range(labels):
                    p[i, k, j, l] = p[j, l, i, k] = _over_thirds(turn, stretch, i, k, j, l)
    return tables[2]


@cython.cfunc
@cython.boundscheck(False)
def _over_thirds(turn: Reals4D, stretch: Reals4D, i: Index, k: Index, j: Index, l: Index) -> float:
    n, labels, product = turn.shape[0], turn.shape[1], 1.0
    for j2 in range(n):
        if j2 != i and j2 != j:
            best = _FLOOR
            for l2 in range(labels):
                turn_i, turn_j = turn[i, k, j2, l2], turn[j, l, j2, l2]
                stretch_i, stretch_j = stretch[i, k, j2, l2], stretch[j, l, j2, l2]
                best = max(best, _likeness(turn_i, turn_j, stretch_i, stretch_j))
            product *= best
    return product ** (1.0 / (n - 2))


def support(compatibility: Reals4D, probability: Matrix) -> Array:
    """Eq. 7: q_i(k) as (n, K), with equal weights w_ij."""
    n, labels = probability.shape[0], probability.shape[1]
    supports = np.zeros((n, labels))
    q: Matrix = supports
    for i in range(n):
        for k in range(labels):
            for j in range(n):
                for l in range(labels):
                    q[i, k] += compatibility[i, k, j, l] * probability[j, l] / (n - 1)
    return supports


def relax(previous: Points, candidates: PointTable, first: Array, iterations: int = 6) -> Array:
    """Eq. 6: the (n, K) probabilities of the candidates, once geometry has had its say.

    `previous` is (n,) distinct complex points with n >= 3, and `candidates` is (n, K) complex.
    The `first` probabilities need not be normalised; 0 marks an unused place in a row.
    """
    compatibility, probability = compatibilities(previous, candidates), np.array(first, float)
    _normalise(probability)
    for _ in range(iterations):
        probability *= support(compatibility, probability)
        _normalise(probability)
    return probability


@cython.cfunc
def _normalise(p: Matrix) -> cython.void:
    for i in range(p.shape[0]):
        total: float = 0
        for k in range(p.shape[1]):
            total += p[i, k]
        for k in range(p.shape[1]):
            p[i, k] /= total
