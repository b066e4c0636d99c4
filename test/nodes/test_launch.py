"""The launch files, under the real `ros2 launch` and `ros2 bag`."""

import itertools
import json
import os
import signal
import subprocess
from pathlib import Path

import numpy as np
import psutil
import pytest
from facetrack_ros.msg import FaceArray, PersonArray, PersonEvent
from rcl_interfaces.srv import GetParameters

from benchmarks.node_harness import FRAME_ID, STAGES, TIMEOUT
from facetrack_ros.messages.readers import read_faces, seconds
from facetrack_ros.nodes.base import CONVERT
from facetrack_ros.nodes.settings import installed_nodes

pytestmark = pytest.mark.full_ros

EXAMPLE = Path(__file__).parents[2] / "config" / "facetrack.yaml"
STAMPS = [index / 10 for index in range(100, 120)]


def launch(ros, file, **arguments):
    words = [
        f"{name}:={value}" for name, value in {"namespace": ros.namespace, **arguments}.items()
    ]
    ros.spawn("launch", ["ros2", "launch", "-n", "facetrack_ros", file, *words])
    return ros.processes["launch"]


def write_bag(path, frames, links=(), tf="/tf"):
    """Two seconds of stereo at 10 Hz, on topics that no preset has, with TF for `links`."""
    import rosbag2_py
    from rclpy.serialization import serialize_message
    from tf2_msgs.msg import TFMessage

    writer = rosbag2_py.SequentialWriter()
    writer.open(
        rosbag2_py.StorageOptions(str(path), "sqlite3"), rosbag2_py.ConverterOptions("", "")
    )
    topics = set()
    for stamp, frame in zip(STAMPS, frames, strict=True):
        header = CONVERT.header(round(stamp * 1e9), FRAME_ID)
        transforms = [CONVERT.transform(header, link, np.ones(3), np.eye(4)[3]) for link in links]
        messages = {tf: TFMessage(transforms=transforms)} if links else {}
        for side in ("left", "right"):
            messages[f"/eyes/{side}/camera_info"] = CONVERT.info(header, frame.rig.camera(side))
            messages[f"/eyes/{side}/image_rect"] = CONVERT.image(header, getattr(frame, side))
        for topic, message in messages.items():
            if topic not in topics:
                topics.add(topic)
                kind = f"{type(message).__module__.split('.')[0]}/msg/{type(message).__name__}"
                numbered = {"id": len(topics)} if hasattr(rosbag2_py.TopicMetadata, "id") else {}
                writer.create_topic(
                    rosbag2_py.TopicMetadata(
                        name=topic, type=kind, serialization_format="cdr", **numbered
                    )
                )
            writer.write(topic, serialize_message(message), round(stamp * 1e9))
    return path


def read_bag(path):
    import rosbag2_py

    reader = rosbag2_py.SequentialReader()
    reader.open(rosbag2_py.StorageOptions(str(path), ""), rosbag2_py.ConverterOptions("", ""))
    while reader.has_next():
        yield reader.read_next()[:2]


def test_the_nodes_start_take_their_arguments_respawn_and_stop(ros, frame, person):
    ros.left, ros.right = "a/image_rect", "b/image_rect"
    process = launch(
        ros,
        "facetrack.launch.py",
        left_image=ros.left,
        right_image=ros.right,
        params_file=EXAMPLE,
        single_process=False,
    )
    stamps = (index / 10 for index in itertools.count(1))

    def measured_face():
        faces = ros.received["faces"]
        faces.clear()
        ros.wait_for(
            lambda: faces and [f.position_source for f in faces[-1].faces] == ["stereo"],
            lambda: ros.publish(frame, next(stamps)),
        )
        return read_faces(faces[-1])[0]

    assert measured_face().position == pytest.approx(person.position, abs=0.015)
    (limit,) = ros.call("feature_tracker/get_parameters", GetParameters, names=["max_faces"]).values
    assert limit.integer_value == 2
    children = {Path(c.cmdline()[1]).name: c for c in psutil.Process(process.pid).children()}
    assert sorted(children) == sorted(installed_nodes())

    people = ros.listen("people", PersonArray)
    events = ros.listen("events", PersonEvent)
    ros.wait_for(
        lambda: [p.engagement for each in people[-5:] for p in each.people] == ["engaged"] * 5,
        measured_face,
    )
    children["people_tracker"].kill()
    ros.wait_for(lambda: ros.log("launch").count("process started") > len(children))
    people.clear()
    events.clear()
    ros.wait_for(lambda: len(people) > 20, measured_face)
    assert not events

    before = measured_face().id
    children["feature_tracker"].kill()
    after = ros.wait_for(lambda: (face := measured_face()).id != before and face)
    assert after.position == pytest.approx(person.position, abs=0.015)
    process.send_signal(signal.SIGINT)
    assert process.wait(TIMEOUT) == 0
    assert ros.log("launch").count("process has finished cleanly") == len(children)
    assert "TF is off" not in ros.log("launch")


