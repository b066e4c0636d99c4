"""Four cascades for the inner eye corners and mouth corners (Panning et al. 2010, section II-A)."""

from __future__ import annotations

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks
from facetrack_ros.models import load_arrays
from facetrack_ros.paper import haar
from facetrack_ros.paper.view import View

#: The points that are detected, in the order of all results here.
CORNERS = np.array(
    [
        landmarks.RIGHT_EYE_INNER,
        landmarks.LEFT_EYE_INNER,
        landmarks.MOUTH_RIGHT,
        landmarks.MOUTH_LEFT,
    ]
)
#: The cascades of the right corners. The left ones are their mirror images.
EYE_FILE, MOUTH_FILE = "eye_corner.npz", "mouth_corner.npz"
#: How far each corner is sought from where it is expected, in view pixels.
_REACH = (8, 8, 12, 12)
#: The mouth is sought this much lower, since a nostril's edge can pass for one of its corners.
_DROP = np.array([0, 0, 6j, 6j])
#: The sum of votes that makes a window e times as likely to be the corner.
_VOTES_PER_E = 2.0


def _load(name: str, folder: str) -> haar.Cascade:
    saved = load_arrays(name, folder)
    return haar.Cascade(masks=haar.masks(saved.pop("features")), **saved)


def _locate(
    cascade: haar.Cascade, view: View, around: complex, reach: int
) -> tuple[complex, float]:
    """The best window's centre, refined by its neighbours' votes, and its sum of votes."""
    around = complex(round(around.real), round(around.imag))
    area = view.patches(np.array([around]), haar.WINDOW + 2 * reach)[0]
    scores = cascade.scores(haar.normalised(sliding_window_view(area, (haar.WINDOW,) * 2)))
    best = scores.argmax()
    if scores[best] == -np.inf:
        return around, -np.inf
    steps = np.arange(-reach, reach + 1)
    offsets = (steps + 1j * steps[:, None]).ravel()
    weights = np.exp((scores - scores[best]) / _VOTES_PER_E) * (abs(offsets - offsets[best]) < 3)
    return around + weights @ offsets / weights.sum(), scores[best]


class CornerDetector:
    def __init__(self, folder: str = "") -> None:
        eye, mouth = _load(EYE_FILE, folder), _load(MOUTH_FILE, folder)
        self._cascades = (eye, eye.mirrored(), mouth, mouth.mirrored())

    def find(self, view: View, expected: Array) -> tuple[Array, Array]:
        """The (4,) corners near the `expected` ones, in view pixels, and their sums of votes.

        A corner whose cascade passes no window has -inf.
        """
        found = [
            _locate(cascade, view, around, reach)
            for cascade, around, reach in zip(self._cascades, expected + _DROP, _REACH, strict=True)
        ]
        corners, votes = zip(*found, strict=True)
        return np.array(corners), np.array(votes)
