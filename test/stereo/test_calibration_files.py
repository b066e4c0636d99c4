"""Every format gives the same geometry."""

import cv2
import numpy as np
import pytest
import yaml

from facetrack_ros import InputError
from facetrack_ros.stereo.calibration import read_rig

KS = [np.array([[f, 0, x], [0, f + 2, 238.0], [0, 0, 1]]) for f, x in ((600, 322), (610, 315))]
DS = [np.array([[-0.2, 0.05, 0.001, 0.002]]), np.array([[-0.18, 0.04, 0.0, -0.001]])]
TURN, SHIFT = (
    cv2.Rodrigues(np.array([0.01, 0.08, -0.005]))[0],
    np.array([[-0.07], [0.001], [0.003]]),
)
RS, PS = (
    cv2.stereoRectify(KS[0], DS[0], KS[1], DS[1], (640, 480), TURN, SHIFT)[i : i + 2]
    for i in (0, 2)
)
FISHEYE = np.array([[-0.02, 0.04, -0.04, 0.007]])
SIZE = {"image_width": 640, "image_height": 480}
LENSES = {"M1": KS[0], "D1": DS[0], "M2": KS[1], "D2": DS[1]}


def opencv(path, **fields):
    storage = cv2.FileStorage(str(path), cv2.FILE_STORAGE_WRITE)
    for field in fields.items():
        storage.write(*field)
    storage.release()
    return [path]


def kalibr(path, count=2, **changes):
    chain = {
        f"cam{i}": {
            "camera_model": "pinhole",
            "intrinsics": KS[i][[0, 1, 0, 1], [0, 1, 2, 2]].tolist(),
            "distortion_model": "radtan",
            "distortion_coeffs": DS[i][0].tolist(),
            "resolution": [640, 480],
            **({"T_cn_cnm1": np.r_[np.c_[TURN, SHIFT], [[0, 0, 0, 1]]].tolist()} if i else {}),
        }
        | changes
        for i in range(count)
    }
    path.write_text(yaml.safe_dump(chain))
    return [path]


def text(path, count=2, distortions=None):
    lines = []
    for i, side in enumerate(("left", "right")[:count]):
        lines += [
            "# oST version 5.0 parameters",
            "[image]",
            "width",
            "640",
            "; a comment, as ROS's own files have",
            "height",
            "480",
            f"[narrow_stereo/{side}]",
        ]
        for name, each in {
            "camera matrix": KS,
            "distortion": distortions or [np.c_[each, 0] for each in DS],
            "rectification": RS,
            "projection": PS,
        }.items():
            lines += ["", name, *(" ".join(map(str, row)) for row in each[i].tolist())]
    path.write_text("\n".join(lines), encoding="utf-8-sig", newline="\r\n")
    return [path]


PAIRS = {
    "a.yml": lambda path: opencv(path, **SIZE, **LENSES, R=TURN, T=SHIFT),
    "a.xml": lambda path: opencv(path, **SIZE, **LENSES, R=TURN, T=SHIFT),
    "a.json": lambda path: opencv(
        path, **SIZE, K1=KS[0], D1=DS[0], K2=KS[1], D2=DS[1], R=TURN, T=SHIFT
    ),
    "intrinsics.yml": lambda path: (
        opencv(path, **SIZE, **LENSES)
        + opencv(path.with_name("e.yml"), R=TURN, T=SHIFT, R1=RS[0], R2=RS[1], P1=PS[0], P2=PS[1])
    ),
    "camchain.yaml": kalibr,
    "ost.txt": text,
}


@pytest.mark.parametrize("name", PAIRS)
def test_a_pair_in_any_format_measures_a_point_where_it_is(tmp_path, name):
    rig, point = read_rig(PAIRS[name](tmp_path / name)), np.array([[0.1, -0.05, 0.8]])
    poses = [(np.eye(3), np.zeros(3)), (TURN, SHIFT)]
    raw = [
        cv2.projectPoints(point, *pose, k, d)[0][0]
        for pose, k, d in zip(poses, KS, DS, strict=True)
    ]
    left, right = rig.to_rectified(raw[0]), rig.to_rectified(raw[1], "right")
    assert left[0, 1] == pytest.approx(right[0, 1], abs=0.01)
    measured = rig.left.rays(left) * rig.depth(left[0, 0] - right[0, 0])
    np.testing.assert_allclose(measured @ rig.left.r, point, atol=1e-4)


@pytest.mark.parametrize(
    "write",
    [
        lambda path: opencv(path, **SIZE, camera_matrix=KS[0], dist_coeffs=DS[0]),
        lambda path: kalibr(path, 1),
        lambda path: text(path, 1),
    ],
)
def test_one_camera_is_read_in_any_format(tmp_path, write):
    rig = read_rig(write(tmp_path / "one.yml"))
    assert (rig.right, rig.left.width, rig.left.d.tolist()) == (None, 640, [*DS[0][0], 0])
    np.testing.assert_array_equal(rig.left.k, KS[0])


@pytest.mark.parametrize(
    ("write", "rectified", "cause"),
    [
        (
            lambda p: opencv(p, **LENSES, R=TURN, T=SHIFT),
            False,
            "no image_width .*, read as OpenCV",
        ),
        (
            lambda p: opencv(p, **SIZE, **LENSES),
            False,
            "no R, which may be in the file of extrinsics",
        ),
        (lambda p: opencv(p, **SIZE, **LENSES, R=TURN, T=1000 * SHIFT), False, "millimetres"),
        (lambda p: kalibr(p, camera_model="omni"), False, "omni-radtan, not pinhole.*Kalibr"),
        (lambda p: kalibr(p, intrinsics=[1, 2]), False, "intrinsics must hold 4 numbers"),
        (lambda p: opencv(p, **SIZE, K=KS[0], D=FISHEYE), False, "may be a fisheye's: add"),
        (lambda p: opencv(p, **SIZE, K=KS[0], D=DS[0].T), False, "may be a fisheye's: add"),
        (kalibr, True, "does not say how images were rectified"),
    ],
)
def test_what_cannot_be_used_is_refused_with_its_format_and_lack(tmp_path, write, rectified, cause):
    with pytest.raises(InputError, match=cause):
        read_rig(write(tmp_path / "bad.yml"), rectified)


@pytest.mark.parametrize(
    "write",
    [
        lambda path: text(path, 1, [FISHEYE]),
        lambda path: text(path, 2, [FISHEYE] * 2),
        lambda path: opencv(path, **SIZE, K=KS[0], D=FISHEYE.T, distortion_model="equidistant"),
        lambda path: opencv(path, **SIZE, K=KS[0], D=FISHEYE.T, fisheye_model=1),
    ],
)
def test_a_fisheye_is_read_as_one(tmp_path, write):
    camera, point = read_rig(write(tmp_path / "wide.yml")).left, np.array([[[0.4, -0.2, 0.8]]])
    raw = cv2.fisheye.projectPoints(point, np.zeros(3), np.zeros(3), KS[0], FISHEYE)[0][0]
    (ray,) = camera.rays(camera.rectify(raw)) @ camera.r
    np.testing.assert_allclose(0.8 * ray / ray[2], point[0, 0], atol=1e-4)
