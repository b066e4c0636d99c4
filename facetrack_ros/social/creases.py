"""Edges around the mouth. A faint smile creases the cheeks more than it moves the lips."""

from __future__ import annotations

import math

import cv2
import numpy as np

from facetrack_ros import landmarks
from facetrack_ros.arrays import Array
from facetrack_ros.frame import Frame
from facetrack_ros.social.filters import ramp
from facetrack_ros.social.head import EYE_DISTANCE, Head
from facetrack_ros.social.pose import Sighting

_WIDTH, _HEIGHT, _CELL = 32, 24, 4  # pixels of the patch
_PIXEL = 0.1 / _WIDTH  # metres
_MOUTH = np.array([15.5, 16.5])  # where the middle of the mouth lies in it
_ANGLES = np.arange(8) * math.pi / 4
_DIRECTIONS = np.array([np.cos(_ANGLES), np.sin(_ANGLES)], np.float32).T
_CELLS = np.kron(*(np.repeat(np.eye(n // _CELL), _CELL, axis=0) for n in (_HEIGHT, _WIDTH)))
_CELLS = _CELLS.astype(np.float32) / _CELL**2
_SMALLEST, _CLEAR = 16.0, 32.0  # eye distances in pixels between which creases come to be seen
_PERIOD = 0.25  # seconds


def mouth_patch(image: Array, points: Array, head: Head, eye_pixels: float) -> Array:
    """The mouth and cheeks as a frontal grey patch. `points` are the image's (70, 2) pixels."""
    axes = head.rotation[:2, :2] * (eye_pixels / EYE_DISTANCE * _PIXEL)
    middle = (points[landmarks.MOUTH_RIGHT] + points[landmarks.MOUTH_LEFT]) / 2
    # A large face is sampled twice as finely and then averaged, against aliasing.
    fine = 2 if eye_pixels > _CLEAR else 1
    matrix = np.empty((2, 3))
    matrix[:, :2], matrix[:, 2] = axes / fine, middle - axes @ (_MOUTH + 0.25 * (fine - 1))
    flags, size = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, (fine * _WIDTH, fine * _HEIGHT)
    patch = cv2.warpAffine(image, matrix, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)
    if patch.ndim == 3:
        patch = cv2.cvtColor(patch, cv2.COLOR_BGR2GRAY)
    return cv2.resize(patch, (_WIDTH, _HEIGHT), interpolation=cv2.INTER_AREA)


def crease_features(patch: Array) -> tuple[Array, float]:
    """The edge strength in 8 directions in each cell, and the patch's mean contrast."""
    gradients = np.array(cv2.spatialGradient(patch), np.float32).reshape(2, -1)
    contrast = cv2.mean(cv2.magnitude(gradients[0], gradients[1]))[0]
    edges = np.sqrt(np.maximum(_DIRECTIONS @ gradients, 0)) @ _CELLS
    return edges.ravel() / math.sqrt(contrast + 4), contrast


class Creases:
    """What one person's creases add to the smile that the lips' shape shows.

    The image is read again when that shape has changed, and otherwise a few times a second.
    """

    def __init__(self, weights: Array) -> None:
        self._weights = weights
        self._stamp, self._shape, self._correction = -math.inf, 0.0, 0.0

    def smile(
        self, shape: float, joint: float, frame: Frame, points: Array, seen: Sighting
    ) -> float:
        """`shape` is the lips' own score, and `joint` their part of the score with creases."""
        if seen.eye_pixels <= _SMALLEST:
            return shape
        if frame.stamp - self._stamp > _PERIOD or abs(shape - self._shape) > 0.2:
            patch = mouth_patch(frame.left, points, seen.head, seen.eye_pixels)
            features, contrast = crease_features(patch)
            clarity = ramp(seen.eye_pixels, _SMALLEST, _CLEAR) * ramp(contrast, 4, 16)
            self._correction = clarity * (joint + float(features @ self._weights) - shape)
            self._stamp, self._shape = frame.stamp, shape
        return shape + self._correction
