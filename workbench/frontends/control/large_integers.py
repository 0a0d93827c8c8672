"""Python ints from 0 to 2**64 - 1, as a mask of 64 bits leaves them.

What cannot be done on 64 unsigned bits takes the number as an int64, and checks that it fits. `low_bits`
later drops that check where only a mask follows.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NoReturn

import numpy as np

from workbench.analysis.ranges import Range, range_of
from workbench.frontends.control.branching import TRUTHS
from workbench.frontends.control.forms import GENERAL_FORMS, WIDER_FORMS, Form, IsOlder
from workbench.frontends.control.integers import TOO_LARGE
from workbench.frontends.control.kinds import kinds_of, number_node, scalar_of
from workbench.frontends.tracing.dispatch import PASS
from workbench.frontends.tracing.recording import current
from workbench.frontends.tracing.traced import Traced
from workbench.ir.dtypes import FLOAT64, INT64, TensorType
from workbench.ir.primitives import Elementwise, Overflows
from workbench.ir.store import Node

_UINT64 = np.dtype(np.uint64)
_SIGN, _MODULUS = 1 << 63, 1 << 64
_BITWISE = {operator.and_: "bitwise_and", operator.or_: "bitwise_or", operator.xor: "bitwise_xor"}
_SHRINKING = {operator.rshift: "right_shift", operator.floordiv: "floor_divide", operator.mod: "remainder"}
_COMPARISONS = (operator.lt, operator.le, operator.gt, operator.ge, operator.eq, operator.ne)


class LargeInt(Traced):
    __slots__ = ("node",)

    def __init__(self, node: Node) -> None:
        self.recording, self.node = current(), node

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return int

    def concrete(self, *unused: Any) -> NoReturn:
        self.recording.fail("a Python int of 64 bits depends on the values in an array")

    __bool__ = __index__ = __int__ = __float__ = __format__ = __str__ = __hash__ = concrete

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(narrowed(self), name)

    def in_parts(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        return int, (scalar_of(self.node, np.uint64),)


def is_large(value: Any) -> bool:
    return type(value) is LargeInt or (type(value) is int and not -_SIGN <= value < _SIGN)


def _range(number: Any) -> Range:
    if type(number) is int:
        return Range(number, number)
    return range_of(number.node if type(number) is LargeInt else number_node(number))


def _bits(number: Any) -> Node:
    """The lowest 64."""
    recording = current()
    if type(number) is int:
        return recording.number(number % _MODULUS, _UINT64)
    if type(number) is LargeInt:
        return number.node
    node = recording.builder.cast(number_node(number), INT64)
    return recording.builder.cast(node, _UINT64, reinterpret=range_of(node).low < 0)


def from_bits(bits: Node) -> Any:
    is_small = range_of(bits).high < _SIGN
    return scalar_of(current().builder.cast(bits, INT64), int) if is_small else LargeInt(bits)


def narrowed(number: Any) -> Any:
    """As an int64: `(number - 2**63) + 2**63`, which overflows like any other arithmetic."""
    recording = current()
    builder = recording.builder
    if not is_large(number):
        return number
    if type(number) is int and not 0 <= number < _MODULUS:
        recording.fail("an integer does not fit in 64 bits")
    lowered = builder.cast(builder.apply("bitwise_xor", _bits(number), _bits(_SIGN)), INT64)
    operands = lowered, recording.number(-_SIGN, INT64)
    recording.retreat_if(builder.add(Overflows("subtract"), *operands), TOO_LARGE)
    return scalar_of(builder.add(Elementwise("subtract"), *operands), int)


def operate(function: Any, operands: Sequence[Any]) -> Any:
    """On Python ints of which one is large. `PASS` if they must be narrowed."""
    if len(operands) == 1:
        return operands[0] if function in (int, round, abs, operator.abs, operator.pos) else PASS
    if len(operands) != 2:
        return PASS
    first, second = operands
    left, right = map(_range, operands)
    is_unsigned = [each.within(Range(0, _MODULUS - 1)) for each in (left, right)]
    if function is operator.mod and type(second) is int and second in (_SIGN, _MODULUS):
        return operate(operator.and_, [first, second - 1])
    if function in _COMPARISONS and (left.high < right.low or right.high < left.low):
        return function(left.low, right.low)
    if function in _COMPARISONS and all(is_unsigned):
        return function(*(scalar_of(_bits(number), np.uint64) for number in operands)).as_scalar(bool)
    if function in _BITWISE and (any if function is operator.and_ else all)(is_unsigned):
        return from_bits(current().builder.apply(_BITWISE[function], *map(_bits, operands)))
    if function in _SHRINKING and is_unsigned[0] and right.high < _MODULUS:
        if right.low < (lowest := int(function is not operator.rshift)):
            if type(second) is int:
                return PASS
            current().retreat_if((second < lowest).read(), "a large int meets a negative count or divisor")
        return from_bits(current().builder.apply(_SHRINKING[function], *map(_bits, operands)))
    return PASS


def as_operand(number: Any, function: Any, others: Sequence[Any]) -> Any:
    """For any other call: in the type that Python or NumPy would convert it to."""
    if type(number) is not LargeInt:
        return number
    dtypes = {getattr(other, "dtype", None) for other in others if type(other) is not LargeInt}
    if function is operator.setitem:
        dtypes = {getattr(others[0], "dtype", None)} if others[2] is number else set()
    partners = () if function is operator.setitem else others[:2]
    is_float = function is float or any(other.__class__ is float for other in partners)
    if function is operator.truediv or (is_float and function not in _COMPARISONS) or dtypes == {FLOAT64}:
        return scalar_of(current().builder.cast(number.node, FLOAT64), float)
    is_unsigned = function is np.uint64 or (dtypes == {_UINT64} and function is not operator.getitem)
    return scalar_of(number.node, np.uint64) if is_unsigned else narrowed(number)


@dataclass(frozen=True, eq=False)
class Unsigned(Form):
    def widened_by(self, value: Any, is_older: IsOlder) -> Form | None:
        return self if _can_be_unsigned(value) else None

    def types(self) -> list[TensorType]:
        return [TensorType((), _UINT64)]

    def nodes(self, value: Any) -> list[Node]:
        if _range(value).low < 0:
            node, recording = number_node(value), current()
            is_negative = recording.builder.apply("less", node, recording.number(0, INT64))
            recording.retreat_if(is_negative, "a Python int is negative at times, and at times takes 64 bits")
        return [_bits(value)]

    def build(self, nodes: Iterator[Node]) -> Any:
        return LargeInt(next(nodes))


def _can_be_unsigned(value: Any) -> bool:
    if type(value) is int:
        return 0 <= value < _MODULUS
    return type(value) is LargeInt or kinds_of(value) == {int}


def _form_for(first: Any, second: Any, is_older: IsOlder) -> Form | None:
    is_needed = is_large(first) or is_large(second)
    return Unsigned() if is_needed and _can_be_unsigned(first) and _can_be_unsigned(second) else None


GENERAL_FORMS[LargeInt] = lambda number, is_older: Unsigned()
WIDER_FORMS[int] = _form_for
TRUTHS[LargeInt] = lambda number: number != 0
