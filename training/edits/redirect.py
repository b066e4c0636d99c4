"""Turns the eyes in a photo by a known angle, with the lids following as real ones do.

A photo's own gaze is only estimated, but the change is exact. That fixes the gaze network's gain.
"""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from facetrack_ros.common.arrays import Array
from facetrack_ros.simulation import mesh
from facetrack_ros.simulation.people import IRIS_OFFSET, IRIS_RADIUS


class Manner(NamedTuple):
    """How one person's eyes move and look. Both eyes share it."""

    upper: float  #: the share of the iris's vertical movement that the upper lid makes
    lower: float
    squint: Array  #: further movement of the two lids, in iris radii downward
    painted: bool  #: whether the eyeball is painted anew, where else its own pixels slide
    white: float  #: with the next two, the painted brightness against the photo's
    iris: float
    shadow: float

    @staticmethod
    def drawn(rng: Generator, turn: Array) -> Manner:
        far = abs(turn[0]) > 0.33 or abs(turn[1]) > 0.25
        return Manner(
            rng.uniform(0.55, 1.05),
            rng.uniform(0.2, 0.6),
            rng.normal(0, (0.07, 0.05)),
            bool(rng.random() < (0.9 if far else 0.3)),
            *np.exp(rng.normal(0, (0.1, 0.2))),
            rng.uniform(0.15, 0.55),
        )


def iris_radius(vertices: Array) -> float:
    """From the (478,) complex mesh: the height of the iris's ring, which no turn foreshortens."""
    return float(abs(vertices[[470, 475]] - vertices[[472, 477]]).mean()) / 2


def _height(lid: Array, x: Array) -> Array:
    order = np.argsort(lid.real)
    return np.interp(x, lid.real[order], lid.imag[order]).astype(np.float32)


def _sample(image: Array, x: Array, y: Array) -> Array:
    x, y = (each.astype(np.float32) for each in np.broadcast_arrays(x, y))
    return cv2.remap(image, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


def _soft(distance: Array, width: float = 1.4) -> Array:
    return np.clip(distance / width + 0.5, 0, 1)


def redirect(
    image: Array, vertices: Array, side: int, radius: float, old: Array, new: Array, how: Manner
) -> float:
    """Turns one eye of a level float `image` in place, from the sines `old` to `new`.

    `vertices` is the complex mesh and `radius` the iris's. Gives the pixels that the lids part by.
    """
    lids = vertices[mesh.UPPER_LIDS[side]], vertices[mesh.LOWER_LIDS[side]]
    pupil, (dx, dy) = vertices[mesh.PUPILS[side]], (new - old) * radius * IRIS_OFFSET / IRIS_RADIUS
    first, last = sorted(lids[0][[0, -1]].real)
    left, top = max(int(first - radius), 0), max(int(pupil.imag - 4 * radius), 0)
    area = image[top : int(pupil.imag + 4 * radius), left : int(last + radius)]
    x = np.arange(area.shape[1], dtype=np.float32) + left
    y = np.arange(area.shape[0], dtype=np.float32)[:, None] + top
    upper, lower = (_height(lid, x) for lid in lids)
    along = np.clip((x - first) / (last - first + 1e-3), 0, 1)
    arch = np.sin(np.pi * along).clip(0) ** 0.8

    # The cornea bulges, and lifts the lids where it has gone to.
    bulge = np.exp(-(((x - pupil.real - dx) / radius / 1.3) ** 2))
    bulge = 0.07 * radius * arch * (bulge - np.exp(-(((x - pupil.real) / radius / 1.3) ** 2)))
    upper_move = (how.upper * dy * (1 if dy > 0 else 0.85) + radius * how.squint[0]) * arch - bulge
    lower_move = (how.lower * dy + radius * how.squint[1]) * arch + 0.5 * bulge
    upper_move = np.minimum(upper_move, lower - upper + lower_move)
    new_upper, new_lower = upper + upper_move, lower + lower_move
    above = np.clip(1 - (new_upper - y) / (1.8 * radius + np.maximum(upper_move, 0)), 0, 1)
    below = np.clip(1 - (y - new_lower) / (1.8 * radius), 0, 1)
    share = np.clip((y - new_upper) / (new_lower - new_upper + 1e-3), 0, 1)
    skin = _sample(image, x, y - upper_move * above * (1 - share) - lower_move * below * share)

    ball = _painted(area, x, y, (upper, lower, new_upper), pupil, complex(dx, dy), radius, new, how)
    if not how.painted:
        centre = pupil.real + dx
        knots = [min(first, centre - 1.4 * radius), centre - 1.1 * radius]
        knots += [centre + 1.1 * radius, max(last, centre + 1.4 * radius)]
        from_x, from_y = x - dx * np.interp(x, knots, (0, 1, 1, 0)), y - dy
        shown = np.minimum(from_y - _height(lids[0], from_x), _height(lids[1], from_x) - from_y)
        ball += _soft(shown - 0.5) * (_sample(image, from_x, from_y) - ball)
    opening = _soft(np.minimum(y - new_upper - 0.2, new_lower - y)) * np.minimum(4 * arch, 1)
    area[:] = skin + opening * (ball - skin)
    return (
        float((lower_move - upper_move)[(along > 0.25) & (along < 0.75)].sum()) * 2 / (last - first)
    )


def _painted(
    area: Array,
    x: Array,
    y: Array,
    lids: tuple[Array, Array, Array],
    pupil: complex,
    shift: complex,
    radius: float,
    sines: Array,
    how: Manner,
) -> Array:
    """An eyeball in the photo's own greys, with its iris moved by `shift`."""
    upper, lower, new_upper = lids
    opening, apart = (y > upper) & (y < lower), np.abs(x + 1j * y - pupil) / radius

    def grey(where: Array, percentile: float) -> float:
        values = np.sort(area[where & opening] if (where & opening).any() else area.ravel())
        return float(values[int(percentile * len(values))])

    white, iris = how.white * grey(apart > 1.15, 0.8), how.iris * grey(apart < 0.85, 0.45)
    centre = pupil + shift
    across, down = (x - centre.real) / radius, (y - centre.imag) / radius
    distance = np.sqrt(across**2 / max(1 - sines[0] ** 2, 0.3) + down**2 / (1 - sines[1] ** 2))
    ball = white * (1 - 0.09 * ((x - x.mean()) / radius) ** 2).clip(0.5)
    ball = ball + _soft((1 - distance) * radius, 1.8) * (
        iris * (1.15 - 0.3 * distance**4).clip(0.8) - ball
    )
    ball += _soft((0.38 - distance) * radius, 1.8) * (grey(apart < 0.7, 0.08) - ball)
    ball *= 1 - how.shadow * np.exp(-np.maximum(y - new_upper, 0) / (0.4 * radius))
    # A glint stays nearly where it was, since the cornea's centre moves half as far as the iris.
    glint = np.maximum(area - 1.5 * iris - 10, 0) * (apart < 0.6) * opening
    return ball + _sample(glint, x - x[0] - shift.real / 2, y - y[0] - shift.imag / 2)
