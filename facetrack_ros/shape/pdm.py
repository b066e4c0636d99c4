"""Point distribution models (Panning et al. 2010, eq. 1), alone and as the six of one face."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import NamedTuple

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.models import load_arrays
from facetrack_ros.shape.modes import Modes

NAMES = (
    *("mouth", "right_eye_open", "right_eye_closed", "left_eye_open", "left_eye_closed"),
    *("right_brow", "left_brow", "chin"),
)


@dataclass(frozen=True, eq=False)
class PDM:
    """One feature's model. Points are complex; the mean is centred, upright and 1 wide."""

    name: str
    mean: Array  #: (N,)
    modes: Array  #: (N, M) Φ: orthonormal, and orthogonal to any change of pose
    sigma: Array  #: (M,) the standard deviation along each mode
    normals: Array  #: (N,) unit vectors across the contour
    channels: Array  #: (N, 3) weights of B, G and R whose sum rises most at each node's edge
    grey_signs: Array  #: (N,) whether brightness rises (1) or falls (-1) there
    edge_offsets: Array  #: (N,) how far that edge lies along the normal, in face sizes
    edge_gains: Array  #: (N,) the share of the way to its edge that a learned anchor should go

    def modes_for(self, variance: float) -> int:
        """How many modes hold this share of the variance."""
        share = np.cumsum(self.sigma**2) / np.sum(self.sigma**2)
        return min(int(np.searchsorted(share, variance)) + 1, len(share))


def load_models(folder: str = "") -> dict[str, PDM]:
    arrays = load_arrays("shapes.npz", folder)
    keys = [field.name for field in fields(PDM)[1:]]
    return {name: PDM(name, *(arrays[f"{name}.{key}"] for key in keys)) for name in NAMES}


class Instance(NamedTuple):
    """Six posed shapes. Feature f's nodes lie at axes[f] * (mean + Φ σ b) + origins[f]."""

    axes: Array  #: (6,) complex
    origins: Array  #: (6,) complex
    b: Array  #: all features' parameters in a row, in standard deviations
    nodes: Array  #: (59,) complex pixels

    def turns(self, size: float) -> Array:
        """(59,) a face's `size`, turned as each node's feature."""
        return (self.axes * (size / abs(self.axes)))[FaceModel.owner]


class FaceModel:
    """One model for each of `landmarks.FEATURES`, side by side, so that one step fits them all."""

    #: The landmark of each node, and the feature that it belongs to.
    points = np.concatenate(list(lm.FEATURES.values()))
    owner = np.repeat(np.arange(6), [len(each) for each in lm.FEATURES.values()])
    #: (6, 59): times a value for each node, the mean of each feature.
    average = (owner == np.arange(6)[:, None]) / np.bincount(owner)[:, None]

    def __init__(self, models: Sequence[PDM], variance: float) -> None:
        self.names = [model.name for model in models]
        counts = [model.modes_for(variance) for model in models]
        self.node_slices = _slices([len(model.mean) for model in models])
        self.mode_slices = _slices(counts)
        self.mean = np.concatenate([model.mean for model in models])
        self.normals = np.concatenate([model.normals for model in models])
        self.channels = np.concatenate([model.channels for model in models])
        self.grey_signs = np.concatenate([model.grey_signs[:, None] for model in models])
        #: From each node to its edge, in an upright face of size 1.
        self.edge_steps = self.normals * np.concatenate([model.edge_offsets for model in models])
        self.edge_gains = np.concatenate([model.edge_gains for model in models])
        modes = np.zeros((sum(counts), len(self.mean)), complex)
        for model, nodes, rows in zip(models, self.node_slices, self.mode_slices, strict=True):
            modes[rows, nodes] = (model.modes * model.sigma).T[: rows.stop - rows.start]
        starts = (np.cumsum([0, *each]) for each in (np.bincount(self.owner), counts))
        self._modes = Modes(self.mean, modes, *starts)

    def instance(self, axes: Array, origins: Array, b: Array) -> Instance:
        return Instance(axes, origins, b, self._modes.nodes(axes, origins, b))

    def fit(self, targets: Array, limit: float) -> Instance:
        """Model fitting: the shapes nearest to `targets`, within ± `limit` standard deviations."""
        return self.instance(*self._modes.fit(targets, limit))


def _slices(lengths: list[int]) -> list[slice]:
    ends = np.cumsum(lengths).tolist()
    return [slice(end - length, end) for end, length in zip(ends, lengths, strict=True)]
