"""An array with a run-time length. It is always a view of a tracer, whose shape is fixed."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import Any, NamedTuple, NoReturn

import numpy as np

from workbench.frontends.lengths.affine import Affine, apply
from workbench.frontends.lengths.extents import (
    Extent,
    Extents,
    Length,
    along,
    are_fixed,
    capacities,
    steps,
)
from workbench.frontends.tracing import layout as layouts
from workbench.frontends.tracing.dispatch import Function, Lowering, call
from workbench.frontends.tracing.gathers import gather, scatter
from workbench.frontends.tracing.layout import Order
from workbench.frontends.tracing.recording import Unsupported, current
from workbench.frontends.tracing.run_time_views import Window, windowed
from workbench.frontends.tracing.traced import ARITHMETIC, Traced, python_operator
from workbench.frontends.tracing.tracer import ATTRIBUTES, METHODS, Storage, Tracer, as_array, new_array
from workbench.ir.dtypes import DType, Shape
from workbench.ir.store import Node

#: For each function that can take or make an array of run-time length, its lowering.
RULES: dict[Any, Function] = {}


def rule_for(*functions: Any) -> Callable[[Lowering], Lowering]:
    def register(lowering: Lowering) -> Lowering:
        RULES.update(dict.fromkeys(functions, lowering))
        return lowering

    return register


class Walk(NamedTuple):
    """The position along one axis of the base: `start`, plus `step` times that along the view's `axis`."""

    start: Affine
    step: Affine = Affine(0)
    axis: int | None = None


class Temporary(Storage):
    """Holds a computed value at its capacity. Readers take the value itself, so it is seldom stored."""

    __slots__ = ("_values", "extents")

    def __init__(self, value: Node, extents: Extents) -> None:
        self.extents = extents  # in the order of memory
        self._values: dict[Node, Node] = {}
        super().__init__(self.padded(value))

    def padded(self, value: Node) -> Node:
        value = with_lengths(value, self.extents)
        node = current().builder.padded(value)
        self._values[node] = value
        return node

    @property
    def value(self) -> Node | None:
        """None once a part of it has been written."""
        return self._values.get(self.load())


def with_lengths(node: Node, extents: Sequence[Extent]) -> Node:
    """A value that is the same all along an axis, as `np.zeros(k)` is, has not been given its length yet."""
    known = node.lengths or [None] * len(extents)
    if all(own or not isinstance(extent, Length) for own, extent in zip(known, extents, strict=True)):
        return node
    indices = [along(steps(extent), node.shape, axis) for axis, extent in enumerate(extents)]
    return current().builder.gather(node, indices, inside=True)


def in_order(extents: Extents, order: Order | None) -> Extents:
    return tuple(extents[axis] for axis in order) if order else extents


