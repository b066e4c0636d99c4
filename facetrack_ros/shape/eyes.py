"""Whether an eye takes the open or the closed shape model."""

from __future__ import annotations

import numpy as np

from facetrack_ros.arrays import Array

#: The mean distance between the lids of a closed and of an average open eye, in face sizes.
_CLOSED_GAP, OPEN_GAP = 0.012, 0.102
_CLOSES_BELOW, _OPENS_ABOVE = 0.3, 0.4
_UPPER, _LOWER = np.array([[37, 38], [43, 44]]), np.array([[41, 40], [47, 46]])


def lid_gaps(points: Array, a: complex) -> Array:
    """Of the right and the left eye, from (70,) complex points: 0 closed, 1 open as the average."""
    gaps = ((points[_LOWER] - points[_UPPER]) / a).imag.sum(axis=1) / 2
    return np.maximum((gaps - _CLOSED_GAP) / (OPEN_GAP - _CLOSED_GAP), 0)


def is_closed(gap: float, was_closed: bool) -> bool:
    """Whether the closed eye's model applies. Hysteresis keeps the models from flickering."""
    return gap < (_OPENS_ABOVE if was_closed else _CLOSES_BELOW)
