import cv2
import numpy as np
import pytest

from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.similarity import as_complex, fit_similarity
from facetrack_ros.models import mean_face
from facetrack_ros.networks.anchors import Anchors
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import Person
from facetrack_ros.tracking.motion import find_motion, template


@pytest.fixture(scope="module")
def scene():
    frame, (truth,) = SimulatedCamera(320, 240, 400, baseline=0).render(0, [Person()])
    points = as_complex(truth.landmarks)
    pose = fit_similarity(as_complex(mean_face()), points)
    return (
        frame.left,
        points,
        pose.size,
        template(Pyramid(frame.left), Anchors(points, np.ones(70), 9, pose)),
    )


@pytest.mark.parametrize("shift", [0, 33, -30 + 12j, -25j])
def test_a_jump_of_up_to_a_face_size_is_found(scene, shift):
    image, _, size, old = scene
    moved = np.roll(image, (int(shift.imag), int(shift.real)), axis=(0, 1))
    assert abs(find_motion(Pyramid(moved), old, 0j).shift - shift) < 0.07 * size


def test_geometry_overrules_an_exact_copy_of_an_eye_left_in_its_old_place(scene):
    image, points, size, old = scene
    moved = np.roll(image, (20, -20), axis=(0, 1))
    x, y = int(points[68].real), int(points[68].imag)
    moved[y - 12 : y + 12, x - 12 : x + 12] = image[y - 12 : y + 12, x - 12 : x + 12]
    motion = find_motion(Pyramid(moved), old, 0j)
    right_eye = motion.candidates[0, motion.probabilities[0].argmax()]
    assert np.abs(motion.candidates[0] - points[68]).min() < 0.15 * size
    assert abs(right_eye - (points[68] - 20 + 20j)) < 0.15 * size


@pytest.mark.parametrize("shift", [0.6, -1.3 + 0.8j, 2.5j])
def test_a_shift_is_found_to_a_fraction_of_a_pixel(scene, shift):
    image, _, _, old = scene
    matrix = np.array([[1, 0, shift.real], [0, 1, shift.imag]], float)
    moved = cv2.warpAffine(image, matrix, image.shape[1::-1])
    assert abs(find_motion(Pyramid(moved), old, 0j).shift - shift) < 0.5


def test_a_face_that_turns_back_at_speed_is_found(scene):
    image, _, size, old = scene
    shift = round(1.2 * size)
    motion = find_motion(Pyramid(np.roll(image, shift, axis=1)), old, -size + 0j)
    assert abs(motion.shift - shift) < 0.07 * size
