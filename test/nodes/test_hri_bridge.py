"""REP-155 and TF, against the real hri_msgs and tf2_ros."""

import itertools
import re
from dataclasses import replace

import numpy as np
import psutil
import pytest
from facetrack_ros.msg import ShapeParams
from facetrack_ros.srv import Enrol, Forget
from sensor_msgs.msg import Image
from std_msgs.msg import String

from benchmarks.node_harness import FRAME_ID, executable
from facetrack_ros.geometry.landmarks import eye_centres
from facetrack_ros.geometry.rotations import rotation_matrix
from facetrack_ros.messages.frames import face_frames
from facetrack_ros.messages.hri import HriFace, person_id
from facetrack_ros.messages.images import decode
from facetrack_ros.messages.readers import read_faces
from facetrack_ros.nodes.base import CONVERT
from facetrack_ros.nodes.latched import LATCHED
from facetrack_ros.pipeline import Pipeline


@pytest.fixture
def hri():
    return pytest.importorskip("hri_msgs.msg")


@pytest.mark.full_ros
def test_a_face_appears_under_humans_and_goes_when_the_camera_stops(ros, hri, camera, person):
    frame, (truth,) = camera.render(0.0, [replace(person, roll=20, mouth_opening=0.02)])
    tracked = ros.listen("/humans/faces/tracked", hri.IdsList)
    matches = ros.listen("/humans/candidate_matches", hri.IdsMatch)
    ros.start("facetrack_node")
    stamps = (index / 10 for index in itertools.count(1))

    def stream():
        ros.publish(frame, next(stamps))

    (face_id,) = ros.wait_for(lambda: tracked and tracked[-1].ids, stream)
    kinds = {
        "roi": hri.NormalizedRegionOfInterest2D,
        "landmarks": hri.FacialLandmarks,
        "cropped": Image,
        "aligned": Image,
        "facs": hri.FacialActionUnits,
        "expression": hri.Expression,
    }
    heard = [ros.listen(f"/humans/faces/{face_id}/{name}", kind) for name, kind in kinds.items()]
    ros.wait_for(lambda: all(len(messages) > 3 for messages in heard), stream)
    roi, landmarks, cropped, aligned, facs, expression = (messages[-1] for messages in heard)

    points = np.array([(p.x, p.y) for p in landmarks.landmarks]) * (320, 240) - 0.5
    assert (landmarks.width, landmarks.height, roi.header.frame_id) == (320, 240, FRAME_ID)
    assert eye_centres(points) == pytest.approx(eye_centres(truth.landmarks), abs=2)
    box = np.array([[roi.xmin, roi.ymin], [roi.xmax, roi.ymax]]) * (320, 240)
    assert box == pytest.approx(np.array([truth.landmarks.min(0), truth.landmarks.max(0)]), abs=8)
    assert facs.intensity[facs.LIPS_PART] > 0.5 > facs.intensity[facs.EYES_CLOSED]
    assert facs.confidence[facs.EYES_CLOSED] > 0 == facs.confidence[facs.NECK_TIGHTENER]
    assert expression.expression in (expression.NEUTRAL, expression.HAPPY)
    for image, roll in ((cropped, 20), (aligned, 0)):
        assert (image.width, image.height) == (128, 128)
        padded = np.pad(decode(image), ((48, 48), (48, 48), (0, 0)))
        (face,) = Pipeline(stills=True).process(padded, stamp=0.0).faces
        across, down = np.diff(eye_centres(face.landmarks), axis=0)[0]
        assert abs(np.degrees(np.arctan2(down, across))) == pytest.approx(roll, abs=5)
    ros.wait_for(lambda: heard[4][-1].confidence[facs.NOSE_WRINKLER] > 0, stream)
    ros.wait_for(lambda: not tracked[-1].ids)
    assert not matches


@pytest.mark.full_ros
def test_a_name_is_a_match_and_the_managers_people_get_their_engagement(
    ros, hri, frame, recogniser
):
    tracked = ros.listen("/humans/faces/tracked", hri.IdsList)
    matches = ros.listen("/humans/candidate_matches", hri.IdsMatch)
    levels = ros.listen("/humans/persons/anonymous_a/engagement_status", hri.EngagementLevel)
    ros.start("facetrack_node", recogniser=recogniser, gallery=str(ros.folder / "gallery"))
    stamps = (index / 10 for index in itertools.count(1))

    def stream():
        ros.publish(frame, next(stamps))
        ros.publisher("/humans/persons/tracked", hri.IdsList).publish(
            hri.IdsList(ids=["anonymous_a"])
        )

    (face,) = ros.wait_for(lambda: tracked and tracked[-1].ids, stream)
    ros.publisher("/humans/persons/anonymous_a/face_id", String, LATCHED).publish(String(data=face))
    ros.wait_for(lambda: levels and levels[-1].level == hri.EngagementLevel.ENGAGED, stream)
    ros.wait_for(lambda: ros.call("enrol", Enrol, id=face, name="Zoë").success, stream)
    match = ros.wait_for(lambda: matches, stream)[-1]
    assert (match.id1, match.id1_type, match.id2_type) == (face, match.FACE, match.PERSON)
    assert match.id2 == person_id("Zoë") and match.confidence > 0.9
    assert ros.call("forget", Forget, name="Zoë").success
    ros.wait_for(lambda: matches[-1].confidence == 0, stream)


