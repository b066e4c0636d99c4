"""Training examples for the expression and identity networks."""

from __future__ import annotations

import numpy as np
from numpy.random import Generator

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry.windows import Window, warp
from facetrack_ros.networks.contrast import standardised
from training.edits import looks
from training.networks.camera import Camera
from training.networks.clutter import Clutter, turned


class LookSampler:
    def __init__(self, size: int, rng: Generator) -> None:
        self._size, self._rng = size, rng
        self._clutter, self._camera = Clutter(rng), Camera(size, rng)

    def __call__(self, crop: Array) -> Array:
        """One of `looks`' crops as the network might get it."""
        rng, size = self._rng, self._size
        dx, dy, zoom, *strain = rng.normal(0, (1.6, 1.9, 0.05, 0.015, 0.012))
        centre = complex(dx, dy) + (looks.SIDE - 1) / 2 * (1 + 1j)
        span = looks.SIDE / looks.WIDER * np.exp(zoom) * turned(rng, 0.06)
        image = warp(crop, Window(centre, span, rng.random() < 0.5, complex(*strain)), size)
        if rng.random() < 0.2:  # the edge of the camera's image, or other surroundings
            left, top, right, bottom = rng.integers(size // 7, size=4)
            inner, middle = np.s_[top : size - bottom, left : size - right], image
            flat = np.full_like(image, rng.integers(256))
            image = flat if rng.random() < 0.5 else self._clutter.backdrop(size)
            image[inner] = middle[inner]
        image = self._camera.lit(image)
        if rng.random() < 0.1:  # something beside the face
            where = size * (0.5 + 0.5j + 0.65 * turned(rng, 3))
            image, _ = self._clutter.cover(
                image, where, size * rng.uniform(0.5, 1), float(image.mean())
            )
        return standardised(self._camera.recorded(image, 0.5 * 8 ** rng.random() ** 0.7))
