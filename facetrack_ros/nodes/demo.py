"""Starts the nodes and a simulated camera, prints what they publish, and saves a video and plot."""

from __future__ import annotations

import argparse
import math
import os
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np

from facetrack_ros.drawing.overlay import draw_overlay
from facetrack_ros.drawing.plot import ShapePlot
from facetrack_ros.faces import Face
from facetrack_ros.messages.readers import read_faces
from facetrack_ros.messages.results import SIGNALS
from facetrack_ros.msg import FaceArray
from facetrack_ros.nodes import local
from facetrack_ros.nodes.follower import Follower
from facetrack_ros.nodes.inbox import Inbox
from facetrack_ros.nodes.process import run
from facetrack_ros.nodes.settings import SimulatorSettings, installed_nodes
from facetrack_ros.recordings.video import VideoWriter
from facetrack_ros.simulation import scenes

_HEADING = " time  id      distance   truth  mouth b[0]  right eye model   signals"
_SECONDS_PER_LINE = 0.5


class Recorder:
    """Prints and draws the frames of the first `duration` seconds."""

    def __init__(self, video: VideoWriter, duration: float) -> None:
        self.plot = ShapePlot()
        self.frames = 0
        self.errors: list[float] = []  #: of the distance, in metres
        self.done = False
        self._video, self._duration = video, duration
        self._start = self._printed = -math.inf

    def add(self, node: Follower, message: FaceArray) -> None:
        frame, faces = node.frame(message), read_faces(message)
        if not self.frames:
            self._start = frame.stamp
            print(_HEADING)
        elapsed = frame.stamp - self._start
        self.frames += 1
        self.done = elapsed >= self._duration
        self._video.write(draw_overlay(frame.left, faces, frame.rig))
        self.plot.add(elapsed, faces)
        truth = scenes.demo(frame.stamp)[0].position[2]
        self.errors += [abs(face.position[2] - truth) for face in faces[:1]]
        if elapsed - self._printed >= _SECONDS_PER_LINE or any(f.blink.active for f in faces):
            self._printed = elapsed
            described = [_describe(face, truth) for face in faces] or ["nobody"]
            print(f"{elapsed:5.1f}  {'; '.join(described)}", flush=True)


def _describe(face: Face, truth: float) -> str:
    active = ", ".join(name for name in SIGNALS if getattr(face, name).active)
    return (
        f"{face.id:8}{face.position[2]:6.3f} m {truth:5.3f} m  {face.shapes['mouth'].b[0]:+10.2f}  "
        f"{face.shapes['right_eye'].model:17} {active}"
    )


class DemoNode(Follower):
    def __init__(self, inbox: Inbox, recorder: Recorder, nodes: list[subprocess.Popen]) -> None:
        super().__init__("demo", inbox, "faces", FaceArray)
        self._recorder, self._nodes = recorder, nodes

    def process(self, message: FaceArray) -> None:
        if not self._recorder.done:
            self._recorder.add(self, message)

    def tick(self) -> None:
        super().tick()
        if self._recorder.done or any(node.poll() is not None for node in self._nodes):
            signal.raise_signal(signal.SIGTERM)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("demo"), help="the folder to save in")
    parser.add_argument("--seconds", type=float, default=scenes.DEMO_PERIOD)
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    video_path, plot_path = options.out / "demo.mp4", options.out / "shapes.png"

    local.isolate()
    print(f"Starting a simulated camera, {', '.join(installed_nodes())}", flush=True)
    nodes = [subprocess.Popen([local.executable(name)]) for name in installed_nodes()]
    camera = [local.executable("simulated_camera")]
    nodes.append(subprocess.Popen(camera, env=os.environ | local.large_images()))
    try:
        with VideoWriter(video_path, SimulatorSettings().rate) as video:
            recorder = Recorder(video, options.seconds)
            run(lambda inbox: DemoNode(inbox, recorder, nodes))
    finally:
        local.stop(nodes)

    if not (recorder.done and recorder.errors):
        sys.exit("The demo saw no face." if recorder.done else "The demo was stopped early.")
    recorder.plot.save(plot_path)
    print(
        f"A face in {len(recorder.errors)} of {recorder.frames} frames; its distance was off by "
        f"{1000 * np.mean(recorder.errors):.1f} mm on average.\nSaved {video_path} and {plot_path}"
    )
