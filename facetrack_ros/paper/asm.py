"""CA-ASM: edge fitting and model fitting in turn, held by anchors (Panning et al., II.B)."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.shape.edges import EdgeSearch
from facetrack_ros.shape.pdm import FaceModel, Instance


@dataclass(frozen=True)
class Controls:
    """The paper's three controls, and how a node looks for its edge."""

    iterations: int
    convergence: float  #: stop when the nodes (in face sizes) and b (in tenths of σ) move less
    limit: float  #: of each b, in standard deviations
    search: EdgeSearch


def fit_shapes(
    image: Array,
    model: FaceModel,
    start: Instance,
    anchors: Array,
    hold: Array,
    size: float,
    controls: Controls,
) -> tuple[Instance, Array, Array]:
    """The fitted shapes, the nodes' last targets, and the strength of their edges.

    A node's target lies between its edge and its anchor. With a `hold` of 1 it stays on the
    anchor during edge fitting, and only model fitting can move it. With 0 it has no anchor.
    """
    shape = start
    for remaining in reversed(range(controls.iterations)):
        shifts, strength = controls.search(image, model, shape.nodes, shape.turns(size))
        edges = shape.nodes + shifts
        targets = edges + hold * (anchors - edges)
        previous, shape = shape, model.fit(targets, controls.limit)
        if remaining and _change(previous, shape, size) < controls.convergence:
            break
    return shape, targets, strength


def _change(previous: Instance, shape: Instance, size: float) -> float:
    nodes = np.mean(np.abs(shape.nodes - previous.nodes) ** 2) / size**2
    return float(np.sqrt(max(nodes, np.mean((shape.b - previous.b) ** 2) / 100)))
