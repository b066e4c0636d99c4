"""Starts the nodes and a simulated camera, prints what they publish, and saves a video and plot."""

from __future__ import annotations

import argparse
import os
import signal
import sys
from pathlib import Path
from subprocess import Popen

import numpy as np
from ament_index_python.packages import get_package_prefix
from rclpy.parameter import Parameter

from facetrack_ros.messages.parcel import Parcel
from facetrack_ros.nodes.base import BaseNode
from facetrack_ros.nodes.facetrack_node import make_nodes
from facetrack_ros.nodes.people_tracker import PeopleTrackerNode
from facetrack_ros.nodes.process import run
from facetrack_ros.nodes.settings import SimulatorSettings
from facetrack_ros.recordings.demo import Recorder
from facetrack_ros.recordings.video import VideoWriter
from facetrack_ros.simulation import scenes

#: On a slow machine the demo goes on until someone has arrived, but for no more frames than this.
_MOST_FRAMES = 300


class DemoNode(BaseNode):
    def __init__(
        self, first: BaseNode, after: PeopleTrackerNode, recorder: Recorder, camera: Popen
    ) -> None:
        super().__init__("demo", after)
        self._first, self._recorder, self._camera, self._people = first, recorder, camera, after
        self._arrived = False
        after.places = {"book": np.array(scenes.BOOK)}

    @property
    def _finished(self) -> bool:
        return self._recorder.done and (self._arrived or self._recorder.frames >= _MOST_FRAMES)

    def process(self, parcel: Parcel) -> Parcel:
        if not self._finished:
            self._recorder.add(parcel.frame, parcel.faces, self._people.company)
            self._arrived |= bool(self._people.company.events)
        return parcel

    def tick(self) -> None:
        # DDS may find the camera's topics seconds apart, and one view gives no true distance.
        waiting = not all(each.received for each in self._first.inputs)
        if waiting != self._first.get_parameter("paused").value:
            self._first.set_parameters([Parameter("paused", value=waiting)])
        if self._finished or self._camera.poll() is not None:
            signal.raise_signal(signal.SIGTERM)


def isolate() -> None:
    """Keeps this process and its children off the network, and out of any robot's domain."""
    for name in ("ROS_STATIC_PEERS", "ROS_DISCOVERY_SERVER"):
        os.environ.pop(name, None)
    os.environ["ROS_DOMAIN_ID"] = str(20 + os.getpid() % 80)
    if os.environ.get("ROS_DISTRO") == "humble":
        os.environ["ROS_LOCALHOST_ONLY"] = "1"
    else:
        os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"


def executable(name: str) -> str:
    return str(Path(get_package_prefix("facetrack_ros"), "lib", "facetrack_ros", name))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("demo"), help="the folder to save in")
    parser.add_argument("--seconds", type=float, default=scenes.VISIT_PERIOD - 1)
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    video_path, plot_path = options.out / "demo.mp4", options.out / "shapes.png"

    isolate()
    print("Starting a simulated camera and the nodes", flush=True)
    camera = Popen([executable("simulated_camera"), "--ros-args", "-p", "scene:=visit"])
    try:
        with VideoWriter(video_path, SimulatorSettings().rate) as video:
            recorder = Recorder(video, options.seconds)
            run(lambda: [*(nodes := make_nodes()), DemoNode(nodes[0], nodes[4], recorder, camera)])
    finally:
        camera.terminate()
        camera.wait()

    if not (recorder.done and recorder.sightings):
        sys.exit("The demo saw no face." if recorder.done else "The demo was stopped early.")
    recorder.plot.save(plot_path)
    print(f"Saved {recorder.frames} frames in {video_path}, and {plot_path}")
