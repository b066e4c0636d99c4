from dataclasses import replace

import cv2
import numpy as np
import pytest

from facetrack_ros.geometry.camera import Camera, Rig
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.models import load_arrays
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import CHILD, Occluder, Person
from facetrack_ros.simulation.scenes import over_mouth
from facetrack_ros.social.head import HeadModel
from facetrack_ros.social.pose import Sighting
from facetrack_ros.stereo.depth_image import fit_depth_image
from facetrack_ros.stereo.matching import match_face

CAMERA = SimulatedCamera(depth=True)
PERSON = Person(position=(0.05, 0, 0.8), yaw=10)
SELLION = 10  # among the measured points, which start at 17


def guess(rig, points):
    model = load_arrays("social.npz")
    heads = HeadModel(model["shape"], model["default_projection"], model["default_turn_sigma"])
    return Sighting(heads, rig, points).guess(np.ones(70))


def match(frame, points):
    return match_face(frame.pyramid, Pyramid(frame.right), frame.rig, guess(frame.rig, points))


@pytest.fixture(scope="module")
def scene():
    frame, (truth,) = CAMERA.render(0, [PERSON])
    return frame, truth.landmarks


@pytest.mark.parametrize("size", [CHILD, 1.1])
@pytest.mark.parametrize(("depth", "tolerance"), [(0.35, 0.01), (1.0, 0.01), (2.0, 0.02)])
def test_distance_is_right_for_any_size_of_head(size, depth, tolerance):
    frame, (truth,) = CAMERA.render(0, [Person("hopper", (0.03, -0.03, depth), yaw=-20, size=size)])
    found = match(frame, truth.landmarks).depth
    assert found.depths[SELLION] == pytest.approx(depth, rel=tolerance)
    assert found.relative_sigma < tolerance


def test_a_dark_grey_right_image_gives_the_same_distance(scene):
    frame, points = scene
    right = (100 * (cv2.cvtColor(frame.right, cv2.COLOR_BGR2GRAY) / 255) ** 1.5).astype(np.uint8)
    found = match(replace(frame, right=right), points).depth
    assert found.depths[SELLION] == pytest.approx(0.8, rel=0.01)


def turned(image, ideal, degrees):
    """The raw image and camera of a distorting lens that is turned about y."""
    rotation = cv2.Rodrigues(np.radians([0.0, degrees, 0.0]))[0]
    camera = replace(ideal, r=rotation, d=np.array([-0.15, 0, 0, 0, 0]))
    pixels = np.indices((480, 640))[::-1].reshape(2, -1).T
    places = cv2.undistortPoints(
        pixels[:, None].astype(np.float32), camera.k, camera.d, R=camera.r, P=camera.p
    )
    return cv2.remap(image, places.reshape(480, 640, 2), None, cv2.INTER_LINEAR), camera


def test_a_raw_converging_rig_gives_the_same_distance(scene):
    frame, points = scene
    left, left_camera = turned(frame.left, frame.rig.left, 10)
    right, right_camera = turned(frame.right, frame.rig.right, -10)
    rig = Rig(left_camera, right_camera)
    found = match_face(
        Pyramid(left), Pyramid(right), rig, guess(rig, rig.from_rectified(points))
    ).depth
    assert found.depths[SELLION] == pytest.approx(0.8, rel=0.01)


def test_a_raw_depth_image_is_read_in_the_rectified_frame(scene):
    frame, points = scene
    depth, camera = turned(frame.depth, frame.rig.left, 15)
    rig = Rig(camera)
    raw_z = float(np.array(PERSON.position) @ camera.r[:, 2])
    found = fit_depth_image(
        depth * (raw_z / 0.8), rig, guess(rig, rig.from_rectified(points))
    ).depth
    assert found.depths[SELLION] == pytest.approx(0.8, rel=0.01)


def test_distance_scales_with_the_declared_baseline(scene):
    frame, points = scene
    longer = replace(frame, rig=replace(frame.rig, right=Camera.ideal(640, 480, 600, 0.075)))
    ratio = match(longer, points).depth.depths / match(frame, points).depth.depths
    assert ratio == pytest.approx(1.25, rel=0.002)


def test_swapped_images_are_named_and_give_no_distance(scene):
    frame, points = scene
    result = match(replace(frame, left=frame.right, right=frame.left), points - (45, 0))
    assert result.depth is None
    assert "swapped" in result.fault


def test_swapped_cameras_that_converge_on_the_face_show_it_hollow():
    frame, (truth,) = CAMERA.render(0, [Person(position=(0.03, 0, 0.5))])
    p = frame.rig.right.p.copy()
    p[0, 2] += 144  # twice the face's disparity: swapped, it is at the same distance again
    rig = replace(frame.rig, right=replace(frame.rig.right, p=p))
    points = frame.rig.project(truth.points_3d, "right")
    result = match_face(Pyramid(frame.right), frame.pyramid, rig, guess(rig, points))
    assert result.depth is None
    assert "swapped" in result.fault


BAD_RIGHT_IMAGES = {
    "black": (lambda frame: np.zeros_like(frame.left), "blank"),
    "the left one": (lambda frame: frame.left, "may be the same"),
    "noise": (
        lambda frame: np.random.default_rng(0).integers(0, 255, (480, 640), np.uint8),
        "not found",
    ),
    "an empty room": (lambda frame: CAMERA.render(0, [])[0].right, "not found"),
    "someone else": (
        lambda frame: CAMERA.render(0, [replace(PERSON, head="hopper")])[0].right,
        "not found",
    ),
    "shifted rows": (lambda frame: np.roll(frame.right, 8, axis=0), "rows apart"),
}


@pytest.mark.parametrize(("spoil", "cause"), BAD_RIGHT_IMAGES.values(), ids=BAD_RIGHT_IMAGES)
def test_a_bad_right_image_gives_its_cause_and_no_distance(scene, spoil, cause):
    frame, points = scene
    result = match(replace(frame, right=spoil(frame)), points)
    assert result.depth is None
    assert cause in result.fault


def test_a_face_outside_the_right_image_is_no_fault():
    frame, (truth,) = CAMERA.render(0, [Person(position=(-0.24, 0, 0.5))])
    result = match(frame, truth.landmarks)
    assert (result.depth, result.fault) == (None, "")


@pytest.mark.parametrize(
    "thing", [over_mouth(PERSON), over_mouth(PERSON, "hand"), Occluder((0.04, 0.075, 0.6))]
)
def test_something_before_the_face_never_lends_its_distance(thing):
    frame, (truth,) = CAMERA.render(0, [PERSON, thing])
    from_depth = fit_depth_image(frame.depth, frame.rig, guess(frame.rig, truth.landmarks)).depth
    for found in (match(frame, truth.landmarks).depth, from_depth):
        assert found is None or found.depths[SELLION] == pytest.approx(0.8, rel=0.02)


def test_a_depth_image_may_have_holes_but_not_be_empty(scene):
    frame, points = scene
    random = np.random.default_rng(0)
    depth = frame.depth + random.normal(0, 0.004, (480, 640)).astype(np.float32)
    depth[random.random((480, 640)) < 0.4] = np.nan
    found = fit_depth_image(depth, frame.rig, guess(frame.rig, points)).depth
    assert found.depths[SELLION] == pytest.approx(0.8, rel=0.005)
    assert fit_depth_image(depth * np.nan, frame.rig, guess(frame.rig, points)).depth is None
