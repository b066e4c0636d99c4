"""With stereo, a head keeps someone present whose face is unseen."""

import numpy as np
import pytest

from facetrack_ros import Pipeline
from facetrack_ros.simulation import scenes
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import Occluder, Person

CAMERA, PERSON = SimulatedCamera(480, 360, 450), Person(position=(0.05, -0.03, 1.0))


def visit(scene, seconds):
    pipeline, stamps = Pipeline(), np.arange(0, seconds, 0.1).tolist()
    results = [pipeline.process_frame(CAMERA.render(t, scene(t))[0]) for t in stamps]
    return results, [e for each in results for e in each.events if "engaged" not in e.kind]


def test_someone_who_turns_their_back_stays_and_keeps_their_id():
    results, events = visit(lambda t: [scenes.back_turned(PERSON, t, 1.5, 5)], 6.5)
    assert not any(each.faces for each in results[18:48])
    assert [event.kind for event in events] == ["arrived"]
    assert results[-1].faces[0].id == events[0].id


@pytest.mark.parametrize(
    "thing", [Occluder((0.05, 0.12, 1.22), "chair"), Occluder((0.35, 0, 1.2), "coat_stand")]
)
def test_furniture_keeps_nobody_present(thing):
    results, events = visit(lambda t: [scenes.walking_out(PERSON, t, 1), thing], 4)
    assert [event.kind for event in events] == ["arrived", "left"]
    assert events[1].stamp - max(each.stamp for each in results if each.faces) < 2
