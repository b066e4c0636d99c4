"""A network takes any number of images at once, and the detector any size of image."""

from __future__ import annotations

import onnx


def with_free_axes(model: onnx.ModelProto) -> onnx.ModelProto:
    """Export ends with this. It also migrates a file that states the shape of one training crop."""
    graph = model.graph
    del graph.value_info[:]
    graph.output[0].type.tensor_type.ClearField("shape")
    images, _, rows, columns = graph.input[0].type.tensor_type.shape.dim
    images.dim_param = "images"
    if all(node.op_type != "Flatten" for node in graph.node):
        rows.dim_param, columns.dim_param = "rows", "columns"
    return model
