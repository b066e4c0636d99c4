"""Relaxation labelling with the triangle constraint (Sidibé et al. 2009, eq. 6 to 8).

Feature i was at u[i], and has candidates v[i, k] in the new frame. Points are complex numbers
x + iy here, so that a triangle's shape is one quotient.
"""

from __future__ import annotations

from functools import cache, reduce
from typing import NamedTuple

import numpy as np

from facetrack_ros.common.arrays import Array

#: The change of angle at which f in eq. 8 reaches zero, in radians.
ETA = float(np.radians(20))
#: Keeps one covered feature, which has no right candidate, from silencing all the others.
_FLOOR = 0.02


class _Tables(NamedTuple):
    """For n features with K candidates each, numbered row by row. A side joins two of them."""

    ends: Array  #: (2, sides) the candidates of each side, which are of different features
    features: Array  #: (2, sides) those features
    #: (2, l', j', sides): the sides from each third candidate to the two ends of each side.
    legs: Array
    sides: Array  #: (n * K, n * K) the side between two candidates, if `apart`
    apart: Array  #: the same shape: 1 for different features, and otherwise 0


@cache
def _tables(count: int, labels: int) -> _Tables:
    owner = np.arange(count * labels) // labels
    ends = np.array(np.nonzero(owner[:, None] < owner))
    sides = np.zeros((len(owner), len(owner)), int)
    sides[ends[0], ends[1]] = sides[ends[1], ends[0]] = np.arange(ends.shape[1])
    thirds = [[j for j in range(count) if j not in pair] for pair in owner[ends].T.tolist()]
    apex = np.array(thirds).T * labels + np.arange(labels)[:, None, None]
    legs = np.array([sides[apex, end] for end in ends])
    return _Tables(ends, owner[ends], legs, sides, (owner[:, None] != owner).astype(float))


def compatibilities(previous: Array, candidates: Array) -> Array:
    """Eq. 8: p_ij(k, l) as (n, K, n, K), from (n,) previous points and (n, K) candidates.

    A pair is as compatible as the triangles that it can form with each third feature j' are like
    the old ones: the best candidate l' counts, and the features j' count by geometric mean.
    """
    count, labels = candidates.shape
    tables = _tables(count, labels)
    u, v = previous.take(tables.features), candidates.take(tables.ends)
    change = (v[0] - v[1]) / (u[0] - u[1] + 1e-9)  # how each side has been stretched and turned
    angle = np.arctan2(change.imag, change.real).take(tables.legs)
    length = abs(change).take(tables.legs)
    # The turn between two legs, the short way round, is π less this.
    spare = abs(np.pi - abs(angle[0] - angle[1]))
    likeness = (spare - (np.pi - ETA)) / (ETA * np.exp(abs(length[0] - length[1])))
    best = np.maximum(reduce(np.maximum, likeness), _FLOOR)
    pairs = reduce(np.multiply, best) ** (1 / (count - 2))
    return (pairs.take(tables.sides) * tables.apart).reshape(count, labels, count, labels)


def support(compatibility: Array, probability: Array) -> Array:
    """Eq. 7: q_i(k) as (n, K), with equal weights w_ij."""
    flat = compatibility.reshape(probability.size, probability.size)
    return flat.dot(probability.ravel()).reshape(probability.shape) / (len(probability) - 1)


def relax(previous: Array, candidates: Array, probability: Array, iterations: int = 6) -> Array:
    """Eq. 6: the (n, K) probabilities of the candidates, once geometry has had its say.

    `previous` is (n,) distinct complex points with n >= 3, and `candidates` is (n, K) complex.
    `probability` need not be normalised; 0 marks an unused place in a row.
    """
    compatibility, totals = compatibilities(previous, candidates), _ones(candidates.shape[1])
    probability = probability / probability.dot(totals)
    for _ in range(iterations):
        probability *= support(compatibility, probability)
        probability /= probability.dot(totals)
    return probability


@cache
def _ones(size: int) -> Array:
    return np.ones((size, size))
