"""Things that are not faces: rooms, drawings of faces, and hands and books to cover faces with."""

from __future__ import annotations

from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.windows import Window, warp
from training import datasets

_SIDE = 96


def turned(rng: Generator, deviation: float) -> complex:
    return complex(np.exp(1j * rng.normal(0, deviation)))


def held_out_rooms() -> list[Path]:
    """The training rooms that are kept from the networks, to choose thresholds on."""
    return datasets.rooms("train")[::7]


class Rooms:
    def __init__(self, rng: Generator) -> None:
        self._rng = rng
        paths = sorted({*datasets.rooms("train")} - {*held_out_rooms()})
        self.rooms = [Pyramid(datasets.read_grey(path)) for path in paths]

    def room_window(self) -> tuple[Pyramid, Window]:
        rng = self._rng
        room = self.rooms[rng.integers(len(self.rooms))]
        height, width = room.level(0).shape
        centre = complex(rng.random() * width, rng.random() * height)
        span = 25 * 14 ** rng.random() * turned(rng, 0.3 if rng.random() < 0.6 else 3)
        return room, Window(centre, span, rng.random() < 0.5)

    def backdrop(self, size: int) -> Array:
        room, window = self.room_window()
        return room.cut(window, size)


class Clutter(Rooms):
    def __init__(self, rng: Generator) -> None:
        super().__init__(rng)
        self.rooms += [Pyramid(self._reworked(room.level(0))) for room in 6 * self.rooms]
        self.covers = [self._hand() if i % 2 else self._slab() for i in range(1200)]
        self.drawings = [Pyramid(self._drawing()) for _ in range(1500)]

    def _reworked(self, room: Array) -> Array:
        """A new room from an old one: bent, and often in negative or folded to be symmetric."""
        rng, (height, width) = self._rng, room.shape
        knots = rng.normal(0, rng.uniform(0, 14), (*rng.integers(3, 14, 2), 2)).astype(np.float32)
        grid = cv2.resize(knots, (width, height), interpolation=cv2.INTER_CUBIC)
        grid += np.mgrid[:height, :width][::-1].transpose(1, 2, 0)
        if rng.random() < 0.35:
            fold = rng.uniform(20, 70)
            x = np.arange(width)
            grid[..., 0] += np.abs(x % (2 * fold) - fold) + x // (2 * fold) * 2 * fold - x
        bent = cv2.remap(room, grid, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)
        return np.ascontiguousarray(
            np.rot90(~bent if rng.random() < 0.4 else bent, rng.integers(4) * (rng.random() < 0.3))
        )

    def cover(self, image: Array, centre: complex, span: float, skin: float) -> tuple[Array, Array]:
        """A float image with something `span` pixels wide at `centre`, and that thing's alpha."""
        rng, (rows, size) = self._rng, image.shape
        index = rng.integers(len(self.covers))
        step = _SIDE / span * turned(rng, 3 if rng.random() < 0.5 else 0.4)
        window = Window((1 + 1j) * (_SIDE + step * size) / 2 - step * centre, step * size)
        shade, alpha = cv2.split(warp(self.covers[index], window, size, border=cv2.BORDER_CONSTANT))
        shade, alpha = shade[:rows], alpha[:rows]
        brightness = skin * rng.uniform(0.75, 1.4) if index % 2 else rng.uniform(15, 230)
        return image + alpha * (brightness * shade - image), alpha

    def _hand(self) -> Array:
        """Shading about 1, and alpha: fingers, palm and forearm, each lit like a cylinder."""
        rng = self._rng
        shade, alpha = np.ones((2, _SIDE, _SIDE), np.float32)
        spread, width = rng.uniform(0, 0.22), rng.uniform(7, 11)
        limbs = []
        for i in (-2.8, -1.5, -0.5, 0.5, 1.5):
            base = 48 + i * width * 0.9 + (62j if i < -2 else 46j)
            length = rng.uniform(25, 42) if rng.random() < 0.7 else rng.uniform(6, 16)
            limbs.append((base, base - 1j * length * np.exp(1j * spread * i), width))
        limbs.insert(rng.choice([0, 5]), (48 + 58j, 48 + 80j, 3.5 * width))
        for start, end, thickness in limbs:
            limb = np.zeros((_SIDE, _SIDE), np.uint8)
            ends = [(round(z.real), round(z.imag)) for z in (start, end)]
            cv2.line(limb, *ends, 255, round(thickness))
            depth = cv2.distanceTransform(limb, cv2.DIST_L2, 3)
            lit = 1.05 - rng.uniform(0.15, 0.6) * np.exp(-depth / rng.uniform(1.5, 4))
            shade, alpha = np.where(limb, lit, shade), np.maximum(alpha, limb / np.float32(255))
        shade = shade * (1 + rng.uniform(0, 0.15) * self._texture())
        return cv2.GaussianBlur(np.dstack([shade, alpha]).astype(np.float32), (0, 0), 0.7)

    def _slab(self) -> Array:
        rng = self._rng
        alpha = np.zeros((_SIDE, _SIDE), np.uint8)
        half = (int(rng.integers(30, 46)), int(rng.integers(14, 46)))
        if rng.random() < 0.6:
            alpha[48 - half[1] : 48 + half[1], 48 - half[0] : 48 + half[0]] = 1
        else:
            cv2.ellipse(alpha, (48, 48), half, 0, 0, 360, 1, -1)
        shade = np.maximum(1 + 0.6 * rng.random() ** 1.5 * self._texture(), 0)
        return cv2.GaussianBlur(np.dstack([shade, alpha]).astype(np.float32), (0, 0), 0.7)

    def _texture(self) -> Array:
        patch = self.backdrop(_SIDE).astype(np.float32)
        return (patch - patch.mean()) / (patch.std() + 5)

    def _drawing(self) -> Array:
        """Blots laid out like a face that fills a face window, as on a sign, a toy or a shirt."""
        rng = self._rng
        image = (self.backdrop(_SIDE) * rng.random()).astype(np.uint8)
        paper, ink = int(rng.integers(120, 255)), int(rng.integers(0, 70))

        def blot(x: float, y: float, axes: Array, angle: float, grey: int, line: int = -1) -> None:
            box = ((48 + x, 48 + y), (float(axes[0]), float(axes[1])), angle)
            cv2.ellipse(image, box, (grey,), line, cv2.LINE_AA)

        if rng.random() < 0.75:
            blot(0, -4, rng.uniform((60, 75), (85, 110)), 0, paper)
        else:
            image = cv2.addWeighted(image, 0.4, image, 0, 0.6 * paper)
        apart, eye, slant = rng.uniform(13, 20), rng.uniform(5, 26, 2), rng.normal(0, 25)
        for side in (-1, 1):
            blot(side * apart, -19, eye, side * slant, ink)
            if rng.random() < 0.4:
                blot(side * apart, -19, eye * rng.uniform(0.2, 0.7, 2), 0, paper)
        if rng.random() < 0.7:
            blot(0, 0, rng.uniform(3, 13, 2), 0, ink)
        blot(0, 16, rng.uniform((12, 2), (45, 16)), 0, ink, int(rng.choice([-1, 2])))
        for _ in range(rng.integers(12)):
            x, y = rng.uniform(-35, 35, 2)
            blot(x, y, rng.uniform(1, (4, 22)), rng.normal(0, 40), int(rng.choice([ink, paper])))
        grain = cv2.GaussianBlur(rng.normal(0, rng.uniform(0, 50), image.shape), (0, 0), 1.2)
        return np.clip(image + grain + 15 * self._texture(), 0, 255).astype(np.uint8)
