from dataclasses import replace

import cv2
import numpy as np
import pytest

from facetrack_ros.errors import InputError
from facetrack_ros.geometry.camera import Camera
from facetrack_ros.stereo.calibration import make_rig, read_cameras, read_rig

CLEAN = """\
image_width: 640
image_height: 480
camera_name: right
camera_matrix:
  rows: 3
  cols: 3
  data: [610.0, 0.0, 320.0, 0.0, 605.0, 240.0, 0.0, 0.0, 1.0]
distortion_model: plumb_bob
distortion_coefficients:
  rows: 1
  cols: 5
  data: [-0.2, 0.05, 0.00001, 0.0, 0.0]
rectification_matrix:
  rows: 3
  cols: 3
  data: [1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0]
projection_matrix:
  rows: 3
  cols: 4
  data: [600.0, 0.0, 319.5, -36.0, 0.0, 600.0, 239.5, 0.0, 0.0, 0.0, 1.0, 0.0]
"""
LEFT, RIGHT = Camera.ideal(640, 480, 600), Camera.ideal(640, 480, 600, 0.06)


def read(tmp_path, content):
    path = tmp_path / "caméra.yaml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_cameras([path])[0]


def with_p(camera, **entries):
    p = camera.p.copy()
    for name, value in entries.items():
        p[{"fx": (0, 0), "cx": (0, 2), "tx": (0, 3), "cy": (1, 2), "ty": (1, 3)}[name]] = value
    return replace(camera, p=p)


def assert_is_clean(camera):
    assert (camera.width, camera.height, camera.distortion_model) == (640, 480, "plumb_bob")
    np.testing.assert_array_equal(camera.k, [[610, 0, 320], [0, 605, 240], [0, 0, 1]])
    np.testing.assert_array_equal(camera.d, [-0.2, 0.05, 1e-5, 0, 0])
    np.testing.assert_array_equal(camera.r, np.eye(3))
    np.testing.assert_array_equal(camera.p, RIGHT.p)


SAVED = {
    "clean": CLEAN,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "byte-order mark": "\ufeff" + CLEAN,
    "UTF-16": CLEAN.encode("utf-16"),
    "integers": CLEAN.replace(".0,", ",").replace(".0]", "]"),
    "bare points": CLEAN.replace(".0,", ".,"),
    "exponents": CLEAN.replace("0.00001", "1e-05").replace("610.0", "6.1E2"),
    "size as a float": CLEAN.replace("640", "640.0"),
    "OpenCV's header": "\ufeff%YAML:1.0\n" + CLEAN,
    "YAML's header": "%YAML 1.1\n---\n" + CLEAN,
    "four coefficients": CLEAN.replace("0.00001, 0.0, 0.0", "0.00001, 0.0"),
    "numeric name": CLEAN.replace("right", "0123"),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, form):
    assert_is_clean(read(tmp_path, SAVED[form]))


def test_a_file_written_by_opencv_reads_like_a_clean_one(tmp_path):
    camera = read(tmp_path, CLEAN)
    file = cv2.FileStorage(str(tmp_path / "cv.yaml"), cv2.FILE_STORAGE_WRITE)
    file.write("image_width", 640)
    file.write("image_height", 480)
    file.write("camera_matrix", camera.k)
    file.write("distortion_coefficients", camera.d[:, None])
    file.write("rectification_matrix", camera.r)
    file.write("projection_matrix", camera.p)
    file.release()
    assert_is_clean(read_cameras([tmp_path / "cv.yaml"])[0])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("610.0", "0", r"not calibrated \(K\[0\] is 0\)"),
        ("610.0", "nan", "K holds NaN"),
        ("-36.0", ".nan", "projection_matrix must hold numbers"),
        ("610.0", "-610.0", "K's focal lengths must be in pixels"),
        ("610.0", "610,5", "K must have 9 numbers, not 10"),
        ("320.0, 0.0, 605.0, 240.0, 0.0, 0.0", "0, 0, 605, 0, 320, 240", "transposed"),
        ("[1.0, 0.0, 0.0", "[2.0, 0.0, 0.0", "R is not a rotation"),
        ("[1.0, 0.0, 0.0", "[-1.0, 0.0, 0.0", "R is not a rotation"),
        ("plumb_bob", "double_sphere", "must be one of plumb_bob, .* not 'double_sphere'"),
        ("camera_matrix", "lens", "has no camera_matrix"),
        ("640", "0", "0x480"),
        ("640", "640.5", "image_width must be a whole number"),
        ("  rows: 1", "\trows: 1", "line 10"),
        (CLEAN, "", "not a file of camera_calibration, OpenCV or Kalibr"),
    ],
)
def test_an_impossible_file_is_refused_with_its_name_and_the_cause(tmp_path, old, new, cause):
    with pytest.raises(InputError, match=f"caméra.yaml: .*{cause}"):
        read(tmp_path, CLEAN.replace(old, new))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match="absent.yaml: No such file"):
        read_cameras([tmp_path / "absent.yaml"])[0]


