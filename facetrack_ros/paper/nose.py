"""The nose from the symmetry of the face (Sidibé et al. 2009, section III-B)."""

from __future__ import annotations

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from facetrack_ros.common.arrays import Array
from facetrack_ros.paper.view import View

#: In view pixels: the patch that holds the nose, and how far to each side it is sought.
_HEIGHT, _WIDTH, _REACH = 13, 23, 3
#: The symmetry that makes a column e times as likely to be the nose's.
_SYMMETRY_PER_E = 0.15


def symmetry(patches: Array) -> Array:
    """The correlation of each of (N, H, W) patches with its mirror image, rows' means removed."""
    centred = patches - patches.mean(axis=2, keepdims=True)
    return (centred * centred[..., ::-1]).sum(axis=(1, 2)) / ((centred**2).sum(axis=(1, 2)) + 1e-6)


def find_nose(view: View, expected: complex) -> complex:
    """The point at the height of `expected` about which the view is most symmetric."""
    side = _WIDTH + 2 * _REACH
    area = view.patches(np.array([expected]), side)[0]
    area -= cv2.GaussianBlur(area, (0, 0), 4)  # light from one side is not symmetric
    band = area[(side - _HEIGHT) // 2 :][:_HEIGHT]
    scores = symmetry(sliding_window_view(band, (_HEIGHT, _WIDTH))[0])
    weights = np.exp(scores / _SYMMETRY_PER_E)
    return expected + weights @ np.arange(-_REACH, _REACH + 1) / weights.sum()
