"""Evaluates arithmetic on shapes, such as `np.array(x.shape) // 2`, so that run-time sizes stay free."""

import operator
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from workbench.analysis.reads import counted_index
from workbench.ir.dtypes import Array
from workbench.ir.index_map import coordinates
from workbench.ir.interpreter import evaluate_primitive
from workbench.ir.operations import OPERATIONS
from workbench.ir.primitives import Allocate, Cast, Elementwise, Gather, Reduce, Reindex, Update
from workbench.ir.sizes import is_fixed
from workbench.ir.store import Node

_ARITHMETIC = ("add", "subtract", "multiply", "negative", "absolute", "maximum", "minimum", "where")
_COMPARISONS = {
    "less": operator.lt,
    "less_equal": operator.le,
    # Between sizes, `==` would only say whether they are always equal.
    "equal": lambda first, second: first <= second <= first,
    "not_equal": lambda first, second: not first <= second <= first,
}


def _size_in(node: Node) -> int | None:
    """The run-time size that every element of a node of fixed shape is."""
    if not node.operands or not is_fixed(*node.shape):
        return None
    counted = counted_index(node, coordinates(node.shape))
    return counted.constant if counted and not counted.terms and not is_fixed(counted.constant) else None


def known_operands(node: Node) -> tuple[Node, ...]:
    return node.operands if _size_in(node) is None else ()


def needs_fixed_sizes(node: Node) -> bool:
    """Whether its shape, or where it reads, depends on a run-time size."""
    return _size_in(node) is None and not is_fixed(*_sizes_of(node))


def _sizes_of(node: Node) -> Iterator[int]:
    yield from node.shape
    if isinstance(node.primitive, Reindex | Update):
        for index in node.primitive.map.point:
            yield from index.numbers()


def with_values(value: Array, node: Node) -> Array:
    """Pins the sizes in it."""
    return np.array([operator.index(each) for each in value.flat], node.dtype).reshape(value.shape)


def evaluate_known(node: Node, operands: Sequence[Any], *, pin: bool = True) -> Any:
    """From the values of its `known_operands`. None if that takes pinning a size, and it may not."""
    if (number := _size_in(node)) is not None:
        return np.full(node.shape, np.array(number, object))
    for size in _sizes_of(node):
        operator.index(size)
    if any(isinstance(value, np.ndarray) and value.dtype.hasobject for value in operands):
        if (result := _on_objects(node, operands)) is not None:
            return result.astype(node.dtype) if is_fixed(*result.flat) else result
        if not pin:
            return None
        operands = list(map(with_values, map(np.asarray, operands), node.operands))
    return evaluate_primitive(node.primitive, operands)


def _on_objects(node: Node, operands: Sequence[Array]) -> Array | None:
    objects = [np.asarray(value).astype(object) for value in operands]
    match node.primitive:
        case Elementwise(name) if name in _COMPARISONS:
            result = np.frompyfunc(_COMPARISONS[name], 2, 1)(*objects)
        case Elementwise("floor_divide" | "remainder" as name) if all(each > 0 for each in objects[1].flat):
            result = OPERATIONS[name].reference(*objects)
        case Elementwise(name) if name in _ARITHMETIC:
            result = OPERATIONS[name].reference(*objects)
        case Reduce("add" | "multiply" as combiner, axes):
            result = getattr(np, combiner).reduce(objects[0], axes)
        case Reindex(view, None):
            key: Any = (*view.evaluate(), ...)
            result = np.broadcast_to(objects[0][key], view.shape)
        case Update() | Allocate():
            result = evaluate_primitive(node.primitive, objects)
        case Gather() if not any(index.dtype.hasobject for index in operands[1:]):
            result = evaluate_primitive(node.primitive, operands)
        case Cast(dtype, False) if dtype.kind == "i" and all(
            abs(n) <= np.iinfo(dtype).max for n in objects[0].flat
        ):
            result = objects[0]
        case _:
            return None
    return np.asarray(result, object)
