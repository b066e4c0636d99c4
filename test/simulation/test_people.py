import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from facetrack_ros.geometry import landmarks
from facetrack_ros.geometry.camera import Camera, Rig
from facetrack_ros.simulation.people import CHILD, Person, PosedHead

RIG = Rig(Camera.ideal(640, 480, 600), rectified=True)


def truth(head="hopper", **person):
    return PosedHead(Person(head, **person)).truth(RIG)


def test_an_upright_face_has_the_axes_of_rep_155():
    x, y, z = Rotation.from_quat(truth().orientation).as_matrix().T
    np.testing.assert_allclose([x, y, z], [(0, 0, -1), (1, 0, 0), (0, -1, 0)], atol=1e-12)


def test_the_angles_turn_the_face_frame_about_z_then_y_then_x():
    turned = truth(yaw=20, pitch=-10, roll=30)
    relative = Rotation.from_quat(truth().orientation).inv() * Rotation.from_quat(
        turned.orientation
    )
    np.testing.assert_allclose(relative.as_euler("ZYX", degrees=True), (20, -10, 30))
    np.testing.assert_allclose(Rotation.from_quat(turned.orientation).as_matrix(), turned.rotation)


def test_yaw_points_the_nose_to_the_images_right_and_pitch_points_it_down():
    def nose(**angles):
        points = truth(**angles).landmarks
        return points[landmarks.NOSE_TIP] - points[[0, 16]].mean(axis=0)

    assert (nose(yaw=20) - nose())[0] > 20
    assert (nose(pitch=20) - nose())[1] > 15


def test_roll_lowers_the_right_eye_which_is_on_the_images_left():
    right, left = landmarks.eye_centres(truth(roll=20).landmarks)
    assert np.degrees(np.arctan2(right[1] - left[1], left[0] - right[0])) == pytest.approx(
        20, abs=1
    )


def test_the_sellion_stays_where_it_is_put_whatever_the_face_does():
    seen = truth(position=(0.1, -0.05, 1.2), yaw=25, smile=1, frown=1, brow_raise=1, size=CHILD)
    np.testing.assert_allclose(seen.position, (0.1, -0.05, 1.2))
    np.testing.assert_allclose(seen.landmarks[landmarks.SELLION], (369.5, 214.5))


@pytest.mark.parametrize(("size", "distance"), [(1, 0.063), (CHILD, 0.0504)])
def test_size_sets_the_pupil_distance(size, distance):
    assert truth(size=size, gaze_target=None).pupil_distance == pytest.approx(distance, abs=2e-4)


def test_the_eyes_stay_on_their_target_while_the_head_turns():
    target = np.array([0.3, 0.2, 0.0])
    seen = truth(yaw=-20, pitch=10, gaze_target=target)
    toward = target - seen.points_3d[68:].mean(axis=0)
    np.testing.assert_allclose(seen.gaze, toward / np.linalg.norm(toward), atol=2e-3)


def test_a_pupil_moves_on_a_12_mm_eyeball_and_the_rest_of_the_face_stays():
    ahead, aside = truth(gaze_target=None), truth(gaze_target=(1000, 0, -1000 * 3**0.5))
    moved = aside.points_3d - ahead.points_3d
    np.testing.assert_allclose(moved[68:, 0], 0.5 * (0.012**2 - 0.00585**2) ** 0.5, atol=1e-5)
    assert np.abs(moved[:68]).max() < 1e-6


def test_a_right_wink_closes_points_36_to_41_alone():
    right, left = truth(lids=(0, 1)).eye_opening
    assert right == pytest.approx(0, abs=1e-9)
    assert left == truth().eye_opening[1] > 0.006


@pytest.mark.parametrize("head", ["astronaut", "hopper"])
@pytest.mark.parametrize("opening", [0, 0.015])
def test_the_lips_part_as_far_as_asked(head, opening):
    assert truth(head, mouth_opening=opening).mouth_opening == pytest.approx(opening, abs=8e-4)


def test_expressions_move_their_features_the_right_way():
    def moved(**expression):
        return 1000 * (truth(**expression).points_3d - truth().points_3d)

    smile, frown = moved(smile=1), moved(frown=1)
    assert smile[48, 0] < -5 < 5 < smile[54, 0]
    assert smile[[48, 54], 1].max() < -4
    assert moved(brow_raise=1)[[19, 24], 1].max() < -5
    assert frown[[21, 22], 1].min() > 3
    assert frown[21, 0] > 1 > -1 > frown[22, 0]


@pytest.mark.parametrize("head", ["astronaut", "hopper"])
def test_the_relief_is_that_of_a_scanned_head(head):
    # Millimetres behind the sellion on ICT-FaceKit's mean head.
    scanned = {0: 71, 4: 46, 19: 9, 30: -23, 33: -8, 36: 21, 39: 15, 48: 5, 51: -11}
    points = truth(head).points_3d
    behind = 1000 * (points[list(scanned), 2] - points[landmarks.SELLION, 2])
    assert np.abs(behind - list(scanned.values())).mean() < 4
