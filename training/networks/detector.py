"""Trains the face detector on faces pasted into rooms."""

from __future__ import annotations

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.windows import Window, warp
from facetrack_ros.networks.contrast import locally_standardised
from facetrack_ros.networks.detector import CELL, CENTRE, FIRST_CELL, TYPICAL_SIZE
from training.networks import photos
from training.networks.camera import Camera
from training.networks.clutter import Clutter, turned
from training.networks.layers import Net
from training.networks.optimise import optimise, seeded

_SIDE = 96
#: A batch holds new scenes, recent ones again, new empty rooms, and those that fooled the detector.
_FRESH, _AGAIN, _EMPTY, _HARD, _RECENT = 9, 13, 6, 4, 8000
_LAYERS = [(8, 2), (16, 2), (32, 2), (32, 1), (32, 1), (32, 1)]
_AXIS = FIRST_CELL + CELL * np.arange(_SIDE // CELL)
_CELLS = _AXIS + 1j * _AXIS[:, None]
_PIXELS = np.arange(_SIDE) + 1j * np.arange(_SIDE)[:, None]


class _Scenes:
    def __init__(self, faces: list[photos.Photo], count: int, rng: Generator) -> None:
        self._faces, self._rng = faces, rng
        self._order = iter(photos.draws(faces, 6 * count, rng))
        self._clutter, self._camera = Clutter(rng), Camera(_SIDE, rng)

    def make(self) -> tuple[Array, Array]:
        """An image, and for each cell: is a face there, its four pose values, and a weight."""
        rng, truth = self._rng, np.zeros((*_CELLS.shape, 6), np.float32)
        truth[..., 5] = 1
        image = self._room()
        if rng.random() < 0.25:  # a plain wall
            image = cv2.addWeighted(image, 0.1, image, 0, rng.uniform(20, 210))
        alone = rng.random() < 0.25
        places = [48 + 48j] if alone else [24 + 24j, 72 + 24j, 24 + 72j, 72 + 72j]
        covers = []
        for place in places:
            centre = place + complex(*rng.uniform(-1, 1, 2)) * (40 if alone else 13)
            roll = rng.uniform(-0.95, 0.95) if rng.random() < 0.4 else rng.normal(0, 0.17)
            a = TYPICAL_SIZE * np.exp(rng.uniform(-0.52, 0.52) + 1j * roll)
            photo, kind = self._faces[next(self._order)], rng.random()
            if kind < 0.12:  # the same kind of patch without a face, so that its seam tells nothing
                room, window = self._clutter.room_window()
                image = self._paste(image, room, window.centre, window.span / 3, centre, a, False)
            elif kind < 0.2 and alone:  # a face that is too near for this level
                a *= rng.uniform(4, 8)
                image = self._paste(
                    image, photo.pyramid, photo.pose.origin, photo.pose.axis, centre, a, True
                )
            elif kind < 0.85 or alone:
                middle = photo.pose(CENTRE)
                image = self._paste(image, photo.pyramid, middle, photo.pose.axis, centre, a, alone)
                self._mark(truth, centre, a, photo.trust)
                if rng.random() < 0.15:
                    covers.append(
                        (centre + 1.2 * a * turned(rng, 3), abs(a) * rng.uniform(1.5, 2.6))
                    )
            else:
                covers.append((centre, abs(a) * rng.uniform(2, 4)))
        lit = self._camera.lit(image)
        for centre, span in covers:
            lit, _ = self._clutter.cover(lit, centre, span, rng.uniform(60, 190))
        recorded = self._camera.recorded(lit, rng.uniform(0.6, 2.0))
        return locally_standardised(recorded), truth

    def empty(self) -> tuple[Array, Array]:
        """Like `make`, with no face."""
        truth = np.zeros((*_CELLS.shape, 6), np.float32)
        truth[..., 5] = 2
        return locally_standardised(self._camera.recorded(self._camera.lit(self._room()), 1)), truth

    def _room(self) -> Array:
        room, window = self._clutter.room_window()
        side = 85 * 10 ** self._rng.random() ** 1.5
        return room.cut(window._replace(span=side * window.span / abs(window.span)), _SIDE)

    def _paste(
        self,
        image: Array,
        source: Pyramid,
        middle: complex,
        size: complex,
        centre: complex,
        a: complex,
        whole: bool,
    ) -> Array:
        """Puts `source` in, so that `middle` lands on `centre` and `size` becomes `a`."""
        rng = self._rng
        mirrored = rng.random() < 0.5
        step = size / (a.conjugate() if mirrored else a)
        offset = (_SIDE - 1) / 2 * (1 + 1j) - centre
        offset = -offset.conjugate() if mirrored else offset
        window = Window(middle + step * offset, step * _SIDE, mirrored)
        level = max(0, int(np.log2(abs(step)) + rng.uniform(0.2, 0.9)))
        pixels = warp(source.level(level), window, _SIDE, 2**level)
        if whole and rng.random() < 0.6:
            return pixels
        inside = np.ones(source.level(level).shape, np.float32)
        alpha = warp(inside, window, _SIDE, 2**level, cv2.BORDER_CONSTANT)
        if not whole:
            u = ((_PIXELS - centre) / a).astype(np.complex64)
            across, down = rng.uniform((1.15, 1.4), (1.8, 2.2)).tolist()
            edge = 1 - np.hypot(u.real / across, u.imag / down)
            alpha = np.clip(edge * float(rng.uniform(4, 12)), 0, 1) * cv2.blur(alpha, (3, 3)) ** 2
        return cv2.blendLinear(pixels, image, alpha, 1 - alpha)

    @staticmethod
    def _mark(truth: Array, centre: complex, a: complex, trust: float) -> None:
        offset = (centre - _CELLS) / CELL
        reach = np.maximum(np.abs(offset.real), np.abs(offset.imag))
        truth[reach < 1.3, 5] = 0  # neither right nor wrong
        near = reach < 0.7
        truth[near] = 1, 0, 0, np.log(abs(a) / TYPICAL_SIZE), np.angle(a), 0.6 + 0.4 * trust
        truth[near, 1], truth[near, 2] = offset.real[near], offset.imag[near]


def train(name: str, steps: int, faces: list[photos.Photo]) -> Net:
    rng = seeded(name)
    scenes = _Scenes(faces, steps * _FRESH, rng)
    net = Net(
        _LAYERS, (_SIDE, _SIDE), 0, torch.tensor([-3, 0, 0, 0, 0]), torch.tensor([2, *[0.3] * 4])
    )
    recent: list[tuple[Array, Array]] = []

    hard = [scenes.empty()]

    def batch_loss() -> Tensor:
        batch = [scenes.empty() for _ in range(_EMPTY)] + [scenes.make() for _ in range(_FRESH)]
        recent.extend(batch[_EMPTY:])
        del recent[:-_RECENT], hard[:-_RECENT]
        batch += [recent[i] for i in rng.integers(len(recent), size=_AGAIN)]
        batch += [hard[i] for i in rng.integers(len(hard), size=_HARD)]
        images, truth = (torch.from_numpy(np.array(column)) for column in zip(*batch, strict=True))
        cells, is_face, weight = net(images), truth[..., 0], truth[..., 5]
        hard.extend(batch[i] for i in range(_EMPTY) if cells[i, ..., 0].max() > -1.5)
        presence = cross_entropy(cells[..., 0], is_face, weight, reduction="sum")
        miss = (cells[..., 1:] - truth[..., 1:5]).abs() @ torch.tensor([1.0, 1.0, 2.0, 1.5])
        return (presence + (miss * is_face * weight).sum()) / (3 * (_FRESH + _AGAIN))

    optimise(net, name, steps, batch_loss)
    return net
