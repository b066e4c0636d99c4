from dataclasses import replace

import cv2
import numpy as np
import pytest

from facetrack_ros.errors import InputError
from facetrack_ros.geometry import landmarks
from facetrack_ros.simulation import scenes
from facetrack_ros.simulation.camera import WALL_DISTANCE, SimulatedCamera
from facetrack_ros.simulation.people import Person


@pytest.fixture(scope="module")
def camera():
    return SimulatedCamera(noise=0, depth=True)


def at(image, pixel):
    x, y = np.round(pixel).astype(int)
    return image[y, x]


@pytest.mark.parametrize("distance", [0.6, 1.13, 2.07])
def test_the_two_images_give_the_true_depth_to_half_a_percent(camera, distance):
    frame, (truth,) = camera.render(0, [Person(position=(0.03, -0.02, distance))])
    low, high = truth.landmarks[[36, 54]].round().astype(int)
    y, x = np.mgrid[low[1] : high[1], low[0] : high[0]].astype(np.float32)
    left, right = (
        cv2.GaussianBlur(image[..., 1].astype(np.float32), (0, 0), 0.8)
        for image in (frame.left, frame.right)
    )
    patch = np.s_[low[1] : high[1], low[0] : high[0]]

    def mismatch(factor):
        shift = camera.rig.disparity(factor * frame.depth[patch]).astype(np.float32)
        return np.square(cv2.remap(right, x - shift, y, cv2.INTER_LANCZOS4) - left[patch]).mean()

    assert min(np.linspace(0.98, 1.02, 41), key=mismatch) == pytest.approx(1, abs=0.005)


def test_the_depth_image_passes_through_the_true_points(camera):
    frame, (truth,) = camera.render(0, [Person(yaw=10, pitch=-5)])
    depths = [at(frame.depth, pixel) for pixel in truth.landmarks[landmarks.INNER]]
    assert np.median(np.abs(depths - truth.points_3d[landmarks.INNER, 2])) < 0.0005
    assert frame.depth[0, 0] == WALL_DISTANCE


@pytest.mark.parametrize("target", [(0, 0, 0), (0.1, 0, 0), (-0.1, 0.04, 0)])
def test_the_dark_pupil_is_drawn_at_the_true_point(target):
    close_up = SimulatedCamera(320, 120, 1600, 0, noise=0)
    frame, (truth,) = close_up.render(0, [Person(position=(0, 0, 0.5), gaze_target=target)])
    for pupil in truth.landmarks[68:]:
        rows, columns = np.nonzero(frame.left.max(axis=2) < 30)
        dark = np.c_[columns, rows][np.hypot(columns - pupil[0], rows - pupil[1]) < 9]
        centre, _ = cv2.minEnclosingCircle(dark.astype(np.float32))
        assert np.linalg.norm(centre - pupil) < 0.6  # 0.2 mm


def test_a_wink_hides_only_that_pupil(camera):
    frame, (truth,) = camera.render(0, [Person(position=(0, 0, 0.4), lids=(0, 1))])
    right, left = (at(frame.left, pupil).mean() for pupil in truth.landmarks[68:])
    assert left < 60 < 100 < right


def test_the_near_person_hides_the_far_one_in_whatever_order_they_are_given(camera):
    people = scenes.crossing(scenes.CROSSING_TIME / 2)
    frame, (near, far) = camera.render(0, people)
    assert (near.position[2], far.position[2]) == pytest.approx((0.8, 1.4))
    assert max(at(frame.depth, pixel) for pixel in far.landmarks) < 0.9
    np.testing.assert_array_equal(camera.render(0, people[::-1])[0].left, frame.left)


@pytest.mark.parametrize("kind", ["book", "hand"])
def test_an_occluder_hides_the_mouth_and_leaves_the_eyes(camera, kind):
    person = Person("hopper")
    frame, (truth,) = camera.render(0, [person, scenes.over_mouth(person, kind)])
    hidden = np.array([at(frame.depth, pixel) for pixel in truth.landmarks]) < 0.665
    assert hidden[landmarks.MOUTH].all()
    assert not hidden[17:31].any()


def test_a_person_outside_the_view_or_behind_the_lens_is_not_drawn(camera):
    people = [Person(position=(3, 0, 1)), Person(position=(0, 0, -1))]
    np.testing.assert_array_equal(camera.render(0, people)[0].left, camera.render(0, [])[0].left)


def test_noise_has_its_strength_and_repeats_with_the_stamp():
    noisy = SimulatedCamera(160, 120, noise=4, grey=True)
    first, second, again = (noisy.render(stamp, [])[0].left for stamp in (1, 2, 1))
    assert first.shape == (120, 160)
    assert np.std(first.astype(float) - second) == pytest.approx(4 * 2**0.5, rel=0.05)
    np.testing.assert_array_equal(first, again)


def test_gain_and_cast_scale_blue_green_and_red():
    plain, dim = (
        SimulatedCamera(160, 120, noise=0, **light).render(0, [])[0].left.mean(axis=(0, 1))
        for light in ({}, {"gain": 0.5, "cast": (0.4, 1, 1.2)})
    )
    np.testing.assert_allclose(dim / plain, (0.2, 0.5, 0.6), atol=0.01)


def test_the_demo_blinks_talks_and_smiles_and_loops_without_a_jump():
    assert scenes.demo(1.55)[0].lids == (0, 0)
    assert scenes.demo(2.2)[0].mouth_opening > 0.01
    assert scenes.demo(6)[0].smile == 1
    (first,), (last,) = scenes.demo(0), scenes.demo(scenes.DEMO_PERIOD - 1e-6)
    for name in ("position", "yaw", "pitch", "roll", "gaze_target"):
        assert getattr(first, name) == pytest.approx(getattr(last, name), abs=1e-4)


def test_an_unknown_portrait_is_refused_by_name(camera):
    with pytest.raises(InputError, match="astronaut, hopper, not 'lena'"):
        camera.render(0, [replace(Person(), head="lena")])
