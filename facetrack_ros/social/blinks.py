"""Blinks: quick dips of both lids, however partial."""

from __future__ import annotations

import math
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from facetrack_ros.faces import Signal
from facetrack_ros.social.levels import UNKNOWN
from facetrack_ros.timing.filter import UNLIKELY
from facetrack_ros.timing.recent import Recent

#: Seconds that a blink takes at the most. The lids are compared with that span before it.
_LONGEST = 0.5
#: The share of their gap by which open eyes tremble.
_TREMOR = 0.14


class Lids(NamedTuple):
    """In gaps of the average open eye."""

    gaps: Sequence[float]
    noise: float
    smear: float = 0.0  #: how far the face's own movement may have blurred them


class Blinks:
    """A dip by half is a blink at once. A lesser one may be a look down, until the lids rise."""

    def __init__(self) -> None:
        self._time = 0.0
        self._open: Recent[tuple] = Recent(_LONGEST)  # timed `Lids`
        self._deepest = 0.0  # of the dip that is under way
        self._told = False

    def read(self, lids: Lids, eyes: Sequence[float], elapsed: float | None) -> Signal:
        """`eyes` are the confidences in each."""
        if elapsed is None or not any(eyes):
            self._open.clear()
            return UNKNOWN
        self._time += elapsed
        before = self._open
        lasted = self._time - before[-1][0] if before else math.inf
        if lasted > _LONGEST + elapsed / 2:  # the lids rest at a new height
            before.clear()
        depth = self._depth(lids, eyes) if before else 0.0
        self._deepest = max(self._deepest, depth) if before else 0.0
        rises = depth < 2 / 3 * self._deepest and lasted < 2 / 3 * _LONGEST
        active = depth > 0.5 or (rises and (depth > 0 or not self._told))
        self._told = active or (self._told and depth > 0)
        active |= self._told
        if not depth:
            self._deepest, self._told = 0.0, False
            before.add((self._time, *lids))
        return Signal((active + depth) / 2, sum(eyes) / 2, active)

    def _depth(self, lids: Lids, eyes: Sequence[float]) -> float:
        """The share by which every visible eye has closed, or 0 if that may be noise."""
        _, earlier, noises, smears = zip(*self._open, strict=True)
        depth, least = 1.0, max(_TREMOR, UNLIKELY * median(noises), lids.smear, *smears)
        for gap, past, seen in zip(lids.gaps, zip(*earlier, strict=True), eyes, strict=True):
            if seen:
                usual = median(past)
                if usual - gap <= max(_TREMOR * usual, least):
                    return 0.0
                depth = min(depth, 1 - gap / usual) if usual > 0 else 0.0
        return depth
