"""Runs the installed nodes as processes, plays the camera for them, and collects their messages."""

from __future__ import annotations

import itertools
import os
import signal
import subprocess
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any
from unittest.mock import patch

import rclpy
import yaml
from diagnostic_msgs.msg import DiagnosticArray
from facetrack_ros.msg import FaceArray
from rcl_interfaces.srv import SetParameters
from rclpy.node import Node
from rclpy.parameter import Parameter
from rclpy.signals import SignalHandlerOptions
from sensor_msgs.msg import CameraInfo, Image

from facetrack_ros.frame import Frame
from facetrack_ros.messages.cameras import info_topic
from facetrack_ros.messages.readers import nanoseconds
from facetrack_ros.nodes import transport
from facetrack_ros.nodes.base import CONVERT
from facetrack_ros.nodes.demo import executable, isolate
from facetrack_ros.nodes.process import Executor

STAGES = ("stereo_localizer", "feature_tracker", "shape_fitter", "social_signals")
FRAME_ID = "left_optical"
#: Seconds. Generous, since nothing that waits this long is being timed.
TIMEOUT = 120.0

_numbers = itertools.count()


def stop(processes: Iterable[subprocess.Popen[bytes]]) -> None:
    processes = list(processes)
    for process in processes:
        process.send_signal(signal.SIGINT)
    for process in processes:
        try:
            process.wait(TIMEOUT)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


