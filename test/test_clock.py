import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from facetrack_ros import Pipeline
from facetrack_ros.clock import Clock
from facetrack_ros.frame import Frame

IMAGE = np.zeros((4, 4), np.uint8)


def run(stamps):
    clock = Clock()
    timed = [clock.timed(Frame(stamp, IMAGE)) for stamp in stamps]
    restarts = [index for index, each in enumerate(timed) if each.frame.restarts]
    return [each.frame.stamp for each in timed], restarts, [each.tick.fault for each in timed]


def test_sound_stamps_pass_unchanged_across_a_gap():
    stamps = [5.0, 5.04, 5.05, 700.0, 700.04]
    assert run(stamps) == (stamps, [0], [""] * 5)


@pytest.mark.parametrize(
    ("stamps", "cause"),
    [
        ([10.0, 10.04, 10.08, 10.07, 10.16], "a stamp lies 10 ms before the last"),
        ([10.0, 10.04, 10.08, 10.08, 10.16], "repeats the stamp"),
        ([10.0, 10.04, 10.04, 10.04, 10.04], "repeats the stamp"),
    ],
)
def test_a_bad_stamp_counts_as_a_frame_later_and_is_named(stamps, cause):
    times, restarts, faults = run(stamps)
    assert times == pytest.approx(10 + 0.04 * np.arange(5))
    assert restarts == [0]
    assert cause in faults[3]


def test_after_the_cameras_clock_is_set_back_a_little_time_keeps_its_pace():
    stamps = 10 + np.arange(100) / 25 - 0.6 * (np.arange(100) >= 50)
    times, restarts, faults = run(stamps.tolist())
    assert np.diff(times) == pytest.approx(0.04)
    assert (restarts, sum(map(bool, faults))) == ([0], 1)


@pytest.mark.parametrize("stamps", [[10, 20, 15, 15.1], [10, 10.3, 10, 10.1]])
def test_a_jump_back_and_a_short_loop_start_afresh(stamps):
    assert run(stamps)[:2] == (stamps, [0, 2])


def test_a_new_image_size_starts_afresh():
    clock = Clock()
    clock.timed(Frame(0.0, IMAGE))
    assert clock.timed(Frame(0.1, IMAGE[:2])).frame.restarts


@given(st.lists(st.floats(0, 3).map(lambda stamp: round(stamp, 3)), max_size=30))
def test_time_goes_forward_between_restarts(stamps):
    times, restarts, _ = run(stamps)
    assert all(index in restarts or times[index] > times[index - 1] for index in range(len(times)))


def test_stills_may_share_a_stamp():
    pipeline, image = Pipeline(stills=True, field_of_view=60), np.zeros((48, 64), np.uint8)
    assert [pipeline.process(image, stamp=0).warnings for _ in range(2)] == [(), ()]
