"""How well the features are held (Sidibé et al. 2009, section IV-B)."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from facetrack_ros.common.arrays import Array


def correlation(first: Array, second: Array) -> Array:
    """The correlation coefficient of each of (N, H, W) windows with its partner. Flat gives 0."""
    first, second = (each - each.mean(axis=(1, 2), keepdims=True) for each in (first, second))
    energy = (first**2).sum(axis=(1, 2)) * (second**2).sum(axis=(1, 2))
    return (first * second).sum(axis=(1, 2)) / np.sqrt(energy + 1)


@dataclass(frozen=True, eq=False)
class Quality:
    """Each feature's correlation with its window in the last frame, and at the last detection.

    The first alone misses drift, because a window that slides slowly always resembles the last.
    """

    with_last: Array
    with_detection: Array

    @property
    def precision(self) -> float:
        """Eq. 9: Q_t."""
        return float(self.with_last.min())

    @property
    def likeness(self) -> float:
        """How much the face looks as it did when detected, whatever one feature shows."""
        return float(np.median(self.with_detection))

    @property
    def needs_reinitialisation(self) -> bool:
        return self.precision < 0.6 or self.with_detection.min() < 0.5

    @property
    def is_lost(self) -> bool:
        """Whether most features are gone, suddenly or by drift."""
        return self.likeness < (0.35 if np.median(self.with_last) > 0.7 else 0.6)
