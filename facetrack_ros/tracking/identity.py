"""Who is who: ids, and the descriptors by which a person is known again. None leaves memory."""

from __future__ import annotations

import zlib
from collections import deque
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.networks.anchors import Anchors

#: The least likeness at which a face is someone who has been away, and someone who was just there.
RETURNS, _STAYS = 0.62, 0.56
#: The latter for a face that is turned or covered, and one that a cover has come to or left.
_VAGUE, _RECOVERED = 0.44, 0.3
#: The share of the points by which a cover must differ for that.
_NEW_COVER = 0.25
#: With less than this share in sight, only the place tells who it is.
_TELLING = 0.33
#: So much less will do for a face that was followed with no sudden change.
FOLLOWED = 0.3
#: A return must be this much likelier for one absent person than for the next.
LEAD = 0.04
#: So many views are kept, and about so many make the usual look.
_VIEWS, _USUAL_VIEWS = 8, 30
#: A view that is this like a kept one adds nothing.
_SAME_VIEW = 0.9
#: In face sizes: how far to the side of the eyes' middle the nose's tip may be in a plain view,
#: and the share of the points that must be in sight.
_MOST_TURN, _UNCOVERED = 0.3, 0.8


def new_ids(frame_id: str, first_stamp: float) -> Iterator[str]:
    """They differ between cameras and between runs, yet a replay gives the same ones."""
    prefix = zlib.crc32(f"{frame_id} {first_stamp:.6f}".encode()) % 16**6
    return (f"f{prefix:06x}_{number}" for number in count(1))


class View(NamedTuple):
    descriptor: Array
    shown: float  #: the share of the inner points that nothing covers
    plain: bool  #: whether the face was uncovered and about frontal

    @staticmethod
    def of(face: Anchors, descriptor: Array) -> View:
        turn = ((face.points[lm.NOSE_TIP] - face.t) / face.a).real
        shown = float(face.visible[lm.INNER].mean())
        return View(descriptor, shown, bool(abs(turn) < _MOST_TURN and shown > _UNCOVERED))


class Gallery:
    """The ways in which one person has looked. Plain views displace the others."""

    def __init__(self, view: View) -> None:
        self._views = deque([view.descriptor], maxlen=_VIEWS)
        self._sum = view.descriptor.copy()
        self._last, self.plain = view, view.plain

    def likeness(self, view: View) -> float:
        """Halfway between that to their usual look and to the most similar one."""
        usual = self._sum @ view.descriptor / np.linalg.norm(self._sum)
        return float(usual + self._nearest(view)) / 2

    def continuity(self, view: View) -> float:
        """By how much a face that is just where this person was exceeds the likeness it needs."""
        last, known = self._last, self.likeness(view)
        if view.shown < _TELLING:
            return LEAD
        if abs(view.shown - last.shown) > _NEW_COVER:
            needed = _VAGUE if view.plain and self.plain else _RECOVERED
        else:
            needed = _STAYS if view.plain and last.plain else _VAGUE
        return max(known, float(last.descriptor @ view.descriptor)) - needed

    def add(self, view: View) -> None:
        self._last = self._last if view.shown < _TELLING else view
        if view.plain and not self.plain:
            self._sum[:], self.plain = 0, True
        if view.plain == self.plain:
            self._sum += view.descriptor - self._sum / _USUAL_VIEWS
        if view.plain == self.plain and self._nearest(view) < _SAME_VIEW:
            self._views.append(view.descriptor)

    def _nearest(self, view: View) -> float:
        return float((np.array(self._views) @ view.descriptor).max())
