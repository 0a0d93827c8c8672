"""Arithmetic on Python ints that data decides, such as a counter or a running hash.

They are held in 64 bits, and never wrap: where a result may not fit, a check makes the call run eagerly.
"""

import operator
from collections.abc import Callable, Sequence
from typing import Any

from workbench.analysis.ranges import Range, range_of
from workbench.frontends.control.kinds import number_node, scalar_of
from workbench.frontends.tracing.dispatch import PASS
from workbench.frontends.tracing.recording import current
from workbench.frontends.tracing.traced import python_operator
from workbench.ir.dtypes import BOOL, FLOAT64, INT64
from workbench.ir.primitives import Constant, Overflows
from workbench.ir.sizes import lower_bound, upper_bound
from workbench.ir.store import Node

_INTEGERS = Range.of(INT64)
TOO_LARGE = "a Python int outgrows 64 bits"
_EXACT = {"add": operator.add, "subtract": operator.sub, "multiply": operator.mul}

#: The highest power that is multiplied out.
_HIGHEST_POWER = 16


def _apply(operation: str, *operands: Node | int) -> Node:
    nodes = (each if isinstance(each, Node) else current().number(each, INT64) for each in operands)
    return current().builder.apply(operation, *nodes)


def _checked(operation: str) -> Callable[[Node, Node], Node]:
    def apply(first: Node, second: Node) -> Node:
        corners = (_EXACT[operation](a, b) for a in range_of(first) for b in range_of(second))
        if not Range.around(*corners).within(_INTEGERS):
            current().retreat_if(current().builder.add(Overflows(operation), first, second), TOO_LARGE)
        return _apply(operation, first, second)

    return apply


_add, _subtract, _multiply = map(_checked, _EXACT)


def _may_be(node: Node, number: int) -> bool:
    low, high = range_of(node)
    return lower_bound(low) <= number <= upper_bound(high)


def _divide(operation: str) -> Callable[[Node, Node], Node]:
    def apply(dividend: Node, divisor: Node) -> Node:
        if _may_be(divisor, 0):
            current().raise_if(
                _apply("equal", divisor, 0), ZeroDivisionError, "integer division or modulo by zero"
            )
        if operation == "floor_divide" and _may_be(divisor, -1) and _may_be(dividend, _INTEGERS.low):
            both = _apply("equal", divisor, -1), _apply("equal", dividend, _INTEGERS.low)
            current().retreat_if(_apply("bitwise_and", *both), TOO_LARGE)
        return _apply(operation, dividend, divisor)

    return apply


def _require_count(count: Node) -> None:
    if range_of(count).low < 0:
        current().raise_if(_apply("less", count, 0), ValueError, "negative shift count")


def _left_shift(number: Node, count: Node) -> Node:
    _require_count(count)
    if range_of(count).high > 62:
        current().retreat_if(_apply("less", 62, count), TOO_LARGE)
        count = _apply("minimum", count, 62)
    return _multiply(number, _apply("left_shift", 1, _apply("maximum", count, 0)))


def _right_shift(number: Node, count: Node) -> Node:
    _require_count(count)
    return _apply("right_shift", number, count)


def _power(base: Node, exponent: Node) -> Node:
    if isinstance(base.primitive, Constant) and base.primitive.array == 2 and range_of(exponent).low >= 0:
        return _left_shift(current().number(1, INT64), exponent)
    if isinstance(exponent.primitive, Constant) and 0 <= exponent.primitive.array <= _HIGHEST_POWER:
        result = base if exponent.primitive.array else current().number(1, INT64)
        for _ in range(int(exponent.primitive.array) - 1):
            result = _multiply(result, base)
        return result
    recording = current()
    recording.retreat_if(_apply("less", exponent, 0), "an int to a negative power is a float")
    doubles = (recording.builder.cast(node, FLOAT64) for node in (base, exponent))
    magnitude = _apply("absolute", _apply("power", *doubles))
    recording.retreat_if(_apply("less", recording.number(2.0**62, FLOAT64), magnitude), TOO_LARGE)
    return _apply("integer_power", base, _apply("maximum", exponent, 0))


def _negate(number: Node) -> Node:
    return _subtract(current().number(0, INT64), number)


def _absolute(number: Node) -> Node:
    return _apply("maximum", number, _negate(number))


_OPERATORS: dict[str, Callable[..., Node]] = {
    "add": _add,
    "sub": _subtract,
    "mul": _multiply,
    "floordiv": _divide("floor_divide"),
    "mod": _divide("remainder"),
    "pow": _power,
    "lshift": _left_shift,
    "rshift": _right_shift,
    "and": lambda first, second: _apply("bitwise_and", first, second),
    "or": lambda first, second: _apply("bitwise_or", first, second),
    "xor": lambda first, second: _apply("bitwise_xor", first, second),
    "neg": _negate,
    "pos": lambda number: number,
    "abs": _absolute,
    "invert": lambda number: _apply("invert", number),
    "lt": lambda first, second: _apply("less", first, second),
    "le": lambda first, second: _apply("less_equal", first, second),
    "gt": lambda first, second: _apply("less", second, first),
    "ge": lambda first, second: _apply("less_equal", second, first),
    "eq": lambda first, second: _apply("equal", first, second),
    "ne": lambda first, second: _apply("not_equal", first, second),
}
_BY_FUNCTION = {python_operator(name): lowering for name, lowering in _OPERATORS.items()}
_KEEP_BOOLS = (operator.and_, operator.or_, operator.xor)


def operate(function: Any, operands: Sequence[Any]) -> Any:
    """An operator on Python ints and bools, at least one of them traced. `PASS` for any other function."""
    if (lowering := _BY_FUNCTION.get(function)) is None:
        return PASS
    builder, nodes = current().builder, list(map(number_node, operands))
    if function not in _KEEP_BOOLS or any(node.dtype != BOOL for node in nodes):
        nodes = [builder.cast(node, INT64) for node in nodes]
    result = lowering(*nodes)
    return scalar_of(result, bool if result.dtype == BOOL else int)
