"""Running a small grey-image network in `cv2.dnn`, and preparing its input."""

from __future__ import annotations

import cv2
import numpy as np

from facetrack_ros.arrays import Array
from facetrack_ros.errors import InputError
from facetrack_ros.models import model_path

#: Added to a contrast before dividing by it, in grey levels, so that flat noise stays flat.
_LEAST_CONTRAST = 2.0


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


def standardised(crop: Array) -> Array:
    """A crop scaled by the brightness and contrast of its middle, so a backlight does no harm."""
    margin = len(crop) // 5
    mean, deviation = cv2.meanStdDev(crop[margin:-margin, margin:-margin])
    gain = 1 / (deviation.item() + _LEAST_CONTRAST)
    return cv2.addWeighted(crop, gain, crop, 0, -mean.item() * gain, dtype=cv2.CV_32F)


def locally_standardised(image: Array) -> Array:
    """Each pixel scaled by the brightness and contrast around it."""
    detail = cv2.subtract(image, cv2.blur(image, (11, 11)), dtype=cv2.CV_32F)
    return detail / (cv2.blur(np.abs(detail), (15, 15)) + _LEAST_CONTRAST)


def sigmoid(logits: Array) -> Array:
    return 0.5 + 0.5 * np.tanh(logits / 2)
