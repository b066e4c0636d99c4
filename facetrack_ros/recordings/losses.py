"""What could not be used of an input. A bad frame or message costs only itself, and is named."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from facetrack_ros.common.notes import kind_of
from facetrack_ros.errors import InputError

PASSED_OVER = "passed over"
ESTIMATED = "distances are only estimated without"

#: The most places that one note lists.
_LISTED = 50


class Losses:
    def __init__(self) -> None:
        #: By consequence and kind of cause: the first such cause, and the places.
        self._found: dict[tuple[str, str], tuple[str, dict[str, None]]] = {}

    def add(self, consequence: str, place: object, cause: object) -> None:
        _, places = self._found.setdefault((consequence, kind_of(str(cause))), (str(cause), {}))
        places[str(place)] = None

    @contextmanager
    def bearing(self, consequence: str, place: object) -> Iterator[None]:
        """An `InputError` ends the block, and is noted."""
        try:
            yield
        except InputError as error:
            self.add(consequence, place, error)

    @property
    def first_passed_over(self) -> str:
        """The place and the cause, or nothing."""
        for (consequence, _), (cause, places) in self._found.items():
            if consequence == PASSED_OVER:
                return f"{next(iter(places))}: {cause}"
        return ""

    @property
    def notes(self) -> list[str]:
        return [
            f"{consequence} {_listed(list(places))}: {cause}"
            for (consequence, _), (cause, places) in self._found.items()
        ]


def _listed(places: list[str]) -> str:
    more = f" and {len(places) - _LISTED} more" if len(places) > _LISTED else ""
    return ", ".join(places[:_LISTED]) + more
