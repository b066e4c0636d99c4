"""How open a person's eyes are, and when they blink."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from facetrack_ros.faces import Signal
from facetrack_ros.social.filters import UNKNOWN, Neutral, Switch, ramp

CLOSED = 0.25  #: openness under which an eye counts as closed
_SHUT_GAP = 0.12  # what the lashes of a closed eye typically leave of the fitted gap
_LONGEST_BLINK = 0.5  # seconds


class Lids(NamedTuple):
    openness: tuple[float | None, float | None]
    closed: tuple[Signal, Signal]
    blink: Signal

    @property
    def both_open(self) -> bool:
        return all(eye.active is False for eye in self.closed)


class Eyelids:
    """One person's eyelids over time."""

    def __init__(self) -> None:
        self._open_gaps = [Neutral(1.0, (0.6, 1.7), 0.4) for _ in range(2)]
        self._switches = Switch(), Switch()
        self._shut_for = math.inf  # a closure whose start was not seen is no blink

    def read(
        self, gaps: Sequence[float], confidences: Sequence[float], elapsed: float | None
    ) -> Lids:
        """`gaps` are against the average open eye. `elapsed` is None for a still."""
        openness: list[float | None] = [None, None]
        closed = [UNKNOWN, UNKNOWN]
        for eye, (gap, confidence) in enumerate(zip(gaps, confidences, strict=True)):
            if confidence > 0:
                gap = max(gap - _SHUT_GAP, 0.0) / (1 - _SHUT_GAP)
                usual = self._open_gaps[eye]
                if elapsed and gap > 0.45 * usual.value:
                    usual.learn(gap, elapsed)
                openness[eye] = share = gap / usual.value
                closed[eye] = self._switches[eye].read(1 - ramp(share, 0, 2 * CLOSED), confidence)
        blink = self._blink([each for each in closed if each is not UNKNOWN], elapsed)
        return Lids((openness[0], openness[1]), (closed[0], closed[1]), blink)

    def _blink(self, seen: list[Signal], elapsed: float | None) -> Signal:
        if elapsed is None or not seen:
            self._shut_for = math.inf
            return UNKNOWN
        shut = all(eye.active for eye in seen)
        self._shut_for = self._shut_for + elapsed if shut else 0.0
        confidence = sum(eye.confidence for eye in seen) / 2
        if self._shut_for > _LONGEST_BLINK:
            return Signal(0.0, confidence, False)
        return Signal(min(eye.value or 0.0 for eye in seen), confidence, shut)
