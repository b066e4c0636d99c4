"""Who stands where at time t, in seconds. Pass the result to `SimulatedCamera.render`."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import Literal

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.frame import Frame
from facetrack_ros.simulation.camera import WALL_DISTANCE, SimulatedCamera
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


#: `visit` repeats after this many seconds. A book lies at this place throughout.
VISIT_PERIOD, BOOK = 16.0, (-0.2, 0.12, 0.45)


def visit(t: float) -> list[Person | Occluder]:
    """One person talks (1-3 s), nods (4-5 s), glances at the book (6-7.5 s), leaves (8.5 s) and
    returns, smiling (12 s). Another comes at 3 s, and stays until the end."""
    t %= VISIT_PERIOD
    glance, nod = _during(t, 6.0, 7.5, 0.2), math.sin(2 * math.pi * t) ** 2 * (4 < t < 5)
    first = Person(
        position=(-0.06 - 0.6 * _during(t, 9.0, 11.5, 0.8), -0.03 + 0.012 * nod, 0.7),
        yaw=-12 * glance,
        pitch=12 * nod + 8 * glance,
        gaze_target=np.multiply(BOOK, glance),
        mouth_opening=demo(t)[0].mouth_opening * _during(t, 1.0, 3.0, 0.2),
        smile=_during(t, 12.5, 14.5, 0.4),
    )
    second = Person("hopper", (0.85 - 0.6 * _during(t, 3.5, 15.2, 0.8), -0.05, 0.9))
    return [first, second, Occluder(BOOK, size=0.5)]


def on_neck(person: Person) -> Person:
    """The person as if their head had come to its angles by turning on the neck."""
    pivot = person.size * np.array([0, 0.06, 0.09])
    return replace(person, position=person.position + pivot - person.turn @ pivot)


def back_turned(person: Person, t: float, start: float, end: float) -> Person:
    """They face away from `start` to `end`, and sway by 4 cm throughout."""
    place = np.add(person.position, (0.04 * math.sin(t), 0, 0))
    return on_neck(replace(person, position=place, yaw=180 * _during(t, start, end, 0.8)))


def walking_out(person: Person, t: float, start: float) -> Person:
    """From `start`, they walk to the image's right at a metre a second."""
    return replace(person, position=np.add(person.position, (max(t - start, 0), 0, 0)))


def seen_turned(person: Person, *, pan: float = 0.0, tilt: float = 0.0) -> tuple[Person, Array]:
    """An upright person as a camera sees them that has turned by degrees, and its pose."""
    turn, pose = Person(yaw=pan, pitch=tilt).turn, np.eye(4)
    pose[:3, :3] = turn.T
    seen = replace(person, position=turn @ person.position, yaw=pan, pitch=tilt)
    return seen, pose


def printed(
    camera: SimulatedCamera,
    stamp: float,
    photo: Array,
    pupils: Array,
    distance: float,
    yaw: float = 0.0,
    pitch: float = 0.0,
    *,
    sheet: tuple[float, float] = (math.inf, math.inf),
) -> Frame:
    """A flat print of a `photo`, on which the (2, 2) `pupils` lie 63 mm apart.

    It fills the view, or is a `sheet` of that width and height in metres, before the wall.
    """
    scale, turn = 0.063 / np.linalg.norm(pupils[1] - pupils[0]), Person(yaw=yaw, pitch=pitch).turn
    plane = np.c_[
        scale * turn[:, :2], (0, -0.02, distance) - scale * turn[:, :2] @ pupils.mean(axis=0)
    ]
    sharp = cv2.GaussianBlur(photo, (0, 0), 0.4 * distance / camera.rig.focal / scale)
    frame, views, depths = camera.render(stamp, [])[0], [], []
    noise = np.random.default_rng(round(stamp * 1e6)).normal(0, 2, (2, *frame.left.shape))
    rows, columns = np.indices(frame.left.shape[:2], np.float32)
    lenses = filter(None, (camera.rig.left, camera.rig.right))
    walls = (each for each in (frame.left, frame.right) if each is not None)
    for lens, wall, grain in zip(lenses, walls, noise, strict=False):
        to_image = lens.p @ np.r_[plane, [[0, 0, 1]]]
        view = cv2.warpPerspective(
            sharp, to_image, (lens.width, lens.height), borderMode=cv2.BORDER_REPLICATE
        )
        x, y, nearness = (a * columns + b * rows + c for a, b, c in np.linalg.inv(to_image))
        aside = np.abs(np.dstack([x, y]) / nearness[..., None] - pupils.mean(axis=0))
        on_sheet = (2 * scale * aside < sheet).all(axis=2) & (nearness > 0)
        views.append(np.where(on_sheet[..., None], cv2.add(view, grain, dtype=cv2.CV_8U), wall))
        depths.append(np.where(on_sheet, 1 / nearness, WALL_DISTANCE).astype(np.float32))
    right = None if frame.right is None else views[1]
    return replace(
        frame, left=views[0], right=right, depth=None if frame.depth is None else depths[0]
    )
