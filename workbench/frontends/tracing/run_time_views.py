"""Views whose place in their base is known only at run time: `u[i]` and `u[i : i + 2]`."""

import operator
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from workbench.frontends.tracing import layout as layouts
from workbench.frontends.tracing.gathers import ShiftedStorage, gather, scatter
from workbench.frontends.tracing.layout import Layout, Order
from workbench.frontends.tracing.scalars import Scalar, compute, concrete
from workbench.frontends.tracing.tracer import LinkedStorage, RunTimeOffset, Tracer
from workbench.ir.primitives import Gather
from workbench.ir.store import Node


class Window(NamedTuple):
    start: Scalar | Tracer
    length: int


def keeps_length(item: slice) -> bool:
    """Whether the slice seems to keep its length as the integers change. A wrong guess only costs time."""
    bounds = item.start, item.stop
    if item.step is not None or not all(
        type(bound) is Scalar and issubclass(bound.__class__, int | np.integer) for bound in bounds
    ):
        return False
    if all(bound.known_size() is not None for bound in bounds):
        return False  # a plain view can start at a run-time size
    arithmetic = item.start.recording.inputs.scalar_arithmetic
    lengths = {
        values and int(values[item.stop.slot]) - int(values[item.start.slot])
        for values in (arithmetic.values, arithmetic.with_next_integers())
    }
    return len(lengths) == 1


def _start_and_length(start: int, stop: int, extent: int) -> tuple[int, int]:
    taken = range(extent)[start:stop]
    return taken.start, len(taken)


def window_of(item: slice, extent: int) -> Window:
    """The part of an axis that a slice takes. Its length is guarded, and its start stays a run-time value."""
    start, length = compute(_start_and_length, item.start, item.stop, extent)
    return Window(start, operator.index(concrete(length)))


def run_time_view(
    source: Tracer, indices: Sequence[Node], order: Order, first: Tracer, offsets: Mapping[int, RunTimeOffset]
) -> Tracer:
    """A view of the elements of `source` at `indices`, whose axes are in `order`.

    `first` is the same view with its `offsets`, each along an axis of `source`, at zero.
    """

    def write(node: Node) -> None:
        # `u[i] += 1` ends by assigning the view to itself.
        if not isinstance(node.primitive, Gather) or node is not gather(source, indices, checked=True):
            scatter(source, indices, node, checked=True)

    at_start = first.with_layout(layouts.transposed(first.layout, order))
    kind = ShiftedStorage if source.recording.keeps_control and first.size else LinkedStorage
    storage = kind(
        source, lambda: gather(source, indices, checked=True), write, at_start, [*offsets.values()]
    )
    if isinstance(storage, ShiftedStorage):
        kept = [axis for axis in range(source.ndim) if axis not in offsets or first.ndim == source.ndim]
        storage.places = [
            (
                offsets[axis].steps if axis in offsets else None,
                order.index(kept.index(axis)) if axis in kept else None,
            )
            for axis in range(source.ndim)
        ]
    layout = Layout(layouts.dense(at_start.shape, order).map, first.layout.strides)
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
    offsets = {}
    for axis, (start, length) in windows.items():
        steps = builder.iota((length, *[1] * (source.ndim - order.index(axis) - 1)), 0)
        indices[axis] = builder.apply("add", steps, start.read())
        offsets[axis] = RunTimeOffset(
            start.read(), source.shape[axis] - length + 1, source.layout.strides[axis]
        )
    return run_time_view(source, indices, order, first, offsets)


def as_strided_view(array: Tracer) -> tuple[Tracer, list[RunTimeOffset]] | None:
    """`array` as a plain strided view plus run-time offsets, or None if strides cannot describe it."""
    offsets: list[RunTimeOffset] = []
    while isinstance(array.storage, LinkedStorage):
        whole = array.storage.at_start
        if whole is None:
            return None
        offsets += array.storage.offsets
        array = whole.with_layout(
            Layout(whole.layout.map.then(array.layout.map), array.layout.strides), writeable=array.writeable
        )
    return array, offsets
