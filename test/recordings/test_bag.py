import re
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import cv2
import numpy as np
import pytest

from facetrack_ros.errors import InputError
from facetrack_ros.geometry.camera import Camera
from facetrack_ros.messages.cameras import CAMERAS, CameraTopics, info_topic
from facetrack_ros.recordings.bag import BagRecording

LEFT, RIGHT = Camera.ideal(128, 96, 120), Camera.ideal(128, 96, 120, 0.06)
LEFTS, RIGHTS = np.random.default_rng(0).integers(0, 256, (2, 20, 96, 128, 3), np.uint8)
STEREO = {
    "/left/image_rect": LEFTS,
    "/right/image_rect": RIGHTS,
    "/left/camera_info": [LEFT] * 20,
    "/right/camera_info": [RIGHT] * 20,
}


def assert_plain(shots, count=20):
    assert [shot.index for shot in shots] == list(range(count))
    np.testing.assert_array_equal([shot.frame.left for shot in shots], LEFTS[:count])
    np.testing.assert_array_equal([shot.frame.right for shot in shots], RIGHTS[:count])
    assert all(shot.frame.rig is shots[0].frame.rig for shot in shots)
    assert shots[0].frame.rig.baseline == pytest.approx(0.06)


@pytest.mark.parametrize(
    ("storage", "compression"),
    [("mcap", "none"), ("mcap", "storage"), ("sqlite3", "none"), ("sqlite3", "file")],
)
def test_the_only_camera_is_found_and_every_frame_read(write_bag, storage, compression):
    bag = BagRecording(write_bag(STEREO, storage, compression))
    shots = list(bag.shots())
    assert_plain(shots)
    assert (bag.count, bag.fps, bag.notes) == (20, pytest.approx(25), [])
    assert (shots[1].source, shots[1].frame.frame_id) == ("bag", "eye")
    assert (shots[1].frame.stamp, shots[1].frame.rig.rectified) == (1_700_000_000.04, True)


@pytest.mark.parametrize("name", [name for name in CAMERAS if CAMERAS[name].right])
@pytest.mark.parametrize("chosen", [False, True])
def test_each_stereo_driver_gives_the_plain_frames(write_bag, name, chosen):
    preset = CAMERAS[name]
    topics = {preset.left: LEFTS[:2], preset.right: RIGHTS[:2]}
    topics |= {preset.left_info: [LEFT], preset.right_info: [RIGHT]}
    shots = list(BagRecording(write_bag(topics), camera=preset if chosen else None).shots())
    assert_plain(shots, 2)
    assert shots[0].frame.rig.rectified


TURN = cv2.Rodrigues(np.array([0.0, 0.02, 0.01]))[0]


@pytest.mark.parametrize("camera", [None, CAMERAS["oak_d"]])
@pytest.mark.parametrize(
    ("fields", "rectified"),
    [
        ({"d": np.array([-0.1, 0, 0, 0, 0])}, False),
        ({"r": TURN}, False),
        ({"r": np.where(np.eye(3), 1, TURN)}, True),  # as driver 2.10 marks rectified images
    ],
)
def test_an_oaks_infos_tell_whether_image_raw_is_rectified(write_bag, camera, fields, rectified):
    oak = CAMERAS["oak_d"].otherwise
    topics = {oak.left: LEFTS[:1], oak.right: RIGHTS[:1]}
    topics |= {oak.left_info: [replace(LEFT, **fields)], oak.right_info: [RIGHT]}
    (shot,) = BagRecording(write_bag(topics), camera=camera).shots()
    assert shot.frame.rig.rectified == rectified


def test_compressed_images_and_an_info_sent_once_and_late_give_the_plain_frames(write_bag):
    topics = {
        "/left/image_raw/compressed": LEFTS,
        "/right/image_raw/compressed": RIGHTS,
        "/left/camera_info": [None] * 5 + [LEFT],
        "/right/camera_info": [None] * 19 + [RIGHT],
    }
    path = write_bag(topics, skews={"/right/image_raw/compressed": 5_000_000})
    for camera in (None, CameraTopics("left/image_raw", "right/image_raw")):
        shots = list(BagRecording(path, camera=camera).shots())
        assert_plain(shots)
        assert not shots[0].frame.rig.rectified
        assert shots[0].partner_stamp - shots[0].stamp == 5_000_000


