"""Walks nested arguments and results, and makes private copies that are laid out like the originals."""

import copy
import dataclasses
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.lib.array_utils import byte_bounds

from workbench.ir.dtypes import Array
from workbench.ir.executable import ALIGNMENT


def leaves(tree: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    """Everything inside tuples, lists, mappings and dataclasses, each with the path that leads to it."""
    if isinstance(tree, tuple | list):
        for position, item in enumerate(tree):
            yield from leaves(item, f"{path}[{position}]")
    elif isinstance(tree, Mapping):
        for key in sorted(tree, key=repr):
            yield from leaves(tree[key], f"{path}[{key!r}]")
    elif dataclasses.is_dataclass(tree) and not isinstance(tree, type):
        for field in dataclasses.fields(tree):
            yield from leaves(getattr(tree, field.name), f"{path}.{field.name}")
    else:
        yield path, tree


def map_leaves(function: Callable[[Any], Any], tree: Any) -> Any:
    """The same tuples, lists and dicts around `function` of each thing inside them."""
    if isinstance(tree, tuple | list):
        items = [map_leaves(function, item) for item in tree]
        return getattr(tree, "_make", type(tree))(items)
    if isinstance(tree, dict):
        return {key: map_leaves(function, item) for key, item in tree.items()}
    return function(tree)


def taking_keywords_last(function: Callable[..., Any]) -> Callable[..., Any]:
    """`function`, with a dict of its keywords as its last argument, so that their arrays are copied too."""
    return lambda *args: function(*args[:-1], **args[-1])


def on_device(value: Any) -> bool:
    return type(value).__module__.partition(".")[0] == "cupy" and hasattr(value, "get")


def to_host(value: Any) -> Any:
    return value.get() if on_device(value) else value


def address(array: Array) -> int:
    return int(array.__array_interface__["data"][0])


def private_copy(args: Sequence[Any]) -> tuple[Any, ...]:
    """A deep copy in which arrays keep their strides, their alignment and their overlaps with each other."""
    arrays = [
        leaf
        for _, leaf in leaves(tuple(args))
        if type(leaf) is np.ndarray and leaf.size and leaf.dtype != object
    ]
    copies: dict[int, Any] = {}
    for low, high, members in _overlapping(arrays):
        memory = np.empty(high - low + ALIGNMENT, np.uint8)
        start = (low - address(memory)) % ALIGNMENT
        for array in members:
            twin: Array = np.ndarray(
                array.shape, array.dtype, memory.data, start + address(array) - low, array.strides
            )
            twin[...] = array
            twin.flags.writeable = array.flags.writeable
            copies[id(array)] = twin

    def copied(leaf: Any) -> Any:
        try:
            return copy.deepcopy(leaf, copies)
        except (TypeError, copy.Error):  # a module, a lock, an open file
            return leaf

    return tuple(map_leaves(copied, tuple(args)))


def _overlapping(arrays: Sequence[Array]) -> list[tuple[int, int, list[Array]]]:
    """Disjoint spans of memory, each with the arrays that lie in it."""
    spans: list[tuple[int, int, list[Array]]] = []
    for array in sorted(arrays, key=byte_bounds):
        low, high = byte_bounds(array)
        if spans and low < spans[-1][1]:
            low, end, members = spans.pop()
            spans.append((low, max(high, end), [*members, array]))
        else:
            spans.append((low, high, [array]))
    return spans


def same_bits(first: Array, second: Array) -> bool:
    """For arrays of one shape and dtype."""
    if first.dtype.kind in "OUSTM" or first.dtype.itemsize not in (1, 2, 4, 8):
        return bool(np.array_equal(first, second, equal_nan=first.dtype.kind in "fcM"))
    unsigned = f"u{first.dtype.itemsize}"
    return bool(np.array_equal(first.view(unsigned), second.view(unsigned)))
