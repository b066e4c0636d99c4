"""How much older the right image is than the left, from heads whose size swings with their speed.

A lag adds the face's movement in that time to its disparity. Both are measured in the face's own
size here, so that its true disparity is the same at any distance.
"""

from __future__ import annotations

import math
from dataclasses import dataclass

from facetrack_ros.geometry.camera import Rig
from facetrack_ros.geometry.landmarks import EYE_DISTANCE
from facetrack_ros.stereo.face_surface import FaceDepth

#: Seconds: the spread of the lag before any is measured, and the least that counts as a fault.
_UNKNOWN = 0.015
_LEAST = 0.005
#: How many times that spread a lag may be at worst.
_LONGER = 3.0
#: The relative error of one disparity, made larger since successive ones are alike.
_NOISE = 0.025
#: Seconds over which a face's usual values are kept, and over which the rig's lag is.
_FACE_MEMORY = 3.0
_RIG_MEMORY = 20.0
#: The share of a correction that is in doubt, since speeds change.
_DOUBT = 0.25


@dataclass
class Usual:
    """One face's recent means."""

    speed: float = 0.0  #: face sizes a second, to the right
    disparity: float = 0.0  #: face sizes
    count: float = 0.0


class Lag:
    def __init__(self) -> None:
        # The sums of a regression of disparity on speed, each face about its own means.
        self._spread = self._together = 0.0

    def learn(self, usual: Usual, speed: float, disparity: float, elapsed: float) -> None:
        usual.count = usual.count * math.exp(-elapsed / _FACE_MEMORY) + 1
        faster = speed - usual.speed
        usual.speed += faster / usual.count
        usual.disparity += (disparity - usual.disparity) / usual.count
        weight, kept = (_NOISE * usual.disparity) ** -2, math.exp(-elapsed / _RIG_MEMORY)
        self._spread = kept * self._spread + weight * faster * (speed - usual.speed)
        self._together = kept * self._together + weight * faster * (disparity - usual.disparity)

    @property
    def seconds(self) -> float:
        """0 unless it is sure."""
        lag = self._together * self._sigma**2
        return lag if abs(lag) > max(3 * self._sigma, _LEAST) else 0.0

    @property
    def fault(self) -> str:
        lag = self.seconds
        return (
            f"the views are out of step: the right image is about {1000 * abs(lag):.0f} ms "
            f"{'older' if lag > 0 else 'newer'} than the left; synchronise the cameras"
            if lag
            else ""
        )

    def corrected(self, depth: FaceDepth, speed: float, rig: Rig) -> FaceDepth:
        """The depth that views in step would give of a face at this speed, and its doubt."""
        lag, usual = self.seconds, rig.baseline / EYE_DISTANCE
        seen = rig.baseline / depth.eye_distance
        true = max(seen - speed * lag, seen / 3)
        unsure = _DOUBT * lag if lag else self._together * self._sigma**2
        doubt = abs(speed) * math.hypot(self._sigma, unsure)
        # A steady walker teaches nothing about the lag, but an odd head size hints at one.
        doubt = min(max(doubt, abs(true - usual) / 2), _LONGER * doubt)
        return depth._replace(
            depths=depth.depths * (seen / true),
            eye_distance=rig.baseline / true,
            relative_sigma=math.hypot(depth.relative_sigma, doubt / min(true, usual)),
        )

    @property
    def _sigma(self) -> float:
        return float((self._spread + _UNKNOWN**-2) ** -0.5)
