"""Small tables that one node keeps up to date for others."""

from __future__ import annotations

from collections.abc import Callable, Container, Mapping

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile

from facetrack_ros.msg import Names

LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
#: The name of each face, and its person's id where several cameras see them.
NAMES, PEOPLE = "names", "_people"
Table = Mapping[str, str]


class TableSender:
    def __init__(self, node: Node, topic: str) -> None:
        self._publisher = node.create_publisher(Names, topic, LATCHED)
        self._sent: Table | None = None

    def send(self, table: Table) -> None:
        """Unless it is the very one that was last sent."""
        if table is not self._sent:
            self._sent = table
            self._publisher.publish(Names(ids=list(table), names=list(table.values())))


class TableReader:
    def __init__(
        self, node: Node, topic: str, on_change: Callable[[Table], None] = lambda _: None
    ) -> None:
        self.table: Table = {}
        self._on_change = on_change
        node.create_subscription(Names, topic, self._receive, LATCHED)

    def key(self, value: str, among: Container[str]) -> str:
        """The one of these that has this value, or else the value itself."""
        return next((k for k, v in self.table.items() if v == value and k in among), value)

    def _receive(self, message: Names) -> None:
        self.table = dict(zip(message.ids, message.names, strict=False))
        self._on_change(self.table)
