"""How images get from a camera that knows nothing of us to this process, quickly and whole."""

from __future__ import annotations

import os
from pathlib import Path

from ament_index_python.packages import get_package_share_path

from facetrack_ros.common import heap
from facetrack_ros.nodes.overflow import OVERFLOW

#: Bytes of receive buffer: what our profile asks for, and the least with which UDP works well.
_WANTED, _LEAST = 16 << 20, 2 << 20
_USERS = ("FASTRTPS_DEFAULT_PROFILES_FILE", "FASTDDS_DEFAULT_PROFILES_FILE")
#: At 1 it lets our profile free the queues' memory, and makes Fast DDS ignore the publication mode.
_QOS_FROM_XML = "RMW_FASTRTPS_USE_QOS_FROM_XML"


def prepare() -> None:
    """Call this before `rclpy.init`. It leaves the user's own profile or middleware alone."""
    os.environ.update(reading())
    heap.reuse()


def reading() -> dict[str, str]:
    """What to add to the environment of a process that reads images."""
    name = "loopback" if os.getenv("ROS_LOCALHOST_ONLY") == "1" else "reader"
    chosen = publishing() if _buffer_limit() < _LEAST else _profile(name)
    if not chosen or os.getenv(_QOS_FROM_XML) or os.getenv("RMW_FASTRTPS_PUBLICATION_MODE"):
        return chosen
    return chosen | {_QOS_FROM_XML: "1"}


def publishing() -> dict[str, str]:
    """The same for one that publishes them."""
    return _profile("large_images")


def advice() -> str:
    """The end of a sentence about lost images, if the receive buffer is the cause.

    It is when it overflows, and when its limit has left the nodes to the camera's shared memory.
    """
    limit = _buffer_limit()
    if limit >= _LEAST and not OVERFLOW.going_on():
        return ""
    if limit >= _WANTED:
        return "; the receive buffer overflows: have the middleware ask for a larger one"
    return (
        f"; the kernel limits receive buffers to {limit >> 10} KB: run "
        f"`sudo sysctl -w net.core.rmem_max={_WANTED}` and start these nodes again"
    )


def _buffer_limit() -> int:
    limit = Path("/proc/sys/net/core/rmem_max")  # older kernels hide it from containers
    return int(limit.read_text()) if limit.exists() else _WANTED


def _profile(name: str) -> dict[str, str]:
    chosen = any(map(os.getenv, (*_USERS, "FASTDDS_BUILTIN_TRANSPORTS")))
    if chosen or any(Path().glob("DEFAULT_FAST*_PROFILES.xml")):
        return {}
    variable = _USERS[os.getenv("ROS_DISTRO", "jazzy") not in ("humble", "iron", "jazzy")]
    return {variable: str(get_package_share_path("facetrack_ros") / f"config/fastdds_{name}.xml")}
