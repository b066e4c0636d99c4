import itertools
import os
import re
import signal
import socket
from pathlib import Path

import numpy as np
import pytest
from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import Image

from benchmarks.node_harness import FRAME_ID
from facetrack_ros.nodes import overflow, transport
from facetrack_ros.nodes.base import CONVERT
from facetrack_ros.nodes.inputs import Input
from facetrack_ros.simulation.camera import SimulatedCamera

VARIABLE = "FASTRTPS_DEFAULT_PROFILES_FILE"
FROM_XML = "RMW_FASTRTPS_USE_QOS_FROM_XML"


@pytest.fixture
def clean(monkeypatch, tmp_path):
    for name in [
        name
        for name in os.environ
        if name.startswith(("FAST", "RMW_FAST", "ROS_LOCALHOST", "ROS_DISTRO"))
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


@pytest.mark.parametrize(
    ("name", "value"), [(FROM_XML, "0"), ("RMW_FASTRTPS_PUBLICATION_MODE", "ASYNCHRONOUS")]
)
def test_so_is_their_choice_of_qos_and_the_large_buffer_stays(clean, name, value):
    assert transport.reading()[FROM_XML] == "1"
    clean.setenv(name, value)
    assert transport.reading().keys() == {VARIABLE}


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


@pytest.mark.parametrize(
    ("limit", "overflows", "advice"),
    [(4 << 20, False, ""), (4 << 20, True, "rmem_max"), (16 << 20, True, "a larger one")],
)
def test_otherwise_the_buffer_is_blamed_only_while_it_overflows(clean, limit, overflows, advice):
    clean.setattr(transport, "_buffer_limit", lambda: limit)
    clean.setattr(overflow.OVERFLOW, "going_on", lambda: overflows)
    assert advice in transport.advice() and bool(transport.advice()) == overflows


def test_the_kernel_counts_what_a_full_buffer_drops():
    with socket.socket(type=socket.SOCK_DGRAM) as own:
        own.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        own.bind(("127.0.0.1", 0))
        before = overflow.dropped_datagrams()
        for _ in range(20):
            own.sendto(bytes(4096), own.getsockname())
        assert 15 < overflow.dropped_datagrams() - before < 20


def test_a_stalled_camera_is_not_blamed_on_a_small_buffer(ros, clean):
    clean.setattr(transport, "_buffer_limit", lambda: 212992)
    ros.publisher("image", Image, qos_profile_sensor_data)
    ros.node.inputs = []
    image = Input(ros.node, "image", print, Image)
    ros.wait_for(image.publishers)
    assert image.silence().endswith(
        "its publisher sends nothing, or its messages are lost on the way"
    )


def test_images_that_overflow_the_buffer_are_reported_with_the_fix(ros):
    skip_without_our_udp_profile()
    publisher = ros.publisher(ros.left, Image, qos_profile_sensor_data)
    ros.start("stereo_localizer")
    ros.wait_for(publisher.get_subscription_count)
    node, stamps = ros.processes["stereo_localizer"], itertools.count(1)
    image = CONVERT.image(CONVERT.header(0, FRAME_ID), np.zeros((2000, 2000), np.uint8))

    def flood_while_it_cannot_read():
        node.send_signal(signal.SIGSTOP)
        for _ in range(10):
            image.header = CONVERT.header(next(stamps) * 10**8, FRAME_ID)
            publisher.publish(image)
        node.send_signal(signal.SIGCONT)

    fix = re.compile("lost on the way.*; the (kernel limits|receive buffer overflows)")
    ros.wait_for(lambda: fix.search(ros.log("stereo_localizer")), flood_while_it_cannot_read)


def skip_without_our_udp_profile():
    if transport.publishing().items() <= transport.reading().items():
        pytest.skip("needs net.core.rmem_max of 2 MB or more, and no DDS profile")


def test_a_best_effort_camera_with_no_profile_delivers_every_frame(ros, person):
    skip_without_our_udp_profile()
    frame = SimulatedCamera().render(0.0, [person])[0]
    for topic in (ros.left, ros.right):
        ros.publisher(topic, Image, qos_profile_sensor_data)
    ros.start("facetrack_node")
    ros.connect(frame)
    for index in range(30):
        assert ros.process(frame, 1 + index / 30).faces[0].position_source == "stereo"
