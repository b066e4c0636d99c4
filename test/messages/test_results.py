from dataclasses import fields, is_dataclass, replace

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from facetrack_ros.faces import Face, FaceRegion, FittedFace, LookAt, Shape, Signal, TrackedFace
from facetrack_ros.geometry.camera import Camera, Rig
from facetrack_ros.geometry.landmarks import FEATURES
from facetrack_ros.messages import readers
from facetrack_ros.messages.results import PARTNERS, SIGNAL_STATES, SIGNALS, Converter
from facetrack_ros.recordings.message_types import bag_converter, typestore

TURN = Rotation.from_euler("yx", [20, 3], degrees=True)
LEFT = replace(Camera.ideal(640, 480, 600), r=TURN.as_matrix(), d=np.array([-0.2, 0, 0, 0, 0.01]))
RAW = Rig(LEFT, Camera.ideal(640, 480, 600, 0.06))
RECTIFIED = replace(RAW, rectified=True)


@pytest.fixture(params=["rosbags", "rclpy"])
def wire(request):
    """A converter, and a function that sends a message through serialisation."""
    if request.param == "rosbags":
        store = typestore()
        return bag_converter(), lambda msg: store.deserialize_cdr(
            store.serialize_cdr(msg, msg.__msgtype__), msg.__msgtype__
        )
    pytest.importorskip("facetrack_ros.msg", reason="needs the built messages")
    from importlib import import_module

    from rclpy.serialization import deserialize_message, serialize_message

    def message_class(name):
        package, _, kind = name.split("/")
        return getattr(import_module(f"{package}.msg"), kind)

    return Converter(message_class), lambda m: deserialize_message(serialize_message(m), type(m))


def measured_face():
    rng = np.random.default_rng(0)
    spread = rng.normal(size=(6, 6))
    return Face(
        id="face_1",
        confidence=np.float32(0.75),
        landmarks=rng.uniform(0, 400, (70, 2)),
        point_confidence=rng.random(70, np.float32),
        point_state=rng.integers(0, 3, 70, np.uint8),
        shapes={
            name: Shape(name, rng.random(4), rng.normal(size=5), rng.random((len(at), 2)), 0.5)
            for name, at in FEATURES.items()
        },
        lid_gap=(0.2, 0.9),
        position=np.array([0.1, -0.2, 1.0]),
        position_source="stereo",
        orientation=Rotation.from_euler("xyz", [80, 10, 100], degrees=True).as_quat(),
        pose_covariance=spread @ spread.T,
        points_3d=rng.normal(size=(70, 3)),
        gaze=np.array([0.6, 0, -0.8]),
        gaze_state="measured",
        gaze_confidence=1,
        pupil_distance=0.063,
        eye_opening=(0.002, 0.009),
        mouth_opening=0.004,
        eye_openness=(0.2, 1.0),
        eyes_closed=(Signal(0.8, 0.7, np.True_), Signal(0.1, 0.6, False)),
        **{name: Signal(rng.random(), rng.random(), i % 2 == 0) for i, name in enumerate(SIGNALS)},
        speaking=True,
        expression="happy",
    )


def unknown_face():
    unknown = Signal(None, 0.0, None)
    return replace(
        measured_face(),
        position_source="estimated",
        gaze_state="hidden",
        eye_openness=(None, 0.5),
        eyes_closed=(unknown, unknown),
        **dict.fromkeys(("gaze", "pupil_distance", "eye_opening", "mouth_opening", "expression")),
        **dict.fromkeys(SIGNALS, unknown),
        speaking=False,
    )


def assert_same(got, want, atol=0.0):
    if is_dataclass(got):
        for field in fields(got):
            assert_same(getattr(got, field.name), getattr(want, field.name), atol)
    elif isinstance(got, dict):
        assert list(got) == list(want)
        assert_same(tuple(got.values()), tuple(want.values()), atol)
    elif isinstance(got, tuple):
        for pair in zip(got, want, strict=True):
            assert_same(*pair, atol)
    elif isinstance(got, np.ndarray):
        assert got.shape == want.shape
        np.testing.assert_allclose(got, want, rtol=0, atol=atol)
    else:
        assert got == want


