"""What the demo prints and saves of its frames."""

from __future__ import annotations

from collections.abc import Sequence

from facetrack_ros.drawing.overlay import draw_overlay
from facetrack_ros.drawing.plot import ShapePlot
from facetrack_ros.faces import Face
from facetrack_ros.frame import Frame
from facetrack_ros.people.company import Company
from facetrack_ros.recordings.video import VideoWriter

_HEADING = " time  person      distance  what happened"


class Recorder:
    """Prints and draws the frames of the first `duration` seconds."""

    def __init__(self, video: VideoWriter, duration: float) -> None:
        self.plot = ShapePlot()
        self.frames = self.sightings = 0
        self.done = False
        self._targets: dict[str, str | None] = {}  #: what each person last looked at
        self._video, self._duration = video, duration
        self._start = 0.0

    def add(self, frame: Frame, faces: Sequence[Face], company: Company) -> None:
        if not self.frames:
            self._start = frame.stamp
            print(_HEADING)
        elapsed = frame.stamp - self._start
        self.frames, self.sightings = self.frames + 1, self.sightings + len(faces)
        self.done = elapsed >= self._duration
        self._video.write(draw_overlay(frame.left, faces, frame.rig))
        self.plot.add(elapsed, faces)
        for person in company.people:
            news: list[str] = [event.kind for event in company.events if event.id == person.id]
            if person.target and person.target != self._targets.get(person.id):
                self._targets[person.id] = person.target
                news.append(f"looks at {person.target}")
            if news and person.position is not None:
                who = f"{person.id:11} {person.position[2]:6.3f} m"
                print(f"{elapsed:5.1f}  {who}  {', '.join(news)}", flush=True)
