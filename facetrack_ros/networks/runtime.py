"""Running a small grey-image network in ONNX Runtime, on the calling thread alone."""

from __future__ import annotations

import math
from functools import cache
from types import ModuleType

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.errors import InputError
from facetrack_ros.models import model_path
from facetrack_ros.networks.boards import check_onnx_runtime
from facetrack_ros.networks.onnx_file import without_shapes


@cache
def _runtime() -> ModuleType:
    check_onnx_runtime()
    import onnxruntime

    onnxruntime.disable_telemetry_events()  # for a program that loaded it before this package
    return onnxruntime


class Network:
    def __init__(self, name: str, folder: str = "", *, any_shape: bool = False) -> None:
        """With `any_shape` it takes any number of images of any size, and not just its own one."""
        self.name = name
        path = model_path(f"{name}.onnx", folder)
        onnxruntime = _runtime()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 4
        try:
            data = without_shapes(path.read_bytes()) if any_shape else path.read_bytes()
            self._session = onnxruntime.InferenceSession(data, options, ["CPUExecutionProvider"])
        except Exception as error:  # the runtime's errors share no other base
            raise InputError(f"{path} is not an ONNX network: {error}") from error
        self._input = self._session.get_inputs()[0].name
        self._outputs = [self._session.get_outputs()[0].name]

    def __call__(self, images: Array) -> Array:
        """The outputs for (N, H, W) float32 images."""
        return self._session.run(self._outputs, {self._input: images[:, None]})[0]


def sigmoid(logits: Array) -> Array:
    return 0.5 + 0.5 * np.tanh(0.5 * logits)


def chance(logit: float) -> float:
    """`sigmoid` of one number."""
    return 0.5 + 0.5 * math.tanh(0.5 * logit)