def test_side_by_side_images_are_split_by_two_calibrations(write_bag, write_calibration):
    path = write_bag({"/image_raw": np.concatenate([LEFTS, RIGHTS], axis=2)})
    assert_plain(list(BagRecording(path, calibration=write_calibration(LEFT, RIGHT)).shots()))
    with pytest.raises(InputError, match="side-by-side camera needs --calibration"):
        BagRecording(path, camera=CAMERAS["side_by_side"])


DEPTH = np.full((96, 128), 750, np.uint16)


@pytest.mark.parametrize("chosen", [False, True])
@pytest.mark.parametrize(
    ("name", "image", "depth", "rectified"),
    [
        ("realsense_depth", "color/image_raw", "aligned_depth_to_color/image_raw", False),
        ("oak_d_depth", "rgb/image_raw", "stereo/image_raw", False),
        ("oak_d_depth", "rgb/image_rect", "stereo/image_raw", True),
        ("zed_depth", "rgb/color/rect/image", "depth/depth_registered", True),
        ("zed_depth", "rgb/image_rect_color", "depth/depth_registered", True),
    ],
)
def test_aligned_depth_goes_with_the_colour_image(write_bag, name, image, depth, rectified, chosen):
    root = CAMERAS[name].depth.removesuffix(depth)
    topics = {root + image: LEFTS[:1], root + depth: [DEPTH], info_topic(root + image): [LEFT]}
    topics[root + "depth/image_rect_raw"] = [DEPTH // 2]
    bag = BagRecording(write_bag(topics), camera=CAMERAS[name] if chosen else None)
    (shot,) = bag.shots()
    np.testing.assert_array_equal(shot.frame.depth, 0.75)
    assert (shot.frame.rig.rectified, bag.notes) == (rectified, [])


@pytest.mark.parametrize("depth", ["/oak/stereo/image_raw", "/oak/depth/image_raw"])
def test_depth_that_may_not_be_aligned_is_named_and_not_used(write_bag, depth):
    def of_the_right_camera(topic, _, msg):
        msg.header.frame_id = "right" if topic == depth else "rgb"

    topics = {"/oak/rgb/image_raw": LEFTS[:1], "/oak/rgb/camera_info": [LEFT], depth: [DEPTH]}
    bag = BagRecording(write_bag(topics, spoil=of_the_right_camera))
    assert [shot.frame.depth for shot in bag.shots()] == [None]
    assert f"--depth-topic {depth}" in bag.notes[0]


SPOILS = {
    "cut message": lambda msg: 40,
    "cut data": lambda msg: setattr(msg, "data", msg.data[:100]),
    "encoding": lambda msg: setattr(msg, "encoding", "rgb9"),
    "size": lambda msg: vars(msg).update(height=48, data=msg.data[: 48 * msg.step]),
}


def spoiling(where, at, how):
    return lambda topic, index, msg: how(msg) if (topic, index) == (where, at) else None


@pytest.mark.parametrize("how", SPOILS)
@pytest.mark.parametrize("at", [0, 7, 19])
def test_a_bad_left_image_is_named_and_costs_only_itself(write_bag, how, at):
    bag = BagRecording(write_bag(STEREO, spoil=spoiling("/left/image_rect", at, SPOILS[how])))
    shots, kept = list(bag.shots()), [index for index in range(20) if index != at]
    assert [shot.index for shot in shots] == kept
    np.testing.assert_array_equal([shot.frame.right for shot in shots], RIGHTS[kept])
    (note,) = bag.notes
    assert re.match(f"passed over (frame|/left/image_rect message) {at}: ", note)


@pytest.mark.parametrize("how", SPOILS)
@pytest.mark.parametrize("kind", ["right", "depth"])
def test_a_bad_partner_is_named_and_costs_one_frame_its_distance(write_bag, how, kind):
    partner = f"/{kind}/image_rect"
    topics = STEREO | {"/depth/image_rect": [DEPTH] * 20}
    path = write_bag(topics, spoil=spoiling(partner, 7, SPOILS[how]))
    bag = BagRecording(path, camera=CameraTopics("/left/image_rect", **{kind: partner}))
    alone = [getattr(shot.frame, kind) is None for shot in bag.shots()]
    assert alone == [index == 7 for index in range(20)]
    assert " 7: " in bag.notes[-1]


@pytest.mark.parametrize("at", [0, 7])
@pytest.mark.parametrize("side", ["left", "right"])
@pytest.mark.parametrize(
    "how",
    [
        SPOILS["cut message"],
        lambda msg: setattr(msg, "k", np.zeros(9)),
        lambda msg: setattr(msg, "p", np.full(12, np.nan)),
        lambda msg: setattr(msg, "width", 64),
    ],
)
def test_a_bad_info_is_named_and_costs_nothing(write_bag, how, side, at):
    bag = BagRecording(write_bag(STEREO, spoil=spoiling(f"/{side}/camera_info", at, how)))
    shots = list(bag.shots())
    np.testing.assert_array_equal([shot.frame.right for shot in shots], RIGHTS)
    (note,) = bag.notes
    assert note.startswith(f"passed over /{side}/camera_info message {at}: ")


@pytest.mark.parametrize("at", [0, 1, 7])
def test_one_cameras_info_of_a_wrong_size_costs_no_frame(write_bag, at):
    infos = [replace(LEFT, width=64) if index == at else LEFT for index in range(20)]
    bag = BagRecording(write_bag({"/image_raw": LEFTS, "/camera_info": infos}))
    assert [shot.frame.rig.left.width for shot in bag.shots()] == [128] * 20
    assert "it is for images of another size" in bag.notes[0]


def test_empty_stamps_among_sound_ones_are_left_to_the_clock(write_bag):
    stamps = [5 * 10**9, 0, 0, 6 * 10**9]
    bag = BagRecording(write_bag({"/image_raw": LEFTS[:4]}, stamps=stamps))
    assert [shot.stamp for shot in bag.shots()] == stamps


def test_a_step_keeps_the_frame_numbers(write_bag):
    shots = list(BagRecording(write_bag(STEREO)).shots(7))
    assert [shot.index for shot in shots] == [0, 7, 14]
    np.testing.assert_array_equal(shots[2].frame.right, RIGHTS[14])


@pytest.mark.parametrize("infos", [{}, {"/camera_info": [replace(LEFT, k=np.zeros((3, 3)))]}])
def test_a_webcam_needs_no_calibration_or_stamps(write_bag, infos):
    bag = BagRecording(write_bag({"/image_raw": LEFTS[:3], **infos}, stamps=[0, 0, 0]))
    frames = [(shot.frame.stamp, shot.frame.rig) for shot in bag.shots()]
    assert frames == [(0, None), (0.04, None), (0.08, None)]


def test_frames_without_a_right_image_go_on_and_are_counted(write_bag):
    rights = [None if 3 <= index < 15 else image for index, image in enumerate(RIGHTS)]
    bag = BagRecording(write_bag(STEREO | {"/right/image_rect": rights}))
    assert [shot.frame.right is None for shot in bag.shots()] == [r is None for r in rights]
    assert bag.notes[0].startswith("12 of 20 frames have only estimated distances")


def test_a_skew_is_reported_and_a_wider_tolerance_takes_it(write_bag):
    path = write_bag(STEREO, skews={"/right/image_rect": 15_000_000})
    bag = BagRecording(path)
    assert [shot.frame.right for shot in bag.shots()] == [None] * 20
    assert "stamps differ by 15.0 ms" in bag.notes[0]
    assert_plain(list(BagRecording(path, tolerance=0.016).shots()))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"/right/camera_info": [LEFT]}, "Tx .* is zero"),
        ({"/right/camera_info": []}, "no right calibration on /right/camera_info"),
        ({"/left/image_rect": LEFTS[:, :90]}, "calibration is for 128x96"),
        ({"/left/image_rect": [], "/right/image_rect": []}, "no camera images, only /left/cam"),
        (
            {"/rear/image_raw": LEFTS[:1]},
            "several cameras; choose one with\n"
            "  --left-topic /left/image_rect --right-topic /right/image_rect\n"
            "  --left-topic /rear/image_raw",
        ),
    ],
)
def test_a_bag_that_cannot_be_used_is_refused_with_the_cause(write_bag, changes, cause):
    with pytest.raises(InputError, match=cause):
        list(BagRecording(write_bag(STEREO | changes)).shots())


