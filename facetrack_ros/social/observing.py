"""What a preset measures in a face, as the rows of one table: `faces.MEASURES`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import MEASURES, FittedFace
from facetrack_ros.frame import Frame
from facetrack_ros.social.pose import Sighting
from facetrack_ros.social.visibility import Visibility

ROWS = len(MEASURES)
PITCH, YAW, ROLL, LIP_GAP, RIGHT_LID, LEFT_LID, GAZE_X, GAZE_Y = range(MEASURES.index("smile"))
SMILE, BROW_RAISE, FROWN, HAPPY, SURPRISED, SAD, ANGRY = range(MEASURES.index("smile"), ROWS)
ANGLES, LIDS = slice(PITCH, ROLL + 1), slice(RIGHT_LID, LEFT_LID + 1)
GAZE, MOVEMENTS = slice(GAZE_X, GAZE_Y + 1), slice(SMILE, FROWN + 1)
CLASSES = slice(HAPPY, ANGRY + 1)


class Rest(NamedTuple):
    """A row's value on a face at rest."""

    usual: float  #: the average person's
    least: float  #: anyone's
    most: float


class Glimpse(NamedTuple):
    """One face in one frame."""

    face: FittedFace
    sighting: Sighting
    visible: Visibility
    smear: float = 0.0  #: metres on the face by which its own movement may have blurred it


class Due(NamedTuple):
    """The slow work of one frame. It is done for all faces at once."""

    expression: bool
    blendshapes: bool
    fine_gaze: bool


class Measurement(NamedTuple):
    values: Array  #: (ROWS,) from `LIP_GAP` on, and NaN where it has not been measured
    gaze_spread: tuple[float, float]  #: radians: the whole error along the eyes and across them
    roll: complex  #: the direction of the line between the eyes, in the view
    eyes: tuple[float, float]  #: the confidence in each, where 0 means that it is hidden
    hints: Sequence[float] = ()  #: whatever else tells how noisy the values are
    heads: Array | None = None  #: the probability of each of `HEAD_SIZES`, if the looks tell
    blendshapes: Array | None = None  #: the outputs of that network, if it has run
    #: Reads the sines as the mean of several crops, which it holds. Only calibration needs that.
    fine_gaze: Callable[[], complex] | None = None


class Observer(Protocol):
    """One preset's way to measure. It keeps nothing of a person."""

    rests: dict[int, Rest]  #: of the rows from `SMILE` on that differ between people
    #: How far the brows' logits may be out, times the square of a change in pitch.
    brow_drift: float

    def measure(self, frame: Frame, glimpses: Sequence[Glimpse], due: Due) -> list[Measurement]: ...
