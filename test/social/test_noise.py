"""Each observed value's spread follows what the image does to it."""

import cv2
import numpy as np
import pytest

from facetrack_ros import Pipeline
from facetrack_ros.faces import MEASURES
from facetrack_ros.geometry.similarity import as_complex
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import Person
from training.edits import spoiling
from training.networks.photos import pose as pose_of

CAMERA = SimulatedCamera(320, 240, 450, baseline=0, noise=1)
BOX = np.array([-0.9 + 0.8j, 0.9 + 0.8j, 0.9 + 2j, -0.9 + 2j])
FAULTS = {
    "noise": spoiling.noise(40, np.random.default_rng(0)),
    "blur": spoiling.defocus(0.08),
    "cover": spoiling.cover(BOX, np.full((2, 2, 3), 90, np.uint8)),
    "edge": spoiling.edge(0.7, 1),
}


def observed(head, spoil=None, preset="default", distance=0.55):
    pipeline, found = Pipeline(field_of_view=5, preset=preset), []
    for index in range(12):
        frame, (truth,) = CAMERA.render(index, [Person(head, (0, -0.02, distance), yaw=index)])
        pose = pose_of(as_complex(truth.landmarks))
        image = spoil(frame.left, pose) if spoil and index else frame.left
        found += pipeline.process(image, stamp=index / 25).faces
    return found[4:]


def table(faces, field):
    return np.array([getattr(face.observation, field)[:6] for face in faces])


@pytest.mark.parametrize("spoil", FAULTS.values(), ids=FAULTS)
def test_a_worse_image_widens_the_noise_enough_and_leaves_the_steady_error(spoil):
    clean, worse = (
        observed("astronaut", each) + observed("hopper", each) for each in (None, spoil)
    )
    noise = table(worse, "noise")
    assert np.mean(abs(table(worse, "values") - table(clean, "values")) < 2 * noise) > 0.8
    widening = noise.mean(0) / table(clean, "noise").mean(0)
    assert widening[:3].min() > 1 and widening.max() > 1.5
    assert table(worse, "steady") == pytest.approx(table(clean, "steady"), rel=0.15)


def test_a_small_face_is_noisier():
    near, far = (table(observed("hopper", distance=each), "noise").mean(0) for each in (0.55, 1.6))
    assert (far[:4] > near[:4]).all()


@pytest.mark.parametrize("preset", ["default", "paper"])
def test_the_covariance_is_the_steady_error_and_the_noise_together(preset):
    face = observed("astronaut", preset=preset)[-1]
    measures = [face.observation[name] for name in MEASURES[:3]]
    assert face.pose_covariance[3:, 3:].trace() == pytest.approx(
        sum(each.noise**2 + each.steady**2 for each in measures), rel=0.02
    )
    assert np.degrees(face.observation["yaw"].value) == pytest.approx(11, abs=6)


def test_a_crowd_is_followed_without_a_warning(recwarn):
    face = cv2.resize(CAMERA.render(0, [Person()])[0].left[40:200, 100:220], (90, 120))
    pipeline, crowd = Pipeline(max_faces=12), np.tile(face, (3, 4, 1))
    counts = [len(pipeline.process(np.roll(crowd, 9 * i, 1), stamp=i / 15).faces) for i in range(5)]
    assert min(counts) >= 9 and not recwarn.list
