"""The one rule for forgetting: all that is kept of a person goes once they have been away."""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping
from itertools import takewhile
from typing import TypeVar

T = TypeVar("T")


class Memory(Mapping[str, T]):
    """What one stage keeps of each person, by id. The longest absent comes first."""

    def __init__(self) -> None:
        self._kept: dict[str, T] = {}
        self.seen: dict[str, float] = {}  #: the stamp at which each was last in view

    def __getitem__(self, name: str) -> T:
        return self._kept[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._kept)

    def __len__(self) -> int:
        return len(self._kept)

    def see(self, name: str, kept: T, stamp: float) -> None:
        self._kept.pop(name, None)
        self._kept[name], self.seen[name] = kept, stamp

    def pop(self, name: str) -> T:
        del self.seen[name]
        return self._kept.pop(name)

    def latest(self) -> Iterator[T]:
        return reversed(self._kept.values())

    def since(self, stamp: float) -> list[T]:
        """Those who have been in view from `stamp` on, the latest first."""
        recent = takewhile(lambda name: self.seen[name] >= stamp, reversed(self._kept))
        return [self._kept[name] for name in recent]

    def forget(self, stamp: float, span: float, present: Container[str] = ()) -> list[T]:
        """Drops those who have been away for more than `span` seconds, and lists them."""
        old = takewhile(lambda name: stamp - self.seen[name] > span, self._kept)
        return [self.pop(name) for name in list(old) if name not in present]
