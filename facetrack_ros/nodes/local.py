"""Starts the installed nodes on this machine alone, without `ros2 launch`."""

from __future__ import annotations

import os
import signal
import subprocess
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ament_index_python.packages import get_package_prefix, get_package_share_path


def isolate() -> None:
    """Keeps this process and its children off the network, and out of any robot's domain."""
    for name in ("ROS_STATIC_PEERS", "ROS_DISCOVERY_SERVER"):
        os.environ.pop(name, None)
    os.environ["ROS_DOMAIN_ID"] = str(20 + os.getpid() % 80)
    if os.environ.get("ROS_DISTRO") == "humble":
        os.environ["ROS_LOCALHOST_ONLY"] = "1"
    else:
        os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"


def large_images() -> dict[str, str]:
    """What to add to the environment of a process that publishes images: our Fast DDS profile."""
    if os.getenv("FASTRTPS_DEFAULT_PROFILES_FILE") or os.getenv("FASTDDS_DEFAULT_PROFILES_FILE"):
        return {}
    profile = get_package_share_path("facetrack_ros") / "config" / "fastdds_large_images.xml"
    return {"FASTRTPS_DEFAULT_PROFILES_FILE": str(profile)}


def executable(name: str) -> str:
    return str(Path(get_package_prefix("facetrack_ros"), "lib", "facetrack_ros", name))


def stop(processes: Iterable[subprocess.Popen[Any]]) -> None:
    processes = list(processes)
    for process in processes:
        process.send_signal(signal.SIGINT)
    for process in processes:
        try:
            process.wait(10)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()
