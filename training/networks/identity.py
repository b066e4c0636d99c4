"""Trains the identity network to give the main components of Intel's descriptor."""

from __future__ import annotations

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, normalize

from facetrack_ros.networks.identity import LENGTH, NAME, SIZE
from training import datasets, opinions, shards
from training.networks.layers import Net, export
from training.networks.look_samples import LookSampler
from training.networks.optimise import Replay, optimise, seeded

_LAYERS = [(24, 2), (48, 2), (48, 1), (96, 2), (96, 1), (96, 1), (128, 2)]
#: How many other people each crop must be told from in one step, and how sharply.
_OTHERS, _SHARPNESS = 2048, 12.0


def build() -> None:
    rng, taught = seeded(NAME), opinions.load("identity")["identity"]
    looks = shards.load("looks", "source", "image", "turned", "grimace")
    centred = taught - taught.mean(axis=0)
    components = np.linalg.eigh(centred.T @ centred)[1][:, -LENGTH:]
    people = normalize(torch.from_numpy(centred @ components).float())
    trained = ~np.array([datasets.is_held_out(path) for path in datasets.photos()])
    source, candidates = looks["source"], np.flatnonzero(trained)
    rarity = trained[source] * np.where(
        looks["grimace"].any(axis=1), 0.4, 1 - 0.3 * looks["turned"]
    )

    net = Net(
        _LAYERS, (SIZE, SIZE), 176, torch.from_numpy(rng.normal(0, 0.1, LENGTH)), torch.ones(LENGTH)
    )
    sampler = LookSampler(SIZE, rng)
    replay = Replay(lambda i: (sampler(looks["image"][i]), source[i]), rarity, 96, 96, rng)

    def batch_loss() -> Tensor:
        crops, who = replay.batch()
        found, wanted = normalize(net(crops)), people[who.long()]
        others = people[rng.choice(candidates, _OTHERS)].T * _SHARPNESS
        likeness = cross_entropy(found @ others, (wanted @ others).softmax(dim=1))
        return 4 * (1 - (found * wanted).sum(dim=1)).mean() + likeness

    optimise(net, NAME, 11_000, batch_loss)
    export(net, datasets.MODELS / f"{NAME}.onnx")
