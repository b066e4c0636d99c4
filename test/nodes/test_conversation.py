"""Names, the company, the microphone, blendshapes and the lifecycle, through the nodes."""

import itertools
import math
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from facetrack_ros.msg import BlendshapeArray, Company, PersonEvent
from facetrack_ros.srv import CalibrateGaze, Enrol, Forget
from geometry_msgs.msg import Point, Vector3, Vector3Stamped
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState, GetState
from rcl_interfaces.srv import GetParameters
from sensor_msgs.msg import CompressedImage, Image
from std_msgs.msg import Bool, String

from benchmarks.node_harness import FRAME_ID, STAGES
from facetrack_ros.messages.images import decode
from facetrack_ros.nodes.base import CONVERT
from facetrack_ros.nodes.latched import LATCHED

APART = (*STAGES, "people_tracker")


def streamer(ros, *frames):
    steps = itertools.count(1)

    def stream():
        step = next(steps)
        ros.publish(frames[step % len(frames)], step / 10)

    return stream


@pytest.fixture
def company(ros):
    """The one who is present, once there is one, in the newest `company`."""
    heard = ros.received["company"]
    ros.node.create_subscription(Company, "company", heard.append, LATCHED)
    return lambda: heard and heard[-1].people and heard[-1].people[0]


@pytest.mark.parametrize("nodes", [("facetrack_node",), APART], ids=["together", "apart"])
def test_someone_is_enrolled_named_and_forgotten(ros, company, frame, recogniser, nodes):
    gallery, stream = ros.folder / "gallery", streamer(ros, frame)
    ros.start(*nodes, recogniser=recogniser, gallery=str(gallery))
    face = ros.wait_for(company, stream).person.id
    assert "no face 'x'" in ros.call("enrol", Enrol, id="x", name="Zoë").message
    ros.wait_for(lambda: ros.call("enrol", Enrol, id=face, name="Zoë").success, stream)
    ros.wait_for(lambda: company().name == "Zoë" and ros.received["company"][-1].partner, stream)
    assert "The robot is talking with Zoë." in ros.received["company"][-1].summary
    assert company().distance == pytest.approx(0.6, abs=0.03)

    refused = ros.call("calibrate_gaze", CalibrateGaze, id=face, point=Point(x=2.0))
    assert "cannot have looked there" in refused.message
    assert ros.call("calibrate_gaze", CalibrateGaze, id=face, frame_id=FRAME_ID).success
    assert (gallery / "Zoë/gaze.json").is_file()
    assert ros.call("forget", Forget, name="Zoë").success
    ros.wait_for(lambda: not company() or not company().name)
    assert list(gallery.iterdir()) == []


@pytest.mark.full_ros
def test_a_gaze_is_calibrated_at_a_tf_frame(ros, company, frame):
    from tf2_msgs.msg import TFMessage

    link = CONVERT.transform(CONVERT.header(0, FRAME_ID), "screen", (0, 0.08, 0), (0, 0, 0, 1))
    ros.publisher("/tf_static", TFMessage, LATCHED).publish(TFMessage(transforms=[link]))
    ros.start("facetrack_node")
    stream, faces = streamer(ros, frame), ros.received["faces"]
    face, before = ros.wait_for(company, stream).person.id, faces[-1].faces[0].gaze.y
    assert (
        "no transform" in ros.call("calibrate_gaze", CalibrateGaze, id=face, frame_id="a").message
    )
    ros.wait_for(
        lambda: ros.call("calibrate_gaze", CalibrateGaze, id=face, frame_id="screen").success
    )
    ros.wait_for(lambda: faces[-1].faces[0].gaze.y > before + 0.06, stream)


def test_the_microphone_has_its_say_and_a_dead_camera_ends_the_speech(ros, company, camera, person):
    gaps = (0, 0.008, 0.014, 0.004)
    stream = streamer(ros, *(camera.render(0, [replace(person, mouth_opening=g)])[0] for g in gaps))
    events, overlays = (
        ros.listen("events", PersonEvent),
        ros.listen("overlay/compressed", CompressedImage),
    )
    prompts = ros.listen("prompt", String)
    ros.start("facetrack_node", voice_topic="voice", voice_direction_topic="way", id_memory=4)
    example = Path(__file__).parents[2] / "examples/prompt.py"
    ros.spawn("prompt", [sys.executable, example, "--ros-args", "-r", f"__ns:={ros.namespace}"])

    def speaks(wanted, voice, degrees=0):
        def step():
            way = Vector3(x=math.tan(math.radians(degrees)), z=1.0)
            ros.publisher("way", Vector3Stamped).publish(Vector3Stamped(vector=way))
            ros.publisher("voice", Bool).publish(Bool(data=voice))
            ros.publisher("heard", String).publish(String(data="Hello"))
            stream()

        ros.wait_for(lambda: company() and company().person.speaking == wanted and prompts, step)

    for given in ((True, True), (False, False), (True, True), (False, True, 70), (True, True)):
        speaks(*given)
    assert "is talking with person" in prompts[0].data and "says: Hello" in prompts[0].data
    live = decode(overlays[-1]).mean()
    ros.wait_for(lambda: not company() and events[-1].kind == "left")
    assert [each.kind for each in events[-3:]] == ["stopped_speaking", "disengaged", "left"]
    ros.wait_for(lambda: decode(overlays[-1]).mean() < live / 2)


def test_blendshapes_come_while_someone_subscribes(ros, camera, person):
    ros.start("facetrack_node")
    heard = ros.listen("blendshapes", BlendshapeArray)
    stream = streamer(ros, camera.render(0, [replace(person, mouth_opening=0.025)])[0])
    (face,) = ros.wait_for(lambda: heard and heard[-1].faces, stream)
    values = dict(zip(heard[-1].names, face.values, strict=True))
    assert len(values) == 52 and values["jawOpen"] > 0.3 > values["eyeBlinkLeft"]


def test_id_memory_is_one_setting(ros):
    def shared(value):
        ask = lambda node: ros.call(f"{node}/get_parameters", GetParameters, names=["id_memory"])  # noqa: E731
        return all(ask(each).values[0].double_value == value for each in nodes)

    nodes = "feature_tracker", "social_signals", "people_tracker"
    ros.start(nodes[0], id_memory=7)
    ros.start(*nodes[1:])
    ros.wait_for(lambda: shared(7))
    assert ros.set_parameter(nodes[2], "id_memory", 120.0).successful
    ros.wait_for(lambda: shared(120))


def test_without_autostart_it_takes_images_only_while_it_is_active(ros, frame):
    def change(transition):
        return ros.call(
            "stereo_localizer/change_state", ChangeState, transition=Transition(id=transition)
        )

    def readers():
        return ros.publisher(ros.left, Image).get_subscription_count()

    ros.start("facetrack_node", autostart=False)
    stream, faces = streamer(ros, frame), ros.received["faces"]
    ros.wait_for(lambda: ros.status("stereo_localizer")["message"] == "inactive", stream)
    assert ros.call("stereo_localizer/get_state", GetState).current_state.label == "unconfigured"
    assert not faces and not readers() and change(Transition.TRANSITION_CONFIGURE).success
    for _ in range(2):
        faces.clear()
        assert change(Transition.TRANSITION_ACTIVATE).success
        ros.wait_for(lambda: faces and faces[-1].faces, stream)
        assert change(Transition.TRANSITION_DEACTIVATE).success
        ros.wait_for(lambda: not readers(), stream)
