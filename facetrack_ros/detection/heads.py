"""Finds the heads in clusters of 3D points."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.detection.clusters import Cloud

#: Metres. An adult's head, and the limits that take in a child's face and a big hairstyle.
WIDTH, HEIGHT = 0.17, 0.23
_NARROWEST, _WIDEST = 0.085, 0.32
#: Only the biggest clusters are searched, which bounds the time that clutter can take.
_MOST_CLUSTERS = 12
_FEWEST_POINTS = 20


@dataclass(frozen=True, eq=False)
class HeadPoints:
    points: Array  #: (N, 3) metres
    colours: Array  #: (N, 3) BGR or (N,) grey
    centre: Array  #: (3,) the middle of the visible surface
    size: tuple[float, float]  #: width and height in metres

    @property
    def apparent_area(self) -> float:
        return self.size[0] * self.size[1] / float(self.centre @ self.centre)


def find_heads(cloud: Cloud, labels: Array, boxes: Array) -> Iterator[HeadPoints]:
    """Every part of a cluster that is as wide as a head and stands above what is beside it."""
    counts = np.bincount(labels.ravel())
    counts[0] = 0
    for label in np.argsort(-counts, kind="stable")[:_MOST_CLUSTERS]:
        if counts[label] < _FEWEST_POINTS:
            return
        x, y, width, height = boxes[label].tolist()
        area = np.s_[y : y + height, x : x + width]
        mask = labels[area] == label
        per_metre = cloud.focal / float(cloud.points[2][area][mask].mean())
        if min(width, height) < _NARROWEST * per_metre:
            continue
        for left, top, right, bottom in _summits(mask, per_metre, cloud.halo):
            step = max((bottom - top) // 20, 1)  # a few hundred points say as much as thousands
            rows, columns = np.nonzero(mask[top:bottom:step, left:right:step])
            kept = _above_shoulders(rows, per_metre / step)
            rows, columns = y + top + step * rows[kept], x + left + step * columns[kept]
            head = _head(cloud.points[:, rows, columns].T, cloud.image[rows, columns])
            if head is not None and head.size[0] < _WIDEST + 2 * cloud.halo / per_metre:
                yield head


def _summits(mask: Array, per_metre: float, halo: int) -> Iterator[tuple[int, int, int, int]]:
    """Left, top, right and bottom around each peak of the outline that is as thick as a face."""
    gap, thick = (2 * round(metres * per_metre / 2) + 1 for metres in (0.04, 0.8 * _NARROWEST))
    solid = cv2.copyMakeBorder(mask.view(np.uint8), gap, gap, gap, gap, cv2.BORDER_CONSTANT)
    solid = cv2.morphologyEx(solid, cv2.MORPH_CLOSE, np.ones((gap, gap), np.uint8))
    core = cv2.erode(solid, np.ones((thick, thick), np.uint8))[gap:-gap, gap:-gap]
    beside, drop = math.ceil(_WIDEST / 2 * per_metre) + halo, 0.08 * per_metre
    tops = np.full(core.shape[1] + 2 * beside, np.inf)
    tops[beside:-beside] = np.where(core.any(axis=0), core.argmax(axis=0), np.inf)
    unvisited = tops.copy()
    while np.isfinite(top := unvisited.min()):
        highest = int(unvisited.argmin())
        around = np.s_[highest - beside : highest + beside + 1]
        unvisited[around] = np.inf
        column = around.start + round(np.flatnonzero(tops[around] <= top + drop).mean())
        shoulders = min(tops[column - beside], tops[column + beside])
        if top == tops[around].min() and shoulders > top + drop:
            row = max(int(top) - thick // 2 + halo, 0)
            yield (
                max(column - 2 * beside + halo, 0),
                row,
                column - halo,
                row + round(HEIGHT * per_metre),
            )


def _above_shoulders(rows: Array, per_metre: float) -> Array:
    """Which points lie above the first row that is much wider than the skull."""
    widths = np.bincount(rows, minlength=1)
    skull = max(round(0.13 * per_metre), 1)
    wider = np.flatnonzero(widths[skull:] > 1.3 * widths[:skull].max())
    return rows < skull + (wider[0] if len(wider) else len(widths))


def _head(points: Array, colours: Array) -> HeadPoints | None:
    if len(points) < _FEWEST_POINTS:
        return None
    strays = len(points) // 25
    low, middle, high = np.sort(points, axis=0)[[strays, len(points) // 2, -1 - strays]]
    width, height = (1.15 * (high - low)[:2]).tolist()
    if min(width, height) < _NARROWEST or width > 2 * height:  # an arm, or a chest
        return None
    # The hair, the neck and the sides of the head lie behind the face.
    from_middle = np.square(points[:, :2] / points[:, 2:] - middle[:2] / middle[2]).sum(axis=1)
    depth = points[np.argsort(from_middle)[: len(points) // 4], 2].mean()
    return HeadPoints(points, colours, middle.astype(float) * depth / middle[2], (width, height))
