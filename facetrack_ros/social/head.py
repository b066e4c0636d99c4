"""The head's orientation and apparent size from its points in one image.

Everything here is in a face's *view*: the frame of a camera turned to look straight at it. A face
looks the same in its view wherever it is in the picture, which takes care of perspective.
*Head axes* are the view's axes when the face is upright and frontal: x to the person's left,
y down, z to the back of the head, with the origin at the sellion.
"""

from __future__ import annotations

import math
from typing import NamedTuple

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks
from facetrack_ros.geometry.projection import normalised, unturned
from facetrack_ros.geometry.rotations import nearest_rotation
from facetrack_ros.geometry.similarity import as_complex

MODEL = "social.npz"
#: The points that give the pose. Irises, lids, brows, lips and chin move without the head.
RIGID = np.array([0, 1, 2, 14, 15, 16, *landmarks.NOSE, 36, 39, 42, 45])
#: View units a metre, under which a face has no shape at all.
_SMALLEST = 1e-4
#: The cosine of the turn beyond which a face's two sides cannot be told apart.
_MIN_FACING = 0.25
#: Metres by which the lips part before the jaw moves.
_LIPS_ALONE = 0.002


class HeadFit(NamedTuple):
    rotation: Array  #: (3, 3) from head axes to the view
    scale: float  #: view units (tangents) per metre of an average face: one over its eyes' range
    seen: Array  #: (70,) complex: the points in the view, in metres from the sellion
    points: Array  #: (70, 3) metres in head axes, with this expression and the average depths

    @property
    def facing(self) -> float:
        """The cosine of the angle between the face's normal and the line to the camera."""
        return float(self.rotation.item(2, 2))

    @property
    def angles(self) -> tuple[float, float, float]:
        """Radians of pitch (down), yaw (to the person's left) and roll (clockwise in the view)."""
        (x, _, _), (y, _, _), (away, down, facing) = self.rotation.tolist()
        return math.atan2(down, facing), math.atan2(away, math.hypot(x, y)), math.atan2(y, x)

    @property
    def lip_gap(self) -> float:
        """Metres between the lips, across their middle, were the head average."""
        y = self.points[61:68, 1].tolist()
        return float(sum(y[4:]) - sum(y[:3])) / 3

    @property
    def mouth_skew(self) -> complex:
        """Metres by which the lips lie beside the nose, and their left corner below the right."""
        at = self.points.item
        return complex((at(62, 0) + at(66, 0)) / 2 - at(33, 0), at(54, 1) - at(48, 1))

    def relief(self, rotation: Array) -> Array:
        """(70,) metres behind the pupils along the line of sight, were the head turned so."""
        pupil = self.points.item(landmarks.RIGHT_PUPIL, 2) * rotation.item(2, 2)
        return self.points.dot(rotation[2]) - pupil

    def openings(self) -> list[float]:
        """Metres between the right lids, the left lids and the lips, were the head average."""
        y = self.points[:, 1].tolist()
        right, left = y[40] + y[41] - y[37] - y[38], y[46] + y[47] - y[43] - y[44]
        return [max(gap, 0.0) for gap in (right / 2, left / 2, y[66] - y[62])]


def view_toward(ray: Array) -> Array:
    """The (3, 3) least rotation from the view along `ray` to the camera's frame."""
    x, y, z = ray.tolist()
    length = math.hypot(x, y, z)
    x, y, z = x / length, y / length, z / length
    k = 1 / (1 + z)
    return np.array([[1 - k * x * x, -k * x * y, x], [-k * x * y, 1 - k * y * y, y], [-x, -y, z]])


class HeadModel:
    """A learned 3D face, and a linear map from its rigid points to its projection.

    A projected rigid shape is linear in the projection's six numbers, so they are linear in the
    points. Learning that map from real faces discounts the ways in which people differ.
    """

    def __init__(
        self, shape: Array, projection: Array, turn_sigma: Array, gape: float = 0.0
    ) -> None:
        self.shape = shape  #: (70, 3) metres in head axes
        #: Standard deviations of pitch, yaw and roll for a large frontal face, in radians.
        self.turn_sigma = turn_sigma
        #: Radians by which each metre between the lips tips the tracker's rigid points back.
        self._gape = gape
        self.projection = projection  #: (2 * len(RIGID), 6)
        self._template = as_complex(shape[RIGID, :2] - shape[RIGID, :2].mean(axis=0))

    def normalised(self, view: Array) -> tuple[Array, complex]:
        """The rigid points with their place, size and roll removed, and that size and roll."""
        return normalised(view, RIGID, self._template)

    def fit(self, view: Array) -> HeadFit:
        """The head behind (70,) complex points in its view."""
        features, axis = self.normalised(view)
        columns = features.dot(self.projection).view(np.complex128) * axis
        rotation, scale = nearest_rotation(columns.view(np.float64).reshape(3, 2).T)
        scale, facing = max(scale, _SMALLEST), max(rotation.item(2, 2), _MIN_FACING)
        points = unturned(view, landmarks.SELLION, rotation, scale, self.shape, facing)
        head = HeadFit(rotation, scale, *points)
        if (gape := self._gape * (head.lip_gap - _LIPS_ALONE)) <= 0:
            return head
        return HeadFit(rotation.dot(cv2.Rodrigues(np.array([gape, 0, 0]))[0]), scale, *points)
