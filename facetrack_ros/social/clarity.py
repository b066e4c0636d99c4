"""How clear a crop is: its contrast, its noise and its sharpness."""

from __future__ import annotations

import cython
from cython.cimports.facetrack_ros.common.buffers import Grey, Index
from cython.cimports.libc.math import fabs, log

#: Along x, along y and across both diagonals, since a moving face is blurred one way.
_DIRECTIONS = (1, 0), (0, 1), (1, 1), (-1, 1)


def clarity(crop: Grey) -> list:
    """The logs of its mean curvature, each way and at three scales.

    Noise adds most to the finest, and blur takes the finer ones first.
    """
    return [log(1 + _curvature(crop, s * x, s * y)) for s in (1, 2, 4) for x, y in _DIRECTIONS]


@cython.cfunc
@cython.boundscheck(False)
def _curvature(crop: Grey, dx: Index, dy: Index) -> float:
    total: float = 0
    count: Index = 0
    for y in range(4, crop.shape[0] - 4, 2):
        for x in range(4, crop.shape[1] - 4, 2):
            total += fabs(2 * crop[y, x] - crop[y - dy, x - dx] - crop[y + dy, x + dx])
            count += 1
    return total / count