class Harness:
    """Each one has a namespace of its own, and keeps its processes' logs in `folder`.

    With `large_images` it publishes as the manual tells a camera to. Only a process's first harness
    can choose that, since Fast DDS reads its profile once.
    """

    def __init__(self, folder: Path, *, large_images: bool = False) -> None:
        isolate()
        self.folder = folder
        self.namespace = f"/run{os.getpid()}_{next(_numbers)}"
        self.processes: dict[str, subprocess.Popen[bytes]] = {}
        self.received: dict[str, list[Any]] = defaultdict(list)
        self.left, self.right = "left/image_rect_color", "right/image_rect_color"
        self._statuses: dict[str, Any] = {}
        self._publishers: dict[str, Any] = {}
        self._context = rclpy.Context()
        rclpy.init(args=[], context=self._context, signal_handler_options=SignalHandlerOptions.NO)
        with patch.dict(os.environ, transport.publishing() if large_images else {}):
            self.node = Node("harness", namespace=self.namespace, context=self._context)
        self._executor = Executor(context=self._context)
        self._executor.add_node(self.node)
        self.node.create_subscription(DiagnosticArray, "/diagnostics", self._note_status, 50)
        self.listen("faces", FaceArray)

    def __enter__(self) -> Harness:
        return self

    def __exit__(self, *_: object) -> None:
        stop(self.processes.values())
        self._executor.shutdown()
        self.node.destroy_node()
        self._context.shutdown()

    def start(self, *names: str, arguments: Sequence[str] = (), **parameters: Any) -> None:
        """Starts the executables `names`, with `parameters` for all of them."""
        ros = ["--ros-args", "-r", f"__ns:={self.namespace}", *arguments]
        for name, value in parameters.items():
            ros += [
                "-p",
                f"{name}:={yaml.safe_dump(value, default_flow_style=True).splitlines()[0]}",
            ]
        for name in names:
            self.spawn(name, [executable(name), *ros])

    def spawn(self, name: str, command: Sequence[str], **options: Any) -> None:
        with (self.folder / f"{name}.log").open("ab") as log:
            self.processes[name] = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                cwd=self.folder,
                **options,
            )

    def log(self, name: str) -> str:
        return (self.folder / f"{name}.log").read_text()

    def listen(self, topic: str, kind: type) -> list[Any]:
        """The list in which the topic's messages will gather."""
        self.node.create_subscription(kind, topic, self.received[topic].append, 100)
        return self.received[topic]

    def publisher(self, topic: str, kind: type, qos: Any = 10) -> Any:
        if topic not in self._publishers:
            self._publishers[topic] = self.node.create_publisher(kind, topic, qos)
        return self._publishers[topic]

    def spin(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            self._executor.spin_once(left)

    def wait_for(self, condition: Callable[[], Any], meanwhile: Any = None) -> Any:
        """The condition's first true value. `meanwhile` is called ten times a second."""
        start = called = time.monotonic()
        while not (result := condition()):
            now = time.monotonic()
            if now - start > TIMEOUT or any(each.poll() for each in self.processes.values()):
                logs = "\n".join(f"{name}:\n{self.log(name)[-3000:]}" for name in self.processes)
                raise RuntimeError(f"a process failed, or the wait was in vain\n{logs}")
            if meanwhile and now - called > 0.1:
                called = now
                meanwhile()
            self._executor.spin_once(0.05)
        return result

    def publish(self, frame: Frame, stamp: float, skew: float = 0.0) -> None:
        """Publishes the frame's calibration and images, the right ones `skew` seconds later."""
        for side, topic, at in (("left", self.left, stamp), ("right", self.right, stamp + skew)):
            if (image := getattr(frame, side)) is None:
                continue
            header = CONVERT.header(round(at * 1e9), FRAME_ID)
            if frame.rig:
                info = CONVERT.info(header, getattr(frame.rig, side))
                self.publisher(info_topic(topic), CameraInfo).publish(info)
            self.publisher(topic, Image).publish(CONVERT.image(header, image))

    def connect(self, frame: Frame) -> None:
        """Repeats `frame` until it comes through whole. An earlier stamp then resets the nodes."""
        stamps = (4e6 + 0.1 * index for index in itertools.count())
        faces = self.received["faces"]
        faces.clear()

        def whole() -> bool:
            if not faces or bool(faces[-1].capture.left.k[0]) != bool(frame.rig):
                return False
            readers = self.publisher(self.right, Image).get_subscription_count()
            shared = not self.processes.keys() >= set(STAGES)
            return frame.right is None or (faces[-1].capture.partner and (shared or readers > 1))

        self.wait_for(whole, lambda: self.publish(frame, next(stamps)))
        # The nodes believe a jump at its second stamp. This first one differs, lest it be a loop.
        self.process(frame, 1e-6 * next(_numbers))

    def process(self, frame: Frame, stamp: float, skew: float = 0.0) -> Any:
        """Publishes one frame, and returns its `FaceArray`."""
        self.received["faces"].clear()
        self.publish(frame, stamp, skew)
        return self.result("faces", stamp)

    def result(self, topic: str, stamp: float) -> Any:
        wanted, messages = round(stamp * 1e9), self.received[topic]
        return self.wait_for(
            lambda: [each for each in messages if nanoseconds(each.header.stamp) == wanted]
        )[-1]

    def status(self, node: str) -> dict[str, Any]:
        """The node's last line on /diagnostics: its values, `level`, `message` and `stamp` (ns)."""
        name = f"{self.namespace}/{node}".lstrip("/")
        return self._statuses.get(name, {"level": None, "message": "", "stamp": 0})

    def call(self, service: str, kind: Any, **fields: Any) -> Any:
        client = self.node.create_client(kind, service)
        self.wait_for(client.service_is_ready)
        future = client.call_async(kind.Request(**fields))
        self.wait_for(future.done)
        self.node.destroy_client(client)
        return future.result()

    def set_parameter(self, node: str, name: str, value: Any) -> Any:
        parameters = [Parameter(name, value=value).to_parameter_msg()]
        return self.call(f"{node}/set_parameters", SetParameters, parameters=parameters).results[0]

    def _note_status(self, message: DiagnosticArray) -> None:
        for status in message.status:
            self._statuses[status.name] = {each.key: each.value for each in status.values} | {
                "level": status.level,
                "message": status.message,
                "stamp": nanoseconds(message.header.stamp),
            }
