"""Trains the social signals: the 3D face and its pose map, the eyeball, and the expressions."""

from __future__ import annotations

import cv2
import numpy as np

from facetrack_ros import landmarks
from facetrack_ros.arrays import Array
from facetrack_ros.models import save_arrays
from facetrack_ros.similarity import as_points
from facetrack_ros.social import gaze
from facetrack_ros.social.head import EYE_DISTANCE, RIGID, Head, HeadModel
from facetrack_ros.social.signals import MODEL
from training import datasets, labels
from training.social_expression import NEUTRAL, expression_maps, smile_labels
from training.social_photos import Landmarker, Photos, Renders, studio_heads

#: For each preset: how many of the first labelled photos are used, how many of those labelled for
#: smiles, and how often each head is rendered. `paper` takes six times as long over a photo.
_EXAMPLES = {"default": (2000, 1000, 12), "paper": (300, 120, 2)}
_NOISE = 0.0005  # metres of jitter added to points, so that no regression leans on one of them
#: Radians of pitch, yaw and roll allowed for what real faces have and renders lack.
_REAL_TURN_SIGMA = np.radians([3.0, 3.0, 1.0])


def build() -> None:
    """Each preset gets its own maps, learned from its own points."""
    rng, taught = np.random.default_rng(0), labels.load().reliable()
    shape, heads, smiles = _mean_shape(taught), list(studio_heads("train")), smile_labels()
    arrays = {"shape": shape}
    with_smiles = [i for i, path in enumerate(taught.paths) if path.stem in smiles]
    for preset, (count, smile_count, each) in _EXAMPLES.items():
        landmarker = Landmarker(preset)
        chosen = sorted({*range(count), *with_smiles[:smile_count]})
        maps = _learn(
            shape, landmarker.photos(taught, chosen), landmarker.renders(heads, each, rng)
        )
        arrays |= {f"{preset}_{name}": array for name, array in maps.items()}
    save_arrays(datasets.MODELS / MODEL, **arrays)


def _learn(shape: Array, photos: Photos, renders: Renders) -> dict[str, Array]:
    rng = np.random.default_rng(0)
    first = HeadModel(shape, _projection(photos, shape, np.ones(3), rng), _REAL_TURN_SIGMA)
    projection = _projection(photos, shape, _stretch(first, photos, renders), rng)
    model = HeadModel(shape, projection, _REAL_TURN_SIGMA)
    heads = [model.fit(points) for points in photos.points]
    rendered = [model.fit(points) for points in renders.points]
    misses = [_turn(a.rotation @ b.T) for a, b in zip(rendered, renders.rotations, strict=True)]
    return {
        "projection": projection,
        "turn_sigma": np.hypot(np.std(misses, axis=0), _REAL_TURN_SIGMA),
        "eyeball": _eyeball(photos, heads, renders, rendered),
        **expression_maps(photos, heads, rng),
    }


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
        found = np.array([-model.fit(points).rotation[:2, 2] for points in faces])
        slopes.append([np.polyfit(truth[:, axis], found[:, axis], 1)[0] for axis in (1, 0)])
    return 1 / np.clip([*np.average(slopes, axis=0, weights=(2, 1)), 1], 0.7, 1)


def _turn(rotation: Array) -> Array:
    return cv2.Rodrigues(rotation)[0].ravel()


def _mean_shape(taught: labels.Labels) -> Array:
    """The studio's neutral faces averaged, which also defines a level head."""
    faces = taught.points[[path.parent.name in NEUTRAL for path in taught.paths]]
    shape = np.mean([(p - p[landmarks.SELLION]) / landmarks.eye_distance(p) for p in faces], axis=0)
    shape += shape[landmarks.MIRROR] * (-1, 1, 1)
    return shape * EYE_DISTANCE / landmarks.eye_distance(shape)


def align(shape: Array, points: Array) -> tuple[Array, float]:
    """The rotation and scale that lay the (N, 3) `shape` on `points`."""
    source, target = shape - shape.mean(axis=0), points - points.mean(axis=0)
    u, singular, vt = np.linalg.svd(target.T @ source)
    return u @ vt, float(singular.sum() / (source**2).sum())


