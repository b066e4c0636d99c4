#!/usr/bin/env python3
"""Makes a language model's prompt of what the robot sees and hears. It calls no service.

Each sentence on the topic `heard` gives one on `prompt`, if someone is talking with the robot.
"""

from contextlib import suppress

import rclpy
from facetrack_ros.msg import Company
from rclpy.executors import ExternalShutdownException
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile
from std_msgs.msg import String

LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)


def prompt(company: Company, words: str) -> str:
    name = next(each.name for each in company.people if each.person.id == company.partner)
    return (
        f"You are a friendly reception robot. You see this: {company.summary}\n"
        f"{name or 'A visitor whom you do not know'} says: {words}\n"
        "Answer in one or two spoken sentences."
    )


class Prompter(Node):
    def __init__(self) -> None:
        super().__init__("prompter")
        self._company = Company()
        self._prompts = self.create_publisher(String, "prompt", 10)
        self.create_subscription(Company, "company", self._see, LATCHED)
        self.create_subscription(String, "heard", self._hear, 10)

    def _see(self, company: Company) -> None:
        self._company = company

    def _hear(self, words: String) -> None:
        if self._company.partner:
            self._prompts.publish(String(data=prompt(self._company, words.data)))


if __name__ == "__main__":
    rclpy.init()
    with suppress(KeyboardInterrupt, ExternalShutdownException):
        rclpy.spin(Prompter())
