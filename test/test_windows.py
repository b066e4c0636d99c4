import cv2
import numpy as np
import pytest

from facetrack_ros.windows import Pyramid, Window


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("span", [30, 90 + 40j, -100 + 300j])
def test_a_spot_appears_in_the_cut_where_the_window_says(span, mirrored):
    window = Window(300.3 + 250.6j, span, mirrored)
    spot = complex(window.to_image(np.array(0.2 - 0.1j)))
    rows, columns = np.mgrid[:500, :600]
    image = 255 * np.exp(-((np.abs(columns + 1j * rows - spot) / (0.07 * abs(span))) ** 2))
    moments = cv2.moments(Pyramid(image.round().astype(np.uint8)).cut(window, 40))
    found = np.array([moments["m10"], moments["m01"]]) / moments["m00"]
    np.testing.assert_allclose(found, (0.7 * 40 - 0.5, 0.4 * 40 - 0.5), atol=0.05)
    whole = Pyramid(image.round().astype(np.uint8))
    piece = whole.around(window.centre, 0.8 * abs(span) + 40)
    np.testing.assert_allclose(piece.cut(window, 40), whole.cut(window, 40), atol=1)
    assert window.from_image(np.array(spot)) == pytest.approx(0.2 - 0.1j)
