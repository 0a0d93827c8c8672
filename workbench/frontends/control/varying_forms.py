"""How loops and branches pass on arrays whose length changes, and how a `for` runs over one."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from workbench.frontends.control.forms import GENERAL_FORMS, WIDER_FORMS, Form, IsOlder
from workbench.frontends.control.sequences import ARRAY_SEQUENCES, Counted
from workbench.frontends.lengths import routing  # noqa: F401 (it registers its lowering)
from workbench.frontends.lengths.affine import Affine, apply
from workbench.frontends.lengths.creation import room_for_unbounded
from workbench.frontends.lengths.extents import Extent, Length, capacity_of, extent_of, length_of
from workbench.frontends.lengths.varying import Varying, Walk
from workbench.frontends.numpy.masked import Masked, packed
from workbench.frontends.tracing.dispatch import guarded
from workbench.frontends.tracing.layout import Order, permuted
from workbench.frontends.tracing.recording import current
from workbench.frontends.tracing.tracer import Tracer, is_number, new_array
from workbench.ir.control import COUNTER
from workbench.ir.dtypes import DType, Shape, TensorType
from workbench.ir.store import Node

#: Larger arrays whose shapes are known at each step are better served by unrolling the loop.
_MOST_RESIZED = 1 << 12


def _is_array(value: Any) -> bool:
    return type(value) is Varying or (type(value) is Tracer and value.kind is np.ndarray)


def _carried(node: Node, capacity: int) -> Extent:
    """Clamping changes nothing, but shows the range."""
    return extent_of(Affine.of(node).at_least(0).at_most(capacity), capacity)


@dataclass(frozen=True, eq=False)
class Sliced(Form):
    """Views of one older array that differ in where they start and end. Nothing is copied."""

    example: Varying
    capacities: Shape
    is_changing: tuple[bool, ...]

    @staticmethod
    def of(view: Varying) -> Sliced:
        changing = tuple(isinstance(extent, Length) for extent in view.extents)
        return Sliced(view, tuple(map(capacity_of, view.extents)), changing)

    def widened_by(self, value: Any, is_older: IsOlder) -> Form | None:
        if not _is_array(value):
            return None
        view = Varying.of(value)
        if _manner(view) != _manner(self.example):
            copied = Resized.of(self.example, self.capacities, self.is_changing)
            return copied.widened(value, is_older)
        own = list(zip(view.extents, self.capacities, self.is_changing, strict=True))
        changing = tuple(changes or extent != capacity for extent, capacity, changes in own)
        longest = max(view.base.shape, default=0)
        capacities = tuple(room if capacity_of(extent) <= room else longest for extent, room, _ in own)
        is_same = (capacities, changing) == (self.capacities, self.is_changing)
        return self if is_same else Sliced(self.example, capacities, changing)

    def types(self) -> list[TensorType]:
        return [COUNTER] * (len(self.example.walks) + sum(self.is_changing))

    def nodes(self, value: Any) -> list[Node]:
        view = Varying.of(value)
        extents = (extent for extent, changes in zip(view.extents, self.is_changing, strict=True) if changes)
        return [*(walk.start.node for walk in view.walks), *(length_of(extent).node for extent in extents)]

    def build(self, nodes: Iterator[Node]) -> Any:
        walks = [Walk(Affine.of(next(nodes)), walk.step, walk.axis) for walk in self.example.walks]
        pairs = zip(self.capacities, self.is_changing, strict=True)
        extents = [_carried(next(nodes), capacity) if changes else capacity for capacity, changes in pairs]
        return Varying(self.example.base, walks, extents).settled()


def _manner(view: Varying) -> Any:
    base = view.base
    return base.storage, base.layout, base.writeable, view.ndim, [(x.step, x.axis) for x in view.walks]


@dataclass(frozen=True, eq=False)
class Resized(Form):
    """Arrays of different lengths, each copied to the front of one that has room for any of them."""

    dtype: DType
    order: Order | None
    writeable: bool
    capacities: Shape
    is_changing: tuple[bool, ...]
    has_grown: bool = False  # if it must grow again, it probably does so at each step

    @staticmethod
    def of(view: Varying, capacities: Shape, is_changing: tuple[bool, ...]) -> Resized:
        return Resized(view.dtype, view.order, view.base.writeable, capacities, is_changing)

    def widened_by(self, value: Any, is_older: IsOlder) -> Form | None:
        if not _is_array(value) or (value.dtype, value.ndim) != (self.dtype, len(self.capacities)):
            return None
        view = Varying.of(value)
        if view.order != self.order:
            return None
        own = list(zip(view.extents, self.capacities, self.is_changing, strict=True))
        changing = tuple(changes or extent != capacity for extent, capacity, changes in own)
        capacities = tuple(
            self._room(capacity_of(extent), max(room, 2)) if changes else room
            for (extent, room, _), changes in zip(own, changing, strict=True)
        )
        writeable = self.writeable and view.base.writeable
        if (writeable, capacities, changing) == (self.writeable, self.capacities, self.is_changing):
            return self
        has_grown = self.has_grown or capacities != self.capacities
        return Resized(self.dtype, self.order, writeable, capacities, changing, has_grown)

    def _room(self, needed: int, room: int) -> int:
        return max(room, room_for_unbounded() if needed > room and self.has_grown else needed)

    def types(self) -> list[TensorType]:
        shape = permuted(self.capacities, self.order) if self.order else self.capacities
        return [TensorType(shape, self.dtype), *[COUNTER] * sum(self.is_changing)]

    def nodes(self, value: Any) -> list[Node]:
        recording, view = current(), Varying.of(value)
        extents = []
        for extent, room in zip(view.extents, self.capacities, strict=True):
            length = length_of(extent)
            if capacity_of(extent) > room:
                recording.retreat_if(apply("less", room, length), f"an array that grows outgrows {room:,}")
                extent = extent_of(length.at_most(room), room)
            extents.append(extent)
        holder = view.base
        if holder.shape != self.capacities or view.walks != Varying.of(holder).walks:
            holder = new_array(recording.builder.empty(self.types()[0]), self.order)
            place = Varying.of(holder, tuple(extents))
            front = Varying(view.base, view.walks, extents).at_capacity()
            place.write(front.read(None, place.order), place.extents)
        pairs = zip(extents, self.is_changing, strict=True)
        lengths = (length_of(extent).node for extent, changes in pairs if changes)
        return [holder.read(None, self.order), *lengths]

    def build(self, nodes: Iterator[Node]) -> Any:
        holder = new_array(next(nodes), self.order)
        if not self.writeable:
            holder.storage.refusal = "it writes to an array that is read-only for some data"
        pairs = zip(self.capacities, self.is_changing, strict=True)
        extents = [_carried(next(nodes), capacity) if changes else capacity for capacity, changes in pairs]
        return Varying.of(holder, tuple(extents))

    def arrays(self, value: Any) -> list[Tracer | None]:
        return [value.base if type(value) is Varying else value]


def _form_of(view: Varying, is_older: IsOlder) -> Form:
    form = Sliced.of(view)
    is_steady = not any(walk.step.terms for walk in view.walks)
    return form if is_steady and is_older(view.base) else Resized.of(view, form.capacities, form.is_changing)


def _of_other_length(first: Any, second: Any, is_older: IsOlder) -> Form | None:
    """For a form of one shape that meets an array of another."""
    if not _is_array(second) or not is_number(first.dtype) or not first.shape:
        return None
    if type(second) is Tracer and (
        first.shape == second.shape or max(first.size, second.size) > _MOST_RESIZED
    ):
        return None
    return _form_of(Varying.of(first), is_older).widened(second, is_older)


def _items_of(array: Varying) -> Counted:
    return Counted(0, array.shape[0], 1, array.__getitem__)


GENERAL_FORMS[Varying] = _form_of
WIDER_FORMS[Tracer] = _of_other_length
ARRAY_SEQUENCES[Varying] = _items_of
ARRAY_SEQUENCES[Masked] = lambda selection: _items_of(guarded(packed, selection))
