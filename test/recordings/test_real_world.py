"""Files, bags and disks as people have them."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image
from rosbags.highlevel import AnyReader
from rosbags.rosbag2 import Writer

from facetrack_ros import cli
from facetrack_ros.geometry.rotations import quaternion
from facetrack_ros.recordings.bag import BagRecording
from facetrack_ros.recordings.message_types import bag_converter, typestore
from facetrack_ros.recordings.topics import find_camera
from facetrack_ros.recordings.video import VideoWriter
from facetrack_ros.simulation import scenes
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import Person

CAMERA = SimulatedCamera(320, 240, 400, baseline=0)
IMAGE = CAMERA.render(0, [Person(position=(0, 0, 0.6))])[0].left


def track(capsys, *arguments):
    status = cli.main(["track", *map(str, arguments)])
    out, log = capsys.readouterr()
    return status, [json.loads(line) for line in out.splitlines()], log


def test_an_unreadable_photo_is_named_and_the_others_are_kept(tmp_path, capsys):
    for name in "abc":
        cv2.imwrite(str(tmp_path / f"{name}.jpg"), IMAGE)
    (tmp_path / "b.jpg").write_bytes((tmp_path / "b.jpg").read_bytes()[:300])
    status, rows, log = track(capsys, tmp_path, "--stills")
    assert (status, [row["source"] for row in rows]) == (0, ["a.jpg", "c.jpg"])
    assert "b.jpg" in log


@pytest.mark.parametrize("related", [True, False])
def test_unrelated_photos_are_stills_by_themselves(tmp_path, capsys, related):
    for index in range(4):
        cv2.imwrite(
            str(tmp_path / f"{index}.png"), np.roll(IMAGE, index * (1 if related else 60) - 90, 1)
        )
    _, rows, log = track(capsys, tmp_path)
    assert ("look unrelated" in log) != related
    assert (rows[-1]["faces"][0]["blink"] is None) != related


@pytest.mark.parametrize("suffix", ["png", "jpg", "bmp", "tif", "webp", "pgm", "gif"])
def test_an_oversized_file_of_any_format_is_refused_undecoded(
    tmp_path, capsys, monkeypatch, suffix
):
    Image.new("L", (8200, 2)).save(tmp_path / f"wide.{suffix}")
    monkeypatch.delattr(cv2, "imdecode")
    monkeypatch.delattr("av.open")
    status, _, log = track(capsys, tmp_path / f"wide.{suffix}")
    assert status == 1 and "8200x2, but a side must be 1 to 8192" in log


@pytest.mark.parametrize(
    "output", ["--video a.mp4", "--video a.mkv", "--video a.avi", "--out a.jsonl", "--plot a.svg"]
)
def test_on_a_full_disk_the_command_fails_and_the_older_file_stays(tmp_path, write_bag, output):
    if not shutil.which("unshare") or subprocess.call(["unshare", "-m", "true"]):
        pytest.skip("needs the right to mount a small file system")
    bag, name = (
        write_bag({"/image_raw": [np.roll(IMAGE, 5 * i, 1) for i in range(8)]}),
        output.split()[1],
    )
    (tmp_path / "disk").mkdir()
    command = f"{sys.executable} -m facetrack_ros.cli track {bag} {output}"
    script = f"mount -t tmpfs -o size=16k none disk && cd disk && echo old > {name}"
    script += f" && ! {command} && cat *"
    done = subprocess.run(["unshare", "-m", "sh", "-c", script], cwd=tmp_path, capture_output=True)
    assert done.stdout == b"old\n" and b"Traceback" not in done.stderr, done.stderr


@pytest.mark.parametrize("stamps", [[10, 11, 12, 11, 14, 15], [10] * 6, [10, 11, 11, 13, 13, 15]])
def test_bad_stamps_cost_no_id_and_are_named_once(write_bag, capsys, stamps):
    bag = write_bag({"/image_raw": [IMAGE] * 6}, stamps=[40_000_000 * each for each in stamps])
    _, rows, log = track(capsys, bag)
    assert len({row["faces"][0]["id"] for row in rows}) == 1
    assert log.count("its time is estimated") == 1


@pytest.mark.parametrize(
    ("heights", "kept", "ids"),
    [([240, 240, 200, 240, 240], [0, 1, 3, 4], 1), ([240, 240, 200, 200, 240], [0, 1, 2, 3, 4], 3)],
)
def test_one_frame_of_another_size_costs_no_id(write_bag, capsys, heights, kept, ids):
    _, rows, log = track(capsys, write_bag({"/image_raw": [IMAGE[:each] for each in heights]}))
    assert [row["frame"] for row in rows] == kept
    assert len({row["faces"][0]["id"] for row in rows}) == ids
    assert ("frame 2: the image is 320x200" in log) == (ids == 1)


def test_the_drawn_video_has_the_times_of_its_input(tmp_path, capsys):
    times = [0, 0.02, 0.5, 0.54, 3.0]
    with VideoWriter(tmp_path / "in.mp4", 30) as video:
        for time in times:
            video.write(IMAGE, time)
    track(capsys, tmp_path / "in.mp4", "--video", tmp_path / "out.mp4")
    _, rows, _ = track(capsys, tmp_path / "out.mp4")
    assert [row["stamp"] for row in rows] == pytest.approx(times, abs=1e-3)


def test_a_bag_whose_metadata_has_other_qos_than_its_file_is_read_whole(write_bag):
    bag = write_bag({"/image_raw": [IMAGE] * 3}, storage="sqlite3")
    metadata = (bag / "metadata.yaml").read_text()
    profile = "[{history: keep_last, depth: 1, reliability: reliable}]"
    assert "offered_qos_profiles: []" in metadata
    (bag / "metadata.yaml").write_text(metadata.replace("profiles: []", f"profiles: {profile}"))
    recording = BagRecording(bag)
    assert (len(list(recording.shots())), recording.notes) == (3, [])


def test_a_zstd_copy_and_an_oaks_depth_are_no_further_cameras():
    kinds = {
        f"/oak/{name}": "sensor_msgs/msg/Image" for name in ("rgb/image_raw", "stereo/image_raw")
    }
    kinds["/oak/rgb/image_raw/zstd"] = "sensor_msgs/msg/CompressedImage"
    assert find_camera(kinds).left == "/oak/rgb/image_raw"
    assert find_camera({"/stereo/image_raw": "sensor_msgs/msg/Image"}).left == "/stereo/image_raw"


@pytest.fixture
def swinging_bag(tmp_path, write_bag):
    """A panning camera 1 m above `odom`, with TF at its own times, and a cup that is looked at."""
    convert, store, count = bag_converter(), typestore(), 25

    def seen(t):
        return scenes.seen_turned(Person(position=(0, 0, 0.7)), pan=12 * np.sin(2 * np.pi * t))

    images = []
    for person, pose in map(seen, np.arange(count) / 25):
        looking = Person(
            person.head, person.position, person.yaw, gaze_target=pose[:3, :3].T @ (0.3, 0.1, 0)
        )
        images.append(CAMERA.render(0, [looking])[0].left)
    plain = write_bag({"/camera_info": [CAMERA.rig.left], "/image_raw": images}, name="plain")
    with AnyReader([plain]) as reader, Writer(tmp_path / "bag", version=9) as writer:
        start = reader.start_time

        def link(t, parent, child, place, turn):
            return convert.transform(
                convert.header(start + round(t * 1e9), parent), child, place, quaternion(turn)
            )

        fixed = [
            link(0, "odom", "neck", (0, -1, 0), np.eye(3)),
            link(0, "odom", "cup", (0.3, -0.9, 0), np.eye(3)),
        ]
        records = [(start, "/tf_static", convert.make("tf2_msgs/TFMessage", transforms=fixed))]
        for t in np.arange(-0.03, 1.05, 0.017):
            moving = [link(t, "neck", "eye", (0, 0, 0), seen(t)[1][:3, :3])]
            records.append(
                (
                    start + round((t + 0.1) * 1e9),
                    "/tf",
                    convert.make("tf2_msgs/TFMessage", transforms=moving),
                )
            )
        records += [
            (time, c.topic, reader.deserialize(data, c.msgtype))
            for c, time, data in reader.messages()
        ]
        kinds = {topic: message.__msgtype__ for _, topic, message in records}
        links = {
            topic: writer.add_connection(topic, kind, typestore=store)
            for topic, kind in kinds.items()
        }
        for time, topic, message in sorted(records, key=lambda record: record[0]):
            writer.write(links[topic], time, store.serialize_cdr(message, kinds[topic]))
    return tmp_path / "bag"


def test_a_bags_tf_keeps_people_in_the_fixed_frame(swinging_bag, capsys, tmp_path):
    settings = "--set", "fixed_frame=odom", "--set", "targets=cup"
    _, rows, log = track(capsys, swinging_bag, *settings)
    places = np.array([row["people"][0]["position"] for row in rows])
    np.testing.assert_allclose(places[:, :2], [[0, -1]] * len(rows), atol=0.01)
    assert (rows[-1]["people"][0]["target"], "warning" in log) == ("cup", False)
    assert [event["kind"] for row in rows for event in row["events"]] == ["arrived"]

    assert track(capsys, swinging_bag, *settings, "--bag", tmp_path / "out")[0] == 0
    with AnyReader([Path(tmp_path / "out")]) as reader:
        last = {c.topic: reader.deserialize(data, c.msgtype) for c, _, data in reader.messages()}
    assert (last["/people"].header.frame_id, last["/events"].kind) == ("odom", "arrived")
    assert last["/people"].people[0].position.y == pytest.approx(places[-1, 1], abs=1e-5)


def test_a_missing_transform_is_named_once_and_places_nobody(swinging_bag, capsys):
    _, rows, log = track(capsys, swinging_bag, "--set", "fixed_frame=map")
    assert [(len(row["faces"]), row["people"][0]["position"]) for row in rows] == [(1, None)] * 25
    assert log.count("from eye to map is missing") == 1
