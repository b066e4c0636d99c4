"""Running a small grey-image network in `cv2.dnn`."""

from __future__ import annotations

import cv2
import numpy as np

from facetrack_ros.arrays import Array
from facetrack_ros.errors import InputError
from facetrack_ros.models import model_path


class Network:
    """`cv2.dnn` sets itself up anew when the input's shape changes: keep one of these per shape."""

    def __init__(self, name: str, folder: str = "") -> None:
        path = model_path(f"{name}.onnx", folder)
        try:
            self._net = cv2.dnn.readNetFromONNX(np.fromfile(path, np.uint8))
        except cv2.error as error:
            raise InputError(f"{path} is not an ONNX network: {error.err}") from error

    def __call__(self, images: Array) -> Array:
        """The outputs for (N, H, W) float32 images."""
        self._net.setInput(images[:, None])
        return self._net.forward()


def sigmoid(logits: Array) -> Array:
    return 0.5 + 0.5 * np.tanh(logits / 2)