def test_every_stage_value_survives_a_message_exactly(wire):
    convert, send = wire
    start = (convert.header(1_700_000_000_123_456_789, "left"), convert.capture(RECTIFIED))
    faces = (measured_face(), unknown_face())
    regions = (FaceRegion(1.5, np.array([1, 2, 30, 40]), np.array([0, 0.1, 1]), 0.9, np.eye(3)),)
    target = LookAt("face_1", np.array([0.1, 0.2, 0.9]))

    assert_same(readers.read_regions(send(convert.regions(*start, regions))), regions)
    features = send(convert.features(*start, faces, np.array([[1, 2, 0.5]])))
    assert list(features.candidates) == [1, 2, 0.5]
    assert [type(face) for face in readers.read_features(features)] == [TrackedFace] * 2
    assert_same(readers.read_features(features), faces)
    shapes = readers.read_shapes(send(convert.shapes(*start, faces)))
    assert [type(face) for face in shapes] == [FittedFace] * 2
    assert_same(shapes, faces)
    msg = send(convert.faces(*start, faces, target))
    assert_same(readers.read_faces(msg), faces)
    assert msg.look_at_id == target.face_id
    assert [msg.look_at.x, msg.look_at.y, msg.look_at.z] == list(target.point)
    assert readers.nanoseconds(msg.header.stamp) == 1_700_000_000_123_456_789


def test_an_empty_room_has_no_faces_and_no_target(wire):
    convert, send = wire
    msg = send(convert.faces(convert.header(0, "left"), convert.capture(None), (), None))
    assert readers.read_faces(msg) == ()
    assert msg.look_at_id == ""
    assert readers.read_rig(msg.capture) is None


@pytest.mark.parametrize("rig", [RAW, RECTIFIED, Rig(LEFT)])
def test_the_rig_survives_and_keeps_its_identity(wire, rig):
    convert, send = wire
    first, second = (readers.read_rig(send(convert.capture(rig))) for _ in range(2))
    assert_same(first, rig)
    assert first is second


def test_values_from_raw_images_are_true_in_the_raw_frame(wire):
    convert, send = wire
    face = measured_face()
    start = (convert.header(0, "left"), convert.capture(RAW))
    msg = send(convert.faces(*start, [face], LookAt(face.id, face.position)))
    (raw,) = readers.read_faces(msg)

    # K and D, which describe the raw frame, put the position where the rig sees it.
    x, y = raw.position[:2] / raw.position[2]
    radius = x * x + y * y
    pixel = 600 * np.array([x, y]) * (1 - 0.2 * radius + 0.01 * radius**3) + (319.5, 239.5)
    np.testing.assert_allclose(pixel, RAW.project(face.position[None])[0])
    back = TURN.inv()
    expected = back * Rotation.from_quat(face.orientation)
    assert (Rotation.from_quat(raw.orientation) * expected.inv()).magnitude() < 1e-9
    np.testing.assert_allclose(raw.gaze, back.apply(face.gaze))
    np.testing.assert_allclose(raw.points_3d, back.apply(face.points_3d))
    along = np.r_[face.gaze, face.position], np.r_[raw.gaze, raw.position]
    assert along[1] @ raw.pose_covariance @ along[1] == pytest.approx(
        along[0] @ face.pose_covariance @ along[0]
    )
    point = convert.look_at(msg.header, msg.capture, LookAt(face.id, face.position)).point
    assert point.x == pytest.approx(raw.position[0])
    assert_same(readers.read_faces(msg, rectified=True), (face,), atol=1e-9)

    region = FaceRegion(0.0, np.zeros(4), face.position, 1.0, np.eye(3))
    regions = send(convert.regions(*start, [region]))
    assert regions.regions[0].position.x == pytest.approx(raw.position[0])
    assert_same(readers.read_regions(regions), (region,), atol=1e-12)


def test_constants_are_those_of_the_definitions():
    capture, signal = (typestore().types[f"facetrack_ros/msg/{n}"] for n in ("Capture", "Signal"))
    codes = capture.PARTNER_NONE, capture.PARTNER_RIGHT, capture.PARTNER_DEPTH
    assert [PARTNERS[code] for code in codes] == ["", "right", "depth"]
    states = [SIGNAL_STATES[code] for code in (signal.UNKNOWN, signal.NO, signal.YES)]
    assert states == [None, False, True]
