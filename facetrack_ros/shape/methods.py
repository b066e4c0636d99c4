"""What a preset needs to run CA-ASM on one face, and how `default` anchors it."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import TrackedFace
from facetrack_ros.geometry.similarity import Similarity
from facetrack_ros.shape import eyes
from facetrack_ros.shape.edges import EdgeSearch
from facetrack_ros.shape.pdm import FaceModel, Instance, load_models
from facetrack_ros.shape.smoothing import Smoother

#: In face sizes: the mean distance from nodes to their targets that divides a shape's quality by e.
_MISFIT = 0.05


class Fit(NamedTuple):
    stamp: float
    model: FaceModel
    shapes: Instance
    points: Array  #: (70,) complex, with the fitted contours in place
    lid_gaps: list[float]
    closed: tuple[bool, ...]
    quality: Array  #: (6,)
    point_state: Array  #: (70,)
    smoother: Smoother | None = None


class Subject(NamedTuple):
    """One face in one image."""

    stamp: float
    image: Array
    face: TrackedFace
    points: Array  #: its landmarks, as complex numbers
    pose: Similarity
    previous: Fit | None

    def closed(self, gaps: list[float]) -> tuple[bool, ...]:
        before = self.previous.closed if self.previous else (False, False)
        return tuple(map(eyes.is_closed, gaps, before))


class FittingMethod:
    variance: float

    def __init__(self, folder: str) -> None:
        self._models = load_models(folder)
        self.model = cache(self._model)

    def fit(self, seen: Subject, smoothing: float) -> Fit:
        raise NotImplementedError

    def _model(self, closed: tuple[bool, ...]) -> FaceModel:
        """The face's models, with each eye's exchanged to suit its state."""
        right, left = ("closed" if each else "open" for each in closed)
        names = f"mouth right_eye_{right} left_eye_{left} right_brow left_brow chin".split()
        return FaceModel([self._models[name] for name in names], self.variance)


class WeightedAnchors(FittingMethod):
    """`default`: every node has a learned anchor, and leaves it only for a clear edge close by."""

    variance = 0.9995
    limit = 4.5  #: of each b, in standard deviations
    _search = EdgeSearch(np.full(59, 2.5), sharpness=1.5)

    def to_edges(self, image: Array, model: FaceModel, anchors: Array, size: float) -> Array:
        """From each anchor to the edge that its node of the fitted shapes finds."""
        shapes = model.fit(anchors, self.limit)
        shifts, _ = self._search(image, model, shapes.nodes, shapes.turns(size))
        return shapes.nodes + shifts - anchors

    def fit(self, seen: Subject, smoothing: float) -> Fit:
        """The anchors are so near the edges that one round of edge and model fitting settles."""
        stamp, image, face, points, pose, previous = seen
        closed = seen.closed(eyes.lid_gaps(points, pose.axis))
        model, points = self.model(closed), points.copy()
        anchors, confidence = points[model.points], face.point_confidence[model.points]
        shifts = self.to_edges(image, model, anchors, pose.size)
        # An edge under a covered point belongs to the cover.
        points[model.points] = anchors + shifts * (model.edge_gains * confidence * confidence)

        smoother = (previous and previous.smoother) or Smoother()
        points = smoother(points, pose.size, stamp - previous.stamp if previous else 0, smoothing)
        targets = points[model.points]
        shapes = model.fit(targets, self.limit)
        points[model.points] = shapes.nodes

        misfit = model.average.dot(abs(targets - shapes.nodes))
        quality = model.average.dot(confidence) * np.exp(misfit / (-_MISFIT * pose.size))
        gaps = eyes.lid_gaps(points, pose.axis)
        return Fit(stamp, model, shapes, points, gaps, closed, quality, face.point_state, smoother)
