"""The head's orientation and apparent size from its points in one image.

Everything here is in a face's *view*: the frame of a camera turned to look straight at it. A face
looks the same in its view wherever it is in the picture, which takes care of perspective.
*Head axes* are the view's axes when the face is upright and frontal: x to the person's left,
y down, z to the back of the head, with the origin at the sellion.
"""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks
from facetrack_ros.geometry.similarity import as_complex, as_points

MODEL = "social.npz"
#: The points that give the pose. Irises, lids, brows, lips and chin move without the head.
RIGID = np.array([0, 1, 2, 14, 15, 16, *landmarks.NOSE, 36, 39, 42, 45])
_MEAN = np.full(len(RIGID), 1 / len(RIGID), complex)
#: Between the eye centres of the average adult, in metres. The learned face has this size.
EYE_DISTANCE = 0.061

_SMALLEST = 1e-5  # radians that a face must span to have a shape at all
_MIN_FACING = 0.25  # cosine of the turn beyond which a face's two sides cannot be told apart


class Head(NamedTuple):
    rotation: Array  #: (3, 3) from head axes to the view
    scale: float  #: view units (tangents) per metre of an average face: one over its eyes' range
    seen: Array  #: (70,) complex: the points in the view, in metres from the sellion
    points: Array  #: (70, 3) metres in head axes, with this expression and the average depths

    @property
    def facing(self) -> float:
        """The cosine of the angle between the face's normal and the line to the camera."""
        return float(self.rotation.item(2, 2))

    @property
    def lip_gap(self) -> float:
        """Metres between the lips, across their middle, were the head average."""
        y = self.points[61:68, 1].tolist()
        return float(sum(y[4:]) - sum(y[:3])) / 3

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

    def __init__(self, shape: Array, projection: Array, turn_sigma: Array) -> None:
        self.shape = shape  #: (70, 3) metres in head axes
        #: Standard deviations of pitch, yaw and roll for a large frontal face, in radians.
        self.turn_sigma = turn_sigma
        self.projection = projection  #: (2 * len(RIGID), 6)
        template = as_complex(shape[RIGID, :2] - shape[RIGID, :2].mean(axis=0))
        self._to_similarity = template.conj() / np.vdot(template, template).real
        self._depths = shape[:, 2] + 0j

    def normalised(self, view: Array) -> tuple[Array, complex]:
        """The rigid points with their place, size and roll removed, and that size and roll."""
        rigid = as_complex(view)[RIGID]
        similarity = complex(self._to_similarity.dot(rigid))
        if abs(similarity) * EYE_DISTANCE < _SMALLEST:
            return self.normalised(self.shape[:, :2] * (2 * _SMALLEST / EYE_DISTANCE))
        return ((rigid - _MEAN.dot(rigid)) / similarity).view(np.float64), similarity

    def fit(self, view: Array) -> Head:
        """The head behind (70, 2) points in its view."""
        features, similarity = self.normalised(view)
        columns = features.dot(self.projection).view(np.complex128).tolist()
        rotation, scale = _nearest_rotation(*(each * similarity for each in columns))
        seen = as_complex(view)
        seen = (seen - seen[landmarks.SELLION]) / scale
        (a, b, c), (d, e, f), (_, _, facing) = rotation.tolist()
        k, points = 1 / max(facing, _MIN_FACING), self.shape.copy()
        flat = as_points(seen - self._depths * complex(c, f))
        points[:, :2] = flat.dot(((k * e, -k * d), (-k * b, k * a)))
        return Head(rotation, scale, seen, points)


def _nearest_rotation(p: complex, q: complex, r: complex) -> tuple[Array, float]:
    """The rotation and scale nearest to a 2x3 projection, given as three complex columns."""
    # The rows are orthogonal and equally long exactly when the columns' squares sum to zero.
    power, skew = abs(p) ** 2 + abs(q) ** 2 + abs(r) ** 2, p * p + q * q + r * r
    area = math.sqrt(max(power**2 - abs(skew) ** 2, 0.0))
    if area < 1e-3 * power or power == 0:
        return np.eye(3), max(math.sqrt(power), _SMALLEST / EYE_DISTANCE)
    p, q, r = (c - skew / (power + area) * c.conjugate() for c in (p, q, r))
    length = math.sqrt((abs(p) ** 2 + abs(q) ** 2 + abs(r) ** 2) / 2)
    p, q, r = p / length, q / length, r / length
    third = [(u.conjugate() * v).imag for u, v in ((q, r), (r, p), (p, q))]
    rotation = np.array([[p.real, q.real, r.real], [p.imag, q.imag, r.imag], third])
    return rotation, math.sqrt(power + area) / 2
