"""The depth of every face in a frame, and what measuring it shows about the rig."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from facetrack_ros.arrays import Array
from facetrack_ros.faces import PositionSource
from facetrack_ros.similarity import as_complex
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
#: After so many measurements in a row, each stands for so many seconds, unless the face's size in
#: the image changes by this share.
_SETTLED, _STANDS, _GROWN = 6, 0.125, 0.012
#: Face sizes a second. A faster face is measured in every frame, since a lag would distort it.
_CALM = 2.0
#: So is one whose distance changes by this share, and by this much more each second.
_NOISE, _APPROACH = 0.004, 0.08


class Measured(NamedTuple):
    depth: FaceDepth | None = None
    source: PositionSource = "estimated"


@dataclass
class History:
    """What the gauge keeps about one face."""

    #: The last measurement, with what it began from and its time.
    measured: Measured = Measured()
    guess: FaceGuess | None = None
    stamp: float = -math.inf
    run: int = 0  #: how many in a row have given a steady depth
    seen: float = -math.inf  #: the last frame's time, and the face's place in it
    place: complex = 0j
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
            place = sum(as_complex(guess.pixels).tolist()) / len(guess.pixels)
            step = stamp - past.seen
            velocity = (place - past.place) / guess.eye_distance / step if step else 0j
            past.seen, past.place, speed = stamp, place, velocity.real
            calm = abs(velocity) < _CALM and not self._lag.seconds
            if calm and (carried := _carried(past, guess, stamp)):
                found.append(carried)
                continue
            measured, elapsed = Measured(), stamp - past.stamp
            if other:
                matches.append(match_face(left, other, rig, guess, past.measured.depth))
            if other and (matched := matches[-1].depth):
                measured = Measured(self._in_step(matched, past, speed, elapsed, rig), "stereo")
            elif depth is not None and (surface := fit_depth_image(depth, rig, guess)):
                measured = Measured(surface, "depth")
            if measured.depth:
                past.picture.add(measured.depth, elapsed, in_step=not self._lag.seconds)
            past.run = past.run + 1 if _stays(past.measured.depth, measured.depth, elapsed) else 0
            past.measured, past.guess, past.stamp = measured, guess, stamp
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
        return depth._replace(
            depths=depth.depths * (disparity / true),
            eye_distance=rig.baseline / true,
            relative_sigma=math.hypot(depth.relative_sigma, doubt / true),
        )


def _stays(old: FaceDepth | None, new: FaceDepth | None, elapsed: float) -> bool:
    if old is None or new is None:
        return False
    return abs(float(new.depths.sum() / old.depths.sum()) - 1) < _NOISE + _APPROACH * elapsed


def _carried(past: History, guess: FaceGuess, stamp: float) -> Measured | None:
    """A recent depth, as far as the face has since turned, and grown or shrunk in the image."""
    (depth, source), old = past.measured, past.guess
    if not (depth and old and past.run >= _SETTLED and stamp - past.stamp < _STANDS):
        return None
    further = old.eye_distance / guess.eye_distance
    if abs(further - 1) > _GROWN:
        return None
    depths = further * depth.depths + depth.eye_distance * (guess.relief - further * old.relief)
    doubt = math.hypot(depth.relative_sigma, (further - 1) / 2)
    return Measured(depth._replace(depths=depths, relative_sigma=doubt), source)


def _judged(matches: list[Match], lag: str) -> RigState:
    errors = [abs(match.row_error) for match in matches if match.row_error is not None]
    faults = [match.fault for match in matches if match.fault]
    works = any(match.depth for match in matches)
    return RigState(
        lag or ("" if works or not faults else faults[0]),
        sum(errors) / len(errors) if errors else None,
    )
