"""Turns ONNX's messages into plain data, having checked that every node can be translated."""

from __future__ import annotations

import functools
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import onnx
import onnx.inliner

from workbench.errors import TraceError
from workbench.frontends.onnx import (  # noqa: F401
    casts,
    elementwise,
    images,
    indexing,
    networks,
    recurrent,
    reductions,
    shapes,
)
from workbench.frontends.onnx.loading import ModelError, dtype_of, read_tensor
from workbench.frontends.onnx.registry import OPERATORS
from workbench.ir.dtypes import SHORT_NAMES, Array, DType, TensorType
from workbench.ir.graph import SourceLine
from workbench.process.forks import cached_property

OLDEST_OPSET = 11
#: The last opset whose definitions the operators have been checked against.
NEWEST_OPSET = 29

#: Operators that are translated through the bodies by which the standard defines them.
EXPANDED = (
    "AffineGrid",
    "BlackmanWindow",
    "CausalConvWithState",
    "CenterCropPad",
    "GeGLU",
    "HammingWindow",
    "HannWindow",
    "HardSwish",
    "LinearAttention",
    "LogCumSumExp",
    "Mish",
    "NegativeLogLikelihoodLoss",
    "Pack",
    "SoftmaxCrossEntropyLoss",
    "SwiGLU",
    "Swish",
    "Unpack",
)

#: Operators that hold graphs.
CONTROL = ("If", "Loop", "Scan")

_STANDARD_DOMAINS = ("", "ai.onnx")
_NUMBERS = {
    onnx.AttributeProto.INT,
    onnx.AttributeProto.INTS,
    onnx.AttributeProto.FLOAT,
    onnx.AttributeProto.FLOATS,
}
_DTYPE_ATTRIBUTES = ("to", "dtype", "output_dtype", "precision", "softmax_precision", "stash_type")


@dataclass(frozen=True)
class OnnxCall:
    """A node of the graph, with its attributes as Python values."""

    name: str
    operator: str
    inputs: tuple[str, ...]  # empty for one that is left out
    outputs: tuple[str, ...]
    attributes: Mapping[str, Any]  # a graph is a `Block`
    opset: int
    message: bytes = b""  # the node itself, if its operator is expanded

    @property
    def line(self) -> SourceLine:
        return SourceLine(self.name, 0, self.operator)

    @property
    def reads(self) -> list[str]:
        """The inputs, and then whatever its graphs read from outside."""
        branches = [value for value in self.attributes.values() if isinstance(value, Block)]
        return [
            *filter(None, self.inputs),
            *(name for branch in branches for name in sorted(branch.outer_names)),
        ]


Step = OnnxCall  # its name in the pickles of version 0.1


@dataclass(frozen=True)
class Block:
    """A graph, a branch of an `If`, the body of a loop, or the body that defines an operator."""

    constants: Mapping[str, Array]
    steps: Sequence[OnnxCall]
    outputs: tuple[str, ...]
    inputs: tuple[str, ...] = ()
    declared: tuple[Parameter | None, ...] = ()  # the type of each output, where the model gives it

    @cached_property
    def outer_names(self) -> set[str]:
        """The values of enclosing graphs that it reads."""
        defined, found = {*self.inputs, *self.constants}, set()
        for call in self.steps:
            found |= set(call.reads) - defined
            defined.update(call.outputs)
        return found | (set(self.outputs) - defined)


@dataclass(frozen=True)
class Parameter:
    name: str
    dtype: DType
    shape: tuple[int | str, ...] | None  # a name or "" for a symbolic extent; None for any rank


def parse_model(model: onnx.ModelProto, path: Path | None) -> tuple[list[Parameter], Block]:
    opset = max(
        (entry.version for entry in model.opset_import if entry.domain in _STANDARD_DOMAINS), default=0
    )
    if model.functions:
        try:
            model = onnx.inliner.inline_local_functions(model)
        except (RuntimeError, ValueError, onnx.checker.ValidationError) as error:
            raise ModelError(f"The model's functions cannot be inlined: {error}") from None
    graph = model.graph
    gaps = Counter([*_unsupported_types(graph), *_unsupported_nodes(graph.node, opset)])
    if gaps:
        listed = ", ".join(gap if n == 1 else f"{gap} ({n} nodes)" for gap, n in sorted(gaps.items()))
        raise TraceError(f"The model uses what is not supported: {listed}.")
    parameters = [_parameter(value) for value in graph.input]
    block = _block(graph, opset, path)
    _require_defined(block, set())
    return parameters, block


