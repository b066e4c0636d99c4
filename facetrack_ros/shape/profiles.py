"""The loops of edge fitting: the colours across each node, and the edge among them."""

from __future__ import annotations

import cython
import numpy as np
from cython.cimports.facetrack_ros.common.buffers import (
    Index,
    Matrix,
    Places,
    Points,
    Profiles,
    Reals,
    Reals3D,
)
from cython.cimports.libc.math import exp, sqrt

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry.windows import sampled

#: Steps between the three lines of a profile, whose sum has less noise than one.
_BETWEEN_LINES = cython.declare(cython.double, 1.5)
#: Grey levels added to a profile's strength, so that flat noise has no edge.
_LEAST_STRENGTH = cython.declare(cython.double, 6)


@cython.boundscheck(False)
def gradients(image: Array, nodes: Points, steps: Points, reach: Index) -> Array:
    """(N, 2 * reach + 1, channels) colour gradients at `nodes + k * steps`, for |k| <= reach.

    Each profile is divided by its strength, so that the light does not matter.
    """
    assert len(nodes) == len(steps)
    count, length = len(nodes), 2 * reach + 3
    grid = np.empty((count, 3 * length, 2), np.float32)
    places: Places = grid
    for node in range(count):
        for line in range(3):
            for k in range(length):
                along: complex = (k - reach - 1) + 1j * (_BETWEEN_LINES * (line - 1))
                place: complex = nodes[node] + steps[node] * along
                places[node, line * length + k, 0] = place.real
                places[node, line * length + k, 1] = place.imag
    return _slopes(sampled(image, grid).reshape(count, 3, length, -1))


@cython.boundscheck(False)
def _slopes(colours: Profiles) -> Array:
    count, length, channels = colours.shape[0], colours.shape[2] - 2, colours.shape[3]
    found = np.empty((count, length, channels))
    slopes: Reals3D = found
    for node in range(count):
        power = 0.0
        for k in range(length):
            for channel in range(channels):
                rise: Index = 0
                for line in range(3):
                    rise += colours[node, line, k + 2, channel] - colours[node, line, k, channel]
                slopes[node, k, channel] = rise
                power += rise * rise
        gain = 1 / (sqrt(power / (length * channels)) + _LEAST_STRENGTH)
        for k in range(length):
            for channel in range(channels):
                slopes[node, k, channel] *= gain
    return found


@cython.boundscheck(False)
def edges(slopes: Reals3D, colours: Matrix, spreads: Reals, sharpness: float) -> Array:
    """(2, N): how many steps from each node its edge lies, and that edge's strength.

    `colours` (N, channels) weigh each node's channels. An edge is the mean of a profile's places,
    each weighted by exp(sharpness * gradient) and by a Gaussian of its node's spread, in steps.
    A high sharpness picks the strongest gradient, as the paper does.
    """
    assert len(slopes) == len(colours) == len(spreads) and slopes.shape[2] == colours.shape[1]
    found = np.zeros((2, len(slopes)))
    means: Matrix = found
    for node in range(len(slopes)):
        total = 0.0
        for k in range(slopes.shape[1]):
            place: float = k - slopes.shape[1] // 2
            response: float = 0
            for channel in range(slopes.shape[2]):
                response += colours[node, channel] * slopes[node, k, channel]
            weight = exp(sharpness * response - (place / spreads[node]) ** 2 / 2)
            total += weight
            means[0, node] += weight * place
            means[1, node] += weight * response
        means[0, node] /= total
        means[1, node] /= total
    return found
