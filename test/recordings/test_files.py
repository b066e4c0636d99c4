import socket
import struct
from fractions import Fraction

import av
import cv2
import numpy as np
import pillow_heif
import pytest
from PIL import Image

from facetrack_ros.errors import InputError
from facetrack_ros.geometry.camera import Camera, Rig
from facetrack_ros.recordings.files import FileRecording
from facetrack_ros.recordings.video import VideoWriter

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
        ({"r0.png": PICTURE}, RIG, "2 left images but 1 right"),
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


def test_a_video_may_have_any_name(tmp_path):
    assert len(shots(video(tmp_path / "caf\udce9 http: 100%d.avi", [PICTURE]))) == 1


@pytest.mark.parametrize("bad", [None, PICTURE[1:], "cut"], ids=["missing", "size", "cut"])
def test_a_bad_right_photo_is_named_and_costs_one_frame_its_distance(tmp_path, bad):
    images = {f"{n}.png": flat(n) for n in range(3)}
    left, right = folder(tmp_path / "left", images), folder(tmp_path / "right", images)
    (right / "1.png").unlink()
    if bad is not None:
        data = b"\x89PNG" if isinstance(bad, str) else cv2.imencode(".png", bad)[1].tobytes()
        (right / "1.png").write_bytes(data)
    recording = FileRecording(left, right, RIG, fps=10)
    first, second, third = (shot.frame.right for shot in recording.shots())
    assert (first[0, 0], second, third[0, 0]) == (0, None, 2)
    assert f"estimated without {right / '1.png'}: " in recording.notes[0]


def test_a_photo_of_another_size_than_the_calibration_costs_only_itself(tmp_path):
    path = folder(tmp_path / "left", {"0.png": PICTURE[1:], "1.png": PICTURE})
    recording = FileRecording(path, None, Rig(RIG.left), fps=10)
    assert [shot.source for shot in recording.shots()] == ["1.png"]
    assert "0.png: the left image is 64x47" in recording.notes[0]


def encoded(path, codec, images, spoil=None, aspect=None, pixels="yuv420p", **options):
    """A video at 20 frames a second, in which the packet number `spoil` is all zeros."""
    with av.open(path, "w") as container:
        stream = container.add_stream(codec, 20, options)
        (stream.height, stream.width), stream.pix_fmt = images[0].shape[:2], pixels
        if aspect:
            stream.codec_context.sample_aspect_ratio = aspect
        frames = [av.VideoFrame.from_ndarray(image, "gray") for image in images]
        packets = [packet for frame in (*frames, None) for packet in stream.encode(frame)]
        container.mux(packets)
    if spoil is not None:
        with av.open(path) as container:
            packet = bytes(list(container.demux())[spoil])
        path.write_bytes(path.read_bytes().replace(packet, bytes(len(packet))))
    return path


RAMP = [flat(20 * n, (64, 64)) for n in range(10)]


def test_av1_is_read(tmp_path):
    got = shots(encoded(tmp_path / "phone.mp4", "libsvtav1", RAMP, preset="12"))
    np.testing.assert_allclose([s.frame.left.mean() for s in got], range(0, 200, 20), atol=5)


@pytest.mark.parametrize(
    ("name", "codec", "pixels"), [("a.avi", "mjpeg", "yuvj420p"), ("a.mp4", "libx264", "yuv420p")]
)
def test_a_damaged_frame_of_a_video_is_named_and_the_rest_keep_their_numbers(
    tmp_path, name, codec, pixels
):
    path = encoded(tmp_path / name, codec, RAMP, spoil=4, pixels=pixels, g="1")
    recording, kept = FileRecording(path, None, None), [0, 1, 2, 3, 5, 6, 7, 8, 9]
    got = [(s.index, s.frame.stamp * 20, s.frame.left.mean() / 20) for s in recording.shots()]
    np.testing.assert_allclose(got, np.c_[kept, kept, kept], atol=0.2)
    assert recording.notes == [f"passed over {path}, frame 4: it is damaged and cannot be decoded"]


