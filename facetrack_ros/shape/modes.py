"""The loops of model fitting (Panning et al. 2010, eq. 1), for six features in a row.

Feature f owns the nodes from `nodes_from[f]` and the modes from `modes_from[f]` up to the next
one's. `modes` is (modes, nodes) complex: Φ, with each mode scaled to one standard deviation.
"""

from __future__ import annotations

import cython
import numpy as np
from cython.cimports.facetrack_ros.common.buffers import Index, Indices, Points, PointTable, Reals

from facetrack_ros.common.arrays import Array


@cython.cclass
class Modes:
    _mean: Points
    _modes: PointTable
    _nodes_from: Indices
    _modes_from: Indices

    def __init__(self, mean: Array, modes: Array, nodes_from: Array, modes_from: Array) -> None:
        self._mean, self._modes = mean, modes
        self._nodes_from, self._modes_from = nodes_from, modes_from

    def nodes(self, axes: Points, origins: Points, b: Reals) -> Array:
        """Eq. 1: v = mean + Φ b, under each feature's pose."""
        found = np.empty(len(self._mean), complex)
        nodes: Points = found
        for f in range(len(axes)):
            for node in range(self._nodes_from[f], self._nodes_from[f + 1]):
                v: complex = self._mean[node]
                for mode in range(self._modes_from[f], self._modes_from[f + 1]):
                    v += self._modes[mode, node] * b[mode]
                nodes[node] = axes[f] * v + origins[f]
        return found

    def fit(self, targets: Points, limit: float) -> tuple[Array, Array, Array]:
        """Each feature's axis and origin, and b = Φᵀ (v - mean) within ± `limit` deviations."""
        count = len(self._nodes_from) - 1
        found = np.empty(count, complex), np.empty(count, complex), np.empty(len(self._modes))
        axes: Points = found[0]
        origins: Points = found[1]
        b: Reals = found[2]
        for f in range(count):
            first, end = self._nodes_from[f], self._nodes_from[f + 1]
            origin: complex = 0
            for node in range(first, end):
                origin += targets[node] / (end - first)
            axis = _share(self._mean, targets, first, end) + 1e-9  # they may all lie on one spot
            axes[f], origins[f] = axis, origin
            for mode in range(self._modes_from[f], self._modes_from[f + 1]):
                # A mode is orthogonal to the mean and to any shift, so those need no taking out.
                upright: complex = _share(self._modes[mode], targets, first, end) / axis
                b[mode] = min(max(upright.real, -limit), limit)
        return found


@cython.cfunc
def _share(shape: Points, targets: Points, first: Index, end: Index) -> complex:
    """The multiple of `shape` that comes closest to `targets`, by least squares."""
    product: complex = 0
    power = 0.0
    for node in range(first, end):
        product += shape[node].conjugate() * targets[node]
        power += shape[node].real ** 2 + shape[node].imag ** 2
    return product / power
