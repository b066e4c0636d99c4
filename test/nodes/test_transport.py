import os
from pathlib import Path

import pytest
from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import Image

from facetrack_ros.nodes import transport
from facetrack_ros.simulation.camera import SimulatedCamera

VARIABLE = "FASTRTPS_DEFAULT_PROFILES_FILE"


@pytest.fixture
def clean(monkeypatch, tmp_path):
    for name in [
        name for name in os.environ if name.startswith(("FAST", "ROS_LOCALHOST", "ROS_DISTRO"))
    ]:
        monkeypatch.delenv(name)
    monkeypatch.setattr(transport, "_buffer_limit", lambda: 1 << 22)
    monkeypatch.chdir(tmp_path)
    return monkeypatch


@pytest.mark.parametrize(
    "name", [VARIABLE, "FASTDDS_DEFAULT_PROFILES_FILE", "FASTDDS_BUILTIN_TRANSPORTS"]
)
def test_the_users_own_choice_is_left_alone(clean, name):
    assert Path(transport.reading()[VARIABLE]).is_file()
    clean.setenv(name, "mine")
    assert transport.reading() == transport.publishing() == {}


def test_so_is_a_profile_in_the_working_folder(clean):
    Path("DEFAULT_FASTRTPS_PROFILES.xml").touch()
    assert transport.reading() == {}


def test_humbles_localhost_only_keeps_udp_on_the_loopback(clean):
    clean.setenv("ROS_LOCALHOST_ONLY", "1")
    assert "<address>127.0.0.1</address>" in Path(transport.reading()[VARIABLE]).read_text()


def test_from_kilted_on_the_new_variable_is_used(clean):
    clean.setenv("ROS_DISTRO", "kilted")
    assert transport.reading().keys() & {VARIABLE, "FASTDDS_DEFAULT_PROFILES_FILE"} == {
        "FASTDDS_DEFAULT_PROFILES_FILE"
    }


def test_a_small_kernel_limit_keeps_shared_memory_and_comes_with_its_fix(clean):
    clean.setattr(transport, "_buffer_limit", lambda: 212992)
    assert transport.reading()[VARIABLE] == transport.publishing()[VARIABLE]
    assert "208 KB: run `sudo sysctl -w net.core.rmem_max=16777216`" in transport.advice()


def test_a_best_effort_camera_with_no_profile_delivers_every_frame(ros, person):
    if transport.reading().get(VARIABLE) == transport.publishing().get(VARIABLE):
        pytest.skip("needs net.core.rmem_max of 2 MB or more, and no DDS profile")
    frame = SimulatedCamera().render(0.0, [person])[0]
    for topic in (ros.left, ros.right):
        ros.publisher(topic, Image, qos_profile_sensor_data)
    ros.start("facetrack_node")
    ros.connect(frame)
    for index in range(30):
        assert ros.process(frame, 1 + index / 30).faces[0].position_source == "stereo"
