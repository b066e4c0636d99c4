"""A teacher for smiles, since Intel's misses the faint ones: a regression on the mouth's shape."""

from __future__ import annotations

import json
from pathlib import Path

import numpy as np

from facetrack_ros.common.arrays import Array
from training import datasets

#: London's smiling photos that show no smile (model-labelled).
_UNSMILING = ("119_08", "131_08", "138_08", "173_08")


def labelled(paths: list[Path]) -> Array:
    """1 for a smile, 0 for none, and NaN for a photo without a label."""
    listed = json.loads(Path(__file__).with_name("smiles.json").read_text())
    wild = dict.fromkeys(listed["smiling"], 1) | dict.fromkeys(listed["not_smiling"], 0)

    def label(path: Path) -> float:
        if path.parent.name == "smiling_front":
            return np.nan if path.stem in _UNSMILING else 1
        return 0 if path.parent.name in datasets.NEUTRAL else wild.get(path.stem, np.nan)

    return np.array([label(path) for path in paths])


def logistic(inputs: Array, targets: Array, penalty: float) -> Array:
    """The weights by Newton's method, with both classes counting the same."""
    share = np.where(targets, 0.5 / targets.sum(), 0.5 / (~targets).sum())
    weights = np.zeros(inputs.shape[1])
    for _ in range(12):
        p = 0.5 + 0.5 * np.tanh(inputs @ weights / 2)
        curvature = (inputs.T * (share * p * (1 - p))) @ inputs + penalty * np.eye(len(weights))
        weights += np.linalg.solve(
            curvature, inputs.T @ (share * (targets - p)) - penalty * weights
        )
    return weights


def logits(paths: list[Path], level: Array, happiness: Array) -> Array:
    """For each photo, from its (70, 3) `level` points in mm and Intel's logit of happiness."""
    lips = level[:, 48:68, :2] - level[:, 48:68, :2].mean(axis=1, keepdims=True)
    inputs = np.c_[lips.reshape(len(lips), -1), 2 * happiness]
    inputs = np.c_[inputs - np.median(inputs, axis=0), np.full(len(lips), 30)]
    known = labelled(paths)
    copies = np.isfinite(known) * np.array([1 + 3 * ("london" in path.parts) for path in paths])
    found = inputs @ logistic(inputs.repeat(copies, 0), known.repeat(copies) == 1, penalty=0.02)
    return np.where(np.isnan(known), found, 10 * known - 5)
