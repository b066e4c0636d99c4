"""The depth of every face in a frame, and what measuring it shows about the rig."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import PositionSource
from facetrack_ros.frame import Frame
from facetrack_ros.geometry.camera import Rig
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.stereo.depth_image import fit_depth_image
from facetrack_ros.stereo.face_surface import ON_FACE, FaceDepth, FaceGuess
from facetrack_ros.stereo.lag import Lag, Usual
from facetrack_ros.stereo.matching import Match, match_face
from facetrack_ros.stereo.pictures import PictureTest
from facetrack_ros.stereo.registration import Misalignment
from facetrack_ros.timing.schedule import Schedule

#: The relative error of a change in a face's apparent size.
_SIZE_ERROR = 0.01
#: Seconds for which the last word on the rig stands while no face is measured.
_MEMORY = 5.0
#: Seconds between frames, beyond which they do not show a face's speed.
_LONGEST_STEP = 0.25
#: Eye distances. A face that has moved so far in the image is measured again at once.
_MOVED = 0.5


class Measured(NamedTuple):
    depth: FaceDepth | None = None
    source: PositionSource = "estimated"


@dataclass
class History:
    """What the gauge keeps about one face."""

    #: The last measurement, with the depths in eye distances that it began from, and its time.
    measured: Measured = Measured()
    guessed: Array | None = None
    stamp: float = -math.inf
    place: tuple[float, ...] = (math.inf, math.inf)  #: in pixels
    miss: float = 0.0  #: its relative distance from where the face's size had put it
    schedule: Schedule | None = None  #: until it has one, a face is measured in every frame
    seen: float = -math.inf  #: the last frame's time, and the face's column in it
    column: float = 0.0
    usual: Usual = field(default_factory=Usual)
    picture: PictureTest = field(default_factory=PictureTest)


@dataclass(frozen=True)
class RigState:
    #: What is wrong with the last stereo pair or depth image that showed a face, or nothing.
    fault: str = ""
    #: Pixels between the rows at which the two rectified images show a face, if one was found.
    rectification_error: float | None = None


class DepthGauge:
    def __init__(self) -> None:
        self._state, self._judged = RigState(), -math.inf
        self._lag, self._misalignment = Lag(), Misalignment()

    def measure(
        self, frame: Frame, faces: list[tuple[FaceGuess, History]]
    ) -> tuple[list[Measured], RigState]:
        """Each face's depth: measured if that is due, or else from its measured size."""
        found, matches, rig = [], [], frame.rig
        assert rig is not None
        for guess, past in faces:
            column, row = guess.pixels[ON_FACE].mean(axis=0).tolist()
            moved = math.dist((column, row), past.place) > _MOVED * guess.eye_distance
            if not past.schedule or past.schedule.due("depth", frame.stamp) or moved:
                matches.append(self._renew(frame, rig, guess, past, column))
                past.place = column, row
                found.append(past.measured)
            else:
                found.append(_from_size(past, guess, rig))
            past.seen, past.column = frame.stamp, column
        if matches:
            self._state, self._judged = self._judge(matches), frame.stamp
        elif frame.stamp - self._judged > _MEMORY:
            self._state = RigState()
        return found, self._state

    def _renew(
        self, frame: Frame, rig: Rig, guess: FaceGuess, past: History, column: float
    ) -> Match:
        """Measures one face, from the first source that has it."""
        stamp, left, right, image = frame.stamp, frame.pyramid, frame.right, frame.depth
        step, elapsed = stamp - past.seen, stamp - past.stamp
        speed = (column - past.column) / guess.eye_distance / step if step else 0.0
        match, expected = Match(None), _from_size(past, guess, rig).depth
        if right is not None:
            match = match_face(left, Pyramid(right), rig, guess, past.measured.depth)
        if match.depth:
            if step < _LONGEST_STEP:
                self._lag.learn(past.usual, speed, rig.baseline / match.depth.eye_distance, elapsed)
            past.measured = Measured(self._lag.corrected(match.depth, speed, rig), "stereo")
        else:
            past.measured = (
                Measured() if image is None else self._in_depth(image, stamp, rig, guess)
            )
        if depth := past.measured.depth:
            past.picture.add(depth, elapsed, in_step=not self._lag.seconds)
            past.miss = _change(expected, depth) if expected else 0.0
        # The period starts with the first depth whose doubt allows for the face's speed.
        if step >= _LONGEST_STEP:
            past.schedule = None
        elif depth and not past.schedule:
            past.schedule = Schedule()
            past.schedule.done("depth", stamp)
        past.guessed, past.stamp = guess.depths(rig.focal), stamp
        return match

    def _in_depth(self, image: Array, stamp: float, rig: Rig, guess: FaceGuess) -> Measured:
        depth, offset = fit_depth_image(image, rig, guess, self._misalignment.offset)
        if offset is not None:
            self._misalignment.learn(offset, stamp)
        return Measured(depth, "depth") if depth else Measured()

    def _judge(self, matches: list[Match]) -> RigState:
        errors = [abs(match.row_error) for match in matches if match.row_error is not None]
        works = any(match.depth for match in matches)
        unmatched = "" if works else next((match.fault for match in matches if match.fault), "")
        return RigState(
            self._lag.fault or unmatched or self._misalignment.fault,
            sum(errors) / len(errors) if errors else None,
        )


def _from_size(past: History, guess: FaceGuess, rig: Rig) -> Measured:
    """The depth at which the head, as it was measured, appears as it does now."""
    depth, source = past.measured
    if depth is None or past.guessed is None:
        return past.measured
    moved = depth.eye_distance * (guess.depths(rig.focal) - past.guessed)
    now = depth._replace(depths=depth.depths + moved)
    # A size that jumps may be making up for an error that it had when the depth was measured.
    sigma = math.hypot(depth.relative_sigma, _SIZE_ERROR, past.miss, _change(depth, now) / 2)
    return Measured(now._replace(relative_sigma=sigma), source)


def _change(old: FaceDepth, new: FaceDepth) -> float:
    return float(new.depths.sum() / old.depths.sum()) - 1
