"""Masks, glasses and hair, drawn onto a grey photo by its (70,) complex points.

Each returns the new photo, and from 0 to 1 how much of each pixel it hides.
"""

from __future__ import annotations

import cv2
import numpy as np
from numpy.random import Generator

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.similarity import as_complex, as_points

Drawn = tuple[Array, Array]
#: Metres from a spectacle lens to the iris.
_VERTEX = 0.016


def stroke(shape: tuple[int, ...], lines: list[Array], width: float | None) -> Array:
    """The coverage of complex polylines, or with no `width` of the polygons inside them."""
    canvas = np.zeros(shape, np.uint8)
    fixed = [np.round(as_points(line) * 16).astype(np.int32) for line in lines]
    if width is None:
        for polygon in fixed:
            cv2.fillPoly(canvas, [polygon], (255,), cv2.LINE_AA, 4)
    else:
        level = (255 * min(width, 1),)
        cv2.polylines(canvas, fixed, False, level, max(round(width), 1), cv2.LINE_AA, 4)
    return canvas / np.float32(255)


def _clouds(shape: tuple[int, ...], cells: tuple[int, int], rng: Generator) -> Array:
    knots = rng.standard_normal(cells, np.float32)
    return cv2.resize(knots, shape[::-1], interpolation=cv2.INTER_CUBIC)


def _over(image: Array, paint: Array | float, alpha: Array) -> Array:
    return np.clip(image + alpha * (paint - image.astype(np.float32)), 0, 255).astype(np.uint8)


def at_points(alpha: Array, points: Array) -> Array:
    x, y = np.clip(as_points(points), 0, np.array(alpha.shape[::-1]) - 1).round().astype(int).T
    return alpha[y, x]


def _skin(image: Array, points: Array) -> float:
    return float(
        np.median(at_points(image, (points[[28, 29, 31, 35]] + points[[27, 29, 2, 14]]) / 2))
    )


def mask(image: Array, points: Array, a: complex, rng: Generator) -> Drawn:
    """A surgical, cloth or cup mask, now and then under the nose."""
    shape, size = image.shape, abs(a)
    top = rng.uniform(0, 0.6) if rng.random() < 0.92 else 1.4
    bridge = points[27] + top * (points[30] - points[27])
    first = int(rng.choice([0, 1, 1, 1, 2, 2, 3]))
    jaw = points[first : 17 - first]
    # It stands off the face, which shows when the head turns.
    ahead = a * np.clip(((points[30] - points[[2, 14]].mean()) / a).real, -1, 1)
    front = points[[30, 33, 57]][int(top > 1) :] + ahead * (0.05 + 0.45 * rng.random() ** 1.5)
    edge = np.r_[jaw, bridge + 0.12 * a, bridge - 0.12 * a, points[lm.MOUTH], front]
    edge += (edge - bridge) * rng.uniform(-0.04, 0.17)
    hull = cv2.convexHull(as_points(edge).astype(np.float32))[:, 0] @ (1, 1j)
    alpha = cv2.GaussianBlur(stroke(shape, [hull], None), (0, 0), 0.06 * size)
    alpha = np.clip(6 * alpha - 2.5, 0, 1)

    dome = cv2.resize(cv2.blur(alpha, (int(0.5 * size) | 1,) * 2), shape[::-1])
    shade = (
        1 + rng.uniform(0, 0.7) * (dome - 1) + rng.uniform(0.02, 0.15) * _clouds(shape, (4, 4), rng)
    )
    across = np.linspace(-1.2, 1.2, 9)
    folds = [
        points[33] + a * (across + 1j * (y + rng.normal(-0.1, 0.1) * across**2))
        for y in rng.uniform(-0.3, 0.8, rng.integers(6))
    ] + [np.array([bridge, points[30], points[8]])] * (rng.random() < 0.3)
    creases = cv2.GaussianBlur(
        stroke(shape, folds, 0.04 * size), (0, 0), rng.uniform(0.01, 0.03) * size
    )
    shade *= 1 - rng.uniform(0, 0.55) * creases
    if rng.random() < 0.2:  # a printed cloth
        cells = int(rng.integers(8, 50))
        shade *= 1 + rng.uniform(0.1, 0.6) * np.tanh(3 * _clouds(shape, (cells, cells), rng))
    if rng.random() < 0.3:  # a valve, a badge or some print
        place = points[51] + a * complex(*rng.normal(0, (0.4, 0.2)))
        scrawl = place + a * rng.uniform(0.03, 0.2) * as_complex(rng.normal(0, 1, (7, 2)))
        shade += rng.uniform(-0.7, 2) * stroke(shape, [scrawl], size * rng.uniform(0.03, 0.15))
    skin, kind = _skin(image, points), rng.random()
    level = (
        skin * rng.uniform(0.05, 0.5) if kind < 0.27 else skin * rng.uniform(0.7, 1.7) + 70 * kind
    )
    image, level = (image * min(250 / level, 1) ** rng.random()).astype(np.uint8), min(level, 250)
    straps = [np.array([points[i], points[j] + s * 0.1 * a]) for i, j, s in
              ((first, 0, -1), (5, 2, -1), (16 - first, 16, 1), (11, 14, 1))]  # fmt: skip
    image = _over(
        image, level, stroke(shape, straps, rng.uniform(0.03, 0.07) * size) * rng.random() ** 0.5
    )
    return _over(image, level * shade, alpha), alpha


