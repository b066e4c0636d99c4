"""How each preset anchors and runs CA-ASM on one face."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from facetrack_ros import landmarks as lm
from facetrack_ros.arrays import Array
from facetrack_ros.detection.windows import Pyramid
from facetrack_ros.faces import PointState, TrackedFace
from facetrack_ros.models import load_arrays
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
class Sighting:
    """One face in one image."""

    stamp: float
    image: Array
    face: TrackedFace
    a: complex  #: its size and roll
    previous: Fit | None

    def closed(self, gaps: Array) -> tuple[bool, ...]:
        before = self.previous.closed if self.previous else (False, False)
        return tuple(map(eyes.is_closed, gaps.tolist(), before))


class _Method:
    variance: float
    controls: Controls

    def __init__(self, folder: str) -> None:
        self._models = load_models(folder)
        self.model = cache(self._model)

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


class WeightedAnchors(_Method):
    """`default`: every node has a learned anchor, and leaves it only for a clear edge close by."""

    variance = 0.9995
    controls = Controls(
        iterations=1, convergence=0.0, limit=4.5, spread=np.full(59, 2.5), sharpness=1.5
    )

    def fit(self, seen: Sighting, smoothing: float) -> Fit:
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


class CornerAnchors(_Method):
    """`paper`: each model hangs from its two ends, and its other nodes search freely."""

    variance = 0.97
    controls = Controls(
        iterations=12,
        convergence=0.002,
        limit=3.0,
        spread=np.array([5, 2, 2, 2.5, 2.5, 7])[FaceModel.owner],
        sharpness=2.0,
    )
    #: The ends of each feature, in the order of `landmarks.FEATURES`.
    ends = np.array([(48, 54), (36, 39), (42, 45), (17, 21), (22, 26), (0, 16)])
    #: The tracker can only guess where the jaw ends, so those two anchors give way to edges.
    hold = np.isin(FaceModel.points, [*ends[:-1].ravel(), 60, 64]) + 0.3 * np.isin(
        FaceModel.points, ends[-1]
    )

    def __init__(self, folder: str) -> None:
        super().__init__(folder)
        self._gap_weights = load_arrays("eye_state.npz", folder)["weights"]
        self._ends = np.argmax(FaceModel.points == self.ends[..., None], axis=2)

    def fit(self, seen: Sighting, smoothing: float) -> Fit:
        points, pyramid = as_complex(seen.face.landmarks).copy(), Pyramid(seen.image)
        looks = [eyes.eye_appearance(pyramid, points, seen.a, left=left) for left in (False, True)]
        # On real blinks the regression bottoms out at about 0.2.
        gaps = np.maximum(np.array(looks) @ self._gap_weights - 0.2, 0) / 0.8
        closed = seen.closed(gaps)
        model = self.model(closed)
        start = self._repositioned(model, points[self.ends], seen.previous)
        shapes, _, strength = fit_shapes(
            seen.image, model, start, start.nodes, self.hold, abs(seen.a), self.controls
        )
        points[model.points] = shapes.nodes
        for left, eye, pupil in (
            (0, lm.RIGHT_EYE, lm.RIGHT_PUPIL),
            (1, lm.LEFT_EYE, lm.LEFT_PUPIL),
        ):
            dark = eyes.darkest_point(pyramid, points, seen.a, left=bool(left))
            points[pupil] = points[eye].mean() if closed[left] else dark
        quality = np.clip(model.average @ strength / 1.5, 0, 1)
        # The tracker measured only the anchors. Between good ones, the rest is now measured too.
        state = seen.face.point_state.copy()
        fitted = np.isin(np.arange(lm.COUNT), lm.NOSE, invert=True) & (state != PointState.LOST)
        state[fitted & (seen.face.point_confidence >= 0.4)] = PointState.MEASURED
        return Fit(seen.stamp, model, shapes, points, gaps, closed, quality, state)

    def _repositioned(self, model: FaceModel, ends: Array, previous: Fit | None) -> Instance:
        """Each model with its ends on the anchors, halfway between its last shape and its mean."""
        b = np.zeros(model.mode_slices[-1].stop)
        if previous:
            for i, name in enumerate(model.names):
                if name == previous.model.names[i]:
                    b[model.mode_slices[i]] = previous.shapes.b[previous.model.mode_slices[i]] / 2
        own = model.instance(np.ones(6), np.zeros(6), b).nodes[self._ends]
        a = (ends[:, 1] - ends[:, 0]) / (own[:, 1] - own[:, 0])
        a[a == 0] = 1e-6
        return model.instance(a, ends[:, 0] - a * own[:, 0], b)
