"""Each kind of camera gives the true position, through all the nodes in one process."""

import itertools
from dataclasses import replace

import cv2
import numpy as np
import pytest
import yaml
from diagnostic_msgs.msg import DiagnosticStatus
from geometry_msgs.msg import PointStamped
from rclpy.qos import DurabilityPolicy, QoSProfile, qos_profile_sensor_data
from sensor_msgs.msg import CameraInfo, CompressedImage, Image

from benchmarks.node_harness import FRAME_ID
from facetrack_ros.frame import Frame
from facetrack_ros.geometry.camera import Rig
from facetrack_ros.messages.cameras import CAMERAS
from facetrack_ros.messages.readers import read_faces
from facetrack_ros.messages.settings import CameraSettings
from facetrack_ros.nodes.base import CONVERT
from facetrack_ros.simulation.camera import SimulatedCamera


def face_from(ros, publish, source):
    """The first face whose distance comes from `source`, while `publish` is given headers."""
    headers = (CONVERT.header(index * 10**8, FRAME_ID) for index in itertools.count(1))

    def found():
        faces = [face for each in ros.received["faces"] for face in read_faces(each)]
        return next((face for face in faces if face.position_source == source), None)

    return ros.wait_for(found, lambda: publish(next(headers)))


def send(ros, topic, message, qos=10):
    ros.publisher(topic.lstrip("/"), type(message), qos).publish(message)


def save_calibration(path, camera):
    """As a Windows editor saves it."""
    names = {"camera": "k", "rectification": "r", "projection": "p"}
    fields = {
        f"{n}_matrix": {"data": getattr(camera, k).ravel().tolist()} for n, k in names.items()
    }
    fields |= {"image_width": camera.width, "image_height": camera.height}
    fields["distortion_coefficients"] = {"data": [0] * 5}
    path.write_text(yaml.safe_dump(fields), encoding="utf-8-sig", newline="\r\n")
    return str(path)


@pytest.mark.parametrize(
    ("name", "topics"),
    [
        (name, topics)
        for name, each in CAMERAS.items()
        for topics in (each, each.otherwise)
        if topics
    ],
)
def test_every_camera_preset_finds_the_face(ros, tmp_path, person, name, topics):
    camera = SimulatedCamera(320, 240, 400.0, grey=name in ("realsense", "oak_d"), depth=True)
    frame, rig = camera.render(0.0, [person])[0], camera.rig
    files = {
        f"{side}_calibration": save_calibration(tmp_path / f"{side}.yaml", rig.camera(side))
        for side in ("left", "right")
        if topics.side_by_side
    }
    ros.start("facetrack_node", camera=name, **files)

    def publish(header):
        left = np.hstack([frame.left, frame.right]) if topics.side_by_side else frame.left
        send(ros, topics.left, CONVERT.image(header, left))
        send(ros, topics.left_info, CONVERT.info(header, rig.left))
        if topics.right:
            send(ros, topics.right, CONVERT.image(header, frame.right))
            send(ros, topics.right_info, CONVERT.info(header, rig.right))
        if topics.depth:
            depth = Image(header=header, width=320, height=240, encoding="16UC1", step=640)
            depth.data.frombytes(np.round(frame.depth * 1000).astype("<u2").tobytes())
            send(ros, topics.depth, depth)

    source = "depth" if topics.depth else "estimated" if name == "webcam" else "stereo"
    face = face_from(ros, publish, source)
    assert face.position == pytest.approx(person.position, abs=0.08 if name == "webcam" else 0.015)


def test_a_best_effort_compressed_camera_with_latched_info_works_untouched(ros, frame, person):
    latched = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
    for side in ("left", "right"):
        info = CONVERT.info(CONVERT.header(0, FRAME_ID), frame.rig.camera(side))
        send(ros, f"{side}/camera_info", info, latched)
    ros.start("facetrack_node", compressed=True)

    def publish(header):
        for side in ("left", "right"):
            image = CompressedImage(header=header, format="jpeg")
            image.data.frombytes(cv2.imencode(".jpg", getattr(frame, side))[1].tobytes())
            send(ros, f"{side}/image_rect_color/compressed", image, qos_profile_sensor_data)

    assert face_from(ros, publish, "stereo").position == pytest.approx(person.position, abs=0.015)
    assert "incompatible" not in ros.log("facetrack_node")


def test_results_from_raw_images_are_true_in_the_raw_frame(ros, person):
    frame, (truth,) = SimulatedCamera(480, 240, 400.0).render(0.0, [person])
    turn, k = cv2.Rodrigues(np.radians([0.0, 15.0, 0.0]))[0], frame.rig.left.k
    to_raw = k @ turn.T @ np.linalg.inv(k)
    left, right = (cv2.warpPerspective(v, to_raw, (480, 240)) for v in (frame.left, frame.right))
    rig = Rig(replace(frame.rig.left, r=turn), replace(frame.rig.right, r=turn))
    ros.left, ros.right = "left/image_raw", "right/image_raw"
    ros.listen("look_at", PointStamped)
    ros.start("facetrack_node", left_image=ros.left, right_image=ros.right)
    raw = Frame(0.0, left, right, rig=rig)
    ros.connect(raw)
    (face,) = read_faces([ros.process(raw, 1 + index / 10) for index in range(5)][-1])
    assert face.position == pytest.approx(turn.T @ truth.position, abs=0.015)
    assert face.gaze @ turn.T @ truth.gaze > np.cos(np.radians(10))
    seen = k @ face.position
    assert seen[:2] / seen[2] == pytest.approx(face.landmarks[27], abs=2)
    assert ros.result("look_at", 1.4).point.x == pytest.approx(face.position[0], abs=0.01)


