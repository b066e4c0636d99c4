"""The frames that wait for a node: all after a hiccup, only the newest when it is too slow."""

from __future__ import annotations

import math
import time
from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")

#: The most frames that wait: a second of video.
CAPACITY = 32
#: Seconds in which to catch up, and for which a node that could not goes on skipping.
_GRACE, _SKIPPING = 1.0, 3.0
#: Seconds. A frame that comes sooner after the last work may have been waiting.
_IDLE = 0.008


class Backlog(Generic[T]):
    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._items: deque[T] = deque()
        self._coming = False  # whether one has come since the last `take`
        self._behind_since = math.inf
        self._skipped_at = self._busy_at = -math.inf

    def __len__(self) -> int:
        return len(self._items)

    def add(self, item: T) -> bool:
        """True if the node has been idle, so that the item is surely the newest."""
        self._items.append(item)
        idle, self._busy_at = self._now() - self._busy_at > _IDLE, self._now()
        self._coming = not (idle and len(self._items) == 1)
        return not self._coming

    def done(self) -> None:
        """Call this after the work on an item."""
        self._busy_at, self._coming = self._now(), True

    def take(self) -> tuple[T | None, int]:
        """The item to work on, and how many were skipped for it.

        An executor delivers one message a turn, so there is none while more keep coming.
        """
        items, now, full = self._items, self._now(), len(self._items) >= CAPACITY
        coming, self._coming, skipped = self._coming and not full, False, len(items) - 1
        if coming or not items:
            return None, 0
        self._behind_since = min(self._behind_since, now) if skipped else math.inf
        too_slow = full or now - self._behind_since > _GRACE or now - self._skipped_at < _SKIPPING
        if skipped and too_slow:
            newest, self._skipped_at = items.pop(), now
            items.clear()
            return newest, skipped
        return items.popleft(), 0
