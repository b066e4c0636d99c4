import cv2
import numpy as np
import pytest

from facetrack_ros.errors import InputError
from facetrack_ros.faces import FaceRegion
from facetrack_ros.geometry import landmarks
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.similarity import as_complex
from facetrack_ros.paper import viola_jones
from facetrack_ros.paper.corners import CORNERS
from facetrack_ros.paper.detector import PaperDetector
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import Person
from training import datasets

FOCAL = 400


@pytest.fixture(scope="module")
def detector():
    return PaperDetector()


@pytest.fixture(scope="module")
def camera():
    return SimulatedCamera(320, 240, FOCAL, baseline=0)


def sweep(detector, image, regions=()):
    return list(detector.sweep(image, Pyramid(image), regions, []))


def errors(found, truth):
    return abs(found.points - as_complex(truth.landmarks)) / landmarks.eye_distance(truth.landmarks)


def region(position, degrees):
    """A face's plane that is square to the camera, and rolled in the image."""
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    k = np.array([[FOCAL, 0, 159.5], [0, FOCAL, 119.5], [0, 0, 1]])
    frontal = k @ np.c_[(cos, sin, 0), (-sin, cos, 0), position]
    return FaceRegion(0.0, np.zeros(4), np.array(position), 1.0, frontal)


@pytest.mark.parametrize(
    "change",
    [
        lambda bgr: bgr,
        lambda bgr: cv2.cvtColor(bgr, cv2.COLOR_BGR2GRAY),
        lambda bgr: (bgr * (0.15, 0.4, 0.35)).astype(np.uint8),
    ],
    ids=["colour", "grey", "dim and yellow"],
)
def test_the_four_corners_are_found(detector, camera, change):
    frame, (truth,) = camera.render(0, [Person()])
    (found,) = sweep(detector, change(frame.left))
    assert errors(found, truth)[CORNERS].max() < 0.08
    assert errors(found, truth)[landmarks.INNER].mean() < 0.07
    assert found.confidence > 0.9
    assert detector.rejection == ""


@pytest.mark.parametrize("yaw", [-20, 20])
def test_jaw_and_nose_turn_with_the_head(detector, camera, yaw):
    frame, (truth,) = camera.render(0, [Person(yaw=yaw)])
    (found,) = sweep(detector, frame.left)
    assert errors(found, truth)[landmarks.JAW].mean() < 0.2
    assert errors(found, truth)[landmarks.NOSE_TIP] < 0.15


def test_a_stereo_region_reveals_a_head_that_is_rolled_too_far_for_the_sweep(detector, camera):
    frame, (truth,) = camera.render(0, [Person(roll=50)])
    grey = cv2.cvtColor(frame.left, cv2.COLOR_BGR2GRAY)
    right, left = landmarks.eye_centres(as_complex(truth.landmarks))
    upright = region(truth.points_3d[landmarks.NOSE_TIP], np.angle(left - right, deg=True))
    assert sweep(detector, grey) == []
    (found,) = sweep(detector, grey, (upright,))
    assert errors(found, truth)[CORNERS].max() < 0.1


def test_eyes_in_the_skin_reveal_a_head_that_is_rolled_too_far_for_the_sweep(detector):
    frame, (truth,) = SimulatedCamera(320, 320, 700, baseline=0).render(0, [Person(roll=35)])
    assert sweep(detector, cv2.cvtColor(frame.left, cv2.COLOR_BGR2GRAY)) == []
    (found,) = sweep(detector, frame.left)
    assert errors(found, truth)[CORNERS].max() < 0.1


def test_a_wrong_stereo_region_does_not_hide_the_face(detector, camera):
    frame, (truth,) = camera.render(0, [Person()])
    (found,) = sweep(detector, frame.left, (region((0.9, 0.5, 2.5), 0),))
    assert errors(found, truth)[CORNERS].max() < 0.08


def test_an_empty_room_has_no_face_and_says_why(detector, camera):
    assert sweep(detector, camera.render(0, [])[0].left) == []
    assert detector.rejection.startswith(("Viola-Jones", "corner cascades"))


@pytest.mark.parametrize("shape", [(1, 1), (1, 1, 3), (2, 8192, 3), (8192, 1), (90, 90, 3)])
def test_an_image_of_any_size_can_be_swept(detector, shape):
    image = np.full(shape, (130, 155, 210) if len(shape) == 3 else 0, np.uint8)
    assert sweep(detector, image, (region((0, 0, 0.3), 0),)) == []


@pytest.mark.parametrize(
    "text", ["", "nonsense", '<?xml version="1.0"?><opencv_storage></opencv_storage>']
)
def test_a_damaged_face_cascade_is_named(tmp_path, text):
    (tmp_path / viola_jones.FILE).write_text(text)
    with pytest.raises(InputError, match="alt2.xml is not a cascade file"):
        viola_jones.FaceCascade(str(tmp_path))


def test_each_real_stereo_photo_has_one_clear_face(detector, data):
    for path in sorted((data / "stereo" / "left").iterdir()):
        (found,) = sweep(detector, datasets.read(path))
        assert found.confidence > 0.8
