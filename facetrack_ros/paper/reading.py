"""The `paper` preset's measurements: linear maps from each face's fitted points.

Smile, lip gap and brows are linear in the contours once the head's turn is taken out of them.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.frame import Frame
from facetrack_ros.models import load_arrays
from facetrack_ros.paper.gaze import read_gaze
from facetrack_ros.social import observing as rows
from facetrack_ros.social.head import MODEL, HeadFit
from facetrack_ros.social.observing import Due, Glimpse, Measurement, Rest
from facetrack_ros.social.reading import BROW_CAUTION

#: How far from neutral each movement reads 0.5: the smile's score, and then the brows' height and
#: knit in metres on an average face.
_PLAIN = np.array([0.5, 0.002, 0.0012])
#: Their logits on the average neutral face. A plain movement adds 2.
_NEUTRAL = -2 - np.array([0, 1, 1]) * BROW_CAUTION / 2
#: How far below and above that anyone's neutral face lies.
_LIMITS = np.array([(-0.4, 0.2), (-0.0054, 0.0054), (-0.0054, 0.0054)])


def face_features(head: HeadFit) -> Array:
    """(144,) the frontal points, then the terms by which head turn still disturbs them."""
    x, y, _ = head.rotation[2].tolist()
    return np.concatenate([head.points[:, :2].ravel(), (x * x, y, y * y, 1.0)])


class PointObserver:
    brow_drift = 25.0

    def __init__(self, folder: str) -> None:
        model = load_arrays(MODEL, folder)
        self._eyeball, self._measures = model["paper_eyeball"], model["paper_measures"][:, :4]
        limits = _NEUTRAL[:, None] + 2 * _LIMITS / _PLAIN[:, None]
        smile, brow_raise, frown = (Rest(*row) for row in np.c_[_NEUTRAL, limits].tolist())
        self.rests = {rows.SMILE: smile, rows.BROW_RAISE: brow_raise, rows.FROWN: frown}

    def measure(self, frame: Frame, glimpses: Sequence[Glimpse], due: Due) -> list[Measurement]:
        return [self._measured(each) for each in glimpses]

    def _measured(self, glimpse: Glimpse) -> Measurement:
        (face, sighting, visible, *_), head = glimpse, glimpse.sighting.head
        sines, spread, roll = read_gaze(
            self._eyeball, head, face.lid_gap, visible.eyes, sighting.eye_pixels
        )
        score, gap, *brows = (face_features(head) @ self._measures).tolist()
        values = np.full(rows.ROWS, np.nan)
        values[rows.LIP_GAP], values[rows.LIDS] = gap, face.lid_gap
        values[rows.GAZE] = sines.real, sines.imag
        values[rows.MOVEMENTS] = _NEUTRAL + 2 * np.array([score, *brows]) / _PLAIN
        return Measurement(values, (spread, spread), roll, visible.eyes)
