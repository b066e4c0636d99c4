"""Whether an eye takes the open or the closed shape model."""

from __future__ import annotations

from facetrack_ros.common.arrays import Array

#: The mean distance between the lids of a closed and of an average open eye, in face sizes.
_CLOSED_GAP, OPEN_GAP = 0.012, 0.102
_CLOSES_BELOW, _OPENS_ABOVE = 0.3, 0.4


def lid_gaps(points: Array, axis: complex) -> list[float]:
    """Of the right and the left eye, from (70,) complex points: 0 closed, 1 open as the average."""
    eyes = points[36:42].tolist(), points[42:48].tolist()
    gaps = (((eye[4] + eye[5] - eye[1] - eye[2]) / axis).imag / 2 for eye in eyes)
    return [max(gap - _CLOSED_GAP, 0.0) / (OPEN_GAP - _CLOSED_GAP) for gap in gaps]


def is_closed(gap: float, was_closed: bool) -> bool:
    """Whether the closed eye's model applies. Hysteresis keeps the models from flickering."""
    return gap < (_OPENS_ABOVE if was_closed else _CLOSES_BELOW)
