"""A reception desk at which the simulator's people come and go."""

import cv2
import pytest

from facetrack_ros import Pipeline
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import Person

CAMERA = SimulatedCamera(320, 240, 400, baseline=0)


class Desk:
    """A pipeline at 15 Hz, and the gallery that it reads."""

    def __init__(self, folder, recogniser):
        self.folder, self.settings = folder, {"gallery": str(folder), "recogniser": recogniser}

    def start(self, **settings):
        self.pipeline, self.stamp, self.events = Pipeline(**self.settings | settings), 0.0, []
        return self

    def photo(self, *heads, **details):
        places = [(0, -0.02, 0.6)] if len(heads) < 2 else [(x, -0.02, 0.8) for x in (-0.14, 0.14)]
        people = [Person(head, at, **details) for head, at in zip(heads, places, strict=False)]
        return CAMERA.render(0, people)[0].left

    def save(self, file, image):
        (self.folder / file).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / file).write_bytes(cv2.imencode(".jpg", image)[1].tobytes())

    def see(self, *heads, seconds=1.0, **details):
        """Those in view at the end."""
        image = self.photo(*heads, **details)
        for _ in range(round(15 * seconds)):
            self.result, self.stamp = (
                self.pipeline.process(image, stamp=self.stamp),
                self.stamp + 1 / 15,
            )
            self.events += [event.kind for event in self.result.events]
        return [each for each in self.result.people if each.visible]

    def files(self):
        return sorted(
            str(p.relative_to(self.folder)) for p in self.folder.rglob("*") if p.is_file()
        )


@pytest.fixture
def desk(tmp_path, recogniser):
    return Desk(tmp_path / "gallery", recogniser)
