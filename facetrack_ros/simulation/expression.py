"""How a face's vertices move, in mm, with x to the image's right, y down and z backward."""

from __future__ import annotations

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.simulation import mesh


def _near(offsets: Array, reach: tuple[float, float]) -> Array:
    return np.exp(-((offsets[:, :2] / reach) ** 2).sum(axis=1))[:, None]


def _lip_line(vertices: Array, x: Array) -> Array:
    line = (vertices[mesh.UPPER_LIP[0]] + vertices[mesh.LOWER_LIP[0]]) / 2
    return np.interp(x, line[:, 0], line[:, 1])


def _lip_sides(vertices: Array) -> tuple[Array, Array, Array]:
    """For each vertex: mm below the lip line, 1 if on the jaw's side of it, and how central."""
    right, left = vertices[mesh.UPPER_LIP[0, [0, -1]], 0]
    across = (2 * vertices[:, 0] - right - left) / (left - right)
    below = vertices[:, 1] - _lip_line(vertices, vertices[:, 0])
    lower = (below > 0).astype(float)
    lower[mesh.LOWER_LIP], lower[mesh.UPPER_LIP] = 1, 0
    return below, lower, np.clip(1 - across**2, 0, 1) ** 0.7


def jaw_drop(vertices: Array) -> Array:
    """The movement that parts the lips by 1 mm."""
    below, lower, central = _lip_sides(vertices)
    cheek = np.clip(0.42 + below / 45, 0, 1)
    share = (central * lower + (1 - central) * cheek) * np.clip(1.3 - vertices[:, 2] / 75, 0, 1)
    share *= 1 - 0.2 * np.clip(below / 30, 0, 1)
    from_middle = vertices - vertices[mesh.UPPER_LIP[0, 5]]
    narrowing = _near(from_middle, (45, 20)) * from_middle * (-0.007, 0, 0)
    return share[:, None] * (0, 1, 0.3) + narrowing


def smile(vertices: Array) -> Array:
    """A broad smile that shows the upper teeth."""
    move = np.zeros_like(vertices)
    for out, corner in zip((-1, 1), vertices[mesh.UPPER_LIP[3, [0, -1]]], strict=True):
        move += _near(vertices - corner, (22, 22)) * (7.5 * out, -6.5, 6)
        move += _near(vertices - corner - (12 * out, -32, 0), (20, 16)) * (2 * out, -3, -3)
    below, lower, central = _lip_sides(vertices)
    move[:, 1] += central * np.exp(-((below / 14) ** 2)) * np.where(lower, 3.5, -2.5)
    return move


def brow_raise(vertices: Array) -> Array:
    return _brows(vertices)[:, None] * (0, -6.5, 0)


def frown(vertices: Array) -> Array:
    x = vertices[:, 0]
    inner = _brows(vertices) * np.exp(-((x / 42) ** 2))
    return inner[:, None] * np.c_[-4 * np.tanh(x / 10), np.full_like(x, 5), np.full_like(x, -1)]


def _brows(vertices: Array) -> Array:
    """1 on the brows, falling to 0 at the lids and the hair."""
    above = vertices[mesh.UPPER_LIDS, 1].min() - vertices[:, 1]
    share = np.interp(above, (0, 10, 25, 60), (0, 1, 1, 0))
    return share * np.clip((70 - np.abs(vertices[:, 0])) / 18, 0, 1)


def close_lips(vertices: Array) -> Array:
    """`vertices` with the lips brought together."""
    upper, lower = vertices[mesh.UPPER_LIP[0]], vertices[mesh.LOWER_LIP[0]]
    gap = np.interp(vertices[:, 0], upper[:, 0], lower[:, 1] - upper[:, 1])
    below, on_jaw, _ = _lip_sides(vertices)
    closed = vertices.copy()
    share = np.where(
        on_jaw, -0.6 * np.exp(-((below / 35) ** 2)), 0.4 * np.exp(-((below / 18) ** 2))
    )
    closed[:, 1] += gap * share
    seam = (closed[mesh.UPPER_LIP[0]] + closed[mesh.LOWER_LIP[0]]) / 2
    closed[mesh.UPPER_LIP[0]] = closed[mesh.LOWER_LIP[0]] = seam
    return closed


def undo_smile(vertices: Array) -> Array:
    """The closed lips of a smiling photo, made narrower and level."""
    neutral = close_lips(2 * vertices - close_lips(vertices + smile(vertices)))
    below, _, _ = _lip_sides(neutral)
    line = neutral[:, 1] - below
    level = neutral[mesh.UPPER_LIP[0, 5], 1] - 1
    beside = np.clip((60 - np.abs(neutral[:, 0])) / 30, 0, 1)
    neutral[:, 1] += (level - line) * beside * np.exp(-((below / 22) ** 2))
    # A smile also thins the lips, and lifts the mouth toward the nose.
    from_middle = neutral - neutral[mesh.UPPER_LIP[0, 5]]
    neutral += _near(from_middle, (45, 24)) * (from_middle * (-0.14, 0.15, 0) + (0, 3, 0))
    return neutral


def move_lids(vertices: Array, side: int, openness: float, pupil_drop: float) -> None:
    """Closes one eye in place. Its lids also follow a pupil that has sunk by `pupil_drop` mm."""
    upper, lower = vertices[mesh.UPPER_LIDS[side]], vertices[mesh.LOWER_LIDS[side]]
    arch = (lower - upper)[:, 1:2] / (lower - upper)[:, 1].max() * (0, 1, 0)
    top, bottom = upper + 0.7 * pupil_drop * arch, lower + 0.35 * pupil_drop * arch
    seam = bottom + 0.12 * (top - bottom)
    top, bottom = seam + openness * (top - seam), seam + openness * (bottom - seam)
    vertices[mesh.UPPER_LIDS[side]], vertices[mesh.LOWER_LIDS[side]] = top, bottom
    vertices[mesh.CREASES[side]] += 0.5 * (top - upper)
