"""Fits the linear reading of a head's turn, and how a turn displaces the mean face's points."""

from __future__ import annotations

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.similarity import as_complex, fit_similarity
from facetrack_ros.models import mean_face, save_arrays
from facetrack_ros.paper.corners import CORNERS
from facetrack_ros.paper.turn import FILE, asymmetry
from facetrack_ros.paper.view import View
from training import datasets
from training.labelling import labels

#: The largest turn that is learned, as the sine of its angle. The cascades find none beyond.
_MOST = 0.6
_RIDGE = 30.0


def _examples() -> tuple[Array, Array, Array]:
    """Each face's asymmetry, its turn, and its points' offsets from the mean face."""
    rng = np.random.default_rng(0)
    mean, labelled = as_complex(mean_face()), labels.load().reliable()
    rows = []
    for path, points in zip(labelled.paths, labelled.points, strict=True):
        right, left = landmarks.eye_centres(points)
        turn = (left - right)[2] / np.linalg.norm(left - right)
        if abs(turn) < _MOST:
            z = as_complex(points[:, :2])
            pose = fit_similarity(mean[CORNERS], z[CORNERS])
            eyes = np.array([-0.5, 0.5]) + as_complex(rng.normal(0, 0.03, (2, 2)))
            view = View(Pyramid(datasets.read(path)), pose(eyes))
            rows.append((asymmetry(view), turn, pose.inverse(z) - mean))
    looks, turns, offsets = (np.array(each) for each in zip(*rows, strict=True))
    return looks, turns, offsets


def build() -> None:
    looks, turns, offsets = _examples()
    weights = np.linalg.solve(looks.T @ looks + _RIDGE * np.eye(looks.shape[1]), looks.T @ turns)
    displacement = turns @ offsets / (turns @ turns)
    both_ways = (displacement + displacement[landmarks.MIRROR].conj()) / 2
    save_arrays(datasets.MODELS / FILE, weights=weights, displacement=both_ways)
