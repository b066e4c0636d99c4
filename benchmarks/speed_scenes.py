"""The streams on which speed is measured.

Each scene has two halves. Tune on half 0, and report half 1.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from benchmarks import clips, real_stereo
from facetrack_ros.common.arrays import Array
from facetrack_ros.frame import Frame
from facetrack_ros.simulation import scenes
from facetrack_ros.simulation.camera import SimulatedCamera
from training import datasets

RATE = 30
Streams = Iterator[list[Frame]]


class Scene(NamedTuple):
    streams: Callable[[int], Streams]  #: of a half
    faces: int = 1


def stream(images: Iterable[Array], rate: float = RATE) -> list[Frame]:
    return [Frame(index / rate, image) for index, image in enumerate(images)]


def signing_clips() -> list[Path]:
    return [path for path in datasets.clips("intel") if path.suffix != ".gif"]


def rooms(half: int) -> list[Array]:
    paths = datasets.rooms(("train", "score")[half])[:12]
    return [cv2.resize(datasets.read(path), (640, 480)) for path in paths]


def _signing(half: int) -> Streams:
    return (stream(*clips.frames(path)) for path in signing_clips()[half::2])


def _speech(half: int) -> Streams:
    return (stream(*clips.frames(path)) for path in datasets.clips("grid")[5 * half :][:5])


def _webcam(_half: int) -> Streams:
    return (stream(*clips.frames(path)) for path in datasets.clips("webcam"))


def _wide(half: int) -> Streams:
    for frames in _signing(half):
        images = (cv2.resize(frame.left, (960, 720)) for frame in frames)
        yield stream(np.pad(image, ((0, 0), (160, 160), (0, 0)), "edge") for image in images)


def _wide_and_near(half: int) -> Streams:
    for frames in _signing(half):
        yield stream(cv2.resize(frame.left[:360], (1280, 720)) for frame in frames)


def _stereo(half: int) -> Streams:
    pairs = ((0, 2), (1, 3, 4))[half]
    return (real_stereo.stream(640, 480, pair=pair, seconds=4) for pair in pairs)


def _simulated(half: int) -> Streams:
    camera, stamps = SimulatedCamera(seed=half), np.arange(6 * RATE) / RATE
    yield [camera.render(stamp, scenes.demo(stamp))[0] for stamp in stamps.tolist()]


def _tiled(count: int, half: int) -> Streams:
    """Two rows of the speakers, who sit in the middle of their clips."""
    paths, side = datasets.clips("grid")[:: -1 if half else 1][:count], 640 // count
    cut = np.s_[24:264, 175 - side : 175 + side]
    tiles = [[image[cut] for image in clips.frames(path)[0]] for path in paths]
    frames = zip(*tiles, strict=True)
    yield stream((np.vstack([np.hstack(each[::2]), np.hstack(each[1::2])]) for each in frames), 25)


def _nobody(pan: int, half: int) -> Streams:
    """The camera turns by `pan` pixels a frame."""
    noises = 2 * np.random.default_rng(0).standard_normal((7, 480, 640, 3), np.float32)
    for room in rooms(half):
        images = (np.roll(room, pan * index, axis=1) for index in range(120))
        yield stream(cv2.add(*each, dtype=cv2.CV_8U) for each in zip(images, cycle(noises)))


SCENES = {
    "One face, signing, 30 Hz": Scene(_signing),
    "One face, speaking, 360×288 at 25 Hz": Scene(_speech),
    "One face, moving fast, 15 Hz": Scene(_webcam),
    "Stereo, real pairs that sway": Scene(_stereo),
    "Stereo, simulated": Scene(_simulated),
    "Four faces, speaking": Scene(partial(_tiled, 4), 4),
    "Eight faces, speaking": Scene(partial(_tiled, 8), 8),
    "Nobody in view": Scene(partial(_nobody, 0)),
    "Nobody, and the camera turns": Scene(partial(_nobody, 2)),
    "1280×720, signing": Scene(_wide),
    "1280×720, signing, nearer": Scene(_wide_and_near),
}
