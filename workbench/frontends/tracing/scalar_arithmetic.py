"""Arithmetic among run-time scalars. Python repeats it on every call, so results and errors are its own."""

import math
import operator
from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

import numpy as np

from workbench.ir.dtypes import Array, DType


def fingerprint(value: Any) -> Any:
    """Equal only for values that nothing can tell apart: not for `1` and `1.0`, nor `0.0` and `-0.0`."""
    if isinstance(value, np.generic):
        return type(value), value.dtype, value.tobytes()  # a duration's unit is in its dtype
    if isinstance(value, float):
        return float, value.hex(), math.copysign(1.0, value)
    return type(value), repr(value) if isinstance(value, complex) else value


class ScalarStep(NamedTuple):
    function: Callable[..., Any]
    operands: tuple[int, ...]
    may_raise: bool  # if not, it is skipped unless something needs its value


class ScalarArithmetic:
    """Straight-line code over numbered slots, which hold the values seen while tracing."""

    def __init__(self) -> None:
        self.values: list[Any] = []
        self.loads: dict[int, int] = {}  # slot -> input position
        self.exports: list[tuple[int, DType]] = []  # the slots that become extra inputs of the graph
        self.steps: dict[int, ScalarStep] = {}  # by the slot that each fills
        self._expected: dict[int, Hashable] = {}
        self._slots: dict[Hashable, int] = {}
        self._uses_numpy = False
        self._next: list[Any] | None = []

    def prune(self) -> None:
        """For when the trace has ended."""
        needed = {*self._expected, *(slot for slot, _ in self.exports)}
        for slot, step in reversed(list(self.steps.items())):
            if step.may_raise or slot in needed:
                needed.update(step.operands)
            else:
                del self.steps[slot]

    def load(self, position: int, value: Any) -> int:
        slot = self._new_slot(value)
        self.loads[slot] = position
        return slot

    def constant(self, value: Any) -> int:
        key = fingerprint(value)
        if key not in self._slots:
            self._slots[key] = self._new_slot(value)
        return self._slots[key]

    def apply(
        self, function: Callable[..., Any], operands: tuple[int, ...], *, may_raise: bool = True
    ) -> int:
        key = function, operands
        if key not in self._slots:
            arguments = [self.values[operand] for operand in operands]
            with np.errstate(all="ignore"):
                slot = self._slots[key] = self._new_slot(function(*arguments))
            is_exact = all(type(value) is int for value in arguments) and self._never_raises(
                function, operands
            )
            self.steps[slot] = ScalarStep(function, operands, may_raise and not is_exact)
            self._uses_numpy |= isinstance(self.values[slot], np.generic)
        return self._slots[key]

    def _never_raises(self, function: Callable[..., Any], operands: tuple[int, ...]) -> bool:
        """Given Python's integers."""
        if function is operator.floordiv or function is operator.mod:
            return operands[1] not in self.loads and operands[1] not in self.steps
        return function in (operator.add, operator.sub, operator.mul, operator.neg, min, max)

    def expect(self, slot: int) -> None:
        """The trace holds only for calls in which this computed slot has its present value."""
        self._expected[slot] = fingerprint(self.values[slot])

    def with_next_integers(self) -> list[Any] | None:
        """What the slots would hold if each integer input were one higher, or None if a step would raise."""
        values = self._next
        steps = [
            (slot, self.steps[slot])
            for slot in range(len(self.values if values is None else values), len(self.values))
            if slot in self.steps
        ]
        if values is None:
            return None
        for slot in range(len(values), len(self.values)):
            value = self.values[slot]
            is_moved = slot in self.loads and isinstance(value, int | np.integer)
            values.append(int(value) + 1 if is_moved else value)
        try:
            with np.errstate(all="ignore"):
                for slot, (function, operands, _) in steps:
                    values[slot] = function(*[values[operand] for operand in operands])
        except (ArithmeticError, ValueError, TypeError):
            self._next = None
        return self._next

    def run(self, inputs: Sequence[Any]) -> list[Array] | None:
        """The extra inputs for a call with these inputs, or None if the trace does not hold for it."""
        try:
            if self._uses_numpy:
                with np.errstate(all="ignore"):
                    return self._run(inputs)
            return self._run(inputs)
        except (ArithmeticError, ValueError, TypeError):
            return None

    def _run(self, inputs: Sequence[Any]) -> list[Array] | None:
        traced = self.values
        values = traced.copy()
        for slot, position in self.loads.items():
            values[slot] = type(traced[slot])(inputs[position])
        for slot, (function, operands, _) in self.steps.items():
            value = values[slot] = function(*[values[operand] for operand in operands])
            if type(value) is not type(traced[slot]):  # `**` may give an int, a float or a complex
                return None
            if slot in self._expected and fingerprint(value) != self._expected[slot]:
                return None
        return [np.array(values[slot], dtype) for slot, dtype in self.exports]

    def exported(self) -> tuple[Any, ...]:
        """`restored` and its arguments, for an exported file."""
        steps = {slot: tuple(step) for slot, step in self.steps.items()}
        return restored, self.values, self.loads, self.exports, steps, list(self._expected)

    def _new_slot(self, value: Any) -> int:
        self.values.append(value)
        return len(self.values) - 1


def restored(
    values: list[Any],
    loads: dict[int, int],
    exports: list[tuple[int, DType]],
    steps: dict[int, tuple[Any, ...]],
    expected: list[int],
) -> ScalarArithmetic:
    arithmetic = ScalarArithmetic()
    arithmetic.values, arithmetic.loads, arithmetic.exports = values, loads, exports
    arithmetic.steps = {slot: ScalarStep(*step) for slot, step in steps.items()}
    arithmetic._uses_numpy = any(isinstance(values[slot], np.generic) for slot in steps)
    for slot in expected:
        arithmetic.expect(slot)
    return arithmetic
