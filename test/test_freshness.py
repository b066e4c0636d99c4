"""Every frame is measured afresh, so whatever changes shows at once."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from threadpoolctl import threadpool_info, threadpool_limits

from facetrack_ros import Pipeline
from facetrack_ros.common import threads
from facetrack_ros.geometry.rotations import rotation_matrix
from facetrack_ros.networks.runtime import Network
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import Person

MONO, STEREO = (SimulatedCamera(320, 240, 400, baseline=each) for each in (0, 0.06))
PERSON = Person(position=(0, -0.02, 0.55))


def follow(person_at, count, camera=MONO):
    """The face and its truth in each frame at 30 Hz."""
    pipeline = Pipeline()
    for index in range(count):
        frame, (truth,) = camera.render(index / 30, [person_at(index)])
        (face,) = pipeline.process_frame(frame).faces
        yield face, truth


def test_all_faces_share_one_call_of_each_network_in_every_frame(monkeypatch):
    people = [replace(PERSON, position=(x, -0.02, 0.8)) for x in (-0.13, 0.13)]
    image, pipeline = MONO.render(0, people)[0].left, Pipeline(sweep_period=5)
    pipeline.process(image, stamp=0)
    runs, run = Counter(), Network.__call__
    monkeypatch.setattr(
        Network, "__call__", lambda n, x: runs.update([(n.name, len(x))]) or run(n, x)
    )
    for index in range(1, 31):
        pipeline.process(image, stamp=index / 30)
    every_frame = {("face", 2): 30, ("eye", 4): 30, ("mouth", 2): 30, ("gaze", 2): 30}
    rarer = {("expression", 2): 10, ("blendshapes", 2): 10, ("identity", 2): 3}
    assert runs == every_frame | rarer


def test_someone_who_comes_later_joins_the_same_calls_for_expression(monkeypatch):
    people = [replace(PERSON, position=(x, -0.02, 0.8)) for x in (-0.13, 0.13)]
    alone, both = (MONO.render(0, people[:count])[0].left for count in (1, 2))
    pipeline, counts, run = Pipeline(sweep_period=0), [], Network.__call__
    for index in range(8):
        result = pipeline.process(both if index else alone, stamp=index / 30)
    monkeypatch.setattr(
        Network, "__call__", lambda n, x: counts.append((n.name, len(x))) or run(n, x)
    )
    for index in range(8, 14):
        pipeline.process(both, stamp=index / 30)
    assert len(result.faces) == 2
    assert [count for name, count in counts if name == "expression"] == [2, 2]


@pytest.mark.parametrize("start", range(13, 17))
@pytest.mark.parametrize(
    ("change", "shows", "delay"),
    [
        ({"lids": (0, 0)}, lambda face: face.blink.active, 0),
        ({"mouth_opening": 0.012}, lambda face: face.mouth_open.active, 0),
        ({"gaze_target": (0.25, 0, 0)}, lambda face: face.eye_contact.active is False, 0),
        ({"smile": 1.0}, lambda face: face.smile.active, 5),
    ],
    ids=["blink", "mouth", "glance", "smile"],
)
def test_a_change_shows_whenever_it_comes(change, shows, delay, start):
    changed = replace(PERSON, **change)
    frames = follow(lambda index: changed if index >= start else PERSON, start + delay + 1)
    shown = [bool(shows(face)) for face, _ in frames]
    assert shown[-1] and not any(shown[:start])


def test_a_slow_drift_is_followed():
    drifting = follow(lambda index: replace(PERSON, position=(0.0007 * index, -0.02, 0.55)), 24)
    misses = [(face.landmarks - truth.landmarks)[17:].mean(axis=0) for face, truth in drifting]
    assert np.ptp(misses[3:], axis=0).max() < 0.6  # pixels; it moves by 0.5 a frame


@pytest.mark.parametrize("speed", [(0, 0, -0.3), (0, 0.2, 0), (0.2, 0, 0)], ids=str)
def test_stereo_depth_stays_right_between_measurements(speed):
    def walking(index):
        return replace(PERSON, position=(0, -0.05, 0.7) + np.array(speed) * max(index - 9, 0) / 30)

    seen = list(follow(walking, 24, STEREO))
    errors = np.array([abs(face.position[2] - truth.position[2]) for face, truth in seen])
    assert {face.position_source for face, _ in seen} == {"stereo"}
    sigmas = np.sqrt([face.pose_covariance[2, 2] for face, _ in seen])
    assert errors.max() < 0.015 and (errors < 3 * sigmas).all()


def test_blas_has_one_thread_during_a_frame_and_gets_its_others_back(monkeypatch):
    def counts():
        return {each["num_threads"] for each in threadpool_info() if each["user_api"] == "blas"}

    during, run = set(), Network.__call__
    monkeypatch.setattr(Network, "__call__", lambda n, x: during.update(counts()) or run(n, x))
    with threadpool_limits(2, "blas"):
        threads._threaded.cache_clear()
        before = counts()
        next(follow(lambda _: PERSON, 1))
        assert during <= {1} and counts() == before


def test_a_head_that_slides_sideways_does_not_seem_to_turn():
    camera = SimulatedCamera(640, 480, 600, baseline=0)
    pipeline, pans = Pipeline(rig=camera.rig), []
    for index, x in enumerate(0.3 * np.sin(np.arange(80) / 60 * np.pi)):
        frame, _ = camera.render(0, [Person("hopper", (x, 0, 0.8))])
        (face,) = pipeline.process(frame.left, stamp=index / 30).faces
        right, _, ahead = rotation_matrix(face.orientation)[:, 0]
        pans.append(np.degrees(np.arctan2(right, -ahead)))
    assert np.abs(pans).max() < 4.5 and np.abs(pans).mean() < 2
