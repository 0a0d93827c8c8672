"""Reads and writes at positions that are computed at run time."""

import math
from collections.abc import Sequence

from workbench.analysis.ranges import Range, range_of
from workbench.frontends.tracing.recording import current
from workbench.frontends.tracing.scalars import Scalar
from workbench.frontends.tracing.tracer import LinkedStorage, Tracer, require_numbers
from workbench.ir.dtypes import INT64
from workbench.ir.index_map import IndexMap
from workbench.ir.primitives import Gather
from workbench.ir.sizes import at_most, broadcast_shapes, is_fixed
from workbench.ir.store import Node


def positions(index: Tracer | Scalar, extent: int, axis: int) -> Node:
    """An index in int64, checked against `extent`, with negative entries counted from the end."""
    recording = current()
    builder = recording.builder
    node = builder.cast(index.read(), INT64)
    reach = range_of(node)
    message = f"an index is out of bounds for axis {axis}" + f" with size {extent}" * is_fixed(extent)
    if type(index) is Scalar:
        if not index.is_between(-extent, extent - 1):
            raise IndexError(message)
    elif (known := recording.known.value_of(node, pin=False)) is not None:
        if known.size and not (-extent <= int(known.min()) and int(known.max()) < extent):
            raise IndexError(message)
        if known.size == 0 or known.min() >= 0:
            return node
    elif node.type.size and extent == 0:
        raise IndexError(message)
    elif not reach.within(Range(-extent, extent - 1)):
        below = builder.apply("less", node, builder.scalar(-extent, INT64))
        above = builder.apply("less_equal", builder.scalar(extent, INT64), node)
        recording.raise_if(builder.apply("bitwise_or", below, above), IndexError, message)
    if at_most(0, reach.low):
        return node
    negative = builder.apply("less", node, builder.scalar(0, INT64))
    return builder.apply("where", negative, builder.apply("add", node, builder.scalar(extent, INT64)), node)


def gather(array: Tracer, indices: Sequence[Node], *, checked: bool = False) -> Node:
    """`checked` indices come from `positions`, or are otherwise sure to be in range."""
    require_numbers(array.dtype)
    if checked and (found := _in_parent(array, indices)):
        return gather(*found, checked=True)
    return array.recording.builder.gather(
        array.read(), indices, inside=checked and array.recording.keeps_control
    )


def scatter(
    array: Tracer, indices: Sequence[Node], value: Node, *, checked: bool = False, combiner: str | None = None
) -> None:
    """`array[*indices] = value`, written straight into the array's base."""
    array.require_writeable()
    require_numbers(array.dtype)
    builder = array.recording.builder
    if any(0 in index.shape for index in indices):
        return
    frame = builder.broadcast(value, broadcast_shapes(*(index.shape for index in indices)))
    if checked and (found := _in_parent(array, indices)):
        scatter(*found, frame, checked=True, combiner=combiner)
        return
    base = array.storage.load()
    if not base.shape:  # every index is 0, so the last value stays
        base = builder.reshape(base, (1,))
        zero = builder.broadcast(builder.scalar(0, INT64), frame.shape)
        array.storage.store(builder.reshape(builder.scatter(base, [zero], frame, combiner=combiner), ()))
        return
    in_base = current().builder.mapped(array.layout.map, indices)
    array.storage.store(
        builder.scatter(
            base, in_base, frame, inside=checked and array.recording.keeps_control, combiner=combiner
        )
    )


class ShiftedStorage(LinkedStorage):
    """A row or a window at a run-time place. Its parts are read and written straight in the parent.

    So `a[i][j] = x` stores one element, and not a row.
    """

    __slots__ = ("places",)

    #: For each axis of the parent: where the view starts on it, and the axis here that runs along it.
    places: Sequence[tuple[Node | None, int | None]]

    def in_parent(self, indices: Sequence[Node]) -> list[Node]:
        builder, found = current().builder, []
        for start, axis in self.places:
            terms = [term for term in (None if axis is None else indices[axis], start) if term]
            found.append(builder.apply("add", *terms) if len(terms) == 2 else terms[0])
        return found

    def _indices(self, index_map: IndexMap) -> list[Node]:
        builder, shape = current().builder, index_map.shape
        steps = [builder.iota(shape, axis) for axis in range(len(shape))]
        return [builder.broadcast(index, shape) for index in self.in_parent(builder.mapped(index_map, steps))]

    def load_part(self, index_map: IndexMap) -> Node:
        shape = index_map.shape
        if 0 in shape or math.prod(shape) >= self.node.type.size:
            return super().load_part(index_map)
        return gather(self.parent, self._indices(index_map), checked=True)

    def store_part(self, index_map: IndexMap, value: Node) -> None:
        shape = index_map.shape
        if 0 in shape or math.prod(shape) >= self.node.type.size:
            super().store_part(index_map, value)
        elif not isinstance(value.primitive, Gather) or value is not self.load_part(index_map):
            scatter(self.parent, self._indices(index_map), value, checked=True)


def _in_parent(array: Tracer, indices: Sequence[Node]) -> tuple[Tracer, list[Node]] | None:
    """For a view at a run-time place."""
    storage = array.storage
    if type(storage) is not ShiftedStorage:
        return None
    return storage.parent, storage.in_parent(current().builder.mapped(array.layout.map, indices))
