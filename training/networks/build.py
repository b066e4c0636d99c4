"""Trains the four networks in turn, on one core so that a seed always gives the same result."""

from __future__ import annotations

import numpy as np
import torch

from facetrack_ros.detection.parts import EYE, FACE, MOUTH
from training.networks import anchors, detector, photos


def build() -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    rng = np.random.default_rng(0)
    faces = photos.real(rng) + photos.simulated(rng)
    detector.train(9000, faces, rng)  # first, because the face network learns from its mistakes
    for part, steps in ((FACE, 12000), (EYE, 10000), (MOUTH, 9000)):
        anchors.train(part, steps, faces, rng)
