"""Joins each left image with the right or depth image taken at the same moment."""

from __future__ import annotations

import math
from collections import deque
from typing import Any, NamedTuple

#: Seconds by which the stamps of a pair may differ, by default.
TOLERANCE = 0.01
#: The most images held of each stream.
CAPACITY = 16
#: A left image waits until more than this many newer ones span more than `_PATIENCE` seconds.
_NEWER = 3
_PATIENCE = 0.25
#: This many left images in a row without a partner are a fault, and fewer are a dropped frame.
_FAULT_RUN = 3


class Pair(NamedTuple):
    stamp: float  #: of the left image
    left: Any
    right: Any | None


class _Entry(NamedTuple):
    stamp: float
    item: Any
    arrival: float


_NEVER = _Entry(-math.inf, None, -math.inf)


class Pairer:
    """Gives out every left image once and in order, with its partner or alone.

    Only stamps and their order decide, so a bag pairs as the camera did. While no partners come,
    `live` left images do not wait. `arrival` is the time of receipt on any steady clock. It only
    serves to measure a skew of more than half a frame, which stamps alone cannot show.
    """

    def __init__(
        self, tolerance: float = TOLERANCE, partner: str = "right", *, live: bool = True
    ) -> None:
        self.tolerance = tolerance
        self.paired = 0
        self.unpaired = 0
        self.skew: float | None = None  #: seconds, right minus left; None while right is silent
        self._partner, self._live = partner, live
        self._lefts: deque[_Entry] = deque()
        self._rights: deque[_Entry] = deque(maxlen=CAPACITY)
        self._last_left = self._last_right = _NEVER
        self._lefts_since_right = _FAULT_RUN
        #: Where the two streams last took turns: the time between the arrivals, and the skew.
        self._turns: deque[tuple[float, float]] = deque(maxlen=2)
        self._missed: deque[float] = deque(maxlen=CAPACITY)  #: the run of stamps given out alone
        self._patient = True

    @property
    def fault(self) -> str:
        """Why left images are going on alone. Empty while they find partners."""
        if len(self._missed) < _FAULT_RUN:
            return ""
        if self.skew is None:
            return f"no {self._partner} images come with the left ones"
        if abs(self.skew) <= self.tolerance:
            return f"the {self._partner} images come too late to be paired"
        return (
            f"left and {self._partner} stamps differ by {abs(self.skew) * 1000:.1f} ms, "
            f"more than the tolerance of {self.tolerance * 1000:g} ms"
        )

    def add_left(self, stamp: float, item: Any, arrival: float) -> list[Pair]:
        pairs = self.flush() if stamp < self._last_left.stamp else []
        self._last_left = _Entry(stamp, None, arrival)
        if self._lefts_since_right == 0:
            self._note_turn()
        self._lefts_since_right += 1
        lefts = self._lefts
        lefts.append(_Entry(stamp, item, arrival))
        index = self._nearest(self._rights, stamp)
        if index is not None:
            for _ in range(index):
                self._rights.popleft()
            return pairs + self._join(len(lefts) - 1, self._rights.popleft())
        if not self._live:
            return pairs + ([self._alone()] if len(lefts) >= CAPACITY else [])
        overdue = len(lefts) > _NEWER + 1 and stamp - lefts[0].stamp > _PATIENCE
        if overdue or len(lefts) >= CAPACITY:
            self._patient = False
        return pairs if self._patient else pairs + self.flush()

    def add_right(self, stamp: float, item: Any, arrival: float) -> list[Pair]:
        if stamp < self._last_right.stamp:
            self._rights.clear()
        self._last_right = _Entry(stamp, None, arrival)
        if self._lefts_since_right and self._last_left is not _NEVER:
            self._note_turn()
        self._lefts_since_right = 0
        right = _Entry(stamp, item, arrival)
        index = self._nearest(self._lefts, stamp)
        if index is not None:
            self._rights.clear()
            return self._join(index, right)
        if any(abs(stamp - missed) <= self.tolerance for missed in self._missed):
            self._patient = True  # the partners are back, and come after their left images
        else:
            self._rights.append(right)
        return []

    def flush(self) -> list[Pair]:
        """The left images that are still waiting, alone."""
        return [self._alone() for _ in range(len(self._lefts))]

    def _note_turn(self) -> None:
        left, right = self._last_left, self._last_right
        self._turns.append((abs(right.arrival - left.arrival), right.stamp - left.stamp))

    def _nearest(self, entries: deque[_Entry], stamp: float) -> int | None:
        gaps = [abs(entry.stamp - stamp) for entry in entries]
        return gaps.index(min(gaps)) if gaps and min(gaps) <= self.tolerance else None

    def _join(self, index: int, right: _Entry) -> list[Pair]:
        pairs = [self._alone() for _ in range(index)]
        left = self._lefts.popleft()
        self.paired += 1
        self.skew = right.stamp - left.stamp
        self._missed.clear()
        self._patient = True
        return [*pairs, Pair(left.stamp, left.item, right.item)]

    def _alone(self) -> Pair:
        left = self._lefts.popleft()
        self.unpaired += 1
        self._missed.append(left.stamp)
        silent = self._lefts_since_right >= _FAULT_RUN or not self._turns
        self.skew = None if silent else min(self._turns)[1]
        return Pair(left.stamp, left.item, None)