def test_names_give_distinct_ids_that_suit_a_topic():
    ids = [person_id(name) for name in ("Alice", "Zoe", "Zoë", "李", "明", "2 B", "a__b")]
    assert ids[0] == "Alice" and len(set(ids)) == 7
    assert all(re.fullmatch(r"[A-Za-z](_?[A-Za-z0-9])*", each) for each in ids)


@pytest.mark.full_ros
def test_two_cameras_share_one_list_of_faces(ros, hri, frame):
    tracked, stamps = ros.listen("/humans/faces/tracked", hri.IdsList), itertools.count(1)
    for name in "ab":
        namespace = f"__ns:={ros.namespace}/{name}"
        ros.spawn(
            name,
            [executable("facetrack_node"), "--ros-args", "-r", namespace, "-p", "camera:=webcam"],
        )

    def stream():
        stamp = next(stamps) * 10**8
        for name in "ab":
            image = CONVERT.image(CONVERT.header(stamp, name), frame.left)
            ros.publisher(f"{name}/image_raw", Image).publish(image)

    ros.wait_for(lambda: [len(each.ids) for each in tracked[-12:]] == [2] * 12, stream)


def test_an_unknown_gaze_follows_the_head_and_an_unknown_expression_is_not_sent(frame):
    face = replace(Pipeline().process_frame(frame).faces[0], gaze=None, expression=None)
    (_, _, head), (name, _, gaze) = face_frames([face])
    assert name == f"gaze_{face.id}"
    np.testing.assert_allclose(rotation_matrix(gaze)[:, 2], rotation_matrix(head)[:, 0], atol=1e-9)
    assert not HriFace(CONVERT, None, face, frame.left, 128).has("expression")


@pytest.mark.full_ros
def test_the_face_and_gaze_frames_follow_rep_155(ros, camera, person):
    from rclpy.time import Time
    from scipy.spatial.transform import Rotation
    from tf2_ros import Buffer, TransformListener

    buffer = Buffer()
    TransformListener(buffer, ros.node)
    frame, (truth,) = camera.render(0.0, [replace(person, position=(0, 0, 0.5), yaw=15)])
    ros.start("facetrack_node")
    ros.connect(frame)
    stamps = (index / 10 for index in itertools.count(1))
    (face,) = read_faces([ros.process(frame, next(stamps)) for _ in range(5)][-1])
    buffer.clear()
    names = (f"face_{face.id}", f"gaze_{face.id}")
    ros.wait_for(
        lambda: all(buffer.can_transform(FRAME_ID, name, Time()) for name in names),
        lambda: ros.publish(frame, next(stamps)),
    )
    axes = []
    for name in names:
        transform = buffer.lookup_transform(FRAME_ID, name, Time()).transform
        at, q = transform.translation, transform.rotation
        assert (at.x, at.y, at.z) == pytest.approx(truth.position, abs=0.015)
        axes.append(Rotation.from_quat((q.x, q.y, q.z, q.w)).as_matrix())
    assert axes[0] == pytest.approx(truth.rotation, abs=0.15)
    # Looking into the lens, the person's right is the image's left.
    assert axes[1] == pytest.approx(np.diag([-1, 1, -1]), abs=0.17)


@pytest.mark.parametrize("bridged", [False, pytest.param(True, marks=pytest.mark.full_ros)])
def test_500_ids_come_and_go_without_growth(ros, request, frame, bridged):
    ros.start("social_signals", id_memory=5)
    if bridged:
        tracked = ros.listen("/humans/faces/tracked", request.getfixturevalue("hri").IdsList)
        ros.start("hri_bridge")
    faces = Pipeline(stills=True).process(frame.left, stamp=0.0).faces
    shapes = CONVERT.shapes(CONVERT.header(0, FRAME_ID), CONVERT.capture(frame.rig), faces)
    seconds = itertools.count(1)

    def show(face_id):
        stamp = next(seconds)
        shapes.header.stamp.sec, shapes.faces[0].id = stamp, face_id
        ros.publish(frame, stamp)
        ros.publisher("shape_params", ShapeParams).publish(shapes)
        return stamp

    def memory():
        return [psutil.Process(each.pid).memory_info().rss for each in ros.processes.values()]

    heard = tracked if bridged else ros.received["faces"]
    ros.wait_for(lambda: len(heard) > 10, lambda: show("first"))
    for index in range(500):
        heard.clear()
        ros.result("/humans/faces/tracked" if bridged else "faces", show(f"id{index}"))
        if index == 100:
            before = memory()
    assert (np.divide(memory(), before) < 1.05).all()
    if bridged:
        topics = ros.node.get_publisher_names_and_types_by_node
        ros.wait_for(lambda: sum("/id" in t for t, _ in topics("hri_bridge", ros.namespace)) == 0)
