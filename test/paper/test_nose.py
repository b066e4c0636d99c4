import cv2
import numpy as np
import pytest

from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.paper.nose import find_nose, symmetry
from facetrack_ros.paper.view import EYES, SIDE, View


def test_symmetry_is_1_for_a_mirror_image_and_minus_1_for_a_ramp():
    assert symmetry(np.array([[[5.0, 1, 1, 5]], [[1.0, 2, 3, 4]]])) == pytest.approx([1, -1])


@pytest.mark.parametrize("x", [62, 66])
def test_the_nose_lies_between_the_nostrils_under_light_from_one_side(x):
    image = np.tile(np.linspace(90, 230, SIDE).astype(np.uint8), (SIDE, 1))
    for nostril in (x - 4, x + 4):
        cv2.circle(image, (nostril, 66), 2, 30, -1)
    assert find_nose(View(Pyramid(image), EYES), 64 + 64j) == pytest.approx(x + 64j, abs=0.4)
