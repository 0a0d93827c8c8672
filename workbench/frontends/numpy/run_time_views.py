"""Views whose place in their base is known only at run time: `u[i]` and `u[i : i + 2]`."""

import operator
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from workbench.frontends.numpy import layout as layouts
from workbench.frontends.numpy.gathers import gather, scatter
from workbench.frontends.numpy.layout import Layout, Order
from workbench.frontends.numpy.scalars import Scalar, compute, concrete
from workbench.frontends.numpy.tracer import LinkedStorage, Move, Tracer
from workbench.ir.primitives import Gather
from workbench.ir.store import Node


class Window(NamedTuple):
    start: Scalar
    length: int


def slides(item: slice) -> bool:
    """Whether the slice seems to keep its length as the integers change. A wrong guess only costs time."""
    bounds = item.start, item.stop
    if item.step is not None or not all(
        type(bound) is Scalar and issubclass(bound.__class__, int | np.integer) for bound in bounds
    ):
        return False
    program = item.start.recording.program
    lengths = {
        values and int(values[item.stop.slot]) - int(values[item.start.slot])
        for values in (program.values, program.with_next_integers())
    }
    return len(lengths) == 1


def _start_and_length(start: int, stop: int, extent: int) -> tuple[int, int]:
    taken = range(extent)[start:stop]
    return taken.start, len(taken)


def window_of(item: slice, extent: int) -> Window:
    """The trace depends on its length alone."""
    start, length = compute(_start_and_length, item.start, item.stop, extent)
    return Window(start, operator.index(concrete(length)))


def moving_view(
    source: Tracer, indices: Sequence[Node], order: Order, first: Tracer, moves: Sequence[Move]
) -> Tracer:
    """The elements of `source` at `indices`, whose axes are in `order`. With no moves it would be `first`."""

    def write(node: Node) -> None:
        # `u[i] += 1` ends by assigning the view to itself.
        if not isinstance(node.primitive, Gather) or node is not gather(source, indices):
            scatter(source, indices, node)

    unmoved = first.with_layout(layouts.transposed(first.layout, order))
    storage = LinkedStorage(source, lambda: gather(source, indices), write, unmoved, moves)
    layout = Layout(layouts.dense(unmoved.shape, order).map, first.layout.strides)
    return Tracer(source.recording, storage, layout, source.writeable)


def windowed(source: Tracer, windows: Mapping[int, Window]) -> Tracer:
    """`source`, cut to a window along each of the given axes."""
    builder, axes = source.recording.builder, range(source.ndim)
    key = tuple((None, windows[axis].length if axis in windows else None, None) for axis in axes)
    first = source.with_layout(layouts.sliced(source.layout, key))
    if not first.size:
        return first
    order = first.order or tuple(axes)
    stored = layouts.permuted(first.shape, order)
    indices = [builder.iota(stored, order.index(axis)) for axis in axes]
    moves = []
    for axis, (start, length) in windows.items():
        steps = builder.iota((length, *[1] * (source.ndim - order.index(axis) - 1)), 0)
        indices[axis] = builder.apply("add", steps, start.read())
        moves.append(Move(start.read(), source.shape[axis] - length + 1, source.layout.strides[axis]))
    return moving_view(source, indices, order, first, moves)


def unlinked(array: Tracer) -> tuple[Tracer, list[Move]] | None:
    """`array` as a view of its own memory and the moves from there, or None if strides cannot say that."""
    moves: list[Move] = []
    while isinstance(array.storage, LinkedStorage):
        whole = array.storage.unmoved
        if whole is None:
            return None
        moves += array.storage.moves
        array = whole.with_layout(
            Layout(whole.layout.map.then(array.layout.map), array.layout.strides), writeable=array.writeable
        )
    return array, moves
