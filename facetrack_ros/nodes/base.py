"""What every node has: parameters, a line on /diagnostics, and a place in the process's inbox."""

from __future__ import annotations

from importlib import import_module
from typing import Any

from rclpy.node import Node

from facetrack_ros.errors import InputError
from facetrack_ros.messages.results import Converter
from facetrack_ros.nodes.health import ERROR, Health
from facetrack_ros.nodes.inbox import Inbox
from facetrack_ros.nodes.parameters import Parameters

#: Seconds without a message after which a topic is reported as silent.
SILENCE = 3.0
#: Seconds between calls of `tick`, on a steady clock, which runs on while a bag is paused.
TICK = 0.2


def _message_class(name: str) -> Any:
    package, _, kind = name.split("/")
    return getattr(import_module(f"{package}.msg"), kind)


#: Makes rclpy's messages from the stages' values.
CONVERT = Converter(_message_class)


class BaseNode(Node):
    def __init__(self, name: str, inbox: Inbox) -> None:
        super().__init__(name)
        self.inbox = inbox
        self.parameters = Parameters(self)
        self.health = Health(self)
        self.complaints: list[str] = []  #: about how the node was started, so they stand for good
        self._ticks = 0

    def work(self) -> None:
        """Called once all waiting messages are in. An `InputError` is reported, and no more."""

    def tick(self) -> None:
        """Called several times a second, with or without messages, to report faults."""

    def run_work(self) -> None:
        self.inbox.take_waiting(self)
        try:
            self.work()
        except InputError as error:
            self.health.report(str(error), ERROR)

    def run_tick(self) -> None:
        self.tick()
        for topic in self.inbox.subscribed_by(self):
            topic.match_publishers()
        for complaint in self.complaints:
            self.health.report(complaint)
        self._ticks += 1
        if self._ticks % round(1 / TICK) == 0:
            self.health.publish()
