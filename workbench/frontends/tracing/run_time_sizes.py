"""Gives a trace its run-time sizes, and converts between those and the integers that Python computes with.

Our code sees a `Size` in a shape. The user's sees a `Scalar`, like any other integer that may change.
"""

from __future__ import annotations

import functools
import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from workbench.frontends.tracing.recording import Recording
from workbench.frontends.tracing.scalars import Scalar, compute
from workbench.ir.dtypes import INT64
from workbench.ir.polynomial import Size, Symbol, evaluate
from workbench.ir.sizes import TINY, is_fixed
from workbench.ir.symbolic.space import SizeSpace

_ARITHMETIC = (
    *(operator.add, operator.sub, operator.mul, operator.floordiv, operator.mod),
    *(operator.neg, operator.pos, operator.abs, min, max),
)


class Relation(NamedTuple):
    """A size is `factor * base + offset`, where `base` is the size that has this value."""

    base: int
    factor: int
    offset: int


@dataclass
class SizeRules:
    """Sizes go by their values in the call being traced, so equal ones are one symbol."""

    #: For a value: the least and the greatest that its plan serves, and the one that it is priced for.
    span_of: Callable[[int], tuple[int, int, int]]
    fixed: set[int] = field(default_factory=set)
    relations: dict[int, Relation] = field(default_factory=dict)


class RunTimeSizes:
    def __init__(self, recording: Recording, rules: SizeRules) -> None:
        self._recording, self._rules = recording, rules
        self._arithmetic = recording.inputs.scalar_arithmetic
        self.space = recording.graph.sizes = SizeSpace()
        self.space.as_number, self.space.locate = self.as_scalar, recording.user_code.current_line
        self.slots: dict[Symbol, int] = {}
        self._by_value: dict[int, Any] = {}
        self._by_slot: dict[int, Any] = {}
        self._scalars: dict[Size, int] = {}

    def for_value(self, value: int, scalar: Callable[[], Scalar]) -> Any:
        """The size that has this value. If that takes a new symbol, `scalar` gives the value in each call."""
        if value <= TINY or value in self._rules.fixed:
            return value
        if value not in self._by_value:
            if relation := self._rules.relations.get(value):
                base, factor, offset = relation
                inner = self.for_value(base, lambda: compute(operator.floordiv, scalar() - offset, factor))
                self._by_value[value] = inner * factor + offset
            else:
                self._by_value[value] = self._new_symbol(value, scalar())
        return self._by_value[value]

    def _new_symbol(self, value: int, scalar: Scalar) -> Any:
        self._recording.inputs.node_of(scalar.slot, INT64)
        size = self._by_slot[scalar.slot] = self.space.symbol(value, *self._rules.span_of(value))
        self.slots[self.space.symbols[-1]] = self._scalars[size] = scalar.slot
        return size

    def as_scalar(self, size: Any) -> Any:
        """Anything but a `Size` stays as it is."""
        if type(size) is not Size:
            return size
        if size not in self._scalars:
            symbols = list(size.symbols())
            function, slots = (
                functools.partial(_evaluated, size, symbols),
                map(self.slots.__getitem__, symbols),
            )
            self._scalars[size] = self._arithmetic.apply(function, tuple(slots), may_raise=False)
            self._by_slot[self._scalars[size]] = size
        return Scalar(self._recording, self._scalars[size])

    def size_in(self, slot: int, *, promote: bool = False) -> Any:
        """The `Size` or the constant that a slot of the scalar arithmetic holds, or None.

        With `promote`, the integer arguments that it is computed from become symbols.
        """
        arithmetic, value = self._arithmetic, self._arithmetic.values[slot]
        if slot in self._by_slot or type(value) not in (int, np.int64):
            return self._by_slot.get(slot)
        if slot in arithmetic.loads:
            return self._promoted(slot, int(value)) if promote else None
        if (step := arithmetic.steps.get(slot)) is None:
            return int(value)
        if step.function not in _ARITHMETIC:
            return None
        operands = [self.size_in(operand, promote=promote) for operand in step.operands]
        if any(operand is None for operand in operands):
            return None
        return self._by_slot.setdefault(slot, step.function(*operands))

    def _promoted(self, slot: int, value: int) -> Any:
        scalar = Scalar(self._recording, slot)
        size = self.for_value(value, lambda: scalar)
        if is_fixed(size):
            return int(scalar.concrete())
        if slot not in self._by_slot:
            compute(operator.eq, scalar, self.as_scalar(size))  # a guard
        return self._by_slot.setdefault(slot, size)

    def finish(self, positions: Mapping[int, int]) -> None:
        """`positions` gives the input of the graph for each slot."""
        for symbol, slot in self.slots.items():
            symbol.position = positions[slot]
        self.space.end_tracing()


def _evaluated(size: Size, symbols: list[Symbol], *values: int) -> int:
    return evaluate(size, lambda symbol: int(values[symbols.index(symbol)]))
