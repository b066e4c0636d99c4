import struct

import cv2
import numpy as np
import pytest

from facetrack_ros.errors import InputError
from facetrack_ros.recordings.files import FileRecording
from facetrack_ros.recordings.video import VideoWriter
from facetrack_ros.stereo.camera import Camera, Rig

RIG = Rig(Camera.ideal(64, 48, 60), Camera.ideal(64, 48, 60, 0.06))
PICTURE = np.random.default_rng(0).integers(0, 256, (48, 64, 3), np.uint8)


def flat(level, size=(48, 64)):
    return np.full(size, level, np.uint8)


def folder(path, images):
    path.mkdir()
    for name, image in images.items():
        (path / name).write_bytes(cv2.imencode("." + name.rpartition(".")[2], image)[1].tobytes())
    return path


def video(path, images, fps=20):
    with VideoWriter(path, fps) as writer:
        for image in images:
            writer.write(image)
    return path


def shots(left, right=None, rig=None, **options):
    return list(FileRecording(left, right, rig, **options).shots())


def test_a_folder_is_read_in_natural_order_without_its_stray_files(tmp_path):
    names = ["é 1.png", "é 2.PNG", "É 10.bmp", "顔.png"]
    path = folder(tmp_path / "photos", {n: flat(i, (10 + i, 20)) for i, n in enumerate(names)})
    for stray in ("notes.txt", "._é 1.png", ".DS_Store", "metadata.yaml"):
        (path / stray).write_text("not an image")
    (path / "older.png").mkdir()
    recording = FileRecording(path, None, None, fps=10)
    got = [(s.source, s.frame.stamp, s.frame.left[0, 0]) for s in recording.shots()]
    assert got == [(name, index / 10, index) for index, name in enumerate(names)]
    assert recording.notes[0].endswith("metadata.yaml, notes.txt, older.png")


def test_deep_and_transparent_images_read_like_plain_ones(tmp_path):
    wide = PICTURE.astype(np.uint16)
    forms = {
        "1.png": wide * 257,
        "2.png": np.dstack([PICTURE, flat(255)]),
        "3.png": np.dstack([wide << 4, np.full((48, 64), 65535, np.uint16)]),
        "4.tiff": wide << 8,
    }
    stills = FileRecording(folder(tmp_path / "forms", forms), None, None, stills=True)
    images = [shot.frame.left for shot in stills.shots()]
    np.testing.assert_array_equal(images, [PICTURE] * 4)


def test_a_photo_is_turned_upright_by_its_exif_data(tmp_path):
    stored = np.hstack([flat(255, (16, 16)), flat(0, (16, 16))])
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x0112, 3, 1, 6, 0, 0)
    jpeg = cv2.imencode(".jpg", stored)[1].tobytes()
    path = tmp_path / "phone.jpg"
    path.write_bytes(jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:])
    (shot,) = shots(path)
    np.testing.assert_allclose(shot.frame.left, np.rot90(stored, -1), atol=2)


@pytest.mark.parametrize("suffix", [".mp4", ".avi", ".mkv", ".mov"])
def test_a_video_gives_every_nth_frame_with_its_own_time(tmp_path, suffix):
    path = video(tmp_path / f"vidéo{suffix}", [flat(20 * n) for n in range(10)])
    recording = FileRecording(path, None, None)
    got = list(recording.shots(4))
    assert [(shot.index, shot.source) for shot in got] == [(n, path.name) for n in (0, 4, 8)]
    np.testing.assert_allclose([shot.frame.stamp for shot in got], [0, 0.2, 0.4])
    np.testing.assert_allclose([shot.frame.left.mean() for shot in got], [0, 80, 160], atol=5)
    assert (recording.count, recording.fps, recording.notes) == (10, 20, [])