def test_a_wrong_topic_is_answered_with_those_there_are(write_bag):
    with pytest.raises(InputError, match="no images on /zed/.* are /left/image_rect, /right/"):
        BagRecording(write_bag(STEREO), camera=CAMERAS["zed"])


@pytest.mark.parametrize("metadata", [True, False])
@pytest.mark.parametrize(
    ("storage", "compression"),
    [("mcap", "none"), ("mcap", "storage"), ("sqlite3", "none"), ("sqlite3", "message")],
)
def test_a_cut_off_bag_gives_its_readable_frames_and_says_so(
    write_bag, storage, compression, metadata
):
    path = write_bag(STEREO, storage, compression)
    (file,) = (each for each in path.iterdir() if each.suffix != ".yaml")
    file.write_bytes(file.read_bytes()[: int(0.83 * file.stat().st_size)])
    if not metadata:
        (path / "metadata.yaml").unlink()
    bag = BagRecording(path)
    shots = list(bag.shots())
    assert 14 <= len(shots) <= 17
    assert_plain(shots[:13], 13)
    assert f"{file} is cut off" in bag.notes[0]


def test_a_message_that_ends_in_zeros_after_a_loss_of_power_is_left_out(write_bag):
    file = write_bag(STEREO) / "bag.mcap"
    data = file.read_bytes()
    cut = data.index(LEFTS[10].tobytes()) + 1000
    file.write_bytes(data[:cut] + bytes(len(data) - cut))
    bag = BagRecording(file)
    assert_plain(list(bag.shots()), 10)
    assert "cut off" in bag.notes[0]


