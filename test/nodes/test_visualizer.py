import itertools
from dataclasses import replace

import numpy as np
import pytest
from facetrack_ros.msg import FaceArray, FeatureArray
from rclpy.qos import DurabilityPolicy, QoSProfile
from scipy.spatial.transform import Rotation
from sensor_msgs.msg import Image, PointCloud2
from visualization_msgs.msg import Marker, MarkerArray

from benchmarks.node_harness import FRAME_ID
from facetrack_ros.drawing import debug
from facetrack_ros.drawing.overlay import draw_overlay
from facetrack_ros.messages.images import decode
from facetrack_ros.nodes.base import CONVERT
from facetrack_ros.pipeline import Pipeline

GROUPS = ("axes", "contours", "gaze", "label")


@pytest.fixture(scope="module")
def face(frame):
    (found,) = Pipeline(stills=True).process_frame(frame).faces
    return replace(found, gaze=np.array([0.0, 0.0, -1.0]), gaze_state="measured")


class Feed:
    """Plays the nodes before the visualizer."""

    def __init__(self, ros, frame):
        self._ros, self._frame, self._stamps = ros, frame, itertools.count(1)
        ros.start("visualizer")

    def send(self, faces, frame_id=FRAME_ID):
        ros, stamp = self._ros, next(self._stamps)
        header, capture = CONVERT.header(stamp * 10**9, frame_id), CONVERT.capture(self._frame.rig)
        ros.publish(self._frame, stamp)
        features = CONVERT.features(header, capture, faces, np.array([[50.0, 60.0, 1.0]]))
        ros.publisher("features", FeatureArray).publish(features)
        ros.publisher("faces", FaceArray).publish(CONVERT.faces(header, capture, faces, None))

    def until(self, condition, faces, **options):
        return self._ros.wait_for(condition, lambda: self.send(faces, **options))


def on_screen(arrays):
    """The markers that rviz would hold if none of them ever expired."""
    shown = {}
    for marker in (marker for array in arrays for marker in array.markers):
        shown[marker.ns, marker.id] = marker
    return {key: marker for key, marker in shown.items() if marker.action == Marker.ADD}


def test_markers_clear_as_faces_leave_and_when_the_camera_stops(ros, frame, face):
    faces = [face, replace(face, id="other")]
    markers, points = ros.listen("markers", MarkerArray), ros.listen("points", PointCloud2)
    feed = Feed(ros, frame)

    def showing(count):
        expected = set(itertools.product(GROUPS, range(count)))
        return lambda: (
            on_screen(markers).keys() == expected and points and points[-1].width == 70 * count
        )

    for count in (2, 1, 0, 1):
        feed.until(showing(count), faces[:count])
    shown = on_screen(markers)
    assert shown["label", 0].text.startswith(face.id)
    assert shown["axes", 0].points[0].z == pytest.approx(0.6, abs=0.02)
    assert all(marker.lifetime.sec > 0 for marker in shown.values())
    cloud = np.frombuffer(points[-1].data, np.float32).reshape(70, 4)
    np.testing.assert_allclose(cloud[:, :3], faces[0].points_3d, atol=1e-6)
    ros.wait_for(showing(0))
    deleted = {(each.ns, each.id) for each in markers[-1].markers}
    assert deleted == set(itertools.product(GROUPS, range(2)))


def test_nothing_is_read_until_someone_watches_and_then_each_picture_is_right(ros, frame, face):
    faces = [face]
    feed = Feed(ros, frame)
    feed.until(lambda: ros.status("visualizer")["message"].startswith("idle"), faces)
    assert ros.publisher(ros.left, Image).get_subscription_count() == 0
    assert ros.publisher("features", FeatureArray).get_subscription_count() == 0

    expected = {
        "overlay": draw_overlay(frame.left, faces, frame.rig),
        "debug/anchors": debug.draw_anchors(frame.left, faces),
        "debug/candidates": debug.draw_candidates(frame.left, np.array([[50.0, 60.0, 1.0]])),
    }
    pictures = {topic: ros.listen(topic, Image) for topic in (*expected, "debug/skin")}
    feed.until(lambda: all(pictures.values()), faces)
    for topic, picture in expected.items():
        np.testing.assert_array_equal(decode(pictures[topic][-1]), picture)
    kept = (decode(pictures["debug/skin"][-1]) == frame.left).all(axis=2)
    assert kept[130, 160]  # a cheek
    assert not kept[235, 100]  # the shirt


@pytest.mark.full_ros
def test_the_view_frame_stands_upright_on_whichever_frame_the_camera_names(ros, frame, face):
    from tf2_msgs.msg import TFMessage

    links = []
    latched = QoSProfile(depth=10, durability=DurabilityPolicy.TRANSIENT_LOCAL)
    ros.node.create_subscription(
        TFMessage, "/tf_static", lambda m: links.extend(m.transforms), latched
    )
    markers = ros.listen("markers", MarkerArray)
    feed = Feed(ros, frame)
    for named, used in (("head_optical", "head_optical"), ("", "facetrack_camera")):
        feed.until(
            lambda used=used: (
                {used} == {m.header.frame_id for m in on_screen(markers).values()}
                and any(link.header.frame_id == used for link in links)
            ),
            [face],
            frame_id=named,
        )
    link = next(link for link in links if link.header.frame_id == "head_optical")
    turn = link.transform.rotation
    axes = Rotation.from_quat([turn.x, turn.y, turn.z, turn.w]).as_matrix().T
    assert link.child_frame_id == "facetrack_view"
    np.testing.assert_allclose(axes, [(0, 0, 1), (-1, 0, 0), (0, -1, 0)], atol=1e-9)
