"""Which elements of its operands a node reads for one element of its own.

Grouping prices these reads and lowering emits them, so both take them from here.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from workbench.ir.dtypes import Shape, row_major_strides
from workbench.ir.index import Axis, Index, Lookup
from workbench.ir.index_map import IndexMap, Point, flatten
from workbench.ir.kernel import axes_of
from workbench.ir.primitives import Contract, Gather, Input, Iota, Reduce, Reindex, Scatter, Update
from workbench.ir.sizes import estimate
from workbench.ir.store import Node


class Root(NamedTuple):
    """A node that a kernel stores, for each `point` over `axes`. An update runs over its value's shape."""

    node: Node
    point: Point
    axes: tuple[Axis, ...]


def fresh_axes(shape: Shape, taken: Iterable[Axis] = ()) -> tuple[Point, tuple[Axis, ...]]:
    """A point that runs over `shape`, and its axes.

    Each takes the lowest number that is free for its extent. So a row's maximum, its sum and the final
    pass over it all name the same axis, and what they have in common is one value.
    """
    used, point, axes = set(taken), [], []
    for extent in shape:
        axis = Axis(extent, 0)
        while axis in used:
            axis = Axis(extent, axis.number + 1)
        point.append(Index.of(axis))
        if extent != 1:
            used.add(axis)
            axes.append(axis)
    return tuple(point), tuple(axes)


@lru_cache(1 << 12)
def reduced_point(reduce: Reduce, source: Shape, point: Point) -> tuple[Point, tuple[Axis, ...]]:
    """Where a reduction reads its operand, and the new axes that it folds."""
    folded, axes = fresh_axes(tuple(source[axis] for axis in reduce.axes), axes_of(point))
    inner, outer = iter(folded), iter(point)
    return tuple(next(inner if axis in reduce.axes else outer) for axis in range(len(source))), axes


class Factors(NamedTuple):
    """Where a product reads its two operands, and the new axis that it sums along."""

    left: Point
    right: Point
    axis: Axis


def factor_points(depth: int, point: Point) -> Factors:
    *batch, row, column = point
    (along,), (axis,) = fresh_axes((depth,), axes_of(point))
    return Factors((*batch, row, along), (*batch, along, column), axis)


def ordered_axes(index: Index) -> tuple[Axis, ...]:
    """Largest stride first."""
    return tuple(
        sorted(
            index.axes,
            key=lambda axis: (-abs(estimate(index.factor_of(axis))), estimate(axis.extent), axis.number),
        )
    )


def viewed_point(view: Reindex, source: Shape, point: Point) -> Point:
    """Where a view reads its source. A guarded read is clamped, so that it is safe wherever it is moved."""
    wanted = view.map.at(point)
    return tuple(index.clamp(extent) for index, extent in zip(wanted, source, strict=True))


def counted_index(node: Node, point: Point) -> Index | None:
    """The element at `point` of an index array that only counts, and so needs no data."""
    if isinstance(node.primitive, Reindex) and node.primitive.fill is None:
        point, node = node.primitive.map.at(point), node.operands[0]
    return point[0] if isinstance(node.primitive, Iota) else None


def number_at(node: Node) -> int | None:
    """The value of a scalar that is one element of a count. `Builder.scalar` spells a run-time size so."""
    counted = None if node.shape or not node.operands else counted_index(node, ())
    return counted.constant if counted and not counted.terms else None


def viewed_base(node: Node) -> Node:
    while isinstance(node.primitive, Reindex):
        node = node.operands[0]
    return node


def is_reshape(node: Node) -> bool:
    if not isinstance(node.primitive, Reindex) or node.type.size != node.operands[0].type.size:
        return False
    return node.primitive == Reindex(IndexMap.reshape(node.operands[0].shape, node.shape))


def strides_of(storage: Node) -> Shape:
    """In elements: an argument's own, or those of any other node once it is stored."""
    if isinstance(storage.primitive, Input):
        return storage.primitive.strides
    return row_major_strides(storage.shape)


def viewed_strides(node: Node) -> Shape:
    """As `strides_of`, except that a view has the strides with which it walks what it shows."""
    primitive = node.primitive
    if isinstance(primitive, Reindex):
        offset = flatten(primitive.map.point, viewed_strides(node.operands[0]))
        return tuple(offset.factor_of(Axis(extent, axis)) for axis, extent in enumerate(node.shape))
    return strides_of(node)


class _Unknown(NamedTuple):
    """Stands for a gather's index before it is lowered."""

    number: int
    axes: frozenset[Axis]
    array: int  # its `id`: cached points outlive graphs, and must not keep their nodes alive
    point: Point


def indexed_point(arrays: tuple[Node, ...], indexed: Node, point: Point) -> Point:
    """Where a gather reads or a scatter writes."""
    indices = []
    for number, (array, extent) in enumerate(zip(arrays, indexed.shape, strict=True)):
        view = array.primitive
        varying = view.map.at(point) if isinstance(view, Reindex) else point
        unknown = _Unknown(number, axes_of(varying), id(array), point)
        counted = counted_index(array, point)
        indices.append(counted.clamp(extent) if counted else Index.of(Lookup(unknown, extent)))
    return tuple(indices)


def operand_reads(node: Node, point: Point) -> Iterator[tuple[Node, Point]]:
    """The elements that computing `node` at `point` needs. For an update, `point` is in its value."""
    operands = node.operands
    match node.primitive:
        case Reindex() as view:
            yield operands[0], viewed_point(view, operands[0].shape, point)
        case Reduce() as reduce:
            if operands[0].type.size:
                yield operands[0], reduced_point(reduce, operands[0].shape, point)[0]
        case Contract():
            yield from zip(operands, factor_points(operands[0].shape[-1], point)[:2], strict=True)
        case Gather():
            yield operands[0], indexed_point(operands[1:], operands[0], point)
            yield from ((array, point) for array in operands[1:])
        case Update() | Scatter():
            yield from ((operand, point) for operand in operands[1:])
        case _:
            yield from ((operand, point if operand.shape else ()) for operand in operands)
