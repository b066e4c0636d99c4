"""The releases of ONNX Runtime that kill the process on some ARM boards."""

from __future__ import annotations

import platform
from importlib.metadata import distributions
from pathlib import Path

from facetrack_ros.errors import InputError

#: From the first of these releases until the second, it overruns its table of cores if one is off.
_FIRST_OVERRUN = (1, 19)
_OVERRUN_MENDED = (1, 27)
#: This release uses instructions of ARMv8.2 on any processor.
_NEEDS_ARMV8_2 = "1.21.0"
_CORES = Path("/sys/devices/system/cpu")
_CPU_INFO = Path("/proc/cpuinfo")


def check_onnx_runtime() -> None:
    """Call this before importing it, which is when it would abort."""
    if platform.machine() != "aarch64":
        return
    for name in ("onnxruntime", "onnxruntime-gpu"):
        for installed in distributions(name=name):
            if cause := _fatal_on(installed.version):
                raise InputError(
                    f"{name} {installed.version} crashes {cause}: replace it by "
                    "`pip install 'onnxruntime>=1.27'`, or on Python 3.10 by 'onnxruntime<1.19'"
                )
            return


def _fatal_on(version: str) -> str:
    release = tuple(int(number) for number in version.split(".")[:2])
    if not _FIRST_OVERRUN <= release < _OVERRUN_MENDED:
        return ""
    if version == _NEEDS_ARMV8_2 and "asimdhp" not in _CPU_INFO.read_text():
        return "on an ARMv8.0 processor, such as a Raspberry Pi 4's"
    if (_CORES / "online").read_text() != (_CORES / "present").read_text():
        return "while cores are switched off, as in a Jetson's lower power modes"
    return ""
