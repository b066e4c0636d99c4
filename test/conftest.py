"""What all tests share: the real data, and the skip of tests that need a full ROS install."""

import os
import shutil
import signal
from importlib.util import find_spec
from pathlib import Path

import cv2
import onnx
import onnx.parser
import pytest

from facetrack_ros.models import model_path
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


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    """No test writes into the user's own cache."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture(scope="session")
def recogniser(tmp_path_factory):
    """A network with SFace's input and output, which is our own identity network inside."""
    inner = onnx.load(model_path("identity.onnx"))
    inner.graph.output[0].CopyFrom(
        onnx.helper.make_tensor_value_info(inner.graph.output[0].name, 1, [1, 128])
    )
    wrapper = onnx.parser.parse_model(
        f"""<ir_version: {inner.ir_version}, opset_import: ["" : {inner.opset_import[0].version}]>
        wrap (float[1, 3, 112, 112] rgb) => (float[1, 1, 56, 56] crop) {{
            grey = ReduceMean <axes = [1]> (rgb)
            small = AveragePool <kernel_shape = [2, 2], strides = [2, 2]> (grey)
            crop = MeanVarianceNormalization <axes = [2, 3]> (small)
        }}"""
    )
    model = onnx.compose.merge_models(wrapper, inner, [("crop", inner.graph.input[0].name)])
    path = tmp_path_factory.mktemp("recogniser") / "sface.onnx"
    onnx.save(model, path)
    return str(path)
