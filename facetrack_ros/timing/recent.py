"""The last moments of a signal, in which a decision looks for its shape."""

from __future__ import annotations

from collections import deque
from typing import TypeVar

T = TypeVar("T", bound=tuple)


class Recent(deque[T]):
    """Tuples that begin with their time, from the last `span` seconds. The oldest comes first."""

    def __init__(self, span: float) -> None:
        self._span = span

    def add(self, latest: T) -> None:
        self.append(latest)
        while self[0][0] < latest[0] - self._span:
            self.popleft()
