"""A microphone in a bag."""

import json

import pytest
from rosbags.rosbag2 import Writer

from facetrack_ros import cli
from facetrack_ros.recordings.message_types import bag_converter, typestore
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import Person

CAMERA, CONVERT = SimulatedCamera(320, 240, 400, 0), bag_converter()
TALK = [CAMERA.render(0, [Person(mouth_opening=g)])[0].left for g in (0, 0.008, 0.014, 0.004)]


def records(way):
    """Four seconds of moving lips, with a voice in the middle two. The array has z up."""
    link = CONVERT.transform(CONVERT.header(0, "eye"), "array", (0, 0, 0), (0.5, -0.5, 0.5, 0.5))
    yield 0, "/tf_static", CONVERT.make("tf2_msgs/TFMessage", transforms=[link])
    for step in range(60):
        time, pixels = 10**9 + step * 10**9 // 15, TALK[step % 4].ravel()
        image = typestore().types["sensor_msgs/msg/Image"]
        yield (
            time,
            "/image_raw",
            image(CONVERT.header(time, "eye"), 240, 320, "bgr8", 0, 960, pixels),
        )
        if step in (0, 15, 40):
            yield time, "/voice", CONVERT.make("std_msgs/Bool", data=step == 15)
            vector = CONVERT.make("geometry_msgs/Vector3", **dict(zip("xyz", way, strict=True)))
            header = CONVERT.header(time, "array")
            yield (
                time,
                "/way",
                CONVERT.make("geometry_msgs/Vector3Stamped", header=header, vector=vector),
            )


@pytest.mark.parametrize(("way", "speaks"), [((1.0, 0.2, 0), True), ((0, 1.0, 0), False)])
def test_someone_speaks_only_while_a_voice_comes_from_their_side(tmp_path, capsys, way, speaks):
    connections, store = {}, typestore()
    with Writer(tmp_path / "bag", version=9) as writer:
        for time, topic, msg in records(way):
            if topic not in connections:
                connections[topic] = writer.add_connection(topic, msg.__msgtype__, typestore=store)
            writer.write(connections[topic], time, store.serialize_cdr(msg, msg.__msgtype__))
    topics = "--set", "voice_topic=/voice", "--set", "voice_direction_topic=/way"
    assert cli.main(["track", str(tmp_path / "bag"), *topics]) == 0
    frames = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [frames[i]["faces"][0]["speaking"] for i in (12, 30, 58)] == [False, speaks, False]