def _refracted(image: Array, rims: list[Array], dioptres: float) -> Array:
    for rim in rims:
        centre = rim.mean()
        shrink = cv2.getRotationMatrix2D(
            (centre.real, centre.imag), 0, 1 / (1 - _VERTEX * dioptres)
        )
        behind = cv2.warpAffine(image, shrink, image.shape[::-1], borderMode=cv2.BORDER_REPLICATE)
        image = _over(image, behind, stroke(image.shape, [rim], None))
    return image


def glasses(
    image: Array, points: Array, a: complex, rng: Generator, *, dark: bool, dioptres: float = 0
) -> Drawn:
    """Frames with their shadow, and lenses that reflect. `dark` lenses hide the eyes."""
    shape, size, skin = image.shape, abs(a), _skin(image, points)
    eyes = lm.eye_centres(points)
    across = complex(eyes[1] - eyes[0])
    down = 1j * a
    # The lenses stand in front of the eyes, so they shift as the nose does when the head turns.
    ahead = ((points[28] - eyes.mean()) / a).real * a * 0.8
    shift = ahead + down * (rng.normal(0.06, 0.03) if dark else rng.normal(0.05, 0.05))
    half_height = rng.uniform(0.24, 0.4) if dark else rng.uniform(0.17, 0.34)
    half_width, squareness = rng.uniform(0.36, 0.45), rng.uniform(0.4, 1)
    circle = np.exp(2j * np.pi * np.arange(33) / 32)
    x, y = (np.sign(c) * abs(c) ** squareness for c in (circle.real, circle.imag))
    taper = 1 - rng.uniform(0, 0.15) * y
    rims = [
        eye + shift + across * side * (0.04 + half_width * x * taper) + down * half_height * y
        for eye, side in zip(eyes, (-1, 1), strict=True)
    ]
    lenses = stroke(shape, rims, None)
    if dioptres:
        veil = 0.45 * rng.random() ** 2 * (1 + 0.4 * _clouds(shape, (3, 4), rng)).clip(0)
        image = _over(
            _refracted(image, rims, dioptres), skin * rng.uniform(0.7, 1.3), lenses * veil
        )
    gleam = _clouds(shape, tuple(rng.integers(4, 16, 2)), rng)
    gleam = np.clip((gleam - rng.uniform(0, 1.6)) * rng.uniform(0.5, 3), 0, 1) * rng.random() ** 2
    if dark:
        mirror = skin * (0.03 + 0.35 * rng.random() + rng.random() ** 6) + 200 * gleam
        mirror *= 1 + rng.uniform(0, 0.3) * _clouds(shape, (5, 3), rng)
        image = _over(image, mirror, lenses * rng.uniform(0.88, 1))
    else:
        image = _over(image, skin * rng.uniform(0.3, 1.3), lenses * 0.35 * rng.random() ** 2)
        image = _over(image, 245, 0.75 * lenses * gleam)
    bars = [np.array([rims[0][17], rims[1][17]])]
    bars += [
        np.array([rim[30], points[ear] - 0.1 * down])
        for rim, ear in zip(rims, (0, 16), strict=True)
    ]
    shown = rims if rng.random() < 0.75 else [rim[16:] for rim in rims]
    frame = stroke(shape, shown + bars, size * (0.01 + 0.06 * rng.random() ** 2.5))
    shadow = np.roll(
        cv2.GaussianBlur(frame, (0, 0), 0.03 * size), int(size * rng.uniform(0, 0.15)), 0
    )
    image = _over(image, 0, shadow * rng.uniform(0, 0.5))
    colour = skin * (rng.uniform(0.03, 0.5) if rng.random() < 0.7 else rng.uniform(0.6, 1.6))
    image = _over(image, colour * (1 + 0.3 * _clouds(shape, (12, 12), rng)), frame)
    return image, lenses * dark


def hair(image: Array, points: Array, a: complex, rng: Generator) -> Drawn:
    """A fringe, or a lock that falls from the parting over one eye."""
    shape, size = image.shape, abs(a)
    side = rng.choice([-1, 1]) * rng.uniform(0.5, 1.2) * (rng.random() < 0.7)
    parting = points[27] + a * complex(rng.normal(0, 0.15), -1.3)
    drop = np.linspace(0, 1, 6)
    length = rng.uniform(1.3, 2.3) if side else rng.uniform(0.9, 1.7)
    reach = side * rng.uniform(0.25, 1.3, 150) if side else rng.uniform(-1.1, 1.1, 150)
    strands = [
        parting + a * (x * drop**0.6 + 1j * drop * length * rng.uniform(0.85, 1.1)) for x in reach
    ]
    alpha = cv2.GaussianBlur(stroke(shape, strands, 0.03 * size), (0, 0), 0.015 * size)
    shine = cv2.GaussianBlur(stroke(shape, strands[:40], 0.012 * size), (0, 0), 0.6)
    level = _skin(image, points) * (0.08 + 1.1 * rng.random() ** 2)
    shade = 1 + rng.uniform(0.2, 0.8) * (shine - 0.3) + 0.15 * _clouds(shape, (5, 5), rng)
    return _over(image, level * shade, alpha), cv2.blur(alpha, (int(0.15 * size) | 1,) * 2)
