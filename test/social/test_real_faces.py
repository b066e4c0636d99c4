"""Quick guards of the accuracy that the benchmarks measure in full."""

import cv2
import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from facetrack_ros import Pipeline
from facetrack_ros.stereo.calibration import make_rig, read_cameras
from training import datasets
from training.classical.social_photos import padded, pan_and_tilt


@pytest.fixture(scope="module")
def face_in(data):
    pipeline = Pipeline(stills=True)
    return lambda image: next(iter(pipeline.process(image, stamp=0).faces), None)


def test_the_real_stereo_pairs_give_the_pupil_distance(data):
    folder = data / "stereo"
    rig = make_rig(
        read_cameras([folder / "left.yaml"])[0], read_cameras([folder / "right.yaml"])[0], False
    )
    pipeline = Pipeline(rig=rig, stills=True)
    for pair in zip(
        *(sorted((folder / side).iterdir()) for side in ("left", "right")), strict=True
    ):
        left, right = map(datasets.read, pair)
        (face,) = pipeline.process(left, right=right, stamp=0).faces
        assert face.pupil_distance == pytest.approx(0.0643, abs=0.0025)
        (swapped,) = pipeline.process(right, right=left, stamp=0).faces
        assert swapped.position_source == "estimated"


def test_studio_faces_smile_when_they_do_and_look_at_the_lens(face_in):
    faces = {path: face_in(datasets.read(path)) for path in datasets.london("score")}
    assert (
        np.mean([face.smile.active == ("smiling" in str(path)) for path, face in faces.items()])
        > 0.85
    )
    assert np.mean([face.eye_contact.active is True for face in faces.values()]) > 0.85
    assert min(min(face.eye_openness) for face in faces.values()) > 0.25


def test_turned_heads_have_their_pan_and_no_eye_contact(face_in):
    paths = [path for path in datasets.pointing04("score") if abs(pan_and_tilt(path)[0]) == 30]
    for path in paths[::4]:
        face = face_in(datasets.read(path))
        x, _, z = Rotation.from_quat(face.orientation).apply((1, 0, 0))
        assert np.degrees(np.arctan2(-x, -z)) == pytest.approx(pan_and_tilt(path)[0], abs=20)
        assert face.eye_contact.active is not True


def test_closed_eyes_are_closed(face_in, data):
    crops = [cv2.imread(str(path)) for path in sorted((data / "closed_eyes").iterdir())[::8]]
    faces = [face_in(padded(crop)[0]) for crop in crops]
    assert np.mean([bool(face) and face.gaze_state == "eyes_closed" for face in faces]) > 0.7
