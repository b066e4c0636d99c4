import numpy as np
import pytest

from facetrack_ros.simulation.people import Person
from facetrack_ros.social.lips import LipActivity


def activity(gap_at, seconds, rate=30, noise=0.0002):
    """The times at which lips whose gap in mm is `gap_at(t)` count as active."""
    lips, times = LipActivity(), np.arange(0, seconds, 1 / rate)
    return times[[bool(lips.read(gap_at(t) / 1000, noise, 1, 1 / rate).active) for t in times]]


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
    lips = LipActivity()
    assert {lips.read(0.005 * (i % 2), 0.0002, 1, 0.25).active for i in range(10)} == {None}


def test_a_simulated_talker_is_active_and_stops_afterwards(watcher):
    for t in np.arange(20) / 30:
        face = watcher.see(Person(mouth_opening=syllables(1 + t) / 1000))
    assert face.lip_activity.active is True
    assert watcher.see(Person(), 0.6).lip_activity.active is False
