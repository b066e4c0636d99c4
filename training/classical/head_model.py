"""Learns the average 3D face, and the map from a preset's points to the turn of a head."""

from __future__ import annotations

from dataclasses import astuple

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks
from facetrack_ros.geometry.landmarks import EYE_DISTANCE
from facetrack_ros.geometry.similarity import as_complex, as_points
from facetrack_ros.social.head import RIGID, HeadModel
from training import datasets
from training.classical.social_photos import Edited, Photos, Renders
from training.labelling import labels

_NOISE = 0.0005  # metres of jitter added to points, so that no regression leans on one of them
#: The eyes' corners slip with a glance or a blink: across, down, the outer ones down, and inward.
_CORNERS, _CORNER_NOISE = [36, 39, 42, 45], 0.0016
_SLIPS = as_points(np.array([[1, 1, 1, 1], [1j, 1j, 1j, 1j], [1j, 0, 0, 1j], [1, 0, 0, -1]]))
#: The sine of the turn beyond which half of a face's points are guesses.
_FULL_PROFILE = 0.95
#: Radians of pitch, yaw and roll allowed for what real faces have and renders lack.
_REAL_TURN_SIGMA = np.radians([3.0, 3.0, 1.0])


def mean_shape(taught: labels.Labels) -> Array:
    """The studio's neutral faces averaged, which also defines a level head."""
    faces = taught.points[[path.parent.name in datasets.NEUTRAL for path in taught.paths]]
    shape = np.mean([(p - p[landmarks.SELLION]) / landmarks.eye_distance(p) for p in faces], axis=0)
    shape += shape[landmarks.MIRROR] * (-1, 1, 1)
    return shape * EYE_DISTANCE / landmarks.eye_distance(shape)


def align(shape: Array, points: Array) -> tuple[Array, float]:
    """The rotation and scale that lay the (N, 3) `shape` on `points`."""
    source, target = shape - shape.mean(axis=0), points - points.mean(axis=0)
    u, singular, vt = np.linalg.svd(target.T @ source)
    return u @ vt, float(singular.sum() / (source**2).sum())


def _turn(rotation: Array) -> Array:
    return cv2.Rodrigues(rotation)[0].ravel()


def _stretch(model: HeadModel, photos: Photos, renders: Renders) -> Array:
    """What pitch, yaw and roll must be multiplied by: the points understate a turn.

    The renders have exact angles but flatter networks that were trained on them. Pointing'04 is
    real, but its people turn less than its labels say. So the answer lies between theirs.
    """
    directions = photos.pointing_directions()
    real = np.isfinite(directions[:, 0])
    slopes = []
    for faces, truth in (
        (renders.points, -renders.rotations[:, :2, 2]),
        (photos.points[real], directions[real]),
    ):
        found = np.array([-model.fit(as_complex(points)).rotation[:2, 2] for points in faces])
        slopes.append([np.polyfit(truth[:, axis], found[:, axis], 1)[0] for axis in (1, 0)])
    return 1 / np.clip([*np.average(slopes, axis=0, weights=(2, 1)), 1], 0.7, 1)


def _projection(shape: Array, faces: Edited, stretch: Array) -> Array:
    model, rng = HeadModel(shape, np.empty(0), _REAL_TURN_SIGMA), np.random.default_rng(0)
    # The sides of the face lie far back, so perspective shrinks them: they give no scale.
    front, inputs, targets = np.setdiff1d(RIGID, landmarks.JAW), [], []
    for points, label, unturned in zip(faces.points, faces.labels, faces.unturned, strict=True):
        turned, before = (align(shape[RIGID], each[RIGID])[0] for each in (label, unturned))
        rotation = turned @ before.T @ cv2.Rodrigues(_turn(before) * stretch)[0]
        scale = align(shape[front], label[front])[1]
        noise = rng.normal(0, _NOISE, (landmarks.COUNT, 2))
        noise[_CORNERS] += np.tensordot(rng.normal(0, _CORNER_NOISE, len(_SLIPS)), _SLIPS, 1)
        features, similarity = model.normalised(as_complex(points + scale * noise))
        inputs.append(features)
        targets.append(as_points(scale * (rotation[0] + 1j * rotation[1]) / similarity).ravel())
    return np.linalg.lstsq(np.array(inputs), np.array(targets), rcond=1e-6)[0]


def learn(shape: Array, photos: Photos, renders: Renders, edited: Edited | None) -> HeadModel:
    faces = Edited(photos.points, photos.labels, photos.labels)
    first = HeadModel(shape, _projection(shape, faces, np.ones(3)), _REAL_TURN_SIGMA)
    if edited:
        known = abs(labels.turn(edited.labels)) < _FULL_PROFILE
        pairs = zip(astuple(faces), astuple(edited), strict=True)
        faces = Edited(*(np.concatenate([real, made[known]]) for real, made in pairs))
    projection = _projection(shape, faces, _stretch(first, photos, renders))
    model = HeadModel(shape, projection, _REAL_TURN_SIGMA)
    pairs = zip(renders.points, renders.rotations, strict=True)
    misses = [_turn(model.fit(as_complex(points)).rotation @ truth.T) for points, truth in pairs]
    return HeadModel(shape, projection, np.hypot(np.std(misses, axis=0), _REAL_TURN_SIGMA))
