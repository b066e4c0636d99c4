"""A gaze with its uncertainty, and the probability that it is eye contact."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import GazeState
from facetrack_ros.social.head import HeadFit
from facetrack_ros.social.levels import HYSTERESIS

#: The eye distance in pixels under which the eyes say nothing about gaze.
SMALLEST_EYES = 22.0
#: A gaze's confidence is the probability that it is out by less than this.
GAZE_TOLERANCE = math.radians(10)
_EYE_REACH = math.radians(50)  # how far eyes turn in the head
#: The odds that someone in view looks at the robot, before the eyes are read. They keep 99.5% of a
#: studio's looks at the lens.
_PRIOR_ODDS = 0.25
#: The solid angle over which all other looks are spread: 60 by 40 degrees.
ELSEWHERE = 0.731
#: Points spread evenly over a disc of radius 1, and over a standard normal distribution.
_SHARES = (np.arange(128) + 0.5) / 128
_SPIRAL = np.exp(1j * math.pi * (3 - math.sqrt(5)) * np.arange(128))
_DISC, _NORMAL = np.sqrt(_SHARES) * _SPIRAL, np.sqrt(-2 * np.log(_SHARES)) * _SPIRAL
#: The log of a normal density is a sum of these, at each point of the disc.
_MONOMIALS = np.column_stack([_DISC.real**2, _DISC.imag**2, _DISC.real, _DISC.imag, np.ones(128)])
_WEIGHTS = np.full(128, 1 / 128)


class Gaze(NamedTuple):
    state: GazeState
    direction: Array | None = None  #: (3,) unit vector in the face's view
    #: The standard deviations along the line between the eyes and across it, in radians.
    spread: tuple[float, float] = (math.inf, math.inf)
    roll: complex = 1  #: the direction of that line in the view

    @staticmethod
    def measured(sines: complex, spread: tuple[float, float], roll: complex) -> Gaze:
        """From the sines of its angles from the line to the camera, along `roll` and below it."""
        seen = sines * roll / max(abs(sines), 1)
        direction = np.array([seen.real, seen.imag, -math.sqrt(max(1 - abs(seen) ** 2, 0))])
        return Gaze("measured", direction, spread, roll)

    @property
    def confidence(self) -> float:
        across, down = self.spread
        return -math.expm1(-(GAZE_TOLERANCE**2) / (across**2 + down**2))


def _within(miss: complex, spread: tuple[float, float], cone: float) -> float:
    """The probability that a reading which is `miss` off a target is truly within `cone` of it."""
    across, down = spread
    if cone > 3 * max(spread):  # a wide cone would fall between the disc's points
        errors = across * _NORMAL.real + 1j * down * _NORMAL.imag
        return float(np.mean(np.abs(miss + errors) < cone))
    wide, high, x, y = cone / across, cone / down, miss.real / across, miss.imag / down
    factors = -(wide**2) / 2, -(high**2) / 2, wide * x, high * y, -(x * x + y * y) / 2
    return min(float(np.exp(_MONOMIALS.dot(factors)).dot(_WEIGHTS)) * wide * high / 2, 1.0)


def _contact(miss: complex, spread: tuple[float, float], cone: float) -> float:
    """Bayes' rule. People look at a robot far more often than at any other spot of its size."""
    inside = _within(miss, spread, cone)
    favour = max(_PRIOR_ODDS * ELSEWHERE / (math.pi * cone**2), 1)
    return favour * inside / (favour * inside + 1 - inside)


def eye_contact(
    gaze: Gaze, head: HeadFit, target: list[float], cone: float
) -> tuple[float, float] | None:
    """The probability that the gaze is within `cone` radians of `target`, and its confidence.

    `target` lies in the view, from the eyes. None means that nothing can be said.
    """
    length = math.hypot(*target) or 1.0
    x, y, z = (each / length for each in target)
    if -head.rotation[:, 2].dot((x, y, z)) < math.cos(_EYE_REACH + cone):
        return 0.0, max(gaze.confidence, 0.5)
    if gaze.direction is None:
        return None
    u, v, w = gaze.direction.tolist()
    angle = math.acos(min(max(u * x + v * y + w * z, -1.0), 1.0))
    aside = complex(u - x, v - y) / gaze.roll
    miss = angle * aside / abs(aside) if aside else complex(angle)
    too_vague = angle < 2 * max(gaze.spread) and _contact(0j, gaze.spread, cone) < 0.5 + HYSTERESIS
    return None if too_vague else (_contact(miss, gaze.spread, cone), gaze.confidence)
