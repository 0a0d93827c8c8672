"""The geometry of views: which element of its base each element is, and which strides NumPy would report.

The graph's values are all row-major. An array with another layout is a transposed view of one. Its
*order* lists its axes from the outermost in memory to the innermost: `(1, 0)` for a Fortran matrix.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from workbench.ir.dtypes import Shape, row_major_strides
from workbench.ir.index import Axis, Index
from workbench.ir.index_map import IndexMap, coordinates, flatten
from workbench.ir.sizes import broadcast_shapes, divide_up, is_fixed

#: Axes from the one with the largest stride to the one with the smallest.
Order: TypeAlias = tuple[int, ...]
#: One item per axis: a position, a slice as `(start, stop, step)`, or None for a new axis.
BasicKey: TypeAlias = tuple[int | tuple[int | None, int | None, int | None] | None, ...]

_CACHE_SIZE = 1 << 12


class Layout(NamedTuple):
    map: IndexMap
    strides: Shape  # NumPy's, in elements


def inverse(order: Sequence[int]) -> Order:
    return tuple(sorted(range(len(order)), key=order.__getitem__))


def permuted(items: Sequence[int], order: Sequence[int]) -> Shape:
    return tuple(items[axis] for axis in order)


@lru_cache(_CACHE_SIZE)
def dense(stored: Shape, order: Order | None = None) -> Layout:
    """The layout of an array that shows a whole base of shape `stored`. Base axis `i` is its `order[i]`."""
    whole = Layout(IndexMap.identity(stored), row_major_strides(stored))
    return whole if order is None else transposed(whole, inverse(order))


def viewed(layout: Layout, view: IndexMap) -> Layout:
    """The layout of an affine view."""
    offset = flatten(view.point, layout.strides)
    strides = tuple(offset.factor_of(Axis(extent, axis)) for axis, extent in enumerate(view.shape))
    return Layout(layout.map.then(view), strides)


@lru_cache(_CACHE_SIZE)
def transposed(layout: Layout, order: Order) -> Layout:
    return Layout(
        layout.map.then(IndexMap.transpose(layout.map.shape, order)), permuted(layout.strides, order)
    )


def taken_by(bounds: tuple[int | None, int | None, int | None], extent: int) -> tuple[int, int, int]:
    """The start, the step and the length of a slice."""
    if is_fixed(*bounds, extent):
        taken = range(extent)[slice(*bounds)]
        return taken.start, taken.step, len(taken)
    step = 1 if bounds[2] is None else operator.index(bounds[2])
    if not step:
        raise ValueError("slice step cannot be zero")
    ends = (0, extent) if step > 0 else (extent - 1, -1)
    start, stop = (
        end if bound is None else min(max(bound if bound >= 0 else bound + extent, min(ends)), max(ends))
        for bound, end in zip(bounds, ends, strict=False)
    )
    return start, step, max(divide_up((stop - start) * (1 if step > 0 else -1), abs(step)), 0)


@lru_cache(_CACHE_SIZE)
def sliced(layout: Layout, key: BasicKey) -> Layout:
    extents = enumerate(layout.map.shape)
    shape: list[int] = []
    point: list[Index] = []
    for item in key:
        if item is None:
            shape.append(1)
            continue
        axis, extent = next(extents)
        if not isinstance(item, tuple):
            if not -extent <= item < extent:
                raise IndexError(f"index {item} is out of bounds for axis {axis} with size {extent}")
            point.append(Index.of(item if item >= 0 else item + extent))
        else:
            start, step, count = taken_by(item, extent)
            point.append(Index.of(Axis(count, len(shape))) * step + (start if count else 0))
            shape.append(count)
    return viewed(layout, IndexMap(tuple(shape), tuple(point)))


@lru_cache(_CACHE_SIZE)
def reshaped(layout: Layout, shape: Shape) -> Layout | None:
    """The layout of a row-major reshape, or None where NumPy has to copy."""
    source = layout.map.shape
    if 0 in shape:
        return Layout(IndexMap(shape, (Index.of(0),) * len(layout.map.point)), row_major_strides(shape))
    runs: list[tuple[int, int]] = []  # (extent, stride) of axes that merge, innermost first
    for extent, stride in zip(reversed(source), reversed(layout.strides), strict=True):
        if extent > 1 and runs and stride == math.prod(runs[-1]):
            runs[-1] = (runs[-1][0] * extent, runs[-1][1])
        elif extent > 1:
            runs.append((extent, stride))
    strides: list[int] = []
    left, stride = 1, 1
    for extent in reversed(shape):
        if left == 1 and extent > 1:
            left, stride = runs.pop(0)
        if left % extent:
            return None
        strides.append(stride)
        left, stride = left // extent, stride * extent
    return Layout(layout.map.then(IndexMap.reshape(source, shape)), tuple(reversed(strides)))


@lru_cache(_CACHE_SIZE)
def aligned(index_map: IndexMap, shape: Shape, order: Order | None) -> IndexMap:
    """`index_map` broadcast to `shape`, with its axes then put in `order`."""
    if index_map.shape != shape:
        index_map = index_map.then(IndexMap.broadcast(index_map.shape, shape))
    return index_map if order is None else index_map.then(IndexMap.transpose(shape, order))


def is_contiguous(shape: Shape, strides: Shape) -> bool:
    expected = row_major_strides(shape)
    return 0 in shape or all(n == 1 or a == b for n, a, b in zip(shape, strides, expected, strict=True))


def overlaps_itself(shape: Shape, strides: Shape, itemsize: int = 1) -> bool:
    """Whether two elements may share an address. `itemsize` is in the unit of the strides."""
    reach = itemsize - 1
    for stride, extent in sorted((abs(s), n) for s, n in zip(strides, shape, strict=True) if n > 1):
        if stride <= reach:
            return 0 not in shape
        reach += stride * (extent - 1)
    return False


def simplest(shape: Shape, order: Sequence[int]) -> Order | None:
    """`order`, or None if it differs from row-major only in axes of one element."""
    longer = [axis for axis in order if shape[axis] != 1]
    return None if 0 in shape or longer == sorted(longer) else tuple(order)


def order_letter(order: str | None, default: str) -> str:
    """NumPy's `order` argument, which may be None or in lower case."""
    letter = default if order is None else order.upper()
    if letter not in ("C", "F", "A", "K"):
        raise ValueError(f"order must be one of 'C', 'F', 'A', or 'K' (got {order!r})")
    return letter


