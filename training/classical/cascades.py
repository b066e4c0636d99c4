"""Trains the corner cascades by AdaBoost, and copies OpenCV's face cascade beside them.

Windows centred on a model-labelled corner are positive. Windows beside it and windows from rooms
are negative, and each stage gets new ones that the stages before it let through.
"""

from __future__ import annotations

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.similarity import as_complex
from facetrack_ros.geometry.windows import Window
from facetrack_ros.models import save_arrays
from facetrack_ros.paper import corners, haar
from facetrack_ros.paper.view import EYE_PIXELS
from training import datasets
from training.labelling import labels

#: Weak classifiers in each stage.
_STAGES = (12, 28, 60, 120, 200)
#: The share of the positive windows that each stage keeps.
_KEPT = 0.996
_POOL, _TRIED_PER_ROUND = 4000, 400
_NEGATIVES = 16000
#: Negative windows are centred this many pixels from the corner, at least and at most.
_NEAREST, _REACH = 2.2, 13
_AREA = haar.WINDOW + 2 * _REACH
_SHRINKAGE = 0.6


def _area(image: Pyramid, centre: complex, a: complex, rng: np.random.Generator) -> Array:
    """The surroundings of `centre`, as a detector with a rough pose and a poor camera sees them."""
    a *= np.exp(rng.normal(0, 0.08) + 1j * rng.normal(0, 0.08))
    area = image.cut(Window(centre, a * _AREA), _AREA).astype(np.float32)
    if rng.random() < 0.4:
        area = cv2.GaussianBlur(area, (0, 0), rng.uniform(0.5, 1.5))
    area = area * rng.uniform(0.4, 1) + rng.normal(0, rng.uniform(0, 2), area.shape)
    return np.clip(area, 0, 255).round().astype(np.uint8)


def _corner_areas(rng: np.random.Generator) -> tuple[Array, Array]:
    """Areas around right inner eye corners and right mouth corners, mirrored left ones included."""
    labelled = labels.load().reliable()
    areas = []
    for path, points in zip(labelled.paths, labelled.points, strict=True):
        right, left = landmarks.eye_centres(points)
        if abs(left[2] - right[2]) > 0.7 * np.linalg.norm((left - right)[:2]):
            continue  # turned by more than 35°
        image = Pyramid(datasets.read(path))
        a = complex(*(left - right)[:2]) / EYE_PIXELS
        for _ in range(1 if "fairface" in path.parts else 3):
            four = [_area(image, z, a, rng) for z in as_complex(points[corners.CORNERS, :2])]
            areas += [(four[0], four[2]), (four[1][:, ::-1], four[3][:, ::-1])]
    eyes, mouths = np.array(areas).swapaxes(0, 1)
    return eyes, mouths


def _room_areas(rng: np.random.Generator) -> Array:
    areas = []
    for path in datasets.rooms("train"):
        image = Pyramid(datasets.read(path))
        for x, y in rng.uniform(0, image.level(0).shape[::-1], (30, 2)):
            areas.append(_area(image, complex(x, y), complex(rng.uniform(0.5, 2)), rng))
    return np.array(areas)


def _random_features(rng: np.random.Generator) -> Array:
    features = []
    for kind in rng.integers(len(haar.KINDS), size=_POOL):
        cells = np.shape(haar.KINDS[kind])[::-1]
        size = [int((haar.WINDOW // count + 1) ** rng.random()) for count in cells]
        place = rng.integers(haar.WINDOW - np.multiply(cells, size) + 1)
        features.append((kind, *place, *size))
    return np.array(features)


def _negatives(areas: Array, cascade: haar.Cascade, rng: np.random.Generator) -> Array:
    """Off-centre windows that the stages so far let through."""
    windows = sliding_window_view(areas, (haar.WINDOW, haar.WINDOW), axis=(1, 2))
    found: list[Array] = []
    for _ in range(200):
        y, x = rng.integers(2 * _REACH + 1, size=(2, 8000))
        beside = np.hypot(x - _REACH, y - _REACH) > _NEAREST
        batch = haar.normalised(windows[rng.integers(len(areas), size=len(x)), y, x][beside])
        found.extend(batch[np.isfinite(cascade.scores(batch))])
        if len(found) >= _NEGATIVES:
            break
    return np.array(found)


def best_weak_classifier(bins: Array, positive: Array, weights: Array) -> tuple[int, Array]:
    """One round of real AdaBoost (Schapire and Singer 1999) over (F, N) binned responses.

    Returns the feature whose bins part the classes best, and the vote of each of its bins.
    """
    offset = (positive * haar.BINS).astype(np.uint8)
    mass = np.array([np.bincount(row + offset, weights, 2 * haar.BINS) for row in bins])
    against, favour = mass[:, : haar.BINS], mass[:, haar.BINS :]
    best = int(np.sqrt(favour * against).sum(axis=1).argmin())
    return best, 0.5 * np.log((favour[best] + 1e-3) / (against[best] + 1e-3))


def train(areas: Array, rooms: Array, rng: np.random.Generator) -> dict[str, Array]:
    """The arrays of a cascade for the point at the centre of `areas`."""
    pool = _random_features(rng)
    masks = haar.masks(pool)
    positives = haar.normalised(areas[:, _REACH:-_REACH, _REACH:-_REACH])
    spans = np.quantile(positives[::5] @ masks.T, (0.005, 0.995), axis=0).T.astype(np.float32)
    everywhere = np.concatenate([areas, rooms])
    chosen: list[int] = []
    votes: list[Array] = []
    thresholds: list[float] = []
    for size in _STAGES:
        ends = np.cumsum(_STAGES[: len(thresholds)])
        so_far = haar.Cascade(
            masks[chosen], spans[chosen], np.array(votes), ends, np.array(thresholds)
        )
        positives = positives[np.isfinite(so_far.scores(positives))]
        windows = np.concatenate([positives, _negatives(everywhere, so_far, rng)])
        positive = np.arange(len(windows)) < len(positives)
        parts = np.array_split(windows, 16)
        bins = np.hstack([haar.binned(part @ masks.T, spans).T.copy() for part in parts])
        sums = so_far.scores(windows)
        for _ in range(size):
            weights = np.exp(np.where(positive, -sums, sums))
            weights /= 2 * np.where(positive, weights[positive].sum(), weights[~positive].sum())
            tried = rng.choice(_POOL, _TRIED_PER_ROUND, replace=False)
            best, vote = best_weak_classifier(bins[tried], positive, weights)
            chosen.append(tried[best])
            votes.append(_SHRINKAGE * vote)
            sums += votes[-1][bins[chosen[-1]]]
        thresholds.append(np.quantile(sums[positive], 1 - _KEPT))
    return {
        "features": pool[chosen],
        "spans": spans[chosen],
        "votes": np.array(votes),
        "stage_ends": np.cumsum(_STAGES),
        "stage_thresholds": np.array(thresholds),
    }


def build() -> None:
    rng = np.random.default_rng(0)
    eyes, mouths = _corner_areas(rng)
    rooms = _room_areas(rng)
    save_arrays(datasets.MODELS / corners.EYE_FILE, **train(eyes, rooms, rng))
    save_arrays(datasets.MODELS / corners.MOUTH_FILE, **train(mouths, rooms, rng))
