from dataclasses import replace

import numpy as np
import pytest

from facetrack_ros import Pipeline
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.similarity import as_complex
from facetrack_ros.models import mean_face
from facetrack_ros.shape.eyes import is_closed
from facetrack_ros.shape.pdm import load_models
from facetrack_ros.shape.smoothing import Smoother
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import Person

CAMERA = SimulatedCamera(320, 240, 400, baseline=0)
PERSON = Person(position=(0, -0.02, 0.45))
presets = pytest.mark.parametrize("preset", ["default", "paper"])


def last_face(preset, *people):
    pipeline = Pipeline(preset=preset)
    for index, person in enumerate(people):
        frame, (truth,) = CAMERA.render(index / 30, [person])
        (face,) = pipeline.process_frame(frame).faces
    return face, truth


@presets
def test_each_contour_is_the_mean_plus_the_modes_under_the_pose(preset):
    face, _ = last_face(preset, PERSON, replace(PERSON, roll=4, mouth_opening=0.008))
    assert list(face.shapes) == list(lm.FEATURES)
    for feature, shape in face.shapes.items():
        model, (x, y, scale, angle) = load_models()[shape.model], shape.pose
        local = model.mean + (model.modes * model.sigma)[:, : len(shape.b)] @ shape.b
        expected = scale * np.exp(1j * angle) * local + complex(x, y)
        np.testing.assert_allclose(as_complex(shape.contour), expected, atol=1e-6)
        np.testing.assert_array_equal(shape.contour, face.landmarks[lm.FEATURES[feature]])


@presets
def test_the_mouths_first_parameter_grows_as_it_opens(preset):
    shut, _ = last_face(preset, PERSON)
    opening = [replace(PERSON, mouth_opening=each) for each in (0, 0.006, 0.012, 0.018, 0.018)]
    wide, _ = last_face(preset, *opening)
    assert wide.shapes["mouth"].b[0] > shut.shapes["mouth"].b[0] + 0.7


@presets
def test_a_right_wink_closes_points_36_to_41_on_the_images_left(preset):
    face, _ = last_face(preset, PERSON, replace(PERSON, lids=(0, 1)))
    right, left = face.shapes["right_eye"], face.shapes["left_eye"]
    assert (right.model, left.model) == ("right_eye_closed", "left_eye_open")
    assert face.landmarks[36:42, 0].max() < face.landmarks[42:48, 0].min()
    assert np.ptp(right.contour[:, 1]) < 0.7 * np.ptp(left.contour[:, 1])


@pytest.mark.parametrize(("preset", "pixels"), [("default", 1.0), ("paper", 3.5)])
def test_the_pupils_follow_a_glance(preset, pixels):
    face, truth = last_face(preset, replace(PERSON, gaze_target=(0.15, 0, 0)))
    assert np.linalg.norm(face.landmarks[68:] - truth.landmarks[68:], axis=1).max() < pixels


def test_an_eye_between_the_two_thresholds_keeps_its_model():
    assert [is_closed(gap, False) for gap in (0.2, 0.35, 0.5)] == [True, False, False]
    assert [is_closed(gap, True) for gap in (0.2, 0.35, 0.5)] == [True, True, False]


def test_a_still_face_hardly_jitters_and_a_step_is_followed_at_once():
    camera = SimulatedCamera(320, 240, 400, baseline=0, noise=5)
    moved = replace(PERSON, position=(0.012, -0.02, 0.45))
    pipeline, raw, smooth, truths = Pipeline(), [], [], []
    for index in range(102):
        frame, (truth,) = camera.render(index / 30, [PERSON if index < 100 else moved])
        result = pipeline.process_frame(frame)
        raw.append(result.features[0].landmarks[17:])
        smooth.append(result.faces[0].landmarks[17:])
        truths.append(truth.landmarks[17:])
    jitter = [np.abs(np.diff(each[10:100], axis=0)).mean() for each in (smooth, raw)]
    assert jitter[0] < 0.08 and jitter[0] < 0.5 * jitter[1]
    step_error = (smooth[101] - smooth[99]) - (truths[101] - truths[99])
    assert np.abs(step_error.mean(axis=0)).max() < 0.5


@pytest.mark.parametrize("rate", [30, 60])
def test_smoothing_goes_by_stamps_and_not_by_frames(rate):
    before, smoother = 100 * as_complex(mean_face()), Smoother()
    for points, seconds in ((before, 2), (before + 0.01, 0.1)):
        for _ in range(round(rate * seconds)):
            found = smoother(points, 100, 1 / rate, memory=0.2)
    np.testing.assert_allclose(found - before, 0.01 * (1 - np.exp(-0.5)), rtol=0.01)
