"""Places a head in the camera's frame, by measured depth or else by its apparent size."""

from __future__ import annotations

import math
from functools import cached_property, lru_cache
from typing import NamedTuple

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks
from facetrack_ros.geometry.camera import Camera, Rig
from facetrack_ros.geometry.landmarks import EYE_DISTANCE
from facetrack_ros.geometry.projection import covariance, to_view
from facetrack_ros.geometry.rotations import quaternion
from facetrack_ros.geometry.similarity import as_complex, as_points
from facetrack_ros.geometry.windows import Window
from facetrack_ros.social.head import HeadModel, view_toward
from facetrack_ros.stereo.face_surface import ON_FACE, FaceDepth, FaceGuess

#: Metres by which the fitted points and surface miss the dip between the eyes.
_SELLION = 0.002
#: The eye distance in pixels at which smallness doubles the variance of a head's turn.
_SMALL = 20
#: REP-155's face axes (out of the face, to its left, up) as columns in head axes.
_FACE_AXES = np.array([[0.0, 1, 0], [0, 0, -1], [-1, 0, 0]])


class HeadSize(NamedTuple):
    size: float  #: against the average adult's
    sigma: float  #: its standard deviation, as a share of it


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
        seen, self._reach = to_view(self._rays, self.view)
        self.head = head = heads.fit(seen)
        self._cosine = self.view.item(2, 2)  # of the face's angle from the optical axis
        self.eye_pixels = EYE_DISTANCE * head.scale * self._focal / self._cosine
        self._relief = head.relief(head.rotation)
        doubt = math.hypot(1, _SMALL / self.eye_pixels) / max(head.facing, 0.5)
        #: The steady error of pitch, yaw and roll.
        self.turn_sigma: list[float] = [doubt * each for each in heads.turn_sigma.tolist()]

    def in_image(self, window: Window) -> Window:
        """A window on `head.seen` in the image, strained as if the camera were turned toward it."""
        origin, step, mirrored = self._to_image
        centre = origin + step * window.centre + mirrored * window.centre.conjugate()
        return Window(centre, step * window.span, strain=mirrored / step.conjugate())

    @cached_property
    def _to_image(self) -> tuple[complex, complex, complex]:
        """The point z of `head.seen` lies at `origin + step * z + mirrored * z.conjugate()`."""
        places = np.ones((landmarks.COUNT, 3))
        places[:, :2] = as_points(self.head.seen)
        least_squares = cv2.DECOMP_NORMAL | cv2.DECOMP_CHOLESKY
        _, solved = cv2.solve(places, self._delivered, flags=least_squares)
        right, down, origin = as_complex(solved).tolist()
        step, mirrored = (right - 1j * down) / 2, (right + 1j * down) / 2
        return (origin, step, mirrored) if abs(mirrored) < abs(step) else (origin, 1, 0)

    def guess(self, trust: Array) -> FaceGuess:
        """What to measure depth on, given each point's trust from 0 to 1."""
        # A plane square to the line of sight is slanted against the image plane.
        across = as_points(self.head.seen).dot(self.view[2, :2] / self._cosine)
        pitch, yaw, _ = self.turn_sigma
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

    def estimated(self, head: HeadSize, noise: list[float]) -> Pose:
        """The pose from how large such a head appears. `noise` is that of its angles."""
        size, size_sigma = head
        # Capped so that a head which fills the view stays in front of the camera.
        along = size * np.maximum(1 / self.head.scale + self._relief, _SELLION)
        depths = along / self._reach
        return self._pose(depths, self.head.rotation, size, size_sigma, self.turn_sigma, noise)

    def measured(self, depth: FaceDepth, noise: list[float]) -> Pose:
        """The pose from measured depths, with the head turned by the slope that they show."""
        rotation = self.head.rotation
        # A surface that is already slanted gains more slope from the same turn.
        (yaw, pitch), normal = depth.slope.tolist(), rotation[:, 2].tolist()
        turn = np.array([pitch * (1 - normal[1] ** 2), -yaw * (1 - normal[0] ** 2), 0])
        rotation = cv2.Rodrigues(turn)[0].dot(rotation)
        relief = self.head.relief(rotation)
        along = 1 / self.head.scale + relief
        size = float(depth.depths.dot(self._reach[ON_FACE])) / sum(along[ON_FACE].tolist())
        depths = size * along / self._reach
        depths[ON_FACE] = depth.depths
        turn_sigma = [*depth.slope_sigma[::-1].tolist(), self.turn_sigma[2]]
        return self._pose(depths, rotation, size, depth.relative_sigma, turn_sigma, noise)

    def _pose(
        self,
        depths: Array,
        rotation: Array,
        size: float,
        range_sigma: float,
        turn_sigma: list[float],
        noise: list[float],
    ) -> Pose:
        points = self._rays * depths[:, None]
        distance = float(depths[landmarks.SELLION]) / self._cosine
        (pitch, yaw, roll), (cosine, sine) = noise, self.head.rotation[:2, 0].tolist()
        # A rolled head nods sideways. What turns it by mistake also moves its points.
        about = math.hypot(cosine * pitch, sine * yaw), math.hypot(sine * pitch, cosine * yaw), roll
        sideways = math.hypot(_SELLION / 2, 0.5 * distance / self._focal, EYE_DISTANCE * max(noise))
        along = math.hypot(_SELLION, range_sigma * distance)
        spreads = sideways, sideways, along, *map(math.hypot, turn_sigma, about)
        orientation = quaternion(self.view.dot(rotation).dot(_FACE_AXES))
        return Pose(points, orientation, covariance(self.view, np.array(spreads)), size)