def expansion(call: OnnxCall, types: Sequence[TensorType | None]) -> tuple[Sequence[str], Block]:
    """The names of the inputs, and the body that defines `call` for inputs of these types."""
    node, schema = onnx.NodeProto.FromString(call.message), onnx.defs.get_schema(call.operator, call.opset)
    if schema.has_context_dependent_function:  # type: ignore[attr-defined]
        opset = max(v for v in schema.context_dependent_function_opset_versions if v <= call.opset)  # type: ignore[attr-defined]
        described = [_type_message(type).SerializeToString() for type in types]
        content = schema.get_context_dependent_function_with_opset_version(opset, call.message, described)  # type: ignore[attr-defined]
    else:
        content = schema.get_function_with_opset_version(call.opset)  # type: ignore[attr-defined]
    body = onnx.FunctionProto.FromString(content)
    given = {
        name: entry.default_value for name, entry in schema.attributes.items() if entry.default_value.type
    }
    given.update((attribute.name, attribute) for attribute in node.attribute)
    opset = max(entry.version for entry in body.opset_import if entry.domain in _STANDARD_DOMAINS)
    if gaps := sorted(set(_unsupported_nodes(body.node, opset))):
        raise NotImplementedError(f"its definition uses what is not supported: {', '.join(gaps)}")
    steps = [_call(inner, call.name, opset, None, given) for inner in body.node]
    return list(body.input), Block({}, steps, tuple(body.output[: len(call.outputs)]))


def _type_message(type: TensorType | None) -> onnx.TypeProto:
    if type is None:
        return onnx.TypeProto()
    return onnx.helper.make_tensor_type_proto(onnx.helper.np_dtype_to_tensor_dtype(type.dtype), type.shape)


def _unsupported_types(graph: onnx.GraphProto) -> Iterator[str]:
    if graph.sparse_initializer:
        yield "sparse initializers"
    defaults = {tensor.name for tensor in graph.initializer}
    for value in (*graph.input, *graph.output):
        kind, element = value.type.WhichOneof("value"), value.type.tensor_type.elem_type
        if kind not in ("tensor_type", None):
            yield f"{value.name!r} of {kind.replace('_', ' ')}"
        elif element and value.name not in defaults and dtype_of(element) not in SHORT_NAMES:
            yield f"{value.name!r} of type {onnx.TensorProto.DataType.Name(element).lower()}"


def _unsupported_nodes(nodes: Sequence[onnx.NodeProto], opset: int) -> Iterator[str]:
    for node in nodes:
        name = node.op_type
        for attribute in node.attribute:
            if attribute.HasField("g"):
                yield from _unsupported_nodes(attribute.g.node, opset)
        if node.domain not in _STANDARD_DOMAINS:
            yield f"{node.domain}.{name}"
        elif name not in (*OPERATORS, *EXPANDED, *CONTROL):
            yield name
        elif not _is_current(name, opset):
            yield f"{name} of opset {opset} (opsets {OLDEST_OPSET} to {NEWEST_OPSET} are)"
        elif name in OPERATORS:
            yield from _unsupported_attributes(node)


@functools.cache
def _is_current(name: str, opset: int) -> bool:
    """Whether `opset` defines the operator as one of the supported opsets does."""
    if opset > onnx.defs.onnx_opset_version() or not onnx.defs.has(name, opset):
        return False
    since = onnx.defs.get_schema(name, opset).since_version
    return (
        since <= NEWEST_OPSET and since == onnx.defs.get_schema(name, max(opset, OLDEST_OPSET)).since_version
    )


def _unsupported_attributes(node: onnx.NodeProto) -> Iterator[str]:
    operator = OPERATORS[node.op_type]
    for attribute in node.attribute:
        if attribute.name not in operator.parameters:
            yield f"{node.op_type} with {attribute.name}"
        elif attribute.name in operator.choices and not attribute.ref_attr_name:
            value = _attribute(attribute.name, attribute, 0, None)
            if not any(type(value) is type(c) and value == c for c in operator.choices[attribute.name]):
                yield f"{node.op_type} with {attribute.name}={value}"


def _parameter(value: onnx.ValueInfoProto) -> Parameter:
    type = value.type.tensor_type
    extents = (
        entry.dim_value if entry.HasField("dim_value") and entry.dim_value >= 0 else entry.dim_param
        for entry in type.shape.dim
    )
    return Parameter(value.name, dtype_of(type.elem_type), tuple(extents) if type.HasField("shape") else None)


