"""The labelled, edited and rendered photos in memory, and how often each is drawn."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.random import Generator

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.similarity import PoseFitter, Similarity, as_complex, fit_similarity
from facetrack_ros.models import mean_face
from training import datasets, shards
from training.labelling import labels, opinions

#: The score from which YuNet is believed that a photo shows a face.
_SURE = 0.75


@dataclass(frozen=True, eq=False)
class Photo:
    pyramid: Pyramid
    points: Array  #: (70,) complex pixels
    pose: Similarity
    turn: float  #: the sine of the head's turn; positive when its left side is the farther
    rarity: float = 1.0  #: how often it is drawn, against a common photo
    trust: float = 1.0  #: 0 to 1: the weight of its points
    tight: bool = True  #: cut so close that it has no surroundings
    hidden: Any = None  #: (70,) 0 to 1: how much each point is covered, if any is
    #: YuNet's complex eyes, nose tip and mouth corners, where those are all that is known.
    five: Any = None


@cache
def _fitter() -> PoseFitter:
    return PoseFitter(as_complex(mean_face()))


def pose(points: Array) -> Similarity:
    """Of (70,) complex points."""
    return _fitter()(points)


def photo(image: Array, points: Array, turn: float, **details: Any) -> Photo:
    return Photo(Pyramid(image), points, pose(points), float(turn), **details)


def five_points(points: Array) -> Array:
    return np.r_[lm.eye_centres(points), points[[lm.NOSE_TIP, lm.MOUTH_RIGHT, lm.MOUTH_LEFT]]]


def real() -> list[Photo]:
    """Where MediaPipe fails, as on profiles, a photo only tells that a face is there."""
    known, taught = labels.load(), opinions.load("five", "score", "angles")
    mean, photos = as_complex(mean_face()), []
    for index, path in enumerate(known.paths):
        disagreement, xyz = known.disagreement[index], known.points[index]
        if datasets.is_held_out(path):
            continue
        image, tight = datasets.read_grey(path), "fairface" in path.parts
        if disagreement < labels.USABLE:
            points, size = as_complex(xyz[:, :2]), lm.eye_distance(xyz)
            shut = abs(points[[37, 38, 43, 44]] - points[[41, 40, 47, 46]]).mean() < 0.055 * size
            gaping = abs(points[62] - points[66]) > 0.22 * size
            rarity, trust = 1.0 + shut + 2 * gaping + 5 * (not tight), min(0.01 / disagreement, 1)
            details = {"rarity": rarity, "trust": trust, "tight": tight}
            photos.append(photo(image, points, labels.turn(xyz), **details))
        elif taught["score"][index] > _SURE:
            five, turn = taught["five"][index], np.sin(np.radians(1.2 * taught["angles"][index, 0]))
            placed = fit_similarity(five_points(mean), five)(mean)
            details = {"rarity": 1.0 + 5 * (not tight), "trust": 0.0, "tight": tight, "five": five}
            photos.append(photo(image, placed, turn, **details))
    return photos


def made() -> list[Photo]:
    edited = shards.load("edited", "image", "points", "hidden").values()
    rendered = shards.load("renders", "image", "points").values()
    return [
        photo(image, as_complex(xyz[:, :2]), labels.turn(xyz), rarity=0.6, hidden=hidden)
        for image, xyz, hidden in zip(*edited, strict=True)
    ] + [
        photo(image, as_complex(xyz[:, :2]), labels.turn(xyz), rarity=0.6)
        for image, xyz in zip(*rendered, strict=True)
    ]


def draws(photos: list[Photo], count: int, rng: Generator, *, by_trust: bool = False) -> Array:
    """Indices of `count` photos."""
    weights = np.array([p.rarity * (p.trust if by_trust else 1) for p in photos])
    return rng.choice(len(photos), count, p=weights / weights.sum()).astype(np.int32)
