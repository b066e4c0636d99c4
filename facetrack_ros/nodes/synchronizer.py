"""Pairs from message_filters, with what it leaves out: lone images, skew and jumps in time."""

from __future__ import annotations

import math
from typing import Any

from message_filters import ApproximateTimeSynchronizer, SimpleFilter

from facetrack_ros.messages.pairing import CAPACITY, Pair, Pairer


class Synchronizer(Pairer):
    """Decides when a left image has waited long enough, and message_filters picks its partner."""

    def __init__(self, tolerance: float, partner: str) -> None:
        super().__init__(tolerance, partner)
        self._inputs = [SimpleFilter(), SimpleFilter()]
        # It compares whole nanoseconds with <, and a stamp in seconds is rounded.
        self._filter = ApproximateTimeSynchronizer(self._inputs, CAPACITY, tolerance + 1e-6)
        self._filter.registerCallback(lambda left, right: self._partners.update({left: right}))
        self._partners: dict[Any, Any] = {}
        self._stamps = [-math.inf, -math.inf]

    def add_left(self, stamp: float, item: Any, arrival: float) -> list[Pair]:
        return self._joined(0, stamp, item, super().add_left(stamp, item, arrival))

    def add_right(self, stamp: float, item: Any, arrival: float) -> list[Pair]:
        return self._joined(1, stamp, item, super().add_right(stamp, item, arrival))

    def _joined(self, side: int, stamp: float, item: Any, due: list[Pair]) -> list[Pair]:
        # A full queue drops its lowest stamp, which after a step back is every new image.
        if stamp < self._stamps[side]:
            self._filter.queues[side].clear()
        self._stamps[side] = stamp
        self._partners.clear()
        self._inputs[side].signalMessage(item)
        return [pair._replace(right=self._partners.get(pair.left)) for pair in due]
