"""The four stages as four processes."""

import itertools
import signal
import time
from dataclasses import replace

import numpy as np
import pytest
from facetrack_ros.msg import FaceRegionArray, FeatureArray, ShapeParams
from facetrack_ros.srv import Attend
from geometry_msgs.msg import PointStamped
from rcl_interfaces.srv import DescribeParameters
from rclpy.duration import Duration
from sensor_msgs.msg import Image

from benchmarks.node_harness import FRAME_ID, STAGES, TIMEOUT, Harness
from facetrack_ros.messages.readers import read_faces, read_features, read_regions, seconds
from facetrack_ros.nodes.base import CONVERT
from facetrack_ros.nodes.health import ERROR, WARN
from facetrack_ros.pipeline import Pipeline
from facetrack_ros.simulation import scenes
from facetrack_ros.simulation.camera import SimulatedCamera

EARLIER = {"face_regions": FaceRegionArray, "features": FeatureArray, "shape_params": ShapeParams}


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with Harness(tmp_path_factory.mktemp("nodes")) as harness:
        harness.start(*STAGES)
        for topic, kind in {**EARLIER, "look_at": PointStamped}.items():
            harness.listen(topic, kind)
        yield harness


@pytest.fixture
def ros(running, frame):
    # Each topic is found in its own time, and only a message proves that it has been.
    running.wait_for(lambda: all(running.received.values()), streaming(running, frame, start=3e6))
    running.connect(frame)
    for messages in running.received.values():
        messages.clear()
    yield running
    for name, process in running.processes.items():
        assert process.poll() is None, running.log(name)


def streaming(ros, frame, start=100.0, **options):
    stamps = (start + index / 10 for index in itertools.count())
    return lambda: ros.publish(frame, next(stamps), **options)


def settled(ros, frame, start=10.0, **options):
    return [ros.process(frame, start + index / 10, **options) for index in range(5)][-1]


def dropped(ros):
    """By all nodes, once each has reported on the frames so far."""
    asked = ros.node.get_clock().now().nanoseconds
    ros.wait_for(lambda: all(ros.status(node)["stamp"] > asked for node in STAGES))
    ros.wait_for(lambda: all(ros.status(node).get("rate (Hz)") == "0.0" for node in STAGES))
    return sum(int(ros.status(node)["dropped"]) for node in STAGES)


def test_nodes_give_what_the_pipeline_gives(ros, camera):
    pipeline = Pipeline()
    for stamp in 1 + np.arange(30) / 30:
        stamp = round(stamp, 4)
        frame, (truth,) = camera.render(stamp, scenes.demo(stamp))
        expected = pipeline.process_frame(replace(frame, frame_id=FRAME_ID))
        message = ros.process(frame, stamp)
        regions = read_regions(ros.result("face_regions", stamp))
        assert [r.box.tolist() for r in regions] == [r.box.tolist() for r in expected.regions]
        features = read_features(ros.result("features", stamp))
        for got, wanted in zip(features, expected.features, strict=True):
            np.testing.assert_array_equal(got.landmarks, wanted.landmarks)
        for got, wanted in zip(read_faces(message), expected.faces, strict=True):
            assert got.id.partition("_")[2] == wanted.id.partition("_")[2]  # the rest is the run's
            assert (got.smile, got.blink) == (wanted.smile, wanted.blink)
            np.testing.assert_array_equal(got.shapes["mouth"].b, wanted.shapes["mouth"].b)
            np.testing.assert_array_equal(got.points_3d, wanted.points_3d)
            np.testing.assert_array_equal(got.orientation, wanted.orientation)
    (face,) = read_faces(message)
    assert (message.header.frame_id, face.position_source) == (FRAME_ID, "stereo")
    assert face.position == pytest.approx(truth.position, abs=0.015)
    point = ros.result("look_at", stamp).point
    assert [point.x, point.y, point.z] == pytest.approx(truth.points_3d[68:].mean(0), abs=0.02)


def test_every_frame_gives_one_message_on_each_topic(ros, frame, empty_room):
    stamps = [index / 10 for index in range(10, 20)]
    for stamp in stamps:
        ros.process(frame if 1.3 <= stamp < 1.8 else empty_room, stamp)
    for topic in EARLIER:
        ros.result(topic, stamps[-1])
        heard = [seconds(each.header.stamp) for each in ros.received[topic]]
        assert [stamp for stamp in heard if stamp < 100] == stamps
    assert not ros.result("shape_params", 1.2).faces
    assert len(ros.result("shape_params", 1.7).faces) == 1


