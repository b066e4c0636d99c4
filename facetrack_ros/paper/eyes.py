"""An eye's lid gap and pupil, read from its pixels without a network."""

from __future__ import annotations

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.similarity import as_points
from facetrack_ros.geometry.windows import Window
from facetrack_ros.networks.contrast import standardised

_PATCH = 24


def _window(points: Array, axis: complex, left: bool) -> Window:
    return Window(complex(lm.eye_centres(points)[int(left)]), 0.6 * axis, mirrored=left)


def eye_appearance(pyramid: Pyramid, points: Array, axis: complex, *, left: bool) -> Array:
    """Brightness and the strength of upright and level edges in 6x6 cells over an eye, and a 1.

    An open eye has the iris's upright edges and a closed one has none, so a linear function of
    these gives the lid gap.
    """
    patch = standardised(pyramid.cut(_window(points, axis, left), _PATCH))
    across, down = cv2.Sobel(patch, -1, 1, 0), cv2.Sobel(patch, -1, 0, 1)
    maps = [patch, *(np.sqrt(np.maximum(g, 0)) for g in (across, -across, down, -down))]
    cells = [cv2.resize(each, (6, 6), interpolation=cv2.INTER_AREA).ravel() for each in maps]
    return np.concatenate([*cells, [1]])


def darkest_point(pyramid: Pyramid, points: Array, axis: complex, *, left: bool) -> complex:
    """The pupil: the darkest point inside the eye's contour, after a blur that removes lashes."""
    window, size = _window(points, axis, left), 2 * _PATCH
    patch = cv2.GaussianBlur(pyramid.cut(window, size).astype(np.float32), (0, 0), 3)
    contour = window.from_image(points[lm.LEFT_EYE if left else lm.RIGHT_EYE])
    inside = np.zeros((size, size), np.uint8)
    cv2.fillPoly(
        inside, [np.round(as_points(contour) * size + (size - 1) / 2).astype(np.int32)], (1,)
    )
    if not inside.any():
        return window.centre
    x, y = cv2.minMaxLoc(patch, inside)[2]
    return complex(window.to_image(np.array(complex(x, y) - (size - 1) / 2 * (1 + 1j)) / size))
