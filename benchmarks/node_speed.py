"""Latency from the camera's stamp to `faces`, with CPU and memory: 640x480 stereo at 30 Hz.

The camera is this process, which publishes simulated frames that were rendered beforehand.
"""

from __future__ import annotations

import argparse
import itertools
import multiprocessing
import time

import numpy as np
import psutil
from facetrack_ros.msg import FaceArray

from benchmarks.node_harness import Harness
from facetrack_ros.frame import Frame
from facetrack_ros.messages.readers import seconds
from facetrack_ros.nodes import local
from facetrack_ros.nodes.settings import installed_nodes
from facetrack_ros.simulation import scenes
from facetrack_ros.simulation.camera import SimulatedCamera
from training import datasets

OUT = datasets.WORK / "node_speed"
RATE = 30
WARM_UP = 2.0


def measure(frames: list[Frame], duration: float, *, separate: bool, profile: bool) -> None:
    with Harness(OUT, large_images=profile) as ros:
        ros.start(*(installed_nodes() if separate else ["facetrack_node"]))
        ros.connect(frames[0])
        arrivals: dict[float, float] = {}
        ros.node.create_subscription(
            FaceArray,
            "faces",
            lambda faces: arrivals.update({round(seconds(faces.header.stamp), 4): time.time()}),
            100,
        )
        processes = [psutil.Process(each.pid) for each in ros.processes.values()]
        there_and_back = itertools.cycle(frames + frames[::-1])

        def play(length: float) -> list[float]:
            stamps, start = [], time.monotonic()
            for index in range(1, round(length * RATE) + 1):
                stamps.append(round(time.time(), 4))
                ros.publish(next(there_and_back), stamps[-1])
                ros.spin(start + index / RATE - time.monotonic())
            return stamps

        def cpu() -> float:
            return sum(sum(each.cpu_times()[:2]) for each in processes)

        play(WARM_UP)
        before = cpu()
        stamps = play(duration)
        load = (cpu() - before) / duration
        ros.spin(0.5)
        memory = sum(each.memory_full_info().pss for each in processes) / 1e6
        interrupted = time.monotonic()
        local.stop(ros.processes.values())
        to_exit = time.monotonic() - interrupted

    latencies = [1000 * (arrivals[stamp] - stamp) for stamp in stamps if stamp in arrivals]
    median, high = np.percentile(latencies or [np.nan], (50, 95))
    print(
        f"| {f'{len(processes)} processes' if separate else 'One process'} "
        f"| {'grey' if frames[0].left.ndim == 2 else 'colour'} "
        f"| {'large images' if profile else 'default'} | {median:.1f} | {high:.1f} "
        f"| {len(stamps) - len(latencies)} of {len(stamps)} | {load:.0%} | {memory:.0f} "
        f"| {to_exit:.1f} |",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=10.0, help="measured in each row")
    duration = parser.parse_args().seconds
    frames = {
        grey: [camera.render(t, scenes.demo(t))[0] for t in np.arange(3 * RATE) / RATE]
        for grey, camera in ((False, SimulatedCamera()), (True, SimulatedCamera(grey=True)))
    }
    OUT.mkdir(parents=True, exist_ok=True)
    print(
        "| Nodes | Images | Camera's DDS profile | Median (ms) | 95th percentile (ms) | Dropped "
        "| CPU, of one core | Memory, PSS (MB) | Ctrl-C to exit (s) |\n" + "|---" * 9 + "|",
        flush=True,
    )
    cameras = ((False, False), (False, True), (True, True))
    for separate, (grey, profile) in itertools.product((True, False), cameras):
        # Fast DDS reads its profile once in a process.
        row = multiprocessing.get_context("fork").Process(
            target=measure,
            args=(frames[grey], duration),
            kwargs={"separate": separate, "profile": profile},
        )
        row.start()
        row.join()
        if row.exitcode:
            raise SystemExit(row.exitcode)


if __name__ == "__main__":
    main()
