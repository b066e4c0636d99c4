"""The face's place from stereo (Panning et al. 2010, II.A): correlation, and one cluster."""

from __future__ import annotations

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.detection.localizer import Scored

_WINDOW = (7, 7)
_LEAST_CORRELATION = 0.6


def correlate(left: Array, right: Array, count: int) -> Array:
    """The peak of the normalised cross-correlation along each row."""
    left, right = left.astype(np.float32) - 128, right.astype(np.float32) - 128
    (left_mean, left_spread), (right_mean, right_spread) = _moments(left), _moments(right)
    height, width = left.shape[0], left.shape[1] - count
    scores = np.empty((count, height, width), np.float32)
    for shift, score in enumerate(scores):
        there = np.s_[:, count - shift : count - shift + width]
        product = cv2.blur(left[:, count:] * right[there], _WINDOW)
        score[:] = (product - left_mean[:, count:] * right_mean[there]) / right_spread[there]
    # Windows that overhang the side would mix the views' columns unevenly.
    scores[:, :, : _WINDOW[0] // 2] = scores[:, :, -(_WINDOW[0] // 2) :] = 0
    best = np.clip(scores.argmax(axis=0), 1, count - 2)
    before, peak, after = np.take_along_axis(scores, best + np.array([[[-1]], [[0]], [[1]]]), 0)
    found = (peak > _LEAST_CORRELATION * left_spread[:, count:]) & (
        peak > np.maximum(before, after)
    )
    vertex = (after - before) / np.maximum(4 * peak - 2 * (before + after), 1e-6)
    return cv2.medianBlur(np.where(found, best + vertex, 0).astype(np.float32), 3)


def _moments(image: Array) -> tuple[Array, Array]:
    """Each window's mean and standard deviation. Flat windows count as having some noise."""
    mean = cv2.blur(image, _WINDOW)
    return mean, np.sqrt(np.maximum(cv2.blur(np.square(image), _WINDOW) - mean * mean, 1))


def near_and_alike(distance: Array, colour: Array) -> Array:
    """The paper's rule: both criteria must hold."""
    return (distance < 1) & (colour < 1)


def most_prominent(heads: list[Scored]) -> list[Scored]:
    return sorted(heads, key=lambda each: -each.score * each.head.apparent_area)[:1]
