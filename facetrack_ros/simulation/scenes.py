"""Who stands where at time t, in seconds. Pass the result to `SimulatedCamera.render`."""

from __future__ import annotations

import math
from typing import Literal

import numpy as np

from facetrack_ros.simulation.people import Occluder, Person

#: `demo` repeats after this many seconds, without a jump.
DEMO_PERIOD = 12.0
#: The people of `crossing` have changed sides after this many seconds.
CROSSING_TIME = 4.0


def _during(t: float, start: float, end: float, ramp: float) -> float:
    """1 from `start` to `end`, with smooth ramps from and to 0 outside."""
    share = float(np.interp(t, (start - ramp, start, end, end + ramp), (0, 1, 1, 0)))
    return share * share * (3 - 2 * share)


def demo(t: float) -> list[Person]:
    """One person who sways, blinks every 3 s, talks (1-4 s), smiles (5-6.5 s), looks away
    (8-9.5 s) and raises her brows (10.5-11 s)."""
    t %= DEMO_PERIOD
    phase = 2 * math.pi * t / DEMO_PERIOD
    away = _during(t, 8.0, 9.5, 0.3)
    lid = 1 - _during(t % 3, 1.5, 1.62, 0.08)
    syllables = math.sin(2.5 * math.pi * t) ** 2 * (0.75 + 0.25 * math.sin(4.1 * t))
    person = Person(
        position=(0.08 * math.sin(phase), -0.03 + 0.015 * math.sin(2 * phase), _demo_range(phase)),
        yaw=14 * math.sin(2 * phase) - 12 * _during(t, 8.3, 9.3, 0.7),
        pitch=5 * math.sin(3 * phase),
        roll=6 * math.sin(phase),
        gaze_target=(-0.45 * away, 0.0, 0.0),
        lids=(lid, lid),
        mouth_opening=0.016 * syllables * _during(t, 1.0, 4.0, 0.2),
        smile=_during(t, 5.0, 6.5, 0.4),
        brow_raise=_during(t, 10.5, 11.0, 0.25),
    )
    return [person]


def _demo_range(phase: float) -> float:
    return 0.66 - 0.08 * math.cos(phase)


def crossing(t: float) -> list[Person]:
    """Two people change sides, at 0.8 m and 1.4 m. Halfway, the near one hides the far one."""
    side = float(np.clip(2 * t / CROSSING_TIME - 1, -1, 1))
    return [
        Person("astronaut", (0.26 * side, -0.03, 0.8)),
        Person("hopper", (-0.45 * side, -0.06, 1.4)),
    ]


def over_mouth(person: Person, kind: Literal["book", "hand"] = "book") -> Occluder:
    """A `book` or a `hand` that hides the mouth of an upright person and leaves the nose free."""
    drop = 0.108 if kind == "book" else 0.09
    below_nose = np.asarray(person.position) + (0, drop * person.size, 0)
    in_front = below_nose * (1 - 0.04 / below_nose[2])
    return Occluder(in_front, kind, person.size)
