"""Writes the 8-bit networks again for LiteRT, with the same weights and ranges."""

from __future__ import annotations

from copy import copy
from pathlib import Path
from typing import Any

import flatbuffers
import numpy as np
import onnx
from ai_edge_litert import schema_py_generated as schema
from onnx.numpy_helper import to_array

from facetrack_ros.common.arrays import Array
from facetrack_ros.networks.litert import fingerprint
from training import datasets
from training.shards import replacing

#: Those that read all faces at once. The others' changing sizes cost LiteRT more than it saves.
NETWORKS = ("face", "eye", "mouth", "gaze", "expression", "blendshapes")
#: ONNX's activations are unsigned and LiteRT's signed.
_UNSIGNED_ZERO = 128


class _Translator:
    """Turns ONNX's nodes into LiteRT's operators, whose maps have their channels last."""

    def __init__(self, source: onnx.GraphProto) -> None:
        self._graph = schema.SubGraphT(tensors=[], operators=[])
        self.model = schema.ModelT(3, [], [self._graph], buffers=[schema.BufferT()])
        self._values = {each.name: to_array(each) for each in source.initializer}
        self._shapes = {
            each.name: [axis.dim_value for axis in each.type.tensor_type.shape.dim]
            for each in (*source.input, *source.value_info, *source.output)
        }
        self._quantisers = {n.input[0]: n for n in source.node if n.op_type == "QuantizeLinear"}
        #: The scale of each 8-bit weight.
        self._scales: dict[str, Array] = {}
        #: The number of LiteRT's tensor for each of ONNX's activations.
        self._numbers = {source.input[0].name: self._activation(source.input[0].name)}
        self._graph.inputs = [*self._numbers.values()]
        for node in source.node:
            if node.input[0] in self._values:
                self._values[node.output[0]], self._scales[node.output[0]] = (
                    self._values[name] for name in node.input[:2]
                )
            else:
                self._numbers[node.output[0]] = self._translated(node)
        self._graph.outputs = [self._numbers[source.output[0].name]]

    def _translated(self, node: onnx.NodeProto) -> int:
        x, name = self._numbers[node.input[0]], node.output[0]
        if node.op_type in ("Conv", "Gemm"):
            return self._weighted(node, x)
        if node.op_type == "Add":
            inputs = [x, self._numbers[node.input[1]]]
            return self._operator("ADD", inputs, self._activation(name), schema.AddOptionsT())
        if node.op_type == "Relu":  # only the first layer's is left; its range starts at 0
            return self._operator("QUANTIZE", [x], self._activation(name))
        if node.op_type in ("QuantizeLinear", "DequantizeLinear", "Flatten"):
            return x
        raise ValueError(f"{node.op_type} has no translation")

    def _weighted(self, node: onnx.NodeProto, x: int) -> int:
        weight, bias = (self._values[name] for name in node.input[1:])
        scale, bias_scale = (self._scales.get(name) for name in node.input[1:])
        shape = self._graph.tensors[x].shape
        if scale is None and self._graph.tensors[x].quantization:
            x = self._operator("DEQUANTIZE", [x], self._tensor("float32", shape))
        if node.op_type == "Gemm":
            name, options = "FULLY_CONNECTED", schema.FullyConnectedOptionsT()
            # ONNX flattens a map channel by channel.
            weight = weight.reshape(len(weight), shape[-1], -1).swapaxes(1, 2).reshape(weight.shape)
        else:
            geometry = {each.name: each.ints for each in node.attribute}
            stride = geometry["strides"][0]
            name, options = "CONV_2D", schema.Conv2DOptionsT(schema.Padding.VALID, stride, stride)
            x, weight = self._padded(x, geometry["pads"][0]), np.moveaxis(weight, 1, -1)
        inputs = [x, self._constant(weight, scale), self._constant(bias, bias_scale)]
        return self._operator(name, inputs, self._activation(node.output[0]), options)

    def _padded(self, x: int, margin: int) -> int:
        """LiteRT's own padding would be uneven at a stride of 2."""
        margins = np.array([(0, 0), (margin, margin), (margin, margin), (0, 0)], np.int32)
        inputs, padded = [x, self._constant(margins)], copy(self._graph.tensors[x])
        padded.shape = (padded.shape + margins.sum(axis=1)).tolist()
        return self._operator("PAD", inputs, self._added(padded))

    def _activation(self, name: str) -> int:
        images, channels, *size = self._shapes[name]
        shape = images, *size, channels
        if name not in self._quantisers:
            return self._tensor("float32", shape)
        scale, zero = (self._values[each] for each in self._quantisers[name].input[1:])
        return self._tensor("int8", shape, scale, int(zero) - _UNSIGNED_ZERO)

    def _constant(self, values: Array, scale: Array | None = None) -> int:
        number = self._tensor(values.dtype.name, values.shape, scale)
        self._graph.tensors[number].buffer = len(self.model.buffers)
        self.model.buffers.append(schema.BufferT(np.frombuffer(values.tobytes(), np.uint8)))
        return number

    def _tensor(self, kind: str, shape: Any, scale: Array | None = None, zero: int = 0) -> int:
        tensor = schema.TensorT(list(shape), getattr(schema.TensorType, kind.upper()))
        if scale is not None:
            tensor.quantization = schema.QuantizationParametersT(
                scale=scale.ravel(), zeroPoint=[zero] * scale.size
            )
        return self._added(tensor)

    def _added(self, tensor: schema.TensorT) -> int:
        self._graph.tensors.append(tensor)
        return len(self._graph.tensors) - 1

    def _operator(self, name: str, inputs: list[int], output: int, options: Any = None) -> int:
        code, codes = getattr(schema.BuiltinOperator, name), self.model.operatorCodes
        kind = getattr(schema.BuiltinOptions, type(options).__name__.removesuffix("T"), 0)
        self._graph.operators.append(schema.OperatorT(len(codes), inputs, [output], kind, options))
        codes.append(schema.OperatorCodeT(code, builtinCode=code))
        return output


def translated(path: Path) -> bytes:
    """An ONNX file of the `quantise` step as a LiteRT file, which carries its fingerprint."""
    source = onnx.load(path)
    del source.graph.value_info[:]
    source.graph.output[0].type.tensor_type.ClearField("shape")
    source.graph.input[0].type.tensor_type.shape.dim[0].dim_value = 1
    model = _Translator(onnx.shape_inference.infer_shapes(source).graph).model
    model.description = fingerprint(path.read_bytes())
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), b"TFL3")
    return bytes(builder.Output())


def build() -> None:
    for name in NETWORKS:
        with replacing(datasets.MODELS / f"{name}.tflite") as draft:
            draft.write_bytes(translated(datasets.MODELS / f"{name}.onnx"))
