"""Makes a calm face in a grey photo pull another: brows, lids and lips move, and skin creases."""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from facetrack_ros.common.arrays import Array
from training.edits.accessories import stroke
from training.edits.redirect import Manner, iris_radius, redirect
from training.edits.retouch import drop_jaw, nudge


class Grimace(NamedTuple):
    """Movements, of which 1 is a strong one."""

    smile: float = 0
    brow_raise: float = 0
    frown: float = 0
    worry: float = 0  #: the brows' inner ends rise
    droop: float = 0  #: the mouth's corners sink and the chin pushes up
    press: float = 0  #: the lips grow thin
    snarl: float = 0  #: the upper lip and the nose's wings rise
    stare: float = 0  #: the lids part, or narrow if negative
    jaw: float = 0


#: The most of each movement in surprise, sadness, anger, a smile, and each brow movement alone.
_KINDS = (
    (0.22, Grimace(brow_raise=1.3, stare=1.2, jaw=1.2)),
    (0.25, Grimace(frown=0.6, worry=1.3, droop=1.3, stare=-0.5)),
    (0.2, Grimace(frown=1.4, droop=0.5, press=1.2, stare=-0.8)),
    (0.07, Grimace(frown=1.4, snarl=1.2, stare=-0.6, jaw=0.8)),
    (0.06, Grimace(smile=1.2, stare=-0.4)),
    (0.06, Grimace(brow_raise=1.3, stare=0.4)),
    (0.06, Grimace(frown=1.3)),
    (0.08, Grimace(jaw=0.5, press=0.5)),
)


def drawn(rng: Generator) -> Grimace:
    most = _KINDS[rng.choice(len(_KINDS), p=[share for share, _ in _KINDS])][1]
    return Grimace(
        *(np.array(most) * rng.uniform(0.3, 1, len(most)) * (rng.random(len(most)) < 0.88))
    )


def _creased(image: Array, points: Array, a: complex, how: Grimace, rng: Generator) -> Array:
    brows, across = points[[21, 22]].mean(), np.linspace(-1, 1, 9)
    forehead = [
        brows
        + a
        * (rng.uniform(0.3, 0.7) * across + 1j * (rng.normal(0, 0.01, 9) + 0.06 * across**2 - up))
        for up in rng.uniform(0.2, 0.3) + rng.uniform(0.08, 0.13) * np.arange(rng.integers(1, 5))
    ]
    furrows = [brows + a * (side * rng.uniform(0.04, 0.1, 2) + (-0.2j, 0.1j)) for side in (-1, 1)]
    folds = [
        points[[wing, corner, corner]]
        + a * (side * np.array([0.08, 0.07, 0.1]) + (-0.1j, -0.15j, 0.08j))
        for wing, corner, side in ((31, 48, -1), (35, 54, 1))
    ]
    depths = (
        max(how.brow_raise, 0.5 * how.worry),
        how.frown,
        max(how.smile, how.snarl, 0.4 * how.droop),
    )
    for lines, depth in zip((forehead, furrows, folds), depths, strict=True):
        if depth:
            marks = stroke(image.shape, lines, 0.03 * abs(a))
            marks = cv2.GaussianBlur(marks, (0, 0), rng.uniform(0.012, 0.03) * abs(a))
            image = image * (1 - rng.uniform(0, 0.4) * min(depth, 1) * marks)
    return image


def pulled(
    image: Array, points: Array, vertices: Array, a: complex, how: Grimace, rng: Generator
) -> tuple[Array, Array]:
    """The photo and its complex points, changed. `vertices` is its complex mesh, about level."""
    pixels, ahead = image.astype(np.float32), np.zeros(2)
    if how.stare:
        lids = Manner(0, 0, np.array([-0.38, 0.14]) * how.stare, False, 1, 1, 0.2)
        for side in (0, 1):
            redirect(pixels, vertices, side, iris_radius(vertices), ahead, ahead, lids)
    image = _creased(pixels, points, a, how, rng).clip(0, 255).astype(np.uint8)

    def both(right: complex) -> list[complex]:
        return [right, -right.conjugate()]

    inner = -0.085j * how.brow_raise + (0.055 + 0.075j) * how.frown - 0.1j * how.worry
    outer = -0.1j * how.brow_raise + (0.02 + 0.015j) * how.frown + 0.015j * how.worry
    above = points[[21, 22, 18, 25]] - 0.1j * a
    image, points = nudge(
        image, points, above, a * np.array(both(inner) + both(outer)), 0.24 * abs(a)
    )
    corner = (
        (-0.09 - 0.08j) * how.smile
        + 0.085j * how.droop
        + 0.035 * (how.press + how.jaw * (not how.snarl))
    )
    lips = [0.03j * how.press - 0.05j * how.snarl, -0.05j * how.press - 0.04j * how.droop]
    shifts = np.array([*both(corner), *lips, *both(-0.05j * how.snarl)])
    image, points = nudge(
        image, points, points[[48, 54, 51, 57, 31, 35]], a * shifts, 0.19 * abs(a)
    )
    return drop_jaw(image, points, 0.55 * how.jaw, rng) if how.jaw else (image, points)
