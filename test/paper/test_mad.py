import cv2
import numpy as np
import pytest

from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.paper import mad
from facetrack_ros.paper.anchors import ANCHORS, MeanFace
from facetrack_ros.paper.view import EYE_PIXELS, EYES, SIDE, View

ALL = np.ones(len(ANCHORS), bool)
MOUTH_GROUP = np.isin(ANCHORS, (48, 54, 8))


def texture(seed):
    noise = np.random.default_rng(seed).normal(size=(SIDE, SIDE))
    return np.clip(128 + 200 * cv2.GaussianBlur(noise, (0, 0), 1.5), 0, 255)


def view(pixels):
    return View(Pyramid(pixels.round().astype(np.uint8)), EYES)


@pytest.fixture
def anchors():
    return mad.BlockMatcher(
        view(texture(0)), EYES.mean() + EYE_PIXELS * MeanFace().points[ANCHORS], ALL
    )


def test_mad_on_a_worked_example():
    area, block = np.array([[[10.0, 14, 14], [10, 14, 14]]]), np.array([[[0.0, 4], [0, 4]]])
    assert mad.mad(area, block).tolist() == [[[0, 2]]]


def test_the_first_two_tests_reject_a_poor_match_and_a_suddenly_worse_one():
    errors = np.array([0.2, 0.7, 0.9])
    assert mad.matches_well(errors).tolist() == [True, True, False]
    assert mad.matches_as_before(errors, np.array([0.1, 0.1, 0.8])).tolist() == [True, False, True]


def test_a_vector_unlike_its_group_takes_the_groups_motion():
    shifts = np.where(MOUTH_GROUP, 3j, 1 + 0j)
    stray = np.where(ANCHORS == 17, -4j, shifts)
    mended, trusted = mad.homogeneous(stray, ALL)
    assert mended == pytest.approx(shifts)
    assert ANCHORS[~trusted].tolist() == [17]


def test_mouth_corners_may_part_in_a_smile():
    shifts = 2.5 * (ANCHORS == 54) - 2.5 * (ANCHORS == 48) + 0j
    mended, trusted = mad.homogeneous(shifts, ALL)
    assert trusted.all()
    assert mended == pytest.approx(shifts)


def test_a_sub_pixel_shift_is_measured_through_a_change_of_light(anchors):
    start = anchors.points
    moved = cv2.warpAffine(texture(0), np.array([[1, 0, 1.4], [0, 1, -0.7]]), (SIDE, SIDE))
    anchors.follow(view(0.7 * moved + 50))
    assert anchors.trusted.all()
    assert anchors.points == pytest.approx(start + 1.4 - 0.7j, abs=0.3)


def test_covered_anchors_wait_in_place_until_they_are_seen_again(anchors):
    start, covered = anchors.points, texture(0)
    covered[68:] = texture(1)[68:]
    for _ in range(5):
        anchors.follow(view(covered))
        assert (anchors.trusted == ~MOUTH_GROUP).all()
        assert anchors.points == pytest.approx(start, abs=0.3)
    anchors.follow(view(texture(0)))
    assert anchors.trusted.all()
