"""Latency from the camera's stamp to `faces`, with CPU and memory, for real stereo at 30 Hz.

This process is the camera, a plain rclpy publisher. `ros2 launch` starts the nodes if it exists.
"""

from __future__ import annotations

import argparse
import itertools
import multiprocessing
import shutil
import time

import numpy as np
import psutil
from facetrack_ros.msg import FaceArray
from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import CameraInfo, Image

from benchmarks import real_stereo
from benchmarks.node_harness import FRAME_ID, Harness
from facetrack_ros.frame import Frame
from facetrack_ros.messages.cameras import info_topic
from facetrack_ros.messages.readers import nanoseconds
from facetrack_ros.nodes.base import CONVERT
from facetrack_ros.nodes.settings import installed_nodes
from training import datasets

OUT = datasets.WORK / "node_speed"
RATE = 30
WARM_UP = 2.0
#: The size, whether the camera is reliable and has our profile, and whether the nodes are apart.
ROWS = [
    *itertools.product([(640, 480), (1280, 720)], [True, False], [False, True], [False]),
    ((640, 480), True, False, True),
]


def _start(ros: Harness, *, separate: bool) -> None:
    if shutil.which("ros2"):
        words = [f"namespace:={ros.namespace}", *["single_process:=false"] * separate]
        ros.spawn(
            "launch", ["ros2", "launch", "-n", "facetrack_ros", "facetrack.launch.py", *words]
        )
    else:
        ros.start(*(installed_nodes() if separate else ["facetrack_node"]))


def _play(ros: Harness, pairs: list[list[Image]], frame: Frame, seconds: float) -> list[int]:
    stamps, start = [], time.monotonic()
    infos = [CONVERT.info(pairs[0][0].header, frame.rig.camera(side)) for side in ("left", "right")]
    for index in range(round(seconds * RATE)):
        stamps.append(time.time_ns())
        for topic, info, image in zip(
            (ros.left, ros.right), infos, pairs[index % len(pairs)], strict=True
        ):
            info.header = image.header = CONVERT.header(stamps[-1], FRAME_ID)
            ros.publisher(info_topic(topic), CameraInfo).publish(info)
            ros.publisher(topic, Image).publish(image)
        ros.spin(start + (index + 1) / RATE - time.monotonic())
    return stamps


def measure(
    seconds: float, size: tuple[int, int], reliable: bool, profile: bool, separate: bool
) -> None:
    frames, delays = real_stereo.stream(*size), {}
    pairs = [
        [CONVERT.image(CONVERT.header(0, ""), view) for view in (f.left, f.right)] for f in frames
    ]

    def note(message: FaceArray) -> None:
        if [face.position_source for face in message.faces] == ["stereo"]:
            stamp = nanoseconds(message.header.stamp)
            delays[stamp] = (time.time_ns() - stamp) / 1e6

    with Harness(OUT, large_images=profile) as ros:
        for topic in (ros.left, ros.right):
            ros.publisher(topic, Image, 10 if reliable else qos_profile_sensor_data)
        _start(ros, separate=separate)
        ros.connect(frames[0])
        ros.node.destroy_subscription(list(ros.node.subscriptions)[-1])
        ros.node.create_subscription(FaceArray, "faces", note, 100)
        parents = [psutil.Process(each.pid) for each in ros.processes.values()]
        nodes = [child for each in parents for child in each.children()] or parents
        _play(ros, pairs, frames[0], WARM_UP)
        before = sum(sum(each.cpu_times()[:2]) for each in nodes)
        stamps = _play(ros, pairs, frames[0], seconds)
        load = (sum(sum(each.cpu_times()[:2]) for each in nodes) - before) / seconds
        ros.spin(0.5)
        memory = sum(each.memory_full_info().pss for each in nodes) / 1e6

    got = [delays[stamp] for stamp in stamps if stamp in delays]
    median, high = np.percentile(got or [np.nan], (50, 95))
    camera = ("reliable" if reliable else "best-effort") + ", our profile" * profile
    print(
        f"| {size[0]}×{size[1]}, {camera} | {len(nodes)} | {len(got) / seconds:.1f} "
        f"| {median:.1f} | {high:.1f} | {load:.0%} | {memory:.0f} |",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=10.0, help="measured in each row")
    parser.add_argument("--rows", type=int, nargs="+", default=range(len(ROWS)))
    options = parser.parse_args()
    OUT.mkdir(parents=True, exist_ok=True)
    print(
        "| Camera | Processes | Results a second | Median, ms | 95th percentile, ms "
        "| CPU, of one core | Memory, PSS, MB |\n" + "|---" * 7 + "|",
        flush=True,
    )
    for index in options.rows:  # in a process each, since Fast DDS reads its profile once
        row = multiprocessing.get_context("fork").Process(
            target=measure, args=(options.seconds, *ROWS[index])
        )
        row.start()
        row.join()
        if row.exitcode:
            raise SystemExit(row.exitcode)


if __name__ == "__main__":
    main()
