import cv2
import numpy as np
import pytest

from facetrack_ros.paper.locating import correlate
from facetrack_ros.stereo.disparity import match_semi_globally

matchers = pytest.mark.parametrize("match", [correlate, match_semi_globally])


@matchers
@pytest.mark.parametrize("gain", [1.0, 0.7])
def test_a_shift_is_found_to_a_fraction_of_a_pixel(match, gain):
    left = cv2.GaussianBlur(
        np.random.default_rng(0).integers(0, 256, (40, 96), np.uint8), (0, 0), 1
    )
    right = cv2.warpAffine(left, np.array([[1, 0, -9.5], [0, 1, 0]]), (96, 40))
    shifts = match(left, cv2.convertScaleAbs(right, alpha=gain), 16)
    assert shifts.shape == (40, 80)
    assert np.median(np.abs(shifts - 9.5)) < 0.25


@matchers
def test_a_blank_wall_has_no_disparity(match):
    left, right = np.random.default_rng(0).normal(120, 0.5, (2, 40, 96)).round().astype(np.uint8)
    assert np.mean(match(left, right, 16) > 0) < 0.02
