from dataclasses import replace

import numpy as np
import pytest

from facetrack_ros import Pipeline, presets
from facetrack_ros.faces import FittedFace
from facetrack_ros.simulation import scenes
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import CHILD, Person
from facetrack_ros.social.settings import SocialSettings
from facetrack_ros.stereo import gauge

CAMERA = SimulatedCamera(depth=True)


def test_between_measurements_the_distance_follows_the_size_of_the_face(monkeypatch):
    matched, match = [], gauge.match_face
    monkeypatch.setattr(gauge, "match_face", lambda *args: matched.append(index) or match(*args))
    social = presets.social(SocialSettings())
    for index in range(9):
        person = Person(position=(0, 0, 1.2 - index / 30), size=CHILD)
        frame, (truth,) = CAMERA.render(index / 30, [person])
        fitted = FittedFace("a", 1, truth.landmarks, np.ones(70), np.zeros(70, "u1"), {}, (1, 1))
        (face,) = social.read(frame, [fitted]).faces
        assert face.position_source == "stereo"
        assert face.position[2] == pytest.approx(truth.position[2], rel=0.005)
    assert matched == [0, 1, 4, 7]


def with_prints(frame, columns):
    """Life-size prints at 0.7 m, pasted so many pixels from the middle."""
    photo, (truth,) = CAMERA.render(0, [Person(position=(0, 0, 0.4))])
    sheet = scenes.printed(CAMERA, 0, photo.left, truth.landmarks[68:], 0.7, sheet=(0.18, 0.25))
    on_sheet, views = sheet.depth < 1, {}
    for name, disparity in (("left", 0), ("right", round(36 / 0.7)), ("depth", 0)):
        views[name] = getattr(frame, name).copy()
        for column in columns:
            where = np.roll(on_sheet, column - disparity, axis=1)
            views[name][where] = np.roll(getattr(sheet, name), column, axis=1)[where]
    return replace(frame, **views)


@pytest.mark.parametrize("absent", ["right", "depth"])
@pytest.mark.parametrize("columns", [(-150,), (-170, 0)], ids=["one", "two"])
@pytest.mark.parametrize("arrival", [0, 5])
def test_pictures_do_not_use_up_max_faces(absent, columns, arrival):
    before, after = (
        replace(with_prints(CAMERA.render(0, people)[0], columns), **{absent: None})
        for people in ([], [Person("hopper", (0.42, 0, 1.2))])
    )
    pipeline = Pipeline(max_faces=1)
    frames = (replace(after if i >= arrival else before, stamp=i / 10) for i in range(25))
    for result in list(map(pipeline.process_frame, frames))[15:]:
        assert [face.position[2] for face in result.faces] == pytest.approx([1.2], abs=0.02)
        assert not any("max_faces" in warning for warning in result.warnings)


def test_with_depth_max_faces_still_keeps_the_nearest_person_and_says_so():
    people = [Person("hopper", (-0.2, 0, 1.1)), Person("astronaut", (0.1, 0, 0.7))]
    result = Pipeline(max_faces=1).process_frame(CAMERA.render(0, people)[0])
    assert [face.position[2] for face in result.faces] == pytest.approx([0.7], abs=0.02)
    assert any("max_faces" in warning for warning in result.warnings)
