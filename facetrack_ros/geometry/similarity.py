"""Points as complex numbers x + iy, which makes a similarity transform one product and one sum."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from facetrack_ros.common.arrays import Array


def as_complex(points: Array) -> Array:
    """(..., 2) points as (...) complex numbers."""
    return np.ascontiguousarray(points, np.float64).view(np.complex128)[..., 0]


def as_points(z: Array) -> Array:
    """(...) complex numbers as (..., 2) points."""
    return np.ascontiguousarray(z, np.complex128)[..., None].view(np.float64)


class Similarity(NamedTuple):
    """A scale, a turn and a shift.

    A face's *pose* is the one that carries the mean face onto it. Its origin lies between the
    eyes, and its size is about the eye distance of the same face seen from the front.
    """

    axis: complex  #: where one step along x leads
    origin: complex

    def __call__(self, z: Any) -> Any:
        return self.axis * z + self.origin

    @property
    def size(self) -> float:
        return abs(self.axis)

    def inverse(self, z: Any) -> Any:
        return (z - self.origin) / self.axis

    def after(self, first: Similarity) -> Similarity:
        return Similarity(self.axis * first.axis, self(first.origin))

    def shifted(self, shift: complex) -> Similarity:
        return Similarity(self.axis, self.origin + shift)


def fit_similarity(source: Array, target: Array, weights: Array | None = None) -> Similarity:
    """What brings (N,) complex `source` closest to `target`, by least squares."""
    share = np.full(len(source), 1 / len(source)) if weights is None else weights / weights.sum()
    source_centre, target_centre = share @ source, share @ target
    centred = source - source_centre
    weighted = share * centred
    axis = complex(np.vdot(weighted, target - target_centre) / np.vdot(weighted, centred).real)
    return Similarity(axis, complex(target_centre - axis * source_centre))


class PoseFitter:
    """`fit_similarity` from one fixed shape, as a single product."""

    def __init__(self, source: Array) -> None:
        self._matrix = np.linalg.pinv(np.column_stack([source, np.ones(len(source))]))

    def __call__(self, target: Array) -> Similarity:
        axis, origin = self._matrix.dot(target).tolist()
        return Similarity(axis or 1, origin)  # the points may all lie on one spot
