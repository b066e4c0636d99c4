#!/usr/bin/env python3
"""Turns a pan-tilt head that carries the camera toward `look_at`, and greets whoever engages.

Pan is positive to the left and tilt is positive downward, as REP-103 has it.
"""

import math
from contextlib import suppress

import rclpy
from builtin_interfaces.msg import Duration
from facetrack_ros.msg import PersonArray
from geometry_msgs.msg import PointStamped
from rclpy.executors import ExternalShutdownException
from rclpy.node import Node
from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import JointState
from std_msgs.msg import String
from trajectory_msgs.msg import JointTrajectory, JointTrajectoryPoint

#: Each joint's name and its limit either way, in radians.
JOINTS = {"head_pan": 1.3, "head_tilt": 0.6}
#: The share of the error to turn through. Under 1, since the head has moved on since the image.
GAIN = 0.6


class PanTiltHead(Node):
    def __init__(self) -> None:
        super().__init__("pan_tilt_head")
        self._angles: dict[str, float] = {}
        self._said: dict[str, list[str]] = {}
        self._head = self.create_publisher(JointTrajectory, "head_controller/joint_trajectory", 1)
        self._speech = self.create_publisher(String, "say", 10)
        self.create_subscription(JointState, "joint_states", self._note, qos_profile_sensor_data)
        self.create_subscription(PointStamped, "look_at", self._turn, 1)
        self.create_subscription(PersonArray, "people", self._react, 10)

    def _note(self, state: JointState) -> None:
        self._angles.update(zip(state.name, state.position, strict=False))

    def _turn(self, target: PointStamped) -> None:
        if not self._angles.keys() >= JOINTS.keys():
            self.get_logger().warning(f"waiting for {list(JOINTS)} on joint_states", once=True)
            return
        x, y, z = target.point.x, target.point.y, target.point.z  # right, down, forward
        errors = (-math.atan2(x, z), math.atan2(y, math.hypot(x, z)))
        goal = [
            max(-limit, min(limit, self._angles[joint] + GAIN * error))
            for (joint, limit), error in zip(JOINTS.items(), errors, strict=True)
        ]
        point = JointTrajectoryPoint(positions=goal, time_from_start=Duration(nanosec=200_000_000))
        self._head.publish(JointTrajectory(joint_names=list(JOINTS), points=[point]))

    def _react(self, message: PersonArray) -> None:
        """Says each thing once to each person, for as long as they are remembered."""
        self._said = {person.id: self._said.get(person.id, []) for person in message.people}
        for person in (each for each in message.people if each.engagement == "engaged"):
            for words in ["Hello!"] + ["Nice to see you smile."] * (person.expression == "happy"):
                if words not in self._said[person.id]:
                    self._said[person.id].append(words)
                    self._speech.publish(String(data=words))


if __name__ == "__main__":
    rclpy.init()
    with suppress(KeyboardInterrupt, ExternalShutdownException):
        rclpy.spin(PanTiltHead())
