"""Each photo's gaze, from noisy teachers and the fact that many people look at the lens."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.similarity import as_complex, as_points
from training import datasets
from training.labelling import eyewear, labels, opinions
from training.networks.photos import pose


class GazeLabels(NamedTuple):
    sines: Array  #: (N, 2) across and down, in the eyes' window
    at_lens: Array  #: (N,) the probability that the person looks at the lens
    sigma: Array  #: (N, 2) how far out `sines` may be
    unbiased: Array  #: (N, 2) the readings less their bias, with no pull toward the lens


def _gaussian(misses: Array, sigma: Array) -> Array:
    return np.exp(-0.5 * ((misses / sigma) ** 2).sum(axis=1)) / np.prod(sigma, axis=-1)


def heads() -> Array:
    """(N, 2) the sines of each head's direction, across and down."""
    return np.sin(np.radians(np.nan_to_num(opinions.load("angles")["angles"][:, :2])))


def _fitted(inputs: Array, targets: Array, weights: Array) -> Array:
    """For each axis, a weighted regression of (N, 2) `targets` on (N, 2, K) `inputs`."""
    root = np.sqrt(weights)[:, None, None]
    inputs, targets = (inputs * root).swapaxes(0, 1), (targets[..., None] * root).swapaxes(0, 1)
    return (np.linalg.pinv(inputs) @ targets)[..., 0]


def _deviation(misses: Array, weights: Array, scale: Array) -> Array:
    return scale * np.sqrt(weights @ (misses / scale) ** 2 / weights.sum())


def refined(readings: Array, usable: Array, noise: Array | None = None) -> GazeLabels:
    """`readings` (N, 2) are a teacher's, and `usable` marks photos whose eyes can be seen.

    `noise` (N, 2) says how much worse each reading is than the others, if that is known.

    A teacher sees only part of the eyes' turn in the head, and less of it through glasses, so its
    reading is `drag * head + (1 - drag) * gaze`. Those who look at the lens therefore form a narrow
    ridge whose slope is `drag`. Expectation-maximisation finds it among the other people.
    """
    studio = np.array(["london" in path.parts for path in datasets.photos()])
    head, readings, glasses = heads(), np.nan_to_num(readings), eyewear.clear()[:, None]
    ones = np.ones_like(head)
    inputs = np.stack([ones, ones * glasses, head, head * glasses], axis=2)
    prior = np.where(studio, 0.999, 0.55 * np.exp(-0.5 * (head[:, 0] / 0.45) ** 2)) * usable
    scale = np.hypot(1, 2 * head[:, :1]) * (ones + 0.3 * glasses) if noise is None else noise
    at_lens = prior * (np.abs(readings - 0.2 * head) < (0.07, 0.12)).all(axis=1)
    for _ in range(12):
        others = usable * (1 - at_lens)
        ridge, rest = _fitted(inputs, readings, at_lens), _fitted(inputs, readings, others)
        near, far = (readings - (inputs * fit).sum(axis=2) for fit in (ridge, rest))
        sigma, spread = _deviation(near, at_lens, scale), _deviation(far, others, ones)
        odds = prior * _gaussian(near, sigma) / ((1 - prior) * _gaussian(far, spread) + 1e-12)
        at_lens = odds / (1 + odds)
    seen = 1 - np.clip(ridge[:, 2] + ridge[:, 3] * glasses, 0, 0.5)
    sines = (near / seen).clip(-0.95, 0.95)
    away = (1 - at_lens)[:, None]
    doubt = np.sqrt(away * (sigma / seen) ** 2 + away * (1 - away) * sines**2 + 0.015**2)
    return GazeLabels(away * sines, at_lens, doubt, sines)


def intel(known: labels.Labels) -> Array:
    """Intel's readings, turned from the eye line's axes to the window's."""
    points = as_complex(np.nan_to_num(known.points[..., :2]))
    right, left = lm.eye_centres(points.T)
    roll = np.angle(left - right) - np.angle([pose(each)[0] for each in points])
    return as_points(as_complex(opinions.load("gaze")["gaze"]) * np.exp(1j * roll))
