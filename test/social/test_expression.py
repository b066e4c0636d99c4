import math

import numpy as np
import pytest

from facetrack_ros import landmarks
from facetrack_ros.simulation.people import Person

SIGNALS = ("smile", "mouth_open", "brow_raise", "frown")


def active(face):
    return {name for name in SIGNALS if getattr(face, name).active}


@pytest.mark.parametrize("yaw", [0, 25])
@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"smile": 1}, {"smile", "mouth_open"}),
        ({"mouth_opening": 0.015}, {"mouth_open"}),
        ({"brow_raise": 1}, {"brow_raise"}),
        ({"frown": 1}, {"frown"}),
    ],
)
def test_each_expression_sets_its_own_signal(watcher, change, expected, yaw):
    assert active(watcher.see(Person(), 3)) == set()
    face = watcher.see(Person(yaw=yaw, **change))
    assert active(face) == expected
    assert face.expression == ("happy" if "smile" in expected else "neutral")


@pytest.mark.parametrize("turn", [{"yaw": -35}, {"pitch": 20}, {"pitch": -20}, {"roll": 40}])
def test_turning_the_head_is_no_expression(watcher, turn):
    watcher.see(Person(), 3)
    assert active(watcher.see(Person(**turn))) == set()


def test_someone_who_arrives_smiling_is_not_learned_as_neutral(watcher):
    assert active(watcher.see(Person(smile=1), 30)) == {"smile", "mouth_open"}
    assert active(watcher.see(Person())) == set()


def test_naturally_high_brows_become_neutral(watcher, fitted):
    high = watcher.truth(Person()).landmarks
    high[17:27, 1] -= 5  # pixels, about 4 mm
    assert active(watcher.read([fitted(high)], 10)[0]) == set()
    high[17:27, 1] -= 5
    assert active(watcher.read([fitted(high)])[0]) == {"brow_raise"}


def test_a_covered_mouth_gives_no_smile_and_leaves_the_rest(watcher):
    face = watcher.see(Person(smile=1), 1, covered=landmarks.MOUTH)
    assert face.smile.value is face.mouth_open.value is face.lip_activity.value is None
    assert face.expression is None
    assert face.frown.active is False
    assert face.gaze_state == "measured"


def test_lips_are_active_while_talking_and_stop_afterwards(watcher):
    for i in range(30):
        face = watcher.see(Person(mouth_opening=0.008 * math.sin(4 * math.pi * i / 30) ** 2))
    assert face.lip_activity.active is True
    assert watcher.see(Person(), 1).lip_activity.active is False


def test_one_smile_is_not_lip_activity(watcher):
    watcher.see(Person(), 1)
    assert not any(watcher.see(Person(smile=min(i / 5, 1))).lip_activity.active for i in range(20))


def test_jitter_is_not_lip_activity(watcher, fitted):
    points, random = watcher.truth(Person()).landmarks, np.random.default_rng(0)
    faces = [watcher.read([fitted(points + random.normal(0, 0.5, (70, 2)))])[0] for _ in range(90)]
    assert not any(face.lip_activity.active for face in faces)