def _projection(photos: Photos, shape: Array, stretch: Array, rng: np.random.Generator) -> Array:
    model = HeadModel(shape, np.empty(0), _REAL_TURN_SIGMA)
    inputs, targets = [], []
    for points, label in zip(photos.points, photos.labels, strict=True):
        rotation = align(shape[RIGID], label[RIGID])[0]
        # The sides of the face lie far back, so perspective shrinks them: they give no scale.
        front = np.setdiff1d(RIGID, landmarks.JAW)
        scale = align(shape[front], label[front])[1]
        rotation = cv2.Rodrigues(_turn(rotation) * stretch)[0]
        features, similarity = model.normalised(points + rng.normal(0, _NOISE * scale, (70, 2)))
        inputs.append(features)
        targets.append(as_points(scale * (rotation[0] + 1j * rotation[1]) / similarity).ravel())
    return np.linalg.lstsq(np.array(inputs), np.array(targets), rcond=1e-6)[0]


def _eyeball(photos: Photos, heads: list[Head], renders: Renders, rendered: list[Head]) -> Array:
    """The map from an eye's features to its gaze.

    Real people who look at the lens fix its zero at every turn of the head. The renders and
    Pointing'04, where the gaze is known, fix its gain.
    """
    features, rolls = map(np.array, zip(*map(gaze.eye_features, heads + rendered), strict=True))
    directions = photos.pointing_directions()
    pointing = np.isfinite(directions[:, 0])
    at_lens = _looking_at_lens(features[: len(heads)], ~pointing)
    studio = photos.among("london")
    groups = [(0.8, at_lens), (0.2, studio), (0.05, pointing)]
    weights = sum(share * members / members.sum() for share, members in groups)
    weights = np.r_[weights, np.full(len(rendered), 1 / len(rendered))]
    known = np.vstack([np.nan_to_num(directions), renders.gazes[:, :2]])
    across, down = np.einsum("nij,nj->in", rolls, known)

    # Both eyes are read together, and a term that one eye alone needs cancels between them.
    right, left = features[:, 0], features[:, 1]
    eyeball = np.zeros((features.shape[2], 2))
    sideways = [gaze.PUPIL_X, gaze.TURN_X]
    upright = [gaze.PUPIL_Y, gaze.UPPER_LID, gaze.LOWER_LID, gaze.TURN_Y, gaze.CONSTANT]
    eyeball[sideways, 0] = _regress((right - left)[:, sideways] / 2, across, weights)
    eyeball[upright, 1] = _regress((right + left)[:, upright] / 2, down, weights)
    eyeball[gaze.CONSTANT, 0] = -np.average(right @ eyeball[:, 0] - across, weights=weights)
    return eyeball


def _regress(inputs: Array, targets: Array, weights: Array) -> Array:
    root = np.sqrt(weights)
    return np.linalg.lstsq(inputs * root[:, None], targets * root, rcond=None)[0]


def _looking_at_lens(features: Array, candidates: Array) -> Array:
    """0 to 1 for each face. Pupil against turn, those who look at the lens form a narrow ridge."""
    pupils, turns = features[..., : gaze.UPPER_LID], features[..., gaze.TURN_X :]
    gaps = features[..., gaze.LOWER_LID] - features[..., gaze.UPPER_LID]
    candidates = candidates & (gaps.min(axis=1) > 0.004)
    # Climb to the ridge from the anatomy: the eyeball's centre lies 8 mm behind the corners.
    centre = np.array([[0.008, 0], [0, 0.002], np.median(pupils[candidates, 0], axis=0)])
    for width in np.geomspace(0.002, 0.0006, 15):
        off = pupils - turns @ centre
        both = (off[:, 0] + off[:, 1] * (-1, 1)) / 2
        weights = candidates * np.exp(-0.5 * (both**2).sum(axis=1) / width**2)
        centre = np.array([_regress(turns[:, 0], axis, weights) for axis in pupils[:, 0].T]).T
    return weights
