"""TF as matrices. Without tf2_ros, no transform is known."""

from __future__ import annotations

from time import monotonic
from typing import Any

from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.time import Time

from facetrack_ros.common.arrays import Array
from facetrack_ros.errors import InputError
from facetrack_ros.messages.readers import read_transform
from facetrack_ros.nodes.libraries import FULL_ROS

if FULL_ROS:
    from tf2_ros import Buffer, TransformException, TransformListener

#: Seconds that `matrix_now` waits at the most.
_PATIENCE = 1.0


class Lookups:
    def __init__(self, node: Node) -> None:
        self._node, self._tf = node, None

    def listen(self) -> None:
        """Call this only where TF is needed, since a robot sends a great deal of it."""
        if FULL_ROS and not self._tf:
            self._tf = TransformListener(Buffer(), self._node)

    def clear(self) -> None:
        """For stamps that have restarted: tf2 refuses transforms older than those it holds."""
        if self._tf:
            self._tf.buffer.clear()

    def transform(self, frame: str, source: str, time: Time | None = None) -> Any:
        """The newest, unless it is asked for at a `time`."""
        if not self._tf:
            return None
        try:
            return self._tf.buffer.lookup_transform(frame, source, time or Time())
        except TransformException:
            return None

    def matrix(self, frame: str, source: str, time: Time | None = None) -> Array | None:
        found = self.transform(frame, source, time)
        return found and read_transform(found.transform)


def matrix_now(node: Node, frame: str, source: str) -> Array:
    """For a rare question, which is not worth listening to TF all the time."""
    listener = Node(
        "_lookup",
        context=node.context,
        start_parameter_services=False,
        cli_args=["--ros-args", "-r", "__node:=_lookup"],
    )
    executor, lookups = SingleThreadedExecutor(context=node.context), Lookups(listener)
    executor.add_node(listener)
    lookups.listen()
    end = monotonic() + _PATIENCE * FULL_ROS
    while (matrix := lookups.matrix(frame, source)) is None and monotonic() < end:
        executor.spin_once(_PATIENCE / 20)
    executor.shutdown()
    listener.destroy_node()
    if matrix is None:
        raise InputError(f"there is no transform from {source} to {frame}")
    return matrix
