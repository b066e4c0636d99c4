"""Places a head in the camera's frame, by measured depth or else by its apparent size."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks
from facetrack_ros.geometry.camera import Camera, Rig
from facetrack_ros.geometry.rotations import quaternion
from facetrack_ros.geometry.similarity import as_complex, as_points
from facetrack_ros.geometry.windows import Window
from facetrack_ros.social.head import EYE_DISTANCE, HeadModel, view_toward
from facetrack_ros.stereo.face_surface import INNER, FaceDepth, FaceGuess

#: Metres by which a fitted surface misses the dip between the eyes.
_SELLION_DEPTH = 0.002
_MEAN = np.full(landmarks.COUNT, 1 / landmarks.COUNT, complex)
#: REP-155's face axes (out of the face, to its left, up) as columns in head axes.
_FACE_AXES = np.array([[0.0, 1, 0], [0, 0, -1], [-1, 0, 0]])


class HeadSize(NamedTuple):
    size: float  #: against the average adult's
    sigma: float  #: its standard deviation, as a share of it


#: Of someone about whom nothing is known. An infant lies two deviations away.
UNKNOWN_SIZE = HeadSize(1.0, 0.135)


class Patch(NamedTuple):
    """A face as a camera that is turned toward it would show it, on the scale of the image.

    Its point z lies at `origin + d + strain * d.conjugate()` in the image, where d = step * z.
    """

    points: Array  #: (70,) complex
    origin: complex
    step: complex
    strain: complex

    def to_image(self, z: complex) -> complex:
        offset = self.step * z
        return self.origin + offset + self.strain * offset.conjugate()

    def window(self, window: Window) -> Window:
        """One of its windows in the image, to be cut with `strain`."""
        return Window(self.to_image(window.centre), self.step * window.span)


class Pose(NamedTuple):
    points: Array  #: (70, 3) metres
    orientation: Array  #: quaternion x, y, z, w of REP-155's face frame
    covariance: Array  #: (6, 6)
    size: float  #: of the head, against the average adult's


@lru_cache(maxsize=1)
def assumed_rig(size: tuple[int, int], field_of_view: float) -> Rig:
    """The camera taken for an uncalibrated image of this height and width."""
    focal = max(size) / 2 / math.tan(math.radians(field_of_view) / 2)
    return Rig(Camera.ideal(size[1], size[0], focal), rectified=True)


class Sighting:
    """One face in one image: its rectified pixels, and the head that they show."""

    def __init__(self, heads: HeadModel, rig: Rig, points: Array, *, cropped: bool = False) -> None:
        """`points` are the (70, 2) pixels of the delivered image.

        In a photo that may be `cropped` or zoomed, a face's place says nothing about the angle
        from which it was seen, so its view is taken to be the camera's frame.
        """
        self._delivered = points
        self._pixels, self._focal = rig.to_rectified(points), rig.focal
        self._rays = rig.left.rays(self._pixels)
        #: (3, 3) from the view to the camera's frame
        self.view = np.eye(3) if cropped else view_toward(self._rays[landmarks.SELLION])
        turned = self._rays.dot(self.view)
        self._reach = np.maximum(turned[:, 2], 0.1)  # along the line of sight, per unit of z
        self.head = head = heads.fit(turned[:, :2] / self._reach[:, None])
        self._cosine = self.view.item(2, 2)  # of the face's angle from the optical axis
        self.eye_pixels = EYE_DISTANCE * head.scale * self._focal / self._cosine
        self._relief = head.relief(head.rotation)
        doubt = math.hypot(1, 20 / self.eye_pixels) / max(head.facing, 0.5)
        self._turn_sigma: list[float] = [doubt * each for each in heads.turn_sigma.tolist()]

    def patch(self) -> Patch:
        seen, pixels = self.head.seen, as_complex(self._delivered)
        seen = (seen - _MEAN.dot(seen)) * (self.head.scale * self._focal)
        origin, mirror = complex(_MEAN.dot(pixels)), seen.conj()
        # The normal equations of pixels = origin + p * seen + q * seen.conj().
        power, skew = complex(mirror.dot(seen)).real, complex(seen.dot(seen))
        direct, mirrored = complex(mirror.dot(pixels)), complex(seen.dot(pixels))
        determinant = power**2 - abs(skew) ** 2
        if determinant < 1e-3 * power**2 + 1e-9:  # points on a line
            return Patch(pixels - origin, origin, 1, 0)
        p = (power * direct - skew.conjugate() * mirrored) / determinant
        q = (power * mirrored - skew * direct) / determinant
        return Patch(seen, origin, p, q / p.conjugate())

    def guess(self, trust: Array) -> FaceGuess:
        """What to measure depth on, given each point's trust from 0 to 1."""
        # A plane square to the line of sight is slanted against the image plane.
        across = as_points(self.head.seen).dot(self.view[2, :2] / self._cosine)
        pitch, yaw, _ = self._turn_sigma
        return FaceGuess(
            self._pixels,
            (self._relief + across) / EYE_DISTANCE,
            trust,
            self.eye_pixels,
            (yaw, pitch),
        )

    def toward(self, point: Array, pose: Pose) -> list[float]:
        """The line from the face to a point near the camera, in the view."""
        x, y, z = point.dot(self.view).tolist()
        return [x, y, z - pose.points.item(landmarks.SELLION, 2) / self._cosine]

    def estimated(self, head: HeadSize) -> Pose:
        """The pose from how large such a head appears."""
        size, size_sigma = head
        # Capped so that a head which fills the view stays in front of the camera.
        along = size * np.maximum(1 / self.head.scale + self._relief, 0.01)
        depths = along / self._reach
        return self._pose(depths, self.head.rotation, size, size_sigma, self._turn_sigma)

    def measured(self, depth: FaceDepth) -> Pose:
        """The pose from measured depths, with the head turned by the slope that they show."""
        rotation = self.head.rotation
        # A surface that is already slanted gains more slope from the same turn.
        (yaw, pitch), normal = depth.slope.tolist(), rotation[:, 2].tolist()
        turn = np.array([pitch * (1 - normal[1] ** 2), -yaw * (1 - normal[0] ** 2), 0])
        rotation = cv2.Rodrigues(turn)[0].dot(rotation)
        relief = self.head.relief(rotation)
        along = 1 / self.head.scale + relief
        size = float(depth.depths.dot(self._reach[INNER])) / sum(along[INNER].tolist())
        depths = size * along / self._reach
        depths[INNER] = depth.depths
        turn_sigma = [*depth.slope_sigma[::-1].tolist(), self._turn_sigma[2]]
        return self._pose(depths, rotation, size, depth.relative_sigma, turn_sigma)

    def _pose(
        self,
        depths: Array,
        rotation: Array,
        size: float,
        range_sigma: float,
        turn_sigma: list[float],
    ) -> Pose:
        points = self._rays * depths[:, None]
        distance = float(depths[landmarks.SELLION]) / self._cosine
        sideways = math.hypot(0.001, 0.5 * distance / self._focal)
        spread = np.zeros((6, 6))
        spread[:3, :3] = spread[3:, 3:] = self.view
        spread *= (
            sideways,
            sideways,
            math.hypot(_SELLION_DEPTH, range_sigma * distance),
            *turn_sigma,
        )
        orientation = quaternion(self.view.dot(rotation).dot(_FACE_AXES))
        return Pose(points, orientation, spread.dot(spread.T), size)
