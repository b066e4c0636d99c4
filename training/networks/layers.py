"""A plain residual network, and its export in a few ONNX operators."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn
from torch.nn.utils.fusion import fuse_conv_bn_eval, fuse_linear_bn_eval

from facetrack_ros.networks.axes import with_free_axes
from training.shards import replacing


class Conv(nn.Module):
    """Convolution, batch norm and ReLU. One that keeps the size and channels is residual."""

    def __init__(self, inputs: int, outputs: int, stride: int) -> None:
        super().__init__()
        self.conv = nn.Conv2d(inputs, outputs, 4 if inputs == 1 else 3, stride, 1, bias=False)
        self.norm = nn.BatchNorm2d(outputs)
        self.residual = stride == 1 and inputs == outputs

    def forward(self, x: Tensor) -> Tensor:
        y = self.norm(self.conv(x))
        return torch.relu_(y + x if self.residual else y)


class Net(nn.Module):
    """`layers` are (channels, stride). With `hidden` it ends in a vector, otherwise in a map.

    The outputs are `offset + gain * head`, so that the head learns values of about unit size.
    """

    offset: Tensor
    gain: Tensor

    def __init__(
        self,
        layers: list[tuple[int, int]],
        shape: tuple[int, int],
        hidden: int,
        offset: Tensor,
        gain: Tensor,
    ) -> None:
        super().__init__()
        inputs = [1] + [channels for channels, _ in layers]
        self.convs = nn.Sequential(*(Conv(i, *layer) for i, layer in zip(inputs, layers)))  # noqa: B905
        self.shape, self.hidden = shape, hidden
        if hidden:
            features = self.convs(torch.zeros(2, 1, *shape))[0].numel()
            self.dense = nn.Linear(features, hidden, bias=False)
            self.dense_norm = nn.BatchNorm1d(hidden)
        self.head = nn.Linear(hidden or inputs[-1], len(offset))
        nn.init.zeros_(self.head.weight)
        nn.init.zeros_(self.head.bias)
        self.coarse = False  #: whether the convolutions run in 16 bits, which is twice as fast
        self.register_buffer("offset", offset.float())
        self.register_buffer("gain", gain.float())

    def forward(self, images: Tensor) -> Tensor:
        """(N, H, W) images to (N, outputs), or to a (N, rows, columns, outputs) map."""
        with torch.autocast("cpu", torch.bfloat16, self.coarse):
            x = self.convs(images[..., None].permute(0, 3, 1, 2)).float()
        if self.hidden:
            x = torch.relu(self.dense_norm(self.dense(x.flatten(1))))
        else:
            x = x.permute(0, 2, 3, 1)
        return self.offset + self.gain * self.head(x)


def export(net: Net, path: Path) -> None:
    """Writes the network with its batch norms folded in. A map comes out channels first."""
    net.eval()
    nodes: list[onnx.NodeProto] = []
    weights: list[onnx.TensorProto] = []

    def add(operator: str, inputs: list[str], *tensors: Tensor, **attributes: Any) -> str:
        name = f"{operator}{len(nodes)}"
        names = [f"{name}_{i}" for i in range(len(tensors))]
        for tensor, each in zip(tensors, names, strict=True):
            weights.append(numpy_helper.from_array(tensor.detach().contiguous().numpy(), each))
        nodes.append(helper.make_node(operator, inputs + names, [name], name, **attributes))
        return name

    x = "image"
    for layer in net.convs:
        conv = fuse_conv_bn_eval(layer.conv, layer.norm)
        geometry = {"kernel_shape": conv.kernel_size, "strides": conv.stride, "pads": [1] * 4}
        y = add("Conv", [x], conv.weight, conv.bias, **geometry)
        x = add("Relu", [add("Add", [y, x]) if layer.residual else y])
    weight, bias = net.head.weight * net.gain[:, None], net.head.bias * net.gain + net.offset
    if net.hidden:
        dense = fuse_linear_bn_eval(net.dense, net.dense_norm)
        x = add("Gemm", [add("Flatten", [x])], dense.weight, dense.bias, transB=1)
        x = add("Gemm", [add("Relu", [x])], weight, bias, transB=1)
    else:
        x = add("Conv", [x], weight[..., None, None], bias, kernel_shape=[1, 1])
    image = helper.make_tensor_value_info("image", onnx.TensorProto.FLOAT, [1, 1, *net.shape])
    output = helper.make_tensor_value_info(x, onnx.TensorProto.FLOAT, None)
    graph = helper.make_graph(nodes, path.stem, [image], [output], weights)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 11)], ir_version=6)
    with replacing(path) as draft:
        onnx.save(with_free_axes(model), draft)
