"""What YuNet and Intel's models say of each training photo. All of it is model-labelled."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.similarity import as_complex
from facetrack_ros.geometry.windows import Window
from training import datasets, shards
from training.labelling import intel, labels

_SIDE, _FILLED = 192, 128  # pixels of YuNet's input, and of the photo in it


def yunet() -> cv2.FaceDetectorYN:
    path = datasets.folder("teachers") / "face_detection_yunet_2023mar.onnx"
    return cv2.FaceDetectorYN.create(str(path), "", (_SIDE, _SIDE), 0.3)


def main_face(detector: cv2.FaceDetectorYN, image: Array) -> tuple[Window, Array, float]:
    """The square, the five complex points and the score of the face that fills a photo most."""
    zoom, margin = _FILLED / max(image.shape), (_SIDE - _FILLED) // 2
    small = cv2.resize(image, None, None, zoom, zoom, cv2.INTER_AREA)
    view = np.full((_SIDE, _SIDE, 3), 110, np.uint8)
    view[margin : margin + len(small), margin : margin + small.shape[1]] = small
    faces = detector.detect(view)[1]
    if faces is None:
        return Window(0j, 1), np.zeros(5, complex), 0.0
    face = max(faces, key=lambda row: row[2] * row[3] * row[14] ** 2)
    corner, size, *five = as_complex(face[:14].reshape(7, 2))
    origin = margin * (1 + 1j)
    square = Window((corner + size / 2 - origin) / zoom, max(size.real, size.imag) / zoom)
    return square, (np.array(five) - origin) / zoom, float(face[14])


def _opinions(photos: Sequence[tuple[Path, Array, float]], _: Generator) -> Iterator[shards.Row]:
    detector = yunet()
    for path, xyz, disagreement in photos:
        image = datasets.read(path)
        square, five, score = main_face(detector, image)
        row = {"five": five, "score": score, "angles": intel.head_angles(image, square)}
        row["gaze"] = np.full(2, np.nan)
        if disagreement < 0.04:
            points = as_complex(xyz[:, :2])
            five = np.r_[lm.eye_centres(points), points[[30, 48, 54]]]
            row["gaze"] = intel.gaze(image, points, *row["angles"][:2])
        known = score > 0 or disagreement < 0.04
        row["identity"] = intel.identity(image, five) if known else np.zeros(256, np.float32)
        yield row


def build() -> None:
    known = labels.load()
    photos = list(zip(known.paths, known.points, known.disagreement, strict=True))
    shards.build("opinions", _opinions, photos)


def load(*keys: str) -> dict[str, Array]:
    """In the order of `datasets.photos`."""
    return shards.load("opinions", *keys)
