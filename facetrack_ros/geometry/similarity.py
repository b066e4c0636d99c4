"""Points as complex numbers x + iy, which makes a similarity transform `a * z + t`."""

from __future__ import annotations

import numpy as np

from facetrack_ros.common.arrays import Array


def as_complex(points: Array) -> Array:
    """(..., 2) points as (...) complex numbers."""
    return np.ascontiguousarray(points, np.float64).view(np.complex128)[..., 0]


def as_points(z: Array) -> Array:
    """(...) complex numbers as (..., 2) points."""
    return np.ascontiguousarray(z, np.complex128)[..., None].view(np.float64)


def fit_similarity(
    source: Array, target: Array, weights: Array | None = None
) -> tuple[complex, complex]:
    """The a and t that bring (N,) complex `source` closest to `target`, by least squares."""
    share = np.full(len(source), 1 / len(source)) if weights is None else weights / weights.sum()
    source_centre, target_centre = share @ source, share @ target
    centred = source - source_centre
    weighted = share * centred
    a = complex(np.vdot(weighted, target - target_centre) / np.vdot(weighted, centred).real)
    return a, complex(target_centre - a * source_centre)


class PoseFitter:
    """`fit_similarity` from one fixed shape, as a single product."""

    def __init__(self, source: Array) -> None:
        centre = source.mean()
        to_a = (source - centre).conj() / np.sum(np.abs(source - centre) ** 2)
        self._matrix = np.array([to_a, 1 / len(source) - centre * to_a])

    def __call__(self, target: Array) -> tuple[complex, complex]:
        a, t = self._matrix.dot(target).tolist()
        return a, t
