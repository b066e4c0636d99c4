"""Simulated photos of the training people, whose pupils and lids are known exactly."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from facetrack_ros.arrays import Array
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.head import Head
from facetrack_ros.simulation.people import Person
from training import datasets
from training.teacher import Teacher

_EACH = 24


def renders(rng: Generator, *, glances: bool) -> Iterator[tuple[Array, Array]]:
    """Grey images, each with its (70, 3) points: pixels, and depth on the same scale.

    With `glances`, heads nod and eyes roll further, and the eyes are seldom shut.
    """
    teacher, focal, distance = Teacher(stills=True), 900.0, 0.9
    camera = SimulatedCamera(224, 224, focal, baseline=0, noise=1, grey=True)
    for path in datasets.london("train"):
        if "smiling" in path.parent.name:
            continue
        photo = datasets.read(path)
        head = Head(photo, teacher.meshes(photo)[0])
        for _ in range(_EACH):
            yaw, pitch = rng.normal(0, (20, 14)).clip((-50, -35), (50, 35))
            across, down = np.radians(rng.uniform((-32, -25), (32, 25)) + (yaw, pitch))
            lids = rng.choice([0, rng.uniform(0.2, 1), 1], p=[0.12, 0.13, 0.75])
            if glances:
                yaw, pitch = rng.uniform(-32, 32, 2)
                across, down = np.radians(rng.uniform(-30, 30, 2) + (yaw, pitch))
                lids = 1 if rng.random() < 0.7 else lids
            mouth, smile, brows, frown = rng.random(4) * (rng.random(4) < 0.3)
            ahead = np.array([np.sin(across), np.tan(down), -np.cos(across)])
            position = np.array([0.0005 * yaw, -0.022, distance])
            person = Person(
                head,
                position,
                yaw=yaw,
                pitch=pitch,
                size=rng.uniform(0.85, 1.05),
                gaze_target=position + ahead,
                lids=(lids, lids),
                mouth_opening=0.025 * mouth,
                smile=smile,
                brow_raise=brows,
                frown=frown * (brows == 0),
            )
            frame, (truth,) = camera.render(rng.random(), [person])
            yield frame.left, np.c_[truth.landmarks, truth.points_3d[:, 2] * focal / distance]
