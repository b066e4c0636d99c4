import cv2
import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.windows import Window

IMAGE = np.random.default_rng(0).integers(256, size=(241, 323, 3), dtype=np.uint8)
places = st.builds(complex, st.floats(-100, 420), st.floats(-100, 340))
spans = st.complex_numbers(min_magnitude=5, max_magnitude=400)


def whole_pyramid():
    pyramid = Pyramid(IMAGE)
    for index in range(6):
        pyramid.level(index)
    return pyramid


def test_the_levels_are_opencvs():
    expected = cv2.pyrDown(cv2.pyrDown(cv2.cvtColor(IMAGE, cv2.COLOR_BGR2GRAY)))
    np.testing.assert_array_equal(Pyramid(IMAGE).level(2), expected)


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(
    st.lists(st.builds(Window, places, spans), max_size=4), st.complex_numbers(max_magnitude=0.3)
)
def test_a_cut_is_the_same_whichever_parts_have_been_made(windows, strain):
    whole, lazy = whole_pyramid(), Pyramid(IMAGE)
    for window in windows:
        cuts = [each.cut(window._replace(strain=strain), 24) for each in (whole, lazy)]
        np.testing.assert_array_equal(*cuts)
