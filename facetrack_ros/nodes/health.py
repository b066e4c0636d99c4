"""A node's line on /diagnostics, and its warnings in the log."""

from __future__ import annotations

import time
from collections import deque

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rclpy.node import Node

from facetrack_ros.common.notes import kind_of, printable

WARN, ERROR = DiagnosticStatus.WARN, DiagnosticStatus.ERROR
#: Seconds for which a fault stands after its last report, so that one that flickers is logged once.
_HOLD = 3.0
#: Seconds by which a frame must be overdue for the camera to have stopped.
_OVERDUE = 1.5


class Health:
    def __init__(self, node: Node) -> None:
        self.summary = "starting"  #: the status message while there is no fault
        self.values: dict[str, object] = {}
        self.dropped = 0
        self._node = node
        self._publisher = node.create_publisher(DiagnosticArray, "/diagnostics", 10)
        self._faults: dict[str, tuple[bytes, str, float]] = {}
        self._processed = 0
        self._latencies: list[float] = []
        self._since = self._last_frame = time.monotonic()
        self._periods = deque([0.0], maxlen=3)  # between the last few frames

    @property
    def has_stalled(self) -> bool:
        return self.idle_for > _OVERDUE + min(self._periods)

    @property
    def idle_for(self) -> float:
        """Seconds since the last frame."""
        return time.monotonic() - self._last_frame

    def report(self, fault: str, level: bytes = WARN) -> None:
        """Call this for as long as the fault lasts. Only its first report is logged."""
        kind, fault = kind_of(fault), printable(fault)
        if kind not in self._faults:
            log = self._node.get_logger()
            log.error(fault) if level == ERROR else log.warning(fault)
        self._faults[kind] = (level, fault, time.monotonic())

    def count_frame(self, stamp: float) -> None:
        """Counts a processed frame that was taken at `stamp` seconds of ROS time."""
        self._periods.append(self.idle_for)
        self._processed, self._last_frame = self._processed + 1, time.monotonic()
        self._latencies.append(self._node.get_clock().now().nanoseconds / 1e9 - stamp)

    def count_faces(self, count: int) -> None:
        self.summary = f"faces in view: {count}" if count else "nobody in view"

    def publish_if_due(self) -> None:
        now, latencies = time.monotonic(), self._latencies
        if now - self._since < 0.9:
            return
        self._faults = {kind: f for kind, f in self._faults.items() if now - f[2] < _HOLD}
        faults = sorted(self._faults.values(), key=lambda fault: fault[0], reverse=True)
        values = {
            "rate (Hz)": f"{len(latencies) / (now - self._since):.1f}",
            "latency (ms)": f"{1000 * sum(latencies) / len(latencies):.1f}" if latencies else "",
            "processed": self._processed,
            "dropped": self.dropped,
            **self.values,
        }
        self._latencies, self._since = [], now
        status = DiagnosticStatus(
            level=faults[0][0] if faults else DiagnosticStatus.OK,
            name=self._node.get_fully_qualified_name().lstrip("/"),
            message="; ".join(fault for _, fault, _ in faults) or self.summary,
            hardware_id="facetrack_ros",
            values=[KeyValue(key=key, value=str(value)) for key, value in values.items()],
        )
        array = DiagnosticArray(status=[status])
        array.header.stamp = self._node.get_clock().now().to_msg()
        self._publisher.publish(array)
