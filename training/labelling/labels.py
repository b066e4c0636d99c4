"""Model-labels the training photos: MediaPipe's points, averaged over mirrored and turned views."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import cv2
import numpy as np
from numpy.random import Generator

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks
from training import datasets, shards

if TYPE_CHECKING:
    from training.labelling.teacher import Teacher

#: Roll in degrees and zoom of the views. Each is also mirrored.
_VIEWS = ((7.0, 1.0), (-7.0, 0.85))
#: Labels whose views disagree by less than this share of the face's size are fit to learn from.
RELIABLE = 0.016
#: Up to here, they still teach the networks more than they mislead them.
USABLE = 0.022
#: The models that are not networks gain nothing from more photos than this.
_FEW = 6200


@dataclass(frozen=True)
class Labels:
    paths: list[Path]
    points: Array  #: (N, 70, 3) pixels, z away from the camera; NaN where no face was found
    disagreement: Array  #: (N,) mean spread of the views over the face's size; 1 if views failed

    def reliable(self) -> Labels:
        """The reliable ones among the first few thousand, which include the studio's."""
        keep = np.flatnonzero(self.disagreement[:_FEW] < RELIABLE)
        keep = [i for i in keep if not datasets.is_held_out(self.paths[i])]
        return Labels([self.paths[i] for i in keep], self.points[keep], self.disagreement[keep])


def turn(points: Array) -> Array:
    """The sine of the turn of (..., 70, 3) points; positive when the left side is the farther."""
    across = points[..., landmarks.LEFT_EYE_OUTER, :] - points[..., landmarks.RIGHT_EYE_OUTER, :]
    return across[..., 2] / np.linalg.norm(across, axis=-1)


def label(teacher: Teacher, image: Array, *, tight: bool) -> shards.Row:
    """One photo's points, their disagreement, and its mesh. `tight` crops are padded first."""
    from training.labelling.teacher import seventy_points

    height, width = image.shape[:2]
    side = int(max(height, width) * (1.7 if tight else 1.0))
    found, meshes = [], []
    for roll, zoom in _VIEWS:
        to_view = cv2.getRotationMatrix2D((width / 2, height / 2), roll, zoom)
        to_view[:, 2] += ((side - width) / 2, (side - height) / 2)
        view = cv2.warpAffine(image, to_view, (side, side), borderValue=(110, 110, 110))
        back = cv2.invertAffineTransform(to_view)
        for mirrored in (False, True):
            for mesh in teacher.meshes(cv2.flip(view, 1) if mirrored else view):
                if mirrored:
                    mesh = mesh * (-1, 1, 1) + (side - 1, 0, 0)
                mesh = np.c_[mesh[:, :2] @ back[:, :2].T + back[:, 2], mesh[:, 2] / zoom]
                found.append(seventy_points(mesh)[landmarks.MIRROR if mirrored else slice(None)])
                meshes += [] if mirrored else [mesh]
    mesh = np.mean(meshes or [np.full((478, 3), np.nan)], axis=0).astype(np.float32)
    points = np.mean(found or [np.full((landmarks.COUNT, 3), np.nan)], axis=0)
    disagreement = 1.0
    if len(found) >= 3:
        spread = np.linalg.norm((found - points)[:, landmarks.INNER, :2], axis=2).mean()
        disagreement = spread / (2 * np.sqrt(points.var(axis=0).sum()))
    return {"points": points, "disagreement": disagreement, "mesh": mesh}


def _labelled(paths: Sequence[Path], _: Generator) -> Iterator[shards.Row]:
    from training.labelling.teacher import Teacher  # MediaPipe is slow to import

    teacher = Teacher(stills=True)
    for path in paths:
        yield label(teacher, datasets.read(path), tight="fairface" in path.parts)


def build() -> None:
    shards.build("labels", _labelled, datasets.photos())


def load() -> Labels:
    """In the order of `datasets.photos`."""
    return Labels(datasets.photos(), **shards.load("labels", "points", "disagreement"))


def meshes() -> Array:
    """(N, 478, 3) MediaPipe's whole mesh of each photo, in pixels."""
    return shards.load("labels", "mesh")["mesh"]
