"""`facetrack track` from end to end, on a simulated stereo camera."""

import csv
import json
import signal
from contextlib import ExitStack
from pathlib import Path

import cv2
import numpy as np
import pytest
from rosbags.highlevel import AnyReader

from facetrack_ros import cli
from facetrack_ros.geometry.camera import Camera
from facetrack_ros.messages.readers import read_faces, read_rig, seconds
from facetrack_ros.pipeline import Pipeline
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import Person

COUNT = 4


@pytest.fixture(scope="module")
def scene():
    """A few frames of a person 0.6 m away, and the truth in the last."""
    camera = SimulatedCamera(320, 240, 400)
    rendered = [camera.render(n / 25, [Person(position=(0.02, 0, 0.6))]) for n in range(COUNT)]
    return [frame for frame, _ in rendered], rendered[-1][1][0]


@pytest.fixture
def stereo(scene, tmp_path, write_calibration):
    """The arguments for the scene as two folders."""
    frames, _ = scene
    for side in ("left", "right"):
        (tmp_path / side).mkdir()
        for index, frame in enumerate(frames):
            cv2.imwrite(str(tmp_path / side / f"{index}.bmp"), getattr(frame, side))
    files = write_calibration(frames[0].rig.left, frames[0].rig.right)
    return [tmp_path / "left", "--right", tmp_path / "right", "--calibration", *files]


def track(*arguments):
    return cli.main(["track", *map(str, arguments)])


def lines(text):
    return [json.loads(line) for line in text.splitlines()]


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_a_stereo_pair_gives_the_true_face_in_every_kind_of_result(scene, stereo, tmp_path):
    out, video, plot = (tmp_path / "new" / name for name in ("a.jsonl", "a.mp4", "a.png"))
    assert track(*stereo, "--rectified", "--out", out, "--video", video, "--plot", plot) == 0

    frames, truth = scene
    records = lines(out.read_text())
    assert [(r["format_version"], r["frame"], r["source"]) for r in records] == [
        (1, n, f"{n}.bmp") for n in range(COUNT)
    ]
    assert records[-1]["stamp"] == pytest.approx(0.1)
    (face,) = records[-1]["faces"]
    assert face["position_source"] == "stereo"
    np.testing.assert_allclose(face["position"], truth.position, atol=0.015)
    assert np.linalg.norm(face["landmarks"] - truth.landmarks, axis=1)[17:].mean() < 3
    assert abs(np.dot(face["orientation"], truth.orientation)) > np.cos(np.radians(15 / 2))
    assert face["pupil_distance"] == pytest.approx(truth.pupil_distance, abs=0.005)
    assert min(face["eye_openness"]) > 0.25 and 0 <= face["mouth_open"] <= 1
    assert {"model", "b", "quality"} <= face["shapes"]["mouth"].keys()
    assert records[-1]["look_at"]["id"] == face["id"]

    capture = cv2.VideoCapture(str(video))
    drawn = [capture.read()[1] for _ in range(COUNT)][-1]
    assert not capture.grab()
    x, y = truth.landmarks[48:68].round().astype(int).T
    assert cv2.absdiff(drawn, frames[-1].left)[y, x].max(axis=1).mean() > 25
    assert cv2.imread(str(plot)).std() > 10
    assert sorted(path.name for path in out.parent.iterdir()) == ["a.jsonl", "a.mp4", "a.png"]


def test_a_bag_gives_the_pipelines_results_and_a_bag_of_them(scene, write_bag, tmp_path, capsys):
    frames, _ = scene
    rig = frames[0].rig
    topics = {f"/{s}/image_rect": [getattr(f, s) for f in frames] for s in ("left", "right")}
    bag = write_bag(topics | {"/left/camera_info": [rig.left], "/right/camera_info": [rig.right]})
    assert track(bag, "--out", tmp_path / "a.jsonl", "--bag", tmp_path / "results") == 0
    assert "/left/image_rect and /right/image_rect (rectified)" in capsys.readouterr().err

    records, pipeline = lines((tmp_path / "a.jsonl").read_text()), Pipeline(rig=rig)
    for record, frame in zip(records, frames, strict=True):
        result = pipeline.process(frame.left, right=frame.right, stamp=record["stamp"])
    (face,) = result.faces
    np.testing.assert_allclose(records[-1]["faces"][0]["landmarks"], face.landmarks, atol=1e-5)
    with AnyReader([tmp_path / "results"]) as reader:  # by the definitions in the bag itself
        for topic in ("/face_regions", "/features", "/shape_params", "/faces"):
            assert reader.topics[topic].msgcount == COUNT
        *_, (connection, _, data) = reader.messages(reader.topics["/faces"].connections)
        msg = reader.deserialize(data, connection.msgtype)
    assert (seconds(msg.header.stamp), msg.header.frame_id) == (records[-1]["stamp"], "eye")
    assert read_rig(msg.capture).baseline == pytest.approx(0.06)
    np.testing.assert_array_equal(read_faces(msg)[0].position, face.position)


def test_a_photo_gives_its_face_at_once_on_standard_output(stereo, capsys):
    assert track(stereo[0] / "0.bmp") == 0
    (record,) = lines(capsys.readouterr().out)
    (face,) = record["faces"]
    assert (face["position_source"], face["pupil_distance"]) == ("estimated", None)


