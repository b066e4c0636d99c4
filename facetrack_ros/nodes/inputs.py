"""A subscription that takes on the type, reliability and durability of its publishers."""

from __future__ import annotations

import math
import time
from collections.abc import Callable
from typing import Any, NamedTuple

from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from rclpy.subscription import SubscriptionEventCallbacks

from facetrack_ros.messages.backlog import CAPACITY
from facetrack_ros.nodes import transport
from facetrack_ros.nodes.overflow import OVERFLOW

#: Seconds of silence after which the publishers may have changed, and after which it is reported.
_QUIET, SILENCE = 0.5, 3.0
#: Seconds for which a loss explains a silence.
_LOSS_LASTS = 2.0


class _Form(NamedTuple):
    name: str
    kind: type
    reliable: bool
    latched: bool


class Input:
    def __init__(
        self,
        node: Any,
        name: str,
        deliver: Callable[[Any], None],
        *types: type,
        otherwise: str = "",
    ) -> None:
        """It reads `otherwise` while only that topic has a publisher."""
        self.name: str = node.resolve_topic_name(name)
        self.wanted = True  #: while it is not, nothing is subscribed
        self.received = self.lost = 0
        self._node = node
        self._names, self._deliver = [name, *filter(None, [otherwise])], deliver
        self._found = name
        self._types = {f"{t.__module__.split('.')[0]}/msg/{t.__name__}": t for t in types}
        self._heard = time.monotonic()
        self._lost_at = -math.inf
        self._subscription: Any = None
        self._form: _Form | None = None
        node.inputs.append(self)

    @property
    def silent_for(self) -> float:
        """Seconds since the last message, or since it became wanted."""
        return time.monotonic() - self._heard

    def publishers(self) -> list[Any]:
        for name in self._names:
            if found := self._node.get_publishers_info_by_topic(name):
                self._found, self.name = name, self._node.resolve_topic_name(name)
                return list(found)
        return []

    def is_offered(self) -> bool:
        """Whether anything publishes it, in a type that is read."""
        return any(each.topic_type in self._types for each in self.publishers())

    def silence(self) -> str:
        """Says that nothing arrives, and what is known of the cause."""
        offered = {each.topic_type for each in self.publishers()}
        if not offered:
            cause = "nothing publishes it"
        elif offered.isdisjoint(self._types):
            cause = f"it carries {' and '.join(sorted(offered))}, not {' or '.join(self._types)}"
        elif time.monotonic() - self._lost_at < _LOSS_LASTS:
            cause = f"its messages are lost on the way{transport.advice()}"
        else:
            cause = "its publisher sends nothing, or its messages are lost on the way"
        return f"no messages on {self.name}: {cause}"

    def count_overflow(self) -> None:
        """Cyclone DDS reports no loss, and Fast DDS none until a message gets through.

        A reliable publisher sends again what has overflowed, so it counts only if nothing comes.
        """
        if (
            self._form
            and OVERFLOW.going_on()
            and (not self._form.reliable or self.silent_for > _QUIET)
        ):
            self._lose(1)

    def match_publishers(self) -> None:
        """A reliable reader hears nothing from a best-effort camera, and only a latched reader gets
        what was sent once, before it started.
        """
        form = self._form
        if not self.wanted:
            form, self._heard = None, time.monotonic()
        elif (form is None or self.silent_for > _QUIET) and (
            found := [each for each in self.publishers() if each.topic_type in self._types]
        ):
            offers = [each.qos_profile for each in found]
            reliable = all(qos.reliability == ReliabilityPolicy.RELIABLE for qos in offers)
            latched = all(qos.durability == DurabilityPolicy.TRANSIENT_LOCAL for qos in offers)
            kind = self._types[found[0].topic_type]
            form = _Form(self._found, kind, reliable, reliable and latched)
        if self._subscription and not self._form:
            self._node.destroy_subscription(self._subscription)
            self._subscription = None
        if form != self._form and self._subscription:
            self._node.default_callback_group.retire(self._subscription)
            self._form = None
        elif form != self._form:
            self._form, self._subscription = form, form and self._subscribe(*form)

    def _subscribe(self, name: str, kind: type, reliable: bool, latched: bool) -> Any:
        qos = QoSProfile(
            depth=CAPACITY,
            reliability=ReliabilityPolicy.RELIABLE if reliable else ReliabilityPolicy.BEST_EFFORT,
            durability=DurabilityPolicy.TRANSIENT_LOCAL if latched else DurabilityPolicy.VOLATILE,
        )
        events = SubscriptionEventCallbacks(message_lost=self._miss, use_default_callbacks=False)
        return self._node.create_subscription(
            kind, name, self._receive, qos, event_callbacks=events
        )

    def _receive(self, message: Any) -> None:
        self._heard, self.received = time.monotonic(), self.received + 1
        self._deliver(message)

    def _miss(self, status: Any) -> None:
        self._lose(status.total_count_change)

    def _lose(self, count: int) -> None:
        self._lost_at, self.lost = time.monotonic(), self.lost + count
