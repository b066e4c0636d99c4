"""The training loop: Muon for the hidden weights, AdamW for the rest."""

from __future__ import annotations

from collections.abc import Callable

import torch
from torch import Tensor
from tqdm import trange

from training import datasets
from training.networks.layers import Net, export


def _orthogonalised(matrix: Tensor) -> Tensor:
    """Newton-Schulz steps toward the nearest orthogonal matrix (Jordan et al. 2024)."""
    x = matrix / (matrix.norm() + 1e-7)
    for _ in range(4):
        gram = x @ x.T
        x = 3.4445 * x + (2.0315 * gram @ gram - 4.775 * gram) @ x
    return x


def optimise(
    net: Net, name: str, steps: int, batch_loss: Callable[[], Tensor], pace: float = 1.0
) -> None:
    """Trains `net` on `steps` batches and writes it to the package's models."""
    net.to(memory_format=torch.channels_last).train()  # type: ignore[call-overload]
    hidden = [layer.conv.weight for layer in net.convs[1:]] + (
        [net.dense.weight] if net.hidden else []
    )
    adam = torch.optim.AdamW([p for p in net.parameters() if all(p is not h for h in hidden)])
    momenta = [torch.zeros_like(weight) for weight in hidden]
    progress, recent = trange(steps, desc=name, mininterval=30), 0.0
    for step in progress:
        rate = pace * min((step + 1) / 50, 1, 1.25 * (1 - step / steps))
        adam.param_groups[0].update(lr=4e-3 * rate, weight_decay=0.01)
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
        recent += (loss.item() - recent) / min(step + 1, 100)
        progress.set_postfix(loss=f"{recent:.4f}", refresh=False)
    torch.save(net.state_dict(), datasets.WORK / f"{name}.pt")
    export(net, datasets.MODELS / f"{name}.onnx")
