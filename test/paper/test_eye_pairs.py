import cmath
import math

import cv2
import numpy as np
import pytest

from facetrack_ros.detection.skin import SkinModel
from facetrack_ros.paper import eye_pairs
from facetrack_ros.paper.eye_pairs import Ellipse


def eye(x, y=0, major=20, minor=10, degrees=0):
    return Ellipse(complex(x, y), major, minor, math.radians(degrees))


def drawn_face(degrees=0, eyes=True):
    """A head around (150, 150) on blue, with its eyes at 150 ± 32 - 20j before it is rolled."""
    image = np.full((300, 300, 3), (200, 140, 60), np.uint8)
    cv2.ellipse(image, (150, 150), (75, 95), 0, 0, 360, (130, 155, 210), -1)
    for x in (118, 182):
        cv2.ellipse(image, (x, 110), (16, 5), 0, 0, 360, (40, 40, 40), -1)
        if eyes:
            cv2.ellipse(image, (x, 130), (15, 6), 0, 0, 360, (235, 235, 235), -1)
            cv2.circle(image, (x, 130), 5, (60, 40, 20), -1)
    turn = cv2.getRotationMatrix2D((150, 150), -degrees, 1)
    return cv2.warpAffine(image, turn, (300, 300), borderMode=cv2.BORDER_REPLICATE)


def test_a_fitted_ellipse_has_the_full_axes_and_angle_of_the_drawn_one():
    region = cv2.ellipse(np.zeros((200, 200), np.uint8), (90, 110), (60, 25), 30, 0, 360, 1, -1)
    fitted = Ellipse.fit(region > 0)
    assert fitted.centre == pytest.approx(90 + 110j, abs=0.2)
    assert (fitted.major, fitted.minor) == pytest.approx((120, 50), abs=1.5)
    assert math.degrees(fitted.angle) == pytest.approx(30, abs=0.5)


@pytest.mark.parametrize(("major", "passes"), [(10, False), (20, True), (49, True), (51, False)])
def test_equation_3_bounds_the_aspect(major, passes):
    assert eye_pairs.has_eye_shape(eye(0, major=major)) == passes


@pytest.mark.parametrize(
    ("first", "second", "passes"), [(5, 24, True), (5, 26, False), (85, -85, True)]
)
def test_equation_4_compares_axes_modulo_a_half_turn(first, second, passes):
    assert eye_pairs.are_parallel(eye(0, degrees=first), eye(40, degrees=second)) == passes


@pytest.mark.parametrize(("apart", "passes"), [(24, False), (26, True), (74, True), (76, False)])
def test_equation_5_wants_one_to_three_eye_widths(apart, passes):
    assert eye_pairs.are_spaced_like_eyes(eye(0), eye(apart, major=30)) == passes


def test_level_holes_at_different_heights_are_no_pair():
    assert eye_pairs.is_eye_pair(eye(0), eye(40, 5))
    assert not eye_pairs.is_eye_pair(eye(0), eye(40, 20))
    assert eye_pairs.is_eye_pair(eye(0, degrees=27), eye(40, 20, degrees=27))


def test_an_eye_has_two_grey_peaks_and_a_brow_one():
    grey = cv2.cvtColor(drawn_face(), cv2.COLOR_BGR2GRAY)
    assert eye_pairs.iris_contrast(grey, eye(118, 130, 30)) > 0.7
    assert eye_pairs.iris_contrast(grey, eye(118, 110, 32)) == 0


@pytest.mark.parametrize("degrees", [0, 35, -35])
def test_the_eyes_are_found_from_skin_alone_at_any_roll(degrees):
    image, skin = drawn_face(degrees), SkinModel.load()
    (region,) = eye_pairs.skin_regions(image, skin)
    truth = 150 + 150j + np.array([-32 - 20j, 32 - 20j]) * cmath.rect(1, math.radians(degrees))
    assert eye_pairs.find_eyes(image, skin, *region) == pytest.approx(truth, abs=1.5)


def test_brows_alone_are_not_taken_for_eyes():
    assert eye_pairs.find_eyes(drawn_face(eyes=False), SkinModel.load(), 150 + 150j, 170) is None
