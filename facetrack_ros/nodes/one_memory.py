"""Keeps `id_memory` the same in all nodes, whichever of them is given it."""

from __future__ import annotations

import json
import time
from collections.abc import Sequence
from posixpath import join

from rclpy.node import Node
from rclpy.parameter import Parameter
from std_msgs.msg import String

from facetrack_ros.common.settings import MemorySettings
from facetrack_ros.nodes.latched import LATCHED

_NAME = "id_memory"


class OneMemory:
    """The latest change holds. Among those given at the start, the shortest does."""

    def __init__(self, node: Node, *, given: bool, namespaces: Sequence[str] = ()) -> None:
        topics = [join(each, f"_{_NAME}") for each in ("", *namespaces)]
        self._node = node
        self._publishers = [node.create_publisher(String, each, LATCHED) for each in topics]
        for topic in topics:
            node.create_subscription(String, topic, self._hear, LATCHED)
        self._since, self._value = -1.0, MemorySettings.id_memory
        if given:
            self._tell(0.0, self._own)

    @property
    def _own(self) -> float:
        return float(self._node.get_parameter(_NAME).value)

    def tick(self) -> None:
        if self._own != self._value:
            self._tell(max(time.time(), self._since + 1e-3), self._own)

    def _hear(self, message: String) -> None:
        self.tick()
        since, value = json.loads(message.data)
        if (since, -value) > (self._since, -self._value):
            self._node.set_parameters([Parameter(_NAME, value=value)])
            self._tell(since, value)

    def _tell(self, since: float, value: float) -> None:
        self._since, self._value = since, value
        for publisher in self._publishers:
            publisher.publish(String(data=json.dumps([since, value])))
