"""Gaze is learned from the tracker's own points, so most of these run the whole pipeline."""

from dataclasses import replace

import numpy as np
import pytest

from facetrack_ros import Pipeline, landmarks
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import Person

CAMERA = SimulatedCamera(320, 320, 900, baseline=0)
AHEAD = Person(position=(0, -0.02, 0.9))


@pytest.fixture(scope="module")
def see():
    pipeline = Pipeline(rig=CAMERA.rig, stills=True)

    def face_of(**change):
        (face,) = pipeline.process_frame(CAMERA.render(0, [replace(AHEAD, **change)])[0]).faces
        return face

    return face_of


def degrees(first, second):
    return np.degrees(np.arccos(first @ second / np.linalg.norm(first) / np.linalg.norm(second)))


@pytest.mark.parametrize("yaw", [-20, 0, 20])
def test_gaze_stays_on_the_lens_while_the_head_turns(see, yaw):
    face = see(yaw=yaw)
    assert degrees(face.gaze, -face.position) < 12
    assert abs(face.gaze[0]) < 0.1  # the head's direction has 0.34
    assert face.eye_contact.active is True


@pytest.mark.parametrize("target", [(0.4, 0, 0), (-0.4, 0, 0), (0, 0.4, 0), (0, -0.6, 0)])
def test_gaze_follows_the_eyes_each_way(see, target):
    face = see(gaze_target=target)
    assert (face.gaze - see().gaze) @ np.sign(target) > 0.2  # the truth is 0.4 or more
    assert face.gaze[2] < 0
    assert face.eye_contact.active is False


@pytest.mark.parametrize("lids", [0.8, 0.6, 0.4, 0.2])
def test_lids_and_gaze_that_go_down_together_never_read_as_up(see, lids):
    face = see(gaze_target=(0, 0.45, 0), lids=(lids, lids))
    assert face.gaze is None or face.gaze[1] > 0.1


@pytest.mark.parametrize("target", [(0.4, 0, 0), (-0.4, 0, 0)])
def test_moving_only_the_irises_turns_the_head_by_under_a_degree(see, target):
    overlap = abs(see().orientation @ see(gaze_target=target).orientation)
    assert np.degrees(2 * np.arccos(min(overlap, 1))) < 1


def test_eye_contact_is_with_the_configured_point():
    robot_eyes = (0.35, 0.0, 0.0)
    pipeline = Pipeline(rig=CAMERA.rig, stills=True, contact_point=robot_eyes)
    for target, expected in ((robot_eyes, True), ((0, 0, 0), False)):
        frame, _ = CAMERA.render(0, [replace(AHEAD, gaze_target=target)])
        assert pipeline.process_frame(frame).faces[0].eye_contact.active is expected


def test_a_portrait_has_eye_contact_anywhere_in_an_uncalibrated_picture():
    picture = np.full((720, 1280, 3), 128, np.uint8)
    picture[-320:, -320:] = CAMERA.render(0, [AHEAD])[0].left
    (face,) = Pipeline(stills=True).process(picture, stamp=0).faces
    assert face.eye_contact.active is True


@pytest.mark.parametrize(
    ("person", "covered", "state"),
    [
        (Person(lids=(0, 0)), (), "eyes_closed"),
        (Person(position=(0, 0, 3.0)), (), "too_small"),
        (Person(), (*landmarks.RIGHT_EYE, *landmarks.LEFT_EYE), "hidden"),
    ],
)
def test_without_readable_eyes_gaze_is_unknown_and_says_why(watcher, person, covered, state):
    face = watcher.see(person, covered=covered)
    assert (face.gaze, face.gaze_state, face.eye_contact.value) == (None, state, None)


def test_a_head_turned_beyond_the_eyes_reach_has_no_eye_contact(watcher):
    face = watcher.see(Person(position=(0, 0, 3.0), yaw=70, gaze_target=None))
    assert (face.gaze, face.eye_contact.active) == (None, False)
