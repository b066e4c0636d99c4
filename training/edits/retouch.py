"""Edits of labelled photos into what portraits lack: shut eyes, side glances, open jaws, frowns.

Each edit takes a grey or colour image and its (70,) complex points, and returns both, changed.
"""

from __future__ import annotations

import cv2
import numpy as np
from numpy.random import Generator

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.similarity import as_points

Edit = tuple[Array, Array]


class _Patch:
    """The pixels around a feature, in coordinates where its corners are (-0.5, 0) and (0.5, 0)."""

    def __init__(self, image: Array, first: complex, second: complex, reach: float) -> None:
        self.centre, self.axis = (first + second) / 2, second - first
        radius = reach * abs(self.axis) + 2
        low = np.maximum([self.centre.imag - radius, self.centre.real - radius], 0).astype(int)
        high = np.minimum([self.centre.imag + radius, self.centre.real + radius], image.shape[:2])
        self.area = np.s_[low[0] : int(high[0]), low[1] : int(high[1])]
        rows, columns = np.mgrid[self.area]
        u = self.local(columns + 1j * rows)
        self.x, self.y, self.pixel = u.real, u.imag, 1 / abs(self.axis)
        self.image = image

    def local(self, z: Array) -> Array:
        return (z - self.centre) / self.axis

    def curve(self, z: Array, x: Array | None = None) -> Array:
        """The height, at `x` or at every pixel, of an arc from corner to corner through `z`."""
        u = self.local(z)
        bow = np.maximum(0.25 - u.real**2, 0.05)
        slope = (u.imag / bow)[[0, -1]] @ (-1, 1) / max(u.real[-1] - u.real[0], 0.2)
        x = self.x if x is None else x
        height = (u.imag / bow).mean() + slope * (x - u.real.mean())
        return np.maximum(0.25 - x**2, 0) * height

    def sample(self, x: Array, y: Array) -> Array:
        z = as_points(self.centre + self.axis * (x + 1j * y)).astype(np.float32)
        seen = cv2.remap(self.image, z, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
        return np.atleast_3d(seen).astype(np.float32)

    def inside(self, distance: Array) -> Array:
        """A soft mask of where `distance` is positive."""
        return np.clip(distance / (1.5 * self.pixel) + 0.5, 0, 1)[..., None]

    def pasted(self, pixels: Array) -> Array:
        result = self.image.copy()
        result[self.area] = np.clip(pixels, 0, 255).reshape(result[self.area].shape)
        return result


def close_eye(image: Array, points: Array, eye: Array, amount: float, rng: Generator) -> Edit:
    """Draws the upper lid down by `amount` of the opening, with its lashes, stretching its skin."""
    patch = _Patch(image, points[eye[0]], points[eye[3]], 1.0)
    upper, lower = patch.curve(points[eye[1:3]]), patch.curve(points[eye[:3:-1]])
    rise, sag = rng.uniform(0, 0.35) * amount, rng.uniform(0, 0.3) * amount**4
    drop = amount * (1 - rise) * (lower - upper) + sag * np.maximum(0.25 - patch.x**2, 0)
    lift = rise * (lower - upper) - sag * np.maximum(0.25 - patch.x**2, 0)
    lashes, fold = rng.uniform(0.04, 0.09), rng.uniform(0.2, 0.4)
    top = upper - lashes - fold
    pulled = np.clip((patch.y - top) / (fold + drop), 0, 1)
    lid = patch.sample(patch.x, patch.y - drop * pulled - 0.02 * amount * pulled)
    cheek = patch.sample(patch.x, np.maximum(lower, 0) + rng.uniform(0.3, 0.5) - 0.3 * pulled)
    smooth = (rng.uniform(0, 0.9) * amount * np.abs(np.sin(np.pi * pulled)) ** 0.5)[..., None]
    smooth = smooth * np.clip(8 * (0.3 - patch.x**2), 0, 1)[..., None]
    lid += smooth * (rng.uniform(0.75, 1.05) * cheek - lid)
    below = patch.y + lift * np.clip(1 - (patch.y - lower) / 0.5, 0, 1) + 0.03 * amount**4
    rest = patch.sample(patch.x, np.where(patch.y > lower - lift, below, patch.y))
    pixels = rest + patch.inside(upper + drop - patch.y) * (lid - rest)
    fringe = np.exp(-(((patch.y - upper - drop - 0.02) / rng.uniform(0.025, 0.07)) ** 2))
    pixels *= 1 - (rng.uniform(0, 0.6) * amount * fringe * (np.abs(patch.x) < 0.5))[..., None]
    fade = np.clip((0.65 - np.abs(patch.x)) / 0.15, 0, 1) * np.clip((0.8 - patch.y) / 0.3, 0, 1)
    original = patch.sample(patch.x, patch.y)

    moved = points.copy()
    for lids, share in ((eye[1:3], amount * (1 - rise)), (eye[4:], -rise)):
        x = patch.local(points[lids]).real
        gap = patch.curve(points[eye[:3:-1]], x) - patch.curve(points[eye[1:3]], x)
        moved[lids] += 1j * patch.axis * (share * gap + sag * (0.25 - x**2))
    pupil = lm.RIGHT_PUPIL if eye[0] == lm.RIGHT_EYE[0] else lm.LEFT_PUPIL
    hidden = np.clip((amount - 0.6) / 0.3, 0, 1)
    moved[pupil] += hidden * (moved[eye].mean() - moved[pupil])
    return patch.pasted(original + fade[..., None] * (pixels - original)), moved


def paint_eye(
    image: Array, points: Array, eye: Array, shift: complex, radius: float, rng: Generator
) -> Edit:
    """Paints a new eyeball between the lids. `shift` and the iris's `radius` are in pixels."""
    patch = _Patch(image, points[eye[0]], points[eye[3]], 0.7)
    upper, lower = patch.curve(points[eye[1:3]]), patch.curve(points[eye[:3:-1]])
    pupil = lm.RIGHT_PUPIL if eye[0] == lm.RIGHT_EYE[0] else lm.LEFT_PUPIL
    moved = points.copy()
    centre = patch.local(points[pupil] + shift)
    floor = patch.curve(points[eye[:3:-1]], np.zeros(1))[0]
    centre = np.clip(centre.real, -0.33, 0.33) + 1j * min(centre.imag, floor - 0.03)
    moved[pupil] = patch.centre + patch.axis * centre
    u, radius = patch.x + 1j * patch.y - centre, radius * patch.pixel
    distance = np.hypot(u.real / np.sqrt(1 - 2.5 * centre.real**2), u.imag)
    original = patch.sample(patch.x, patch.y)
    skin = np.percentile(original, 75)
    white = min(skin * rng.uniform(0.75, 1.45), 250) * (1 - rng.uniform(0.3, 1.8) * patch.x**2)
    iris = (
        skin * (0.1 + 0.55 * rng.random() ** 2) * (1 - 0.4 * np.minimum(distance / radius, 1) ** 4)
    )
    ball = white[..., None] + patch.inside(radius - distance) * (iris - white)[..., None]
    ball += patch.inside(radius * rng.uniform(0.25, 0.55) - distance) * (0.08 * skin - ball)
    ball *= 1 - rng.uniform(0.2, 0.7) * np.exp(-np.maximum(patch.y - upper, 0) / 0.07)[..., None]
    glint = radius * 0.4 * complex(*rng.normal(size=2))
    ball += patch.inside(0.015 - np.abs(u - glint)) * rng.uniform(0, 1.3) * skin
    ball = np.atleast_3d(cv2.GaussianBlur(ball, (0, 0), rng.uniform(0.012, 0.035) / patch.pixel))
    opening = np.minimum(np.minimum(patch.y - upper, lower + 0.015 - patch.y), 0.48 - abs(patch.x))
    return patch.pasted(original + patch.inside(opening) * (ball - original)), moved


def drop_jaw(image: Array, points: Array, amount: float, rng: Generator) -> Edit:
    """Opens the mouth by `amount` of its width."""
    patch = _Patch(image, points[60], points[64], 3.0)
    lips = points[67:64:-1] + 0.25 * (points[61:64] - points[67:64:-1])
    roundness = rng.uniform(0.5, 1.0)

    def fall(x: Array, y: Array) -> Array:
        """How far a point under the lips' line goes down."""
        arch = np.maximum(1 - 4 * x**2, 0) ** roundness
        depth = np.clip((y - patch.curve(lips, x)) / 0.7, 0, 1)
        return amount * (arch + depth * (np.exp(-((x / 1.1) ** 4)) - arch))

    source = patch.y
    for _ in range(4):
        source = patch.y - fall(patch.x, source)
    line = patch.curve(lips)
    above = patch.inside(line - patch.y)
    pixels = patch.sample(patch.x, np.where(patch.y > line, np.maximum(source, line), patch.y))
    skin = np.percentile(pixels[np.hypot(patch.x, patch.y) < 0.8], 75)
    cavity = skin * (rng.uniform(0.05, 0.25) + rng.uniform(0, 1.2) * (patch.y - line)[..., None])
    for depth in (patch.y - line, line - source):
        teeth = patch.inside(rng.uniform(-0.08, 0.13) - depth - 0.3 * patch.x**2)
        cavity = cavity + teeth * (skin * rng.uniform(0.6, 1.3) - cavity)
    gap = (1 - above) * patch.inside(line - source) * patch.inside(0.5 - np.abs(patch.x))
    gap = np.atleast_3d(cv2.GaussianBlur(gap, (0, 0), 0.012 / patch.pixel))

    moved = points.copy()
    u = patch.local(points)
    lower = np.r_[55:60, 65:68, np.flatnonzero(u[lm.JAW].imag > 0)]
    moved[lower] += 1j * patch.axis * fall(u.real[lower], u.imag[lower])
    return patch.pasted(pixels + gap * (cavity - pixels)), moved


def nudge(image: Array, points: Array, centres: Array, shifts: Array, reach: float) -> Edit:
    """Moves the skin at each centre by its shift, fading out over `reach` pixels."""

    def field(z: Array) -> Array:
        return np.exp(-((np.abs(z[..., None] - centres) / reach) ** 2)) @ shifts

    height, width = image.shape[:2]
    rows, columns = np.mgrid[: height // 4, : width // 4] + 0.5
    grid = columns * width / (width // 4) - 0.5 + 1j * (rows * height / (height // 4) - 0.5)
    back = cv2.resize(as_points(-field(grid)).astype(np.float32), (width, height))
    back += np.mgrid[:height, :width][::-1].transpose(1, 2, 0)
    moved = points
    for _ in range(5):
        moved = points + field(moved)
    return cv2.remap(image, back, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE), moved


def is_plain(image: Array, points: Array) -> bool:
    """Whether the features lie inside the photo, and the eyes are not behind dark glasses."""
    x, y = as_points(points[17:]).astype(int).T
    if min(x.min(), y.min()) < 0 or x.max() >= image.shape[1] or y.max() >= image.shape[0]:
        return False
    nose = points[lm.NOSE_TIP]
    lids, cheeks = (
        0.82 * points[[41, 46]] + 0.18 * nose,
        (points[[48, 54]] + points[[41, 46]]) / 2,
    )
    under, cheek = (image[z.imag.astype(int), z.real.astype(int)].max() for z in (lids, cheeks))
    return bool(under > 0.55 * cheek)


def retouch(image: Array, points: Array, rng: Generator) -> Edit:
    """A random mix of the edits, for a face that is not turned far."""
    right, left = lm.eye_centres(points)
    a, eyes = complex(left - right), (lm.RIGHT_EYE, lm.LEFT_EYE)
    if rng.random() < 0.5:
        rise = rng.normal(0, 0.045, 2)[[0, 0, 1, 1]] + rng.normal(0, 0.015, 4)
        corners = rng.normal(0, 0.05) * np.array([-1, 1]) + 1j * rng.normal(0, 0.03, 2)
        shifts = a * np.r_[1j * rise, corners]
        image, points = nudge(
            image, points, points[[18, 25, 21, 22, 48, 54]], shifts, 0.25 * abs(a)
        )
    if rng.random() < 0.3:
        image, points = drop_jaw(image, points, rng.uniform(0.08, 0.55), rng)
    kind = rng.random()
    if kind < 0.55:
        shift = a * complex(rng.uniform(-0.13, 0.13), rng.uniform(-0.045, 0.06))
        radius = abs(a) * rng.uniform(0.085, 0.108)
        for eye in eyes:
            image, points = paint_eye(image, points, eye, shift, radius, rng)
    if kind > 0.45:
        amount = min(rng.uniform(0.25, 1.9), 1.0) if kind > 0.55 else rng.uniform(0.15, 0.6)
        for eye in eyes if rng.random() < 0.8 else eyes[rng.integers(2) :][:1]:
            image, points = close_eye(image, points, eye, amount, rng)
    return image, points
