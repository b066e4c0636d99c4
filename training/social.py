"""Trains the social signals: the 3D face and its pose map, the eyeball, and the expressions."""

from __future__ import annotations

import re

import cv2
import numpy as np

from facetrack_ros import landmarks
from facetrack_ros.arrays import Array
from facetrack_ros.models import save_arrays
from facetrack_ros.similarity import as_points
from facetrack_ros.social import gaze
from facetrack_ros.social.expression import face_features
from facetrack_ros.social.head import EYE_DISTANCE, RIGID, Head, HeadModel
from facetrack_ros.social.signals import MODEL
from training import datasets, social_photos
from training.social_photos import Photos

_NOISE = 0.0005  # metres of jitter added to points, so that no regression leans on one of them
_EYEBALL_RADIUS = 0.011  # from the centre of rotation to the pupil as seen through the cornea
#: Mouth movements of the ICT head that are not smiles.
_OTHER_MOUTHS = (
    *("jawOpen", "mouthFunnel", "mouthPucker", "mouthLowerDown"),
    *("mouthFrown", "mouthRollLower", "mouthShrugUpper"),
)


def build() -> None:
    rng = np.random.default_rng(0)
    photos = social_photos.load()
    shape = _mean_shape(photos)
    projection = _projection(photos, shape, rng)
    model = HeadModel(shape, projection)
    heads = [model.fit(points) for points in photos.points]
    save_arrays(
        datasets.MODELS / MODEL,
        shape=shape,
        projection=projection,
        eyeball=_eyeball(photos, heads),
        measures=_measures(photos, heads, model, rng),
    )


def _mean_shape(photos: Photos) -> Array:
    """The studio's neutral faces averaged, which also defines a level head."""
    faces = photos.labels[photos.among("neutral_front", "canada")]
    shape = np.mean([(p - p[landmarks.SELLION]) / landmarks.eye_distance(p) for p in faces], axis=0)
    return shape * EYE_DISTANCE / landmarks.eye_distance(shape)


def align(shape: Array, points: Array) -> tuple[Array, float]:
    """The rotation and scale that lay the (N, 3) `shape` on `points`."""
    source, target = shape - shape.mean(axis=0), points - points.mean(axis=0)
    u, singular, vt = np.linalg.svd(target.T @ source)
    return u @ vt, float(singular.sum() / (source**2).sum())


def _projection(photos: Photos, shape: Array, rng: np.random.Generator) -> Array:
    model = HeadModel(shape, np.empty(0))
    inputs, targets = [], []
    for points, label in zip(photos.points, photos.labels, strict=True):
        rotation, scale = align(shape[RIGID], label[RIGID])
        features, similarity = model.normalised(points + rng.normal(0, _NOISE * scale, (70, 2)))
        inputs.append(features)
        targets.append(as_points(scale * (rotation[0] + 1j * rotation[1]) / similarity).ravel())
    return np.linalg.lstsq(np.array(inputs), np.array(targets), rcond=1e-6)[0]


def _eyeball(photos: Photos, heads: list[Head]) -> Array:
    """The map from an eye's features to its gaze. People who look at the lens fix its zero."""
    features = np.array([gaze.eye_features(head)[0] for head in heads])
    pupils, turns = features[..., : gaze.UPPER_LID], features[..., gaze.TURN_X :]
    is_open = (features[..., gaze.LOWER_LID] - features[..., gaze.UPPER_LID]).min(axis=1) > 0.004
    usable = is_open & ~photos.among("pointing04")
    # Those who look at the lens form a narrow ridge among the rest: climb to it from the anatomy.
    centre = np.array([[0.008, 0], [0, 0.002], np.median(pupils[usable, 0], axis=0)])
    for width in np.geomspace(0.002, 0.0008, 15):
        off = pupils - turns @ centre
        both = (off[:, 0] + off[:, 1] * (-1, 1)) / 2
        weights = usable * np.exp(-0.25 * (both**2).sum(axis=1) / width**2)
        rows = weights[:, None]
        centre = np.linalg.lstsq(rows * turns[:, 0], rows * pupils[:, 0], rcond=None)[0]
    eyeball = np.vstack([np.eye(2), np.zeros((2, 2)), -centre])
    return eyeball / (_EYEBALL_RADIUS, 0.6 * _EYEBALL_RADIUS)


