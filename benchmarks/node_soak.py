"""The nodes for half an hour, with people coming and going, camera dropouts and jumps in time."""

from __future__ import annotations

import argparse
import itertools
import time
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import psutil
from sensor_msgs.msg import Image
from visualization_msgs.msg import MarkerArray

from benchmarks.node_harness import Harness
from facetrack_ros.frame import Frame
from facetrack_ros.nodes.settings import installed_nodes
from facetrack_ros.simulation import scenes
from facetrack_ros.simulation.camera import SimulatedCamera
from training import datasets

OUT = datasets.WORK / "node_soak"
RATE = 5
#: Each minute, processing is paused between these seconds, which fills the image buffers,
PAUSE = (46, 54)
#: and the camera sends the frames between these seconds all at once, which fills DDS's queues.
BURST = (14, 18)


def one_minute() -> list[Frame | None]:
    """None stands for a moment in which the camera sends nothing."""
    camera = SimulatedCamera()
    talking = [camera.render(t, scenes.demo(t))[0] for t in np.arange(6 * RATE) / RATE]
    crossing = [camera.render(t, scenes.crossing(t))[0] for t in np.arange(4 * RATE) / RATE]
    empty = [camera.render(0.0, [])[0]] * 5 * RATE
    left_only = [replace(frame, right=None) for frame in talking[::-1]]
    nothing = [None] * 5 * RATE
    return [
        *(talking + left_only + talking + empty),
        *(crossing + crossing[::-1] + nothing + crossing + empty),
        *(talking + crossing),
        *empty[: 4 * RATE],
    ]


def stamps(minute: int) -> Iterator[float]:
    """Each minute leaps an hour ahead after 15 s, and every other one starts back in time."""
    start = 1e6 + 7200 * (minute % 2)
    return (start + step / RATE + 3600 * (step > 15 * RATE) for step in itertools.count())


def own_memory(process: psutil.Process) -> float:
    """Resident megabytes, less the libraries and shared memory that the kernel pages at will."""
    sizes = process.memory_info()
    return (sizes.rss - sizes.shared) / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=30)
    parser.add_argument("--separate", action="store_true", help="a process for each node")
    options, script = parser.parse_args(), one_minute()
    minutes, out = options.minutes, OUT / ("separate" if options.separate else "single")
    out.mkdir(parents=True, exist_ok=True)
    with Harness(out, large_images=True) as ros:
        ros.start(*(installed_nodes() if options.separate else ["facetrack_node"]))
        ros.listen("markers", MarkerArray)
        ros.listen("overlay", Image)
        if "hri_bridge" in installed_nodes():
            from hri_msgs.msg import IdsList

            ros.listen("/humans/faces/tracked", IdsList)
        ros.connect(script[0])
        processes = {name: psutil.Process(each.pid) for name, each in ros.processes.items()}
        memory, peaks, results, with_faces = [], np.zeros(len(processes)), 0, 0
        for minute in range(minutes):
            start, samples = time.monotonic(), []
            for step, (frame, stamp) in enumerate(zip(script, stamps(minute), strict=False), 1):
                second = step / RATE
                if second in PAUSE:
                    ros.set_parameter("stereo_localizer", "paused", second == PAUSE[0])
                if frame:
                    ros.publish(frame, stamp)
                ros.spin(
                    start
                    + (BURST[1] if BURST[0] < second < BURST[1] else second)
                    - time.monotonic()
                )
                samples.append([own_memory(each) for each in processes.values()])
                results += len(ros.received["faces"])
                with_faces += sum(bool(each.faces) for each in ros.received["faces"])
                for messages in ros.received.values():
                    messages.clear()
            for name, process in ros.processes.items():
                if process.poll() is not None:
                    raise SystemExit(f"{name} died in minute {minute + 1}:\n{ros.log(name)}")
            memory.append(np.median(samples, axis=0))
            peaks = np.max([peaks, *samples], axis=0)
            np.savetxt(out / "memory.txt", memory, "%.1f", header=" ".join(processes))

    print("| Median MB | First minute | Highest minute | Last minute | Change | Peak in a burst |")
    print("|---|---|---|---|---|---|")
    for name, sizes, peak in zip(processes, np.transpose(memory), peaks, strict=True):
        first, most, last = sizes[0], sizes.max(), sizes[-1]
        change = f"{last / first - 1:+.1%}"
        print(f"| {name} | {first:.1f} | {most:.1f} | {last:.1f} | {change} | {peak:.0f} |")
    sent = minutes * sum(frame is not None for frame in script)
    print(
        f"\nNo crash in {minutes} minutes. "
        f"{results} of {sent} frames gave a result, {with_faces} with faces."
    )


if __name__ == "__main__":
    main()
