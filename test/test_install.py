"""Installed elsewhere, with the source gone, the package still does its job."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import cv2
import pytest
from packaging.requirements import Requirement

from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import Person

ROOT = Path(__file__).parent.parent
#: The rosdep key that brings each package of requirements/robot.txt.
KEYS = {
    "mcap": "mcap-ros2-support",
    "onnxruntime": "python3-onnxruntime-pip",
    "rosbags": "python3-rosbags-pip",
    "threadpoolctl": "python3-sklearn",
    "zstandard": "mcap-ros2-support",
}


def test_pip_installs_the_command_its_models_and_the_message_definitions(tmp_path):
    source, target = tmp_path / "source", tmp_path / "target"
    for name in ("facetrack_ros", "msg"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("*.so"))
    for name in ("pyproject.toml", "README.md", "setup.py", "package.xml", "MANIFEST.in"):
        shutil.copy(ROOT / name, source)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target"]
    subprocess.run([*pip, target, source], check=True)
    shutil.rmtree(source)

    frame, (truth,) = SimulatedCamera(baseline=0).render(0.0, [Person(position=(0, 0, 0.7))])
    cv2.imwrite(str(tmp_path / "face.png"), frame.left)
    command = [
        target / "bin" / "facetrack",
        "track",
        "face.png",
        "--out",
        "f.jsonl",
        "--bag",
        "bag",
    ]
    subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(target)}, check=True)
    (face,) = json.loads((tmp_path / "f.jsonl").read_text())["faces"]
    assert face["landmarks"][68:] == pytest.approx(truth.landmarks[68:], abs=3)
    assert "Young Adult White Faces" in (target / "facetrack_ros/models/CREDITS.md").read_text()
    assert list((tmp_path / "bag").glob("*.mcap"))


@pytest.mark.parametrize(("python", "allowed"), [("3.10", "1.18.1"), ("3.12", "1.27.0")])
@pytest.mark.parametrize("file", ["requirements/robot.txt", "pyproject.toml"])
def test_an_arm_board_gets_no_onnx_runtime_that_aborts(file, python, allowed):
    board = {"platform_machine": "aarch64", "python_version": python}
    lines = re.findall(r'onnxruntime[<>][^"\n]*', (ROOT / file).read_text())
    versions = {"1.19.2", "1.21.0", "1.23.2", "1.26.0", allowed}
    for requirement in map(Requirement, lines):
        if not requirement.marker or requirement.marker.evaluate(board):
            versions = set(requirement.specifier.filter(versions))
    assert versions == {allowed}


def test_the_pipeline_and_the_command_load_with_what_plain_rosdep_installs():
    declared = {each.text for each in ElementTree.parse(ROOT / "package.xml").iter("exec_depend")}
    needed = re.findall(r"^[\w-]+", (ROOT / "requirements/robot.txt").read_text(), re.MULTILINE)
    absent = [name.replace("-", "_") for name in needed if KEYS.get(name) not in declared]
    hide = f"import sys; sys.modules.update(dict.fromkeys({absent}))"
    use = "import facetrack_ros.cli; facetrack_ros.Pipeline()"
    subprocess.run([sys.executable, "-c", f"{hide}; {use}"], cwd=ROOT, check=True)
