from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from facetrack_ros import Pipeline
from facetrack_ros.simulation import scenes
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.depth_sensor import DepthSensor
from facetrack_ros.simulation.people import CHILD, Person

CAMERA = SimulatedCamera(400, 400, 450, baseline=0, depth=True)
SENSORS = {
    "whole pixels": DepthSensor(step=1),
    "eighths": DepthSensor(step=1 / 8),
    "smoothed steps": DepthSensor(step=1, smoothing=2),
    "noise and holes": DepthSensor(step=1 / 8, noise=0.1, holes=0.2),
    "unregistered": DepthSensor(step=1 / 8, offset=(0.05, -0.03)),
}
A4 = (0.21, 0.297)


@cache
def view(distance, head="hopper", yaw=0, size=1.0):
    frame, (truth,) = CAMERA.render(0, [Person(head, (0, -0.02, distance), yaw, size=size)])
    return frame, truth


def watch(frame, sensor, count=3):
    pipeline = Pipeline()
    frames = (sensor.sense(replace(frame, stamp=i / 10)) for i in range(count))
    return [pipeline.process_frame(each) for each in frames]


def printed(distance, size=1.0, sheet=A4, **slant):
    photo, truth = view(0.4)
    pupils = truth.landmarks[68:]
    pupils = pupils.mean(axis=0) + (pupils - pupils.mean(axis=0)) / size
    return scenes.printed(CAMERA, 0, photo.left, pupils, distance, sheet=sheet, **slant)


def degrees_between(first, second):
    return np.degrees(2 * np.arccos(min(1, abs(first.orientation @ second.orientation))))


@pytest.mark.parametrize("sensor", SENSORS.values(), ids=SENSORS)
@pytest.mark.parametrize(
    "person",
    [
        (0.4, "astronaut", 0, CHILD),
        (0.9, "hopper", 30),
        (1.3, "astronaut", -25, CHILD),
        (1.9, "hopper"),
        (3.0, "astronaut"),
    ],
    ids=str,
)
def test_a_person_is_reported_within_the_covariance(person, sensor):
    frame, truth = view(*person)
    for result in watch(frame, sensor):
        (face,) = result.faces
        assert abs(face.position[2] - truth.position[2]) < 2.5 * face.pose_covariance[2, 2] ** 0.5
        assert any(sensor.offset) or not result.warnings


@pytest.mark.parametrize("offset", [(0.02, 0), (-0.05, 0), (0.03, 0.06)])
def test_a_misalignment_is_named_and_does_not_turn_the_head(offset):
    aligned, aside = (watch(view(0.9)[0], DepthSensor(offset=o), 6)[-1] for o in ((0, 0), offset))
    assert degrees_between(aligned.faces[0], aside.faces[0]) < 1
    assert aside.faces[0].position == pytest.approx(aligned.faces[0].position, abs=0.003)
    (warning,) = aside.warnings
    said = [float(part.split()[-1]) / 100 for part in warning.split(" cm")[:2]]
    assert "misaligned" in warning and said == pytest.approx(offset, abs=0.007)


def test_depth_that_shows_no_relief_does_not_turn_the_head():
    frame = view(1.9, "hopper", 30)[0]
    (alone,) = Pipeline().process_frame(replace(frame, depth=None)).faces
    (face,) = watch(frame, SENSORS["whole pixels"], 1)[0].faces
    assert face.position_source == "depth" and degrees_between(face, alone) < 0.1


@pytest.mark.parametrize("aside", [0.12, 0.18])
def test_the_wall_beside_a_head_is_not_taken_for_a_poster(aside):
    (face,) = watch(view(0.9)[0], DepthSensor(offset=(aside, 0)))[-1].faces
    assert face.position[2] == pytest.approx(0.9, rel=0.1)


@pytest.mark.parametrize("sensor", SENSORS.values(), ids=SENSORS)
def test_a_near_print_is_left_out(sensor):
    frame = printed(0.6, sheet=(1, 1) if sensor.smoothing else A4, yaw=20)
    result = watch(frame, sensor)[-1]
    assert not result.faces and "it is flat" in result.warnings[0]


@pytest.mark.parametrize(
    ("distance", "size", "sheet", "cause"),
    [
        (0.9, 1, (0.15, 0.2), "flat"),
        (1.5, 1, (1, 1), "flat"),
        (2.5, 2.5, (1, 1), "mm apart"),
        (0.3, 0.35, (0.07, 0.15), "mm apart"),
    ],
)
def test_a_cut_out_a_poster_and_a_phone_are_left_out(distance, size, sheet, cause):
    result = watch(printed(distance, size, sheet), SENSORS["eighths"], 1)[0]
    assert not result.faces and cause in result.warnings[0]


def test_a_plateau_that_a_head_could_be_in_coarse_steps_is_kept():
    assert watch(printed(1.9, sheet=(0.16, 0.24)), SENSORS["whole pixels"])[-1].faces
