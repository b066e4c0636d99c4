"""The training loop: Muon for the hidden weights, AdamW for the rest. It resumes where it was."""

from __future__ import annotations

import os
import time
from collections.abc import Callable

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from tqdm import trange

from facetrack_ros.common.arrays import Array
from training import datasets
from training.networks.layers import Net
from training.shards import replacing

#: The share of each network's steps that is taken. A small one tries the whole run out.
EFFORT = float(os.environ.get("FACETRACK_EFFORT", 1))
_SAVE_PERIOD = 60.0  # seconds
#: The last steps run in 32 bits, as the finished network will.
_EXACT_STEPS = 100
_HAS_BFLOAT16 = torch.cpu._is_avx512_bf16_supported()


def _orthogonalised(matrix: Tensor) -> Tensor:
    """Newton-Schulz steps toward the nearest orthogonal matrix (Jordan et al. 2024)."""
    x = (matrix / (matrix.norm() + 1e-7)).to(torch.bfloat16 if _HAS_BFLOAT16 else torch.float32)
    for _ in range(4):
        gram = x @ x.T
        x = 3.4445 * x + (2.0315 * gram @ gram - 4.775 * gram) @ x
    return x.float()


class Replay:
    """Batches of examples drawn by `rarity`. Making one is costly, so some are used again."""

    _RECENT = 40_000

    def __init__(
        self,
        make: Callable[[int], tuple[Array, Array]],
        rarity: Array,
        size: int,
        fresh: int,
        rng: Generator,
    ) -> None:
        self._make, self._size, self._fresh, self._rng = make, size, fresh, rng
        self._shares = np.cumsum(rarity) / rarity.sum()
        self._recent: list[tuple[Array, Array]] = []

    def batch(self) -> tuple[Tensor, Tensor]:
        """Images and targets."""
        rng, recent = self._rng, self._recent
        batch = list(map(self._make, np.searchsorted(self._shares[:-1], rng.random(self._fresh))))
        recent.extend(batch)
        del recent[: -self._RECENT]
        batch += [recent[i] for i in rng.integers(len(recent), size=self._size - self._fresh)]
        images, targets = (
            torch.from_numpy(np.array(each, np.float32)) for each in zip(*batch, strict=True)
        )
        return images, targets


def seeded(name: str) -> Generator:
    """Seeds the first weights of the network `name`, and gives the source of its examples."""
    torch.manual_seed(0)
    return np.random.default_rng(list(name.encode()))


def restore(net: Net, name: str) -> None:
    net.load_state_dict(torch.load(datasets.WORK / f"{name}.pt")[1])


def optimise(net: Net, name: str, steps: int, batch_loss: Callable[[], Tensor]) -> None:
    """Trains `net` on `steps` batches, or on those that the checkpoint `name` still lacks."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    net.to(memory_format=torch.channels_last).train()  # type: ignore[call-overload]
    hidden = [layer.conv.weight for layer in net.convs[1:]] + (
        [net.dense.weight] if net.hidden else []
    )
    adam = torch.optim.AdamW([p for p in net.parameters() if all(p is not h for h in hidden)])
    momenta = [torch.zeros_like(weight) for weight in hidden]
    steps, first, path = max(round(steps * EFFORT), 1), 0, datasets.WORK / f"{name}.pt"
    if path.exists():
        first, weights, moments, momenta = torch.load(path)
        net.load_state_dict(weights)
        adam.load_state_dict(moments)
    progress, recent, saved = trange(first, steps, desc=name, mininterval=30), 0.0, time.monotonic()
    for step in progress:
        rate = min((step + 1) / 50, 1, 1.25 * (1 - step / steps))
        adam.param_groups[0].update(lr=4e-3 * rate, weight_decay=0.01)
        net.coarse = _HAS_BFLOAT16 and step < steps - _EXACT_STEPS
        net.zero_grad()
        loss = batch_loss()
        loss.backward()
        adam.step()
        with torch.no_grad():
            for weight, momentum in zip(hidden, momenta, strict=True):
                assert weight.grad is not None
                momentum.lerp_(weight.grad, 0.08)
                update = _orthogonalised(weight.grad.lerp(momentum, 0.92).flatten(1))
                weight.mul_(1 - 0.02 * 0.03 * rate).sub_(
                    update.view(weight.shape), alpha=0.02 * rate
                )
        recent += (loss.item() - recent) / min(step - first + 1, 100)
        progress.set_postfix(loss=f"{recent:.4f}", refresh=False)
        if step == steps - 1 or time.monotonic() - saved > _SAVE_PERIOD:
            with replacing(path) as draft:
                torch.save((step + 1, net.state_dict(), adam.state_dict(), momenta), draft)
            saved = time.monotonic()
    net.eval()
