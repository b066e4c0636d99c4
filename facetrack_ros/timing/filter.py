"""The one filter: a table of values, each averaged over time by its spread."""

from __future__ import annotations

from collections.abc import Iterable

import cython
import numpy as np
from cython.cimports.facetrack_ros.common.buffers import Indices, Reals
from cython.cimports.libc.math import INFINITY, exp, isfinite, sqrt

from facetrack_ros.common.arrays import Array

#: Standard deviations beyond which a change is no chance.
UNLIKELY = 3
#: Seconds of memory for what must follow a person at once,
BRIEF = 0.1
#: and for what must first settle.
SETTLED = 0.3


@cython.cclass
class Filter:
    """A Kalman filter for each row, whose past fades over `memory` seconds.

    A change of more than about `gate` standard deviations is no noise, and is followed at once.
    Rows with the same number in `groups` move together, and are judged so. A row is NaN until it is
    first measured, unless it has a `prior` with a spread.
    """

    memory = cython.declare(cython.double, visibility="public")
    mean = cython.declare(object, visibility="readonly")  #: (rows,), changed in place
    _mean: Reals
    _variance: Reals
    _groups: Indices
    _gate: cython.double
    _surprise: Reals  # of each group, summed over its rows
    _measured: Reals  # those rows
    _values: Reals
    _spreads: Reals

    def __init__(
        self,
        rows: int,
        memory: float,
        gate: float = INFINITY,
        groups: Array | None = None,
        prior: tuple | None = None,
    ) -> None:
        mean, spread = prior or (np.nan, np.inf)
        self._mean = self.mean = np.full(rows, mean, np.float64)
        self._variance = np.full(rows, np.square(spread), np.float64)
        self._groups = np.arange(rows) if groups is None else groups
        self._surprise, self._measured = np.zeros(rows), np.zeros(rows)
        self._values, self._spreads = np.zeros(rows), np.zeros(rows)
        self.memory, self._gate = memory, gate

    def spread(self, row: cython.int) -> float:
        return sqrt(self._variance[row])

    def average(self, values: Iterable[float], elapsed: float) -> list:
        """`update` for a few numbers whose spreads are all 1."""
        row: cython.int
        for row, value in enumerate(values):
            self._values[row], self._spreads[row] = value, 1
        self._update(self._values, self._spreads, elapsed)
        return self.mean.tolist()

    def weigh(self, value: float, spread: float, elapsed: float) -> float:
        """`update` for a single row."""
        self._values[0], self._spreads[0] = value, spread
        self._update(self._values, self._spreads, elapsed)
        return self._mean[0]

    def update(self, values: Reals, spreads: Reals, elapsed: float) -> Array:
        """The `mean`, given measurements `elapsed` seconds after the last. NaN is none."""
        self._update(values, spreads, elapsed)
        return self.mean

    @cython.cfunc
    def _update(self, values: Reals, spreads: Reals, elapsed: float) -> cython.void:
        fading = exp(elapsed / self.memory) if self.memory else INFINITY
        self._surprise[:] = 0
        self._measured[:] = 0
        for row in range(len(values)):
            self._variance[row] *= fading
            change = values[row] - self._mean[row]
            if isfinite(change):
                self._surprise[self._groups[row]] += (change / spreads[row]) ** 2
                self._measured[self._groups[row]] += 1
        for row in range(len(values)):
            noise, group = spreads[row] ** 2, self._groups[row]
            if not isfinite(values[row] + noise):
                continue
            gain = 1.0
            if isfinite(self._mean[row] + self._variance[row]):
                surprise = self._surprise[group] / self._measured[group] / self._gate**2
                gain -= exp(-(surprise**2)) * noise / (noise + self._variance[row])
                self._mean[row] += gain * (values[row] - self._mean[row])
            else:
                self._mean[row] = values[row]
            self._variance[row] = gain * noise
