"""Whom a voice's direction picks, of two real speakers whose lips both move.

The direction is simulated: it is the true one, turned by a steady error.
"""

from __future__ import annotations

from itertools import pairwise, product

import cv2
import numpy as np

from benchmarks import clips
from benchmarks.methods import print_table
from facetrack_ros import Pipeline
from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.camera import Camera, Rig
from facetrack_ros.geometry.windows import Window, warp
from training import datasets

_FOCAL, _RATE = 500.0, 25
_RIG = Rig(Camera.ideal(640, 480, _FOCAL), None, rectified=True)


def _half(name: str, distance: float, *, masked: bool) -> list[Array]:
    """Two seconds of someone's speech, in the middle of half an image."""
    images = clips.frames(datasets.folder("clips/grid") / f"{name}.mpg")[0]
    points = Pipeline(stills=True).process(images[0], stamp=0).faces[0].landmarks
    eyes, spoken = lm.eye_distance(points), clips.SPOKEN[name]
    scale, halves = _FOCAL * lm.EYE_DISTANCE / distance / eyes, []
    for image in (images[spoken.start : spoken.stop] * 2)[: 2 * _RATE]:
        if masked:
            middle, axes = points[lm.MOUTH].mean(0).astype(int), (int(1.1 * eyes), int(0.75 * eyes))
            image = cv2.ellipse(image.copy(), middle, axes, 0, 0, 360, (235, 205, 160), -1)
        small = cv2.resize(image, None, None, scale, scale, cv2.INTER_AREA)
        halves.append(warp(small, Window(scale * complex(*points[lm.SELLION]), 320), 320, rows=480))
    return halves


def measure(distance: float, *, masked: bool = False) -> list[str]:
    """The shares of the last second in which each speaks, and the right one is looked at."""
    rows, apart = [], np.arctan(160 / _FOCAL)
    for names, side, error in product(pairwise(clips.SPOKEN), (0, 1), np.radians([-15, 15])):
        halves = [_half(n, distance, masked=masked and i == side) for i, n in enumerate(names)]
        angle, pipeline = (2 * side - 1) * apart + error, Pipeline(rig=_RIG)
        heard = {"voice": True, "voice_direction": (np.sin(angle), 0, np.cos(angle))}
        for index, both in enumerate(zip(*halves, strict=True)):
            result = pipeline.process(np.hstack(both), stamp=index / _RATE, **heard)
            right = {face.id for face in result.faces if (face.position[0] > 0) == side}
            speak = {person.id for person in result.people if person.speaking}
            looked = result.look_at is not None and result.look_at.face_id in right
            rows += [(bool(speak & right), bool(speak - right), looked)] * (index >= _RATE)
    return [f"{share:.0%}" for share in np.mean(rows, axis=0)]


if __name__ == "__main__":
    cv2.setNumThreads(1)
    print_table(
        ["35° apart, with the direction 15° out", "The speaker speaks", "The other", "`look_at`"],
        [
            ["At 0.8 m", *measure(0.8)],
            ["The speaker in a drawn mask", *measure(0.8, masked=True)],
            ["At 3 m", *measure(3.0)],
        ],
    )
