"""The mean face, which defines the pose of every other face."""

from __future__ import annotations

import numpy as np

from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.similarity import as_complex, as_points
from facetrack_ros.models import save_arrays
from training import datasets
from training.labelling import labels


def build() -> None:
    points = labels.load().reliable().points
    across = points[:, lm.LEFT_EYE_OUTER] - points[:, lm.RIGHT_EYE_OUTER]
    frontal = np.abs(across[:, 2]) < 0.2 * np.linalg.norm(across, axis=1)
    z = as_complex(points[frontal, :, :2])
    right, left = lm.eye_centres(z.T)
    mean = ((z.T - (right + left) / 2) / (left - right)).mean(axis=1)
    symmetric = (mean - mean[lm.MIRROR].conj()) / 2
    save_arrays(datasets.MODELS / "mean_face.npz", points=as_points(symmetric))
