"""Who is who: ids, and the descriptors by which a person is known again. None leaves memory."""

from __future__ import annotations

import math
import zlib
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.networks.anchors import Anchors

#: The least likeness of two clear descriptors of one person.
SAME_PERSON = 0.62
#: The clarity of a face that is uncovered and about frontal.
_PLAIN = 0.78
#: The most descriptors that are kept of a person, besides the last.
_KEPT = 8


def new_ids(frame_id: str, first_stamp: float) -> Iterator[str]:
    """They differ between cameras and between runs, yet a replay gives the same ones."""
    prefix = zlib.crc32(f"{frame_id} {first_stamp:.6f}".encode()) % 16**6
    return (f"f{prefix:06x}_{number}" for number in count(1))


class Descriptor(NamedTuple):
    vector: Array
    clarity: float  #: the share of the face that neither a cover nor a turn hides

    @staticmethod
    def of(face: Anchors, vector: Array) -> Descriptor:
        aside = abs(face.pose.inverse(face.points.item(lm.NOSE_TIP)).real)
        return Descriptor(vector, float(face.visible[lm.INNER].mean()) * max(1 - aside / 2, 0))

    @property
    def plain(self) -> bool:
        return self.clarity > _PLAIN


class Appearance:
    """The ways in which one person has looked. Plain descriptors displace the others."""

    def __init__(self, first: Descriptor) -> None:
        self._vectors, self._last, self._plain = first.vector[None], first, first.plain

    def likeness(self, new: Descriptor) -> float:
        """Halfway between that to their usual look and to the most similar one."""
        usual = self._vectors.mean(axis=0)
        nearest = (self._vectors @ new.vector).max()
        return float(usual @ new.vector / np.linalg.norm(usual) + nearest) / 2

    def continuity(self, new: Descriptor, *, followed: bool = False) -> float:
        """By how much a face that is just where this person was exceeds the likeness it needs.

        An unclear face is less like itself, and still less so when a cover has come or gone. Half
        will do for one that was `followed` with no sudden change.
        """
        last = self._last
        clarity, change = min(new.clarity, last.clarity), abs(new.clarity - last.clarity)
        needed = SAME_PERSON * math.sqrt(clarity) * (1 - change) / (2 if followed else 1)
        return max(self.likeness(new), float(last.vector @ new.vector)) - needed

    def add(self, new: Descriptor) -> None:
        self._last = new
        if new.plain and not self._plain:
            self._vectors, self._plain = new.vector[None], True
        elif new.plain == self._plain:
            vectors = np.vstack([self._vectors, new.vector])
            if len(vectors) > _KEPT:  # the older of the two that are most alike adds least
                vectors = np.delete(vectors, np.triu(vectors @ vectors.T, 1).max(1).argmax(), 0)
            self._vectors = vectors
