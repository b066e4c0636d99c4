"""Intel's four models from the Open Model Zoo, which teach pose, gaze, expression and identity.

Each takes a BGR or grey photo. All but the costly identity model also see its mirror image.
"""

from __future__ import annotations

from functools import cache
from itertools import product
from typing import Any

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.similarity import fit_similarity
from facetrack_ros.geometry.windows import Window, warp
from training import datasets

#: Where the identity model expects the eyes, the nose's tip and the mouth's corners in its crop.
_FIVE = np.array([-0.184 - 0.038j, 0.183 - 0.038j, 0.141j, -0.151 + 0.325j, 0.153 + 0.325j])
#: The sides of the gaze model's crops. With these, people who look at the lens read most alike.
_EYE_WIDTHS = (1.35, 1.6)


@cache
def _model(name: str) -> Any:
    import openvino

    options = {"INFERENCE_NUM_THREADS": 1, "ENABLE_CPU_PINNING": False}
    return openvino.Core().compile_model(
        datasets.folder("teachers") / f"{name}.xml", "CPU", options
    )


def _crop(image: Array, window: Window, size: int) -> Array:
    crop = cv2.resize(warp(image, window, 2 * size), (size, size), interpolation=cv2.INTER_AREA)
    crop = np.broadcast_to(np.atleast_3d(crop), (size, size, 3))
    return crop.transpose(2, 0, 1)[None].astype(np.float32)


def _both_ways(name: str, image: Array, window: Window, size: int) -> list[Any]:
    crop = _crop(image, window, size)
    return [_model(name)(np.ascontiguousarray(each)) for each in (crop, crop[..., ::-1])]


def head_angles(image: Array, face: Window) -> Array:
    """Yaw to the window's right, pitch down and roll clockwise, in degrees."""
    plain, mirrored = (
        np.array([answer[f"angle_{axis}_fc"].item() for axis in "ypr"])
        for answer in _both_ways("head-pose-estimation-adas-0001", image, face, 60)
    )
    return (plain + mirrored * (-1, 1, -1)) / 2


def gaze(image: Array, points: Array, yaw: float, pitch: float) -> Array:
    """The sines across and down from the eye line."""
    right, left = lm.eye_centres(points)
    width = abs(points[[36, 42]] - points[[39, 45]]).max() * (left - right) / abs(left - right)
    answers = []
    for widths, side in product(_EYE_WIDTHS, (1, -1)):
        eyes = [_crop(image, Window(centre, widths * width), 60) for centre in (right, left)]
        first, second = (np.ascontiguousarray(eye[..., ::side]) for eye in eyes[::side])
        angles = np.array([[side * yaw, pitch, 0]], np.float32)
        inputs = {"left_eye_image": first, "right_eye_image": second, "head_pose_angles": angles}
        vector = _model("gaze-estimation-adas-0002")(inputs)[0][0]
        answers.append(vector[:2] * (side, -1) / np.linalg.norm(vector))
    return np.mean(answers, axis=0)


def emotions(image: Array, face: Window) -> Array:
    """The log probabilities of neutral, happy, surprised, sad and angry."""
    answers = _both_ways("emotions-recognition-retail-0003", image, face, 64)
    logs = np.log(np.array([answer[0].ravel() for answer in answers]) + 1e-5).mean(axis=0)
    return (logs - np.logaddexp.reduce(logs))[[0, 1, 3, 2, 4]]


def identity(image: Array, five: Array) -> Array:
    """A unit vector of 256, from the complex eye centres, nose tip and mouth corners."""
    span, centre = fit_similarity(_FIVE, five)
    crop = _crop(image, Window(centre, span), 128)
    vector = _model("face-reidentification-retail-0095")(crop)[0].ravel()
    return vector / np.linalg.norm(vector)
