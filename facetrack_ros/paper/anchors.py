"""The points that the paper preset measures, and how the mean face supplies all the others."""

from __future__ import annotations

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks
from facetrack_ros.geometry.similarity import as_complex, fit_similarity
from facetrack_ros.models import load_arrays, mean_face
from facetrack_ros.paper.turn import FILE, asymmetry
from facetrack_ros.paper.view import View

#: Each feature's points, and the anchors among them from the image's left to its right.
_FEATURES = (
    (np.r_[landmarks.RIGHT_EYE, landmarks.RIGHT_PUPIL], (36, 39)),
    (np.r_[landmarks.LEFT_EYE, landmarks.LEFT_PUPIL], (42, 45)),
    (landmarks.RIGHT_BROW, (17, 21)),
    (landmarks.LEFT_BROW, (22, 26)),
    (landmarks.MOUTH, (48, 54)),
    (landmarks.JAW, (8,)),
)
ANCHORS = np.concatenate([anchors for _, anchors in _FEATURES])
#: The share of the nose tip's displacement that each point of the nose takes.
_NOSE_SHARE = np.array([0.25, 0.5, 0.75, 1, 0.5, 0.6, 0.7, 0.6, 0.5])


class MeanFace:
    """Points are complex numbers x + iy. A `turn` is the sine of the head's angle to the side."""

    def __init__(self, folder: str = "") -> None:
        self.points = as_complex(mean_face(folder))
        turning = load_arrays(FILE, folder)
        self._weights, self._displacement = turning["weights"], turning["displacement"]
        #: (70, anchors): the share that each anchor has in each point.
        self.shares = np.zeros((landmarks.COUNT, len(ANCHORS)))
        x = self.points.real
        for members, anchors in _FEATURES:
            for column, anchor in enumerate(ANCHORS):
                own = np.equal(anchors, anchor)
                self.shares[members, column] = np.interp(x[members], x[list(anchors)], own)
        self._pull = self.shares.copy()
        self._pull[landmarks.JAW] *= np.bartlett(len(landmarks.JAW))[
            :, None
        ]  # it hinges at the ears

    def turn(self, view: View) -> float:
        return float(asymmetry(view) @ self._weights)

    def fitted(
        self, turn: float, indices: Array, targets: Array, weights: Array | None = None
    ) -> Array:
        """The 70 points under the similarity that brings points `indices` closest to `targets`."""
        points = self.points + turn * self._displacement
        return fit_similarity(points[indices], targets, weights)(points)

    def through(self, turn: float, anchors: Array, nose_tip: complex) -> Array:
        """The 70 points, with each feature stretched to meet its anchors."""
        points = self.fitted(turn, ANCHORS, anchors)
        points[landmarks.NOSE] += _NOSE_SHARE * (nose_tip - points[landmarks.NOSE_TIP])
        return points + self._pull @ (anchors - points[ANCHORS])
