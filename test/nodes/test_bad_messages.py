"""One bad message costs a running camera only itself, and an OAK-D's images are what they are."""

import itertools
from dataclasses import replace

import cv2
import numpy as np
import pytest

from benchmarks.node_harness import FRAME_ID, STAGES
from facetrack_ros.messages.readers import read_faces
from facetrack_ros.nodes.base import CONVERT

TURN = cv2.Rodrigues(np.array([0.0, 0.02, 0.0]))[0]


@pytest.mark.parametrize("names", [["facetrack_node"], STAGES], ids=["together", "separate"])
def test_stray_stamps_and_bad_messages_are_named_and_cost_no_id(ros, frame, names):
    ros.start(*names)
    ros.connect(frame)
    stamps, faces = (5e6 + index / 4 for index in itertools.count()), []

    def sound(count):
        for stamp in itertools.islice(stamps, count):
            faces[len(faces) :] = read_faces(ros.process(frame, stamp))

    def send(cause, topic, make, **fields):
        message = make(CONVERT.header(round(next(stamps) * 1e9), FRAME_ID))
        for field in fields.items():
            setattr(message, *field)
        ros.publisher(topic, type(message)).publish(message)
        ros.wait_for(lambda: cause in ros.log(names[0]))
        sound(2)

    sound(6)
    faces.clear()
    for stray in (0.0, 9e6, 100.0):
        ros.process(frame, stray)
        sound(2)
    send("is 320x100", ros.left, lambda header: CONVERT.image(header, frame.left[:100]))
    send("'rgb9'", ros.left, lambda header: CONVERT.image(header, frame.left), encoding="rgb9")
    send("is kept", "right/camera_info", lambda header: CONVERT.info(header, frame.rig.left))
    assert len(faces) == 12 and len({face.id for face in faces}) == 1
    assert "behind the rest" in ros.log(names[0]) and "ahead of the rest" in ros.log(names[0])


@pytest.mark.parametrize(
    ("fields", "rectified"),
    [
        ({"d": np.array([-0.1, 0, 0, 0, 0]), "r": TURN}, False),
        ({"r": np.where(np.eye(3), 1, TURN)}, True),
    ],
)
def test_an_oaks_infos_tell_whether_image_raw_is_rectified(ros, frame, fields, rectified):
    ros.start("facetrack_node", camera="oak_d")
    headers = (CONVERT.header(index * 10**8, FRAME_ID) for index in itertools.count(1))

    def publish():
        header = next(headers)
        for side in ("left", "right"):
            image = CONVERT.image(header, getattr(frame, side))
            info = CONVERT.info(header, replace(frame.rig.camera(side), **fields))
            for topic, message in (("image_raw", image), ("camera_info", info)):
                ros.publisher(f"oak/{side}/{topic}", type(message)).publish(message)

    faces = ros.received["faces"]
    paired = ros.wait_for(lambda: [each for each in faces if each.capture.partner], publish)
    assert paired[-1].capture.rectified == rectified
