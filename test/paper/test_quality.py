import numpy as np
import pytest

from facetrack_ros.paper.quality import Quality, correlation

GOOD = np.array([0.95, 0.9, 0.97])


def test_correlation_ignores_gain_and_offset_and_is_0_on_a_flat_window():
    window = np.random.default_rng(0).uniform(0, 255, (9, 9))
    others = np.array([0.5 * window + 30, -window, np.full((9, 9), 80)])
    assert correlation(np.array([window] * 3), others) == pytest.approx([1, -1, 0], abs=1e-6)


def test_equation_9_is_the_worst_feature_and_a_low_value_reinitialises():
    assert not Quality(GOOD, GOOD).needs_reinitialisation
    quality = Quality(np.array([0.4, 0.9, 0.97]), GOOD)
    assert quality.precision == 0.4
    assert quality.needs_reinitialisation
    assert not quality.is_lost


def test_drift_that_equation_9_misses_shows_against_the_detection():
    assert Quality(GOOD, np.array([0.9, 0.3, 0.9])).needs_reinitialisation
    assert Quality(GOOD, np.array([0.2, 0.3, 0.9])).is_lost
