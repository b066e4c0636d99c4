"""A camera and the nodes on two hosts: network namespaces, joined by a virtual cable."""

import os
import shutil
import subprocess
import time

import pytest

from benchmarks.node_harness import TIMEOUT, executable

# Each host has its own name and /dev/shm, so that nothing passes through shared memory.
ON_HOST = 'mkdir -p "$0" && mount --bind "$0" /dev/shm && hostname "$0" && exec "$@"'
LISTENER = """
import rclpy
from facetrack_ros.msg import FaceArray
def heard(message):
    for face in message.faces:
        print(face.position_source, round(face.pose.pose.position.z, 1), flush=True)
rclpy.init(args=[])
node = rclpy.create_node("listener")
node.create_subscription(FaceArray, "faces", heard, 1)
try:
    rclpy.spin(node)
except BaseException:
    pass
"""


@pytest.fixture
def hosts():
    names = [f"ft{os.getpid()}{letter}" for letter in "ab"]
    if not shutil.which("ip") or subprocess.call(["ip", "netns", "add", names[0]]):
        pytest.skip("needs iproute2, and the right to make network namespaces")
    a, b = names
    commands = [f"netns add {b}", f"-n {a} link add cable type veth peer name cable netns {b}"]
    for number, name in enumerate(names, 1):
        commands += [f"-n {name} addr add 192.0.2.{number}/24 dev cable"]
        commands += [f"-n {name} link set cable addrgenmode none"]  # IPv6 would keep talking
        commands += [f"-n {name} link set {device} up" for device in ("lo", "cable")]
    try:
        for command in commands:
            subprocess.run(["ip", *command.split()], check=True)
        # A link can take a second to run, and Fast DDS looks at the links only as it starts.
        deadline = time.monotonic() + TIMEOUT
        for name in names:
            show = ["ip", "-n", name, "link", "show", "cable"]
            while b"state UP" not in subprocess.check_output(show):
                assert time.monotonic() < deadline, f"the cable of {name} did not come up"
                time.sleep(0.05)
        yield names
    finally:
        for name in names:
            subprocess.call(["ip", "netns", "delete", name])


def run_on(ros, host, name, command, *, localhost_only):
    environment = dict(os.environ)
    if not localhost_only:
        environment.pop("ROS_AUTOMATIC_DISCOVERY_RANGE", None)
        environment.pop("ROS_LOCALHOST_ONLY", None)
    enter = ["ip", "netns", "exec", host, "unshare", "--uts", "sh", "-c", ON_HOST, host]
    ros.spawn(name, [*enter, *command], env=environment)


def bytes_sent(host):
    counters = ["ip", "netns", "exec", host, "cat", "/sys/class/net/cable/statistics/tx_bytes"]
    return int(subprocess.check_output(counters))


def test_the_nodes_run_on_another_host_than_the_camera(hosts, ros):
    camera = [executable("simulated_camera"), "--ros-args", "-p", "rate:=3"]
    run_on(ros, hosts[0], "camera", camera, localhost_only=False)
    run_on(ros, hosts[0], "listener", ["python3", "-c", LISTENER], localhost_only=False)
    run_on(ros, hosts[1], "nodes", [executable("facetrack_node")], localhost_only=False)
    ros.wait_for(lambda: any(f"stereo {z}" in ros.log("listener") for z in (0.6, 0.7)))
    assert bytes_sent(hosts[0]) > 2 * 640 * 480 * 3


def test_our_transport_does_not_widen_localhost_only_discovery(hosts, ros):
    camera = [executable("simulated_camera"), "--ros-args", "-p", "rate:=3"]
    run_on(ros, hosts[0], "camera", camera, localhost_only=True)
    run_on(ros, hosts[0], "near", [executable("facetrack_node")], localhost_only=True)
    run_on(ros, hosts[0], "listener", ["python3", "-c", LISTENER], localhost_only=True)
    run_on(ros, hosts[1], "far", [executable("stereo_localizer")], localhost_only=False)
    ros.wait_for(lambda: "stereo" in ros.log("listener") and "no messages" in ros.log("far"))
    ros.spin(3.0)
    assert "/left/image_rect_color: nothing publishes it" in ros.log("far")
    assert bytes_sent(hosts[0]) < 2000  # what the kernel says as a link comes up
