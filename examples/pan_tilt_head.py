#!/usr/bin/env python3
"""Turns a pan-tilt head that carries the camera toward `look_at`, and greets whoever looks back.

Pan is positive to the left and tilt is positive downward, as REP-103 has it.
"""

import math
from contextlib import suppress

import rclpy
from builtin_interfaces.msg import Duration
from facetrack_ros.msg import FaceArray, Signal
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
REPLIES = {"eye_contact": "Hello!", "smile": "Nice to see you smile."}


class PanTiltHead(Node):
    def __init__(self) -> None:
        super().__init__("pan_tilt_head")
        self._angles: dict[str, float] = {}
        self._active: set[tuple[str, str]] = set()
        self._head = self.create_publisher(JointTrajectory, "head_controller/joint_trajectory", 1)
        self._speech = self.create_publisher(String, "say", 10)
        self.create_subscription(JointState, "joint_states", self._note, qos_profile_sensor_data)
        self.create_subscription(PointStamped, "look_at", self._turn, 1)
        self.create_subscription(FaceArray, "faces", self._react, 10)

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

    def _react(self, message: FaceArray) -> None:
        active = set()
        for face in message.faces:
            for name, reply in REPLIES.items():
                state, was_active = getattr(face, name).state, (face.id, name) in self._active
                # A blink makes eye contact unknown, which is no reason to greet again.
                if state == Signal.YES or (state == Signal.UNKNOWN and was_active):
                    active.add((face.id, name))
                    if not was_active and face.id == message.look_at_id:
                        self._speech.publish(String(data=reply))
        self._active = active


if __name__ == "__main__":
    rclpy.init()
    with suppress(KeyboardInterrupt, ExternalShutdownException):
        rclpy.spin(PanTiltHead())
