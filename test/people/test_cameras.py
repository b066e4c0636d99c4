"""Several cameras on exact faces. The chest's is 40 cm below the head's."""

from dataclasses import replace

import numpy as np
import pytest

from facetrack_ros import InputError, Pipeline
from facetrack_ros.people.presence import Surroundings
from facetrack_ros.people.settings import PeopleSettings
from facetrack_ros.people.tracker import PeopleTracker
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import Person
from facetrack_ros.timing.clock import Clock

(FACE,) = Pipeline().process_frame(SimulatedCamera(320, 240, 400, 0).render(0, [Person()])[0]).faces
POSES = {"head": np.eye(4), "chest": np.eye(4) + 0.4 * np.outer(np.eye(4)[1], np.eye(4)[3])}


def run(scene, seconds, names=None):
    """`scene` gives the places of one camera's faces by id, or None while it is off."""
    tracker = PeopleTracker(PeopleSettings(fixed_frame="base", cameras=tuple(POSES)))
    clocks, events = {camera: Clock() for camera in POSES}, []
    for t, camera in zip(np.arange(0, seconds, 1 / 30).tolist(), list(POSES) * 999, strict=False):
        if (places := scene(t, camera)) is not None:
            pose = POSES[camera]
            faces = [replace(FACE, id=i, position=at - pose[:3, 3]) for i, at in places.items()]
            around = Surroundings(names=names or {}, camera=camera)
            company = tracker.update(clocks[camera].tick(t), faces, pose, around=around)
            events += [(each.id, each.kind) for each in company.events]
    return company, events


def at(x, z=1.0):
    return np.array([x, 0, z])


@pytest.mark.parametrize("late", [0, 0.2, 2])
def test_one_person_in_two_views_has_one_id_and_arrives_once(late):
    def scene(t, camera):
        return {"h": at(0)} if camera == "head" else {"c": at(0.02, 1.08)} if t >= late else None

    company, events = run(scene, 4, {"c": "Alice"})
    assert [(each.id, each.name) for each in company.people] == [("h", "Alice")]
    assert events == [("h", "arrived"), ("h", "recognised")]


@pytest.mark.parametrize("second", [at(0.4), at(0, 1.4)])
def test_two_people_40_cm_apart_are_two(second):
    company, _ = run(lambda _, camera: {f"{camera}1": at(0), f"{camera}2": second}, 2)
    assert [each.id for each in company.people] == ["head1", "head2"]


def test_neighbours_of_whom_each_camera_sees_one_are_two():
    assert len(run(lambda _, camera: {camera: at(0.4 * (camera == "head"))}, 2)[0].people) == 2


@pytest.mark.parametrize("gap", [-0.4, 0, 0.4])
def test_someone_who_walks_from_one_view_into_the_other_keeps_their_id(gap):
    def scene(t, camera):
        x = 0.7 * t - 1.4
        return {camera: at(x)} if (x < 0 if camera == "chest" else x > gap) else {}

    company, events = run(scene, 6)
    assert events == [("chest", "arrived")] and company.people[0].visible


def test_faces_that_part_are_two_people_again():
    company, _ = run(lambda t, camera: {camera: at(max(t - 1, 0) * (camera == "chest"))}, 3)
    assert [each.id for each in company.people if each.visible] == ["head", "chest"]


def test_when_one_camera_stops_the_other_goes_on():
    company, events = run(
        lambda t, camera: None if t > 1 and camera == "head" else {camera: at(0)}, 5
    )
    assert events == [("head", "arrived")] and company.people[0].visible


def test_several_cameras_need_a_fixed_frame():
    with pytest.raises(InputError, match="need a fixed_frame"):
        PeopleSettings(cameras=("a", "b"))
