"""Node processes that talk over DDS, on this machine alone."""

import pytest

pytest.importorskip("rclpy", reason="needs ROS 2: run `make test`")

from benchmarks.node_harness import Harness
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import Person


@pytest.fixture
def ros(tmp_path):
    with Harness(tmp_path) as harness:
        yield harness
    for name in harness.processes:
        assert "Traceback" not in harness.log(name), harness.log(name)


@pytest.fixture(scope="session")
def camera():
    return SimulatedCamera(320, 240, 400.0)


@pytest.fixture(scope="session")
def person():
    return Person(position=(0.02, -0.03, 0.6))


@pytest.fixture(scope="session")
def frame(camera, person):
    """A stereo frame of `person`."""
    return camera.render(0.0, [person])[0]


@pytest.fixture(scope="session")
def empty_room(camera):
    return camera.render(0.0, [])[0]