def test_a_rotation_with_its_diagonal_set_to_one_is_mended(tmp_path):
    camera = read(tmp_path, CLEAN.replace("[1.0, 0.0, 0.0, 0.0, 1.0", "[1, -0.02, 0, 0.02, 1"))
    np.testing.assert_allclose(cv2.Rodrigues(camera.r)[0].ravel(), [0, 0, 0.02], atol=1e-5)
    np.testing.assert_allclose(camera.r @ camera.r.T, np.eye(3), atol=1e-12)


@pytest.mark.parametrize(
    ("left", "right", "cause"),
    [
        (LEFT, LEFT, "Tx .* is zero"),
        (LEFT, with_p(RIGHT, tx=36), "Tx .* is positive"),
        (LEFT, with_p(RIGHT, tx=-36_000), "baseline of 60 m.*millimetres"),
        (LEFT, with_p(RIGHT, tx=-0.06), "not multiplied by fx"),
        (with_p(LEFT, tx=36_000), LEFT, "millimetres"),
        (with_p(LEFT, tx=36), RIGHT, "both cameras have a Tx"),
        (LEFT, with_p(LEFT, ty=-36), "one above the other"),
        (replace(RIGHT, name="stereo/right"), replace(LEFT, name="stereo/left"), "are swapped"),
        (with_p(RIGHT, cx=400), LEFT, "seem to be swapped"),
        (replace(RIGHT, d=np.full(5, 0.01)), LEFT, "seem to be swapped"),
        (LEFT, Camera.ideal(320, 240, 300, 0.06), "640x480, but the right one for 320x240"),
        (LEFT, with_p(RIGHT, fx=640), "not calibrated as a pair: fx"),
        (LEFT, with_p(RIGHT, cy=250), "not calibrated as a pair: cy"),
    ],
)
def test_a_pair_that_would_give_wrong_distances_is_refused(left, right, cause):
    with pytest.raises(InputError, match=cause):
        make_rig(left, right)


@pytest.mark.parametrize(
    ("left", "right", "rectified"),
    [
        (LEFT, RIGHT, False),
        (with_p(LEFT, tx=36), replace(LEFT, d=np.full(5, 0.01)), False),
        (with_p(LEFT, tx=-36), replace(LEFT, d=np.full(5, 0.01)), True),
        (replace(RIGHT, name="oak_left"), replace(LEFT, name="oak_right", d=np.ones(5)), False),
    ],
)
def test_tx_on_the_left_camera_gives_the_right_depth_where_it_is_plain(left, right, rectified):
    rig = make_rig(left, right, rectified)
    assert rig.depth(36.0) == pytest.approx(1.0)
    np.testing.assert_allclose(rig.project(np.array([[0, 0, 1.0]])), [[319.5, 239.5]])


def test_a_right_camera_used_alone_is_the_origin():
    np.testing.assert_allclose(make_rig(RIGHT).project(np.array([[0, 0, 1.0]])), [[319.5, 239.5]])


def test_the_real_converging_rig_is_accepted_only_the_right_way_round(data):
    files = [data / "stereo" / "left.yaml", data / "stereo" / "right.yaml"]
    assert read_rig(files).baseline == pytest.approx(0.1145, abs=1e-4)
    with pytest.raises(InputError, match="swapped"):
        read_rig(files[::-1])
