"""Trains the face, eye and mouth networks."""

from __future__ import annotations

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.similarity import as_points
from facetrack_ros.networks.parts import EYE, FACE, MOUTH, Part
from training.networks import photos
from training.networks.anchor_samples import Sample, Sampler, part_window
from training.networks.clutter import Clutter
from training.networks.layers import Net
from training.networks.negatives import Negatives
from training.networks.optimise import optimise, restore, seeded

#: Making an example costs as much as learning from it, so most of a batch is recent ones again.
_BATCH, _FRESH, _RECENT = 96, 48, 40_000
#: Layers as (channels, stride), and the width of the dense layer.
_SHAPES = {
    FACE: ([(16, 2), (32, 2), (32, 1), (64, 2), (64, 1), (64, 1), (96, 2), (96, 1), (96, 2)], 224),
    EYE: ([(16, 2), (32, 2), (32, 1), (48, 2), (48, 1), (48, 1), (64, 2)], 128),
    MOUTH: ([(16, 2), (32, 2), (32, 1), (56, 2), (56, 1), (56, 1), (80, 2)], 192),
}
#: Points that face each other across the lids or the lips. Their gap has a loss of its own.
_GAPS = ((37, 41), (38, 40), (61, 67), (62, 66), (63, 65))


def _loss(part: Part, outputs: Tensor, batch: list[Sample]) -> Tensor:
    _, points, visible, trust, is_face = (np.array(column) for column in zip(*batch, strict=True))
    count = len(part.points)
    miss = outputs[:, : 2 * count].view(-1, count, 2) - torch.tensor(as_points(points)).float()
    seen, faces = torch.tensor(visible).float(), torch.tensor(is_face).float()
    weight = np.where(part.points < 17, 0.6, 1.0) + 2.0 * (part.points == lm.RIGHT_PUPIL)
    weight = torch.tensor(weight * trust[:, None]).float() * (0.4 + 0.6 * seen)
    place = {int(point): i for i, point in enumerate(part.points)}
    first, second = np.array([(place[a], place[b]) for a, b in _GAPS if a in place]).T
    loss = (weight * (miss.square().sum(2) + 1e-6).sqrt()).mean()
    loss += 0.25 * (weight[:, first] * (miss[:, first] - miss[:, second])[..., 1].abs()).mean()
    visibility = cross_entropy(outputs[:, 2 * count : -1], seen)
    presence = cross_entropy(outputs[:, -1], faces)
    return 25 * loss + 0.5 * visibility + (0.7 if part is FACE else 0.15) * presence


def train(
    part: Part, name: str, steps: int, faces: list[photos.Photo], *, start: str | None = None
) -> Net:
    """`start` names a finished network to go on from."""
    rng = seeded(name)
    clutter = Clutter(rng)
    sampler, negatives = Sampler(part, clutter, rng), Negatives(part, faces, clutter, rng)
    others = 15 if part is FACE else 3
    order = iter(photos.draws(faces, steps * _FRESH, rng, by_trust=part is not FACE))
    ideal = [part_window(part, photo, False) for photo in faces[::10]]
    mean = as_points(np.mean([window.from_image(points) for window, points in ideal], axis=0))
    count = len(part.points)
    offset = torch.tensor(np.r_[mean.ravel(), np.ones(count + 1)])
    gain = torch.tensor(np.r_[np.full(2 * count, 0.02), np.ones(count + 1)])
    layers, hidden = _SHAPES[part]
    net = Net(layers, (part.size, part.size), hidden, offset, gain)
    if start:
        restore(net, start)

    recent: list[Sample] = []

    def batch_loss() -> Tensor:
        drawn = [negatives.draw() for _ in range(others)]
        batch = [sampler.other(each.pyramid, each.window, inverted=each.inverted) for each in drawn]
        batch += [sampler.face(faces[next(order)]) for _ in range(_FRESH - others)]
        recent.extend(batch)
        del recent[:-_RECENT]
        batch += [recent[i] for i in rng.integers(len(recent), size=_BATCH - _FRESH)]
        outputs = net(torch.from_numpy(np.array([sample.image for sample in batch])))
        negatives.remember(drawn, outputs[:others].detach().numpy())
        return _loss(part, outputs, batch)

    optimise(net, name, steps, batch_loss)
    return net
