"""Carries a face from one look at all of it to the next, by relaxation and close looks."""

from __future__ import annotations

import math

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.windows import Pyramid, Window, light
from facetrack_ros.networks import anchors, parts
from facetrack_ros.networks.anchors import CLOSE_POINTS, CLOSE_SHARE, AnchorFinder, Anchors, Look
from facetrack_ros.tracking.motion import GOOD, Motion, templates

#: Seconds for which a face is carried.
_LONGEST = 0.25
#: In face sizes. A face that has moved further may have turned, which only a whole look shows.
_REACH = 0.05
#: In face sizes: the change of shape that ends the carrying after this frame, and before it.
_STIRRED, _CHANGED = 0.12, 0.3
#: A close look stands for so many seconds, while its pixels change by less than this share of
#: their contrast.
_FRESH, _SAME = 0.125, 0.17
#: The other side is an earlier frame here, which may not hold back lids or lips.
_SHARE = np.where(CLOSE_SHARE > 0.8, 1, CLOSE_SHARE)
#: The mean of the close points that expressions hardly move: the eyes' corners and the nose.
_RIGID = np.isin(CLOSE_POINTS, [36, 39, 42, 45, 29, 30, 33]).astype(complex) / 7
#: The share of the lower lip's movement that each point makes with it, which only the jaw's do.
_WITH_THE_LIP = 0.6 * np.maximum(1 - ((np.arange(lm.COUNT) - lm.CHIN_TIP) / 5) ** 2, 0) + 0j
_LOWER_LIP = CLOSE_POINTS.tolist().index(57)


class _Watch:
    """The eyes or the mouth. Its `look` is placed as if the face had not shifted."""

    look: Look

    def __init__(self, finder: AnchorFinder, part: parts.Part, windows: list[Window]) -> None:
        self._finder, self._part, self._windows = finder, part, windows
        self._stamp = -math.inf
        self._crops: list[tuple[Array, float]] = []  # each with the most that it may change

    def renewed(self, pyramid: Pyramid, stamp: float, shift: complex) -> bool:
        """Looks again, unless the part has only slid along with the face."""
        size = self._part.size
        crops = [
            pyramid.cut(Window(centre + shift, span, mirrored), size)
            for centre, span, mirrored in self._windows
        ]
        if stamp - self._stamp < _FRESH and all(
            cv2.norm(crop, old) < most for crop, (old, most) in zip(crops, self._crops, strict=True)
        ):
            return False
        self._stamp, self._crops = stamp, [(crop, _SAME * size * light(crop)[1]) for crop in crops]
        self.look = self._finder.read(self._part, self._windows, crops)
        return True


class Carrier:
    def __init__(
        self, finder: AnchorFinder, pyramid: Pyramid, stamp: float, face: Anchors, *, refine: bool
    ) -> None:
        """With `refine`, close looks first give `face` its eyes, brows, nose and mouth."""
        windows = parts.close_windows(face.points, face.a)
        self._eyes, self._mouth = (_Watch(finder, *each) for each in windows.items())
        if refine:
            self._renewed(pyramid, stamp, 0j)
            face = anchors.merged(face, self._close, CLOSE_SHARE)
        self.anchored = self._face = face
        self.templates = templates(pyramid, face.points, face.a, face.t)
        self._until = stamp + _LONGEST if face.inner_points_visible else -math.inf

    def carried(self, pyramid: Pyramid, stamp: float, motion: Motion) -> Anchors | None:
        """The face now, or None if that takes a look at all of it."""
        shift, reach = motion.shift, _REACH * abs(self.anchored.a)
        if stamp >= self._until or abs(shift) > 2 * reach or motion.quality <= GOOD:
            return None
        change = self._reshaped() if self._renewed(pyramid, stamp, shift) else 0.0
        points, visible, evidence, a, t = self._face
        if change > _STIRRED or abs(t + shift - self.anchored.t) > reach:
            self._until = stamp  # the jaw may have moved too
        return (
            None if change > _CHANGED else Anchors(points + shift, visible, evidence, a, t + shift)
        )

    @property
    def _close(self) -> Look:
        return anchors.joined(self._eyes.look, self._mouth.look)

    def _renewed(self, pyramid: Pyramid, stamp: float, shift: complex) -> bool:
        eyes = self._eyes.renewed(pyramid, stamp, shift)
        return self._mouth.renewed(pyramid, stamp, shift) or eyes

    def _reshaped(self) -> float:
        """Lets the jaw follow the eyes, nose and lip. Gives the change of shape, in face sizes."""
        close, (points, visible, evidence, a, t) = self._close, self.anchored
        moves = close.points - points[CLOSE_POINTS]
        slide = complex(_RIGID.dot(moves))
        points = points + slide + _WITH_THE_LIP * (moves.item(_LOWER_LIP) - slide)
        self._face = anchors.merged(Anchors(points, visible, evidence, a, t + slide), close, _SHARE)
        change = max(abs(moves - slide).tolist()) / abs(a)
        return change if self._face.inner_points_visible else math.inf
