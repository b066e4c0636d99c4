"""The labelled photos in memory, with retouched copies, and how often each is drawn."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.random import Generator

from facetrack_ros import landmarks as lm
from facetrack_ros.arrays import Array
from facetrack_ros.models import mean_face
from facetrack_ros.similarity import as_complex, as_points, fit_similarity
from facetrack_ros.windows import Pyramid
from training import datasets, labels
from training.networks.renders import renders
from training.retouch import retouch


@dataclass(frozen=True, eq=False)
class Photo:
    pyramid: Pyramid
    points: Array  #: (70,) complex pixels
    a: complex  #: with t, the pose of the mean face
    t: complex
    trust: float  #: 0 to 1: the weight of its points
    turn: float  #: the sine of the head's turn; positive when its left side is the farther
    rarity: float  #: how often it is drawn, against 1 for a common photo
    tight: bool  #: cut so close that it has no surroundings


def _photo(image: Array, points: Array, mean: Array, **details: Any) -> Photo:
    return Photo(Pyramid(image), points, *fit_similarity(mean, points), **details)


def _turn(xyz: Array) -> float:
    across = xyz[lm.LEFT_EYE_OUTER] - xyz[lm.RIGHT_EYE_OUTER]
    return float(across[2] / np.linalg.norm(across))


def real(rng: Generator) -> list[Photo]:
    """The labelled photos, and two retouched copies of each plain one."""
    known, mean = labels.load(), as_complex(mean_face())
    photos = []
    for index, path in enumerate(known.paths):
        disagreement, xyz = known.disagreement[index], known.points[index]
        if labels.is_held_out(index) or 0.08 < disagreement < 1:
            continue
        grey = cv2.cvtColor(datasets.read(path), cv2.COLOR_BGR2GRAY)
        points, turn, tight = as_complex(xyz[:, :2]), _turn(xyz), "fairface" in path.parts
        size = abs(fit_similarity(mean, points)[0])
        shut = abs(points[[37, 38, 43, 44]] - points[[41, 40, 47, 46]]).mean() < 0.055 * size
        gaping = abs(points[62] - points[66]) > 0.22 * size
        versions = [(grey, points, 1.0 + shut + gaping + (not tight))]
        if disagreement < 0.011 and abs(turn) < 0.5 and _is_plain(grey, points):
            versions += [(*retouch(grey, points, rng), 0.25) for _ in range(2)]
        trust = float(np.clip(0.012 / disagreement, 0.1, 1))
        photos += [
            _photo(image, points, mean, trust=trust, turn=turn, rarity=rarity, tight=tight)
            for image, points, rarity in versions
        ]
    return photos


def simulated(rng: Generator, *, glances: bool = False) -> list[Photo]:
    mean, rarity = as_complex(mean_face()), 3.0 if glances else 0.3
    return [
        _photo(
            image, as_complex(xyz[:, :2]), mean, trust=1, turn=_turn(xyz), rarity=rarity, tight=True
        )
        for image, xyz in renders(rng, glances=glances)
    ]


def _is_plain(image: Array, points: Array) -> bool:
    """Whether the features lie inside the photo, and the eyes are not behind dark glasses."""
    x, y = as_points(points[17:]).astype(int).T
    if min(x.min(), y.min()) < 0 or x.max() >= image.shape[1] or y.max() >= image.shape[0]:
        return False
    nose = points[lm.NOSE_TIP]
    lids, cheeks = (
        0.82 * points[[41, 46]] + 0.18 * nose,
        (points[[48, 54]] + points[[41, 46]]) / 2,
    )
    under, cheek = (image[z.imag.astype(int), z.real.astype(int)].max() for z in (lids, cheeks))
    return bool(under > 0.55 * cheek)


def draws(photos: list[Photo], count: int, rng: Generator, *, by_trust: bool = False) -> Array:
    """Indices of `count` photos."""
    weights = np.array([p.rarity * (p.trust if by_trust else 1) for p in photos])
    return rng.choice(len(photos), count, p=weights / weights.sum()).astype(np.int32)
