from dataclasses import replace

import numpy as np
import pytest

from facetrack_ros.errors import InputError
from facetrack_ros.geometry.camera import Camera
from facetrack_ros.messages.camera_info import RigSource, camera_from_info
from facetrack_ros.recordings.message_types import bag_converter
from facetrack_ros.stereo.calibration import make_rig

LEFT, RIGHT = Camera.ideal(1280, 960, 1200), Camera.ideal(1280, 960, 1200, 0.06)


def info(camera, roi=None, **fields):
    convert = bag_converter()
    msg = convert.info(convert.header(0, "camera"), camera)
    return replace(msg, roi=replace(msg.roi, **roi or {}), **fields)


@pytest.mark.parametrize("rectified", [False, True])
def test_the_roi_is_subtracted_and_then_the_binning_divides(rectified):
    roi = {"x_offset": 200, "y_offset": 100, "width": 800, "height": 600}
    cameras = [camera_from_info(info(c, roi, binning_x=2, binning_y=2)) for c in (LEFT, RIGHT)]
    rig, full = make_rig(*cameras, rectified), make_rig(LEFT, RIGHT, rectified)
    point = np.array([[0.1, -0.05, 0.8]])
    assert (rig.left.width, rig.left.height, rig.baseline) == (400, 300, pytest.approx(0.06))
    for side in ("left", "right"):
        expected = (full.project(point, side) - (200, 100)) / 2
        np.testing.assert_allclose(rig.project(point, side), expected)


def test_an_roi_outside_the_image_is_refused():
    with pytest.raises(InputError, match="ROI, 800x600 at \\(600, 0\\), lies outside"):
        camera_from_info(info(LEFT, {"x_offset": 600, "width": 800, "height": 600}))


def test_a_single_camera_may_leave_all_but_k_empty():
    sparse = info(LEFT, d=np.zeros(0), r=np.zeros(9), p=np.zeros(12), distortion_model="")
    pixels = np.array([[10.0, 900.0]])
    np.testing.assert_allclose(camera_from_info(sparse).rectify(pixels), pixels)


def test_the_rig_grows_as_infos_come_and_changes_only_with_them():
    rigs = RigSource(stereo=True, rectified=True)
    assert (rigs.rig, rigs.waiting) == (None, ("left", "right"))
    rigs.add("left", info(LEFT))
    assert (rigs.rig.baseline, rigs.waiting) == (0, ("right",))
    rigs.add("right", info(RIGHT))
    first = rigs.rig
    rigs.add("left", info(LEFT))
    assert rigs.rig is first
    assert (first.baseline, first.rectified) == (pytest.approx(0.06), True)
    rigs.add("right", info(Camera.ideal(1280, 960, 1200, 0.1)))
    assert rigs.rig.baseline == pytest.approx(0.1)


def test_a_bad_info_leaves_what_can_be_trusted_until_it_is_mended():
    rigs = RigSource(stereo=True, rectified=True)
    rigs.add("left", info(LEFT))
    rigs.add("right", info(LEFT))
    assert rigs.rig.right is None and "is zero" in rigs.fault
    rigs.add("left", info(LEFT, k=np.zeros(9)))
    assert rigs.rig is None and "left camera info: the camera is not calibrated" in rigs.fault
    rigs.add("right", info(RIGHT))
    rigs.add("left", info(LEFT))
    assert (rigs.rig.baseline, rigs.fault) == (pytest.approx(0.06), "")


def test_a_bad_info_does_not_displace_a_whole_rig():
    rigs = RigSource(stereo=False, rectified=True, may_be_blank=True)
    assert rigs.add("left", info(LEFT)) == ""
    sound = rigs.rig
    assert "not calibrated" in rigs.add("left", info(LEFT, k=np.zeros(9)))
    assert (rigs.rig, rigs.fault) == (sound, "")
