"""An anchor network's outputs as points of the image."""

from __future__ import annotations

import cython
import numpy as np
from cython.cimports.facetrack_ros.common.buffers import Indices, Outputs, Points, Reals, StatesOut
from cython.cimports.libc.math import exp

from facetrack_ros.faces import PointState
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.windows import Window

_MEASURED = cython.declare(cython.uchar, PointState.MEASURED)
_PREDICTED = cython.declare(cython.uchar, PointState.PREDICTED)
_LOST = cython.declare(cython.uchar, PointState.LOST)
_MIRROR = cython.declare(Indices, lm.MIRROR)
#: How much a close crop counts against the whole face's, which knows the context.
_share = np.full(lm.COUNT, 0.88)
_share[lm.RIGHT_BROW] = _share[lm.LEFT_BROW] = 0.72
_share[lm.NOSE], _share[lm.PUPILS] = 0.6, 1.0
_CLOSE_SHARE = cython.declare(Reals, _share)
#: A close crop counts in full from this probability on that it shows a point.
_SHOWN = cython.declare(cython.double, 0.8)


def decode(
    outputs: Outputs, window: Window, numbers: Indices, points: Points, visible: Reals, close: bool
) -> None:
    """Writes the landmarks `numbers` into the face's (70,) `points` and `visible`.

    A `close` crop refines them where it sees its point. Under a cover, the whole face knows better.
    """
    centre: complex = window.centre
    span: complex = window.span
    mirrored: cython.bint = window.mirrored
    count = len(numbers)
    for k in range(count):
        number = _MIRROR[numbers[k]] if mirrored else numbers[k]
        x, y = -outputs[2 * k] if mirrored else outputs[2 * k], outputs[2 * k + 1]
        place: complex = centre + span * (x + 1j * y)
        seen = 1 / (1 + exp(-outputs[2 * count + k]))
        if close:
            share = min(seen / _SHOWN, 1.0) * _CLOSE_SHARE[number]
            points[number] = points[number] + share * (place - points[number])
            visible[number] *= seen**2
        else:
            points[number], visible[number] = place, seen**2


def states(points: Points, visible: Reals, width: float, height: float) -> tuple:
    """Each point's confidence, which is 0 beyond the image's edge, and its `PointState`."""
    found = np.empty(len(points)), np.empty(len(points), np.uint8)
    confidence: Reals = found[0]
    state: StatesOut = found[1]
    for i in range(len(points)):
        inside: cython.bint = (
            -0.5 <= points[i].real <= width - 0.5 and -0.5 <= points[i].imag <= height - 0.5
        )
        confidence[i] = visible[i] if inside else 0
        state[i] = _LOST if not inside else _PREDICTED if visible[i] < 0.5 else _MEASURED
    return found
