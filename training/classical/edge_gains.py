"""How far each learned anchor should move toward its edge, from contours that people labelled.

The networks imitate MediaPipe, errors included. The London photos' own points show where an edge
in the image knows better.
"""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import replace

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.similarity import as_complex
from facetrack_ros.networks.anchors import AnchorFinder
from facetrack_ros.shape.methods import WeightedAnchors
from facetrack_ros.shape.pdm import FaceModel, load_models
from training import datasets
from training.classical import shapes
from training.labelling import labels

#: Landmarks on the face's right or its middle, and the publisher's points along the same line.
#: A corner has a single point.
_LINES = [
    ([37, 38], [18, 19, 20, 21, 22]),
    ([40, 41], [18, 28, 29, 30, 22]),
    ([17, 18, 19, 20, 21], [71, 72, 73, 74, 75, 76]),
    ([49, 50, 51], [87, 88, 89, 90, 91, 92, 93]),
    ([57, 58, 59], [87, 104, 105, 106, 107, 108, 93]),
    ([*range(1, 9)], [109, 185, 110, 186, 111, 125, 126, 127, 128, 129, 130]),
    ([36], [18]),
    ([39], [22]),
    ([48, 60], [87]),
]
_NODE = {point: node for node, point in enumerate(FaceModel.points.tolist())}
#: Studio edges are cleaner than most, so only this share of the measured gain is used.
_CAUTION = 0.8


def distance_along(point: complex, normal: complex, line: Array) -> float:
    """From `point` along `normal` to the polyline."""
    local = (line - point) / normal
    order = np.argsort(local.imag)
    return float(np.interp(0, local.imag[order], local.real[order]))


def _observations() -> Iterator[tuple[Array, Array]]:
    """For each photo at a few sizes, each node's way to its edge and to the labelled line."""
    rng, known, finder = np.random.default_rng(0), labels.load(), AnchorFinder()
    human = json.loads((datasets.folder("london") / "labels.json").read_text())
    method = WeightedAnchors("")
    model = method.model((False, False))
    for path, rough in zip(known.paths, known.points, strict=True):
        drawn = human.get(f"{path.parent.name}/{path.name}", {}).get("points")
        if not drawn:
            continue
        photo = datasets.read(path)
        for eye_distance in (45, 90):
            zoom = eye_distance / lm.eye_distance(rough[:, :2])
            image = cv2.resize(photo, None, None, zoom, zoom, cv2.INTER_AREA)
            image = cv2.add(image, rng.normal(0, 3, image.shape), dtype=cv2.CV_8U)
            pyramid, start = Pyramid(image), finder.pose(as_complex(rough[:, :2]) * zoom)
            face = finder.verified(pyramid, finder.whole(pyramid, [start])[0].pose)
            nodes, size = face.points[model.points], face.pose.size
            shifts = method.to_edges(image, model, nodes, size)
            normals = model.normals * face.pose.axis / size
            lines, wanted = as_complex((np.array(drawn) + 0.5) * zoom - 0.5), np.zeros(len(normals))
            for points, line in _LINES:
                for node in map(_NODE.__getitem__, points):
                    wanted[node] = distance_along(nodes[node], normals[node], lines[line])
            yield (shifts / normals).real / size, wanted / size


def build() -> None:
    shifts, wanted = (np.array(each) for each in zip(*_observations(), strict=True))
    shifts, wanted = shifts - shifts.mean(axis=0), wanted - wanted.mean(axis=0)
    gains = np.zeros(lm.COUNT)
    for points, _ in _LINES:
        x, y = (each[:, [_NODE[point] for point in points]].ravel() for each in (shifts, wanted))
        gains[points] = gains[lm.MIRROR[points]] = _CAUTION * np.clip(x @ y / (x @ x), 0, 1)
    models = [model for model in load_models().values() if not model.name.startswith("left")]
    shapes.save(
        [
            model
            if model.name.endswith("closed")
            else replace(model, edge_gains=gains[lm.FEATURES[model.name.removesuffix("_open")]])
            for model in models
        ]
    )