class Varying(Traced):
    """Inside this package its extents may all be ints. The user's code gets a tracer then: see `settled`."""

    __slots__ = ("base", "born", "extents", "walks")

    def __init__(self, base: Tracer, walks: Sequence[Walk], extents: Sequence[Extent]) -> None:
        self.recording = base.recording
        self.born = self.recording.regions.innermost_number
        self.base, self.walks, self.extents = base, tuple(walks), tuple(extents)

    @staticmethod
    def of(array: Any, extents: Extents | None = None) -> Varying:
        """Any operand as one of these. `extents` cut a tracer short."""
        if type(array) is Varying:
            return array
        base = as_array(array)
        walks = [Walk(Affine(0), Affine(1), axis) for axis in range(base.ndim)]
        own = Tracer(
            base.recording, base.storage, base.layout, base.writeable, base.kind
        )  # `shape` can be set
        return Varying(own, walks, base.shape if extents is None else extents)

    @property
    def order(self) -> Order | None:
        """The order of its axes in memory."""
        strides = [0] * self.ndim
        for walk, stride in zip(self.walks, self.base.layout.strides, strict=True):
            if walk.axis is not None:
                strides[walk.axis] += stride * (1 if walk.step.terms else walk.step.constant)
        return layouts.copy_order(capacities(self.extents), tuple(strides), "K")

    def is_same_view(self, other: Varying) -> bool:
        return bool(self._identity == other._identity)

    @property
    def _identity(self) -> Any:
        return self.base.storage, self.base.layout, self.walks, self.extents

    def locate(self, point: Sequence[Node]) -> list[Node]:
        """The indices in the base of the elements at `point`."""
        return [_walked(walk, None if walk.axis is None else point[walk.axis]) for walk in self.walks]

    def _indices(self, extents: Extents, order: Order | None) -> list[Node]:
        shape, place = capacities(in_order(extents, order)), (order or range(self.ndim)).index
        return [
            self.recording.builder.broadcast(walk.start.node, shape)
            if walk.axis is None
            else along(_walked(walk, steps(extents[walk.axis])), shape, place(walk.axis))
            for walk in self.walks
        ]

    def _whole_value(self, extents: Extents, order: Order | None) -> Node | None:
        """The value of a temporary, if this view shows all of it."""
        storage, axes = self.base.storage, order or range(self.ndim)
        if type(storage) is not Temporary or in_order(extents, order) != storage.extents:
            return None
        walks = [self.walks[axis] for axis in self.base.order or range(self.base.ndim)]
        return storage.value if walks == [Walk(Affine(0), Affine(1), axis) for axis in axes] else None

    def gather(self, indices: Sequence[Node], extents: Extents) -> Node:
        """The elements at these indices of the base."""
        base = self.base
        # A fixed part, such as the first element, is a view, which cannot move along a length.
        if type(base.storage) is Temporary and (value := base.storage.value) and base.size == value.type.size:
            base = Tracer(self.recording, Storage(value), base.layout)
        if not base.size:  # then there are no indices, or a check before this has failed
            return with_lengths(
                self.recording.builder.broadcast(self.recording.number(0, base.dtype), capacities(extents)),
                extents,
            )
        return with_lengths(gather(base, indices, checked=True), extents)

    def scatter(self, indices: Sequence[Node], extents: Extents, value: Node) -> None:
        value = self.recording.builder.broadcast(value, capacities(extents))
        if not self.base.size:
            self.base.require_writeable()
            return
        # The index along an axis of one element is forgotten, and its length with it.
        value = with_lengths(value, extents) if 1 in self.base.shape else value
        scatter(self.base, indices, value, checked=True)

    def at_capacity(self, extents: Extents | None = None) -> Tracer:
        """The present value, for lowerings that pass lengths on. `extents` are known to equal its own."""
        self.recording.require_active()
        extents, order = self.extents if extents is None else extents, self.order
        if not self.walks:
            return new_array(self.base.read(capacities(extents)))
        node = self._whole_value(extents, order)
        return new_array(node or self.gather(self._indices(extents, order), in_order(extents, order)), order)

    def write(self, value: Node, extents: Extents) -> None:
        """`value` is a scalar, or has the capacities of `extents` with its axes in this array's order."""
        order, storage = self.order, self.base.storage
        if type(storage) is Temporary and self._whole_value(extents, order):
            self.base.require_writeable()
            storage.store(storage.padded(self.recording.builder.broadcast(value, storage.node.shape)))
        else:
            self.scatter(self._indices(extents, order), in_order(extents, order), value)

    def settled(self) -> Any:
        """Itself, or the same view as a tracer if its shape is fixed."""
        if not are_fixed(self.extents):
            return self
        shape, axes = capacities(self.extents), [walk.axis for walk in self.walks if walk.axis is not None]
        if len(set(axes)) < len(axes) or any(walk.step.terms for walk in self.walks):
            raise Unsupported("this view of a slice with run-time bounds cannot be compiled")
        windows, before, after = {}, [], []
        for axis, walk in enumerate(self.walks):
            count, step = (1, 1) if walk.axis is None else (shape[walk.axis], walk.step.constant)
            reach = max(count - 1, 0) * step
            start, span = (walk.start + min(reach, 0), abs(reach) + 1) if count else (Affine(0), 0)
            if start.terms:
                windows[axis] = Window(start.as_number(), span)
            before.append(slice(None) if start.terms else slice(start.constant, start.constant + span))
            after.append(0 if walk.axis is None else slice(None, None, step))
        view = self.base[(*before, ...)]
        view = (windowed(view, windows) if windows else view)[(*after, ...)]
        view = np.transpose(view, layouts.inverse(axes))
        return view[(*(slice(None) if axis in axes else None for axis in range(self.ndim)), ...)]

    def in_parts(self) -> tuple[Function, tuple[Any, ...]]:
        axes = tuple(walk.axis for walk in self.walks)
        if len({*axes} - {None}) + axes.count(None) < len(axes):
            self.recording.fail("it returns a diagonal whose length is known only at run time")
        numbers = ((walk.start.as_number(), walk.step.as_number()) for walk in self.walks)
        return partial(_real_view, axes), (self.base, self.shape, *numbers)

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return np.ndarray

    @property
    def dtype(self) -> DType:
        return self.base.dtype

    @property
    def itemsize(self) -> int:
        return self.dtype.itemsize

    @property
    def ndim(self) -> int:
        return len(self.extents)

    @property
    def shape(self) -> tuple[Any, ...]:
        return tuple(extent.number if isinstance(extent, Length) else extent for extent in self.extents)

    @property
    def size(self) -> Any:
        return reduce(operator.mul, self.shape)

    def concrete(self, *unused: Any, **options: Any) -> NoReturn:
        self.recording.fail("Python needs an array whose length is known only at run time")

    __len__ = __array__ = __bool__ = __float__ = __int__ = __index__ = __format__ = __str__ = concrete
    __hash__ = None  # type: ignore[assignment]

    def __repr__(self) -> str:
        return self.concrete() if self.recording.is_active else "<traced array of run-time length>"

    def __iter__(self) -> Any:
        first = self.extents[0]
        return self.concrete() if isinstance(first, Length) else map(self.__getitem__, range(first))

    def __contains__(self, item: Any) -> bool:
        return bool(np.any(self == item))

    def __copy__(self) -> Any:
        return self.copy("K")

    def __getattr__(self, name: str) -> Any:
        if name in ATTRIBUTES:
            return call(ATTRIBUTES[name], self)
        if name in METHODS:
            return lambda *args, **kwargs: call(METHODS[name], self, *args, **kwargs)
        if not name.startswith("_") and hasattr(np.ndarray, name):
            self.recording.fail(f"`{name}` cannot be compiled for an array of run-time length")
        raise AttributeError(f"'numpy.ndarray' object has no attribute {name!r}")

    def __getitem__(self, key: Any) -> Any:
        return call(operator.getitem, self, key)

    def __setitem__(self, key: Any, value: Any) -> None:
        call(operator.setitem, self, key, value)


