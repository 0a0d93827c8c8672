"""An ONNX model that needs no download, and inputs for any model."""

from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from workbench.errors import WorkbenchError
from workbench.ir.dtypes import Array

_HEAD_WIDTH = 32
_VOCABULARY = 1000


class _Builder:
    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.weights: list[onnx.TensorProto] = []
        self.scope = ""
        self._rng = np.random.default_rng(0)

    def node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        name = f"{self.scope}/{operator}_{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [name], name, **attributes))
        return name

    def constant(self, array: Array) -> str:
        self.weights.append(numpy_helper.from_array(array, f"weight_{len(self.weights)}"))
        return self.weights[-1].name

    def weight(self, *shape: int, mean: float = 0) -> str:
        return self.constant(self._rng.normal(mean, 0.05, shape).astype(np.float32))

    def linear(self, x: str, inputs: int, outputs: int) -> str:
        return self.node("Add", self.node("MatMul", x, self.weight(inputs, outputs)), self.weight(outputs))

    def add_and_normalize(self, x: str, y: str, width: int) -> str:
        total = self.node("Add", x, y)
        return self.node("LayerNormalization", total, self.weight(width, mean=1), self.weight(width))

    def attention(self, x: str, width: int) -> str:
        def heads(order: list[int]) -> str:
            shape = self.constant(np.array([0, 0, -1, _HEAD_WIDTH]))
            return self.node(
                "Transpose", self.node("Reshape", self.linear(x, width, width), shape), perm=order
            )

        queries, keys, values = heads([0, 2, 1, 3]), heads([0, 2, 3, 1]), heads([0, 2, 1, 3])
        scale = self.constant(np.array(_HEAD_WIDTH**-0.5, np.float32))
        shares = self.node("Softmax", self.node("Mul", self.node("MatMul", queries, keys), scale))
        mixed = self.node("Transpose", self.node("MatMul", shares, values), perm=[0, 2, 1, 3])
        return self.linear(self.node("Reshape", mixed, self.constant(np.array([0, 0, width]))), width, width)


def encoder(layers: int, width: int) -> onnx.ModelProto:
    """A transformer encoder with random weights, from token numbers to a vector for each token."""
    if width < _HEAD_WIDTH or width % _HEAD_WIDTH:
        raise WorkbenchError(f"The width must be a multiple of {_HEAD_WIDTH}, not {width}")
    build = _Builder()
    x = build.node("Gather", build.weight(_VOCABULARY, width), "tokens")
    for layer in range(layers):
        build.scope = f"layer{layer}/attention"
        x = build.add_and_normalize(x, build.attention(x, width), width)
        build.scope = f"layer{layer}/feed_forward"
        hidden = build.node("Gelu", build.linear(x, width, 4 * width))
        x = build.add_and_normalize(x, build.linear(hidden, 4 * width, width), width)
    tokens = helper.make_tensor_value_info("tokens", onnx.TensorProto.INT64, ["batch", "length"])
    vectors = helper.make_tensor_value_info(x, onnx.TensorProto.FLOAT, ["batch", "length", width])
    graph = helper.make_graph(build.nodes, "encoder", [tokens], [vectors], build.weights)
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 20)])


def random_inputs(model: onnx.ModelProto, batch: int, length: int) -> tuple[Array, ...]:
    """An open first axis gets `batch`, and any other `length`. Integers are 0 or 1, which suits masks too."""
    rng, weights = np.random.default_rng(0), {tensor.name for tensor in model.graph.initializer}
    arrays = []
    for type in (value.type.tensor_type for value in model.graph.input if value.name not in weights):
        shape = [max(axis.dim_value, 0) or (length if n else batch) for n, axis in enumerate(type.shape.dim)]
        dtype = helper.tensor_dtype_to_np_dtype(type.elem_type)
        values = rng.integers(0, 2, shape) if dtype.kind in "biu" else rng.standard_normal(shape)
        arrays.append(values.astype(dtype))
    return tuple(arrays)
