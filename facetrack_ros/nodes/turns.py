"""The callback group of nodes that call one another."""

from __future__ import annotations

from typing import Any
from weakref import WeakSet

from rclpy.callback_groups import MutuallyExclusiveCallbackGroup


class Turns(MutuallyExclusiveCallbackGroup):
    """Runs one callback at a time, and none of a retired subscription.

    A multi-threaded executor dies if what it has picked is destroyed. So one callback retires a
    subscription, and a later one destroys it.
    """

    def __init__(self) -> None:
        super().__init__()
        self._retired: WeakSet[Any] = WeakSet()

    def retire(self, subscription: Any) -> None:
        self._retired.update([subscription, *subscription.event_handlers])

    def can_execute(self, entity: Any) -> bool:
        return entity not in self._retired and super().can_execute(entity)

    def beginning_execution(self, entity: Any) -> bool:
        return entity not in self._retired and super().beginning_execution(entity)
