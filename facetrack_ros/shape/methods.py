"""What a preset needs to run CA-ASM on one face, and how `default` anchors it."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import TrackedFace
from facetrack_ros.shape import eyes
from facetrack_ros.shape.edges import EdgeSearch
from facetrack_ros.shape.pdm import FaceModel, Instance, load_models
from facetrack_ros.shape.smoothing import smoothed


class Fit(NamedTuple):
    stamp: float
    model: FaceModel
    shapes: Instance
    points: Array  #: (70,) complex, with the fitted contours in place
    targets: Array  #: the same before model fitting
    lid_gaps: list[float]
    closed: tuple[bool, ...]
    quality: Array  #: (6,)
    point_state: Array  #: (70,)


class Subject(NamedTuple):
    """One face in one image."""

    stamp: float
    image: Array
    face: TrackedFace
    points: Array  #: its landmarks, as complex numbers
    a: complex  #: its size and roll
    previous: Fit | None

    def closed(self, gaps: list[float]) -> tuple[bool, ...]:
        before = self.previous.closed if self.previous else (False, False)
        return tuple(map(eyes.is_closed, gaps, before))


class Method:
    variance: float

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
    limit = 4.5  #: of each b, in standard deviations
    _search = EdgeSearch(np.full(59, 2.5), sharpness=1.5)

    def to_edges(self, image: Array, model: FaceModel, anchors: Array, size: float) -> Array:
        """From each anchor to the edge that its node of the fitted shapes finds."""
        a, _, _, nodes = model.fit(anchors, self.limit)
        shifts, _ = self._search(image, model, nodes, (a * (size / abs(a)))[model.owner])
        return nodes + shifts - anchors

    def fit(self, seen: Subject, smoothing: float) -> Fit:
        """The anchors are so near the edges that one round of edge and model fitting settles."""
        size, closed = abs(seen.a), seen.closed(eyes.lid_gaps(seen.points, seen.a))
        model, targets = self.model(closed), seen.points.copy()
        anchors, confidence = targets[model.points], seen.face.point_confidence[model.points]
        shifts = self.to_edges(seen.image, model, anchors, size)
        # An edge under a covered point belongs to the cover.
        targets[model.points] = anchors + shifts * (model.edge_gains * confidence * confidence)
        if seen.previous and smoothing:
            elapsed = seen.stamp - seen.previous.stamp
            targets = smoothed(seen.previous.targets, targets, size, elapsed, smoothing)
        points, nodes = targets.copy(), targets[model.points]
        shapes = model.fit(nodes, self.limit)
        points[model.points] = shapes.nodes
        misfit = model.average.dot(abs(nodes - shapes.nodes))
        quality = model.average.dot(confidence) * np.exp(misfit / (-0.05 * size))
        gaps, state = eyes.lid_gaps(points, seen.a), seen.face.point_state
        return Fit(seen.stamp, model, shapes, points, targets, gaps, closed, quality, state)
