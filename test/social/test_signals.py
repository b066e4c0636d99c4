import gc
import tracemalloc
from dataclasses import replace

import numpy as np
import pytest

from facetrack_ros import presets
from facetrack_ros.faces import Signal
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import CHILD, Person
from facetrack_ros.social.settings import SocialSettings


@pytest.fixture(scope="module")
def scene():
    person = Person(position=(0, 0, 0.8), size=CHILD, mouth_opening=0.012)
    frame, (truth,) = SimulatedCamera(depth=True).render(0, [person])
    return frame, truth


@pytest.mark.parametrize(("source", "absent"), [("stereo", "depth"), ("depth", "right")])
def test_measured_faces_have_sizes_in_metres(scene, fitted, source, absent):
    frame, truth = scene
    signals = presets.social(SocialSettings())
    (face,) = signals.read(replace(frame, **{absent: None}), [fitted(truth.landmarks)]).faces
    assert face.position_source == source
    assert face.position == pytest.approx(truth.position, abs=0.004)
    assert face.pupil_distance == pytest.approx(truth.pupil_distance, abs=0.001)
    assert face.eye_opening == pytest.approx(truth.eye_opening, abs=0.001)
    assert face.mouth_opening == pytest.approx(truth.mouth_opening, abs=0.001)
    assert np.abs(face.points_3d - truth.points_3d)[17:].mean() < 0.002


def test_when_the_right_camera_dies_a_child_stays_at_the_same_distance(scene, fitted):
    frame, truth = scene
    signals = presets.social(SocialSettings())
    signals.read(frame, [fitted(truth.landmarks)])
    dead = replace(frame, stamp=0.1, right=np.zeros_like(frame.right), depth=None)
    found = signals.read(dead, [fitted(truth.landmarks)])
    (face,) = found.faces
    assert (face.position_source, face.pupil_distance) == ("estimated", None)
    assert face.position == pytest.approx(truth.position, abs=0.02)
    assert "blank" in found.rig.fault


def test_a_rig_fault_clears_when_matching_works_again(scene, fitted):
    frame, truth = scene
    signals = presets.social(SocialSettings())
    shifted = replace(frame, right=np.roll(frame.right, 7, axis=0))
    rig = signals.read(shifted, [fitted(truth.landmarks)]).rig
    assert rig.rectification_error == pytest.approx(7, abs=0.2)
    assert "rows apart" in rig.fault
    rig = signals.read(replace(frame, stamp=0.1), [fitted(truth.landmarks)]).rig
    assert rig.rectification_error < 0.2
    assert rig.fault == ""


DEGENERATE = {
    "one point": lambda points: np.full_like(points, 100),
    "a level line": lambda points: points * (1, 0),
    "an upright line": lambda points: points * (0, 1),
    "mirrored": lambda points: (639, 0) + points * (-1, 1),
    "tiny": lambda points: points / 100,
    "huge": lambda points: (points - 300) * 1000,
    "across the corner": lambda points: points - points[30],
    "outside": lambda points: points + 5000,
    "scattered": lambda points: np.random.default_rng(0).uniform(0, 480, points.shape),
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("spoil", DEGENERATE.values(), ids=DEGENERATE)
@pytest.mark.parametrize("covered", [(), range(70)])
def test_degenerate_points_give_finite_values(scene, fitted, spoil, covered):
    frame, truth = scene
    signals = presets.social(SocialSettings(keep_pictures=True))
    (face,) = signals.read(frame, [fitted(spoil(truth.landmarks), covered=covered)]).faces
    assert np.isfinite(face.points_3d).all() and np.isfinite(face.pose_covariance).all()
    assert face.position[2] > 0
    assert np.linalg.norm(face.orientation) == pytest.approx(1)
    assert face.gaze is None or np.linalg.norm(face.gaze) == pytest.approx(1)
    for signal in (value for value in vars(face).values() if isinstance(value, Signal)):
        assert 0 <= (signal.value or 0) <= 1 and 0 <= signal.confidence <= 1


def test_500_ids_leave_nothing_behind(make_watcher, fitted):
    watcher = make_watcher(id_memory=5)
    points = watcher.truth(Person()).landmarks

    def memory_after(ids):
        for number in ids:
            watcher.stamp += 0.2
            watcher.read([fitted(points, f"face{number}")])
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        settled, later = memory_after(range(500)), memory_after(range(500, 1000))
    finally:
        tracemalloc.stop()
    assert later - settled < 50_000  # bytes; 500 people would hold 4,000,000


def test_a_step_back_in_time_forgets_what_was_learned(watcher):
    narrow = Person(lids=(0.7, 0.7))
    first, learned = watcher.see(narrow).eye_openness, watcher.see(narrow, 3).eye_openness
    watcher.stamp = 0.0
    assert watcher.see(narrow).eye_openness == first != learned
