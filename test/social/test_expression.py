import numpy as np
import pytest

from facetrack_ros import Pipeline
from facetrack_ros.geometry import landmarks
from facetrack_ros.simulation.camera import SimulatedCamera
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
    ],
)
def test_each_expression_sets_its_own_signal(watcher, change, expected, yaw):
    assert active(watcher.see(Person(), 3)) == set()
    face = watcher.see(Person(yaw=yaw, **change), 0.3)
    assert active(face) == expected
    assert (face.expression == "happy") == ("smile" in expected)


@pytest.mark.parametrize("turn", [{"yaw": -35}, {"pitch": 20}, {"pitch": -20}, {"roll": 40}])
def test_turning_the_head_is_no_expression(watcher, turn):
    watcher.see(Person(), 3)
    assert active(face := watcher.see(Person(**turn), 0.5)) == set()
    assert face.expression == "neutral"


@pytest.fixture
def after_resting(make_reader):
    def shown(rest, now):
        hold = make_reader()
        hold(5, **rest)
        reading = hold(**now)
        return reading.expression, reading.frown.active

    return shown


def test_a_stern_resting_face_becomes_neutral_but_plain_anger_does_not(after_resting):
    stern, furious = {"angry": 0.7, "frown": 0.5}, {"angry": 4, "frown": 3}
    assert after_resting(stern, stern) == ("neutral", False)
    assert after_resting(stern, furious) == after_resting(furious, furious) == ("angry", True)


def test_a_slight_frown_shows_on_brows_that_are_known_to_be_smooth(after_resting):
    assert after_resting({"frown": -5}, {"frown": -1.5}) == ("neutral", True)


def test_someone_who_arrives_smiling_is_not_learned_as_neutral(watcher):
    assert active(watcher.see(Person(smile=1), 30)) == {"smile", "mouth_open"}
    assert active(watcher.see(Person(), 0.3)) == set()


def test_paper_learns_naturally_high_brows_as_neutral(make_watcher, fitted):
    watcher = make_watcher(preset="paper")
    high = watcher.truth(Person()).landmarks
    high[17:27, 1] -= 5  # pixels, about 4 mm
    assert active(watcher.read([fitted(high)], 10)[0]) == set()
    high[17:27, 1] -= 5
    assert active(watcher.read([fitted(high)], 0.3)[0]) == {"brow_raise"}


def test_a_covered_mouth_gives_no_smile_and_leaves_the_rest(watcher):
    face = watcher.see(Person(smile=1), 1, covered=landmarks.MOUTH)
    assert face.smile.value is face.mouth_open.value is face.lip_activity.value is None
    assert face.expression is None
    assert face.frown.active is False
    assert face.gaze_state == "measured"


def test_wide_eyes_raised_brows_and_a_dropped_jaw_look_surprised_and_not_happy(watcher):
    face = watcher.see(Person(brow_raise=1, mouth_opening=0.022), 0.5)
    assert (face.expression, face.smile.active) == ("surprised", False)
    assert watcher.see(Person(), 0.5).expression == "neutral"


@pytest.mark.parametrize("seconds", [1, 1.03, 1.07])
def test_an_expression_does_not_outlast_a_cover(watcher, seconds):
    watcher.see(Person(smile=1), seconds, covered=landmarks.MOUTH)
    assert watcher.see(Person()).smile.active is False


@pytest.mark.parametrize("head", ["astronaut", "hopper"])
def test_a_nod_is_no_expression(head):
    camera = SimulatedCamera(320, 240, 600, baseline=0)
    pipeline, pitches = Pipeline(rig=camera.rig), 8 * np.sin(np.arange(45) / 15 * 2 * np.pi)
    for index, pitch in enumerate(pitches):
        frame, _ = camera.render(index / 30, [Person(head, (0, -0.02, 0.7), pitch=pitch)])
        (face,) = pipeline.process_frame(frame).faces
        assert not (face.smile.active or face.frown.active)
    assert (active(face), face.expression) == (set(), "neutral")
