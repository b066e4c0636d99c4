"""Relaxation labelling with the triangle constraint (Sidibé et al. 2009, eq. 6 to 8).

Feature i was at u[i], and has candidates v[i, k] in the new frame. Points are complex numbers
x + iy here, so that a triangle's shape is one quotient.
"""

from __future__ import annotations

from functools import cache
from itertools import combinations

import numpy as np

from facetrack_ros.arrays import Array

#: The change of angle at which f in eq. 8 reaches zero, in radians.
ETA = float(np.radians(20))
#: Keeps one covered feature, which has no right candidate, from silencing all the others.
_FLOOR = 0.02


@cache
def _indices(count: int, labels: int) -> tuple[Array, Array, Array]:
    """Places in the table of all sides between two candidates, which is (n * K, n * K).

    They are of each triangle's sides from l' to k and from l' to l, as (l', j', pairs of k and l),
    and of each pair in that last axis. Two candidates of one feature point past its end.
    """
    size = count * labels
    pairs = [(k, m) for k, m in combinations(range(size), 2) if k // labels != m // labels]
    thirds = [[j for j in range(count) if j not in (k // labels, m // labels)] for k, m in pairs]
    apex = np.array(thirds).T * labels + np.arange(labels)[:, None, None]
    first, second = np.array(pairs).T
    place = np.full((size, size), len(pairs))
    place[first, second] = place[second, first] = np.arange(len(pairs))
    return apex * size + first, apex * size + second, place


def compatibilities(previous: Array, candidates: Array) -> Array:
    """Eq. 8: p_ij(k, l) as (n, K, n, K), from (n,) previous points and (n, K) candidates.

    A pair is as compatible as the triangles that it can form with each third feature j' are like
    the old ones: the best candidate l' counts, and the features j' count by geometric mean.
    """
    count, labels = candidates.shape
    to_k, to_l, place = _indices(count, labels)
    u, v = previous.repeat(labels), candidates.ravel()
    # How each side has been stretched and turned. The sides within one feature go unused.
    sides = ((v[:, None] - v) / (u[:, None] - u + 1e-9)).astype(np.complex64)
    angle, length = np.arctan2(sides.imag, sides.real), np.abs(sides)
    turn = np.pi - np.abs(np.pi - np.abs(angle.take(to_k) - angle.take(to_l)))
    likeness = (1 - turn / ETA) * np.exp(-np.abs(length.take(to_k) - length.take(to_l)))
    pairs = np.zeros(to_k.shape[2] + 1, np.float32)
    pairs[:-1] = np.maximum(likeness.max(axis=0), _FLOOR).prod(axis=0) ** (1 / (count - 2))
    return pairs.take(place).reshape(count, labels, count, labels)


def support(compatibility: Array, probability: Array) -> Array:
    """Eq. 7: q_i(k) as (n, K), with equal weights w_ij."""
    flat = compatibility.reshape(probability.size, probability.size)
    return (flat @ probability.ravel()).reshape(probability.shape) / (len(probability) - 1)


def relax(previous: Array, candidates: Array, probability: Array, iterations: int = 6) -> Array:
    """Eq. 6: the (n, K) probabilities of the candidates, once geometry has had its say.

    `previous` is (n,) distinct complex points with n >= 3, and `candidates` is (n, K) complex.
    `probability` need not be normalised; 0 marks an unused place in a row.
    """
    compatibility = compatibilities(previous, candidates)
    probability = probability / probability.sum(axis=1, keepdims=True)
    for _ in range(iterations):
        probability = probability * support(compatibility, probability)
        probability /= probability.sum(axis=1, keepdims=True)
    return probability
