"""Joins each left image with the right or depth image taken at the same moment."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

#: Seconds by which the stamps of a pair may differ, by default.
TOLERANCE = 0.01
#: The most images held of each stream.
CAPACITY = 16
#: A left image waits until more than this many newer ones span more than `_PATIENCE` seconds.
_NEWER = 3
_PATIENCE = 0.25
#: A step back may be one stray stamp, so this many images of each stream still wait after it.
_SPARED = CAPACITY // 2
#: This many left images in a row without a partner are a fault, and fewer are a dropped frame.
_FAULT_RUN = 3


class Pair(NamedTuple):
    stamp: float  #: of the left image
    left: Any
    right: Any | None


class Ticket(NamedTuple):
    """Stands for an image in a matcher, which may keep it long after the image has gone on."""

    stamp: float
    header: Any  #: where message_filters looks for the stamp


class Entry(NamedTuple):
    ticket: Ticket
    item: Any
    arrival: float

    @staticmethod
    def of(stamp: float, item: Any, arrival: float) -> Entry:
        return Entry(Ticket(stamp, getattr(item, "header", None)), item, arrival)

    @property
    def stamp(self) -> float:
        return self.ticket.stamp


_NEVER = Entry.of(-math.inf, None, -math.inf)


class Matcher(Protocol):
    def add(self, side: int, ticket: Ticket) -> tuple[Ticket, Ticket] | None:
        """The pair that a left (0) or a right (1) ticket completes."""


class NearestStamps:
    """The matcher for bags, and for a ROS without message_filters."""

    def __init__(self, tolerance: float) -> None:
        self._tolerance = tolerance
        self._waiting: list[deque[Ticket]] = [deque(maxlen=CAPACITY), deque(maxlen=CAPACITY)]

    def add(self, side: int, ticket: Ticket) -> tuple[Ticket, Ticket] | None:
        others = self._waiting[1 - side]
        gaps = [abs(other.stamp - ticket.stamp) for other in others]
        if not gaps or min(gaps) > self._tolerance:
            self._waiting[side].append(ticket)
            return None
        for _ in range(gaps.index(min(gaps))):
            others.popleft()
        return (others.popleft(), ticket) if side else (ticket, others.popleft())


class Pairer:
    """Gives out every left image once and in order, with its partner or alone.

    Only stamps and their order decide, so a bag pairs as the camera did. While no partners come,
    `live` left images do not wait. `arrival` is the time of receipt on any steady clock. It only
    serves to measure a skew of more than half a frame, which stamps alone cannot show.
    """

    def __init__(
        self,
        tolerance: float = TOLERANCE,
        partner: str = "right",
        *,
        live: bool = True,
        matcher: Callable[[float], Matcher] = NearestStamps,
    ) -> None:
        self.tolerance = tolerance
        self._new_matcher, self._matcher = matcher, matcher(tolerance)
        self.paired = 0
        self.unpaired = 0
        self.skew: float | None = None  #: seconds, right minus left; None while right is silent
        self._partner, self._live = partner, live
        self._lefts: deque[Entry] = deque()
        self._rights: deque[Entry] = deque(maxlen=CAPACITY)
        self._last_left = self._last_right = _NEVER
        self._lefts_since_right = _FAULT_RUN
        #: Where the two streams last took turns: the time between the arrivals, and the skew.
        self._turns: deque[tuple[float, float]] = deque(maxlen=2)
        self._missed = 0  #: the run of left images given out alone
        self._patient = True
        self._stepped_back = False  #: since the last pair

    @property
    def fault(self) -> str:
        """Why left images are going on alone. Empty while they find partners."""
        if self._missed < _FAULT_RUN:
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
        entry, lefts = Entry.of(stamp, item, arrival), self._lefts
        pairs = []
        if stamp < self._last_left.stamp:
            pairs = [self._alone() for _ in range(len(lefts) - _SPARED)]
            self._match_afresh(stepped_back=True)
        self._last_left = entry
        if self._lefts_since_right == 0:
            self._note_turn()
        self._lefts_since_right += 1
        lefts.append(entry)
        if match := self._matcher.add(0, entry.ticket):
            return pairs + self._join(*match)
        if not self._live:
            return pairs + ([self._alone()] if len(lefts) >= CAPACITY else [])
        overdue = len(lefts) > _NEWER + 1 and abs(stamp - lefts[0].stamp) > _PATIENCE
        if overdue or len(lefts) >= CAPACITY:
            self._patient = False
        return pairs if self._patient else pairs + self.flush()

    def add_right(self, stamp: float, item: Any, arrival: float) -> list[Pair]:
        if stamp < self._last_right.stamp:
            self._rights = deque(list(self._rights)[-_SPARED:], maxlen=CAPACITY)
            self._match_afresh(stepped_back=True)
        self._last_right = Entry.of(stamp, item, arrival)
        self._rights.append(self._last_right)
        if self._lefts_since_right and self._last_left is not _NEVER:
            self._note_turn()
        self._lefts_since_right = 0
        match = self._matcher.add(1, self._last_right.ticket)
        return self._join(*match) if match else []

    def flush(self) -> list[Pair]:
        """The left images that are still waiting, alone."""
        return [self._alone() for _ in range(len(self._lefts))]

    def _note_turn(self) -> None:
        left, right = self._last_left, self._last_right
        self._turns.append((abs(right.arrival - left.arrival), right.stamp - left.stamp))

    def _match_afresh(self, *, stepped_back: bool) -> None:
        """A matcher may keep the latest stamps for good, even those from before a step back."""
        self._matcher, self._stepped_back = self._new_matcher(self.tolerance), stepped_back
        for side, waiting in enumerate((self._lefts, self._rights)):
            for entry in waiting:
                self._matcher.add(side, entry.ticket)

    def _join(self, left: Ticket, right: Ticket) -> list[Pair]:
        self._patient, partner = True, _NEVER
        while self._rights and partner.ticket is not right:
            partner = self._rights.popleft()
        index = next((i for i, each in enumerate(self._lefts) if each.ticket is left), None)
        if index is None or partner.ticket is not right:  # one has gone: the other came late
            return []
        pairs = [self._alone() for _ in range(index)]
        self.paired += 1
        self.skew = right.stamp - left.stamp
        self._missed = 0
        pairs.append(Pair(left.stamp, self._lefts.popleft().item, partner.item))
        if self._stepped_back:
            self._match_afresh(stepped_back=False)
        return pairs

    def _alone(self) -> Pair:
        left = self._lefts.popleft()
        self.unpaired += 1
        self._missed += 1
        silent = self._lefts_since_right >= _FAULT_RUN or not self._turns
        self.skew = None if silent else min(self._turns)[1]
        return Pair(left.stamp, left.item, None)
