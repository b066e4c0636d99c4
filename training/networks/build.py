"""Trains the four networks in turn, on one core so that a seed always gives the same result."""

from __future__ import annotations

import numpy as np
import torch

from facetrack_ros.networks.parts import EYE, FACE, MOUTH
from training.networks import anchors, detector, photos


def build() -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    faces = photos.real(np.random.default_rng(0)) + photos.simulated(np.random.default_rng(0))
    torch.manual_seed(0)
    # The detector goes first, because the face network learns from its mistakes.
    detector.train(9000, faces, np.random.default_rng(1))
    for part, steps in ((FACE, 12000), (EYE, 10000), (MOUTH, 12000)):
        torch.manual_seed(0)
        anchors.train(part, steps, faces, np.random.default_rng(1))
    # MediaPipe's eye corners follow an upward or downward glance, which hides it. So the eye
    # network finishes on many renders, whose corners stay.
    faces += photos.simulated(np.random.default_rng(2), glances=True)
    anchors.train(EYE, 3500, faces, np.random.default_rng(3), resume=True)
