"""What each stage says about a face. Each stage adds to what the one before said.

Pixels are those of the left image as delivered, with (0, 0) at the first pixel's centre.
3D values are metres in the rectified left optical frame. Pairs are (right, left).
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum
from typing import Literal, NamedTuple, get_args

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry.rotations import Angles, angles, rotation_matrix

PositionSource = Literal["stereo", "depth", "estimated"]
GazeState = Literal["measured", "eyes_closed", "too_small", "hidden"]
#: These name what a face looks like, not what a person feels.
Expression = Literal["neutral", "happy", "surprised", "sad", "angry"]
EXPRESSIONS: tuple[Expression, ...] = get_args(Expression)
#: ARKit's names, in the order of the alphabet. Left and right are the person's own.
BLENDSHAPES: tuple[str, ...] = tuple(
    """browDownLeft browDownRight browInnerUp browOuterUpLeft browOuterUpRight cheekPuff
    cheekSquintLeft cheekSquintRight eyeBlinkLeft eyeBlinkRight eyeLookDownLeft eyeLookDownRight
    eyeLookInLeft eyeLookInRight eyeLookOutLeft eyeLookOutRight eyeLookUpLeft eyeLookUpRight
    eyeSquintLeft eyeSquintRight eyeWideLeft eyeWideRight jawForward jawLeft jawOpen jawRight
    mouthClose mouthDimpleLeft mouthDimpleRight mouthFrownLeft mouthFrownRight mouthFunnel mouthLeft
    mouthLowerDownLeft mouthLowerDownRight mouthPressLeft mouthPressRight mouthPucker mouthRight
    mouthRollLower mouthRollUpper mouthShrugLower mouthShrugUpper mouthSmileLeft mouthSmileRight
    mouthStretchLeft mouthStretchRight mouthUpperUpLeft mouthUpperUpRight noseSneerLeft
    noseSneerRight tongueOut""".split()  # noqa: SIM905
)


@dataclass(frozen=True, eq=False)
class FaceRegion:
    """A cluster of 3D points that may be a face."""

    stamp: float  #: of the frame that was searched; later frames repeat it until the next search
    box: Array  #: x, y, width, height in pixels
    position: Array  #: (3,) the centre of the cluster's visible surface
    score: float  #: 0 to 1: how like a face it is in colour, size and place
    #: (3, 3) homography from the upright, frontal view to pixels. That view is in metres on the
    #: face's plane, with `position` at (0, 0), x to the image's right and y down.
    frontal: Array


class PointState(IntEnum):
    MEASURED = 0
    PREDICTED = 1  #: placed from the rest of the face, for example under a hand
    LOST = 2  #: the whole face is unseen, or the point lies outside the image


@dataclass(frozen=True, eq=False)
class TrackedFace:
    id: str  #: starts with a letter, and stays with the person
    confidence: float  #: 0 to 1
    landmarks: Array  #: (70, 2) pixels in REP-155 order, always finite
    point_confidence: Array  #: (70,) 0 to 1
    point_state: Array  #: (70,) uint8 `PointState`


@dataclass(frozen=True, eq=False)
class Shape:
    """One fitted feature: contour = scale * R(angle) (mean + modes * sigma * b) + (x, y)."""

    model: str  #: the shape model's name; an eye's says `open` or `closed`
    pose: Array  #: x, y (pixels), scale (pixels per model unit), angle (radians, x toward y)
    b: Array  #: (modes,) in standard deviations
    contour: Array  #: (N, 2) pixels
    quality: float  #: 0 to 1


@dataclass(frozen=True, eq=False)
class FittedFace(TrackedFace):
    shapes: dict[str, Shape]  #: keyed and ordered as `landmarks.FEATURES`
    #: Each eye's lid gap against the average open eye: 0 closed, about 1 open.
    lid_gap: tuple[float, float]


@dataclass(frozen=True)
class Signal:
    """A reading of the face. `value` and `active` are None when it is unknown."""

    value: float | None  #: 0 to 1, where 0.5 and above means yes
    confidence: float  #: 0 to 1
    active: bool | None  #: yes or no, with hysteresis


#: The rows of an `Observation`. docs/signals.md gives their units.
MEASURES = (
    *("pitch", "yaw", "roll", "lip_gap", "right_lid_gap", "left_lid_gap", "gaze_x", "gaze_y"),
    *("smile", "brow_raise", "frown", *EXPRESSIONS[1:]),
)


class Measure(NamedTuple):
    value: float  #: NaN if this frame has not measured it
    #: The standard deviation that this image adds: by noise, blur, smallness, covers or its edge.
    noise: float
    steady: float  #: that of the error which one person has in every frame; NaN if it is unknown


@dataclass(frozen=True, eq=False)
class Observation:
    """What one frame measures of a face. Each field has a `Measure`'s for each of `MEASURES`."""

    values: Array
    noise: Array
    steady: Array

    def __getitem__(self, name: str) -> Measure:
        row = MEASURES.index(name)
        return Measure(self.values.item(row), self.noise.item(row), self.steady.item(row))


@dataclass(frozen=True, eq=False)
class Face(FittedFace):
    position: Array  #: (3,) the sellion
    position_source: PositionSource
    orientation: Array  #: REP-155's face frame as a quaternion x, y, z, w
    pose_covariance: Array  #: (6, 6) over x, y, z (m) and turns about those axes (rad)
    points_3d: Array  #: (70, 3)
    gaze: Array | None  #: (3,) unit vector; None unless `gaze_state` is `measured`
    gaze_state: GazeState
    gaze_confidence: float  #: the probability that `gaze` is out by less than 10 degrees
    pupil_distance: float | None  #: None unless depth was measured, like the next two
    eye_opening: tuple[float, float] | None  #: between the lids
    mouth_opening: float | None  #: between the lips
    #: Against the person's own open eye: 0 closed, about 1 open, under 0.25 counts as closed.
    eye_openness: tuple[float | None, float | None]
    eyes_closed: tuple[Signal, Signal]
    blink: Signal
    eye_contact: Signal
    smile: Signal
    mouth_open: Signal
    brow_raise: Signal
    frown: Signal
    lip_activity: Signal
    expression: Expression | None
    speaking: bool = False  #: by the rhythm of the lips, and by the microphone if there is one
    stirs: bool = True  #: False for a face that has not stirred of late, such as a poster's
    attends: bool = False  #: whether they have mostly looked at the robot in the last second
    observation: Observation | None = None  #: None in a face that was read from `faces` alone
    #: Each of `BLENDSHAPES` from 0 to 1, or None if it is unknown. Only with that setting on.
    blendshapes: dict[str, float | None] | None = None

    @property
    def head_angles(self) -> Angles:
        ahead, left, _ = rotation_matrix(self.orientation).T
        return angles(ahead, left)

    @property
    def gaze_angles(self) -> Angles | None:
        """It rolls with the head."""
        left = rotation_matrix(self.orientation)[:, 1]
        return None if self.gaze is None else angles(self.gaze, left)


@dataclass(frozen=True, eq=False)
class LookAt:
    """Whom the robot should look at."""

    face_id: str
    point: Array  #: (3,) between the eyes
