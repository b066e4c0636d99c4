import numpy as np
import pytest

from facetrack_ros.detection.skin import SkinModel, chromaticity

LIGHT, DARK = (150, 175, 225), (50, 70, 105)


def test_chromaticity_ignores_brightness():
    rg = chromaticity(np.array([(40, 60, 100), (80, 120, 200), (0, 0, 0)], np.uint8))
    assert rg == pytest.approx(np.array([(0.5, 0.3), (0.5, 0.3), (1 / 3, 1 / 3)]), abs=0.002)


def test_equation_2_on_a_worked_example():
    model = SkinModel(np.array([0.4, 0.3]), np.array([[2, 1], [1, 2]]) * 1e-4, threshold=3)
    # The inverse is [[2, -1], [-1, 2]] / 3e-4.
    rg = np.array([(0.4, 0.3), (0.43, 0.33), (0.43, 0.27)])
    assert model.mahalanobis(rg) == pytest.approx([0, 6, 18])


def test_equation_1_recovers_a_known_gaussian():
    mean, covariance = (0.45, 0.31), np.array([[16, -3], [-3, 4]]) * 1e-4
    model = SkinModel.fit(np.random.default_rng(0).multivariate_normal(mean, covariance, 20000), 3)
    assert model.mean == pytest.approx(mean, abs=0.001)
    assert model.covariance == pytest.approx(covariance, rel=0.05)


def test_the_table_agrees_with_equation_2_as_far_as_16_bit_colours_can():
    model = SkinModel.load()
    image = np.random.default_rng(0).integers(60, 256, (20, 31, 3), np.uint8)
    exact = model.mahalanobis(chromaticity(image))
    assert np.sqrt(model.distance(image)) == pytest.approx(np.sqrt(exact), abs=0.5, rel=0.1)


def test_light_and_dark_skin_pass_while_wall_sky_and_leaves_do_not():
    image = np.array([[LIGHT, DARK, (200, 200, 200), (230, 170, 110), (60, 140, 70)]], np.uint8)
    assert SkinModel.load().mask(image).tolist() == [[True, True, False, False, False]]


def test_a_grey_image_is_never_ruled_out():
    assert SkinModel.load().mask(np.full((3, 4), 90, np.uint8)).all()


def test_adapting_follows_a_colour_cast_and_leaves_out_the_eyes():
    rng = np.random.default_rng(0)
    skin, eye = np.array([60, 150, 160]), np.array([110, 140, 130])
    pixels = np.r_[rng.normal(skin, 2, (920, 3)), rng.normal(eye, 2, (80, 3))]
    general = SkinModel.load()
    own = general.adapted(pixels)
    assert general.mahalanobis(chromaticity(skin)) > general.threshold
    assert own.mahalanobis(chromaticity(skin)) < 0.1
    assert own.mahalanobis(chromaticity(eye)) > 100
