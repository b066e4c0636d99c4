"""The creases that each blendshape makes in skin, which a mesh is too coarse to have."""

from __future__ import annotations

import cv2
import numpy as np
from numpy.random import Generator

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import BLENDSHAPES
from training.edits.accessories import stroke

_FOREHEAD, _NOSE = (-0.17j, -0.28j, -0.4j), (-0.02j, 0.08j, 0.18j)
#: The shapes that make a crease, the landmark from which its lines are measured on the left and on
#: the right, and the lines in eye distances, outward and down.
_LINES = (
    ("browInnerUp", (22, 21), [(y - 0.2, y, 0.9 * y + 0.2) for y in _FOREHEAD]),
    ("browOuterUp", (24, 19), [(y - 0.3, 1.1 * y, 0.6 * y + 0.3) for y in _FOREHEAD]),
    ("browDown", (22, 21), [(-0.07 - 0.15j, -0.09 + 0.02j, -0.05 + 0.15j)]),
    ("noseSneer", (27, 27), [(y - 0.02, y + 0.07, 1.3 * y + 0.15 + 0.08j) for y in _NOSE]),
    ("noseSneer mouthUpperUp", (35, 31), [(0.03 - 0.24j, 0.16 - 0.1j, 0.26 + 0.14j)]),
    ("mouthSmile", (35, 31), [(0.1 - 0.14j, 0.25 + 0.08j, 0.31 + 0.35j, 0.27 + 0.55j)]),
    ("cheekSquint", (45, 36), [(0.07 + 0.4j * y, 0.22 + 1j * y) for y in (-0.05, 0.07, 0.19)]),
    ("cheekSquint eyeSquint", (46, 41), [(-0.25 + 0.06j, -0.05 + 0.12j, 0.13 + 0.07j)]),
    ("mouthDimple", (54, 48), [(0.04 - 0.08j, 0.08, 0.05 + 0.09j)]),
    ("mouthFrown", (54, 48), [(0, 0.07 + 0.08j, 0.09 + 0.25j)]),
    ("mouthStretch", (54, 48), [(0.05 - 0.25j, 0.13, 0.1 + 0.3j)]),
    (
        "mouthShrugLower",
        (57, 57),
        [(0.1j, 0.12 + 0.11j, 0.24 + 0.18j), (0.05 + 0.25j, 0.1 + 0.33j)],
    ),
)
#: The shapes that deepen one crease, and its image.
Crease = tuple[list[int], Array]


def drawn(shape: tuple[int, ...], points: Array, axis: complex, rng: Generator) -> list[Crease]:
    """One person's. Each is a dark line with lighter ridges beside it."""
    creases, age, size = [], max(rng.uniform(-0.15, 0.9), 0), abs(axis)
    for names, anchors, lines in _LINES:
        depth, blur = age * rng.uniform(0.1, 1), rng.uniform(0.017, 0.04) * size
        for side, anchor, outward in zip(("Left", "Right"), anchors, (1, -1), strict=True):
            own = [
                np.array(line) + rng.normal(0, 0.018, (len(line), 2)) @ (1, 1j) for line in lines
            ]
            placed = [points[anchor] + axis * (outward * z.real + 1j * z.imag) for z in own]
            line = cv2.GaussianBlur(stroke(shape, placed, 0.03 * size), (0, 0), blur)
            wanted = {name + end for name in names.split() for end in ("", side)}
            shapes = [index for index, name in enumerate(BLENDSHAPES) if name in wanted]
            creases.append(
                (shapes, depth * (line - 0.7 * cv2.GaussianBlur(line, (0, 0), 2 * blur)))
            )
    return creases


def applied(photo: Array, creases: list[Crease], weights: Array) -> Array:
    light = np.ones_like(photo)
    for shapes, image in creases:
        if weight := max(weights[shape] for shape in shapes):
            light -= np.float32(1.3 * weight) * image
    return photo * light