def test_a_step_back_in_time_starts_afresh(ros, camera):
    frames = [camera.render(t, scenes.demo(t))[0] for t in (1.0, 1.1, 1.2, 1.3, 1.4)]
    passes = [[ros.process(frame, frame.stamp) for frame in frames][-1] for _ in range(3)]
    (first,), *others = map(read_faces, passes)
    for (face,) in others:
        assert face.id != first.id
        np.testing.assert_array_equal(face.points_3d, first.points_3d)


def test_a_dead_right_camera_is_named_and_the_left_goes_on(ros, frame):
    alone = streaming(ros, replace(frame, right=None))
    silent = f"no messages on {ros.namespace}/right/image_rect_color"
    ros.wait_for(lambda: silent in ros.status("stereo_localizer")["message"], alone)
    ros.wait_for(lambda: ros.status("stereo_localizer")["level"] == WARN, alone)
    assert silent in ros.log("stereo_localizer")
    faces = ros.received["faces"]

    def source():
        return faces and faces[-1].faces and faces[-1].faces[0].position_source

    ros.wait_for(lambda: source() == "estimated", alone)
    ros.wait_for(lambda: source() == "stereo", streaming(ros, frame, start=1000.0))


def test_a_small_skew_is_paired_and_a_large_one_is_reported_with_its_size(ros, frame):
    assert settled(ros, frame, skew=0.005).faces[0].position_source == "stereo"
    ros.wait_for(lambda: ros.status("stereo_localizer").get("stamp skew (ms)") == "5.0")
    skewed = streaming(ros, frame, skew=0.025)
    ros.wait_for(lambda: "differ by 25.0 ms" in ros.status("stereo_localizer")["message"], skewed)
    ros.wait_for(lambda: not ros.received["faces"][-1].capture.partner, skewed)


def test_a_dead_camera_reads_differently_from_an_empty_room(ros, empty_room):
    def quiet():
        tracker, localizer = ros.status("feature_tracker"), ros.status("stereo_localizer")
        said = tracker["message"], localizer["message"]
        return said == ("nobody in view", "regions: 0") and float(tracker["rate (Hz)"]) > 0

    ros.wait_for(quiet, streaming(ros, empty_room))
    ros.wait_for(lambda: ros.status("stereo_localizer")["level"] == ERROR)
    assert "left/image_rect_color: its publisher" in ros.status("stereo_localizer")["message"]
    ros.wait_for(lambda: "waiting for" in ros.status("feature_tracker")["message"])


def test_a_flood_of_large_frames_ends_on_the_newest_and_each_is_accounted_for(ros, person):
    frame = SimulatedCamera(1280, 720, 900.0).render(0.0, [person])[0]
    ros.connect(frame)
    images = {}
    for topic, pixels in ((ros.left, frame.left), (ros.right, frame.right)):
        images[topic] = CONVERT.image(
            CONVERT.header(0, FRAME_ID), np.dstack([pixels, pixels[..., 0]])
        )
        images[topic].encoding, images[topic].step = "bgra8", 4 * 1280

    before = dropped(ros)
    ros.received["faces"].clear()
    for index in range(1, 7):
        for topic, image in images.items():
            image.header = CONVERT.header(index * 30_000_000, FRAME_ID)
            ros.publisher(topic, Image).publish(image)
    ros.result("faces", 0.18)
    ros.wait_for(lambda: len(ros.received["faces"]) + dropped(ros) - before == 6)


def test_a_node_that_is_behind_skips_to_the_newest_message_and_counts_the_rest(ros, frame):
    before, regions = dropped(ros), ros.node.create_publisher(FaceRegionArray, "face_regions", 10)
    ros.wait_for(lambda: regions.get_subscription_count() == 2)
    for second in range(1, 6):
        header = CONVERT.header(second * 10**9, FRAME_ID)
        regions.publish(CONVERT.regions(header, CONVERT.capture(None), ()))
    assert regions.wait_for_all_acked(Duration(seconds=TIMEOUT))
    ros.result("face_regions", 5.0)
    ros.process(frame, 6.0)
    ros.wait_for(lambda: dropped(ros) - before == 5)
    ros.node.destroy_publisher(regions)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"encoding": "hsv9"}, "the encoding 'hsv9' is not one of"),
        ({"height": 250}, "250 rows of 960 bytes"),
        ({"width": 9000, "step": 27000}, "8192 pixels"),
    ],
)
def test_a_bad_image_gets_one_message_and_the_nodes_go_on(ros, frame, change, cause):
    for index in range(3):
        header = CONVERT.header(10**9 + index * 10**8, FRAME_ID)
        bad = CONVERT.image(header, frame.left)
        for name, value in change.items():
            setattr(bad, name, value)
        ros.publisher(ros.left, Image).publish(bad)
        ros.publisher(ros.right, Image).publish(CONVERT.image(header, frame.right))
    ros.wait_for(lambda: cause in ros.status("stereo_localizer")["message"])
    assert ros.log("stereo_localizer").count(cause) == 1
    assert settled(ros, frame).faces[0].position_source == "stereo"


