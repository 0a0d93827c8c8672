"""Lets arrays into a trace with some of their sizes as run-time values.

Each such array is copied into one that has the top of its range on those axes, so that strides are constants
and no kernel can read past the caller's memory. The function sees the part that is filled.
"""

from __future__ import annotations

import functools
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from workbench.frontends.capture.arrays import KernelLayout, Spec
from workbench.frontends.capture.guards import Source
from workbench.frontends.capture.size_history import RANGE_FACTOR, Axes, capacity_for
from workbench.frontends.lengths.affine import Affine
from workbench.frontends.lengths.extents import Extent, extent_of
from workbench.frontends.lengths.varying import Varying
from workbench.frontends.tracing.traced import trimmed
from workbench.frontends.tracing.tracer import Tracer
from workbench.ir.dtypes import INT64, Array, Shape, row_major_strides

if TYPE_CHECKING:
    from workbench.frontends.capture.border import Border

Order = Literal["C", "F"]


@dataclass(frozen=True)
class _PaddedLayout(KernelLayout):
    order: Order = "C"

    def copy_of(self, array: Array) -> Array:
        copy: Array = np.empty(self.shape, self.dtype, self.order)
        copy[tuple(map(slice, array.shape))] = array
        return copy


def _order_of(array: Array | Spec) -> Order | None:
    """The order that NumPy would give to what is computed from it."""
    if isinstance(array, Spec) or array.flags.c_contiguous:
        return "C"
    steps = [abs(step) for step, extent in zip(array.strides, array.shape, strict=True) if extent > 1]
    if 0 in steps:
        return None
    return "C" if steps == sorted(steps, reverse=True) else "F" if steps == sorted(steps) else None


def _kind_of(axes: Sequence[int], array: Array | Spec) -> tuple[Shape, Order | None, bool]:
    """What all arrays that share a trace have in common. Contiguity decides whether `ravel` copies."""
    shape = tuple(
        [capacity_for(extent) if axis in axes else extent for axis, extent in enumerate(array.shape)]
    )
    return shape, _order_of(array), isinstance(array, Spec) or array.flags.forc


def _are_equal(pair: tuple[int, int]) -> bool:
    return pair[0] == pair[1]


class SizedArrays:
    """Those of one trace. Sizes that are equal in this call are one symbol, and a guard keeps them equal."""

    def __init__(
        self, border: Border, inputs: list[Source], layouts: dict[int, KernelLayout], axes: Axes
    ) -> None:
        self._border, self._inputs, self._layouts, self._axes = border, inputs, layouts, axes
        self._symbols: dict[Source, Extent] = {}
        self._names: dict[Source, list[str]] = {}
        self._returned: dict[Hashable, list[Any]] = {}  # by storage
        #: The positions of the inputs that are sizes.
        self.positions: list[int] = []

    def takes(self, source: Source) -> bool:
        return source.path in self._axes

    def admit(self, source: Source) -> Varying:
        border, array, axes = self._border, source.value, self._axes[source.path]
        kind = border.guards.call(functools.partial(_kind_of, axes), source)
        border.guards.same_value(kind)
        shape, order, _ = kind.value
        if order is None:
            border.refuse(f"`{source.label}` lies in memory neither by rows nor by columns")
        extents = [self._extent(source, axis) if axis in axes else shape[axis] for axis in range(len(shape))]
        strides = row_major_strides(shape) if order == "C" else row_major_strides(shape[::-1])[::-1]
        dtype = KernelLayout.of(array).dtype
        self._layouts[len(self._inputs)] = _PaddedLayout(shape, dtype, strides, needs_copy=True, order=order)
        self._inputs.append(source)
        padded = border.trace.array(shape, array.dtype, strides)
        return Varying.of(padded, tuple(extents))

    def _extent(self, array: Source, axis: int) -> Extent:
        guards, trace, name = self._border.guards, self._border.trace, f"{array.label}.shape[{axis}]"
        size = guards.index(guards.attribute(array, "shape"), axis, name)
        capacity = capacity_for(size.value)
        for earlier, extent in self._symbols.items():
            if capacity_for(earlier.value) == capacity:
                guards.same_value(guards.call(_are_equal, guards.together([size, earlier], name)))
                if earlier.value == size.value:
                    self._names[earlier].append(name)
                    return extent
        self.positions.append(len(self._inputs))
        self._inputs.append(size)
        # As an array, since a scalar input would be pinned to its value wherever Python wants a number.
        node = trace.array((), INT64, ()).read()
        least = capacity // RANGE_FACTOR + 1
        self._symbols[size] = trace.lowering(
            lambda: extent_of(Affine.of(node).at_least(least).at_most(capacity), capacity)
        )
        self._names[size] = [f"{least:,} to {capacity:,}", name]
        return self._symbols[size]

    @property
    def description(self) -> str:
        return "; ".join(f"{' = '.join(names)} is {span}" for span, *names in self._names.values())

    def as_result(self, value: Any, parts: Any) -> Any:
        """`parts`, the value's `in_parts`, changed to give a dense array that holds no padding."""
        if type(value) is not Varying and (type(value) is not Tracer or value.kind is not np.ndarray):
            return parts
        storage = value.base.storage if type(value) is Varying else value.storage
        self._returned.setdefault(storage.root, []).append(value)
        return (functools.partial(trimmed, parts[0]), parts[1]) if type(value) is Varying else parts

    def require_separate_results(self) -> None:
        """A result that is copied would no longer be a view of another."""
        for values in self._returned.values():
            copied = [value for value in values if type(value) is Varying]
            others = [value for value in values if not any(value is each.base for each in copied)]
            if copied and len(others) > 1:
                self._border.refuse("two of its results share memory")