def test_a_missing_parameter_file_ends_the_launch_with_the_cause(ros):
    launch(ros, "facetrack.launch.py", params_file="gone.yaml").wait(TIMEOUT)
    assert ros.log("launch").count("cannot read the parameter file gone.yaml") == 1


def test_the_demo_launch_file_shows_the_simulated_person(ros):
    launch(ros, "demo.launch.py", rviz=False)
    faces = ros.received["faces"]
    ros.wait_for(lambda: faces and [f.position_source for f in faces[-1].faces] == ["stereo"])
    assert 0.56 < faces[-1].faces[0].pose.pose.position.z < 0.76


def test_a_looped_bag_gives_the_same_geometry_on_each_pass(ros, tmp_path, camera, person):
    bag = write_bag(tmp_path / "bag", [camera.render(stamp, [person])[0] for stamp in STAMPS])
    launch(ros, "replay.launch.py", bag=bag, loop="true", delay=0.5)

    def ends():
        faces = ros.received["faces"]
        last = [each for each in faces if seconds(each.header.stamp) == STAMPS[-1]]
        return [read_faces(each) for each in last]

    ros.wait_for(lambda: len(ends()) >= 3)
    (first,), *others = ends()
    assert first.position == pytest.approx(person.position, abs=0.015)
    for (face,) in others:
        assert face.id != first.id and face.position_source == "stereo"
        np.testing.assert_allclose(face.position, first.position, atol=0.002)

    from rosbag2_interfaces.srv import Seek, TogglePaused

    ros.call("/rosbag2_player/toggle_paused", TogglePaused)
    ros.wait_for(lambda: "waiting for" in ros.status("social_signals")["message"])
    ros.call("/rosbag2_player/seek", Seek, time=CONVERT.time(round(STAMPS[5] * 1e9)))
    ros.received["faces"].clear()
    ros.call("/rosbag2_player/toggle_paused", TogglePaused)
    (face,) = read_faces(ros.result("faces", STAMPS[-1]))
    assert face.id != first.id
    np.testing.assert_allclose(face.position, first.position, atol=0.002)


def test_a_recording_holds_every_frame_of_a_short_visit(ros, tmp_path, frame, empty_room):
    from rclpy.serialization import deserialize_message

    process = launch(ros, "facetrack.launch.py", record=tmp_path / "out")
    ros.connect(frame)
    topics = ("face_regions", "features", "shape_params", "faces")

    def recording(topic):
        readers = ros.node.get_subscriptions_info_by_topic(topic)
        return any("recorder" in each.node_name for each in readers)

    ros.wait_for(lambda: all(map(recording, topics)))
    ros.spin(3.5)  # for the nodes to find the recorder: Fast DDS repeats an announcement after 3 s
    for stamp in STAMPS:
        ros.process(frame if 10.5 <= stamp < 11 else empty_room, stamp)
    ros.spin(1.0)
    process.send_signal(signal.SIGINT)
    process.wait(TIMEOUT)

    recorded = list(read_bag(tmp_path / "out"))
    names = [topic.rpartition("/")[2] for topic, _ in recorded]
    assert all(names.count(topic) >= len(STAMPS) for topic in topics)
    more = "observations look_at people events names company diagnostics"
    assert set(names) == {*topics, *more.split()}
    faces = [deserialize_message(data, FaceArray) for t, data in recorded if t.endswith("/faces")]
    faces = faces[-len(STAMPS) :]
    assert [seconds(each.header.stamp) for each in faces] == STAMPS
    counts = [len(each.faces) for each in faces]
    assert counts[:5] + counts[8:10] == [0] * 5 + [1] * 2  # the sweep may take 0.3 s to find it


