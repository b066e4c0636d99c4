"""Who is who: ids, and the appearance by which a person is known again. None leaves memory."""

from __future__ import annotations

import zlib
from collections import deque
from collections.abc import Iterator
from itertools import count

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.tracking.colours import unlikeness
from facetrack_ros.tracking.descriptions import Description

#: The least likeness of two bare faces of one person, whose colours agree.
SAME_PERSON = 0.51
#: What a cover that both wear adds to that,
_COVERED = 0.37
#: and what unlike colours add to bare faces.
_RECOLOURED = 0.19
#: The likeness of a face to itself a moment later, which is enough whatever else differs.
_ITSELF = 0.93
#: The `unlikeness` that moving about gives one person's colours, and that of two people's.
_UNLIKE = 0.04, 0.14
#: The most vectors of one kind that are kept of a person, and the most colours.
_KEPT = 8


def new_ids(frame_id: str, first_stamp: float) -> Iterator[str]:
    """They differ between cameras and between runs, yet a replay gives the same ones."""
    prefix = zlib.crc32(f"{frame_id} {first_stamp:.6f}".encode()) % 16**6
    return (f"f{prefix:06x}_{number}" for number in count(1))


class Samples:
    """Unit vectors of one person, as varied as they have been."""

    def __init__(self, first: Array) -> None:
        self._vectors, self.usual = first[None], first

    def likeness(self, new: Array) -> float:
        """Halfway between that to the usual one and to the most similar."""
        return float(self.usual @ new + (self._vectors @ new).max()) / 2

    def add(self, new: Array) -> None:
        vectors = np.vstack([self._vectors, new])
        if len(vectors) > _KEPT:  # the older of the two that are most alike adds least
            vectors = np.delete(vectors, np.triu(vectors @ vectors.T, 1).max(1).argmax(), 0)
        total = vectors.sum(axis=0)
        self._vectors, self.usual = vectors, total / np.linalg.norm(total)


class Appearance:
    """The ways in which one person has looked. Descriptions of a higher rank displace others."""

    def __init__(self, first: Description) -> None:
        self.samples, self.last, self.kept = Samples(first.vector), first, first
        self._colours = deque([first.colours], maxlen=_KEPT)

    def surplus(self, new: Description) -> float:
        """By how much a face, wherever it is, exceeds the likeness that it needs to be theirs."""
        cover = min(new.cover, self.kept.cover)
        needed = SAME_PERSON + _COVERED * cover + (1 + cover) * self._recoloured(new)
        return self.samples.likeness(new.vector) - min(needed, _ITSELF)

    def continuity(
        self, new: Description, *, unbroken: bool = False, followed: bool = False
    ) -> float:
        """The same for a face that is just where this person was.

        A face is less like itself when it has turned or blurred, or a cover has come or gone. In an
        `unbroken` track, a new cover is far likelier than a new person. Half will do for a face
        that was `followed` with no sudden change.
        """
        kept = self.kept
        likeness = max(self.samples.likeness(new.vector), float(self.last.vector @ new.vector))
        share = new.comparable(kept) * (new.shown if unbroken and new.rank < kept.rank else 1)
        if followed:
            return likeness - share * SAME_PERSON / 2
        cover, recoloured = min(new.cover, kept.cover), self._recoloured(new)
        shown = min(new.shown, kept.shown) ** (4 if unbroken else 0.5)  # a cover hides colours too
        share += (1 - share) * shown * recoloured / _RECOLOURED  # other colours excuse nothing
        needed = share * (SAME_PERSON + share * cover * _COVERED / 2) + (cover + shown) * recoloured
        return likeness - needed

    def _recoloured(self, new: Description) -> float:
        least = min(unlikeness(new.colours, each) for each in self._colours)
        return float(np.interp(least, _UNLIKE, (0, _RECOLOURED)))

    def add(self, new: Description) -> None:
        self.last = new
        self._colours.append(new.colours)
        if new.rank > self.kept.rank:
            self.samples, self.kept = Samples(new.vector), new
        elif new.rank == self.kept.rank:
            self.samples.add(new.vector)
            self.kept = new
