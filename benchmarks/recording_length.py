"""Peak memory and CPU time of `facetrack track` on a recording and on one ten times as long.

The recordings loop three seconds of the simulated camera. Each run is a new process, and the
time of a run on a single frame, which is start-up, is taken off.
"""

from __future__ import annotations

import argparse
import itertools
import subprocess
import sys
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from rosbags.rosbag2 import StoragePlugin, Writer

from facetrack_ros.frame import Frame
from facetrack_ros.recordings.message_types import bag_converter, typestore
from facetrack_ros.recordings.video import VideoWriter
from facetrack_ros.simulation import scenes
from facetrack_ros.simulation.camera import SimulatedCamera
from training import datasets

RATE = 30
# A child's own `getrusage` would include the memory of this process, from which it was forked.
RUN = """
import re, sys, time
from facetrack_ros.cli import main
if main():
    sys.exit(1)
print(time.process_time(), re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
"""


def write_video(folder: Path, frames: Iterable[Frame]) -> Path:
    with VideoWriter(folder / "input.mp4", RATE) as video:
        for frame in frames:
            video.write(frame.left)
    return folder / "input.mp4"


def write_bag(storage: StoragePlugin, folder: Path, frames: Iterable[Frame]) -> Path:
    store, convert = typestore(), bag_converter()
    image_type = store.types["sensor_msgs/msg/Image"]
    connections = {}
    with Writer(folder / "input", version=9, storage_plugin=storage) as bag:
        for index, frame in enumerate(frames):
            time = 10**18 + index * 10**9 // RATE
            header = convert.header(time, "camera")
            for side in ("left", "right"):
                grey = getattr(frame, side)
                image = image_type(header, *grey.shape, "mono8", 0, grey.shape[1], grey.ravel())
                info = convert.info(header, frame.rig.camera(side))
                for topic, msg in ((f"/{side}/image_rect", image), (f"/{side}/camera_info", info)):
                    kind = msg.__msgtype__
                    if topic not in connections:
                        connections[topic] = bag.add_connection(topic, kind, typestore=store)
                    bag.write(connections[topic], time, store.serialize_cdr(msg, kind))
    return folder / "input"


#: How each input is written, and the results that are asked of it.
CASES = {
    "MP4 to CSV, video and plot": (write_video, "--out a.csv --video a.mp4 --plot a.png"),
    "Stereo mcap to JSON Lines and a bag": (
        partial(write_bag, StoragePlugin.MCAP),
        "--out a.jsonl --bag results",
    ),
    "Stereo sqlite3 to JSON Lines": (partial(write_bag, StoragePlugin.SQLITE3), "--out a.jsonl"),
}


def measure(case: str, loop: list[Frame], count: int) -> tuple[float, float]:
    """CPU seconds and peak megabytes."""
    write, results = CASES[case]
    with TemporaryDirectory(dir=datasets.WORK) as folder:
        recording = write(Path(folder), itertools.islice(itertools.cycle(loop), count))
        options = [word if "--" in word else f"{folder}/{word}" for word in results.split()]
        command = [sys.executable, "-c", RUN, "track", str(recording), *options]
        seconds, kilobytes = subprocess.check_output(command, cwd=datasets.ROOT).split()
    return float(seconds), int(kilobytes) / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frames", type=int, default=180, help="in the shorter recording")
    short = parser.parse_args().frames
    datasets.WORK.mkdir(exist_ok=True)
    camera = SimulatedCamera(grey=True)
    frames = [camera.render(n / RATE, scenes.demo(n / RATE))[0] for n in range(3 * RATE)]
    loop = frames + frames[::-1]

    print(f"| Run | MB, {short} frames | MB, {10 * short} | CPU s, {short} | CPU s, {10 * short} |")
    print("|---|---|---|---|---|")
    for case in CASES:
        (start_up, _), (brief, small), (long, large) = (
            measure(case, loop, count) for count in (1, short, 10 * short)
        )
        brief, long = brief - start_up, long - start_up
        print(
            f"| {case} | {small:.0f} | {large:.0f} ({large / small:.2f}×) "
            f"| {brief:.1f} | {long:.1f} ({long / brief:.1f}×) |"
        )


if __name__ == "__main__":
    main()
