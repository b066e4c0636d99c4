from dataclasses import replace

import numpy as np
import pytest

from facetrack_ros import Pipeline
from facetrack_ros.geometry import landmarks
from facetrack_ros.geometry.similarity import as_complex
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import Person
from facetrack_ros.social.gaze import Gaze, eye_contact
from facetrack_ros.social.head import HeadFit
from training.edits import accessories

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
    assert degrees(face.gaze, -face.position) < 7.5
    assert abs(face.gaze[0]) < 0.13  # the head's direction has 0.34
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


def test_moving_only_the_irises_turns_the_head_by_under_a_degree_on_average(see):
    targets = [(0.3, 0, 0), (-0.3, 0, 0), (0, 0.3, 0), (0, -0.3, 0)]
    overlaps = [abs(see().orientation @ see(gaze_target=each).orientation) for each in targets]
    assert np.degrees(2 * np.arccos(np.minimum(overlaps, 1))).mean() < 1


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


@pytest.mark.parametrize("lids", [(0, 1), (1, 0)])
def test_a_wink_does_not_move_the_gaze_and_the_open_eye_still_does(watcher, lids):
    before = watcher.see(Person(gaze_target=(0.2, 0.1, 0)), 0.2).gaze
    assert degrees(before, watcher.see(Person(gaze_target=(0.2, 0.1, 0), lids=lids), 1).gaze) < 2.5
    assert watcher.see(Person(gaze_target=(-0.2, 0.1, 0), lids=lids)).gaze[0] < before[0] - 0.2


@pytest.mark.parametrize("seed", range(1, 5))
@pytest.mark.parametrize("dark", [False, True])
def test_dark_glasses_hide_the_eyes_and_clear_ones_do_not(seed, dark):
    frame, (truth,) = CAMERA.render(0, [AHEAD])
    points, random = as_complex(truth.landmarks), np.random.default_rng(seed)
    image, _ = accessories.glasses(
        frame.left[..., 1], points, points[69] - points[68], random, dark=dark
    )
    (face,) = Pipeline(rig=CAMERA.rig).process(image, stamp=0).faces
    assert face.gaze_state == ("hidden" if dark else "measured")
    assert (face.eye_contact.value is None) == (face.eyes_closed[0].value is None) == dark


@pytest.mark.parametrize("place", [(0.55, 0.0, 0.8), (-0.5, 0.25, 0.8)])
def test_gaze_is_right_at_the_edge_of_a_wide_view_and_at_any_roll(place):
    camera, yaw = SimulatedCamera(1280, 720, 700, baseline=0), -np.degrees(np.arctan2(*place[::2]))
    errors = []
    for roll in (0, 35, 180):
        person = Person(position=place, yaw=yaw, roll=roll, gaze_target=(0.1, 0.25, 0))
        frame, (truth,) = camera.render(0, [person])
        (face,) = Pipeline().process_frame(frame).faces
        errors.append(degrees(face.gaze, truth.gaze))
    assert np.mean(errors) < 9  # the face is 35 degrees off the axis


def test_small_eyes_are_read_with_less_confidence(see):
    assert see(position=(0, 0, 2.2)).gaze_confidence < see().gaze_confidence


def contact(miss, spread, cone=6, roll=1):
    """`miss` is complex degrees, and `spread` degrees along the eyes and across them."""
    gaze = Gaze.measured(miss * np.pi / 180, tuple(np.radians(spread)), roll)
    head = HeadFit(np.eye(3), 1.0, None, None)
    answer = eye_contact(gaze, head, np.array([0.0, 0, -1]), np.radians(cone))
    return answer and answer[0]


@pytest.mark.parametrize(
    ("miss", "spread", "cone"), [(8, (3, 5), 6), (9j, (3, 5), 6), (28, (2, 3), 30)]
)
def test_eye_contact_is_the_share_of_such_readings_that_come_from_inside_the_cone(
    miss, spread, cone
):
    random = np.random.default_rng(0)
    truths = np.degrees(np.arcsin(np.radians(abs(miss)))) * miss / abs(miss)
    truths += random.normal(0, spread, (100_000, 2)) @ (1, 1j)
    inside = np.mean(abs(truths) < cone)
    odds = inside / (1 - inside) * max(0.25 * 60 * 40 / (np.pi * cone**2), 1)
    assert contact(miss, spread, cone) == pytest.approx(odds / (1 + odds), abs=0.04)


def test_a_miss_counts_for_less_where_the_reading_is_vaguer_however_the_head_is_rolled():
    for roll in (1, 1j, -1):
        assert contact(10, (2, 6), roll=roll) < 0.3 < 0.5 < contact(10j, (2, 6), roll=roll)


def test_a_gaze_too_vague_to_confirm_contact_says_nothing_unless_it_is_far_off():
    assert contact(3, (15, 15)) is None
    assert contact(45, (15, 15)) < 0.1
