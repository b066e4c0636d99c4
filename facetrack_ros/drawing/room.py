"""The 3D picture of the room: its floor, the cameras, the people and what they look at."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.drawing.figure import CONTACT, GAZE, WHITE, Colour, in_ascii
from facetrack_ros.drawing.scene import Mark
from facetrack_ros.people.company import Company
from facetrack_ros.people.presence import Field
from facetrack_ros.people.values import ROBOT, PersonState

_FLOOR, _UNSEEN, _CAMERA = (85, 80, 75), (150, 150, 150), (230, 170, 90)
_VIEW = (130, 100, 60)
#: Metres: how high a camera is drawn that has no fixed frame, and how far its view.
_HEIGHT, _REACH = 1.2, 2.0
_GRID = np.arange(-4, 4.1, 0.5)
_RING = np.exp(2j * np.pi * np.repeat(np.arange(25), 2)[1:-1] / 24)


@dataclass
class Room:
    """A frame that is not `optical` has z up, and its floor at 0."""

    optical: bool
    cameras: dict[str, tuple[Array | None, Field]] = field(default_factory=dict)
    targets: dict[str, Array] = field(default_factory=dict)

    def __post_init__(self) -> None:
        #: The rows are two level directions, and up.
        self._axes = np.array([[0.0, 0, 1], [-1, 0, 0], [0, -1, 0]]) if self.optical else np.eye(3)

    def marks(self, company: Company) -> list[Mark]:
        robot = np.zeros(3) if company.pose is None else company.pose[:3, 3]
        found = [self._floor(robot), *self._views()]
        for number, (name, place) in enumerate(self.targets.items()):
            cross = place + 0.03 * np.array([end for axis in np.eye(3) for end in (axis, -axis)])
            found.append(_lines("targets", number, cross, GAZE, 0.005))
            found.append(self._label("target names", number, place, robot, [name], GAZE, -0.04))
        placed = {each.id: each.position for each in company.here if each.position is not None}
        places = {ROBOT: robot, **self.targets, **placed}
        for number, person in enumerate(each for each in company.here if each.id in placed):
            found += self._person(number, person, places, person.id == company.partner)
        return found

    def _floor(self, robot: Array) -> Mark:
        x, y, _ = np.round(self._axes @ robot)
        along = np.array([(at, end) for at in _GRID for end in _GRID[[0, -1]]])
        level = np.vstack([along, along[:, ::-1]]) + (x, y)
        ends = level @ self._axes[:2] - _HEIGHT * self.optical * self._axes[2]
        return _lines("floor", 0, ends, _FLOOR, 0.008)

    def _views(self) -> Iterator[Mark]:
        for number, (pose, (across, down)) in enumerate(self.cameras.values()):
            if pose is not None:
                corners = [
                    (across * x, down * y, 1) for x, y in ((1, 1), (1, -1), (-1, -1), (-1, 1))
                ]
                rim = np.reshape(list(pairwise([*corners, corners[0]])), (-1, 3))
                rays = np.array([end for corner in corners for end in ((0, 0, 0), corner)])
                for group, ends, colour, width in (
                    ("camera", 0.04 * np.vstack([rim, rays]), _CAMERA, 0.003),
                    ("field of view", _REACH * np.vstack([rim, rays]), _VIEW, 0.002),
                ):
                    yield _lines(group, number, ends @ pose[:3, :3].T + pose[:3, 3], colour, width)

    def _person(
        self, number: int, person: PersonState, places: dict[str, Array], is_partner: bool
    ) -> Iterator[Mark]:
        place, up = places[person.id], self._axes[2]
        colour = CONTACT if is_partner else WHITE if person.visible else _UNSEEN
        state = person.engagement if person.visible else "unseen"
        rows = [person.name or person.id, "partner" if is_partner else state]
        rows += ["speaking"] * person.speaking
        yield self._label("people", number, place, places[ROBOT], rows, colour, -0.17)
        foot = place - (place @ up + _HEIGHT * self.optical) * up
        ring = foot + 0.2 * np.c_[_RING.real, _RING.imag] @ self._axes[:2]
        yield _lines("places", number, np.vstack([ring, foot, place - 0.4 * up]), colour, 0.004)
        if person.target in places:
            ray = np.array([place, places[person.target]])
            yield _lines("looks", number, ray, CONTACT if person.target == ROBOT else GAZE, 0.0015)

    def _label(
        self,
        group: str,
        number: int,
        place: Array,
        robot: Array,
        rows: list[str],
        colour: Colour,
        rise: float,
    ) -> Mark:
        """Below the place. It grows with the distance, so that all read alike from the robot."""
        size = 0.026 + 0.02 * math.dist(place, robot)
        middle = place + (rise - size * len(rows) / 2) * self._axes[2]
        return Mark(
            group, number, "text", middle[None], [colour], size, "\n".join(map(_plain, rows))
        )


def _lines(group: str, number: int, ends: Array, colour: Colour, width: float) -> Mark:
    return Mark(group, number, "lines", ends, [colour] * len(ends), width)


def _plain(text: str) -> str:
    """rviz draws a space far too wide."""
    return "_".join(in_ascii(text).split())
