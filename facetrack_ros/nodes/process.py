"""Runs nodes in this process, from reading their parameters to a clean exit."""

from __future__ import annotations

import gc
import signal
import sys
from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any

import cv2
import rclpy
from rclpy.exceptions import InvalidTopicNameException
from rclpy.signals import SignalHandlerOptions

from facetrack_ros.common import heap
from facetrack_ros.errors import InputError
from facetrack_ros.nodes import transport
from facetrack_ros.nodes.base import STEADY
from facetrack_ros.nodes.settings import BAD_PARAMETERS, installed_nodes

try:  # it takes a tenth of the time for each message, but Humble lacks it
    from rclpy.experimental import EventsExecutor as Executor
except ImportError:
    from rclpy.executors import SingleThreadedExecutor as Executor

#: What these programs call. Each of the others makes the node that it is named after.
_CALLS = {"facetrack_node": "make_nodes", "demo": "main"}


def run(make: Callable[[], Any]) -> None:
    """Spins the node or nodes that `make` gives, until Ctrl-C or SIGTERM."""
    cv2.setNumThreads(1)
    stops: list[int] = []  # collected rather than raised: under `ros2 launch`, Ctrl-C comes twice
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda received, _: stops.append(received))
    transport.prepare()
    try:
        rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
        made = make()
    except (InputError, InvalidTopicNameException, RuntimeError) as error:  # the last are rcl's
        rclpy.logging.get_logger("facetrack_ros").fatal(str(error))
        sys.exit(BAD_PARAMETERS)
    executor = Executor()
    for node in made if isinstance(made, list) else [made]:
        executor.add_node(node)
    executor.get_nodes()[0].create_timer(heap.TRIM_PERIOD, heap.trim, clock=STEADY)
    gc.freeze()  # a full collection would otherwise stall a frame to look at every module
    while not stops:
        executor.spin_once(1.0)  # with no timeout, the events executor never sleeps
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    for node in executor.get_nodes():
        node.destroy_node()
    rclpy.shutdown()


def main(program: str) -> None:
    if program == "hri_bridge" and program not in installed_nodes():
        sys.exit("hri_bridge needs the hri_msgs package: https://github.com/ros4hri/hri_msgs")
    name = _CALLS.get(program, f"{program.title().replace('_', '')}Node")
    make = resolve_name(f"{__package__}.{program}:{name}")
    make() if program == "demo" else run(make)
