"""What a preset needs to run CA-ASM on one face, and how `default` anchors it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from facetrack_ros.arrays import Array
from facetrack_ros.faces import TrackedFace
from facetrack_ros.shape import eyes
from facetrack_ros.shape.asm import Controls, fit_shapes
from facetrack_ros.shape.pdm import FaceModel, Instance, load_models
from facetrack_ros.shape.smoothing import smoothed
from facetrack_ros.similarity import as_complex


class Fit(NamedTuple):
    stamp: float
    model: FaceModel
    shapes: Instance
    points: Array  #: (70,) complex, with the fitted contours in place
    lid_gaps: Array  #: (2,)
    closed: tuple[bool, ...]
    quality: Array  #: (6,)
    point_state: Array  #: (70,)


@dataclass(frozen=True, eq=False)
class Subject:
    """One face in one image."""

    stamp: float
    image: Array
    face: TrackedFace
    a: complex  #: its size and roll
    previous: Fit | None

    def closed(self, gaps: Array) -> tuple[bool, ...]:
        before = self.previous.closed if self.previous else (False, False)
        return tuple(map(eyes.is_closed, gaps.tolist(), before))


class Method:
    variance: float
    controls: Controls

    def __init__(self, folder: str) -> None:
        self._models = load_models(folder)
        self.model = cache(self._model)

    def fit(self, seen: Subject, smoothing: float) -> Fit:
        raise NotImplementedError

    def _model(self, closed: tuple[bool, ...]) -> FaceModel:
        """The face's models, with each eye's exchanged to suit its state."""
        right, left = ("closed" if each else "open" for each in closed)
        names = (
            "mouth",
            f"right_eye_{right}",
            f"left_eye_{left}",
            "right_brow",
            "left_brow",
            "chin",
        )
        return FaceModel([self._models[name] for name in names], self.variance)


class WeightedAnchors(Method):
    """`default`: every node has a learned anchor, and leaves it only for a clear edge close by."""

    variance = 0.9995
    controls = Controls(
        iterations=1, convergence=0.0, limit=4.5, spread=np.full(59, 2.5), sharpness=1.5
    )

    def fit(self, seen: Subject, smoothing: float) -> Fit:
        points, size = as_complex(seen.face.landmarks).copy(), abs(seen.a)
        closed = seen.closed(eyes.lid_gaps(points, seen.a))
        model = self.model(closed)
        anchors, confidence = points[model.points], seen.face.point_confidence[model.points]
        # An edge under a covered point belongs to the cover.
        hold = 1 - model.edge_gains * confidence**2
        start = model.fit(anchors, self.controls.limit)
        shapes, targets, _ = fit_shapes(
            seen.image, model, start, anchors, hold, size, self.controls
        )
        misfit = model.average @ np.abs(targets - shapes.nodes) / size
        if seen.previous and smoothing:
            points[model.points] = shapes.nodes
            elapsed = seen.stamp - seen.previous.stamp
            points = smoothed(seen.previous.points, points, size, elapsed, smoothing)
            shapes = model.fit(points[model.points], self.controls.limit)
        points[model.points] = shapes.nodes
        quality = model.average @ confidence * np.exp(-misfit / 0.05)
        gaps = eyes.lid_gaps(points, seen.a)
        return Fit(seen.stamp, model, shapes, points, gaps, closed, quality, seen.face.point_state)
