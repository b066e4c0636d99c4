import itertools
import json
from dataclasses import replace

import numpy as np
import pytest
from facetrack_ros.msg import FaceArray, PersonArray, PersonEvent
from rclpy.qos import DurabilityPolicy, QoSProfile
from sensor_msgs.msg import Image
from std_msgs.msg import String
from visualization_msgs.msg import MarkerArray

from benchmarks.node_harness import FRAME_ID
from facetrack_ros.nodes.base import CONVERT
from facetrack_ros.nodes.told import keep_copy
from facetrack_ros.pipeline import Pipeline


@pytest.fixture(scope="module")
def face(frame):
    return replace(Pipeline(stills=True).process_frame(frame).faces[0], stirs=True)


def sender(ros, face):
    stamps = itertools.count(10)

    def send(*faces):
        header = CONVERT.header(next(stamps) * 10**8, FRAME_ID)
        ros.publisher("faces", FaceArray).publish(
            CONVERT.faces(header, CONVERT.capture(None), faces or [face], None)
        )
        return header

    return send


def kinds(events, name):
    return [event.kind for event in events if event.id == name]


def hear_events(ros, send, face):
    """Lets strangers come until an event is heard, since DDS finds each topic in its own time."""
    frames, events = itertools.count(), ros.received["events"]
    before = len(events)
    ros.wait_for(lambda: events[before:], lambda: send(replace(face, id=f"x{next(frames) // 8}")))


def test_by_itself_it_reads_no_image_and_tells_of_an_arrival(ros, face):
    people, events = ros.listen("people", PersonArray), ros.listen("events", PersonEvent)
    labels = ros.listen("people_markers", MarkerArray)
    ros.publisher(ros.left, Image)
    ros.start("people_tracker")
    send = sender(ros, face)
    hear_events(ros, send, face)
    ros.wait_for(lambda: labels and kinds(events, face.id), send)
    (person,) = ros.wait_for(
        lambda: people and [p for p in people[-1].people if p.visible and p.id == face.id], send
    )
    assert people[-1].header.frame_id == FRAME_ID
    assert person.position.z == pytest.approx(0.6, abs=0.015)
    assert kinds(events, face.id)[0] == "arrived"
    ros.wait_for(lambda: any("engag" in each.text for each in labels[-1].markers), send)
    assert ros.publisher(ros.left, Image).get_subscription_count() == 0


def test_after_a_respawn_it_tells_nothing_twice(ros, face):
    events, send = ros.listen("events", PersonEvent), sender(ros, face)
    keep_copy(ros.node)
    copies = ros.listen("_told/kept", String)
    ros.start("people_tracker")
    hear_events(ros, send, face)
    ros.wait_for(lambda: copies and "engaged" in json.loads(copies[-1].data).get(face.id, []), send)

    ros.processes["people_tracker"].kill()
    ros.processes.pop("people_tracker").wait()
    ros.start("people_tracker")
    stranger = (replace(face, id=f"y{index // 8}") for index in itertools.count())
    ros.wait_for(lambda: events[-1].id.startswith("y"), lambda: send(face, next(stranger)))
    ros.wait_for(lambda: "left" in kinds(events, face.id), lambda: send(next(stranger)))
    assert kinds(events, face.id) == ["arrived", "engaged", "disengaged", "left"]


def test_the_node_that_publishes_faces_keeps_what_was_told(ros):
    latched = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
    ros.publisher("_told/latest", String, latched).publish(String(data='{"a": []}'))
    ros.start("social_signals")
    copies = []
    ros.node.create_subscription(String, "_told/kept", lambda m: copies.append(m.data), latched)
    ros.wait_for(lambda: '{"a": []}' in copies)


def test_without_its_transform_it_says_so_once_and_places_nobody(ros, face):
    people = ros.listen("people", PersonArray)
    ros.start("people_tracker", fixed_frame="odom")
    ros.wait_for(lambda: len(people) > 5, sender(ros, face))
    assert people[-1].header.frame_id == "odom" and np.isnan(people[-1].people[0].position.x)
    assert ros.log("people_tracker").count(f"from {FRAME_ID} to odom is missing") == 1


@pytest.mark.full_ros
def test_a_transform_that_comes_after_its_image_still_places_people_and_targets(ros, face):
    from tf2_msgs.msg import TFMessage

    people, looking = (
        ros.listen("people", PersonArray),
        replace(face, gaze=np.array([0.6, 0, -0.8])),
    )
    send, level = (
        sender(ros, replace(looking, eye_contact=replace(face.eye_contact, value=0.0))),
        np.eye(4)[3],
    )
    ros.start("people_tracker", fixed_frame="odom", targets=["cup"])
    headers = []

    def step():
        headers.append(send())
        header = headers[-2:][0]
        header.frame_id, x = "odom", header.stamp.sec + header.stamp.nanosec / 1e9
        places = {FRAME_ID: (x, 0, 0), "cup": face.position + looking.gaze + (x, 0, 0)}
        links = [CONVERT.transform(header, name, place, level) for name, place in places.items()]
        ros.publisher("/tf", TFMessage).publish(TFMessage(transforms=links))

    ros.wait_for(lambda: [each.people[0].target for each in people[-20:]] == ["cup"] * 20, step)
    last = people[-1]
    x = last.header.stamp.sec + last.header.stamp.nanosec / 1e9
    assert last.people[0].position.x == pytest.approx(x + face.position[0], abs=0.02)
    assert last.people[0].velocity.x == pytest.approx(1, abs=0.1)
