"""The camera's pose in a bag. Each link puts `eye` so many metres along `odom`'s x."""

import math

import numpy as np
import pytest
from rosbags.rosbag2 import Writer

from facetrack_ros.recordings.bag import BagRecording
from facetrack_ros.recordings.message_types import bag_converter, typestore


def link(time, x, topic="/tf", stamp=None, length=None):
    convert = bag_converter()
    header = convert.header(round(1e9 * (time if stamp is None else stamp)), "odom")
    step = convert.transform(header, "eye", (x, 0, 0), np.array([0.0, 0, 0, 1]))
    return time, topic, convert.make("tf2_msgs/TFMessage", transforms=[step]), length


@pytest.fixture
def places(tmp_path):
    """The camera's x at some times, or None, and the bag's notes."""

    def read(links, times, camera="/image_raw"):
        convert, store, connections = bag_converter(), typestore(), {}
        pixels = (2, 2, "mono8", 0, 2, np.zeros(4, np.uint8))
        image = store.types["sensor_msgs/msg/Image"](convert.header(10**9, "eye"), *pixels)
        with Writer(tmp_path / "bag", version=9) as writer:
            for time, topic, msg, length in sorted(
                [(1, camera, image, None), *links], key=lambda r: r[0]
            ):
                if topic not in connections:
                    connections[topic] = writer.add_connection(
                        topic, msg.__msgtype__, typestore=store
                    )
                data = store.serialize_cdr(msg, msg.__msgtype__)[:length]
                writer.write(connections[topic], round(time * 1e9), data)
        bag, found = BagRecording(tmp_path / "bag"), []
        transforms = bag.transforms()
        for time in times:
            transforms.read_ahead(round(time * 1e9))
            pose = transforms.lookup("odom", "eye", stamp=time, exact=True)
            found.append(None if pose is None else round(pose[0, 3], 6))
        list(bag.shots())
        return found, bag.notes

    return read


def test_a_static_link_holds_from_when_it_is_sent_until_it_is_sent_again(places):
    links = [link(10, 1, "/tf_static", stamp=0), link(20, 2, "/tf_static", stamp=0)]
    assert places(links, [5, 15, 25]) == ([1, 1, 2], [])


@pytest.mark.parametrize("period", [1.002, 2, 5, 9])
def test_a_slow_link_is_interpolated(places, period):
    links = [link(time, time) for time in np.arange(10, 60, period).tolist()]
    assert places(links, [10.1, 25, 40.5]) == ([10.1, 25, 40.5], [])


def test_a_fast_link_that_falls_silent_is_not_guessed(places):
    links = [link(tenth / 10, 1) for tenth in (*range(100, 120), *range(150, 170))]
    assert places(links, [11, 13, 16])[0] == [1, None, 1]


@pytest.mark.parametrize(
    ("bad", "named"),
    [
        ({"stamp": 0}, False),
        ({"stamp": 1e6}, False),
        ({"length": 30}, True),
        ({"x": math.nan}, True),
    ],
)
def test_a_bad_transform_costs_no_frame_its_pose(places, bad, named):
    links = [
        link(**{"time": n / 10, "x": n / 10} | (bad if n == 1010 else {}))
        for n in range(1000, 1020)
    ]
    found, notes = places(links, [100.55, 100.95, 101.05, 101.55])
    assert found == [100.55, 100.95, 101.05, 101.55]
    assert [note.startswith("passed over /tf message 10: ") for note in notes] == [True] * named


@pytest.mark.parametrize("name", ["tf", "tf_static"])
@pytest.mark.parametrize(
    ("camera", "spaces", "x"),
    [
        ("/image_raw", {"/robot1": 1}, 1),
        ("/robot1/eye/image_raw", {"": 3, "/robot1": 1, "/robot2": 2}, 1),
        ("/robot2/image_raw", {"/robot1": 1, "/robot2": 2}, 2),
        ("/image_raw", {"/robot1": 1, "/robot2": 2}, None),
    ],
)
def test_transforms_come_from_the_cameras_own_robot(places, name, camera, spaces, x):
    links = [link(10, value, f"{space}/{name}") for space, value in spaces.items()]
    assert places(links, [10], camera)[0] == [x]
