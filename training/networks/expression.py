"""Trains the expression network."""

from __future__ import annotations

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry.similarity import as_complex
from facetrack_ros.networks.expression import CLASSES, HEADS, MOVEMENTS, NAME, SIZE
from training import datasets, shards
from training.edits import looks
from training.labelling import expression_labels
from training.networks.layers import Net, export
from training.networks.look_samples import LookSampler
from training.networks.optimise import Replay, optimise, seeded

_LAYERS = [(24, 2), (48, 2), (48, 1), (64, 2), (64, 1), (64, 1), (96, 2), (96, 1), (96, 2)]
#: Added to the logits of the classes and the movements, so that rest wins in doubt. Held-out photos
#: are then `happy` as often as the teacher says, and under 1% of the neutral ones show a movement.
_DOUBT = torch.tensor([0.7, -0.9, 0, 0, 0, -0.5, -0.5, -0.5])
#: Flattened by this power, the teacher's answer on any face says something of the rare classes.
_FLAT = 0.4


def examples() -> tuple[list[Array], Array, Array]:
    """Crops, their targets, and how often each is drawn."""
    real, blends, renders = (shards.load(name) for name in ("looks", "blends", "renders"))
    source, edited = real["source"], real["grimace"].any(axis=1)
    plain = ~edited & ~real["turned"]
    teaching = expression_labels.Teaching(source[plain], real["taught"][plain])
    eyes, mouths = source[blends["parents"]].T
    targets = np.r_[
        teaching.targets(source, source, real["taught"], real["grimace"][:, :3]),
        teaching.targets(eyes, mouths, blends["taught"], np.zeros((len(eyes), 3))),
        expression_labels.rendered(renders["movements"], renders["mouth_opening"], renders["size"]),
    ]
    points = as_complex(renders["points"][..., :2])
    images = [*real["image"], *blends["image"], *map(looks.cut, renders["image"], points)]

    paths = datasets.photos()
    kinds = np.where(plain, 1, np.where(edited, 0.35, 0.5)) * [
        0 if datasets.is_held_out(paths[i]) else 1 + ("london" in paths[i].parts) for i in source
    ]
    rarity = np.r_[kinds, np.full(len(eyes), 0.35), np.full(len(points), 0.7)]
    # Clear examples of rare classes are drawn more often. That changes no photo's label.
    clear = targets[:, CLASSES] ** 2
    return images, targets, rarity * (clear @ (1 / (rarity @ clear)) ** 0.9)


def train(steps: int) -> Net:
    rng, (images, targets, rarity) = seeded(NAME), examples()
    net = Net(_LAYERS, (SIZE, SIZE), 192, torch.zeros(HEADS.stop), torch.ones(HEADS.stop))
    sampler = LookSampler(SIZE, rng)
    replay = Replay(lambda i: (sampler(images[i]), targets[i]), rarity, 96, 80, rng)

    def batch_loss() -> Tensor:
        crops, wanted = replay.batch()
        outputs = net(crops)
        classes, heads = (cross_entropy(outputs[:, at], wanted[:, at]) for at in (CLASSES, HEADS))
        movements = binary_cross_entropy_with_logits(outputs[:, MOVEMENTS], wanted[:, MOVEMENTS])
        flat = (_FLAT * (wanted[:, CLASSES] + 1e-6).log()).softmax(dim=1)
        faint = cross_entropy(_FLAT * outputs[:, CLASSES], flat) / _FLAT**2
        return 0.5 * (classes + faint) + 1.5 * movements + 0.2 * heads

    optimise(net, NAME, steps, batch_loss)
    return net


def build() -> None:
    net = train(20_000)
    net.offset[: MOVEMENTS.stop] += _DOUBT
    export(net, datasets.MODELS / f"{NAME}.onnx")
