"""What a scene holds, and the truth about it. Lengths are metres in the left optical frame."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Literal

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks
from facetrack_ros.geometry.camera import Rig
from facetrack_ros.geometry.rotations import quaternion
from facetrack_ros.simulation import expression
from facetrack_ros.simulation.head import Head, portrait_head, skin_landmarks

Point = tuple[float, float, float] | Array

EYEBALL_RADIUS = 0.012
IRIS_RADIUS = 0.0117 / 2
#: The iris is the flat disc that cuts the eyeball, this far in front of its centre.
IRIS_OFFSET = math.sqrt(EYEBALL_RADIUS**2 - IRIS_RADIUS**2)
#: The `Person.size` of a child of about five.
CHILD = 0.8
#: The columns are the axes of REP-155's face frame, for a head that faces the camera upright.
_FACE_AXES = np.array([[0.0, 1, 0], [0, 0, -1], [-1, 0, 0]])


@dataclass(frozen=True, eq=False)
class Person:
    """The angles turn REP-155's face frame from facing along -z: about its z, then y, then x."""

    head: Head | str = "astronaut"  #: or `hopper`, or a head made from another photo
    position: Point = (0.0, 0.0, 0.7)  #: the sellion
    yaw: float = 0.0  #: degrees toward the person's left, which is the image's right
    pitch: float = 0.0  #: degrees down
    roll: float = 0.0  #: degrees toward the right shoulder, anticlockwise in the image
    size: float = 1.0  #: 1 has pupils 63 mm apart. The eyeballs keep their size.
    gaze_target: Point | None = (0.0, 0.0, 0.0)  #: the left lens; None is straight out of the face
    lids: tuple[float, float] = (1.0, 1.0)  #: right and left: 0 closed, 1 as in the photo
    mouth_opening: float = 0.0  #: how far the jaw parts the lips; a smile adds up to 6 mm
    smile: float = 0.0  #: 0 to 1, like the next two
    brow_raise: float = 0.0
    frown: float = 0.0

    @property
    def turn(self) -> Array:
        """(3, 3) of the head, in the camera's axes."""
        yaw, pitch = _turn((0, -1, 0), self.yaw), _turn((1, 0, 0), self.pitch)
        return yaw @ pitch @ _turn((0, 0, -1), self.roll)


@dataclass(frozen=True, eq=False)
class Occluder:
    """A flat thing that faces the camera. `props` has each kind's size."""

    position: Point  #: its middle
    kind: Literal["book", "hand", "chair", "coat_stand"] = "book"
    size: float = 1.0


@dataclass(frozen=True, eq=False)
class Truth:
    """The fields mean what those of `faces.Face` mean. Hidden points are given too."""

    person: Person
    landmarks: Array  #: (70, 2) pixels of the left image
    points_3d: Array  #: (70, 3)
    position: Array  #: (3,) the sellion
    rotation: Array  #: (3, 3) whose columns are the axes of REP-155's face frame
    orientation: Array  #: the same as a quaternion x, y, z, w
    gaze: Array  #: (3,) unit vector: the mean of the two eyes' axes
    pupil_distance: float
    eye_opening: tuple[float, float]  #: the mean of an eye's two gaps between lid points
    mouth_opening: float  #: between points 62 and 66


def _turn(axis: Point, degrees: float) -> Array:
    return cv2.Rodrigues(np.radians(degrees) * np.array(axis, float))[0]


class PosedHead:
    """A person's head, with its expression, where the person stands."""

    def __init__(self, person: Person) -> None:
        self.person = person
        self.head = head = (
            portrait_head(person.head) if isinstance(person.head, str) else person.head
        )
        self.position = np.array(person.position, float)
        self.metres_per_mm = scale = person.size / 1000
        self._turn = turn = person.turn

        centres = (scale * head.pupils + (0, 0, IRIS_OFFSET)) @ turn.T + self.position
        if person.gaze_target is None:
            axes = np.tile(-turn[:, 2], (2, 1))
        else:
            axes = np.asarray(person.gaze_target) - centres
        #: (2, 3) unit vectors, and the centres of the irises.
        self.eye_axes = axes / np.linalg.norm(axes, axis=1, keepdims=True)
        self.pupils = centres + IRIS_OFFSET * self.eye_axes

        opening = person.mouth_opening / scale
        vertices = head.vertices(opening, person.smile, person.brow_raise, person.frown)
        for side, drop in enumerate(self.eye_axes @ turn[:, 1] * IRIS_OFFSET / scale):
            expression.move_lids(vertices, side, person.lids[side], drop)
        self.uv = head.uv(vertices)
        self.vertices = scale * vertices @ turn.T + self.position
        self.texture = head.texture.painted(person.lids, person.smile)
        #: The front of the neck, level with the point about which the head turns.
        self.neck = self.position + scale * (turn @ (0, 60, 90) - (0, 0, 20))

    def truth(self, rig: Rig) -> Truth:
        points = np.vstack([skin_landmarks(self.vertices), self.pupils])

        def gap(upper: list[int], lower: list[int]) -> float:
            return float(np.linalg.norm(points[upper] - points[lower], axis=1).mean())

        rotation = self._turn @ _FACE_AXES
        gaze = self.eye_axes.sum(axis=0)
        return Truth(
            person=self.person,
            landmarks=rig.project(points),
            points_3d=points,
            position=points[landmarks.SELLION],
            rotation=rotation,
            orientation=quaternion(rotation),
            gaze=gaze / np.linalg.norm(gaze),
            pupil_distance=gap([landmarks.RIGHT_PUPIL], [landmarks.LEFT_PUPIL]),
            eye_opening=(gap([37, 38], [41, 40]), gap([43, 44], [47, 46])),
            mouth_opening=gap([62], [66]),
        )
