"""Stores each network in 8 bits, with ranges from what the pipeline shows it on training photos."""

from __future__ import annotations

import shutil
from collections import defaultdict
from collections.abc import Iterator
from unittest.mock import patch

import cv2
import numpy as np
import onnx
from onnxruntime import quantization

from facetrack_ros import Pipeline
from facetrack_ros.common.arrays import Array
from facetrack_ros.networks.runtime import Network
from training import datasets
from training.shards import replacing

NETWORKS = ("detector", "face", "eye", "mouth", "gaze", "expression", "identity")
#: The networks as they were trained.
EXACT = datasets.WORK / "exact"
_PHOTOS, _MOST_CROPS = 250, 600


class _Crops(quantization.CalibrationDataReader):
    def __init__(self, crops: list[Array]) -> None:
        self._crops = iter(crops)

    def get_next(self) -> dict[str, Array] | None:
        return next(({"image": crop[None, None]} for crop in self._crops), None)


def _images() -> Iterator[Array]:
    rng = np.random.default_rng(0)
    for index in rng.choice(len(datasets.photos()), _PHOTOS, replace=False):
        photo, zoom = datasets.read(datasets.photos()[index]), rng.uniform(0.3, 1)
        yield np.pad(
            cv2.resize(photo, None, None, zoom, zoom, cv2.INTER_AREA), ((40,), (40,), (0,)), "edge"
        )
    yield from map(datasets.read, datasets.rooms("train")[:20])


def _inputs() -> dict[str, list[Array]]:
    seen, run = defaultdict(list), Network.__call__

    def noting(network: Network, images: Array) -> Array:
        seen[network.name].extend(images)
        return run(network, images)

    with patch.object(Network, "__call__", noting):
        for stamp, image in enumerate(_images()):
            Pipeline(models=str(EXACT)).process(image, stamp=stamp)
    side = 96  # the detector's stated shape
    seen["detector"] = [crop[:side, :side] for crop in seen["detector"] if min(crop.shape) >= side]
    return {name: crops[:: 1 + len(crops) // _MOST_CROPS] for name, crops in seen.items()}


def store(name: str, crops: list[Array]) -> None:
    """Puts a network of `EXACT` among the models, with the ranges that `crops` give it."""
    model = onnx.version_converter.convert_version(onnx.load(EXACT / f"{name}.onnx"), 13)
    model.ir_version = 7
    weighted = [node.name for node in model.graph.node if node.op_type in ("Conv", "Gemm")]
    with replacing(datasets.MODELS / f"{name}.onnx") as draft:
        quantization.quantize_static(
            model,
            draft,
            _Crops(crops),
            quant_format=quantization.QuantFormat.QDQ,
            per_channel=True,
            reduce_range=True,  # or products saturate on x86 processors that lack VNNI
            calibrate_method=quantization.CalibrationMethod.Percentile,
            extra_options={"CalibPercentile": 99.995},
            activation_type=quantization.QuantType.QUInt8,
            # The first layer is quick as it is, and the last one's outputs need their digits.
            nodes_to_exclude=[weighted[0], weighted[-1]],
        )


def build() -> None:
    EXACT.mkdir(exist_ok=True)
    for name in NETWORKS:
        path = datasets.MODELS / f"{name}.onnx"
        if all(node.op_type != "QuantizeLinear" for node in onnx.load(path).graph.node):
            shutil.copy(path, EXACT)
    for name, crops in _inputs().items():
        store(name, crops)