def _block(graph: onnx.GraphProto, opset: int, path: Path | None) -> Block:
    steps = [_call(node, node.name or "".join(node.output[:1]), opset, path, {}) for node in graph.node]
    constants = {tensor.name: read_tensor(tensor, path) for tensor in graph.initializer}
    outputs, inputs = (tuple(value.name for value in values) for values in (graph.output, graph.input))
    declared = tuple(
        _parameter(value) if value.type.tensor_type.elem_type else None for value in graph.output
    )
    return Block(constants, steps, outputs, inputs, declared)


def _call(
    node: onnx.NodeProto, name: str, opset: int, path: Path | None, callers: Mapping[str, onnx.AttributeProto]
) -> OnnxCall:
    """Check and convert a node. Inside an operator's body, `callers` has that operator's attributes."""
    schema = onnx.defs.get_schema(node.op_type, opset)
    given = {a.name: callers.get(a.ref_attr_name) if a.ref_attr_name else a for a in node.attribute}
    for key, value in given.items():
        if value is not None and not _fits(value, schema.attributes.get(key), node.op_type in OPERATORS):
            raise ModelError(f"The node {name!r} ({node.op_type}) has a damaged attribute, {key!r}.")
    attributes = {
        key: _attribute(key, value, opset, path) for key, value in given.items() if value is not None
    }
    missing = [key for key, entry in schema.attributes.items() if entry.required and key not in attributes]
    if missing:
        raise ModelError(f"The node {name!r} ({node.op_type}) lacks the attribute {missing[0]!r}.")
    if not schema.min_input <= len(node.input) <= schema.max_input:
        raise ModelError(f"The node {name!r} ({node.op_type}) cannot have {len(node.input)} inputs.")
    if node.op_type in CONTROL and not _graphs_fit(node, attributes):
        raise ModelError(
            f"The node {name!r} ({node.op_type}) and its graph differ in their inputs or outputs."
        )
    message = b""
    if node.op_type in EXPANDED:
        resolved = [onnx.helper.make_attribute(key, value) for key, value in attributes.items()]
        message = onnx.NodeProto(
            op_type=node.op_type, input=node.input, output=node.output, attribute=resolved
        ).SerializeToString()
    return OnnxCall(name, node.op_type, tuple(node.input), tuple(node.output), attributes, opset, message)


def _graphs_fit(node: onnx.NodeProto, attributes: Mapping[str, Any]) -> bool:
    inputs, outputs = len(node.input), len(node.output)
    if node.op_type == "If":
        arms = attributes["then_branch"], attributes["else_branch"]
        return all(not arm.inputs and len(arm.outputs) >= outputs for arm in arms)
    is_loop, body = node.op_type == "Loop", attributes["body"]
    states = inputs - (2 if is_loop else attributes["num_scan_inputs"])
    return bool(
        0 <= states < inputs == len(body.inputs)
        and max(states, outputs) <= len(body.outputs) - is_loop
        and all(node.input[2 * is_loop :])
    )


def _fits(attribute: onnx.AttributeProto, declared: Any, is_ours: bool) -> bool:
    """Whether an attribute has the type that its schema declares.

    An operator in the registry (`is_ours`) serves every opset, so it also takes one kind of number for
    another, and attributes that this opset does not declare.
    """
    if declared is None:
        return is_ours and attribute.type in {*_NUMBERS, onnx.AttributeProto.STRING}
    return attribute.type == int(declared.type) or (
        is_ours and {attribute.type, int(declared.type)} <= _NUMBERS
    )


def _attribute(name: str, attribute: onnx.AttributeProto, opset: int, path: Path | None) -> Any:
    value = onnx.helper.get_attribute_value(attribute)
    if name in _DTYPE_ATTRIBUTES and isinstance(value, int):
        return dtype_of(value) if value else None
    if isinstance(value, onnx.TensorProto):
        return read_tensor(value, path)
    if isinstance(value, onnx.GraphProto):
        return _block(value, opset, path)
    return value.decode(errors="replace") if isinstance(value, bytes) else value


def _require_defined(block: Block, outer: set[str]) -> None:
    defined = {"", *outer, *block.inputs, *block.constants}
    for call in block.steps:
        if missing := sorted(set(call.inputs) - defined):
            raise ModelError(f"The node {call.name!r} reads {missing[0]!r}, which nothing before it defines.")
        for branch in call.attributes.values():
            if isinstance(branch, Block):
                _require_defined(branch, defined)
        defined.update(call.outputs)
    if missing := sorted(set(block.outputs) - defined):
        raise ModelError(f"Nothing in the model defines its output {missing[0]!r}.")
