"""What still photos seem to do in dim light, behind moving covers and before a swinging camera."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator

import cv2
import numpy as np

from benchmarks.methods import print_table
from facetrack_ros import Pipeline
from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry.camera import Camera, Rig
from facetrack_ros.geometry.similarity import as_complex
from facetrack_ros.geometry.windows import Window, warp
from training import datasets

RATE, SECONDS, PHOTOS = 25, 20, 30
_LENS = Camera.ideal(400, 300, 375.0)
#: An image, and the camera's pose as its joints tell it.
View = tuple[Array, Array | None]
Scene = Callable[[Array, float, np.random.Generator], Iterator[View]]
_TIMES = np.arange(0, SECONDS, 1 / RATE)


def framed(photo: Array, eyes: float, size: tuple[int, int]) -> Array:
    """The photo's face in the middle of an image, with its pupils `eyes` pixels apart."""
    face = Pipeline(stills=True).process(photo, stamp=0).faces[0]
    right, left = as_complex(face.landmarks)[68:]
    scale = eyes / abs(left - right)
    small = cv2.resize(photo, None, None, scale, scale, cv2.INTER_AREA)
    return warp(
        small, Window(scale * (left + right) / 2 + 0.3j * eyes, size[0]), *size[:1], rows=size[1]
    )


def dim(image: Array, _eyes: float, random: np.random.Generator) -> Iterator[View]:
    """The lamp flickers by a tenth."""
    gain = random.uniform(0.12, 0.3)
    for time in _TIMES:
        yield cv2.convertScaleAbs(image, alpha=gain * (1 + 0.1 * np.sin(5 * time))), None


def covered(image: Array, eyes: float, random: np.random.Generator) -> Iterator[View]:
    """A piece of a room, or of plain skin colour, goes to and fro over the face."""
    width, height = (eyes * random.uniform(0.8, 2.0, 2)).astype(int)
    rooms = datasets.rooms("score")
    cover = cv2.resize(datasets.read(rooms[random.integers(len(rooms))]), (width, height))
    cover = cover if random.random() < 0.5 else cover // 8 + np.uint8([110, 135, 180])
    rates = 2 * np.pi * random.uniform(0.2, 1.5, 2)
    for time in _TIMES:
        x, y = (1.2 * eyes * np.cos(rates * time) + (200 - width / 2, 150 - height / 2)).astype(int)
        view = image.copy()
        view[y : y + height, x : x + width] = cover
        yield view, None


def swinging(image: Array, _eyes: float, random: np.random.Generator) -> Iterator[View]:
    """It pans and tilts by up to 12°, with an exposure of 20 ms and joints up to 50 ms off."""
    rates, late = 2 * np.pi * random.uniform(0.3, 1.6, 2), random.uniform(-0.05, 0.05)

    def turn(time: float) -> Array:
        return cv2.Rodrigues(np.r_[np.radians([8, 12]) * np.sin(rates * max(time - 1, 0)), 0])[0]

    def view(time: float) -> Array:
        moved = _LENS.k @ turn(time).T @ np.linalg.inv(_LENS.k)
        return cv2.warpPerspective(image, moved, (400, 300), borderMode=cv2.BORDER_REPLICATE)

    for time in _TIMES:
        pose = np.eye(4)
        pose[:3, :3] = turn(time - late)
        yield cv2.addWeighted(view(time - 0.005), 0.5, view(time + 0.005), 0.5, 0), pose


def measure(scene: Scene) -> list[object]:
    random, counts = np.random.default_rng(0), Counter[str]()
    grain = np.round(3 * random.standard_normal((600, 400, 3))).astype(np.int16)
    for path in datasets.london("score")[:PHOTOS]:
        eyes, pipeline = random.uniform(20, 60), Pipeline(rig=Rig(_LENS, None, rectified=True))
        views = scene(framed(datasets.read(path), eyes, (400, 300)), eyes, random)
        for time, (image, pose) in zip(_TIMES.tolist(), views, strict=True):
            noisy = cv2.add(image, grain[random.integers(300) :][:300], dtype=cv2.CV_8U)
            result = pipeline.process(noisy, stamp=time, camera_pose=pose)
            counts.update(event.kind for event in result.events)
            counts["seen"] += bool(result.faces)
    seen, gestures = counts["seen"] / PHOTOS / len(_TIMES), counts["nod"] + counts["shake"]
    return [f"{seen:.0%}", gestures, counts["started_speaking"], counts["engaged"]]


if __name__ == "__main__":
    cv2.setNumThreads(1)
    scenes = {"Dim light": dim, "Moving covers": covered, "A swinging camera": swinging}
    print_table(
        ["Ten minutes of photos", "Face seen", "Gestures", "Starts of speech", "`engaged`"],
        [[name, *measure(scene)] for name, scene in scenes.items()],
    )
