"""How far a head is turned to the side, from how unlike its two halves look.

Four corners say almost nothing about this, and a frontal mean face puts a turned head's jaw
beside it.
"""

from __future__ import annotations

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.paper.view import EYES, View

FILE = "turn.npz"
_SIDE, _CELLS = 72, 12


def _cells(patch: Array) -> Array:
    across, down = cv2.Sobel(patch, -1, 1, 0), cv2.Sobel(patch, -1, 0, 1)
    edges = np.sqrt(np.maximum(np.dstack([across, -across, down, -down]), 0))
    return cv2.resize(edges, (_CELLS, _CELLS), interpolation=cv2.INTER_AREA)[:, : _CELLS // 2]


def asymmetry(view: View) -> Array:
    """Edge strengths in cells over one half of the face, less those of the mirrored other half."""
    patch = view.patches(np.array([EYES.mean() + 14j]), _SIDE)[0]
    one, other = _cells(patch), _cells(cv2.flip(patch, 1))
    return ((one - other) / (one + other + 0.5 * (one + other).mean() + 1)).ravel()
