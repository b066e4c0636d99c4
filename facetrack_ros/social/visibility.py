"""Which parts of a face are seen well enough to be read."""

from __future__ import annotations

from typing import NamedTuple

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import PointState, TrackedFace
from facetrack_ros.social.levels import ramp
from facetrack_ros.social.parts import part_means
from facetrack_ros.social.pose import Sighting

#: The mean confidence of a part that can be read.
_TRUSTED = 0.4
#: The eye distance in pixels at which the lids of an open eye are 1.5 pixels apart.
_SMALLEST = 12.0
#: The sine of the turn at which the nose hides an eye. It starts to at half of that.
_FAR_EYE = 0.72
#: The cosines of the turns at which mouth and brows are no longer read, and are read in full.
_FACING = 0.55, 0.9


class Visibility(NamedTuple):
    """Confidences from 0 to 1, where 0 means that the part cannot be read."""

    eyes: tuple[float, float]
    #: The same for the eyes, but leaving the question of glasses and the like to their pixels.
    eyes_in_view: tuple[float, float]
    brows: float
    mouth: float
    parts: list[float]  #: each part's mean confidence, and then its share outside the image

    @property
    def shown(self) -> list[float]:
        return self.parts[: len(self.parts) // 2]


def uncovered(face: TrackedFace) -> Array:
    """(70,) 0 to 1: whether the image shows the face at each point, measured there or not."""
    shown = (face.point_confidence >= 0.5) & (face.point_state != PointState.LOST.value)
    return face.point_confidence * shown


def visibility(face: TrackedFace, sighting: Sighting) -> Visibility:
    shown, measured, lost = part_means(face.point_confidence, face.point_state)
    head = sighting.head
    size = ramp(sighting.eye_pixels, 0, 3 * _SMALLEST) * (sighting.eye_pixels >= _SMALLEST)
    right, left, right_brow, left_brow, mouth, *_ = (size * m * (m >= _TRUSTED) for m in measured)
    left_away = head.rotation.item(2, 0)
    right *= 1 - ramp(-left_away, _FAR_EYE / 2, _FAR_EYE)
    left *= 1 - ramp(left_away, _FAR_EYE / 2, _FAR_EYE)
    in_view = size * (shown[0] > _TRUSTED / 4), size * (shown[1] > _TRUSTED / 4)
    frontal = ramp(head.facing, *_FACING)
    brows = frontal * min(right_brow, left_brow)
    return Visibility((right, left), in_view, brows, frontal * mouth, shown + lost)
