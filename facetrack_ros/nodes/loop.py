"""Waits for messages and lets the nodes work.

For each message, rclpy's executor spends about as long as a stage does on a frame. So the inbox is
read directly, and the executor is left with services, timers and /clock.
"""

from __future__ import annotations

import ctypes
import time
from collections.abc import Sequence

from rclpy.executors import SingleThreadedExecutor
from rclpy.impl.implementation_singleton import rclpy_implementation

from facetrack_ros.nodes.base import TICK, BaseNode
from facetrack_ros.nodes.inbox import Inbox

#: After a stall has filled the image buffers, glibc keeps their memory until it is told to trim.
_TRIM = getattr(ctypes.CDLL(None), "malloc_trim", None)
_TRIM_PERIOD = 2.0


class Loop:
    """`nodes` come upstream first, so that one turn carries a frame through all of them."""

    def __init__(self, nodes: Sequence[BaseNode], inbox: Inbox) -> None:
        self._nodes, self._inbox = nodes, inbox
        self._next_tick = self._next_trim = time.monotonic()
        self._executor = SingleThreadedExecutor()
        for node in nodes:
            self._executor.add_node(node)

    def turn(self) -> None:
        for _ in range(self._wait(max(self._next_tick - time.monotonic(), 0))):
            self._executor.spin_once(timeout_sec=0)
        for node in self._nodes:
            node.run_work()
        if time.monotonic() >= self._next_tick:
            self._next_tick = time.monotonic() + TICK
            for node in self._nodes:
                node.run_tick()
        if _TRIM and time.monotonic() >= self._next_trim:
            self._next_trim = time.monotonic() + _TRIM_PERIOD
            _TRIM(ctypes.c_size_t(0))

    def _wait(self, seconds: float) -> int:
        """Waits until anything is ready, and counts the callbacks that the executor has to run."""
        subscriptions = [each for node in self._nodes for each in node.subscriptions]
        timers = [each for node in self._nodes for each in node.timers]
        services = [each for node in self._nodes for each in node.services]
        waiting = rclpy_implementation.WaitSet(
            len(subscriptions), 0, len(timers), 0, len(services), 0, self._executor.context.handle
        )
        waiting.clear_entities()
        for subscription in subscriptions:
            waiting.add_subscription(subscription.handle)
        for timer in timers:
            waiting.add_timer(timer.handle)
        for service in services:
            waiting.add_service(service.handle)
        waiting.wait(round(seconds * 1e9))
        kinds = ("subscription", "timer", "service")
        ready = {pointer for kind in kinds for pointer in waiting.get_ready_entities(kind)}
        direct = [topic.subscription for topic in self._inbox.topics.values()]
        return len(ready - {each.handle.pointer for each in direct if each})
