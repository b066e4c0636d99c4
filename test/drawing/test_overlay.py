from dataclasses import fields, replace

import numpy as np
import pytest

from facetrack_ros.drawing import figure
from facetrack_ros.drawing.overlay import draw_overlay
from facetrack_ros.faces import PointState, Signal, TrackedFace
from facetrack_ros.geometry import landmarks

BLACK = np.zeros((480, 640), np.uint8)


def where(picture, colour):
    """(N, 2) pixels of about that hue."""
    pixels = picture.astype(float)
    strength = pixels.max(axis=2, keepdims=True)
    hue = pixels / np.maximum(strength, 1) - np.divide(colour, max(colour))
    return np.argwhere((np.abs(hue).max(axis=2) < 0.05) & (strength[..., 0] > 100))[:, ::-1]


def nearest(pixels, points):
    return np.linalg.norm(pixels[:, None] - points, axis=2).min(axis=0)


def test_the_image_itself_is_left_alone(make_face):
    image = np.full((480, 640, 3), 90, np.uint8)
    assert (draw_overlay(image, [make_face()]) != 90).any()
    assert (image == 90).all()
    np.testing.assert_array_equal(draw_overlay(image, []), image)


def test_contours_pass_through_the_points_in_the_colour_of_their_state(make_face):
    face = make_face(position=(0, 0, 0.4))
    face.point_state[landmarks.MOUTH] = PointState.PREDICTED
    tracked = TrackedFace(*(getattr(face, each.name) for each in fields(TrackedFace)))
    picture = draw_overlay(BLACK, [tracked])
    for state in (PointState.MEASURED, PointState.PREDICTED):
        distances = nearest(where(picture, figure.STATES[state]), face.landmarks)
        np.testing.assert_array_equal(distances < 1.5, face.point_state == state)


@pytest.mark.parametrize("target", [(0.5, 0, 0), (-0.5, 0, 0), (0, 0.5, 0)])
def test_the_gaze_points_toward_its_target(make_face, rig, target):
    face = make_face(gaze_target=target)
    offset = where(draw_overlay(BLACK, [face], rig), figure.GAZE).mean(axis=0)
    offset -= face.landmarks[68:].mean(axis=0)
    assert offset @ target[:2] / 0.5 > 0.95 * np.linalg.norm(offset) > 15


def test_an_unknown_gaze_is_not_drawn(make_face, rig):
    face = replace(make_face(), gaze=None, gaze_state="eyes_closed")
    assert not len(where(draw_overlay(BLACK, [face], rig), figure.GAZE))


def test_an_uncalibrated_camera_gives_the_same_picture(make_face, rig):
    faces = [make_face(position=(0.2, -0.1, 0.8), yaw=20, gaze_target=None)]
    np.testing.assert_array_equal(draw_overlay(BLACK, faces), draw_overlay(BLACK, faces, rig))


def test_a_face_far_outside_a_tiny_image_draws_only_its_caption(make_face, rig):
    picture = draw_overlay(np.full((8, 8), 240, np.uint8), [make_face(position=(90, 0, 0.2))], rig)
    assert (picture == picture[..., :1]).all()


def test_the_caption_marks_an_estimate_and_lists_what_is_active(make_face):
    yes, unknown = Signal(0.9, 1.0, True), Signal(None, 0.0, None)
    face = make_face(position=(0.3, 0, 0.4))
    assert figure.distance(face) == "0.50 m"
    assert figure.distance(replace(face, position_source="estimated")) == "~0.50 m"
    winking = replace(face, smile=yes, frown=unknown, eyes_closed=(yes, face.eyes_closed[1]))
    assert figure.activities(winking) == ["right eye closed", "smile"]
