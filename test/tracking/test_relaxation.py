import cmath
import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from facetrack_ros.tracking.relaxation import compatibilities, relax, support

seeded = settings(derandomize=True, max_examples=40, deadline=None, database=None)
ETA = math.radians(20)
TRIANGLE = np.array([0, 40, 20 + 30j])


@st.composite
def problems(draw):
    """Previous points that lie well apart, candidates around them, and first probabilities."""
    count, labels = draw(st.integers(3, 6)), draw(st.integers(1, 5))
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    previous = rng.uniform(25, 40, count) * np.exp(2j * np.pi * np.arange(count) / count)
    noise = rng.normal(0, draw(st.sampled_from([1, 8, 40])), (2, count, labels))
    return (
        previous,
        previous[:, None] + noise[0] + 1j * noise[1],
        rng.uniform(0.1, 1, noise[0].shape),
    )


shifts = st.complex_numbers(max_magnitude=500)
turns = st.floats(-math.pi, math.pi).map(lambda angle: cmath.rect(1, angle))


def test_equation_8_on_a_worked_example():
    # Seen from the third point, the second has turned by half of eta and is 1.2 times as far.
    previous = np.array([10, 10j, 0])
    moved = np.array([10, 12j * cmath.rect(1, ETA / 2), 0])
    compatibility = compatibilities(previous, moved[:, None])
    assert compatibility[0, 0, 1, 0] == pytest.approx(0.5 * math.exp(-0.2), rel=1e-4)


def test_equation_7_on_a_worked_example():
    compatibility = np.zeros((3, 2, 3, 2))
    compatibility[0, 0, 1], compatibility[0, 0, 2] = (1.0, 0.5), (0.2, 0.0)
    probability = np.array([(0.5, 0.5), (0.8, 0.2), (0.5, 0.5)])
    assert support(compatibility, probability)[0] == pytest.approx([(0.9 + 0.1) / 2, 0])


def test_equation_6_weights_each_probability_by_its_support():
    candidates = TRIANGLE[:, None] + np.array([(0, 3), (0, 2j), (1, -4)])
    first = np.array([(0.3, 0.7), (0.5, 0.5), (0.9, 0.1)])
    product = first * support(compatibilities(TRIANGLE, candidates), first)
    expected = product / product.sum(axis=1, keepdims=True)
    assert relax(TRIANGLE, candidates, first, iterations=1) == pytest.approx(expected, rel=1e-4)


def test_geometry_overrules_a_better_correlation_on_the_brow():
    candidates = TRIANGLE[:, None] + np.array([(-14j, 0), (0, 25), (0, 30j)]) + (9 + 5j)
    first = np.array([(0.9, 0.1), (0.6, 0.4), (0.6, 0.4)])
    assert relax(TRIANGLE, candidates, first).argmax(axis=1).tolist() == [1, 0, 0]


def test_a_covered_feature_does_not_mislead_the_others():
    previous = np.array([0, 40, 20 + 25j, 5 + 45j, 35 + 45j])
    wrong = np.array([-18j, 19, -17, 20j, 15 - 15j])
    candidates = previous[:, None] + np.c_[wrong, (0, 0, 0, 0, 60 + 60j)]
    assert relax(previous, candidates, np.ones((5, 2))).argmax(axis=1)[:4].tolist() == [1] * 4


@seeded
@given(problems())
def test_the_result_is_a_distribution_for_each_feature(problem):
    probability = relax(*problem)
    assert (probability >= 0).all()
    assert probability.sum(axis=1) == pytest.approx(1, abs=1e-5)


@seeded
@given(problems())
def test_compatibility_is_mutual_and_at_most_1(problem):
    compatibility = compatibilities(*problem[:2])
    assert 0 <= compatibility.min() <= compatibility.max() <= 1
    assert compatibility == pytest.approx(compatibility.transpose(2, 3, 0, 1))


@seeded
@given(problems(), turns, shifts)
def test_moving_and_turning_all_candidates_changes_nothing(problem, turn, shift):
    previous, candidates, first = problem
    moved = relax(previous, turn * candidates + shift, first)
    assert moved == pytest.approx(relax(*problem), abs=0.01)


@seeded
@given(problems(), st.randoms())
def test_the_order_of_features_and_of_candidates_does_not_matter(problem, random):
    previous, candidates, first = problem
    rows, columns = (random.sample(range(size), size) for size in first.shape)
    order = np.ix_(rows, columns)
    shuffled = relax(previous[rows], candidates[order], first[order])
    assert shuffled == pytest.approx(relax(*problem)[order], abs=0.01)


@seeded
@given(problems(), turns, shifts, st.floats(0.5, 2))
def test_a_similar_figure_is_fully_compatible(problem, turn, shift, scale):
    previous, candidates, _ = problem
    candidates[:, 0] = scale * turn * previous + shift
    among_true = compatibilities(previous, candidates)[:, 0, :, 0]
    assert among_true == pytest.approx(1 - np.eye(len(previous)), abs=0.001)


@seeded
@given(problems())
def test_an_unused_place_never_gains_probability(problem):
    previous, candidates, first = problem
    padded = relax(previous, np.c_[candidates, previous], np.c_[first, np.zeros(len(first))])
    assert not padded[:, -1].any()


@seeded
@given(problems())
def test_candidates_that_all_coincide_still_give_numbers(problem):
    previous, candidates, first = problem
    assert np.isfinite(relax(previous, np.zeros_like(candidates), first)).all()
