"""Trains the detector and the three point networks."""

from __future__ import annotations

import numpy as np

from facetrack_ros.networks.parts import EYE, FACE, MOUTH
from training import datasets
from training.networks import anchors, detector, photos
from training.networks.layers import export
from training.networks.self_labels import relabelled

_DRAFTS = {"face-draft": 7000, "face-second-draft": 20_000}


def faces() -> list[photos.Photo]:
    """All photos, with real profiles labelled by two drafts of the face network in turn."""
    unlabelled, rng = photos.real() + photos.made(), np.random.default_rng(0)
    known, start = unlabelled, None
    # The face network learns from a detector's mistakes.
    export(detector.train("detector-draft", 8000, known), datasets.MODELS / "detector.onnx")
    for name, steps in _DRAFTS.items():
        draft, start = anchors.train(FACE, name, steps, known, start=start), name
        known = [each for photo in unlabelled for each in relabelled(draft, photo, rng)]
    return known


def build() -> None:
    known = faces()
    export(detector.train("detector", 26_000, known), datasets.MODELS / "detector.onnx")
    for part, steps in ((FACE, 12_000), (EYE, 20_000), (MOUTH, 20_000)):
        start = [*_DRAFTS][-1] if part is FACE else None
        net = anchors.train(part, part.network, steps, known, start=start)
        export(net, datasets.MODELS / f"{part.network}.onnx")
