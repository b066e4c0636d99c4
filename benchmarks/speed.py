"""CPU time of `Pipeline.process` beside MediaPipe's on one pinned core, start-up and memory."""

from __future__ import annotations

import os
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator

import cv2
import numpy as np

from benchmarks import clips
from benchmarks.methods import print_table
from facetrack_ros import Pipeline
from facetrack_ros.arrays import Array
from facetrack_ros.frame import Frame
from facetrack_ros.simulation import scenes
from facetrack_ros.simulation.camera import SimulatedCamera
from training import datasets
from training.teacher import Teacher

_RATE = 30
#: The two methods take turns of this many frames, so that they meet the same machine.
_TURN = 15
_START = """
import time; start = time.perf_counter()
import cv2
{}
peak = [line.split()[1] for line in open("/proc/self/status") if "VmHWM" in line][0]
print(time.perf_counter() - start, int(peak) / 1024)
"""
_FIRST_FRAME = {
    "facetrack_ros": "from facetrack_ros import Pipeline\n"
    "assert Pipeline().process(cv2.imread({!r}), stamp=0).faces",
    "MediaPipe": "import mediapipe\n"
    "mesh = mediapipe.solutions.face_mesh.FaceMesh(refine_landmarks=True)\n"
    "assert mesh.process(cv2.imread({!r})[..., ::-1].copy()).multi_face_landmarks",
}


def _stream(images: Iterable[Array], rate: float = _RATE) -> list[Frame]:
    return [Frame(index / rate, image) for index, image in enumerate(images)]


def _one_face(*, large: bool = False) -> Iterator[list[Frame]]:
    for path in datasets.clips("webcam", "intel"):
        if path.suffix != ".gif":
            images, rate = clips.frames(path)
            if large:
                images = [cv2.resize(image, (960, 720)) for image in images]
                images = [np.pad(image, ((0, 0), (160, 160), (0, 0)), "edge") for image in images]
            yield _stream(images, rate)


def _four_faces() -> Iterator[list[Frame]]:
    paths = datasets.clips("grid")
    for four in (paths[:4], paths[4:8]):
        tiles = [[image[24:264, 20:340] for image in clips.frames(path)[0]] for path in four]
        frames = zip(*tiles, strict=True)
        yield _stream(
            [np.vstack([np.hstack(each[:2]), np.hstack(each[2:])]) for each in frames], 25
        )


def _rooms() -> list[Array]:
    return [cv2.resize(datasets.read(path), (640, 480)) for path in datasets.rooms("score")[:12]]


def _stereo() -> Iterator[list[Frame]]:
    camera = SimulatedCamera()
    yield [camera.render(index / _RATE, scenes.demo(index / _RATE))[0] for index in range(180)]


def cpu_times(streams: Iterable[list[Frame]], faces: int = 1) -> tuple[float, float, float]:
    """Our and MediaPipe's mean milliseconds a frame, and our mean number of faces.

    Ours searches for more faces, as by default. MediaPipe is told how many there are,
    which spares it any search once it has them, and its colour conversion is not counted.
    """
    ours = theirs = found = count = 0.0
    for frames in streams:
        pipeline, mesh = Pipeline(), Teacher(stills=False, max_faces=faces).face_mesh
        pipeline.process_frame(frames[0])  # both set themselves up on their first frame
        mesh.process(cv2.cvtColor(frames[0].left, cv2.COLOR_BGR2RGB))
        for first in range(1, len(frames), _TURN):
            turn = frames[first : first + _TURN]
            images = [cv2.cvtColor(frame.left, cv2.COLOR_BGR2RGB) for frame in turn]
            start = time.process_time()
            for frame in turn:
                found += len(pipeline.process_frame(frame).faces)
            middle = time.process_time()
            for image in images:
                mesh.process(image)
            ours, theirs = ours + middle - start, theirs + time.process_time() - middle
            count += len(turn)
    return 1000 * ours / count, 1000 * theirs / count, found / count


def longest_wait() -> float:
    """Seconds of stamps from a face's appearing to its report, at worst over a sweep's phases."""
    pipeline, waits = Pipeline(), []
    paths = [path for path in datasets.clips("intel") if path.suffix != ".gif"]
    for phase, (room, path) in enumerate(zip(_rooms(), paths, strict=False)):
        frames = _stream([room] * (7 + phase) + clips.frames(path)[0][:30])
        found = [bool(pipeline.process_frame(frame).faces) for frame in frames][7 + phase :]
        waits.append([*found, True].index(True) / _RATE)
    return max(waits)


def start_up(code: str) -> tuple[float, float]:
    """Seconds and peak megabytes of a new process up to its first face; the best of three."""
    photo = datasets.WORK / "first-frame.png"
    cv2.imwrite(str(photo), clips.frames(datasets.clips("webcam")[0])[0][0])
    command = [sys.executable, "-c", _START.format(code.format(str(photo)))]
    runs = [subprocess.run(command, capture_output=True, check=True).stdout for _ in range(3)]
    seconds, megabytes = np.min([[float(word) for word in run.split()] for run in runs], axis=0)
    return seconds, megabytes


def main() -> None:
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    cv2.setNumThreads(1)
    datasets.WORK.mkdir(exist_ok=True)
    times = {
        "One camera, one face": cpu_times(_one_face()),
        "Stereo, one face (simulated)": cpu_times(_stereo()),
        "Nobody in view": cpu_times(_stream([room] * 31) for room in _rooms()),
        "Four faces (tiled)": cpu_times(_four_faces(), faces=4),
        "One face at 1280x720": cpu_times(_one_face(large=True)),
    }
    print_table(
        ["Scene", "facetrack_ros, ms", "MediaPipe, ms", "Ratio", "Faces a frame"],
        [[k, f"{a:.2f}", f"{b:.2f}", f"{a / b:.2f}", f"{n:.2f}"] for k, (a, b, n) in times.items()],
    )
    growth = times["One face at 1280x720"][0] / times["One camera, one face"][0]
    print(f"1280x720 takes {growth:.2f} times as long as 640x480.")
    print(f"A new face is reported within {longest_wait():.2f} s.\n")
    starts = {name: start_up(code) for name, code in _FIRST_FRAME.items()}
    print_table(
        ["To the first face", "Seconds", "Peak memory, MB"],
        [[name, f"{seconds:.2f}", f"{peak:.0f}"] for name, (seconds, peak) in starts.items()],
    )


if __name__ == "__main__":
    main()
