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
from facetrack_ros.networks.blendshapes import COLUMNS, LEVELS, NAME, ROWS, WEIGHTS, WORRY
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
#: In the loss, against the logits: a level's changes within one head, and its offset, which is
#: kept small to tie it to what real faces do.
_LEVELS, _OFFSETS = 10, 0.3
#: Added to the logit of worry. 0.5% of held-out photos then show it.
_BOLDNESS = 1.0
#: How far a level may be amplified, and the difference of a pair. Its noise grows as much.
_MOST_GAIN, _MOST_SIDE_GAIN = 2.0, 4.0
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


def _photos() -> tuple[Array, Array, Array]:
    """Crops, their (N, 2, 53) targets and trust, and how often each is drawn."""
    crops, known = shards.load("blendshape_crops"), shards.load("blendshape_labels")
    wanted, trust = blendshape_labels.targets(known["taught"])
    folders = np.array([path.parent.name for path in datasets.photos()])[crops["source"]]
    resting = np.isin(folders, datasets.NEUTRAL)  # these people were asked to
    wanted[resting], trust[resting] = 0, 1
    # Photos of rare shapes are drawn more often.
    rarity = 1 + 4 * resting + (wanted**2 / (wanted.mean(axis=0) + 0.02)).max(axis=1) / 4
    rarity *= abs(labels.turn(known["points"])) < _PROFILE
    return crops["image"], np.stack([wanted, trust], axis=1), rarity


def _photo_loss(outputs: Tensor, wanted: Tensor, trust: Tensor) -> Tensor:
    found, wanted = (
        (each + each[:, _PARTNER]) / 2 for each in (outputs[:, : WORRY + 1].sigmoid(), wanted)
    )
    misses = trust[:, WEIGHTS] * (outputs[:, LEVELS] - wanted[:, WEIGHTS]) ** 2
    return binary_cross_entropy(found, wanted, trust) + 4 * _OFFSETS * misses.mean()


def _render_loss(outputs: Tensor, wanted: Tensor) -> Tensor:
    """Both are (heads, renders, outputs). A head's steady miss in a level costs little."""
    misses = outputs[..., LEVELS] - wanted[..., WEIGHTS]
    levels = _LEVELS * misses.var(dim=1).mean() + _OFFSETS * misses.square().mean()
    return binary_cross_entropy(outputs[..., : WORRY + 1].sigmoid(), wanted) + levels


def _changes(rows: Tensor) -> Tensor:
    """Each render's row less the mean of its head's."""
    heads = rows.unflatten(0, (-1, actors.RENDERS))
    return (heads - heads.mean(dim=1, keepdim=True)).flatten(0, 1)


@torch.no_grad()
def _calibrate(net: Net, images: Array, weights: Array) -> None:
    """Takes each shape out of the others' levels, and restores the scale of the faint ones."""
    levels = torch.cat([net(batch)[:, LEVELS] for batch in torch.from_numpy(images).split(256)])
    found, true = _changes(levels), _changes(torch.from_numpy(weights))
    same = torch.eye(len(BLENDSHAPES))
    unmixing = torch.linalg.solve(found.T @ found + same, found.T @ true + same)  # a ridge
    # What both sides of a pair do is seen better than how they differ, so each has its own gain.
    partners, parts = same[_PARTNER[WEIGHTS]], []
    for part, most in ((same + partners) / 2, _MOST_GAIN), ((same - partners) / 2, _MOST_SIDE_GAIN):
        read, made = found @ unmixing @ part, true @ part
        slopes = (read * made).sum(dim=0) / (made.square().sum(dim=0) + 1e-9)
        parts.append(part / slopes.clip(1 / most, 1))
    unmixing = unmixing @ sum(parts)
    for each in (net.head.weight, net.head.bias):
        each[LEVELS] = unmixing.T @ each[LEVELS]


def build() -> None:
    rng, (crops, taught, rarity) = seeded(NAME), _photos()
    renders, weights = shards.load("blendshape_renders", "image", "weights").values()
    exact, sampler = np.c_[weights, _worry(weights)], Sampler(rng)
    is_logit = torch.arange(LEVELS.stop) <= WORRY
    net = Net(_LAYERS, (ROWS, COLUMNS), 256, -3 * is_logit, torch.where(is_logit, 1, 0.1))

    def sampled(images: Array, targets: Array) -> tuple[Array, Array]:
        mirrored = rng.random() < 0.5
        images = np.array([sampler(image, mirrored=mirrored) for image in images])
        return images, targets[..., _MIRROR] if mirrored else targets

    def of_head(head: int) -> tuple[Array, Array]:
        chosen = head * actors.RENDERS + rng.choice(actors.RENDERS, 4, replace=False)
        return sampled(renders[chosen], exact[chosen])

    heads = Replay(of_head, np.ones(len(renders) // actors.RENDERS), 26, 20, rng)
    photos = Replay(lambda i: sampled(crops[i : i + 1], taught[i]), rarity, 24, 18, rng)

    def batch_loss() -> Tensor:
        (made, wanted), (real, labelled) = heads.batch(), photos.batch()
        outputs = net(torch.cat([real[:, 0], made.flatten(0, 1)]))
        of_renders = _render_loss(outputs[len(real) :].unflatten(0, made.shape[:2]), wanted)
        return 7.5 * of_renders + 2.5 * _photo_loss(outputs[: len(real)], *labelled.unbind(1))

    optimise(net, NAME, _STEPS, batch_loss)
    some = slice(800 * actors.RENDERS)
    images = np.array([sampler(image) for image in renders[some]])
    _calibrate(net, images, weights[some])
    net.offset[WORRY] += _BOLDNESS
    export(net, quantise.EXACT / f"{NAME}.onnx")
    # Photos would leave out the ranges of the strongest movements.
    quantise.store(NAME, [*images[::32]])
