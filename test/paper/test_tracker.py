from dataclasses import replace

import numpy as np
import pytest

from benchmarks import clips
from facetrack_ros import presets
from facetrack_ros.faces import PointState
from facetrack_ros.frame import Frame
from facetrack_ros.geometry import landmarks
from facetrack_ros.paper.corners import CORNERS
from facetrack_ros.shape.fitter import FitterSettings
from facetrack_ros.simulation import scenes
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import Person
from facetrack_ros.timing.clock import Clock
from facetrack_ros.tracking.settings import TrackerSettings

LEFT, RIGHT = Person(position=(-0.16, -0.02, 0.75)), Person(position=(0.17, -0.02, 0.9))


@pytest.fixture(scope="module")
def camera():
    return SimulatedCamera(320, 240, 400, baseline=0)


@pytest.fixture
def tracker():
    return presets.tracker(TrackerSettings(preset="paper"))


def short(face):
    """Its id without the prefix of the camera and the run."""
    return "f" + face.id.rpartition("_")[2]


def hold(tracker, camera, scene, start, end):
    """The faces at the end of a still scene."""
    frame, _ = camera.render(start, scene)
    return [tracker.track(replace(frame, stamp=t)).faces for t in np.arange(start, end, 0.1)][-1]


def error(face, truth):
    gaps = np.linalg.norm(face.landmarks - truth.landmarks, axis=1)
    return gaps[landmarks.INNER].mean() / landmarks.eye_distance(truth.landmarks)


def test_a_swaying_talking_blinking_face_is_followed_under_one_id(tracker, camera):
    for stamp in np.arange(0, 4, 0.125):
        frame, (truth,) = camera.render(stamp, scenes.demo(stamp))
        (face,) = tracker.track(frame).faces
        assert short(face) == "f1"
        assert error(face, truth) < 0.1
    x, y, probability = tracker.track(frame).candidates.T
    chosen = np.c_[x, y].reshape(3, -1, 2)[range(3), probability.reshape(3, -1).argmax(axis=1)]
    assert chosen[:2] == pytest.approx(landmarks.eye_centres(truth.landmarks), abs=5)


def test_a_face_that_comes_twice_as_near_is_followed(tracker, camera):
    for step, depth in enumerate(np.geomspace(1.0, 0.5, 10)):
        frame, (truth,) = camera.render(step / 10, [Person(position=(0, -0.02, depth))])
        (face,) = tracker.track(frame).faces
        assert (short(face), error(face, truth) < 0.1) == ("f1", True)


def test_the_id_survives_a_jump_beyond_the_search_window(tracker, camera):
    hold(tracker, camera, [LEFT], 0, 0.5)
    frame, (truth,) = camera.render(0.5, [replace(LEFT, position=(0.0, -0.02, 0.75))])
    (face,) = tracker.track(frame).faces
    assert short(face) == "f1"
    assert error(face, truth) < 0.1


def test_a_track_on_a_wall_is_marked_lost_and_then_ends(tracker, camera):
    hold(tracker, camera, [Person()], 0, 0.3)
    (face,) = hold(tracker, camera, [], 0.3, 0.35)
    assert (face.point_state == PointState.LOST).all()
    assert face.confidence == 0
    assert hold(tracker, camera, [], 0.5, 1) == ()


@pytest.mark.parametrize(("absence", "name"), [(1, "f1"), (3, "f2")])
def test_an_id_waits_for_a_short_while_only(tracker, camera, absence, name):
    hold(tracker, camera, [Person()], 0, 0.1)
    hold(tracker, camera, [], 0.1, 0.2)
    assert [short(face) for face in hold(tracker, camera, [Person()], absence, absence + 0.1)] == [
        name
    ]


@pytest.mark.parametrize("kind", ["book", "hand"])
def test_a_cover_lowers_the_confidence_of_the_mouth_and_not_of_the_eyes(tracker, camera, kind):
    (clear,) = hold(tracker, camera, [Person()], 0, 0.2)
    (face,) = hold(tracker, camera, [Person(), scenes.over_mouth(Person(), kind)], 0.2, 1.4)
    assert (clear.point_state[CORNERS] == PointState.MEASURED).all()
    assert clear.point_confidence[landmarks.MOUTH].min() > 0.5
    assert (face.point_state[landmarks.MOUTH] == PointState.PREDICTED).all()
    assert face.point_confidence[landmarks.MOUTH].max() < 0.3
    assert face.point_confidence[landmarks.RIGHT_EYE].min() > 0.5


def test_a_newcomer_gets_a_new_id_until_there_is_no_room(tracker, camera):
    hold(tracker, camera, [RIGHT], 0, 0.1)
    assert [short(face) for face in hold(tracker, camera, [LEFT, RIGHT], 0.1, 0.7)] == ["f2", "f1"]
    tracker.settings = replace(tracker.settings, max_faces=1)
    assert [short(face) for face in hold(tracker, camera, [LEFT, RIGHT], 0.7, 1.5)] == ["f1"]


def test_points_outside_the_image_are_lost(tracker, camera):
    for step in range(5):
        person = Person(position=(0, 0.025 * step, 0.6))
        (face,) = tracker.track(camera.render(step / 10, [person])[0]).faces
    outside = face.landmarks[:, 1] > 239.5
    assert outside[landmarks.CHIN_TIP]
    assert ((face.point_state == PointState.LOST) == outside).all()


def test_a_loop_gives_the_same_points_and_a_new_id(tracker, camera):
    frame, clock = camera.render(0, [Person()])[0], Clock()
    frames = [clock.timed(replace(frame, stamp=stamp)).frame for stamp in (1, 1.25, 1.5) * 2]
    (first,), (second,) = [tracker.track(each).faces for each in frames][2::3]
    assert first.id != second.id
    assert (first.landmarks == second.landmarks).all()


def test_speech_and_blinks_show_on_a_real_clip(tracker, data):
    images, fps = clips.frames(data / "clips" / "grid" / "bbaf2n.mpg")
    frames = [Frame(index / fps, image) for index, image in enumerate(images)]
    fitter = presets.fitter(FitterSettings(preset="paper"))
    faces = [fitter.fit(frame, tracker.track(frame).faces)[0] for frame in frames]
    opening = np.array([face.shapes["mouth"].b[0] for face in faces])
    closed = np.array(["closed" in face.shapes["right_eye"].model for face in faces])
    assert {short(face) for face in faces} == {"f1"}
    assert opening[[36, 49]].min() > opening[60:].max() + 0.4  # two vowels, then silence
    assert closed[[43, 52]].all()
    assert not closed[:40].any()
