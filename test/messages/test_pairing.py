import weakref

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from facetrack_ros.messages.pairing import CAPACITY, TOLERANCE, Pairer

seeded = settings(derandomize=True, max_examples=100, deadline=None, database=None)
PERIOD = 1 / 30


def play(pairer, frames, skew=0.0, lag=0.001, rights=None, start=0.0):
    """The frames' numbers as they come out. Right images arrive `lag` after the left ones."""
    events = [(n * PERIOD, n, pairer.add_left, 0.0) for n in frames]
    events += [
        (n * PERIOD + lag, n, pairer.add_right, skew)
        for n in (frames if rights is None else rights)
    ]
    return [
        (pair.left, pair.right)
        for arrival, n, add, offset in sorted(events, key=lambda event: event[0])
        for pair in add(n * PERIOD + offset, n, start + arrival)
    ]


def test_stamps_5_ms_apart_are_paired():
    pairer = Pairer()
    assert play(pairer, range(10), skew=0.005) == [(n, n) for n in range(10)]
    assert (pairer.skew, pairer.fault) == (pytest.approx(0.005), "")


@pytest.mark.parametrize("live", [True, False])
@pytest.mark.parametrize("lag", [0.001, -0.001])
@pytest.mark.parametrize("skew", [0.015, -0.02, 0.05, 1000.015])
def test_a_skew_beyond_the_tolerance_is_reported_with_its_size(skew, lag, live):
    pairer = Pairer(live=live)
    play(pairer, range(10), skew=0.005)
    pairs = play(pairer, range(10, 40), skew=skew, lag=lag)
    assert pairs and all(right is None for _, right in pairs)
    assert pairer.skew == pytest.approx(skew)
    assert f"differ by {abs(skew) * 1000:.1f} ms, more than the tolerance of 10 ms" in pairer.fault


def test_with_a_dead_right_camera_left_images_go_on_at_once_and_pair_again_when_it_returns():
    pairer = Pairer()
    play(pairer, range(5))
    assert play(pairer, range(5, 20), rights=[]) == [(n, None) for n in range(5, 20)]
    assert play(pairer, [20], rights=[]) == [(20, None)]
    assert (pairer.skew, pairer.fault) == (None, "no right images come with the left ones")
    assert play(pairer, range(21, 24)) == [(21, None), (22, 22), (23, 23)]
    assert (pairer.fault, pairer.paired, pairer.unpaired) == ("", 7, 17)


def test_one_dropped_image_is_no_fault():
    pairer = Pairer()
    assert play(pairer, range(3), rights=[0, 2]) == [(0, 0), (1, None), (2, 2)]
    assert pairer.fault == ""


@seeded
@given(
    st.sets(st.integers(0, 60)),
    st.sets(st.integers(0, 60)),
    st.floats(-0.009, 0.009),
    st.floats(-0.4, 0.4),
)
def test_a_recording_pairs_exactly_the_frames_that_both_cameras_took(lefts, rights, skew, lag):
    pairer = Pairer(live=False)
    pairs = play(pairer, sorted(lefts), skew, lag, sorted(rights))
    pairs += [(pair.left, pair.right) for pair in pairer.flush()]
    assert pairs == [(n, n if n in rights else None) for n in sorted(lefts)]


@seeded
@given(st.integers(1, 60), st.floats(-0.009, 0.009), st.floats(-0.1, 0.1))
def test_every_pass_of_a_loop_is_paired_in_full(count, skew, lag):
    pairer = Pairer()
    for loop in range(3):
        pairs = play(pairer, range(count), skew, lag, start=10.0 * loop)
        assert pairs == [(n, n) for n in range(count)]


@pytest.mark.parametrize("lag", [0.001, -0.001])
def test_an_image_from_before_a_jump_back_is_not_paired_with_one_from_after(lag):
    pairer = Pairer()
    play(pairer, [], rights=range(10))
    assert play(pairer, range(-3, 3), lag=lag, rights=[-3, -2]) == [(-3, -3), (-2, -2)]


@pytest.mark.parametrize("live", [True, False])
@pytest.mark.parametrize("lag", [0.001, -0.001, 0.08, -0.08])
@pytest.mark.parametrize("stray", [0.0, 50.0, 1e9])
@pytest.mark.parametrize("sides", [{0}, {1}, {0, 1}])
def test_a_stray_stamp_costs_no_other_frame_its_partner(live, lag, stray, sides):
    pairer = Pairer(live=live)
    events = sorted((n * PERIOD + side * lag, side, n) for n in range(20) for side in (0, 1))
    pairs = []
    for arrival, side, n in events:
        stamp = stray if n == 10 and side in sides else 100 + n * PERIOD
        pairs += (pairer.add_left, pairer.add_right)[side](stamp, n, arrival)
    expected = [(n, None if n == 10 and len(sides) == 1 else n) for n in range(20)]
    assert [(pair.left, pair.right) for pair in pairs] == expected


@seeded
@given(st.lists(st.tuples(st.booleans(), st.integers(0, 200)), max_size=200), st.booleans())
def test_in_any_order_each_left_comes_out_once_and_few_images_are_held(events, live):
    pairer, held = Pairer(live=live), weakref.WeakValueDictionary()
    out, partners = [], []

    def take(pairs):
        for pair in pairs:
            out.append(pair.left[0])
            if pair.right is not None:
                assert abs(pair.right[1] - pair.stamp) <= TOLERANCE
                partners.append(pair.right[0])

    for number, (is_left, tick) in enumerate(events):
        held[number] = item = np.array([number, tick * 0.004])
        take((pairer.add_left if is_left else pairer.add_right)(item[1], item, float(number)))
        assert len(held) <= 2 * CAPACITY
    take(pairer.flush())
    assert out == [number for number, (is_left, _) in enumerate(events) if is_left]
    assert len(set(partners)) == len(partners)


def test_a_dead_left_camera_leaves_few_images_held():
    pairer, held = Pairer(), weakref.WeakValueDictionary()
    for n in range(200):
        held[n] = item = np.zeros(1)
        pairer.add_right(n * PERIOD, item, n * PERIOD)
    assert len(held) == CAPACITY


def test_images_that_have_gone_on_alone_are_not_kept():
    class Image:
        pass

    pairer, alive = Pairer(), weakref.WeakSet()
    for index in range(10):
        alive.add(image := Image())
        pairer.add_left(index, image, index)
    assert len(alive) == 1
