import numpy as np
import pytest

from facetrack_ros.simulation.people import Person
from facetrack_ros.social.lips import Lips, Mouth


def activity(gap_at, seconds, rate=30, noise=0.0002):
    """The times at which lips whose gap in mm is `gap_at(t)` count as active."""
    lips, times = Lips(), np.arange(0, seconds, 1 / rate)
    read = [lips.read(Mouth(gap_at(t) / 1000, noise), 1, 1 / rate) for t in times]
    return times[[bool(each.active) for each in read]]


def speech(mouth_at, seconds, seen=lambda _: 1):
    """The times at which they speak."""
    lips, times = Lips(), np.arange(0, seconds, 1 / 30)
    return times[[bool(lips.read(mouth_at(t), seen(t), 1 / 30)) and lips.speak for t in times]]


def syllables(t):
    return 6 * np.sin(4 * np.pi * t) ** 2 * (1 < t < 3)


@pytest.mark.parametrize("rate", [15, 30, 60])
def test_activity_starts_and_ends_with_the_speech(rate):
    active = activity(syllables, 5, rate)
    assert 1 < active[0] < 1.3 and 3 <= active[-1] < 3.35
    assert np.diff(active).max() == pytest.approx(1 / rate)


@pytest.mark.parametrize(
    "shape",
    [((1, 1.2), (0, 6)), ((1, 1.2, 2.5, 2.8), (0, 6, 6, 0)), ((1, 2, 2.3, 3), (0, 35, 35, 0))],
    ids=["parting", "smile", "yawn"],
)
def test_one_movement_of_the_lips_is_not_speech(shape):
    assert not activity(lambda t: np.interp(t, *shape), 4).size


@pytest.mark.parametrize("noise", [0.0002, 0.0006])
def test_noise_is_not_speech_on_a_near_face_or_a_far_one(noise):
    random = np.random.default_rng(0)  # most of a stated noise lasts for many frames
    assert not activity(lambda t: random.normal(0, 500 * noise), 10, noise=noise).size


def test_a_slow_camera_cannot_tell():
    lips = Lips()
    assert {lips.read(Mouth(0.005 * (i % 2), 0.0002), 1, 0.25).active for i in range(10)} == {None}


def test_speech_begins_with_the_second_syllable_and_outlasts_the_last():
    spoken = speech(lambda t: Mouth(syllables(t) / 1000, 0.0002), 5)
    assert 1.25 < spoken[0] < 1.45 and 3.7 < spoken[-1] < 4


def test_one_gape_after_another_is_not_speech():
    gapes = (0, 0.15, 0.5, 0.65), (0, 0.025, 0.025, 0)
    assert not speech(lambda t: Mouth(np.interp(t % 1.3, *gapes), 0.0002), 6).size


@pytest.mark.parametrize("cause", ["skew", "smear"])
def test_lips_that_are_pulled_aside_or_smeared_do_not_speak(cause):
    def mouth(t):
        return Mouth(
            syllables(t) / 1000, 0.0002, **{cause: 0.007 * (cause == "smear" or t % 0.2 < 0.1)}
        )

    assert not speech(mouth, 4).size


def test_the_edge_of_a_passing_cover_is_not_speech():
    def mouth(t):
        return Mouth(syllables(t) / 1000 * (t < 1.5), 0.0002)

    assert speech(mouth, 3).size and not speech(mouth, 3, seen=lambda t: t > 1).size


def test_a_simulated_talker_is_active_and_stops_afterwards(watcher):
    for t in np.arange(20) / 30:
        face = watcher.see(Person(mouth_opening=syllables(1 + t) / 1000))
    assert face.lip_activity.active is True
    assert watcher.see(Person(), 0.6).lip_activity.active is False
