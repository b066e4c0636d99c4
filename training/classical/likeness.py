"""Finds what the networks take for likeness in strangers, such as youth or a head scarf."""

from __future__ import annotations

import json
from pathlib import Path

import numpy as np

from facetrack_ros import Pipeline
from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.similarity import PoseFitter, as_complex
from facetrack_ros.models import mean_face, save_arrays
from facetrack_ros.networks.identity import IdentityNetwork
from facetrack_ros.networks.recogniser import MODEL, Recogniser, damped
from training import datasets

_PHOTOS, _DIRECTIONS = 10_000, 32
#: A direction is damped by half once it has three times this share of the mean power.
_FLOOR = 4.0
#: Photos count once more for each stranger whom they are more like than this.
_ALIKE, _MOST = 0.36, 30


def _vectors(paths: list[Path]) -> tuple[Array, Array]:
    """Those of the identity network, and Intel's."""
    recogniser = Recogniser(str(datasets.folder("teachers") / "recogniser.onnx"))
    pipeline, network, own, intel = Pipeline(stills=True), IdentityNetwork(), [], []
    pose = PoseFitter(as_complex(mean_face()))
    for image in map(datasets.read, paths):
        for face in pipeline.process(image, stamp=0).features[:1]:
            points = as_complex(face.landmarks)
            own += network(Pyramid(image), [pose(points)])
            intel.append(recogniser.raw(recogniser.crop(image, points)))
    return np.array(own), np.array(intel)


def directions(vectors: Array) -> Array:
    """Each is as long as the root of the share that is taken out along it."""
    weights = np.ones(len(vectors))
    for _ in range(4):
        power, axes = np.linalg.eigh((vectors.T * weights) @ vectors)
        kept = (1 + power / power.mean() / _FLOOR) ** -0.5
        taken = np.maximum(1 - kept / kept[-_DIRECTIONS - 1], 0)
        found = (axes * np.sqrt(taken)).T[-_DIRECTIONS:].astype(np.float32)
        left = np.array([damped(each, found) for each in vectors])
        weights += np.minimum((left @ left.T > _ALIKE).sum(axis=1) - 1, _MOST)
    return found


def scarf(everyone: Array) -> Array:
    """The direction of head scarves, from the model-labelled photos of them."""
    numbers = json.loads((datasets.ROOT / "training" / "labelling" / "scarves.json").read_text())
    photos = [datasets.folder("fairface/train") / f"{number}.jpg" for number in numbers]
    way = _vectors(photos)[0].mean(axis=0) - everyone.mean(axis=0)
    return way / np.linalg.norm(way)


def build() -> None:
    photos = [each for each in datasets.fairface("train") if not datasets.is_held_out(each)]
    own, intel = _vectors(photos[:_PHOTOS])
    save_arrays(datasets.MODELS / MODEL, intel=directions(intel), scarf=scarf(own))
