"""Trains the identity network to give the main components of Intel's descriptor, and then to
tell apart the people whom that leaves alike.
"""

from __future__ import annotations

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, normalize

from facetrack_ros.common.arrays import Array
from facetrack_ros.networks.identity import LENGTH, NAME, SIZE
from training import datasets, shards
from training.labelling import opinions
from training.networks.layers import Net, export
from training.networks.look_samples import LookSampler
from training.networks.optimise import Replay, optimise, seeded

_LAYERS = [(24, 2), (48, 2), (48, 1), (96, 2), (96, 1), (96, 1), (128, 2)]
#: How many other people each crop must be told from in one step, and how sharply.
_OTHERS, _SHARPNESS = 2048, 12.0
#: In the second round, how sharply and by what margin it must be told from all of them.
_CONTRAST, _MARGIN = 24.0, 0.15


@torch.no_grad()
def _whiten(net: Net, crops: Array) -> None:
    """Damps the directions that many faces share, such as that of being well lit and frontal."""
    found = normalize(torch.cat([net(part) for part in torch.from_numpy(crops).split(200)]))
    power, axes = torch.linalg.eigh(found.T @ found)
    mix = (axes * (power / power.mean() + 0.5) ** -0.5).T
    net.head.weight.copy_(mix @ net.head.weight)
    net.head.bias.copy_(mix @ (net.head.bias + net.offset) - net.offset)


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

    seen = people.clone()  # where each photo's crops have lately come out

    def contrast_loss() -> Tensor:
        """Each crop must be nearer to its photo's other crops than to any other photo's."""
        crops, who = replay.batch()
        found, who = normalize(net(crops)), who.long()
        odds = (found @ seen.clone().T).scatter_add(
            1, who[:, None], torch.full((len(who), 1), -_MARGIN)
        )
        seen[who] = normalize(seen[who] + 0.5 * found.detach().float())
        return (
            cross_entropy(_CONTRAST * odds, who) + 6 * (1 - (found * people[who]).sum(dim=1)).mean()
        )

    optimise(net, NAME, 11_000, batch_loss)
    optimise(net, f"{NAME}-contrast", 7000, contrast_loss)
    studio = np.array(["london" in path.parts for path in datasets.photos()])[source]
    kinds = (
        rng.choice(np.flatnonzero(trained[source] & (studio == each)), 2000) for each in (0, 1)
    )
    _whiten(net, np.array([sampler(looks["image"][i]) for kind in kinds for i in kind]))
    export(net, datasets.MODELS / f"{NAME}.onnx")
