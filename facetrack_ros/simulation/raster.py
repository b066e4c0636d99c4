"""Draws textured triangles and flat cards into a pinhole view, without rounding their corners."""

from __future__ import annotations

import math
from dataclasses import dataclass

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array

#: Nothing nearer to the lens than this many metres is drawn.
NEAR = 0.05


@dataclass(frozen=True, eq=False)
class Canvas:
    """One camera's picture while it is being drawn, from the back to the front."""

    image: Array  #: (H, W, 3) uint8
    depth: Array | None  #: (H, W) float32 metres, if wanted
    k: Array  #: (3, 3) pinhole
    origin: Array  #: (3,) the lens in the left optical frame

    def project(self, points: Array) -> Array:
        seen = (points - self.origin) @ self.k.T
        return seen[..., :2] / seen[..., 2:]

    def window(self, pixels: Array) -> tuple[int, int, int, int] | None:
        """x, y, width and height of the part of the image that (N, 2) pixels span."""
        size = self.image.shape[1::-1]
        low = np.clip(np.floor(pixels.min(axis=0)), 0, size).astype(int)
        high = np.clip(np.ceil(pixels.max(axis=0)) + 1, 0, size).astype(int)
        x, y, width, height = map(int, (*low, *(high - low)))
        return (x, y, width, height) if width and height else None

    def cover(self, x: int, y: int, layer: Array, depth: Array | float) -> None:
        """Lays a BGRA `layer`, its colours already multiplied by its alpha, over the image."""
        area = np.s_[y : y + layer.shape[0], x : x + layer.shape[1]]
        alpha = cv2.extractChannel(layer, 3)
        clear = cv2.cvtColor(255 - alpha, cv2.COLOR_GRAY2BGR)
        behind = cv2.multiply(self.image[area], clear, scale=1 / 255)
        self.image[area] = cv2.add(behind, cv2.cvtColor(layer, cv2.COLOR_BGRA2BGR))
        if self.depth is not None:
            np.copyto(self.depth[area], depth, where=(alpha > 127) & (np.asarray(depth) > 0))


def prefiltered(texture: Array, texels_per_sample: float) -> tuple[Array, int]:
    """`texture` halved until sampling it does not alias, and the divisor of its coordinates."""
    halvings = max(0, round(math.log2(texels_per_sample) - 0.1))
    for _ in range(halvings):
        texture = cv2.pyrDown(texture)
    return texture, 2**halvings


class Card:
    """A flat BGRA picture that faces the camera. `anchor` is the texel that is placed."""

    def __init__(self, bgr: Array, alpha: Array, metres_per_texel: float, anchor: Array) -> None:
        share = alpha[..., None] / 255
        premultiplied = np.dstack([np.clip(bgr, 0, 255) * share, alpha])
        self._levels: list[Array] = [premultiplied.round().astype(np.uint8)]
        while min(self._levels[-1].shape[:2]) > 8:
            self._levels.append(cv2.pyrDown(self._levels[-1]))
        self._texel = metres_per_texel
        self._anchor = anchor

    def draw(self, canvas: Canvas, position: Array, size: float = 1.0) -> None:
        if position[2] < NEAR:
            return
        zoom = canvas.k[0, 0] * self._texel * size / position[2]
        corner = canvas.project(position) - zoom * self._anchor
        window = canvas.window(np.array([corner, corner + zoom * np.array(self._size)]))
        if window is None:
            return
        x, y, width, height = window
        level = int(np.clip(math.ceil(-math.log2(zoom) - 0.3), 0, len(self._levels) - 1))
        zoom *= 2**level
        to_window = np.array([[zoom, 0, corner[0] - x], [0, zoom, corner[1] - y]])
        layer = cv2.warpAffine(self._levels[level], to_window, (width, height))
        canvas.cover(x, y, layer, float(position[2]))

    @property
    def _size(self) -> tuple[int, ...]:
        return self._levels[0].shape[1::-1]


def _runs(starts: Array, counts: Array) -> Array:
    """The ranges from each start, `counts` long, joined."""
    first = (starts - np.cumsum(counts) + counts).astype(np.int32)
    return np.repeat(first, counts) + np.arange(counts.sum(), dtype=np.int32)


def rasterize(corners: Array, order: Array, width: int, height: int) -> Array:
    """Which of the (T, 3, 2) triangles covers each sample's centre, or T for none.

    The triangles in `order` are painted one over the other.
    """
    by_height = np.argsort(corners[order, :, 1], axis=1)
    (x0, x1, x2), (y0, y1, y2) = corners[order[:, None], by_height].transpose(2, 1, 0)
    top, bottom = (np.clip(np.ceil(y), 0, height).astype(np.int32) for y in (y0, y2))
    rows = bottom - top
    y = _runs(top, rows)
    tiny = 1e-9
    long, upper = (x2 - x0) / (y2 - y0 + tiny), (x1 - x0) / (y1 - y0 + tiny)
    lower = (x2 - x1) / (y2 - y1 + tiny)
    x0, y0, x1, y1, long, upper, lower = np.repeat([x0, y0, x1, y1, long, upper, lower], rows, 1)
    one, other = x0 + long * (y - y0), x1 + np.where(y < y1, upper, lower) * (y - y1)
    start = np.clip(np.ceil(np.minimum(one, other)), 0, width).astype(np.int32)
    count = np.clip(np.ceil(np.maximum(one, other)), 0, width).astype(np.int32) - start
    owner = np.full(height * width, len(corners), np.intp)
    owner[_runs(y * width + start, count)] = np.repeat(np.repeat(order, rows), count)
    return owner.reshape(height, width)


def interpolate(corners: Array, values: Array, owner: Array, outside: float) -> list[Array]:
    """(T, 3, C) values at the triangles' corners as C float32 images shaped like `owner`."""
    (ax, bx), (ay, by) = (corners[:, 1:] - corners[:, :1]).transpose(2, 1, 0)
    area = ax * by - ay * bx
    area[np.abs(area) < 1e-9] = np.inf
    x = np.arange(owner.shape[1], dtype=np.float32)
    y = np.arange(owner.shape[0], dtype=np.float32)[:, None]
    images = []
    for first, second, third in values.transpose(2, 1, 0):
        along_x = ((second - first) * by - (third - first) * ay) / area
        along_y = ((third - first) * ax - (second - first) * bx) / area
        offset = first - along_x * corners[:, 0, 0] - along_y * corners[:, 0, 1]
        planes = np.c_[[along_x, along_y, offset], [0, 0, outside]].astype(np.float32)
        a, b, c = (plane.take(owner, mode="wrap") for plane in planes)
        a *= x
        b *= y
        a += b
        a += c
        images.append(a)
    return images
