"""What all tests share: the real data, and the skip of tests that need a full ROS install."""

import os
import shutil
import signal
from importlib.util import find_spec
from pathlib import Path

import cv2
import pytest

from training.datasets import DATA

cv2.setNumThreads(1)
# A NumPy scalar or an int in a float field would otherwise be corrupted silently.
os.environ["ROS_PYTHON_CHECK_FIELDS"] = "1"

# A shell's background jobs ignore SIGINT, and nohup's SIGHUP. Our processes would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_DFL)
signal.signal(signal.SIGTERM, signal.SIG_DFL)
signal.pthread_sigmask(signal.SIG_SETMASK, [])

FULL_ROS = ("launch_ros", "ros2bag", "message_filters", "cv_bridge", "tf2_ros")


def pytest_runtest_setup(item):
    if item.get_closest_marker("full_ros"):
        missing = [name for name in FULL_ROS if not find_spec(name)]
        if not shutil.which("ros2"):
            missing.append("the ros2 command")
        if missing:
            pytest.skip(f"needs a full ROS 2 install; missing: {', '.join(missing)}")


@pytest.fixture(scope="session")
def data() -> Path:
    """The folder of real faces, clips and stereo pairs."""
    if not DATA.is_dir():
        pytest.skip(f"needs the real data: {DATA} is absent; set FACETRACK_DATA")
    return DATA
