"""The real clips, and MediaPipe's points on them as a model-labelled reference."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks
from training import datasets

#: The frames of each GRID clip in which its sound track has speech.
SPOKEN = {
    "bbaf2n": range(25, 52),
    "brbk7n": range(13, 51),
    "lbax4n": range(12, 50),
    "lbbc2a": range(13, 49),
    "lrwp9a": range(15, 59),
    "lwbsza": range(17, 58),
    "pwij3p": range(13, 54),
    "sbia1a": range(13, 58),
    "sbwe5n": range(13, 55),
    "swiz3n": range(16, 66),
}


def frames(path: Path) -> tuple[list[Array], float]:
    """All BGR frames of a clip, and its frames per second."""
    capture = cv2.VideoCapture(str(path))
    images = []
    while (image := capture.read()[1]) is not None:
        images.append(image)
    if not images:
        raise SystemExit(f"{path} is not a readable video")
    return images, capture.get(cv2.CAP_PROP_FPS)


def labelled(name: str) -> Iterator[tuple[dict[str, Any], list[tuple[float, Array]]]]:
    """The label of each clip of a set, and its stamped frames."""
    folder = datasets.folder(name)
    for file, label in json.loads((folder / "labels.json").read_text()).items():
        images, rate = frames(folder / "clips" / file)
        stamps = label.get("stamps") or [index / rate for index in range(len(images))]
        yield label, list(zip(stamps, images, strict=False))


def reference(path: Path) -> Array:
    """(frames, 70, 2) pixels of the one face that MediaPipe follows at full rate, else NaN."""
    cache = datasets.WORK / "reference" / f"{path.parent.name}-{path.stem}.npy"
    if not cache.is_file():
        from training.labelling.teacher import Teacher  # MediaPipe is slow to import

        teacher = Teacher(stills=False)
        unseen = np.full((landmarks.COUNT, 3), np.nan)
        points = [(teacher.faces(image) or [unseen])[0][:, :2] for image in frames(path)[0]]
        cache.parent.mkdir(parents=True, exist_ok=True)
        np.save(cache, points)
    return np.load(cache)