def _real_view(axes: Sequence[int | None], base: Any, shape: Shape, *walks: tuple[int, int]) -> Any:
    """The view that a call returns, once its numbers are known."""
    key: list[Any] = []
    for axis, (start, step) in zip(axes, walks, strict=True):
        stop = start if axis is None else start + step * shape[axis]
        taken = slice(0, 0) if stop == start else slice(start, stop if stop >= 0 else None, step)
        key.append(start if axis is None else taken)
    if len(axes) == len(shape) == 1 and axes[0] == 0:  # a selection by a mask, which may be tiny and frequent
        return base[key[0]]
    kept = [axis for axis in axes if axis is not None]
    view = base[(*key, ...)].transpose(layouts.inverse([sorted(kept).index(axis) for axis in kept]))
    return view[tuple(slice(extent) if axis in kept else None for axis, extent in enumerate(shape))]


def _define_in_place(name: str) -> None:
    function = python_operator(f"i{name}")
    setattr(Varying, f"__i{name}__", lambda self, other: call(function, self, other))


for _name in ARITHMETIC:
    _define_in_place(_name)


def _walked(walk: Walk, position: Node | None) -> Node:
    if position is None:
        return walk.start.node
    if not position.shape:
        return (walk.start + walk.step * Affine.of(position)).node
    if walk.step == Affine(-1):
        return apply("subtract", walk.start, position)
    scaled = position if walk.step == Affine(1) else apply("multiply", position, walk.step)
    return scaled if walk.start == Affine(0) else apply("add", scaled, walk.start)


def computed(value: Tracer, extents: Sequence[Extent]) -> Any:
    """A new array that holds `value`, which has the capacities of `extents`."""
    if are_fixed(extents):
        return value
    order, extents = value.order, tuple(extents)
    storage = Temporary(value.read(None, order), in_order(extents, order))
    return Varying.of(Tracer(value.recording, storage, layouts.dense(storage.node.shape, order)), extents)


def aligned(operand: Any, frame: Extents) -> Any:
    """An operand at its capacity, once its extents have been broadcast to `frame`."""
    if type(operand) is not Varying:
        return operand
    trailing = zip(operand.extents, frame[len(frame) - operand.ndim :], strict=True)
    return operand.at_capacity(tuple(1 if own == 1 else common for own, common in trailing))


def extents_of(operand: Any) -> Extents:
    return operand.extents if type(operand) is Varying else operand.shape if type(operand) is Tracer else ()
