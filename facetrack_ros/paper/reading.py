"""The `paper` preset's reading of a face: linear maps from its fitted points."""

from __future__ import annotations

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import Expression
from facetrack_ros.paper.expression import MouthAndBrows, face_features
from facetrack_ros.paper.gaze import read_gaze
from facetrack_ros.social.eyes import Eyelids
from facetrack_ros.social.pose import UNKNOWN_SIZE
from facetrack_ros.social.reading import Glimpse, Reading

_EXPRESSIONS: dict[bool | None, Expression] = {True: "happy", False: "neutral"}


class PointReader:
    def __init__(self, model: dict[str, Array]) -> None:
        self._eyeball, self._measures = model["paper_eyeball"], model["paper_measures"][:, :4]
        self._eyelids, self._mouth_and_brows = Eyelids(), MouthAndBrows()

    def read(self, glimpse: Glimpse) -> Reading:
        head, visible, elapsed = glimpse.sighting.head, glimpse.visible, glimpse.elapsed
        lids = self._eyelids.read(glimpse.face.lid_gap, visible.eyes, elapsed)
        gaze = read_gaze(self._eyeball, head, lids, glimpse.sighting.eye_pixels)
        score, gap, *brows = (face_features(head) @ self._measures).tolist()
        smile, raised, frown = self._mouth_and_brows.read([score, *brows], head, visible, elapsed)
        expression = _EXPRESSIONS.get(smile.active)
        return Reading(lids, gaze, gap, smile, raised, frown, expression, UNKNOWN_SIZE)
