"""The partner and the summary, through the library."""

import math
from dataclasses import replace

import numpy as np
import pytest

from facetrack_ros import Pipeline
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import Person

CAMERA = SimulatedCamera(480, 270, 450, baseline=0)
LEFT, RIGHT = (
    Person(position=(-0.2, -0.03, 0.7), yaw=15),
    Person("hopper", (0.25, -0.03, 0.9), yaw=-15),
)


def play(scene, seconds):
    pipeline, stamps = Pipeline(), np.arange(0, seconds, 1 / 20).tolist()
    return [pipeline.process_frame(CAMERA.render(t, scene(t))[0]) for t in stamps]


def talking(person, t):
    return replace(person, mouth_opening=0.012 * math.sin(3.5 * math.pi * t) ** 2)


def test_whoever_addresses_the_robot_is_its_partner_and_stays_so_while_another_talks_aside():
    aside = replace(LEFT, yaw=45, gaze_target=(1, 0, 0.2))
    results = play(lambda t: [talking(aside, t), talking(RIGHT, t) if t < 1.5 else RIGHT], 4.5)
    other, partner = sorted(results[25].people, key=lambda each: -each.bearing)
    assert (partner.addresses_robot, other.speaking, other.addresses_robot) == (True, True, False)
    assert {(each.partner, each.look_at.face_id) for each in results[25:]} == {(partner.id,) * 2}
    assert math.degrees(other.bearing) == pytest.approx(16, abs=2)
    assert other.distance == pytest.approx(0.73, abs=0.1)
    summary = results[25].summary
    assert summary.startswith("2 people are here.") and summary.count("speaking to the robot") == 1
    assert summary.endswith(f"The robot is talking with person {partner.id}.")


def test_someone_who_talks_to_another_is_looked_at_and_is_no_partner():
    last = play(lambda t: [talking(replace(LEFT, yaw=45, gaze_target=(1, 0, 0.2)), t)], 2)[-1]
    assert last.look_at and last.people[0].speaking and last.partner is None


def test_the_summary_follows_someone_out_of_sight_and_leaves_out_those_who_have_left():
    results = play(lambda t: [LEFT] * (t < 1), 3)
    assert (
        "is out of sight, last seen 0.8 m away, a little to the robot's left" in results[30].summary
    )
    assert (results[-1].summary, results[-1].partner) == ("Nobody is here.", None)
    assert [results[i].people[0].unseen_for for i in (10, 39)] == pytest.approx([0, 1])
