"""The loops between a camera's rays, the view of a camera turned to a shape, and its own axes."""

from __future__ import annotations

import cython
import numpy as np
from cython.cimports.facetrack_ros.common.buffers import Index, Indices, Matrix, Points, Reals

from facetrack_ros.common.arrays import Array

#: The least share of a ray that lies along the line of sight, for points far outside the view.
_LEAST_REACH = cython.declare(cython.double, 0.1)


@cython.cfunc
def _along(rays: Matrix, i: Index, view: Matrix, axis: Index) -> float:
    return rays[i, 0] * view[0, axis] + rays[i, 1] * view[1, axis] + rays[i, 2] * view[2, axis]


def to_view(rays: Matrix, view: Matrix) -> tuple[Array, Array]:
    """(N, 3) rays at z = 1 as complex points of the view, and their lengths along its z."""
    found = np.empty(len(rays), complex), np.empty(len(rays))
    points: Points = found[0]
    reach: Reals = found[1]
    for i in range(len(rays)):
        reach[i] = max(_along(rays, i, view, 2), _LEAST_REACH)
        points[i] = (_along(rays, i, view, 0) + 1j * _along(rays, i, view, 1)) / reach[i]
    return found


def normalised(points: Points, rigid: Indices, template: Points) -> tuple[Array, complex]:
    """The `rigid` points with their place, size and roll removed, and that size and roll.

    The `template` of those points is centred.
    """
    middle: complex = 0
    axis: complex = 0
    power = 0.0
    for k in range(len(rigid)):
        middle += points[rigid[k]] / len(rigid)
        axis += template[k].conjugate() * points[rigid[k]]
        power += template[k].real ** 2 + template[k].imag ** 2
    axis = axis / power + 1e-12  # they may all lie on one spot
    features = np.empty(2 * len(rigid))
    out: Reals = features
    for k in range(len(rigid)):
        upright: complex = (points[rigid[k]] - middle) / axis
        out[2 * k], out[2 * k + 1] = upright.real, upright.imag
    return features, axis


def unturned(
    points: Points, origin: Index, rotation: Matrix, scale: float, shape: Matrix, facing: float
) -> tuple[Array, Array]:
    """Points of the view in metres from point `origin`, and in head axes at `shape`'s depths.

    `facing` is the determinant of the rotation's upper left corner, kept away from 0.
    """
    found = np.empty(len(points), complex), np.empty((len(points), 3))
    seen: Points = found[0]
    own: Matrix = found[1]
    for i in range(len(points)):
        seen[i] = (points[i] - points[origin]) / scale
        x: float = seen[i].real - rotation[0, 2] * shape[i, 2]
        y: float = seen[i].imag - rotation[1, 2] * shape[i, 2]
        own[i, 0] = (rotation[1, 1] * x - rotation[0, 1] * y) / facing
        own[i, 1] = (rotation[0, 0] * y - rotation[1, 0] * x) / facing
        own[i, 2] = shape[i, 2]
    return found


def covariance(view: Matrix, spreads: Reals) -> Array:
    """(6, 6) in the camera's frame, from the spreads along the view's axes and about them."""
    found = np.zeros((6, 6))
    out: Matrix = found
    for part in range(0, 6, 3):
        for i in range(3):
            for j in range(3):
                for k in range(3):
                    out[part + i, part + j] += view[i, k] * view[j, k] * spreads[part + k] ** 2
    return found
