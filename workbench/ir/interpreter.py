"""Runs a graph with NumPy. It is the oracle against which every pass is tested.

Run-time sizes have the values of the call that was traced.
"""

import builtins
import importlib
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias, assert_never

import numpy as np

from workbench.ir import primitives
from workbench.ir.control import Branch, Loop
from workbench.ir.dtypes import Array
from workbench.ir.executable import Operand
from workbench.ir.graph import Graph
from workbench.ir.lengths import common_lengths, lengths_or_full
from workbench.ir.operations import OPERATIONS
from workbench.ir.primitives import Primitive, identity_of
from workbench.ir.sizes import value_of
from workbench.ir.store import Node

#: `evaluate_primitive`, or something that stands in for it.
Evaluate: TypeAlias = Callable[[Primitive, Sequence[Any]], Any]


def interpret(graph: Graph, inputs: Sequence[Array]) -> list[Array]:
    """The graph's outputs. Inputs that the graph writes are changed in place."""
    values = evaluate_nodes(graph, inputs, checked=True)
    outputs = [np.array(values[node], order="C") for node in graph.roots.outputs]
    for target, final in [(values[target], values[final].copy()) for target, final in graph.roots.writes]:
        target[...] = final
    return outputs


def evaluate_nodes(
    graph: Graph, inputs: Sequence[Array], *, checked: bool = False, evaluate: Evaluate | None = None
) -> dict[Node, Any]:
    """With `checked`, a check that fails raises its error."""
    checks = {check.failed: check for check in reversed(graph.roots.checks)} if checked else {}
    values: dict[Node, Any] = {}
    for node in graph:
        if isinstance(node.primitive, primitives.Input):
            values[node] = np.asarray(inputs[node.primitive.position])
        else:
            values[node] = evaluate_node(node, values, evaluate or evaluate_primitive)
        if node in checks and values[node]:
            raise getattr(builtins, checks[node].error)(checks[node].message)
    return values


def evaluate_node(node: Node, values: dict[Node, Any], evaluate: Evaluate) -> Any:
    if any(operand.lengths for operand in node.operands):
        operands = _operands_within_lengths(node, values)
    else:
        operands = [values[operand] for operand in node.operands]
    if isinstance(node.primitive, primitives.Control):
        return _run_control(node.primitive, operands, evaluate)
    return evaluate(node.primitive, operands)


def _operands_within_lengths(node: Node, values: dict[Node, Any]) -> list[Any]:
    """Arrays keep their capacity here. What lies past a length is left out where that would matter."""

    def existing(value: Array, lengths: Sequence[Node | None]) -> Array:
        return value[tuple(slice(length and int(values[length])) for length in lengths)]

    def filled(operand: Node, fill: Any, lengths: Sequence[Node | None]) -> Array:
        result = np.full(values[operand].shape, fill, operand.dtype)
        existing(result, lengths)[...] = existing(values[operand], lengths)
        return result

    first, *others = node.operands
    operands = [values[operand] for operand in node.operands]
    match node.primitive:
        case primitives.Reduce(combiner):
            operands = [filled(first, identity_of(combiner, first.dtype), lengths_or_full(first))]
        case primitives.Contract():
            left, right = lengths_or_full(first), lengths_or_full(others[0])
            depth = left[-1] or right[-2]
            operands = [
                filled(first, 0, (*left[:-1], depth)),
                filled(others[0], 0, (*right[:-2], depth, right[-1])),
            ]
        case primitives.Elementwise("integer_power"):  # NumPy's raises for a negative exponent
            operands[1] = filled(others[0], 0, lengths_or_full(others[0]))
        case primitives.Scatter():
            operands[1:] = [existing(operand, common_lengths(others)) for operand in operands[1:]]
    return operands


def _run_control(control: primitives.Control, operands: Sequence[Any], evaluate: Evaluate) -> list[Array]:
    def run(body: Graph, inputs: Sequence[Any]) -> list[Array]:
        values = evaluate_nodes(body, inputs, checked=True, evaluate=evaluate)
        return [values[node] for node in body.roots.outputs]

    if isinstance(control, Branch):
        return run(control.if_true if operands[0] else control.if_false, operands[1:])
    assert isinstance(control, Loop)
    start, stop, *passed = operands
    state, captured = passed[: len(control.results)], passed[len(control.results) :]
    for counter in range(int(start), int(stop), control.step):
        done, *state = run(control.body, [np.int64(counter), *state, *captured])
        if done:
            break
    return state


