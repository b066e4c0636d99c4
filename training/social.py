"""Trains the social signals: the 3D face and its pose map, the eyeball, and the expressions."""

from __future__ import annotations

import json
import re
from pathlib import Path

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
from training import datasets, labels
from training.social_photos import Landmarker, Photos, Renders, studio_heads

#: For each preset, how many of the labelled photos are used, and how often each head is rendered.
_EXAMPLES = {"default": (2200, 12), "paper": (320, 2)}
_NOISE = 0.0005  # metres of jitter added to points, so that no regression leans on one of them
#: Radians of pitch, yaw and roll allowed for what real faces have and renders lack.
_REAL_TURN_SIGMA = np.radians([3.0, 3.0, 1.0])
_NEUTRAL = ("neutral_front", "canada")
#: Mouth movements of the ICT head that are not smiles.
_OTHER_MOUTHS = (
    *("jawOpen", "mouthFunnel", "mouthPucker", "mouthLowerDown"),
    *("mouthFrown", "mouthRollLower", "mouthShrugUpper"),
)


def build() -> None:
    """Each preset gets its own maps, learned from its own points."""
    rng, taught = np.random.default_rng(0), labels.load().reliable()
    shape, heads, smiles = _mean_shape(taught), list(studio_heads("train")), _smile_labels()
    arrays = {"shape": shape}
    for preset, (count, each) in _EXAMPLES.items():
        landmarker = Landmarker(preset)
        chosen = [i for i, path in enumerate(taught.paths) if i < count or path.stem in smiles]
        maps = _learn(
            shape, landmarker.photos(taught, chosen), landmarker.renders(heads, each, rng)
        )
        arrays |= {f"{preset}_{name}": array for name, array in maps.items()}
    save_arrays(datasets.MODELS / MODEL, **arrays)


def _learn(shape: Array, photos: Photos, renders: Renders) -> dict[str, Array]:
    rng = np.random.default_rng(0)
    # Teacher and networks both draw a turned head toward the average one. The renders tell by
    # how much, and the second pass stretches the teacher's turns to make up for it.
    first = HeadModel(shape, _projection(photos, shape, np.ones(3), rng), _REAL_TURN_SIGMA)
    found = np.array([_turn(first.fit(points).rotation) for points in renders.points])
    true = np.array([_turn(rotation) for rotation in renders.rotations])
    pitch, yaw = (np.polyfit(true[:, axis], found[:, axis], 1)[0] for axis in (0, 1))
    projection = _projection(photos, shape, 1 / np.clip([pitch, yaw, 1], 0.7, 1), rng)
    model = HeadModel(shape, projection, _REAL_TURN_SIGMA)
    heads = [model.fit(points) for points in photos.points]
    rendered = [model.fit(points) for points in renders.points]
    misses = [_turn(a.rotation @ b.T) for a, b in zip(rendered, renders.rotations, strict=True)]
    return {
        "projection": projection,
        "turn_sigma": np.hypot(np.std(misses, axis=0), _REAL_TURN_SIGMA),
        "eyeball": _eyeball(photos, heads, renders, rendered),
        "measures": _measures(photos, heads, rng),
    }


def _turn(rotation: Array) -> Array:
    return cv2.Rodrigues(rotation)[0].ravel()


def _mean_shape(taught: labels.Labels) -> Array:
    """The studio's neutral faces averaged, which also defines a level head."""
    faces = taught.points[[path.parent.name in _NEUTRAL for path in taught.paths]]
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


def _measures(photos: Photos, heads: list[Head], rng: np.random.Generator) -> Array:
    """(144, 4) the map from `face_features` to `expression.MEASURES`."""
    features = np.array([face_features(head) for head in heads])
    neutral = photos.among(*_NEUTRAL)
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
    measures[:, 0] = _smile(photos, features, rng)
    return measures


def _smile_labels() -> dict[str, bool]:
    listed = json.loads(Path(__file__).with_name("social_smiles.json").read_text())
    return dict.fromkeys(listed["smiling"], True) | dict.fromkeys(listed["not_smiling"], False)


def _smile(photos: Photos, features: Array, rng: np.random.Generator) -> Array:
    """Logistic regression on the mouth's shape. Copies with other mouth movements are added."""
    listed = _smile_labels()
    smiling = photos.among("smiling_front") | [listed.get(p.stem, False) for p in photos.paths]
    labelled = np.array([path.stem in listed for path in photos.paths])
    copies = np.where(photos.among("london"), 16, 4 * labelled)  # the studio has the faint smiles
    inputs, targets = np.repeat(features, copies, axis=0), np.repeat(smiling, copies)
    movements = _mouth_movements()[rng.integers(len(_OTHER_MOUTHS), size=len(inputs))]
    amounts = rng.uniform(-0.6, 0.6, len(inputs)).clip(0) * np.where(targets, 0.3, 1)
    inputs[:, :140] += amounts[:, None] * movements[..., :2].reshape(-1, 140)
    # Millimetres about the mouth's centre, since where a mouth sits depends on the person.
    basis = np.zeros((144, 44))
    basis[96:136, :40] = np.kron(np.eye(20) - 1 / 20, np.eye(2)) * 1000
    basis[140:, 40:] = np.diag([10, 10, 10, 1000])
    weights = basis @ _logistic(inputs @ basis, targets, penalty=0.015)
    # The border reads 0.5, and the average neutral face 0.
    weights /= -2 * np.median(features[photos.among(*_NEUTRAL)] @ weights)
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


def _mouth_movements() -> Array:
    """(len(_OTHER_MOUTHS), 70, 3) offsets in metres and head axes."""
    folder = datasets.folder("ict_facekit")
    listed = re.findall(r"^ +((?:\d+, ){67}\d+)", (folder / "README.md").read_text(), re.MULTILINE)
    vertices = [int(number) for number in listed[0].split(",")]
    with np.load(folder / "deltas.npz") as deltas:
        moved = [
            sum(deltas[key][vertices] for key in deltas if key.split("_")[0] == name)
            for name in _OTHER_MOUTHS
        ]
    return np.pad(np.array(moved) * np.array([0.01, -0.01, -0.01]), ((0, 0), (0, 2), (0, 0)))
