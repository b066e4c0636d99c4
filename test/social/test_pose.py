from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from facetrack_ros import Pipeline, presets
from facetrack_ros.frame import Frame
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import CHILD, Person
from facetrack_ros.social.settings import SocialSettings

AHEAD = Person(position=(0, 0, 1.0))


def axes(face):
    """The face frame's x (out of the face), y (to its left) and z (up)."""
    return Rotation.from_quat(face.orientation).as_matrix().T


def degrees_between(first, second):
    return np.degrees(2 * np.arccos(min(1, abs(first.orientation @ second.orientation))))


def test_a_frontal_face_has_the_axes_of_rep_155(watcher):
    expected = [(0, 0, -1), (1, 0, 0), (0, -1, 0)]
    # One image cannot tell a person's build from a few degrees of pitch.
    assert axes(watcher.see(AHEAD)) == pytest.approx(np.array(expected), abs=0.25)


@pytest.mark.parametrize("sign", [-1, 1])
@pytest.mark.parametrize(
    ("angle", "axis", "component", "direction"),
    [("yaw", 0, 0, 1), ("pitch", 0, 1, 1), ("roll", 2, 0, -1)],
)
def test_each_turn_moves_its_axis_the_right_way(watcher, angle, axis, component, direction, sign):
    level, turned = watcher.see(AHEAD), watcher.see(replace(AHEAD, **{angle: 20 * sign}))
    moved = (axes(turned) - axes(level))[axis, component]
    # The truth is 0.34. Exact points overshoot, since the map makes up for the tracker's caution.
    assert 0.25 < moved * direction * sign < 0.55


@pytest.mark.parametrize("place", [(0.4, 0.2, 1.0), (-0.4, -0.2, 1.0), (0.0, 0.1, 2.0)])
def test_one_camera_estimates_the_position_and_says_so(watcher, place):
    face = watcher.see(Person(position=place))
    assert face.position == pytest.approx(np.array(place), rel=0.15, abs=1e-6)
    assert face.position_source == "estimated"
    assert face.pupil_distance is face.eye_opening is face.mouth_opening is None


@pytest.mark.parametrize("place", [(0.55, 0, 1.0), (-0.4, 0.3, 1.0)])
def test_a_head_off_centre_is_not_taken_for_a_turned_one(watcher, place):
    assert degrees_between(watcher.see(Person(position=place)), watcher.see(AHEAD)) < 8  # of 27


@pytest.mark.parametrize(
    "change",
    [{"gaze_target": (0.5, 0.3, 0)}, {"lids": (0, 0)}, {"brow_raise": 1}],
)
def test_irises_lids_and_brows_do_not_turn_the_head(watcher, change):
    assert degrees_between(watcher.see(AHEAD), watcher.see(replace(AHEAD, **change))) < 1


def test_a_gape_is_no_nod():
    camera, pipeline, nods = SimulatedCamera(320, 240, 500, baseline=0), Pipeline(stills=True), []
    for head in ("astronaut", "hopper"):
        people = (Person(head, (0, -0.02, 0.6), mouth_opening=gap) for gap in (0, 0.02))
        shut, gaping = (pipeline.process_frame(camera.render(0, [p])[0]).faces[0] for p in people)
        nods.append(np.degrees(gaping.observation["pitch"].value - shut.observation["pitch"].value))
    assert abs(np.mean(nods)) < 1 and np.abs(nods).max() < 2.5


def test_an_estimate_is_least_certain_along_the_line_of_sight(watcher):
    face = watcher.see(Person(position=(0.5, 0, 1.0)))
    variances, directions = np.linalg.eigh(face.pose_covariance[:3, :3])
    distance = np.linalg.norm(face.position)
    assert abs(directions[:, 2] @ face.position) == pytest.approx(distance)
    assert 0.1 < np.sqrt(variances[2]) / distance < 0.16
    assert np.linalg.eigvalsh(face.pose_covariance).min() > 0


@pytest.mark.parametrize("preset", ["default", "paper"])
@pytest.mark.parametrize("head", ["astronaut", "hopper"])
def test_one_cameras_covariance_covers_a_child(make_watcher, preset, head):
    face = make_watcher(preset=preset).see(Person(head, (0, 0, 0.8), size=CHILD))
    assert abs(face.position[2] - 0.8) < 2.5 * np.sqrt(face.pose_covariance[2, 2])


def test_without_calibration_the_field_of_view_sets_the_distance(watcher, fitted):
    points, image = watcher.truth(AHEAD).landmarks, np.zeros((720, 1280), np.uint8)
    signals = presets.social(SocialSettings(field_of_view=np.degrees(2 * np.arctan(640 / 900))))
    (face,) = signals.read(Frame(0, image), [fitted(points)]).faces
    assert face.position == pytest.approx(watcher.read([fitted(points)])[0].position, rel=0.02)


def test_measured_depth_corrects_the_turn_of_a_misleading_face(fitted):
    frame, (truth,) = SimulatedCamera().render(0, [Person(position=(0, 0, 0.6))])
    crooked = truth.landmarks.copy()
    crooked[[0, 1, 2, 14, 15, 16], 0] += 10
    signals = presets.social(SocialSettings(), stills=True)
    (stereo,) = signals.read(frame, [fitted(crooked)]).faces
    (single,) = signals.read(replace(frame, right=None), [fitted(crooked)]).faces
    assert abs(axes(stereo)[0, 0]) < 0.75 * abs(axes(single)[0, 0])
    assert (stereo.pose_covariance.diagonal()[2:5] < single.pose_covariance.diagonal()[2:5]).all()


def test_cropping_an_uncalibrated_still_does_not_turn_the_head(watcher, fitted):
    points, image = watcher.truth(AHEAD).landmarks, np.zeros((720, 1280), np.uint8)
    signals = presets.social(SocialSettings(), stills=True)
    middle, aside = signals.read(
        Frame(0, image), [fitted(points), fitted(points + (500, 0), "b")]
    ).faces
    assert degrees_between(middle, aside) < 0.01
    assert aside.position[0] > 0.3
