"""CPU time and peak memory of `facetrack track`, for each kind of input and of output.

Each run is a new process. The video and the bag play real frames to and fro.
"""

from __future__ import annotations

import argparse
import itertools
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from rosbags.rosbag2 import StoragePlugin, Writer

from benchmarks import clips, real_stereo, speed_scenes
from benchmarks.methods import print_table
from facetrack_ros.recordings.message_types import bag_converter, typestore
from facetrack_ros.recordings.video import VideoWriter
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


def write_video(folder: Path, count: int) -> Path:
    """Each signing clip for ten seconds in turn."""
    loops = (clips.frames(path)[0] for path in itertools.cycle(speed_scenes.signing_clips()))
    images = (image for loop in loops for image in _to_and_fro(loop, 10 * RATE))
    with VideoWriter(folder / "input.mp4", RATE) as video:
        for image in itertools.islice(images, count):
            video.write(image)
    return folder / "input.mp4"


def write_photos(folder: Path, count: int) -> Path:
    photos = sorted(datasets.folder("helen").glob("*.jpg")) + datasets.fairface("score")
    (folder / "input").mkdir()
    for index, path in enumerate(photos[:: len(photos) // count][:count]):
        shutil.copy(path, folder / "input" / f"{index}.jpg")
    return folder / "input"


def _to_and_fro(frames: list, count: int) -> Iterator:
    return itertools.islice(itertools.cycle(frames + frames[::-1]), count)


def write_bag(folder: Path, count: int) -> Path:
    store, convert = typestore(), bag_converter()
    image_type = store.types["sensor_msgs/msg/Image"]
    frames = _to_and_fro(real_stereo.stream(640, 480, pair=1), count)
    connections = {}
    with Writer(folder / "input", version=9, storage_plugin=StoragePlugin.MCAP) as bag:
        for index, frame in enumerate(frames):
            time = 10**18 + index * 10**9 // RATE
            header = convert.header(time, "camera")
            for side in ("left", "right"):
                view = getattr(frame, side)
                image = image_type(header, *view.shape[:2], "bgr8", 0, view[0].size, view.ravel())
                info = convert.info(header, frame.rig.camera(side))
                for topic, msg in ((f"/{side}/image_rect", image), (f"/{side}/camera_info", info)):
                    kind = msg.__msgtype__
                    if topic not in connections:
                        connections[topic] = bag.add_connection(topic, kind, typestore=store)
                    bag.write(connections[topic], time, store.serialize_cdr(msg, kind))
    return folder / "input"


#: How each input is written, and its number of frames.
INPUTS = {
    "Video, 640×480": (write_video, 3000),
    "Stereo bag, 640×480": (write_bag, 900),
    "Photos": (write_photos, 1000),
}
OUTPUTS = {
    "JSON Lines": "--out a.jsonl",
    "CSV": "--out a.csv",
    "Video": "--video a.mp4",
    "Plot": "--plot a.png",
    "Bag": "--bag results",
    "`paper`": "--out a.jsonl --preset paper",
}


def measure(recording: Path, options: str) -> tuple[float, float]:
    """CPU seconds and peak megabytes."""
    with TemporaryDirectory(dir=datasets.WORK) as folder:
        command = [sys.executable, "-c", RUN, "track", str(recording), *options.split()]
        seconds, kilobytes = subprocess.check_output(command, cwd=folder).split()
    return float(seconds), int(kilobytes) / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--outputs", nargs="+", choices=OUTPUTS, default=list(OUTPUTS))
    outputs, rows = parser.parse_args().outputs, []
    datasets.WORK.mkdir(exist_ok=True)
    for name, (write, most) in INPUTS.items():
        for count in (most // 10, most):
            with TemporaryDirectory(dir=datasets.WORK) as folder:
                recording = write(Path(folder), count)
                runs = [measure(recording, OUTPUTS[output]) for output in outputs]
            peak = max(megabytes for _, megabytes in runs)
            rows.append([name, count, *(f"{s:.1f}" for s, _ in runs), f"{peak:.0f}"])
    print_table(["CPU seconds", "Frames", *outputs, "Most MB"], rows)


if __name__ == "__main__":
    main()
