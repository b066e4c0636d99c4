"""Edges around the mouth. A faint smile creases the cheeks more than it moves the lips."""

from __future__ import annotations

import math

import cv2
import numpy as np

from facetrack_ros import landmarks
from facetrack_ros.arrays import Array
from facetrack_ros.social.filters import ramp
from facetrack_ros.social.head import EYE_DISTANCE, Head

_WIDTH, _HEIGHT, _CELL = 32, 24, 4  # pixels of the patch
_PIXEL = 0.1 / _WIDTH  # metres
_MOUTH = np.array([15.5, 16.5])  # where the middle of the mouth lies in it
_ANGLES = np.arange(8) * math.pi / 4
_DIRECTIONS = np.array([np.cos(_ANGLES), np.sin(_ANGLES)], np.float32).T
_CELLS = np.kron(*(np.repeat(np.eye(n // _CELL), _CELL, axis=0) for n in (_HEIGHT, _WIDTH)))
_CELLS = _CELLS.astype(np.float32) / _CELL**2
_SMALLEST, _CLEAR = 16.0, 32.0  # eye distances in pixels between which creases come to be seen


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


def read_creases(
    weights: Array, image: Array, points: Array, head: Head, eye_pixels: float
) -> tuple[float, float]:
    """The features times `weights`, and from 0 to 1 how well size and light let them be seen."""
    if eye_pixels <= _SMALLEST:
        return 0.0, 0.0
    features, contrast = crease_features(mouth_patch(image, points, head, eye_pixels))
    return float(features @ weights), ramp(eye_pixels, _SMALLEST, _CLEAR) * ramp(contrast, 4, 16)
