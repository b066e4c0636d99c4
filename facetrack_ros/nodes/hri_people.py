"""Tells ROS4HRI's person manager the names, and publishes its people's engagement."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from hri_msgs.msg import EngagementLevel, IdsList, IdsMatch
from rclpy.subscription import SubscriptionEventCallbacks
from std_msgs.msg import String

from facetrack_ros.messages.hri import person_id, person_match
from facetrack_ros.msg import Company
from facetrack_ros.nodes.base import CONVERT, DEPTH, BaseNode, send
from facetrack_ros.nodes.inputs import Input
from facetrack_ros.nodes.latched import LATCHED, NAMES, TableReader


class HriPeople:
    """The manager makes the anonymous people itself, and says which face each has."""

    def __init__(self, node: BaseNode, publisher_events: Any) -> None:
        self._node, self._publisher_events = node, publisher_events
        self._matches = node.create_publisher(IdsMatch, "/humans/candidate_matches", DEPTH)
        self._names = TableReader(node, NAMES)
        self._matched: dict[str, str] = {}  # the person of each named face in view
        self._tracked: list[str] = []
        self._faces: dict[str, str] = {}  # of the manager's people
        self._readers: dict[str, Any] = {}
        self._retired: list[Any] = []
        self._levels: dict[str, Any] = {}  # the publishers
        node.create_subscription(IdsList, "/humans/persons/tracked", self._track, DEPTH)
        self._company = Input(node, "company", self._tell, Company)

    def match(self, in_view: list[str]) -> None:
        """The manager drops a match when it loses the face, so each is repeated."""
        names, before = self._names.table, self._matched
        self._matched = {each: person_id(names[each]) for each in in_view if each in names}
        for face, person in before.items():
            if face in in_view and self._matched.get(face) != person:
                send(self._matches, person_match, CONVERT, face, person, False)
        for face, person in self._matched.items():
            send(self._matches, person_match, CONVERT, face, person, True)

    def tick(self) -> None:
        for reader in self._retired:
            self._node.destroy_subscription(reader)
        self._retired = [self._readers.pop(each) for each in self._readers.keys() - self._tracked]
        for reader in self._retired:
            self._node.default_callback_group.retire(reader)
        self._faces = {each: face for each, face in self._faces.items() if each in self._readers}
        for person in set(self._tracked) - self._readers.keys():
            self._readers[person] = self._node.create_subscription(
                String,
                f"/humans/persons/{person}/face_id",
                self._noting(person),
                LATCHED,
                event_callbacks=SubscriptionEventCallbacks(use_default_callbacks=False),
            )
        self._company.wanted = bool(self._tracked or self._names.table or self._levels)

    def _noting(self, person: str) -> Callable[[String], None]:
        return lambda face: self._faces.update({person: face.data})

    def _track(self, message: IdsList) -> None:
        self._tracked = [each for each in message.ids if each.isidentifier() and each.isascii()]

    def _tell(self, company: Company) -> None:
        states = {each.person.id: each.person.engagement for each in company.people}
        faces = {person_id(each.name): each.person.id for each in company.people[::-1] if each.name}
        faces |= {person: face for person, face in self._faces.items() if face in states}
        for person in self._levels.keys() - faces.keys():
            self._node.destroy_publisher(self._levels.pop(person))
        for person, face in faces.items():
            if person not in self._levels:
                self._levels[person] = self._node.create_publisher(
                    EngagementLevel,
                    f"/humans/persons/{person}/engagement_status",
                    DEPTH,
                    event_callbacks=self._publisher_events,
                )
            level = getattr(EngagementLevel, states[face].upper())
            self._levels[person].publish(EngagementLevel(header=company.header, level=level))
