"""Learns the maps from a face's frontal points to its smile, lip gap and brows."""

from __future__ import annotations

import json
import re
from pathlib import Path

import cv2
import numpy as np

from facetrack_ros import landmarks
from facetrack_ros.arrays import Array
from facetrack_ros.social.creases import crease_features, mouth_patch
from facetrack_ros.social.expression import face_features
from facetrack_ros.social.head import EYE_DISTANCE, Head
from training import datasets
from training.social_photos import Photos

NEUTRAL = ("neutral_front", "canada")
#: London's smiling photos that show no smile (model-labelled).
_UNSMILING = ("119_08", "131_08", "138_08", "173_08")
_CREASE_SCALE = 4.0  # against millimetres of shape, under one penalty
#: Mouth movements of the ICT head that are not smiles.
_OTHER_MOUTHS = (
    *("jawOpen", "mouthFunnel", "mouthPucker", "mouthLowerDown"),
    *("mouthFrown", "mouthRollLower", "mouthShrugUpper"),
)


def expression_maps(
    photos: Photos, heads: list[Head], rng: np.random.Generator
) -> dict[str, Array]:
    """`measures` (144, 5) takes `face_features` to what `Expression.read` takes, and to the
    shape's part of a second smile score. `creases` gives that score's other part."""
    features = np.array([face_features(head) for head in heads])
    neutral = photos.among(*NEUTRAL)
    gap, height, knit = np.zeros((3, landmarks.COUNT, 2))
    gap[[65, 66, 67], 1], gap[[61, 62, 63], 1] = 1 / 3, -1 / 3
    height[[36, 39, 42, 45], 1], height[[18, 19, 20, 21, 22, 23, 24, 25], 1] = 1 / 4, -1 / 8
    knit[[39, 42], 1], knit[[20, 21, 22, 23], 1] = -1 / 2, 1 / 4
    knit[21, 0], knit[22, 0] = 1 / 2, -1 / 2
    measures = np.zeros((features.shape[1], 5))
    measures[:140, 1:4] = np.array([gap, height, knit]).reshape(3, -1).T
    # Across many people, brows have nothing to do with head turn: what goes with it is error.
    brows = features @ measures[:, 2:4]
    measures[140:, 2:4] = -np.linalg.lstsq(features[:, 140:], brows, rcond=None)[0]
    measures[-1] -= np.median(features[neutral] @ measures, axis=0)
    measures[:, 0], joint = _smiles(photos, heads, features, rng)
    measures[:, 4] = joint[:144]
    return {"measures": measures, "creases": joint[144:]}


def smile_labels() -> dict[str, bool]:
    listed = json.loads(Path(__file__).with_name("social_smiles.json").read_text())
    return dict.fromkeys(listed["smiling"], True) | dict.fromkeys(listed["not_smiling"], False)


def _smiles(
    photos: Photos, heads: list[Head], features: Array, rng: np.random.Generator
) -> tuple[Array, Array]:
    """Logistic regressions on the mouth's shape, and on its shape and creases together.

    Each photo is copied with other mouth movements, and as poorer cameras would show it.
    """
    listed, names = smile_labels(), [path.stem for path in photos.paths]
    smiling = photos.among("smiling_front") | [listed.get(name, False) for name in names]
    studio = photos.among("london") & ~np.isin(names, _UNSMILING)
    copies = np.where(studio, 8, 2 * np.isin(names, list(listed)))  # the studio has faint smiles
    shapes, targets = np.repeat(features, copies, axis=0), np.repeat(smiling, copies)
    neutral = np.repeat(photos.among(*NEUTRAL), copies)
    movements = _mouth_movements()[rng.integers(len(_OTHER_MOUTHS), size=len(shapes))]
    amounts = rng.uniform(-0.6, 0.6, len(shapes)).clip(0) * np.where(targets, 0.3, 1)
    shapes[:, :140] += amounts[:, None] * movements[..., :2].reshape(-1, 140)
    creases = np.vstack(
        [_creases(photos, i, heads[i], copies[i], rng) for i in np.flatnonzero(copies)]
    )

    # Millimetres about the mouth's centre, since where a mouth sits depends on the person.
    basis = np.zeros((144, 44))
    basis[96:136, :40] = np.kron(np.eye(20) - 1 / 20, np.eye(2)) * 1000
    basis[140:, 40:] = np.diag([10, 10, 10, 1000])
    maps = []
    for extra in (creases[:, :0], creases):
        learned = _logistic(np.c_[shapes @ basis, _CREASE_SCALE * extra], targets, penalty=0.02)
        weights = np.r_[basis @ learned[:44], _CREASE_SCALE * learned[44:]]
        # The border reads 0.5, and the average neutral face 0.
        weights /= -2 * np.median(np.c_[shapes, extra][neutral & (amounts == 0)] @ weights)
        weights[143] += 0.5
        maps.append(weights)
    return maps[0], maps[1]


def _creases(photos: Photos, index: int, head: Head, count: int, rng: np.random.Generator) -> Array:
    """One photo's crease features at `count` random resolutions and levels of noise."""
    image = cv2.cvtColor(datasets.read(photos.paths[index]), cv2.COLOR_BGR2GRAY)
    points, eye_pixels = photos.points[index], head.scale * EYE_DISTANCE
    if index >= len(photos.paths) // 2:
        image, points = cv2.flip(image, 1), points + (image.shape[1] - 1, 0)
    rows = []
    for zoom in np.minimum(28 * 5 ** rng.random(count) / eye_pixels, 1):
        small = cv2.resize(cv2.blur(image, (round(1 / zoom),) * 2), None, fx=zoom, fy=zoom)
        patch = mouth_patch(small, (points + 0.5) * zoom - 0.5, head, eye_pixels * zoom)
        patch = patch * rng.uniform(0.4, 1) + rng.normal(0, rng.uniform(0, 1.5), patch.shape)
        rows.append(crease_features(patch.clip(0, 255).round().astype(np.uint8))[0])
    return np.array(rows)


def _logistic(inputs: Array, targets: Array, penalty: float) -> Array:
    """Newton's method, with both classes weighing the same."""
    share = np.where(targets, 0.5 / targets.sum(), 0.5 / (~targets).sum())
    weights = np.zeros(inputs.shape[1])
    for _ in range(12):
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