def copy_order(shape: Shape, strides: Shape, order: str | None) -> Order | None:
    """The order of a copy that is made with NumPy's `order` argument."""
    letter = order_letter(order, "K")
    axes = range(len(shape))
    if letter == "F" or (letter == "A" and is_contiguous(shape[::-1], strides[::-1])):
        return simplest(shape, axes[::-1])
    return simplest(shape, sorted(axes, key=lambda axis: -abs(strides[axis]))) if letter == "K" else None


@lru_cache(_CACHE_SIZE)
def iteration(layouts: tuple[Layout, ...]) -> tuple[Shape, Order | None]:
    """The shape to which operands broadcast, and the order that NumPy gives a result computed from them."""
    shape = broadcast_shapes(*(layout.map.shape for layout in layouts))
    strides = [
        [0] * (len(shape) - len(own)) + [abs(s) * (n != 1) for s, n in zip(own, view.shape, strict=True)]
        for view, own in layouts
    ]
    # An insertion sort from the innermost axis. Operands that disagree leave a pair in row-major order.
    inner_first: list[int] = []
    for axis in reversed(range(len(shape))):
        place = len(inner_first)
        for earlier in reversed(range(place)):
            other = inner_first[earlier]
            votes = [own[other] > own[axis] for own in strides if own[other] and own[axis]]
            if not all(votes):
                break
            if votes:
                place = earlier
        inner_first.insert(place, axis)
    return shape, simplest(shape, inner_first[::-1])


def along(shape: Shape, axis: int, extent: int, index: Index | None = None) -> IndexMap:
    """The map that gives `axis` a new extent and reads it at `index`, and leaves the other axes alone."""
    result = (*shape[:axis], extent, *shape[axis + 1 :])
    point = coordinates(result)
    return IndexMap(result, point if index is None else (*point[:axis], index, *point[axis + 1 :]))
