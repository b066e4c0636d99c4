from dataclasses import replace

import numpy as np
import pytest

from facetrack_ros.drawing import scene
from facetrack_ros.faces import PointState, Signal


def by_group(face):
    return {mark.group: mark for mark in scene.marks([face])}


@pytest.mark.parametrize("sign", [1, -1])
def test_the_axes_point_out_of_the_face_to_its_left_and_up(make_face, sign):
    face = make_face(yaw=90)
    ends = by_group(replace(face, orientation=sign * face.orientation))["axes"].points
    np.testing.assert_allclose(ends[::2], [face.position] * 3)
    directions = (ends[1::2] - face.position) / 0.06
    np.testing.assert_allclose(directions, [(1, 0, 0), (0, 0, 1), (0, -1, 0)], atol=1e-9)


def test_the_gaze_arrow_runs_toward_the_lens_and_is_absent_when_unknown(make_face):
    face = make_face(position=(0, 0, 1))
    np.testing.assert_allclose(by_group(face)["gaze"].points, [(0, 0, 1), (0, 0, 0.8)], atol=2e-3)
    assert by_group(replace(face, gaze=None)).keys() == {"contours", "axes", "label"}


def test_the_cloud_holds_every_point_with_its_states_colour(make_face):
    faces = [make_face(), make_face(position=(0.2, 0, 1))]
    faces[1].point_state[5] = PointState.PREDICTED
    cloud = scene.cloud(faces)
    np.testing.assert_allclose(cloud["xyz"], np.vstack([f.points_3d for f in faces]), atol=1e-6)
    assert cloud.view("<u4").reshape(-1, 4)[75, 3] == 0xFFA000  # orange, as 0xRRGGBB


def test_the_label_has_no_spaces_which_rviz_would_stretch(make_face):
    face = replace(make_face(position=(0, 0, 0.8)), eye_contact=Signal(1.0, 1.0, True))
    assert by_group(face)["label"].text == "face_0\n0.80m\neye_contact"
