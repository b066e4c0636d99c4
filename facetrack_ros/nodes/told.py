"""Keeps what `people_tracker` has told of each person, so that a respawned one goes on from there.

The node that publishes `faces` holds the copy. It has ids and states, and lives in memory alone.
"""

from __future__ import annotations

import json
from collections.abc import Callable
from posixpath import join
from typing import Any

from rclpy.node import Node
from std_msgs.msg import String

from facetrack_ros.nodes.latched import LATCHED
from facetrack_ros.people.tracker import PeopleTracker

_TOLD, _KEPT = "_told/latest", "_told/kept"


def keep_copy(node: Node) -> None:
    """Call this before making the `faces` publisher, so that a reader finds this one first."""
    for ending in ("", "_joined"):
        kept = node.create_publisher(String, _KEPT + ending, LATCHED)
        kept.publish(String(data="{}"))
        node.create_subscription(String, _TOLD + ending, _passing(kept), LATCHED)


def _passing(publisher: Any) -> Callable[[String], None]:
    return lambda told: publisher.publish(told)


class Told:
    """The side of `people_tracker`."""

    def __init__(self, node: Node, tracker: PeopleTracker, camera: str) -> None:
        # With several cameras, the first holds the copy, apart from that of its own people.
        told, kept = (join(camera, each + "_joined" * bool(camera)) for each in (_TOLD, _KEPT))
        self._node, self._tracker, self._settled = node, tracker, False
        self._publisher = node.create_publisher(String, told, LATCHED)
        self._copy = node.create_subscription(String, kept, self._resume, LATCHED)

    def ready(self) -> bool:
        """False while a copy is on its way. Once it has been true, none is taken."""
        self._settled = self._settled or not self._node.count_publishers(self._copy.topic_name)
        return self._settled

    def save(self) -> None:
        self._publisher.publish(String(data=json.dumps(self._tracker.told)))

    def _resume(self, copy: String) -> None:
        if not self._settled:
            self._tracker.resume(json.loads(copy.data))
        self._settled = True
