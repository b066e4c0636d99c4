"""What the demo prints and saves of its frames."""

from __future__ import annotations

import math
from collections.abc import Sequence

from facetrack_ros.drawing.overlay import draw_overlay
from facetrack_ros.drawing.plot import ShapePlot
from facetrack_ros.faces import Face
from facetrack_ros.frame import Frame
from facetrack_ros.messages.results import SIGNALS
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

    def add(self, frame: Frame, faces: Sequence[Face]) -> None:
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
