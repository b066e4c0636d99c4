"""The depth of every face in a frame, and what measuring it shows about the rig."""

from __future__ import annotations

import math
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from facetrack_ros.arrays import Array
from facetrack_ros.faces import PositionSource
from facetrack_ros.stereo.camera import Rig
from facetrack_ros.stereo.face_surface import FaceDepth, FaceGuess, fit_depth_image
from facetrack_ros.stereo.lag import Lag, Usual
from facetrack_ros.stereo.matching import Match, match_face
from facetrack_ros.stereo.pictures import PictureTest
from facetrack_ros.windows import Pyramid

#: Seconds for which the last word on the rig stands while no face is matched.
_MEMORY = 5.0
#: Seconds between frames, beyond which they do not show a face's speed.
_LONGEST_STEP = 0.25


class Measured(NamedTuple):
    depth: FaceDepth | None = None
    source: PositionSource = "estimated"


@dataclass
class History:
    """What the gauge keeps about one face."""

    depth: FaceDepth | None = None  #: in the last frame
    stamp: float = -math.inf
    column: float = 0.0
    usual: Usual = field(default_factory=Usual)
    picture: PictureTest = field(default_factory=PictureTest)


@dataclass(frozen=True)
class RigState:
    #: What is wrong with the last stereo pair that showed a face, or nothing.
    fault: str = ""
    #: Pixels between the rows at which the two rectified images show a face, if one was found.
    rectification_error: float | None = None


class DepthGauge:
    def __init__(self) -> None:
        self._state, self._matched = RigState(), -math.inf
        self._lag = Lag()

    def measure(
        self,
        stamp: float,
        rig: Rig,
        left: Pyramid,
        right: Array | None,
        depth: Array | None,
        faces: list[tuple[FaceGuess, History]],
    ) -> tuple[list[Measured], RigState]:
        """Each face's depth, from the first source that has it."""
        other, found, matches = None if right is None else Pyramid(right), [], []
        for guess, past in faces:
            elapsed, column = stamp - past.stamp, float(guess.pixels[:, 0].mean())
            measured = Measured()
            if other:
                matches.append(match_face(left, other, rig, guess, past.depth))
            if other and (matched := matches[-1].depth):
                speed = (column - past.column) / guess.eye_distance / elapsed if elapsed else 0.0
                measured = Measured(self._in_step(matched, past, speed, elapsed, rig), "stereo")
            elif depth is not None and (surface := fit_depth_image(depth, rig, guess)):
                measured = Measured(surface, "depth")
            if measured.depth:
                past.picture.add(measured.depth, elapsed, in_step=not self._lag.seconds)
            past.depth, past.stamp, past.column = measured.depth, stamp, column
            found.append(measured)
        if matches or stamp - self._matched > _MEMORY:
            self._state, self._matched = _judged(matches, self._lag.fault * bool(matches)), stamp
        return found, self._state

    def _in_step(
        self, depth: FaceDepth, past: History, speed: float, elapsed: float, rig: Rig
    ) -> FaceDepth:
        """The depth as views without a lag would have given it."""
        disparity = rig.baseline / depth.eye_distance
        if 0 < elapsed < _LONGEST_STEP:
            self._lag.learn(past.usual, speed, disparity, elapsed)
        excess, doubt = self._lag.excess(speed)
        true = max(disparity - excess, disparity / 3)
        return replace(
            depth,
            depths=depth.depths * (disparity / true),
            eye_distance=rig.baseline / true,
            relative_sigma=math.hypot(depth.relative_sigma, doubt / true),
        )


def _judged(matches: list[Match], lag: str) -> RigState:
    errors = [abs(match.row_error) for match in matches if match.row_error is not None]
    faults = [match.fault for match in matches if match.fault]
    works = any(match.depth for match in matches)
    return RigState(
        lag or ("" if works or not faults else faults[0]),
        sum(errors) / len(errors) if errors else None,
    )
