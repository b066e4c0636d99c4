"""Pictures of what the stages work with, for finding out why a face is missed."""

from __future__ import annotations

from collections.abc import Iterable

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.drawing import figure
from facetrack_ros.drawing.pen import Pen
from facetrack_ros.faces import TrackedFace


def _traffic_light(share: float) -> figure.Colour:
    """Red at 0, yellow at 0.5 and green at 1."""
    return (0, round(255 * min(2 * share, 1)), round(255 * min(2 - 2 * share, 1)))


def draw_skin(image: Array, mask: Array) -> Array:
    """The image, dark wherever `mask` says that it is not skin."""
    picture = Pen(image).image
    return np.where(mask[..., None], picture, picture // 5)


def draw_clusters(labels: Array) -> Array:
    """Each cluster in a colour that follows its rank by size, and black where there is no depth."""
    counts = np.bincount(labels.ravel())
    counts[0] = labels.size
    rank = np.argsort(np.argsort(-counts, kind="stable"))
    hsv = np.stack([rank * 67 % 180, np.full_like(rank, 190), 255 * (rank > 0)], axis=1)
    return cv2.cvtColor(hsv.astype(np.uint8)[None], cv2.COLOR_HSV2BGR)[0][labels]


def draw_candidates(image: Array, candidates: Array) -> Array:
    """Relaxation's (N, 3) labels x, y and probability: small and red at 0, large and green at 1."""
    pen = Pen(image // 2)
    for x, y, probability in candidates[np.argsort(candidates[:, 2])].tolist():
        pen.dots(np.array([[x, y]]), _traffic_light(probability), 2 + 3 * probability, filled=False)
    return pen.image


def draw_anchors(image: Array, faces: Iterable[TrackedFace]) -> Array:
    """The tracker's points, before any shape is fitted: red at confidence 0 and green at 1."""
    pen = Pen(image // 2)
    for face in faces:
        for point, confidence in zip(face.landmarks, face.point_confidence.tolist(), strict=True):
            pen.dots(point[None], _traffic_light(confidence), 1.3)
    return pen.image