@np.errstate(all="ignore")
def evaluate_primitive(primitive: Primitive, operands: Sequence[Any]) -> Any:
    match primitive:
        case primitives.Input():
            raise primitives.MalformedForm("an input has no value of its own")
        case primitives.Constant():
            return primitive.array
        case primitives.Iota(extent, dtype):
            return np.arange(value_of(extent), dtype=dtype)
        case primitives.Count(capacity):
            return np.arange(value_of(capacity))
        case primitives.Component(position):
            return np.asarray(operands[0].imag if position else operands[0].real)
        case primitives.Compose():
            return np.stack(operands, -1).view(np.result_type(operands[0].dtype, 1j))[..., 0]
        case primitives.Overflows(name):
            exact = OPERATIONS[name].reference(*(operand.astype(object) for operand in operands))
            return np.asarray(not -(1 << 63) <= exact < 1 << 63)
        case primitives.Control():
            return _run_control(primitive, operands, evaluate_primitive)
        case primitives.Allocate(type):
            return operands[0] if operands else np.zeros(tuple(map(value_of, type.shape)), type.dtype)
        case primitives.Elementwise(name):
            operation = OPERATIONS[name]
            return np.asarray(operation.reference(*operands), operation.result_dtype(operands[-1].dtype))
        case primitives.Cast(dtype, reinterpret):
            return operands[0].view(dtype) if reinterpret else operands[0].astype(dtype)
        case primitives.Reindex():
            return _reindex(primitive, operands[0])
        case primitives.Gather():
            source, *indices = operands
            return np.asarray(source[_clamped(indices, source)])
        case primitives.Reduce(combiner, axes):
            dtype = operands[0].dtype
            start = identity_of(combiner, dtype)
            return np.asarray(getattr(np, combiner).reduce(operands[0], axes, dtype, initial=start))
        case primitives.Scan(combiner, axis):
            return _scan(combiner, operands[0], axis)
        case primitives.Contract(normalized):
            left, right = operands
            return np.matmul(exponential_weights(left, -1) if normalized else left, right)
        case primitives.Update(index_map):
            return _assign(operands[0], index_map.evaluate(), operands[1])
        case primitives.Scatter(packs=True):
            base, value, mask = operands
            return _assign(base, (np.arange(np.count_nonzero(mask)),), value[mask])
        case primitives.Scatter(_, combiner):
            base, value, *indices = operands
            return _assign(base, _clamped(indices, base), value, combiner)
        case primitives.Variable() | primitives.Derivative():
            raise primitives.MalformedForm("a gradient must be written out before it is run")
        case primitives.HostCall(function, arguments, keywords):
            return call_host(function, arguments, keywords, operands)
        case primitives.Result(position):
            return operands[0][position]
        case _:
            assert_never(primitive)


@np.errstate(all="ignore")
def exponential_weights(scores: Array, axis: int) -> Array:
    weights = np.exp(scores - scores.max(axis, keepdims=True))
    return np.asarray(weights / weights.sum(axis, keepdims=True))


def call_host(
    function: str, arguments: Sequence[Any], keywords: Sequence[tuple[str, Any]], operands: Sequence[Array]
) -> list[Array]:
    def bind(argument: Any) -> Any:
        if isinstance(argument, Operand):
            return operands[argument.position]
        return tuple(map(bind, argument)) if isinstance(argument, tuple) else argument

    results = _resolve(function)(*map(bind, arguments), **{name: bind(value) for name, value in keywords})
    return [np.asarray(result) for result in (results if isinstance(results, tuple | list) else [results])]


def _resolve(dotted: str) -> Callable[..., Any]:
    root, *names = dotted.split(".")
    found: Any = importlib.import_module(root)
    for name in names:
        found = getattr(found, name)
    return found  # type: ignore[no-any-return]


def _clamped(indices: Sequence[Array], indexed: Array) -> tuple[Array, ...]:
    return tuple(np.clip(index, 0, n - 1) for index, n in zip(indices, indexed.shape, strict=True))


def _assign(base: Array, indices: tuple[Array, ...], value: Array, combiner: str | None = None) -> Array:
    result = base.copy()
    if combiner:
        OPERATIONS[combiner].reference.at(result, indices, value)  # type: ignore[attr-defined]
    else:
        result[indices] = value
    return result


def _scan(combiner: str, terms: Array, axis: int) -> Array:
    if combiner in primitives.COMBINERS:
        return np.asarray(getattr(np, combiner).accumulate(terms, axis, terms.dtype))
    totals = terms.copy()
    steps = np.moveaxis(totals, axis, 0)
    for place in range(1, len(steps)):
        steps[place] = OPERATIONS[combiner].reference(steps[place - 1], steps[place])
    return totals


def _reindex(primitive: primitives.Reindex, source: Array) -> Array:
    shape = tuple(map(value_of, primitive.map.shape))
    if not np.ndim(source) and primitive.fill is None:  # as in `np.ones(n)`; no index is needed
        return np.broadcast_to(source, shape)
    indices = primitive.map.evaluate()
    clamped = _clamped(indices, source)
    result = np.broadcast_to(source[clamped], shape)
    if primitive.fill is None:
        return result
    inside = np.all([index == kept for index, kept in zip(indices, clamped, strict=True)], axis=0)
    return np.where(inside, result, primitive.fill.array)
