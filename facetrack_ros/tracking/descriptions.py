"""What one frame says of who a face is, and how much that is worth."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.frame import Frame
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.windows import Window
from facetrack_ros.models import load_arrays
from facetrack_ros.networks.anchors import Anchors
from facetrack_ros.networks.identity import IdentityNetwork
from facetrack_ros.networks.recogniser import MODEL
from facetrack_ros.tracking.colours import colours

#: The share in sight of a face that is uncovered and about frontal.
_PLAIN = 0.78
#: The shares in sight of a face in dark glasses, and of a bare one.
_HIDDEN = 0.87, 0.96
#: A vector's likeness to the mean of head scarves: of few bare heads, and of most scarves.
_SCARF = 0.2, 0.45
#: The ratio of sharpness by which two faces differ without any blur.
_AS_SHARP = 0.75


class Description(NamedTuple):
    vector: Array
    colours: Array
    shown: float  #: the share of the face that no cover hides
    facing: float  #: and that no turn hides
    sharpness: float
    cover: float  #: 0 to 1: how far a mask, dark glasses or a scarf makes strangers alike

    @property
    def plain(self) -> bool:
        return self.shown * self.facing > _PLAIN

    @property
    def rank(self) -> int:
        """2 for a bare face from the front, 1 for one that is only plain, and else 0."""
        return self.plain * (1 + (self.shown > _HIDDEN[1]))

    def blur(self, other: Description) -> float:
        """Under 1 if this is less sharp than the other, by more than two faces differ."""
        return min(self.sharpness / other.sharpness / _AS_SHARP, 1.0)

    def comparable(self, other: Description) -> float:
        """The share of its likeness to itself that a face keeps between these two."""
        blur = min(self.blur(other), other.blur(self))
        change = abs(self.shown * self.facing - other.shown * other.facing)
        return math.sqrt(min(self.facing, other.facing)) * (1 - change) * blur


class Describer:
    def __init__(self, folder: str = "") -> None:
        self._network, self._scarf = IdentityNetwork(folder), load_arrays(MODEL, folder)["scarf"]

    def __call__(self, frame: Frame, faces: Sequence[Anchors]) -> list[Description]:
        vectors = self._network(frame.pyramid, [face.pose for face in faces])
        return [self._describe(frame, *each) for each in zip(faces, vectors, strict=True)]

    def _describe(self, frame: Frame, face: Anchors, vector: Array) -> Description:
        pose, shown = face.pose, float(face.visible[lm.INNER].mean())
        aside = abs(pose.inverse(face.points.item(lm.NOSE_TIP)).real)
        sharp = _sharpness(frame.pyramid.cut(Window(pose(0.45j), 2.2 * pose.axis), 40))
        cover = max(
            np.interp(shown, _HIDDEN, (1, 0)), np.interp(vector @ self._scarf, _SCARF, (0, 0.45))
        )
        return Description(
            vector, colours(frame.left, pose), shown, max(1 - aside / 2, 0), sharp, cover
        )


def _sharpness(crop: Array) -> float:
    """Its fine curvature against its coarse one, along the axis that is more blurred."""

    def curvature(rows: Array, step: int) -> float:
        sides = cv2.addWeighted(rows[2 * step :], 0.5, rows[: -2 * step], 0.5, 0)
        return cv2.norm(sides, rows[step:-step], cv2.NORM_L1) + 1

    return min(curvature(each, 1) / curvature(each, 3) for each in (crop, cv2.transpose(crop)))