def test_a_frame_that_the_decoder_drops_in_silence_is_counted(tmp_path):
    path = encoded(tmp_path / "a.mp4", "libsvtav1", RAMP, spoil=9, preset="12")
    recording = FileRecording(path, None, None)
    assert len(list(recording.shots())) == 9 and "damaged" in recording.notes[0]


def test_a_cut_off_right_video_costs_only_the_distances_after_its_end(tmp_path):
    left, right = (video(tmp_path / name, [PICTURE] * 60) for name in ("l.avi", "r.avi"))
    right.write_bytes(right.read_bytes()[: right.stat().st_size // 2])
    recording = FileRecording(left, right, RIG)
    paired = [shot.frame.right is not None for shot in recording.shots()]
    assert (len(paired), paired[20], paired[40]) == (60, True, False)
    assert "r.avi is cut off" in recording.notes[-1]


@pytest.mark.parametrize(("aspect", "shape"), [("3/2", (64, 96, 3)), ("1/2", (128, 64, 3))])
def test_pixels_that_are_not_square_are_stretched_unless_calibrated(tmp_path, aspect, shape):
    path = encoded(tmp_path / "wide.mp4", "mpeg4", RAMP[:1], aspect=Fraction(aspect))
    assert shots(path)[0].frame.left.shape == shape
    assert shots(path, None, Rig(Camera.ideal(64, 64, 60)))[0].frame.left.shape == (64, 64, 3)


def test_a_phones_video_is_turned_upright(tmp_path):
    stored = np.hstack([flat(255, (32, 32)), flat(0, (32, 32))])
    path = video(tmp_path / "phone.mp4", [stored])
    level, turned = (
        struct.pack(">5i", a << 16, b << 16, 0, -b << 16, a << 16)
        for a, b in np.eye(2, dtype=int).tolist()
    )
    start, _, end = path.read_bytes().rpartition(level)  # the track's matrix
    path.write_bytes(start + turned + end)
    np.testing.assert_allclose(shots(path)[0].frame.left[..., 0], np.rot90(stored, -1), atol=5)


@pytest.mark.parametrize("suffix", [".mp4", ".mkv", ".mov"])
def test_a_written_video_keeps_a_variable_frame_rate(tmp_path, suffix):
    times = [0, 0.02, 0.04, 0.3, 0.34, 2.5, 2.6]
    with VideoWriter(tmp_path / f"a{suffix}", 30) as writer:
        for time in times:
            writer.write(PICTURE, 100 + time)
    stamps = [shot.frame.stamp for shot in shots(tmp_path / f"a{suffix}")]
    np.testing.assert_allclose(stamps, times, atol=1e-3)


def test_a_playlist_opens_no_connection(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        address = f"http://127.0.0.1:{server.getsockname()[1]}/a.ts"
        lines = ["#EXTM3U", "#EXT-X-TARGETDURATION:1", "#EXTINF:1,", address, "#EXT-X-ENDLIST"]
        (tmp_path / "a.m3u8").write_text("\n".join(lines))
        with pytest.raises(InputError, match="is not a video"):
            shots(tmp_path / "a.m3u8")
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.parametrize("name", ["phone.HEIC", "phone.jpg"])
def test_a_heic_photo_is_read_upright_in_its_colours_and_a_cut_one_is_named(tmp_path, name):
    rgb, path = np.full((64, 96, 3), (200, 120, 40), np.uint8), tmp_path / name
    on_its_side = Image.Exif()
    on_its_side[0x0112] = 6
    with path.open("wb") as file:
        photo = pillow_heif.from_bytes("RGB", (96, 64), rgb.tobytes())
        photo.save(file, quality=90, exif=on_its_side.tobytes())
    (shot,) = shots(path)
    np.testing.assert_allclose(shot.frame.left, np.rot90(rgb)[..., ::-1], atol=4)
    path.write_bytes(path.read_bytes()[: path.read_bytes().index(b"mdat") + 20])
    with pytest.raises(InputError, match=f"{name}: the image is damaged"):
        shots(path)
