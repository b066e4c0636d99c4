"""Keeps our dependencies off the network and out of the home folder."""

from __future__ import annotations

import atexit
import os
import shutil
import sys
import tempfile


def silence_onnx_runtime() -> None:
    """From 1.29 on it stores a device id and uploads usage reports. It reads this as it loads."""
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")


def confine_matplotlib() -> None:
    """Call this before importing it. Its list of fonts then ends with the process."""
    if "MPLCONFIGDIR" not in os.environ:
        os.environ["MPLCONFIGDIR"] = folder = tempfile.mkdtemp(prefix="facetrack-")
        atexit.register(shutil.rmtree, folder, ignore_errors=True)


def silence_teachers() -> None:
    """For training and the benchmarks, before they import any library."""
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    # OpenVINO reports as it loads, unless importing this fails. Older releases have no switch.
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    confine_matplotlib()  # MediaPipe imports it
