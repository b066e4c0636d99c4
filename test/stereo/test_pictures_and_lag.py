from dataclasses import replace

import numpy as np
import pytest

from facetrack_ros import Pipeline
from facetrack_ros.frame import Frame
from facetrack_ros.geometry.camera import Rig
from facetrack_ros.simulation import scenes
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import CHILD, Person

CAMERA = SimulatedCamera()
PHOTO, (TRUTH,) = SimulatedCamera(baseline=0, noise=0).render(0, [Person("hopper", (0, 0, 0.4))])


def watch(frames, **settings):
    pipeline = Pipeline(**settings)
    return [pipeline.process_frame(frame) for frame in frames]


def prints(distance, size=1.0, **slant):
    pupils = (
        TRUTH.landmarks[68:].mean(0) + (TRUTH.landmarks[68:] - TRUTH.landmarks[68:].mean(0)) / size
    )
    return (scenes.printed(CAMERA, i / 15, PHOTO.left, pupils, distance, **slant) for i in range(6))


@pytest.mark.parametrize(
    ("distance", "size", "slant", "cause"),
    [
        (0.5, 1, {}, "it is flat"),
        (0.9, 1, {"yaw": 30, "pitch": -20}, "it is flat"),
        (2.5, 2.5, {}, "mm apart"),
        (0.3, 0.35, {}, "mm apart"),
    ],
)
def test_a_picture_is_left_out_and_that_is_said(distance, size, slant, cause):
    result = watch(prints(distance, size, **slant))[-1]
    assert (len(result.features), result.faces, result.look_at, result.people) == (1, (), None, ())
    assert cause in result.warnings[0]


def test_a_poster_that_is_kept_has_its_measured_distance():
    (face,) = watch(prints(2.5, 2.5), keep_pictures=True)[-1].faces
    assert (face.position_source, face.position[2]) == ("stereo", pytest.approx(2.5, rel=0.03))


@pytest.mark.parametrize("distance", [0.35, 0.9, 2.2])
@pytest.mark.parametrize("size", [1, CHILD])
def test_a_person_stays_at_any_range(distance, size):
    person = Person(position=(0.03, -0.03, distance), yaw=20, size=size)
    results = watch(CAMERA.render(i / 15, [person])[0] for i in range(4))
    assert all(len(result.faces) == 1 and not result.warnings for result in results)


@pytest.mark.parametrize(("lag", "said"), [(0, ""), (1, "older"), (-1, "newer")])
def test_views_out_of_step_are_corrected_and_named(lag, said):
    places = 0.12 * np.sin(np.maximum(np.arange(-6, 30), 0) / 20 * np.pi)
    views = [
        CAMERA.render(i / 30, [Person("hopper", (x, 0, 1.0))])[0] for i, x in enumerate(places)
    ]
    results = watch(replace(views[i], right=views[i - lag].right) for i in range(1, 35))
    errors = np.array([abs(result.faces[0].position[2] - 1) for result in results])
    sigmas = np.array([result.faces[0].pose_covariance[2, 2] ** 0.5 for result in results])
    assert (errors > np.maximum(0.05, 3 * sigmas)).sum() <= 2
    assert np.median(errors) < 0.03
    assert said in results[-1].stereo_fault and bool(results[-1].stereo_fault) == bool(lag)


@pytest.mark.parametrize(("speed", "lag"), [(1, 1), (-1, 1), (1, 2)])
def test_a_steady_walker_in_views_out_of_step_is_kept_and_doubted(speed, lag):
    places = speed * np.arange(-6, 7) / 30
    views = [CAMERA.render(0, [Person("hopper", (x, 0, 1.3))])[0] for x in places]
    frames = (replace(views[i], stamp=i / 30, right=views[i - lag].right) for i in range(2, 13))
    for result in watch(frames)[1:]:  # the first frame shows no speed
        (face,) = result.faces
        assert abs(face.position[2] - 1.3) < 3 * face.pose_covariance[2, 2] ** 0.5


def test_a_swapped_pair_from_converging_cameras_is_named():
    frame = CAMERA.render(0, [Person(position=(-0.1, 0, 0.7))])[0]
    p = frame.rig.right.p + np.array([[0, 0, 250, 0], [0] * 4, [0] * 4])
    rig, right = (
        Rig(frame.rig.left, replace(frame.rig.right, p=p), True),
        np.roll(frame.right, 250, 1),
    )
    right_way, swapped = (
        watch([Frame(0, *pair, rig=rig)])[0] for pair in ((frame.left, right), (right, frame.left))
    )
    assert (right_way.stereo_fault, right_way.faces[0].position_source) == ("", "stereo")
    assert "swapped" in swapped.stereo_fault


def test_without_a_calibration_the_covariance_covers_a_fisheye_and_that_is_said():
    image = SimulatedCamera(focal=190, baseline=0).render(0, [Person(position=(0, 0, 0.6))])[0].left
    result = Pipeline().process(image, stamp=0)
    assert abs(result.faces[0].position[2] - 0.6) < 2 * result.faces[0].pose_covariance[2, 2] ** 0.5
    assert "no calibration" in result.warnings[0]
    assert not Pipeline(field_of_view=118).process(image, stamp=0).warnings
