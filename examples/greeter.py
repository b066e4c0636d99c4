#!/usr/bin/env python3
"""Greets each visitor once, when they first engage, and answers their nods on the topic `say`."""

from contextlib import suppress

import rclpy
from facetrack_ros.msg import PersonEvent
from rclpy.executors import ExternalShutdownException
from rclpy.node import Node
from std_msgs.msg import String

REPLIES = {"returned": "Welcome back!", "nod": "Good.", "shake": "Never mind."}


class Greeter(Node):
    def __init__(self) -> None:
        super().__init__("greeter")
        self._greeted: set[str] = set()
        self._speech = self.create_publisher(String, "say", 10)
        self.create_subscription(PersonEvent, "events", self._answer, 100)

    def _answer(self, event: PersonEvent) -> None:
        if event.kind == "engaged" and event.id not in self._greeted:
            self._greeted.add(event.id)
            self._speech.publish(String(data="Hello!"))
        elif event.kind in REPLIES and event.id in self._greeted:
            self._speech.publish(String(data=REPLIES[event.kind]))


if __name__ == "__main__":
    rclpy.init()
    with suppress(KeyboardInterrupt, ExternalShutdownException):
        rclpy.spin(Greeter())
