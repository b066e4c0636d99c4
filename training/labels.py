"""Model-labels the training photos: MediaPipe's points, averaged over mirrored and turned views."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import cv2
import numpy as np
from tqdm import tqdm

from facetrack_ros import landmarks
from facetrack_ros.arrays import Array
from training import datasets

if TYPE_CHECKING:
    from training.teacher import Teacher

_FILE = datasets.WORK / "labels.npz"
#: Roll in degrees and zoom of the views. Each is also mirrored.
_VIEWS = ((7.0, 1.0), (-7.0, 0.85))
#: Labels whose views disagree by less than this share of the face's size are fit to learn from.
RELIABLE = 0.016


@dataclass(frozen=True)
class Labels:
    paths: list[Path]
    points: Array  #: (N, 70, 3) pixels, z away from the camera
    disagreement: Array  #: (N,) mean spread of the views over the face's size; 1 if views failed

    def reliable(self) -> Labels:
        keep = np.flatnonzero(self.disagreement < RELIABLE)
        return Labels([self.paths[i] for i in keep], self.points[keep], self.disagreement[keep])


def is_held_out(index: int) -> bool:
    """Every 25th labelled photo is kept from the networks, to choose settings on."""
    return index % 25 == 24


def label(teacher: Teacher, image: Array, *, tight: bool) -> tuple[Array, float] | None:
    """One photo's points and their disagreement. `tight` crops are padded first."""
    height, width = image.shape[:2]
    side = int(max(height, width) * (1.7 if tight else 1.0))
    found = []
    for roll, zoom in _VIEWS:
        to_view = cv2.getRotationMatrix2D((width / 2, height / 2), roll, zoom)
        to_view[:, 2] += ((side - width) / 2, (side - height) / 2)
        view = cv2.warpAffine(image, to_view, (side, side), borderValue=(110, 110, 110))
        back = cv2.invertAffineTransform(to_view)
        for mirrored in (False, True):
            for points in teacher.faces(cv2.flip(view, 1) if mirrored else view):
                if mirrored:
                    points = points[landmarks.MIRROR] * (-1, 1, 1) + (side - 1, 0, 0)
                xy = points[:, :2] @ back[:, :2].T + back[:, 2]
                found.append(np.c_[xy, points[:, 2] / zoom])
    if not found:
        return None
    mean = np.mean(found, axis=0)
    size = 2 * np.sqrt(mean.var(axis=0).sum())
    spread = np.linalg.norm((found - mean)[:, landmarks.INNER, :2], axis=2).mean() / size
    return mean, float(spread) if len(found) >= 3 else 1.0


def build() -> None:
    from training.teacher import Teacher  # only this step needs MediaPipe

    teacher = Teacher(stills=True)
    photos = datasets.london("train") + datasets.pointing04("train") + datasets.fairface("train")
    names, results = [], []
    for path in tqdm(photos, desc="labelling", mininterval=10):
        result = label(teacher, datasets.read(path), tight="fairface" in path.parts)
        if result is not None:
            names.append(str(path.relative_to(datasets.DATA)))
            results.append(result)
    points, disagreement = zip(*results, strict=True)
    _FILE.parent.mkdir(exist_ok=True)
    np.savez(_FILE, names=names, points=np.array(points), disagreement=np.array(disagreement))


def load() -> Labels:
    with np.load(_FILE) as saved:
        paths = [datasets.DATA / name for name in saved["names"]]
        return Labels(paths, saved["points"], saved["disagreement"])