@pytest.mark.parametrize(
    ("parameters", "cause"),
    [
        ({}, "camera_info: nothing publishes it; distances are estimated"),
        ({"right_calibration": "right.yaml"}, "but there is no right image"),
        ({"left_calibration": "gone.yaml"}, "cannot read the calibration gone.yaml"),
    ],
)
def test_without_calibration_the_cause_is_named_and_faces_still_come(ros, frame, parameters, cause):
    ros.start("facetrack_node", left_image="image", field_of_view=44, **parameters)
    face = face_from(ros, lambda h: send(ros, "image", CONVERT.image(h, frame.left)), "estimated")
    assert face.position[2] == pytest.approx(0.6, rel=0.15)
    ros.wait_for(lambda: cause in ros.log("facetrack_node"))


def test_a_baseline_in_millimetres_is_named_and_never_gives_a_distance(ros, frame):
    rig, stamps = frame.rig, itertools.count(1)
    wrong = replace(
        frame, rig=replace(rig, right=replace(rig.right, p=rig.right.p * (1, 1, 1, 1000)))
    )
    ros.start("facetrack_node")

    def stream():
        ros.publish(wrong, next(stamps) / 10)

    ros.wait_for(lambda: "millimetres" in ros.status("stereo_localizer")["message"], stream)
    ros.received["faces"].clear()
    (face,) = ros.wait_for(
        lambda: ros.received["faces"] and ros.received["faces"][-1].faces, stream
    )
    assert face.position_source == "estimated"
    assert face.pose.pose.position.z == pytest.approx(0.6, rel=0.15)


def test_the_paper_preset_runs_through_the_nodes(ros, person):
    frame = SimulatedCamera().render(0.0, [person])[0]
    ros.start("facetrack_node", preset="paper", rectified=False)
    face = face_from(
        ros, lambda h: ros.publish(frame, h.stamp.sec + h.stamp.nanosec / 1e9), "stereo"
    )
    assert face.position == pytest.approx(person.position, abs=0.02)
    assert not ros.received["faces"][-1].capture.rectified


def test_a_silent_camera_and_frozen_stamps_are_each_named(ros, frame):
    ros.start("stereo_localizer", camera="realsense", left_image="image")

    def says(text, meanwhile=None):
        return ros.wait_for(lambda: text in ros.status("stereo_localizer")["message"], meanwhile)

    assert says("image: nothing publishes it (this camera needs enable_infra1:=true")
    unstamped = CONVERT.image(CONVERT.header(0, FRAME_ID), frame.left)
    assert says("repeats the stamp", lambda: send(ros, "image", unstamped))


def test_topics_given_replace_the_presets():
    topics = CameraSettings(camera="realsense_depth", left_image="/rgb", compressed=True).topics()
    assert topics.left == "/rgb/compressed"
    assert topics.depth == "camera/camera/aligned_depth_to_color/image_raw/compressedDepth"
    single = CameraSettings(left_image="eye/image_rect").topics()
    assert (single.right, single.depth, single.is_rectified) == ("", "", True)


def test_a_healthy_start_has_no_error_and_a_blank_calibration_is_only_a_note(ros, frame):
    ros.start("facetrack_node", camera="webcam")
    ros.wait_for(lambda: "nothing publishes it" in ros.status("stereo_localizer")["message"])
    headers = (CONVERT.header(index * 10**8, FRAME_ID) for index in itertools.count(1))

    def publish():
        header = next(headers)
        send(ros, "image_raw", CONVERT.image(header, frame.left))
        send(ros, "camera_info", CameraInfo(header=header, width=320, height=240))

    ros.wait_for(lambda: ros.status("stereo_localizer")["level"] == DiagnosticStatus.OK, publish)
    assert "uncalibrated" in ros.status("stereo_localizer")["message"]
    assert "ERROR" not in ros.log("facetrack_node")


def test_nodes_with_different_presets_refuse_to_work(ros, frame, tmp_path):
    (tmp_path / "a.yaml").write_text("/**/social_signals: {ros__parameters: {preset: paper}}")
    ros.start("facetrack_node", params_file="a.yaml")
    stamps = (index / 10 for index in itertools.count(1))
    fault = "social_signals runs the preset `paper`: give all nodes the same one"
    ros.wait_for(lambda: fault in ros.status("feature_tracker")["message"])
    ros.wait_for(
        lambda: ros.status("stereo_localizer").get("stamp skew (ms)"),
        lambda: ros.publish(frame, next(stamps)),
    )
    assert not ros.received["faces"]
