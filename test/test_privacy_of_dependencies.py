"""No dependency opens a connection, or leaves a file in the home folder."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import cv2
import pytest

from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import Person

ROOT = Path(__file__).parents[1]
OFFLINE = ["unshare", "--net", "--map-root-user"]
#: What would switch telemetry off, or move its files. ONNX Runtime is also silent under CI.
HIDING = ("ORT_", "HF_", "MPL", "XDG_", "CI", "GITHUB_", "DO_NOT_TRACK")
COMMAND = """
from facetrack_ros.cli import main
assert not main("track face.png --out f.csv --bag bag --video v.mp4 --plot p.png".split())
"""
SILENCED = """
import {}, importlib.util, os
assert os.environ["ORT_DISABLE_TELEMETRY"] == os.environ["HF_HUB_DISABLE_TELEMETRY"] == "1"
assert not importlib.util.find_spec("openvino_telemetry")
import matplotlib.figure, onnxruntime
"""


@pytest.fixture
def run(tmp_path):
    """Runs Python with no network. It gives the calls to IP addresses and the files in `home`."""
    if not shutil.which("unshare") or subprocess.call([*OFFLINE, "true"]):
        pytest.skip("needs the right to make a network namespace")
    home, calls = tmp_path / "home", tmp_path / "calls"
    home.mkdir()
    calls.touch()
    plain = {name: value for name, value in os.environ.items() if not name.startswith(HIDING)}
    plain |= {"HOME": str(home), "PYTHONPATH": str(ROOT)}
    trace = ["strace", "-f", "--seccomp-bpf", "-e", "trace=%network", "-o", calls]

    def python(code):
        command = [*OFFLINE, *(trace if shutil.which("strace") else []), sys.executable, "-c", code]
        subprocess.run(command, cwd=tmp_path, env=plain, check=True)
        to_addresses = [line for line in calls.read_text().splitlines() if "=AF_INET" in line]
        return to_addresses, list(home.rglob("*"))

    return python


def test_the_command_with_every_output_sends_nothing_and_leaves_nothing(run, tmp_path):
    frame, _ = SimulatedCamera(baseline=0).render(0.0, [Person(position=(0, 0, 0.7))])
    cv2.imwrite(str(tmp_path / "face.png"), frame.left)
    assert run(COMMAND) == ([], [])
    assert (tmp_path / "p.png").exists()


def test_a_program_that_imports_onnx_runtime_after_us_is_silent_too(run):
    assert run("import facetrack_ros, onnxruntime") == ([], [])


@pytest.mark.parametrize("package", ["training", "benchmarks"])
def test_so_are_the_libraries_of_training_and_the_benchmarks(run, tmp_path, package):
    (tmp_path / "openvino_telemetry.py").touch()
    assert run(SILENCED.format(package)) == ([], [])


def test_a_runtime_that_was_loaded_before_us_is_told_to_stop(run):
    code = """
import os; os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import onnxruntime, unittest.mock
onnxruntime.disable_telemetry_events = stop = unittest.mock.Mock()
from facetrack_ros.networks.runtime import Network
Network("detector")
stop.assert_called()
"""
    run(code)
