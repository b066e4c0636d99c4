"""The view that shows a head's face upright and frontal.

A head is too round for its outline to say which way it faces. So the face's midline is
found by mirror symmetry in the image. Its lean gives the roll, its distance from the middle of the
head gives the yaw, and the 3D points along it give the pitch.
"""

from __future__ import annotations

import math
from dataclasses import dataclass

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.detection.heads import HeadPoints
from facetrack_ros.geometry.camera import Rig

SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)], np.float32)
_STEEPEST = math.tan(math.radians(35))
#: Metres by which a face lies in front of the middle of its head.
_FACE_FORWARD = 0.08

#: Symmetry is judged in cells of this many metres, in a patch of this many cells a side.
_CELL, _SIDE = 0.005, 56
_LEANS = np.radians(np.arange(-35, 36, 5))
#: In cells: the rows that are compared, the midline's shifts, and the distances from it.
_ROWS, _SHIFTS, _SPANS = np.arange(-14, 16), np.arange(-11, 12), np.arange(1, 10)
_REACH = int(_SHIFTS[-1] + _SPANS[-1])
_ONE_SIDE, _OTHER_SIDE = (_REACH + _SHIFTS[:, None] + sign * _SPANS for sign in (-1, 1))
_COLUMNS = np.arange(-_REACH, _REACH + 1)
_SAMPLES = (_COLUMNS + 1j * _ROWS[:, None]) * np.exp(-1j * _LEANS)[:, None, None]
_SAMPLES = (_SAMPLES + _SIDE / 2 * (1 + 1j)).reshape(-1, len(_COLUMNS))
_MAP_X, _MAP_Y = _SAMPLES.real.astype(np.float32), _SAMPLES.imag.astype(np.float32)


@dataclass(frozen=True, eq=False)
class Plane:
    centre: Array  #: (3,) metres
    axes: Array  #: (2, 3) unit vectors toward the image's right, and toward the chin

    def homography(self, rig: Rig) -> Array:
        """From metres on the plane to pixels of the left image."""
        corners = SQUARE * np.float32(0.06)
        pixels = rig.project(self.centre + corners @ self.axes)
        return cv2.getPerspectiveTransform(corners, pixels.astype(np.float32))


def face_plane(image: Array, rig: Rig, head: HeadPoints, depth_noise: float) -> Plane:
    """`image` is grey. The larger `depth_noise`, in metres, the less the plane is pitched."""
    sight = head.centre / math.hypot(*head.centre)
    x, y, z = sight.tolist()
    facing = np.array([(z, 0, -x), (-x * y, x * x + z * z, -y * z)]) / math.hypot(x, z)
    lean, shift = _midline(image, Plane(head.centre, facing).homography(rig))
    axes = np.array([(math.cos(lean), -math.sin(lean)), (math.sin(lean), math.cos(lean))]) @ facing
    centre = head.centre + shift * axes[0]

    across, down, away = np.vstack([axes, sight]) @ (head.points - centre).T
    face = np.hypot(across / 0.045, down / 0.07) < 1
    tilt = 0.0
    if face.sum() > 3:
        (spread, together), _ = np.cov(down[face], away[face])
        tilt = together / (spread + depth_noise**2 + 1e-6)
    axes += np.clip((shift / _FACE_FORWARD, tilt), -_STEEPEST, _STEEPEST)[:, None] * sight
    axes[0] /= math.hypot(*axes[0])
    axes[1] -= (axes[1] @ axes[0]) * axes[0]
    axes[1] /= math.hypot(*axes[1])
    return Plane(centre, axes)


def _midline(image: Array, to_pixels: Array) -> tuple[float, float]:
    """The line that best mirrors the features: its anticlockwise lean, and its shift in metres."""
    half = _SIDE / 2 * _CELL
    to_metres = np.array([[_CELL / 2, 0, -half], [0, _CELL / 2, -half], [0, 0, 1]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    patch = cv2.warpPerspective(
        image, to_pixels @ to_metres, (2 * _SIDE,) * 2, flags=flags, borderMode=cv2.BORDER_REPLICATE
    )
    # Only thin dark marks count, such as brows, eyes and lips: outlines have symmetries too.
    marks = cv2.morphologyEx(cv2.pyrDown(patch), cv2.MORPH_BLACKHAT, np.ones((5, 1), np.uint8))
    marks = cv2.GaussianBlur(marks.astype(np.float32), (0, 0), 0.7)
    views = cv2.remap(marks, _MAP_X, _MAP_Y, cv2.INTER_LINEAR)
    views = views.reshape(len(_LEANS), len(_ROWS), -1)
    edges = views[:, 2:] - views[:, :-2]
    strength = np.abs(edges)
    edges /= strength + (strength.mean() + 1e-3)
    agreement = (edges.transpose(0, 2, 1) @ edges)[:, _ONE_SIDE, _OTHER_SIDE].sum(axis=2)
    agreement -= 1e-4 * (np.abs(_LEANS)[:, None] + np.abs(_SHIFTS))  # a blank head is upright
    lean, shift = np.unravel_index(agreement.argmax(), agreement.shape)
    return float(_LEANS[lean]), float(_SHIFTS[shift] * _CELL)
