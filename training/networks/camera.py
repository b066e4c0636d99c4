"""What light, lens and sensor do to a picture."""

from __future__ import annotations

import cv2
import numpy as np
from numpy.random import Generator

from facetrack_ros.common.arrays import Array


class Camera:
    def __init__(self, size: int, rng: Generator, rows: int = 0) -> None:
        self._size, self._rows, self._rng = size, rows or size, rng
        self._noise = rng.normal(size=(512, 512)).astype(np.float32)
        self._lights = [self._light() for _ in range(500)]
        levels = np.arange(256) / 255
        self._curves = [(255 * levels**g).astype(np.float32) for g in np.geomspace(0.55, 1.9, 32)]

    def _light(self) -> Array:
        """Uneven light, sometimes with a shadow's edge across it."""
        rng, size = self._rng, self._size
        cells = int(rng.integers(2, 5))
        field = cv2.resize(
            rng.normal(size=(cells, cells)), (size, size), None, 0, 0, cv2.INTER_CUBIC
        )
        if rng.random() < 0.25:
            field = np.tanh(field * rng.uniform(2, 8))
        return np.exp(0.5 * rng.random() ** 2 * field[: self._rows]).astype(np.float32)

    def lit(self, image: Array) -> Array:
        """An 8-bit image as floats, under another tone curve and other light."""
        curve, light = self._rng.integers((len(self._curves), len(self._lights)))
        return cv2.LUT(image, self._curves[curve]) * self._lights[light]

    def recorded(self, image: Array, resolution: float) -> Array:
        """A float image as 8 bits from a sensor that has `resolution` pixels for each of ours."""
        rng, size = self._rng, self._size
        blur, exposure, noise, packed = rng.random(4)
        if blur < 0.12:
            smear = np.zeros((7, 7), np.float32)
            dx, dy = rng.integers(-2, 3, 2).tolist()
            cv2.line(smear, (3 - dx, 3 - dy), (3 + dx, 3 + dy), (1,))
            image = cv2.filter2D(image, -1, smear / smear.sum())
        seen = max(round(size * min(resolution, 1)), 6)
        if seen < size:
            image = cv2.GaussianBlur(image, (0, 0), 0.4 * size / seen)
            image = cv2.resize(image, (seen, seen * self._rows // size))
        gain = 0.12 + 4 * exposure if exposure < 0.15 else 0.72 + exposure**10
        x, y = rng.integers(512 - seen, size=2)
        grain = self._noise[y : y + len(image), x : x + seen]
        result = cv2.addWeighted(image, gain, grain, 7 * noise**4 * gain**0.5, 0, dtype=cv2.CV_8U)
        if packed < 0.12:
            quality = [cv2.IMWRITE_JPEG_QUALITY, int(35 + 450 * packed)]
            result = cv2.imdecode(cv2.imencode(".jpg", result, quality)[1], cv2.IMREAD_GRAYSCALE)
        return cv2.resize(result, (size, self._rows)) if seen < size else result
