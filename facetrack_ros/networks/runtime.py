"""Running a small grey-image network in LiteRT or ONNX Runtime, on the calling thread alone."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.errors import InputError
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.windows import Window
from facetrack_ros.models import model_path
from facetrack_ros.networks.boards import check_onnx_runtime
from facetrack_ros.networks.contrast import standardised_crops
from facetrack_ros.networks.litert import LiteSession, stands_in

_NOTHING = np.empty((0, 0), np.float32)


@cache
def _runtime() -> ModuleType:
    check_onnx_runtime()
    import onnxruntime

    onnxruntime.disable_telemetry_events()  # for a program that loaded it before this package
    return onnxruntime


class Network:
    def __init__(self, name: str, folder: str = "") -> None:
        self.name = name
        path, translation = (model_path(name + kind, folder) for kind in (".onnx", ".tflite"))
        self._session = (
            LiteSession(translation) if stands_in(translation, path) else OnnxSession(path)
        )

    def __call__(self, images: Array) -> Array:
        """The outputs for (N, H, W) float32 images."""
        return self._session.run(images)

    def infer(self, pyramid: Pyramid, windows: Sequence[Window]) -> Array:
        """A row of outputs for each window of the image, all from one call."""
        return self(standardised_crops(self.crops(pyramid, windows))) if windows else _NOTHING

    def crops(self, pyramid: Pyramid, windows: Sequence[Window]) -> list[Array]:
        rows, columns = self._session.shape
        return [pyramid.cut(each, columns, rows) for each in windows]


class OnnxSession:
    def __init__(self, path: Path) -> None:
        self._session = session_of(path.read_bytes(), path)
        if self._session.get_inputs()[0].shape[0] == 1:
            self._session = session_of(_migrated(path.read_bytes()), path)
        (image,) = self._session.get_inputs()
        self._input, self.shape = image.name, image.shape[2:]
        self._outputs = [self._session.get_outputs()[0].name]

    def run(self, images: Array) -> Array:
        return self._session.run(self._outputs, {self._input: images[:, None]})[0]


def session_of(model: bytes, path: Path) -> Any:
    onnxruntime = _runtime()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 4
    try:
        return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
    except Exception as error:  # the runtime's errors share no other base
        raise InputError(f"{path} is not an ONNX network: {error}") from error


def _migrated(model: bytes) -> bytes:
    import onnx  # it is slow to import, and only a folder of an earlier release needs it

    from facetrack_ros.networks.axes import with_free_axes

    return with_free_axes(onnx.load_from_string(model)).SerializeToString()


def sigmoid(logit: float) -> float:
    return 0.5 + 0.5 * math.tanh(0.5 * logit)
