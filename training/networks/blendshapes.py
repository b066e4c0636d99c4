"""Trains the blendshape network on renders with exact weights, and on model-labelled photos."""

from __future__ import annotations

from functools import partial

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
#: Steps on expressions and photos, and then with the drills as well.
_STEPS, _DRILL_STEPS = 16_000, 12_000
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
#: The same for a level's root mean square miss in a drill.
_DRILLS = 7
#: Added to the logit of worry. 1% of held-out photos then show it.
_BOLDNESS = 1.0
#: How far a level may be amplified, and the difference of a pair. Its noise grows as much.
_MOST_GAIN, _MOST_SIDE_GAIN = 2.0, 4.0
#: The sine of the turn from which the teacher imagines movements.
_PROFILE = 0.55
#: How far the window strays: across and down in a crop's pixels, in zoom and roll, and two strains.
_SLIPS = np.array([1.2, 1.5, 0.035, 0.03, 0.015, 0.01])


class Sampler:
    def __init__(self, rng: Generator) -> None:
        self._rng, self._clutter, self._camera = rng, Clutter(rng), Camera(ROWS, rng)

    def __call__(self, crop: Array, *, mirrored: bool = False) -> Array:
        """One of `actors`' crops as the network might get it."""
        rng = self._rng
        window = _window(rng.normal(0, _SLIPS), mirrored=mirrored)
        image = self._camera.lit(warp(crop, window, ROWS))
        if rng.random() < 0.06:
            where = ROWS * (0.5 + 0.5j + 0.55 * turned(rng, 3))
            size = ROWS * rng.uniform(0.5, 1)
            image, _ = self._clutter.cover(image, where, size, float(image.mean()))
        return _input(self._camera.recorded(image, 0.5 * 8 ** rng.random() ** 0.7))

    def sitting(self, crops: Array, *, mirrored: bool = False) -> Array:
        """Crops of one head in plain sight, under one light, and mostly from a good camera."""
        rng = self._rng
        slips = rng.normal(0, 0.6 * _SLIPS) + rng.normal(0, 0.6 * _SLIPS, (len(crops), len(_SLIPS)))
        windows = (_window(each, mirrored=mirrored) for each in slips)
        cuts = [warp(crop, window, ROWS) for crop, window in zip(crops, windows, strict=True)]
        images = self._camera.lit(np.array(cuts))
        if rng.random() < 0.25:
            resolution = 0.7 * 8 ** rng.random()
            return np.array([_input(self._camera.recorded(each, resolution)) for each in images])
        return np.array([*map(_input, images)])


def _window(slips: Array, *, mirrored: bool) -> Window:
    dx, dy, zoom, roll, *strain = slips
    centre = complex(dx, dy) + (actors.SIDE - 1) / 2 * (1 + 1j)
    span = actors.SIDE / actors.WIDER * ROWS / COLUMNS * np.exp(complex(zoom, roll))
    return Window(centre, span, mirrored, complex(*strain))


def _input(image: Array) -> Array:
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


def _drill_loss(outputs: Tensor, wanted: Tensor) -> Tensor:
    """Only for the levels. A stranger's weights would learn that odd faces are common."""
    misses = outputs[..., LEVELS] - wanted
    # The root spares the heads on which little can be seen, as behind dark glasses.
    return _DRILLS * misses.var(dim=1).mean(dim=1).sqrt().mean() + _OFFSETS * misses.square().mean()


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
    drills, drilled = shards.load("blendshape_drills", "image", "weights").values()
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

    def of_drill(head: int) -> tuple[Array, Array]:
        chosen = head * actors.RENDERS + rng.choice(actors.RENDERS, 6, replace=False)
        mirrored = rng.random() < 0.5
        targets = drilled[chosen][:, _MIRROR[WEIGHTS] if mirrored else WEIGHTS]
        return sampler.sitting(drills[chosen], mirrored=mirrored), targets

    def batch_loss(heads: Replay, sittings: int) -> Tensor:
        batches = [photos.batch(), heads.batch()]
        if sittings:
            made = map(of_drill, rng.integers(len(drills) // actors.RENDERS, size=sittings))
            images, targets = (torch.from_numpy(np.array(each)) for each in zip(*made, strict=True))
            batches.append((images, targets))
        inputs = [images.flatten(0, 1) for images, _ in batches]
        real, *outputs = net(torch.cat(inputs)).split([*map(len, inputs)])
        loss = 2.5 * _photo_loss(real, *batches[0][1].unbind(1))
        for of, found, (_, wanted) in zip((_render_loss, _drill_loss), outputs, batches[1:]):  # noqa: B905
            loss += 7.5 * of(found.unflatten(0, wanted.shape[:2]), wanted)
        return loss

    photos = Replay(lambda i: sampled(crops[i : i + 1], taught[i]), rarity, 24, 18, rng)
    evenly = np.ones(len(renders) // actors.RENDERS)
    for name, steps, heads, fresh, sittings in (
        (NAME, _STEPS, 26, 20, 0),
        (f"{NAME}_drilled", _DRILL_STEPS, 10, 8, 11),
    ):
        replay = Replay(of_head, evenly, heads, fresh, rng)
        optimise(net, name, steps, partial(batch_loss, replay, sittings))
    del replay  # it holds gigabytes
    some = slice(500 * actors.RENDERS)
    sittings = map(sampler.sitting, drills[some].reshape(-1, actors.RENDERS, *drills.shape[1:]))
    images = np.concatenate([[*map(sampler, renders[some])], *sittings])
    _calibrate(net, images, np.r_[weights[some], drilled[some]])
    net.offset[WORRY] += _BOLDNESS
    export(net, quantise.EXACT / f"{NAME}.onnx")
    # Photos would leave out the ranges of the strongest movements.
    quantise.store(NAME, [*images[::32]])
