"""Subscriptions that match their publishers, and are read to the end before any work is done.

A node that worked on each message in turn would fall ever further behind. Nodes in one process
share an inbox, and so receive and decode each image once.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import Any

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy

#: Messages that DDS keeps for a topic while its reader is busy.
DEPTH = 10
#: Seconds of silence after which the publishers may have changed.
_QUIET = 0.5

Listener = Callable[[Any], None]


class Topic:
    """One topic, subscribed by `node`. `wrap` turns a message into what the listeners get."""

    def __init__(
        self, node: Node, name: str, types: tuple[type, ...], wrap: Callable[[Any], Any]
    ) -> None:
        self.node = node
        self.name: str = node.resolve_topic_name(name)
        self._listeners: list[Listener] = []
        self._given_name = name
        self._types = {f"{t.__module__.split('.')[0]}/msg/{t.__name__}": t for t in types}
        self._wrap = wrap
        self._heard = time.monotonic()
        self.subscription: Any = None
        self._form: tuple[type, bool, bool] | None = None

    @property
    def silent_for(self) -> float:
        """Seconds since the last message, or since someone began to listen."""
        return time.monotonic() - self._heard

    @property
    def is_published(self) -> bool:
        return bool(self._publishers())

    def listen(self, listener: Listener, wanted: bool = True) -> None:
        """Starts or stops calling `listener` with each message."""
        if wanted and not self._listeners:
            self._heard = time.monotonic()
        # Bound methods are equal if they belong to the same object.
        self._listeners = [each for each in self._listeners if each != listener]
        if wanted:
            self._listeners.append(listener)

    def silence(self) -> str:
        """Says that nothing arrives, and what is known of the cause."""
        offered = {each.topic_type for each in self._publishers()}
        if not offered:
            cause = "nothing publishes it"
        elif offered.isdisjoint(self._types):
            cause = f"it carries {' and '.join(sorted(offered))}, not {' or '.join(self._types)}"
        else:
            cause = "its publisher sends nothing, or its messages are lost on the way"
        return f"no messages on {self.name}: {cause}"

    def match_publishers(self) -> None:
        """Subscribes as reliably as every publisher allows, for as long as anyone listens.

        A reliable reader hears nothing from a best-effort camera, and a best-effort reader loses
        most large images. Only a latched reader gets what was sent once, before it started.
        """
        form = self._form if self._listeners else None
        unheard = self._listeners and (form is None or self.silent_for > _QUIET)
        publishers = (
            [p for p in self._publishers() if p.topic_type in self._types] if unheard else []
        )
        if publishers:
            offers = [each.qos_profile for each in publishers]
            reliable = all(qos.reliability == ReliabilityPolicy.RELIABLE for qos in offers)
            latched = all(qos.durability == DurabilityPolicy.TRANSIENT_LOCAL for qos in offers)
            form = (self._types[publishers[0].topic_type], reliable, reliable and latched)
        if form == self._form:
            return
        if self.subscription:
            self.node.destroy_subscription(self.subscription)
        self._form, self.subscription = form, self._subscribe(*form) if form else None

    def take_one(self) -> bool:
        """Delivers the oldest waiting message, if there is one."""
        if self.subscription is None:
            return False
        with self.subscription.handle:
            taken = self.subscription.handle.take_message(self.subscription.msg_type, False)
        if taken is not None:
            self._deliver(taken[0])
        return taken is not None

    def _publishers(self) -> list[Any]:
        return list(self.node.get_publishers_info_by_topic(self._given_name))

    def _subscribe(self, kind: type, reliable: bool, latched: bool) -> Any:
        qos = QoSProfile(
            depth=DEPTH,
            reliability=ReliabilityPolicy.RELIABLE if reliable else ReliabilityPolicy.BEST_EFFORT,
            durability=DurabilityPolicy.TRANSIENT_LOCAL if latched else DurabilityPolicy.VOLATILE,
        )
        return self.node.create_subscription(kind, self._given_name, self._deliver, qos)

    def _deliver(self, message: Any) -> None:
        self._heard = time.monotonic()
        item = self._wrap(message)
        for listener in self._listeners:
            listener(item)


class Inbox:
    """The topics of one process. Each is subscribed by the first node that asks for it."""

    def __init__(self) -> None:
        self.topics: dict[str, Topic] = {}

    def topic(
        self, node: Node, name: str, *types: type, wrap: Callable[[Any], Any] = lambda msg: msg
    ) -> Topic:
        """The topic `name`, in whichever of `types` it is published."""
        topic = Topic(node, name, types, wrap)
        return self.topics.setdefault(topic.name, topic)

    def subscribed_by(self, node: Node) -> list[Topic]:
        return [topic for topic in self.topics.values() if topic.node is node]

    def take_waiting(self, node: Node) -> None:
        """Reads the node's topics in turns, so that a backlog of left and right images pairs."""
        topics = self.subscribed_by(node)
        for _ in range(DEPTH):
            topics = [topic for topic in topics if topic.take_one()]