def test_images_of_different_sizes_are_named_and_the_left_goes_on(ros, frame):
    header = CONVERT.header(10**9, FRAME_ID)
    ros.publisher(ros.left, Image).publish(CONVERT.image(header, frame.left))
    ros.publisher(ros.right, Image).publish(CONVERT.image(header, frame.right[:200]))
    assert not ros.result("faces", 1.0).capture.partner
    assert "right image is 320x200, but the left one is 320x240" in ros.log("stereo_localizer")


def test_pausing_stops_the_results_until_it_is_undone(ros, frame):
    assert ros.set_parameter("stereo_localizer", "paused", True).successful
    stream = streaming(ros, frame)
    ros.wait_for(lambda: ros.status("stereo_localizer")["message"] == "paused", stream)
    ros.spin(0.5)
    assert not ros.received["faces"]
    assert ros.set_parameter("stereo_localizer", "paused", False).successful
    ros.wait_for(lambda: any(each.faces for each in ros.received["faces"]), stream)


def test_a_live_parameter_takes_effect_and_whole_numbers_serve_for_floats(ros, frame):
    assert settled(ros, frame).faces[0].eye_contact.value > 0.5
    assert ros.set_parameter("social_signals", "contact_point", [2, 0, 0]).successful
    assert settled(ros, frame, start=11.0).faces[0].eye_contact.value < 0.5
    # `ros2 param set` sends a list as text if its numbers differ in type.
    assert ros.set_parameter("social_signals", "contact_point", "[0, -0.01, 0]").successful
    assert settled(ros, frame, start=12.0).faces[0].eye_contact.value > 0.5


@pytest.mark.parametrize(
    ("node", "name", "value", "reason"),
    [
        ("feature_tracker", "max_faces", 0, "Min: 1, Max: 32"),
        ("feature_tracker", "max_faces", 2.5, "max_faces must be a whole number, not 2.5"),
        ("feature_tracker", "preset", "paper", "read-only"),
        ("stereo_localizer", "min_range", 5.0, "max_range"),
        ("social_signals", "contact_point", "eyes", "contact_point must be 3 numbers"),
    ],
)
def test_a_bad_value_is_refused_with_the_reason(running, node, name, value, reason):
    result = running.set_parameter(node, name, value)
    assert not result.successful
    assert reason in result.reason


def test_parameters_have_descriptions_and_ranges(running):
    service = "stereo_localizer/describe_parameters"
    (described,) = running.call(service, DescribeParameters, names=["min_range"]).descriptors
    assert described.description.endswith("[m]")
    assert described.floating_point_range[0].from_value == 0.1


def test_the_service_chooses_whom_to_look_at(ros, camera, person):
    two = [replace(person, position=(x, -0.03, z)) for x, z in ((-0.1, 0.6), (0.16, 0.75))]
    frame = camera.render(0.0, two)[0]
    settled(ros, frame)
    before = settled(ros, frame, start=10.5)
    (other,) = {face.id for face in before.faces} - {before.look_at_id}
    assert ros.call("attend", Attend, id=other).success
    assert settled(ros, frame, start=11.0).look_at_id == other
    refusal = ros.call("attend", Attend, id="nobody")
    assert not refusal.success
    assert "nobody" in refusal.message


def test_a_killed_node_rejoins_when_it_is_started_again(ros, frame):
    ros.processes["feature_tracker"].kill()
    ros.processes["feature_tracker"].wait()
    ros.start("feature_tracker")
    ros.wait_for(lambda: any(each.faces for each in ros.received["faces"]), streaming(ros, frame))
    assert ros.received["faces"][-1].faces[0].pose.pose.position.z == pytest.approx(0.6, abs=0.02)


def test_ctrl_c_twice_exits_cleanly(tmp_path):
    with Harness(tmp_path) as running:
        running.start(*STAGES)
        running.wait_for(lambda: all(running.status(node)["stamp"] for node in STAGES))
        for _ in range(2):
            for process in running.processes.values():
                process.send_signal(signal.SIGINT)
            time.sleep(0.05)
        for name, process in running.processes.items():
            assert process.wait(TIMEOUT) == 0
            assert "Traceback" not in running.log(name)
