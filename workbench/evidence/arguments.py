"""Makes private copies of arguments, which are laid out like the originals."""

import copy
import sys
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.lib.array_utils import byte_bounds

from workbench.frontends.nested import labelled_leaves, map_nested
from workbench.ir.dtypes import Array
from workbench.ir.executable import ALIGNMENT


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
        for _, leaf in labelled_leaves(tuple(args))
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

    for _, leaf in labelled_leaves(tuple(args)):
        if on_device(leaf) and leaf.size and id(leaf) not in copies:
            copies[id(leaf)] = _device_copy(leaf)

    def copied(leaf: Any) -> Any:
        try:
            return copy.deepcopy(leaf, copies)
        except (TypeError, copy.Error):  # a module, a lock, an open file
            return leaf

    return tuple(map_nested(copied, tuple(args)))


def _device_copy(array: Any) -> Any:
    """With the same strides, which CuPy's own copies do not keep. It is moved as bytes, to serve
    any dtype.
    """
    cupy = sys.modules["cupy"]
    reaches = [(extent - 1) * stride for extent, stride in zip(array.shape, array.strides, strict=True)]
    before, size = -sum(reach for reach in reaches if reach < 0), sum(map(abs, reaches)) + array.itemsize
    first = array.data + -before
    start = cupy.empty(size + ALIGNMENT, np.uint8).data + first.ptr % ALIGNMENT
    cupy.copyto(cupy.ndarray(size, np.uint8, start), cupy.ndarray(size, np.uint8, first))
    return cupy.ndarray(array.shape, array.dtype, start + before, array.strides)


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
