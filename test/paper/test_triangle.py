import cv2
import numpy as np
import pytest

from facetrack_ros.geometry import landmarks
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.similarity import as_complex
from facetrack_ros.paper.triangle import Triangle, first_probabilities, peaks, repaired
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import Person


@pytest.fixture(scope="module")
def camera():
    return SimulatedCamera(320, 240, 400, baseline=0)


def seen(camera, **person):
    frame, (truth,) = camera.render(0, [Person(**person)])
    z = as_complex(truth.landmarks)
    return frame.left, np.r_[landmarks.eye_centres(z), z[landmarks.NOSE_TIP]]


def test_peaks_are_sub_pixel_and_ranked_and_missing_ones_are_marked():
    z = np.arange(-10, 11) + 1j * np.arange(-10, 11)[:, None]
    scores = np.maximum(0.9 - abs(z - (3.3 - 4.2j)) ** 2 / 50, 0.7 - abs(z + 6) ** 2 / 50)
    places, heights = peaks(scores)
    assert places[:2] == pytest.approx([3.3 - 4.2j, -6])
    assert heights == pytest.approx([0.9, 0.7, -np.inf, -np.inf, -np.inf], abs=0.01)


def test_first_probabilities_favour_high_correlation_and_small_motion():
    best, weaker, farther = first_probabilities(np.array([0.9, 0.8, 0.9]), np.array([0, 0, 16j]))
    assert (weaker / best, farther / best) == pytest.approx(np.exp([-1, -0.5]))


def test_a_stray_match_is_placed_by_the_other_two():
    previous = np.array([0, 32, 16 + 18j])
    found = previous * 1j + (0, 0, 12)
    assert repaired(previous, found, np.array([0.9, 0.9, 0.4])) == pytest.approx(previous * 1j)


@pytest.mark.parametrize("zoom", [0.5, 1, 3])
def test_a_jump_of_most_of_an_eye_distance_is_followed_at_any_size(camera, zoom):
    image, points = seen(camera)
    image = cv2.resize(image, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
    points = (points + 0.5 + 0.5j) * zoom - (0.5 + 0.5j)
    size = abs(points[1] - points[0])
    x, y = round(0.85 * size), round(-0.4 * size)
    triangle = Triangle(Pyramid(image), points)
    quality = triangle.follow(Pyramid(np.roll(image, (y, x), axis=(0, 1))))
    assert triangle.points == pytest.approx(points + complex(x, y), abs=0.02 * size)
    assert quality.precision > 0.9


def test_closed_eyes_are_held(camera):
    image, points = seen(camera)
    triangle = Triangle(Pyramid(image), points)
    for lids in ((0, 0), (0, 0), (1, 1)):
        triangle.follow(Pyramid(seen(camera, lids=lids)[0]))
        assert triangle.points == pytest.approx(points, abs=0.12 * abs(points[1] - points[0]))


def test_a_blank_frame_loses_the_face_and_leaves_the_points(camera):
    image, points = seen(camera)
    triangle = Triangle(Pyramid(image), points)
    assert triangle.follow(Pyramid(np.zeros_like(image))).is_lost
    assert triangle.points == pytest.approx(points)