def _measures(
    photos: Photos, heads: list[Head], model: HeadModel, rng: np.random.Generator
) -> Array:
    """(144, 4) the map from `face_features` to `expression.MEASURES`."""
    features = np.array([face_features(head) for head in heads])
    neutral = photos.among("neutral_front", "canada")
    gap, height, knit = np.zeros((3, landmarks.COUNT, 2))
    gap[[65, 66, 67], 1], gap[[61, 62, 63], 1] = 1 / 3, -1 / 3
    height[[36, 39, 42, 45], 1], height[[18, 19, 20, 21, 22, 23, 24, 25], 1] = 1 / 4, -1 / 8
    knit[[39, 42], 1], knit[[20, 21, 22, 23], 1] = -1 / 2, 1 / 4
    knit[21, 0], knit[22, 0] = 1 / 2, -1 / 2
    measures = np.zeros((features.shape[1], 4))
    measures[:140, 1:] = np.array([gap, height, knit]).reshape(3, -1).T
    # Across many people, brows have nothing to do with head turn: what goes with it is error.
    brows = features @ measures[:, 2:]
    measures[140:, 2:] = -np.linalg.lstsq(features[:, 140:], brows, rcond=None)[0]
    measures[-1] -= np.median(features[neutral] @ measures, axis=0)
    measures[:, 0] = _smile(photos, heads, model, rng)
    return measures


def _smile(photos: Photos, heads: list[Head], model: HeadModel, rng: np.random.Generator) -> Array:
    """Logistic regression on studio faces, turned at random and given other mouth movements."""
    smiling = photos.among("smiling_front")
    movements = _mouth_movements()
    inputs, targets = [], []
    for i in np.flatnonzero(photos.among("london")):
        rotation, scale = align(model.shape[RIGID], photos.labels[i, RIGID])
        own_depths = (photos.labels[i] - photos.labels[i, landmarks.SELLION]) @ rotation[:, 2]
        for copy in range(16):
            points = np.c_[heads[i].points[:, :2], own_depths / scale]
            if copy % 2:
                points += movements[rng.integers(len(movements))] * rng.uniform(
                    0, 0.7 - 0.5 * smiling[i]
                )
            turn = cv2.Rodrigues(rng.normal(0, (0.15, 0.3, 0)))[0]
            inputs.append(
                face_features(model.fit(points @ turn[:2].T + rng.normal(0, _NOISE / 2, (70, 2))))
            )
            targets.append(smiling[i])
    # The mouth's own shape, about its centre. Where it sits depends on the person.
    basis = np.zeros((144, 44))
    basis[96:136, :40] = np.kron(np.eye(20) - 1 / 20, np.eye(2)) / 0.001
    basis[140:, 40:] = np.diag([10, 10, 10, 100])
    weights = basis @ _logistic(np.array(inputs) @ basis, np.array(targets), penalty=0.02)
    scores = np.array([face_features(head) for head in heads]) @ weights
    span = np.median(scores[smiling]) - np.median(scores[photos.among("neutral_front", "canada")])
    weights /= span
    weights[-1] += 0.5
    return weights


def _logistic(inputs: Array, targets: Array, penalty: float) -> Array:
    """Newton's method, with both classes weighing the same."""
    share = np.where(targets, 0.5 / targets.sum(), 0.5 / (~targets).sum())
    weights = np.zeros(inputs.shape[1])
    for _ in range(20):
        p = 0.5 + 0.5 * np.tanh(inputs @ weights / 2)
        curvature = (inputs.T * (share * p * (1 - p))) @ inputs + penalty * np.eye(len(weights))
        weights += np.linalg.solve(
            curvature, inputs.T @ (share * (targets - p)) - penalty * weights
        )
    return weights


def _mouth_movements() -> list[Array]:
    """(70, 3) offsets in metres and head axes, one for each of `_OTHER_MOUTHS`."""
    folder = datasets.folder("ict_facekit")
    listed = re.findall(r"^ +((?:\d+, ){67}\d+)", (folder / "README.md").read_text(), re.MULTILINE)
    vertices = [int(number) for number in listed[0].split(",")]
    with np.load(folder / "deltas.npz") as deltas:
        moved = [
            sum(deltas[key][vertices] for key in deltas if key.split("_")[0] == name)
            for name in _OTHER_MOUTHS
        ]
    return [np.pad(offsets * np.array([0.01, -0.01, -0.01]), ((0, 2), (0, 0))) for offsets in moved]