def test_csv_has_the_values_of_json_and_text_stays_text(stereo, tmp_path, capsys):
    photos = stereo[0]
    for index, name in enumerate(["=1+1.bmp", "@顔.bmp", 'a,"b".bmp']):
        (photos / f"{index}.bmp").rename(photos / name)
    cv2.imwrite(str(photos / "3.bmp"), np.zeros((40, 40), np.uint8))
    assert track(photos, "--stills", "--out", tmp_path / "a.csv") == track(photos, "--stills") == 0

    with (tmp_path / "a.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["source"] for row in rows] == ["3.bmp", "'=1+1.bmp", "'@顔.bmp", 'a,"b".bmp']
    assert (rows[0]["frame"], rows[0]["id"], rows[0]["x0"]) == ("0", "", "")
    (face,) = lines(capsys.readouterr().out)[1]["faces"]
    expected = {
        "position_z": face["position"][2],
        "orientation_w": face["orientation"][3],
        "eye_openness_left": face["eye_openness"][1],
        "mouth_b1": face["shapes"]["mouth"]["b"][1],
        "y69": face["landmarks"][69][1],
    }
    assert {key: float(rows[1][key]) for key in expected} == expected
    assert (rows[1]["id"], rows[1]["pupil_distance"]) == (face["id"], "")


def test_a_step_and_a_setting_take_effect(stereo, capsys):
    depths = []
    for angle in (40, 80):
        assert track(stereo[0], "--stills", "--step", 3, "--set", f"field_of_view={angle}") == 0
        records = lines(capsys.readouterr().out)
        assert [record["frame"] for record in records] == [0, 3]
        depths.append(records[0]["faces"][0]["position"][2])
    ratio = np.tan(np.radians(40)) / np.tan(np.radians(20))
    assert depths[0] / depths[1] == pytest.approx(ratio, rel=0.1)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("absent.mp4", "absent.mp4 does not exist"),
        ("left.yaml", "left.yaml is not a video"),
        (".", "holds no images"),
        ("left --right right", "needs --calibration"),
        ("left --right right --calibration left.yaml left.yaml", "Tx (P[3]) is zero"),
        ("left --calibration small.yaml", "is 320x240, but its calibration is for 160x120"),
        ("right/9.png", "right/9.png: the image is damaged"),
        ("left --camera zed", "are for bags"),
        ("left --set max_face=2", "no setting 'max_face'; the settings are"),
        ("left --set max_faces=many", "max_faces must be a number, not 'many'"),
        ("left --set contact_point=1,2", "contact_point must be 3 numbers"),
        ("left --out old.txt", "--out must end in .jsonl or .csv"),
        ("right/9.png --plot right/../right/9.png", "is an input, and would be overwritten"),
        ("left --plot left/plot.png", "would become a frame of the input"),
        ("left --bag right", "right exists already"),
        ("left --out left.yaml/a.csv", "cannot write left.yaml/a.csv"),
    ],
)
def test_bad_input_gets_one_message_and_leaves_every_file_as_it_was(
    stereo, write_calibration, tmp_path, monkeypatch, capfd, arguments, cause
):
    monkeypatch.chdir(tmp_path)
    left = Path("left.yaml").read_text()
    write_calibration(Camera.ideal(160, 120, 200))[0].rename("small.yaml")
    Path("left.yaml").write_text(left)
    for name in ("old.jsonl", "old.mp4", "old.svg"):
        Path(name).write_text("an earlier result")
    if "right/9.png" in cause + arguments:
        Path("right/9.png").write_text("not an image")
    before = contents(tmp_path)

    results = "--out old.jsonl --video old.mp4 --plot old.svg --bag results"
    assert track(*results.split(), *arguments.split()) == 1
    (message,) = capfd.readouterr().err.splitlines()
    assert message.startswith("facetrack: error: ") and cause in message
    assert contents(tmp_path) == before


@pytest.fixture
def handle():
    """Sets how a signal is handled, for the length of a test."""
    with ExitStack() as stack:
        yield lambda number, how: stack.callback(signal.signal, number, signal.signal(number, how))


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_an_interrupted_run_leaves_the_old_result(stereo, tmp_path, monkeypatch, handle, number):
    handle(number, signal.SIG_DFL)
    monkeypatch.setattr(Pipeline, "process_frame", lambda *_, **__: signal.raise_signal(number))
    (tmp_path / "old.csv").write_text("an earlier result")
    before = contents(tmp_path)
    assert track(stereo[0], "--out", tmp_path / "old.csv") == 130
    assert contents(tmp_path) == before


def test_under_nohup_a_closed_terminal_stops_nothing(stereo, monkeypatch, handle):
    handle(signal.SIGHUP, signal.SIG_IGN)
    process = Pipeline.process_frame

    def hung_up(*arguments, **options):
        signal.raise_signal(signal.SIGHUP)
        return process(*arguments, **options)

    monkeypatch.setattr(Pipeline, "process_frame", hung_up)
    assert track(stereo[0] / "0.bmp") == 0


@pytest.mark.full_ros
def test_ros2_bag_plays_a_bag_of_results(scene, stereo, tmp_path):
    from benchmarks.node_harness import Harness

    assert track(*stereo, "--rectified", "--bag", tmp_path / "results") == 0
    with Harness(tmp_path) as ros:
        remap = f"/faces:={ros.namespace}/faces"
        ros.spawn("play", ["ros2", "bag", "play", "results", "--loop", "--remap", remap])
        played = ros.received["faces"]
        ros.wait_for(lambda: len({seconds(each.header.stamp) for each in played}) == COUNT)
    (face,) = read_faces(max(played, key=lambda each: seconds(each.header.stamp)))
    np.testing.assert_allclose(face.position, scene[1].position, atol=0.015)
