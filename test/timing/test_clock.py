import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from facetrack_ros import Pipeline
from facetrack_ros.frame import Frame
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import Person
from facetrack_ros.timing.clock import Clock

IMAGE = np.zeros((4, 4), np.uint8)


def run(stamps):
    clock = Clock()
    timed = [clock.timed(Frame(stamp, IMAGE)) for stamp in stamps]
    restarts = [index for index, each in enumerate(timed) if each.frame.restarts]
    return [each.frame.stamp for each in timed], restarts, [each.tick.fault for each in timed]


def test_sound_stamps_pass_unchanged():
    stamps = [5.0, 5.04, 5.05, 5.1, 5.9, 5.94]
    assert run(stamps) == (stamps, [0], [""] * 6)


def test_a_pause_is_believed_from_its_second_frame_and_is_no_fault():
    times, restarts, faults = run([5.0, 5.04, 5.08, 700.0, 700.04, 700.08])
    assert times == pytest.approx([5.0, 5.04, 5.08, 5.12, 700.04, 700.08])
    assert (restarts, any(faults)) == ([0], False)


def test_a_slow_camera_keeps_its_stamps():
    stamps = [10.0 * index for index in range(6)]
    assert run(stamps) == (stamps, [0], [""] * 6)


@pytest.mark.parametrize("start", [0.0, 100.0, 1.7e9])
@pytest.mark.parametrize(
    "stray", [lambda t: 0.0, lambda t: t + 2, lambda t: t + 1e6, lambda t: t - 1.3]
)
@pytest.mark.parametrize("places", [[40], [40, 42], [10, 60]])
def test_stray_stamps_change_no_time_and_are_named(start, stray, places):
    true = (start + np.arange(75) / 25).tolist()
    times, restarts, faults = run([stray(t) if i in places else t for i, t in enumerate(true)])
    assert times == pytest.approx(true, abs=1e-4, rel=0)
    assert restarts == [0]
    assert [index - 1 for index, fault in enumerate(faults) if "the rest" in fault] == places


def test_a_run_of_empty_stamps_is_no_restart():
    true = 100 + np.arange(100) / 25
    times, restarts, _ = run([0.0 if 20 <= i < 70 else t for i, t in enumerate(true.tolist())])
    assert (times, restarts) == (pytest.approx(true), [0])


@pytest.mark.parametrize("rate", [5, 7.3, 15, 25, 29.97, 60])
@pytest.mark.parametrize("start", [100.0, 100.5, 100.99])
def test_stamps_in_whole_seconds_give_the_true_rate(rate, start):
    times, restarts, _ = run(np.floor(start + np.arange(round(30 * rate)) / rate).tolist())
    steps = np.diff(times[round(3 * rate) :]) * rate
    assert restarts == [0]
    assert steps.mean() == pytest.approx(1, abs=0.02)
    assert np.median(steps) == pytest.approx(1, abs=0.05)


@pytest.mark.parametrize(
    ("stamps", "cause"),
    [
        ([10.0, 10.04, 10.08, 10.07, 10.16], "a stamp lies 10 ms before the last"),
        ([10.0, 10.04, 10.08, 10.08, 10.16], "repeats the stamp"),
        ([10.0, 10.04, 10.08, 10.08, 10.08], "repeats the stamp"),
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


@pytest.mark.parametrize(
    ("stamps", "restart"),
    [([10, 20, 15, 15.1, 15.2], 3), ([0, 0.3, 0, 0.1, 0.2], 3), ([10, 10.3, 10, 10.1], 2)],
)
def test_a_jump_back_that_lasts_and_a_loop_start_afresh(stamps, restart):
    times, restarts, faults = run(stamps)
    assert (times[restart:], restarts, any(faults)) == (stamps[restart:], [0, restart], False)


@pytest.fixture(scope="module")
def visitor():
    return SimulatedCamera(320, 240, 400, baseline=0).render(0, [Person(position=(0, 0, 0.6))])[0]


def arrivals(frame, stamps):
    pipeline = Pipeline()
    results = [pipeline.process(frame.left, stamp=stamp) for stamp in stamps]
    return [event.id for each in results for event in each.events if event.kind == "arrived"]


@pytest.mark.parametrize("stray", [0.0, 50.0, 1e9])
def test_a_visitor_arrives_once_despite_a_stray_stamp(visitor, stray):
    stamps = [stray if index == 8 else 100 + index / 10 for index in range(16)]
    assert len(arrivals(visitor, stamps)) == 1


@pytest.mark.parametrize("start", [0, 100])
def test_each_restart_gives_new_ids_and_a_replay_the_same_ones(visitor, start):
    stamps = [start + index / 10 for index in range(8)] * 3
    ids = arrivals(visitor, stamps)
    assert len(set(ids)) == 3 and ids == arrivals(visitor, stamps)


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
