"""What `people_tracker` publishes."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import Any

from rclpy.node import Node
from std_msgs.msg import Header
from visualization_msgs.msg import MarkerArray

from facetrack_ros.drawing.scene import Mark
from facetrack_ros.messages.markers import Markers
from facetrack_ros.msg import Company as CompanyMessage
from facetrack_ros.msg import PersonArray, PersonEvent
from facetrack_ros.nodes.base import CONVERT, DEPTH, TICK, send
from facetrack_ros.nodes.latched import LATCHED
from facetrack_ros.people.company import Company
from facetrack_ros.people.values import PersonState


class PeopleTopics:
    def __init__(self, node: Node) -> None:
        self._people = node.create_publisher(PersonArray, "people", DEPTH)
        self._events = node.create_publisher(PersonEvent, "events", 10 * DEPTH)
        self._company = node.create_publisher(CompanyMessage, "company", LATCHED)
        self._room = node.create_publisher(MarkerArray, "people_markers", 1)
        self._markers, self._due = Markers(CONVERT), 0.0
        self._gist: Any = None

    def publish(self, header: Header, company: Company, marks: Callable[[], list[Mark]]) -> None:
        """`company` goes first, so that whoever hears of an event finds it there."""
        self.repeat(header, company)
        send(self._people, CONVERT.people, header, company.states)
        for event in company.events:
            send(self._events, CONVERT.event, header, event)
        send(self._room, lambda: self._markers.array(header, marks()))

    def repeat(self, header: Header, company: Company) -> None:
        """`company` alone, if it has changed or is due."""
        gist, now = (company.partner, [*map(_gist, company.here + company.gone)]), time.monotonic()
        if gist != self._gist or now >= self._due:
            self._gist, self._due = gist, now + 0.9 * TICK
            self._company.publish(CONVERT.company(header, company))


def _gist(person: PersonState) -> tuple[object, ...]:
    manner = person.engagement, person.speaking, person.addresses_robot, person.expression
    return person.id, person.name, person.visible, person.target, *manner