def test_a_replay_ends_with_its_bag_and_a_missing_bag_is_named(ros, tmp_path, frame):
    assert launch(ros, "replay.launch.py", bag="gone").wait(TIMEOUT) != 0
    assert "cannot read the bag gone" in ros.log("launch")
    bag = write_bag(tmp_path / "bag", [frame] * len(STAMPS))
    assert launch(ros, "replay.launch.py", bag=bag).wait(TIMEOUT) == 0


@pytest.mark.parametrize(("single", "tf"), [(True, "/tf"), (False, "/robot1/tf")])
def test_a_replay_loses_no_frame_and_leaves_out_the_recorded_faces(
    ros, tmp_path, frame, single, tf
):
    from tf2_msgs.msg import TFMessage

    recorded = ["face_link", "face_f77", "gaze_f77"]
    bag = write_bag(tmp_path / "bag", [frame] * len(STAMPS), recorded, tf)
    heard = ros.listen("/tf", TFMessage)
    launch(ros, "replay.launch.py", bag=bag, delay=0, rate=0.5, single_process=single)
    (face,) = ros.result("faces", STAMPS[-1]).faces
    stamps = [seconds(each.header.stamp) for each in ros.received["faces"]]
    # A node that is starved of CPU may skip frames, but then it counts them.
    ros.wait_for(
        lambda: stamps == STAMPS or any(int(ros.status(n).get("dropped", 0)) for n in STAGES)
    )
    links = {link.child_frame_id for message in heard for link in message.transforms}
    assert links == {"face_link", f"face_{face.id}", f"gaze_{face.id}"}
    assert "ERROR" not in ros.log("launch") and "rmem_max" not in ros.log("launch")


def test_without_rviz_the_demo_says_so_and_starts_nothing(ros, tmp_path):
    hide = "import ament_index_python.packages as p; p.get_packages_with_prefixes = dict"
    (tmp_path / "sitecustomize.py").write_text(hide)
    environment = os.environ | {"PYTHONPATH": f"{tmp_path}:{os.environ['PYTHONPATH']}"}
    ros.spawn("launch", ["ros2", "launch", "facetrack_ros", "demo.launch.py"], env=environment)
    assert ros.processes["launch"].wait(TIMEOUT) != 0
    assert "rviz2 is not installed" in ros.log("launch")
    assert "process started" not in ros.log("launch")


def test_the_manuals_lists_work_in_a_file_and_with_ros2_param_set(ros, tmp_path):
    file = tmp_path / "robot.yaml"
    file.write_text("/**/social_signals:\n  ros__parameters:\n    contact_point: [0, -0.08, 0]\n")
    launch(ros, "facetrack.launch.py", params_file=file)
    (point,) = ros.call(
        "social_signals/get_parameters", GetParameters, names=["contact_point"]
    ).values
    assert list(point.double_array_value) == [0, -0.08, 0]
    command = [
        "ros2",
        "param",
        "set",
        "--no-daemon",
        "--spin-time",
        "5",
        f"{ros.namespace}/social_signals",
    ]
    done = subprocess.run([*command, "contact_point", "[0, -0.08, 0]"], capture_output=True)
    assert b"successful" in done.stdout


def test_a_bag_that_is_compressed_as_a_file_is_replayed(ros, tmp_path, frame):
    plain = write_bag(tmp_path / "plain", [frame] * len(STAMPS))
    options = {
        "uri": str(tmp_path / "bag"),
        "storage_id": "sqlite3",
        "all_topics": True,
        "all": True,
    }
    options |= {"compression_mode": "file", "compression_format": "zstd"}
    (tmp_path / "to.yaml").write_text(json.dumps({"output_bags": [options]}))
    subprocess.run(["ros2", "bag", "convert", "-i", plain, "-o", tmp_path / "to.yaml"], check=True)
    process = launch(ros, "replay.launch.py", bag=tmp_path / "bag")
    assert len(ros.result("faces", STAMPS[-1]).faces) == 1
    assert process.wait(TIMEOUT) == 0
