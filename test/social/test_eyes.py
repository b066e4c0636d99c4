import pytest

from facetrack_ros.geometry import landmarks
from facetrack_ros.simulation.people import Person

OPEN, SHUT = Person(), Person(lids=(0, 0))


def test_a_wink_closes_that_eye_and_is_no_blink(watcher):
    watcher.see(OPEN, 3)
    face = watcher.see(Person(lids=(0.05, 1)))
    assert face.eye_openness == pytest.approx((0, 1), abs=0.2)
    assert [eye.active for eye in face.eyes_closed] == [True, False]
    assert face.blink.active is False
    assert face.gaze_state == "measured"


def test_a_short_closure_is_a_blink_and_a_long_one_is_not(watcher):
    assert watcher.see(OPEN, 0.5).blink.active is False
    assert watcher.see(SHUT, 0.15).blink.active is True
    face = watcher.see(SHUT, 1)
    assert face.blink.active is False
    assert face.eyes_closed[0].active is True


def watch(eyelids, gap, seconds=0.0):
    return eyelids(seconds, right_lid_gap=gap, left_lid_gap=gap)


def test_narrow_eyes_become_fully_open_for_that_person(make_reader):
    assert watch(make_reader(), 0.7, 5).openness[0] == pytest.approx(1, abs=0.06)


def test_someone_who_arrives_with_closed_eyes_is_not_learned_as_open(make_reader):
    eyelids = make_reader()
    assert watch(eyelids, 0, 0.1).blink.active is False
    assert watch(eyelids, 0.25, 30).openness[0] < 0.25
    assert watch(eyelids, 1).openness == (1, 1)


def test_lids_that_hover_at_the_threshold_do_not_flicker(make_reader):
    eyelids = make_reader()
    closed = [watch(eyelids, gap).closed[0].active for gap in (0, 0.32, 0.37, 0.32, 0.37, 0.45)]
    assert closed == [True] * 5 + [False]


def test_a_covered_eye_is_unknown(watcher):
    face = watcher.see(OPEN, covered=landmarks.LEFT_EYE)
    assert face.eye_openness[0] > 0.6 and face.eye_openness[1] is None
    assert face.eyes_closed[1].active is None


def test_a_still_has_no_blink_and_no_lip_activity(make_watcher):
    face = make_watcher(stills=True).see(SHUT, 1)
    assert face.blink.value is face.lip_activity.value is None
