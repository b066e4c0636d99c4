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
def _triples(count: int) -> tuple[Array, Array, Array]:
    """i and j of every pair i < j, and for each pair all the other features j'."""
    pairs = list(combinations(range(count), 2))
    others = [[m for m in range(count) if m not in pair] for pair in pairs]
    return np.array(pairs)[:, 0], np.array(pairs)[:, 1], np.array(others)


def compatibilities(previous: Array, candidates: Array) -> Array:
    """Eq. 8: p_ij(k, l) as (n, K, n, K), from (n,) previous points and (n, K) candidates.

    A pair is as compatible as the triangles that it can form with each third feature j' are like
    the old ones: the best candidate l' counts, and the features j' count by geometric mean.
    """
    count, labels = candidates.shape
    i, j, third = _triples(count)
    u, v = previous.astype(np.complex64), candidates.astype(np.complex64)
    # How each side from j' has been stretched and turned; axes are (l', j', pair, k or l).
    apex = v[third.T].transpose(2, 0, 1)[..., None]
    side_i = (v[i] - apex) / (u[i] - u[third.T])[..., None]
    side_j = (v[j] - apex) / (u[j] - u[third.T])[..., None]
    turn = np.abs(np.angle(side_i)[..., :, None] - np.angle(side_j)[..., None, :])
    turn = np.minimum(turn, 2 * np.pi - turn)
    stretch = np.abs(np.abs(side_i)[..., :, None] - np.abs(side_j)[..., None, :])
    likeness = (np.maximum(1 - turn / ETA, 0) * np.exp(-stretch)).max(axis=0)
    mean = np.exp(np.log(np.maximum(likeness, _FLOOR)).mean(axis=0))
    result = np.zeros((count, labels, count, labels), np.float32)
    result[i, :, j] = mean
    result[j, :, i] = mean.transpose(0, 2, 1)
    return result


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
