"""A face's 3D values in a turned frame: a raw image's frame differs from the rectified one by R."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import Face
from facetrack_ros.geometry.rotations import quaternion, rotation_matrix
from facetrack_ros.people.company import Company
from facetrack_ros.people.values import PersonState

_IDENTITY = np.eye(3)


def rectifying_turn(capture: Any) -> Array | None:
    """R, from the frame in a message's header to the rectified one. None if they are the same."""
    if capture.rectified or capture.left.k[0] == 0:
        return None
    turn: Array = capture.left.r.reshape(3, 3)
    return None if (turn == _IDENTITY).all() else turn


def turned(face: Face, turn: Array) -> Face:
    """The face in the frame where a vector v reads `turn @ v`."""
    both = np.zeros((6, 6))
    both[:3, :3] = both[3:, 3:] = turn
    return replace(
        face,
        position=turn @ face.position,
        orientation=quaternion(turn @ rotation_matrix(face.orientation)),
        pose_covariance=both @ face.pose_covariance @ both.T,
        points_3d=face.points_3d @ turn.T,
        gaze=None if face.gaze is None else turn @ face.gaze,
    )


def turned_company(company: Company, turn: Array) -> Company:
    def everyone(people: tuple[PersonState, ...]) -> tuple[PersonState, ...]:
        return tuple(_turned_person(each, turn) for each in people)

    states, here, gone = map(everyone, (company.states, company.here, company.gone))
    return replace(company, states=states, here=here, gone=gone)


def _turned_person(person: PersonState, turn: Array) -> PersonState:
    place, speed = (None if v is None else turn @ v for v in (person.position, person.velocity))
    return replace(person, position=place, velocity=speed)
