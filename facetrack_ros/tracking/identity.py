"""Who is who: ids, and the descriptors by which a person is known again. None leaves memory."""

from __future__ import annotations

import zlib
from collections import deque
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from facetrack_ros import landmarks as lm
from facetrack_ros.arrays import Array
from facetrack_ros.networks.anchors import Anchors

#: The least likeness at which a face is someone who has been away, and someone who was just there.
RETURNS, STAYS = 0.66, 0.58
#: The same where a cover or a turn makes the descriptors vague, or nothing sudden happened.
SEEMS_TO_STAY = 0.3
#: A return must be this much likelier for one absent person than for the next.
LEAD = 0.04
_VIEWS = 8
#: A view that is this like a kept one adds nothing.
_SAME_VIEW = 0.9
#: In face sizes: how far to the side of the eyes' middle the nose's tip may be in a clear view.
_MOST_TURN = 0.3


def new_ids(frame_id: str, first_stamp: float) -> Iterator[str]:
    """They differ between cameras and between runs, yet a replay gives the same ones."""
    prefix = zlib.crc32(f"{frame_id} {first_stamp:.6f}".encode()) % 16**6
    return (f"f{prefix:06x}_{number}" for number in count(1))


def in_plain_view(face: Anchors) -> bool:
    turn = ((face.points[lm.NOSE_TIP] - face.t) / face.a).real
    return bool(abs(turn) < _MOST_TURN and face.visible[lm.INNER].mean() > 0.8)


class View(NamedTuple):
    descriptor: Array
    plain: bool  #: whether the face was uncovered and about frontal


class Gallery:
    """The ways in which one person has looked. Plain views displace the others."""

    def __init__(self, view: View) -> None:
        self._views = deque([view.descriptor], maxlen=_VIEWS)
        self._sum = view.descriptor.copy()
        self.plain = view.plain

    def likeness(self, view: View) -> float:
        """Halfway between that to their usual look and to the most similar one."""
        usual = self._sum @ view.descriptor / np.linalg.norm(self._sum)
        return float(usual + self._nearest(view)) / 2

    def add(self, view: View) -> None:
        if view.plain and not self.plain:
            self._sum[:], self.plain = 0, True
        if view.plain == self.plain:
            self._sum += view.descriptor - self._sum / 30
        if view.plain == self.plain and self._nearest(view) < _SAME_VIEW:
            self._views.append(view.descriptor)

    def _nearest(self, view: View) -> float:
        return float((np.array(self._views) @ view.descriptor).max())
