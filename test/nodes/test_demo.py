import re

import cv2

from benchmarks.node_harness import TIMEOUT, executable


def test_the_demo_prints_true_distances_and_leaves_a_video_and_a_plot(ros, tmp_path):
    ros.spawn("demo", [executable("demo"), "--out", "out", "--seconds", "3"])
    assert ros.processes["demo"].wait(2 * TIMEOUT) == 0, ros.log("demo")
    distance, *_ = re.findall(r"_\d+ +(\d\.\d{3}) m  arrived", ros.log("demo"))
    # On a slow machine the second visitor is there before the nodes have found the camera.
    assert min(abs(float(distance) - true) for true in (0.7, 0.9)) < 0.02
    assert cv2.VideoCapture(str(tmp_path / "out" / "demo.mp4")).read()[1].shape == (480, 640, 3)
    assert cv2.imread(str(tmp_path / "out" / "shapes.png")).std() > 10
