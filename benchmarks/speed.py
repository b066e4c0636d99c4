"""CPU time of `Pipeline.process` beside MediaPipe's on one pinned core, start-up and memory."""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import cv2
import numpy as np

from benchmarks import clips, speed_scenes
from benchmarks.methods import helen, print_table
from benchmarks.names import gallery_of
from benchmarks.speed_scenes import RATE, SCENES, stream
from facetrack_ros import Pipeline
from facetrack_ros.common.arrays import Array
from facetrack_ros.frame import Frame
from training import datasets
from training.labelling.teacher import Teacher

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


class Times(NamedTuple):
    """Milliseconds of CPU time for each frame."""

    ours: Array
    theirs: Array
    faces: tuple[float, float]  #: of each, a frame


def _timed(pipeline: Pipeline, frame: Frame) -> tuple[float, int]:
    start = time.process_time()
    faces = pipeline.process_frame(frame).faces
    return 1000 * (time.process_time() - start), len(faces)


def cpu_times(streams: Iterable[list[Frame]], faces: int = 1, **settings: object) -> Times:
    """Ours searches for more faces, as by default.

    MediaPipe is told how many there are, which spares it any search once it has them, and its
    colour conversion is not counted.
    """
    ours, theirs = [], []
    for frames in streams:
        pipeline, mesh = Pipeline(**settings), Teacher(stills=False, max_faces=faces).face_mesh
        pipeline.process_frame(frames[0])  # both set themselves up on their first frame
        mesh.process(cv2.cvtColor(frames[0].left, cv2.COLOR_BGR2RGB))
        for first in range(1, len(frames), _TURN):
            turn = frames[first : first + _TURN]
            images = [cv2.cvtColor(frame.left, cv2.COLOR_BGR2RGB) for frame in turn]
            ours += [_timed(pipeline, frame) for frame in turn]
            for image in images:
                start = time.process_time()
                seen = mesh.process(image).multi_face_landmarks or ()
                theirs.append((1000 * (time.process_time() - start), len(seen)))
    (times, found), (their_times, their_found) = np.transpose(ours), np.transpose(theirs)
    return Times(times, their_times, (found.mean(), their_found.mean()))


def _cases() -> Iterator[tuple[str, Any, dict[str, Any]]]:
    """Each scene, and the first again with more switched on."""
    yield from ((name, scene, {}) for name, scene in SCENES.items())
    name, scene = next(iter(SCENES.items()))
    yield f"{name}, with blendshapes", scene, {"blendshapes": True}
    with gallery_of(datasets.fairface("score")[:100]) as settings:
        yield f"{name}, with a gallery", scene, settings


def beside_mediapipe(half: int, runs: int) -> None:
    """Each frame counts with its median over the runs, which keeps the host's hiccups out."""
    rows = []
    for name, (streams, faces), settings in _cases():
        times = [cpu_times(streams(half), faces, **settings) for _ in range(runs)]
        ours, theirs, found = (np.median(each, axis=0) for each in zip(*times, strict=True))
        mean, slow = ours.mean(), np.percentile(ours, 99)
        figures = mean, theirs.mean(), mean / theirs.mean(), slow / mean
        rows.append([name, *(f"{each:.2f}" for each in figures), "{:.1f}; {:.1f}".format(*found)])
    header = [
        "facetrack_ros, ms",
        "MediaPipe, ms",
        "Ratio",
        "Slowest 1% over mean",
        "Faces of each",
    ]
    print_table(["Scene", *header], rows)


def longest_wait() -> float:
    """Seconds of stamps from a face's appearing to its report, at worst over a sweep's phases."""
    pipeline, waits = Pipeline(), []
    scenes = zip(speed_scenes.rooms(1), speed_scenes.signing_clips(), strict=False)
    for phase, (room, path) in enumerate(scenes):
        frames = stream([room] * (24 + phase) + clips.frames(path)[0][:30])
        found = [bool(pipeline.process_frame(frame).faces) for frame in frames][24 + phase :]
        waits.append([*found, True].index(True) / RATE)
    return max(waits)


def _fitted(image: Array, width: int, height: int) -> Array:
    scale = min(width / image.shape[1], height / image.shape[0])
    image = cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    return np.pad(image, ((0, height - len(image)), (0, width - image.shape[1]), (0, 0)), "edge")


def paper() -> None:
    times = []
    for path in datasets.clips("webcam", "grid") + speed_scenes.signing_clips():
        (images, rate), pipeline = clips.frames(path), Pipeline(preset="paper")
        frames = stream([_fitted(image, 320, 240) for image in images], rate)
        times += [_timed(pipeline, frame)[0] for frame in frames]
    rows = {"`paper`, clips at 320×240": times}
    photos = stream(_fitted(image, 640, 480) for image, _ in helen()[:100])
    for preset in ("paper", "default"):
        pipeline = Pipeline(preset=preset, stills=True)
        rows[f"`{preset}`, HELEN stills at 640×480"] = [_timed(pipeline, f)[0] for f in photos]
    print_table(
        ["Run", "Mean, ms", "95th percentile, ms"],
        [[k, f"{np.mean(ms):.1f}", f"{np.percentile(ms, 95):.1f}"] for k, ms in rows.items()],
    )


def start_up(code: str) -> tuple[float, float]:
    """Seconds and peak megabytes of a new process up to its first face; the best of three."""
    photo = datasets.WORK / "first-frame.png"
    cv2.imwrite(str(photo), clips.frames(datasets.clips("webcam")[0])[0][0])
    command = [sys.executable, "-c", _START.format(code.format(str(photo)))]
    runs = [subprocess.run(command, capture_output=True, check=True).stdout for _ in range(3)]
    seconds, megabytes = np.min([[float(word) for word in run.split()] for run in runs], axis=0)
    return seconds, megabytes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--half", type=int, choices=(0, 1), default=1, help="0 is for tuning")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    cv2.setNumThreads(1)
    datasets.WORK.mkdir(exist_ok=True)
    beside_mediapipe(options.half, options.runs)
    paper()
    print(f"A new face is reported within {longest_wait():.2f} s.\n")
    starts = {name: start_up(code) for name, code in _FIRST_FRAME.items()}
    print_table(
        ["To the first face", "Seconds", "Peak memory, MB"],
        [[name, f"{seconds:.2f}", f"{peak:.0f}"] for name, (seconds, peak) in starts.items()],
    )


if __name__ == "__main__":
    main()
