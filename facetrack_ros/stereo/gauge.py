"""The depth of every face in a frame, and what measuring it shows about the rig."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import NamedTuple

from facetrack_ros.arrays import Array
from facetrack_ros.faces import PositionSource
from facetrack_ros.stereo.camera import Rig
from facetrack_ros.stereo.face_surface import FaceDepth, FaceGuess, fit_depth_image
from facetrack_ros.stereo.matching import Match, match_face
from facetrack_ros.windows import Pyramid

#: Seconds for which the last word on the rig stands while no face is matched.
_MEMORY = 5.0


class Measured(NamedTuple):
    depth: FaceDepth | None = None
    source: PositionSource = "estimated"


@dataclass(frozen=True)
class RigState:
    #: Why no face could be measured in the last stereo pair that showed one; empty if one was.
    fault: str = ""
    #: Pixels between the rows at which the two rectified images show a face, if one was found.
    rectification_error: float | None = None


class DepthGauge:
    def __init__(self) -> None:
        self._state, self._matched = RigState(), -math.inf

    def measure(
        self,
        stamp: float,
        rig: Rig,
        left: Pyramid,
        right: Array | None,
        depth: Array | None,
        guesses: list[FaceGuess],
    ) -> tuple[list[Measured], RigState]:
        """Each face's depth, from the first source that has it."""
        other = None if right is None else Pyramid(right)
        matches = [match_face(left, other, rig, guess) for guess in guesses] if other else []
        if matches or stamp - self._matched > _MEMORY:
            self._state, self._matched = _judged(matches), stamp
        found = []
        for index, guess in enumerate(guesses):
            if matches and matches[index].depth:
                found.append(Measured(matches[index].depth, "stereo"))
            elif depth is not None and (surface := fit_depth_image(depth, rig, guess)):
                found.append(Measured(surface, "depth"))
            else:
                found.append(Measured())
        return found, self._state


def _judged(matches: list[Match]) -> RigState:
    errors = [abs(match.row_error) for match in matches if match.row_error is not None]
    faults = [match.fault for match in matches if match.fault]
    works = any(match.depth for match in matches)
    return RigState(
        "" if works or not faults else faults[0], sum(errors) / len(errors) if errors else None
    )