@pytest.mark.parametrize(
    ("clip", "count", "seconds"),
    [
        ("grid/bbaf2n.mpg", 75, 2.96),
        ("intel/again.mkv", 77, 2.53),
        ("intel/face-demographics-walking-and-pause.gif", 41, 3.33),
        ("webcam/light_change.wmv", 88, 5.79),
        ("occlusion/faceocc2.webm", 812, 32.44),
    ],
)
def test_real_clips_are_read_to_their_end(data, clip, count, seconds):
    recording = FileRecording(data / "clips" / clip, None, None)
    first, last = recording.shots(count - 1)
    assert last.frame.stamp - first.frame.stamp == pytest.approx(seconds, abs=0.1)
    assert recording.notes == []


def test_a_cut_off_video_gives_its_readable_frames_and_says_so(tmp_path):
    path = video(tmp_path / "cut.avi", [PICTURE] * 60)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    recording = FileRecording(path, None, None)
    assert 20 < len(list(recording.shots())) <= 30
    assert "cut off" in recording.notes[0] and "of about 60 frames" in recording.notes[0]


def test_frames_of_odd_and_mixed_sizes_all_reach_the_video(tmp_path):
    path = video(tmp_path / "mixed.mp4", [flat(200, (47, 63)), flat(200, (200, 100))])
    first, second = (shot.frame.left[..., 1] for shot in shots(path))
    assert first.shape == (48, 64) and first[:46, :62].min() > 170
    assert second[:, :22].min() > 170 and second[:, 26:].max() < 30


def test_two_inputs_and_one_side_by_side_give_the_same_pair(tmp_path):
    left = folder(tmp_path / "left", {"left_7.png": PICTURE})
    right = folder(tmp_path / "right", {"right_7.png": 255 - PICTURE})
    both = folder(tmp_path / "both", {"7.png": np.hstack([PICTURE, 255 - PICTURE])})
    for (shot,) in (shots(left, right, RIG), shots(both, None, RIG)):
        np.testing.assert_array_equal(shot.frame.left, PICTURE)
        np.testing.assert_array_equal(shot.frame.right, 255 - PICTURE)
    with pytest.raises(InputError, match="no right image, and at 64x48 .* not a side-by-side"):
        shots(left, None, RIG)


@pytest.mark.parametrize(
    ("rights", "rig", "cause"),
    [
        ({"0.png": PICTURE, "2.png": PICTURE}, RIG, "1.png has no partner"),
        ({"r0.png": PICTURE}, RIG, "2 left images but 1 right"),
        ({"0.png": PICTURE, "1.png": PICTURE[1:]}, RIG, "1.png: the right image is 64x47"),
        ({"0.png": PICTURE, "1.png": PICTURE}, None, "needs --calibration"),
        ({}, RIG, "holds no images"),
    ],
)
def test_folders_that_do_not_pair_are_refused(tmp_path, rights, rig, cause):
    left = folder(tmp_path / "left", {"0.png": PICTURE, "1.png": PICTURE})
    with pytest.raises(InputError, match=cause):
        shots(left, folder(tmp_path / "right", rights), rig)


def test_videos_that_do_not_pair_are_refused(tmp_path):
    left, right = video(tmp_path / "l.avi", [PICTURE] * 3), video(tmp_path / "r.avi", [PICTURE] * 2)
    with pytest.raises(InputError, match="right input ends after 2 frames"):
        shots(left, right, RIG)
    with pytest.raises(InputError, match="are the same"):
        shots(left, left, RIG)


@pytest.mark.parametrize("name", ["notes.txt", "broken.mp4", "broken.png"])
@pytest.mark.parametrize("content", ["", "Some words.\n" * 500], ids=["empty", "text"])
def test_a_file_that_holds_no_pictures_is_named(tmp_path, name, content):
    (tmp_path / name).write_text(content)
    with pytest.raises(InputError, match=f"{name}.* damaged"):
        shots(tmp_path / name)


def test_a_video_path_that_is_not_utf8_is_refused(tmp_path):
    path = video(tmp_path / "a.avi", [PICTURE]).rename(tmp_path / "caf\udce9.avi")
    with pytest.raises(InputError, match="must be valid UTF-8"):
        shots(path)
    with pytest.raises(InputError, match="must be valid UTF-8"):
        video(path, [PICTURE])
