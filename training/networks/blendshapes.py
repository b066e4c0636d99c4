"""Trains the blendshape network on renders with exact weights, and on model-labelled photos."""

from __future__ import annotations

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn.functional import binary_cross_entropy

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import BLENDSHAPES
from facetrack_ros.geometry.windows import Window, warp
from facetrack_ros.networks.blendshapes import COLUMNS, NAME, ROWS, WORRY
from facetrack_ros.networks.contrast import standardised
from training import datasets, shards
from training.edits import actors
from training.labelling import blendshape_labels, labels
from training.networks import quantise
from training.networks.camera import Camera
from training.networks.clutter import Clutter, turned
from training.networks.layers import Net, export
from training.networks.optimise import Replay, optimise, seeded

_LAYERS = [(16, 2), (32, 2), (32, 1), (64, 2), (64, 1), (64, 1), (96, 2), (96, 1)]
_STEPS = 16_000
_OTHER_SIDE = [
    name.replace("Left", "Right") if "Left" in name else name.replace("Right", "Left")
    for name in BLENDSHAPES
]
#: `outputs[_MIRROR]` are those of the mirror image.
_MIRROR = np.array([*map(BLENDSHAPES.index, _OTHER_SIDE), WORRY])
#: The teacher understates what one side does alone, so a photo teaches only the mean of a pair.
#: Glances and sideways movements are no pairs.
_UNPAIRED = ("eyeLook", "jaw", "mouthLeft", "mouthRight")
_PARTNER = np.where(
    [name.startswith(_UNPAIRED) for name in BLENDSHAPES] + [True], range(WORRY + 1), _MIRROR
)
#: The share of photos in a batch.
_PHOTOS = 0.25
#: The sine of the turn from which the teacher imagines movements.
_PROFILE = 0.55


class Sampler:
    def __init__(self, rng: Generator) -> None:
        self._rng, self._clutter, self._camera = rng, Clutter(rng), Camera(ROWS, rng)

    def __call__(self, crop: Array, *, mirrored: bool = False) -> Array:
        """One of `actors`' crops as the network might get it."""
        rng = self._rng
        dx, dy, zoom, *strain = rng.normal(0, (1.2, 1.5, 0.035, 0.015, 0.01))
        centre = complex(dx, dy) + (actors.SIDE - 1) / 2 * (1 + 1j)
        span = actors.SIDE / actors.WIDER * ROWS / COLUMNS * np.exp(zoom) * turned(rng, 0.03)
        image = self._camera.lit(warp(crop, Window(centre, span, mirrored, complex(*strain)), ROWS))
        if rng.random() < 0.06:
            where = ROWS * (0.5 + 0.5j + 0.55 * turned(rng, 3))
            size = ROWS * rng.uniform(0.5, 1)
            image, _ = self._clutter.cover(image, where, size, float(image.mean()))
        image = self._camera.recorded(image, 0.5 * 8 ** rng.random() ** 0.7)
        return standardised(image[:, (ROWS - COLUMNS) // 2 : (ROWS + COLUMNS) // 2])


def _worry(weights: Array) -> Array:
    raised, *lowered = (
        weights[:, BLENDSHAPES.index(name)]
        for name in ("browInnerUp", "browDownLeft", "browDownRight")
    )
    return np.interp(np.minimum(raised, sum(lowered)), (0.15, 0.45), (0, 1))


def examples() -> tuple[list[Array], Array, Array]:
    """Crops, their (N, 3, 53) targets, trust and being a photo, and how often each is drawn."""
    photos, renders = shards.load("blendshape_crops"), shards.load("blendshape_renders")
    known = shards.load("blendshape_labels")
    wanted, trust = blendshape_labels.targets(known["taught"])
    folders = np.array([path.parent.name for path in datasets.photos()])[photos["source"]]
    resting = np.isin(folders, datasets.NEUTRAL)  # these people were asked to
    wanted[resting], trust[resting] = 0, 1
    exact = np.c_[renders["weights"], _worry(renders["weights"])]
    targets = np.r_[
        np.stack([wanted, trust, np.ones_like(trust)], axis=1),
        np.stack([exact, np.ones_like(exact), np.zeros_like(exact)], axis=1),
    ]
    # Photos of rare shapes are drawn more often.
    rarity = 1 + 4 * resting + (wanted**2 / (wanted.mean(axis=0) + 0.02)).max(axis=1) / 4
    rarity *= abs(labels.turn(known["points"])) < _PROFILE
    rarity = np.r_[_PHOTOS * rarity / rarity.sum(), np.full(len(exact), (1 - _PHOTOS) / len(exact))]
    return [*photos["image"], *renders["image"]], targets.astype(np.float32), rarity


def build() -> None:
    rng, (images, targets, rarity) = seeded(NAME), examples()
    net = Net(_LAYERS, (ROWS, COLUMNS), 256, torch.full([WORRY + 1], -3), torch.ones(WORRY + 1))
    sampler = Sampler(rng)

    def example(index: int) -> tuple[Array, Array]:
        if rng.random() < 0.5:
            return sampler(images[index]), targets[index]
        return sampler(images[index], mirrored=True), targets[index][:, _MIRROR]

    replay = Replay(example, rarity, 128, 96, rng)

    def batch_loss() -> Tensor:
        crops, rows = replay.batch()
        wanted, trust, is_photo = rows.unbind(1)
        found, wanted = (
            each.lerp(each[:, _PARTNER], is_photo / 2) for each in (net(crops).sigmoid(), wanted)
        )
        return 10 * binary_cross_entropy(found, wanted, trust)

    optimise(net, NAME, _STEPS, batch_loss)
    export(net, quantise.EXACT / f"{NAME}.onnx")
    # Photos alone would leave out the ranges of the strongest movements.
    quantise.store(NAME, [crop for _ in range(5) for crop in replay.batch()[0].numpy()])
