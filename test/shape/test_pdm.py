import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from facetrack_ros import InputError
from facetrack_ros.models import load_arrays
from facetrack_ros.paper.fitting import CornerAnchors
from facetrack_ros.shape.methods import WeightedAnchors
from facetrack_ros.shape.pdm import load_models

MODELS = load_models()
FACES = [method("").model((False, True)) for method in (CornerAnchors, WeightedAnchors)]
seeded = settings(derandomize=True, max_examples=40, deadline=None, database=None)


def random_pose(rng):
    a = rng.uniform(5, 200, 6) * np.exp(1j * rng.uniform(-3, 3, 6))
    return a, rng.uniform(-500, 500, 6) + 1j * rng.uniform(-500, 500, 6)


@seeded
@given(st.integers(0, 2**32), st.sampled_from(FACES))
def test_model_fitting_recovers_any_allowed_shape_and_pose(seed, model):
    rng = np.random.default_rng(seed)
    true = model.instance(*random_pose(rng), rng.uniform(-3, 3, model.mode_slices[-1].stop))
    fitted = model.fit(true.nodes, limit=3)
    for found, expected in zip(fitted, true, strict=True):
        np.testing.assert_allclose(found, expected, atol=1e-6)


@seeded
@given(st.integers(0, 2**32), st.sampled_from(FACES), st.floats(0.5, 5))
def test_any_points_give_a_shape_within_the_limits_that_refits_to_itself(seed, model, limit):
    rng = np.random.default_rng(seed)
    fitted = model.fit(rng.normal(0, 100, 59) + 1j * rng.normal(0, 100, 59), limit)
    assert np.abs(fitted.b).max() <= limit
    np.testing.assert_allclose(model.fit(fitted.nodes, limit).nodes, fitted.nodes, atol=1e-6)


def test_points_on_one_spot_give_finite_shapes():
    assert np.isfinite(FACES[0].fit(np.zeros(59, complex), 3).nodes).all()


@pytest.mark.parametrize("model", MODELS.values(), ids=MODELS)
def test_the_paper_keeps_the_fewest_modes_with_97_percent_of_the_variance(model):
    share = np.r_[0, np.cumsum(model.sigma**2)] / np.sum(model.sigma**2)
    count = model.modes_for(CornerAnchors.variance)
    assert share[count - 1] < 0.97 <= share[count]


def test_the_first_mode_opens_the_mouth_and_closes_the_eyes():
    lips = MODELS["mouth"].modes[:, 0]
    assert (lips[66 - 48] - lips[62 - 48]).imag > 0.3
    for name in ("right_eye_open", "left_eye_open"):
        lids = MODELS[name].modes[:, 0]
        assert (lids[[4, 5]] - lids[[2, 1]]).imag.max() < -0.3


def test_a_model_file_of_an_unknown_format_is_refused(tmp_path):
    np.savez(tmp_path / "shapes.npz", format=99)
    with pytest.raises(InputError, match="has model format 99, but this release reads 1"):
        load_arrays("shapes.npz", str(tmp_path))
