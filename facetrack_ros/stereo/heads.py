"""Finds the heads in clusters of 3D points, and the view that shows each upright and frontal."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from facetrack_ros.arrays import Array
from facetrack_ros.stereo.clusters import Cloud

#: Metres. An adult's head, and the limits that take in a child's face and a big hairstyle.
WIDTH, HEIGHT = 0.17, 0.23
_NARROWEST, _WIDEST = 0.085, 0.32
#: Only the biggest clusters are searched, which bounds the time that clutter can take.
_MOST_CLUSTERS = 12
_MOST_TURN = math.radians(30)


@dataclass(frozen=True, eq=False)
class HeadPoints:
    points: Array  #: (N, 3) metres
    colours: Array  #: (N, 3) BGR or (N,) grey
    centre: Array  #: (3,) the middle of the visible surface
    size: tuple[float, float]  #: width and height in metres


def find_heads(cloud: Cloud, labels: Array, boxes: Array) -> Iterator[HeadPoints]:
    """Every part of a cluster that is as wide as a head and stands above what is beside it."""
    counts = np.bincount(labels.ravel(), minlength=len(boxes))
    counts[0] = 0
    for label in np.argsort(-counts, kind="stable")[:_MOST_CLUSTERS]:
        if counts[label] < 20:
            return
        x, y, width, height = boxes[label]
        area = np.s_[y : y + height, x : x + width]
        mask, points = labels[area] == label, cloud.points[:, y : y + height, x : x + width]
        per_metre = cloud.focal / float(points[2][mask].mean())
        if min(width, height) < _NARROWEST * per_metre:
            continue
        for column, row in _summits(mask, per_metre):
            half = round(_WIDEST / 2 * per_metre)
            window = np.s_[
                row : row + round(HEIGHT * per_metre), max(column - half, 0) : column + half
            ]
            chosen = mask[window]
            head = _head(
                points[:, window[0], window[1]][:, chosen].T, cloud.image[area][window][chosen]
            )
            if head is not None:
                yield head


def _summits(mask: Array, per_metre: float) -> Iterator[tuple[int, int]]:
    """The column and top row of each peak of the outline that is at least as thick as a face."""
    gap, thick = (2 * round(metres * per_metre / 2) + 1 for metres in (0.04, 0.8 * _NARROWEST))
    solid = cv2.copyMakeBorder(mask.view(np.uint8), gap, gap, gap, gap, cv2.BORDER_CONSTANT)
    solid = cv2.morphologyEx(solid, cv2.MORPH_CLOSE, np.ones((gap, gap), np.uint8))
    core = cv2.erode(solid, np.ones((thick, thick), np.uint8))[gap:-gap, gap:-gap]
    beside, drop = round(_WIDEST / 2 * per_metre), 0.08 * per_metre
    tops = np.full(core.shape[1] + 2 * beside, np.inf)
    tops[beside:-beside] = np.where(core.any(axis=0), core.argmax(axis=0), np.inf)
    left = tops.copy()
    while np.isfinite(top := left.min()):
        start = int(left.argmin())
        low, high = start - beside, start + beside + 1
        column = low + round(np.flatnonzero(tops[low:high] <= top + drop).mean())
        if (
            top == tops[low:high].min()
            and tops[[column - beside, column + beside]].min() > top + drop
        ):
            yield column - beside, max(int(top) - thick // 2 - round(0.015 * per_metre), 0)
        left[low:high] = np.inf


def _head(points: Array, colours: Array) -> HeadPoints | None:
    if len(points) < 20:
        return None
    ordered = np.sort(points, axis=0)
    low, middle, high = ordered[[len(points) // 25, len(points) // 2, -1 - len(points) // 25]]
    width, height = (1.15 * (high - low)[:2]).tolist()
    if not _NARROWEST <= width <= _WIDEST or height < _NARROWEST:
        return None
    return HeadPoints(points, colours, middle.astype(float), (width, height))


def frontal_axes(head: HeadPoints, depth_noise: float) -> Array:
    """(2, 3) unit vectors in the face's plane: toward the image's right, and toward the chin.

    The plane is fitted to the middle of the face, and the chin lies along the cluster's long
    axis. Where the points say little, the face counts as upright and turned to the camera.
    """
    offsets = head.points - head.centre
    sight = head.centre / np.linalg.norm(head.centre)
    across = np.cross((0, 1, 0), sight)
    across /= np.linalg.norm(across)
    axes = np.array([across, np.cross(sight, across)])
    flat, away = offsets @ axes.T, offsets @ sight

    middle = np.square(flat).sum(axis=1) < 0.07**2
    if middle.sum() > 3:
        spread = np.cov(flat[middle].T, away[middle])
        slopes = np.linalg.solve(
            spread[:2, :2] + (depth_noise**2 + 1e-6) * np.eye(2), spread[:2, 2]
        )
        axes += np.clip(slopes, -math.tan(_MOST_TURN), math.tan(_MOST_TURN))[:, None] * sight
    x = axes[0] / np.linalg.norm(axes[0])
    y = axes[1] - (axes[1] @ x) * x
    y /= np.linalg.norm(y)

    (xx, xy), (_, yy) = np.cov(flat.T)
    lean = 0.5 * math.atan2(2 * xy, max(yy - xx, 0.25 * (xx + yy)))
    lean = min(max(lean, -_MOST_TURN), _MOST_TURN)
    return np.array(
        [math.cos(lean) * x - math.sin(lean) * y, math.sin(lean) * x + math.cos(lean) * y]
    )
