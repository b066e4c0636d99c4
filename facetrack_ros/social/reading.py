"""What a preset reads in a face, from its pixels or from its points."""

from __future__ import annotations

from typing import NamedTuple, Protocol

from facetrack_ros.faces import Expression, FittedFace, Signal
from facetrack_ros.frame import Frame
from facetrack_ros.social.eyes import Lids
from facetrack_ros.social.gaze import Gaze
from facetrack_ros.social.pose import HeadSize, Sighting
from facetrack_ros.social.visibility import Visibility


class Glimpse(NamedTuple):
    """One face in one frame."""

    frame: Frame
    face: FittedFace
    sighting: Sighting
    visible: Visibility
    elapsed: float | None  #: seconds since the person's last glimpse; None for a still


class Reading(NamedTuple):
    lids: Lids
    gaze: Gaze
    lip_gap: float  #: metres on an average face, and 0 when the average mouth is shut
    smile: Signal
    brow_raise: Signal
    frown: Signal
    expression: Expression | None
    size: HeadSize  #: as far as the face's looks tell


class Reader(Protocol):
    """Reads one person over time."""

    def read(self, glimpse: Glimpse) -> Reading: ...
