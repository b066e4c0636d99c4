import numpy as np
import pytest

from facetrack_ros.timing.filter import Filter


def read(each, value, spread=1.0, elapsed=0.1):
    values = np.atleast_1d(value).astype(float)
    return each.update(values, np.full(len(values), float(spread)), elapsed).tolist()


def test_values_count_by_their_inverse_variance():
    each = Filter(1, np.inf)
    read(each, 0)
    assert read(each, 5, spread=2) == pytest.approx([1])
    assert each.spread(0) == pytest.approx(0.8**0.5)


def test_the_past_fades_by_e_in_the_memory():
    each = Filter(1, memory=2, prior=(np.zeros(1), np.ones(1)))
    assert read(each, 1, elapsed=2) == pytest.approx([np.e / (np.e + 1)])


def test_noise_is_averaged_and_a_change_beyond_the_gate_is_followed_at_once():
    each, random = Filter(1, memory=1, gate=3), np.random.default_rng(0)
    assert np.std([read(each, value) for value in random.normal(size=500)][20:]) < 0.6
    assert read(each, 8) == pytest.approx([8], abs=0.01)


def test_a_group_is_judged_together():
    each = Filter(8, memory=1, gate=3, groups=np.array([0] * 7 + [1]))
    for _ in range(20):
        read(each, np.zeros(8))
    found = read(each, [5, 0, 0, 0, 0, 0, 0, 5])
    assert found[0] < 3 and found[7] > 4.99


def test_nan_is_no_measurement():
    each = Filter(2, memory=1)
    assert np.isnan(read(each, [3, np.nan])[1])
    assert read(each, [np.nan, 4]) == [3, 4]
