"""CA-ASM as the paper has it: each shape model hangs from two corners."""

from __future__ import annotations

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import PointState
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.models import load_arrays
from facetrack_ros.paper import eyes
from facetrack_ros.paper.asm import Controls, fit_shapes
from facetrack_ros.shape.edges import EdgeSearch
from facetrack_ros.shape.methods import Fit, FittingMethod, Subject
from facetrack_ros.shape.pdm import FaceModel, Instance


class CornerAnchors(FittingMethod):
    """`paper`: each model hangs from its two ends, and its other nodes search freely."""

    variance = 0.97
    controls = Controls(
        iterations=12,
        convergence=0.002,
        limit=3.0,
        search=EdgeSearch(np.array([5, 2, 2, 2.5, 2.5, 7])[FaceModel.owner], sharpness=2.0),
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

    def fit(self, seen: Subject, smoothing: float) -> Fit:
        points, pyramid = seen.points.copy(), Pyramid(seen.image)
        looks = [
            eyes.eye_appearance(pyramid, points, seen.pose.axis, left=left)
            for left in (False, True)
        ]
        # On real blinks the regression bottoms out at about 0.2.
        gaps = (np.maximum(np.array(looks) @ self._gap_weights - 0.2, 0) / 0.8).tolist()
        closed = seen.closed(gaps)
        model = self.model(closed)
        start = self._repositioned(model, points[self.ends], seen.previous)
        shapes, _, strength = fit_shapes(
            seen.image, model, start, start.nodes, self.hold, seen.pose.size, self.controls
        )
        points[model.points] = shapes.nodes
        for left, eye, pupil in (
            (0, lm.RIGHT_EYE, lm.RIGHT_PUPIL),
            (1, lm.LEFT_EYE, lm.LEFT_PUPIL),
        ):
            dark = eyes.darkest_point(pyramid, points, seen.pose.axis, left=bool(left))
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
        own = model.instance(np.ones(6, complex), np.zeros(6, complex), b).nodes[self._ends]
        axes = (ends[:, 1] - ends[:, 0]) / (own[:, 1] - own[:, 0])
        axes[axes == 0] = 1e-6
        return model.instance(axes, ends[:, 0] - axes * own[:, 0], b)
