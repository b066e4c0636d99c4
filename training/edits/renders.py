"""Simulated photos of the training people, whose pupils, lids, gaze and expression are exact."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.random import Generator

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.head import Head
from facetrack_ros.simulation.people import CHILD, Person
from facetrack_ros.social.head import view_toward
from training import datasets, shards
from training.labelling import labels, opinions

_FOCAL = 900.0
#: How many of FairFace's people become heads, and how often each kind of head is drawn.
_WILD, _EACH_WILD, _EACH_STUDIO = 900, 6, 60


def _person(head: Head, rng: Generator) -> Person:
    yaw, pitch = rng.normal(0, (20, 15)).clip((-50, -32), (50, 32))
    across, down = np.radians(rng.uniform((-32, -26), (32, 26)) + 0.8 * np.array([yaw, pitch]))
    lids = rng.choice([0, rng.uniform(0.1, 1), 1], p=[0.1, 0.15, 0.75]) * np.ones(2)
    if rng.random() < 0.05:
        lids[rng.integers(2)] = 1
    mouth, smile, brows, frown = rng.random(4) ** 0.6 * (rng.random(4) < 0.25)
    size = CHILD if rng.random() < 0.25 else rng.uniform(0.95, 1.05)
    position = size * np.array([0.0005 * yaw, -0.022, 0.95])
    return Person(
        head,
        position,
        yaw=yaw,
        pitch=pitch,
        size=size,
        gaze_target=position + (np.sin(across), np.tan(down), -np.cos(across)),
        lids=tuple(lids),
        mouth_opening=0.025 * size * mouth**2,
        smile=smile,
        brow_raise=brows,
        frown=frown * (brows == 0),
    )


def _renders(heads: Sequence[tuple[int, Path, Array]], rng: Generator) -> Iterator[shards.Row]:
    camera = SimulatedCamera(208, 208, _FOCAL, baseline=0, noise=1, grey=True)
    for source, path, vertices in heads:
        head = Head(datasets.read(path), vertices.astype(float))
        for _ in range(_EACH_STUDIO if "london" in path.parts else _EACH_WILD):
            person = _person(head, rng)
            frame, (truth,) = camera.render(rng.random(), [person])
            depths = truth.points_3d[:, 2] * _FOCAL / truth.position[2]
            yield {
                "source": source,
                "image": frame.left,
                "points": np.c_[truth.landmarks, depths].astype(np.float32),
                "gaze": (truth.gaze @ view_toward(truth.position))[:2],
                "lids": person.lids,
                "movements": (person.smile, person.brow_raise, person.frown),
                "mouth_opening": person.mouth_opening / person.size,
                "size": person.size,
            }


def build() -> None:
    """A head needs a photo that faces the lens and looks at it, with a narrow, closed mouth."""
    known, meshes, taught = labels.load(), labels.meshes(), opinions.load("gaze", "angles")
    studio, wild = [], []
    for index, (path, xyz) in enumerate(zip(known.paths, known.points, strict=True)):
        if path.parent.name in datasets.NEUTRAL:
            studio.append((index, path, meshes[index]))
        elif known.disagreement[index] < 0.006 and "fairface" in path.parts:
            lips, mouth = np.linalg.norm(xyz[[62, 48]] - xyz[[66, 54]], axis=1) / lm.eye_distance(
                xyz
            )
            facing = (abs(taught["angles"][index, :2]) < 12).all()
            looking = (abs(taught["gaze"][index]) < (0.05, 0.08)).all()
            if (
                facing
                and looking
                and lips < 0.04
                and mouth < 0.86
                and not datasets.is_held_out(path)
            ):
                wild.append((index, path, meshes[index]))
    heads = studio + wild[:_WILD]
    order = np.random.default_rng(0).permutation(len(heads))
    shards.build("renders", _renders, [heads[i] for i in order], each=50)
