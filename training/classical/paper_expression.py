"""Learns the `paper` preset's map from frontal points to smile, lip gap and brows."""

from __future__ import annotations

import re

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks
from facetrack_ros.paper.reading import face_features
from facetrack_ros.social.head import HeadFit
from training import datasets
from training.classical.social_photos import Photos
from training.labelling import smiles

#: Mouth movements of the ICT head that are not smiles.
_OTHER_MOUTHS = (
    *("jawOpen", "mouthFunnel", "mouthPucker", "mouthLowerDown"),
    *("mouthFrown", "mouthRollLower", "mouthShrugUpper"),
)


def expression_map(photos: Photos, heads: list[HeadFit], rng: np.random.Generator) -> Array:
    """(144, 4) from `face_features` to the smile's score, lip gap, brow height and brow knit."""
    features = np.array([face_features(head) for head in heads])
    neutral = photos.among(*datasets.NEUTRAL)
    gap, height, knit = np.zeros((3, landmarks.COUNT, 2))
    gap[[65, 66, 67], 1], gap[[61, 62, 63], 1] = 1 / 3, -1 / 3
    height[[36, 39, 42, 45], 1], height[[18, 19, 20, 21, 22, 23, 24, 25], 1] = 1 / 4, -1 / 8
    knit[[39, 42], 1], knit[[20, 21, 22, 23], 1] = -1 / 2, 1 / 4
    knit[21, 0], knit[22, 0] = 1 / 2, -1 / 2
    measures = np.zeros((features.shape[1], 4))
    measures[:140, 1:4] = np.array([gap, height, knit]).reshape(3, -1).T
    # Across many people, brows have nothing to do with head turn: what goes with it is error.
    brows = features @ measures[:, 2:4]
    measures[140:, 2:4] = -np.linalg.lstsq(features[:, 140:], brows, rcond=None)[0]
    measures[-1] -= np.median(features[neutral] @ measures, axis=0)
    measures[:, 0] = _smile(photos, features, rng)
    return measures


def _smile(photos: Photos, features: Array, rng: np.random.Generator) -> Array:
    """A logistic regression on the mouth's shape. Each photo is copied with other movements."""
    known = smiles.labelled(photos.paths)
    copies = np.isfinite(known) * np.where(photos.among("london"), 8, 2)  # it has faint smiles
    shapes, targets = np.repeat(features, copies, axis=0), np.repeat(known == 1, copies)
    neutral = np.repeat(photos.among(*datasets.NEUTRAL), copies)
    movements = _mouth_movements()[rng.integers(len(_OTHER_MOUTHS), size=len(shapes))]
    amounts = rng.uniform(-0.6, 0.6, len(shapes)).clip(0) * np.where(targets, 0.3, 1)
    shapes[:, :140] += amounts[:, None] * movements[..., :2].reshape(-1, 140)

    # Millimetres about the mouth's centre, since where a mouth sits depends on the person.
    basis = np.zeros((144, 44))
    basis[96:136, :40] = np.kron(np.eye(20) - 1 / 20, np.eye(2)) * 1000
    basis[140:, 40:] = np.diag([10, 10, 10, 1000])
    weights = basis @ smiles.logistic(shapes @ basis, targets, penalty=0.02)
    # The border reads 0.5, and the average neutral face 0.
    weights /= -2 * np.median(shapes[neutral & (amounts == 0)] @ weights)
    weights[143] += 0.5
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
