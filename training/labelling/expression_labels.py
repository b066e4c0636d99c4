"""What the expression network is taught: Intel's readings, less their biases, and more teachers."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from scipy.special import expit

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.networks.expression import HEAD_SIZES, softmax
from training import datasets
from training.classical.head_model import align, mean_shape
from training.labelling import labels, opinions, smiles

#: FairFace's ages that have the first of `HEAD_SIZES`. All others have the last.
_YOUNG = ("0-2", "3-9", "10-19")
#: The share of the teacher's bias for a group or a pose that is removed. The rest may be real.
_DEBIASED = 0.85


def _level(known: labels.Labels, sources: Array) -> Array:
    """Each photo's points in mm, turned to face the lens."""
    shape, level = mean_shape(known.reliable()), []
    for points in known.points[sources]:
        rotation, scale = align(shape[:48], points[:48])
        level.append((points - points[lm.SELLION]) @ rotation / scale * 1000)
    return np.array(level)


def _circumstances(paths: list[Path], sources: Array, groups: tuple[str, ...]) -> Array:
    """What should not change an expression: the person's groups, and the pose of the head."""
    people, columns = [datasets.fairface_groups().get(path, {}) for path in paths], []
    for key in groups:
        for value in sorted({person[key] for person in people if person}):
            members = np.array([person[key] == value if person else np.nan for person in people])
            columns.append(np.nan_to_num(members - np.nanmean(members)))
    yaw, pitch, _ = opinions.load("angles")["angles"][sources].T / 30
    return np.c_[np.transpose(columns), abs(yaw), pitch, pitch**2]


def _explained(inputs: Array, values: Array, among: Array) -> Array:
    """The part of `values` that goes with `inputs`, among some of the rows."""
    design = np.c_[inputs, np.ones(len(inputs))][among]
    return inputs @ np.linalg.lstsq(design, values[among], rcond=1e-6)[0][:-1]


class Teaching:
    """Labels for rows that each come from one of the photos `sources`, read as `taught`."""

    def __init__(self, sources: Array, taught: Array) -> None:
        known = labels.load()
        self._row = np.zeros(len(known.paths), int)
        self._row[sources] = np.arange(len(sources))
        paths, level = [known.paths[i] for i in sources], _level(known, sources)
        odds = taught - taught[:, :1]
        circumstances = _circumstances(paths, sources, ("race", "gender", "age"))
        self._smile = smiles.logits(
            paths, level, taught[:, 1] - np.logaddexp.reduce(taught[:, [0, 2, 3, 4]], 1)
        )
        self._happy = odds[:, 1]
        calm, ageless = self._smile < 0, _circumstances(paths, sources, ("race", "gender"))
        # Children do cry and stare more often, so age only counts against `angry`.
        self._bias = _DEBIASED * _explained(ageless, odds, calm) * (0, 0, 0.6, 0.6, 0)
        self._bias[:, 4] = _DEBIASED * _explained(circumstances, odds[:, 4], calm).clip(0)
        # The studio's people were asked to rest, whatever the teacher makes of them.
        resting = np.array([path.parent.name in datasets.NEUTRAL for path in paths])
        self._bias[resting, 1:] = np.maximum(self._bias[resting, 1:], odds[resting, 1:] + 2)

        height = level[:, [36, 39, 42, 45], 1].mean(axis=1) - level[:, 18:26, 1].mean(axis=1)
        knit = level[:, 20:24, 1].mean(axis=1) - level[:, [39, 42], 1].mean(axis=1)
        brows = np.c_[height, knit + (level[:, 21, 0] - level[:, 22, 0]) / 2]
        brows -= _explained(circumstances, brows, np.ones(len(brows), bool))
        self._brows = np.where(
            resting[:, None], -2, (brows - brows.mean(axis=0)) / brows.std(axis=0)
        )
        ages = [datasets.fairface_groups().get(path, {}).get("age") for path in paths]
        self._heads = np.eye(len(HEAD_SIZES))[
            [_YOUNG.index(a) if a in _YOUNG else -1 for a in ages]
        ]

    def targets(self, upper: Array, lower: Array, taught: Array, moved: Array) -> Array:
        """Probabilities in the order of the network's outputs.

        `upper` and `lower` are the photos that gave each row's eyes and mouth, and `moved` is the
        (N, 3) smile, brow raise and frown that were added to it.
        """
        upper, lower = self._row[upper], self._row[lower]
        odds = taught - taught[:, :1] - (self._bias[upper] + self._bias[lower]) / 2
        smile = self._smile[lower] + (taught[:, 1] - taught[:, 0] - self._happy[lower])
        smile = np.where(moved[:, 0] > 0, np.maximum(smile, 12 * (moved[:, 0] - 0.5)), smile)
        # The smile's teacher only decides between neutral and happy.
        calm = np.logaddexp(odds[:, 0], odds[:, 1])
        odds[:, 0], odds[:, 1] = calm - np.logaddexp(0, smile), calm - np.logaddexp(0, -smile)
        odds[:, :2] = np.maximum(odds[:, :2], calm[:, None] - 7)
        classes = np.array([softmax(row) for row in odds])
        _, happy, surprised, sad, angry = classes.T
        lift, knit = self._brows[upper].T
        brows = expit(2.5 * np.c_[lift - 2.4 + 2 * surprised, knit - 2.6 + 2.6 * angry + sad])
        brows = np.where(moved[:, 1:].any(axis=1, keepdims=True), amounts(moved[:, 1:]), brows)
        smiling = expit(smile) * np.minimum(1, 2 * (happy + classes[:, 0]))
        return np.c_[classes, smiling, brows, (self._heads[upper] + self._heads[lower]) / 2]


def amounts(movements: Array) -> Array:
    """How surely a movement counts, of which 1 is a strong one."""
    return expit(12 * (movements - 0.4))


def rendered(movements: Array, mouth_opening: Array, size: Array) -> Array:
    """The targets of simulated people, from what they were made to do."""
    smile, raised, frown = amounts(movements).T
    surprised = raised * (0.3 + 0.65 * amounts(mouth_opening / 0.02))
    classes = np.c_[smile, np.c_[surprised, 0.1 * frown, 0.55 * frown] * (1 - smile[:, None])]
    neutral = np.maximum(1 - classes.sum(axis=1), 0.002)
    classes += 0.002
    heads = np.eye(len(HEAD_SIZES))[np.abs(size[:, None] - HEAD_SIZES).argmin(axis=1)]
    return np.c_[neutral, classes, smile, raised, frown, heads]