def test_a_bag_with_fewer_frames_than_it_declares_says_so(write_bag):
    path = write_bag(STEREO, "sqlite3")
    with closing(sqlite3.connect(path / "bag.db3")) as database:
        database.executescript("DELETE FROM messages WHERE id > 40")
    bag = BagRecording(path)
    assert_plain(list(bag.shots()), 10)
    assert "cut off" in bag.notes[0]


@pytest.mark.parametrize("storage", ["mcap", "sqlite3"])
def test_a_bag_without_metadata_is_read_whole(write_bag, storage):
    path = write_bag(STEREO, storage)
    (path / "metadata.yaml").unlink()
    bag = BagRecording(path.rename(path.with_name("run #1 é?")))
    assert_plain(list(bag.shots()))
    assert len(bag.notes) == 1 and "no metadata.yaml" in bag.notes[0]


def test_what_a_killed_recorder_left_in_its_log_is_read(write_bag, tmp_path):
    path = write_bag(STEREO, "sqlite3")
    (path / "metadata.yaml").unlink()
    with closing(sqlite3.connect(path / "bag.db3")) as database:
        later = database.execute("SELECT * FROM messages WHERE id > 40").fetchall()
        database.executescript("DELETE FROM messages WHERE id > 40; PRAGMA journal_mode=WAL")
        database.executemany("INSERT INTO messages VALUES (?, ?, ?, ?)", later)
        database.commit()
        shutil.copytree(path, tmp_path / "killed")
    assert_plain(list(BagRecording(tmp_path / "killed").shots()))


@pytest.mark.parametrize("name", ["empty.mcap", "empty.db3"])
def test_a_bag_with_nothing_readable_is_refused(tmp_path, name):
    (tmp_path / name).touch()
    with pytest.raises(InputError, match="no message can be read"):
        BagRecording(tmp_path)
