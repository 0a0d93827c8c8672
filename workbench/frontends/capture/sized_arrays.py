"""Lets arrays into a trace with run-time sizes. The runner checks their shapes and strides in each call."""

from __future__ import annotations

import functools
from typing import Any

from workbench.frontends.capture.arrays import KernelLayout
from workbench.frontends.capture.border import Border
from workbench.frontends.capture.guards import Source
from workbench.frontends.capture.size_history import Axes
from workbench.frontends.tracing.run_time_sizes import RunTimeSizes, SizeRules
from workbench.ir.dtypes import Shape, row_major_strides
from workbench.ir.polynomial import Symbol
from workbench.ir.sizes import is_fixed, value_of


class SizedArrays:
    """Those of one trace."""

    def __init__(self, border: Border, inputs: list[Source], axes: Axes, rules: SizeRules) -> None:
        self._border, self._inputs, self._axes = border, inputs, axes
        self._sizes = border.trace.sizes = RunTimeSizes(border.trace, rules)
        self._named: list[tuple[str, Any]] = []

    def layout_of(self, source: Source, layout: KernelLayout) -> KernelLayout | None:
        """The given layout with symbols in it. None if the array is to have fixed sizes."""
        if source.path not in self._axes or layout.needs_copy:
            return None
        shape = list(layout.shape)
        for axis in self._axes[source.path]:
            name = f"{source.label}.shape[{axis}]"
            shape[axis] = self._sizes.for_value(
                shape[axis], functools.partial(self._input, source, axis, name)
            )
            self._named.append((name, shape[axis]))
        return KernelLayout(tuple(shape), layout.dtype, _strides_for(tuple(shape), layout))

    def _input(self, array: Source, axis: int, name: str) -> Any:
        guards = self._border.guards
        size = guards.index(guards.attribute(array, "shape"), axis, name)
        guards.same_type(size)  # an array of fewer axes has none
        self._inputs.append(size)
        return self._border.trace.scalar(size.value)

    def names(self) -> dict[Symbol, list[str]]:
        """For each symbol, what it stands for."""
        loads, names = self._border.trace.inputs.scalar_arithmetic.loads, {}
        for symbol, slot in self._sizes.slots.items():
            own = [self._inputs[loads[slot]].label] if slot in loads else []
            for name, size in self._named:
                if not is_fixed(size) and symbol in size.symbols():
                    own.append(name if str(size) == symbol.text else f"{name} is {str(size)[1:-1]}")
            names[symbol] = list(dict.fromkeys(own))
        return names


def _strides_for(shape: Shape, given: KernelLayout) -> Shape:
    """A stride that spans the axes inside it, with gaps or without, grows with them. Others are fixed."""
    if given.strides == row_major_strides(given.shape):
        return row_major_strides(shape)
    strides, span = list(given.strides), 1
    for axis in sorted(range(len(shape)), key=lambda axis: (abs(strides[axis]), given.shape[axis] > 1)):
        if strides[axis] and not strides[axis] % value_of(span):
            strides[axis] = span * (strides[axis] // value_of(span))
        if strides[axis] and given.shape[axis] > 1:
            span = abs(strides[axis]) * shape[axis]
    return tuple(strides)
