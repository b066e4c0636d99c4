"""Runs nodes in this process, from reading their parameters to a clean exit."""

from __future__ import annotations

import gc
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import rclpy
from rclpy.exceptions import InvalidTopicNameException
from rclpy.impl.implementation_singleton import rclpy_implementation
from rclpy.logging import get_logger
from rclpy.signals import SignalHandlerOptions

from facetrack_ros.errors import InputError
from facetrack_ros.nodes.base import BaseNode
from facetrack_ros.nodes.inbox import Inbox
from facetrack_ros.nodes.loop import Loop
from facetrack_ros.nodes.parameter_files import Sections, misplaced, read_sections, write_sections
from facetrack_ros.nodes.settings import BAD_PARAMETERS


def run(*kinds: Callable[[Inbox], BaseNode]) -> None:
    """Spins one node of each kind, given upstream first, until Ctrl-C or SIGTERM."""
    cv2.setNumThreads(1)
    with _stop_requests() as stops:
        try:
            files = _init(list(sys.argv))
            inbox = Inbox()
            nodes = [kind(inbox) for kind in kinds]
        except (InputError, InvalidTopicNameException) as error:
            get_logger("facetrack_ros").fatal(str(error))
            sys.exit(BAD_PARAMETERS)
        for node in nodes:
            node.complaints += node.parameters.misspelt()
            for sections in files:
                node.complaints += misplaced(sections, node.get_fully_qualified_name())
        loop = Loop(nodes, inbox)
        gc.freeze()  # a full collection would otherwise stall a frame to look at every module
        while not stops:
            loop.turn()
        for node in nodes:
            node.destroy_node()
        rclpy.shutdown()


@contextmanager
def _stop_requests() -> Iterator[list[int]]:
    """Collects signals rather than raising: under `ros2 launch`, Ctrl-C arrives twice."""
    stops: list[int] = []
    numbers = (signal.SIGINT, signal.SIGTERM)
    for number in numbers:
        signal.signal(number, lambda received, _: stops.append(received))
    yield stops
    for number in numbers:
        signal.signal(number, signal.SIG_IGN)


def _init(arguments: list[str]) -> list[Sections]:
    """Starts rclpy with tidied copies of the parameter files, and returns what they hold."""
    places = [i + 1 for i, argument in enumerate(arguments[:-1]) if argument == "--params-file"]
    files = [read_sections(arguments[i]) for i in places]
    with TemporaryDirectory() as folder:
        for i, sections in reversed(list(zip(places, files, strict=True))):
            if sections:
                arguments[i] = f"{folder}/{i}.yaml"
                write_sections(sections, Path(arguments[i]))
            else:
                del arguments[i - 1 : i + 1]
        try:
            rclpy.init(args=arguments, signal_handler_options=SignalHandlerOptions.NO)
        except (rclpy_implementation.RCLError, rclpy_implementation.UnknownROSArgsError) as error:
            raise InputError(f"ROS refused the arguments: {error}") from None
    return files
