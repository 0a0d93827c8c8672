"""Whole-number arithmetic on extents and byte counts, any of which may be a run-time `Size`.

Python's own operators on a `Size` are always right, but a comparison may narrow the sizes that the plan
serves, and `range` or `int` leaves it only one. Nothing here does either.
"""

import functools
import itertools
import math
import threading
from collections.abc import Callable, Iterable
from typing import Any, ParamSpec, TypeVar

import numpy as np

from workbench.ir.polynomial import Size

#: An axis this short is written out rather than looped over, when that saves recomputing a reduction.
TINY = 4

#: Memory bounds a product with so few rows or columns, if its other operand has so many bytes.
THIN, LARGE_MATRIX_BYTES = 16, 256 << 10

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Number = TypeVar("Number")


def divide_up(total: int, part: int) -> int:
    """How many parts it takes to cover `total`."""
    return (total + part - 1) // part


def round_up(size: int, multiple: int) -> int:
    return divide_up(size, multiple) * multiple


def is_fixed(*numbers: Any) -> bool:
    return Size not in map(type, numbers)


def is_short(extent: int, longest: int = TINY) -> bool:
    """Whether a loop this long can be written out."""
    return is_fixed(extent) and extent <= longest


def at_most(first: Any, second: Any) -> bool:
    """Whether `first <= second` for all the sizes that the plan serves."""
    margin = second - first
    return margin.space.is_nonnegative(margin) if type(margin) is Size else bool(margin >= 0)


def larger(first: Any, second: Any) -> int:
    size = first if type(first) is Size else second
    return size.space.maximum(first, second) if type(size) is Size else max(first, second)  # type: ignore[no-any-return]


def smaller(first: int, second: int) -> int:
    return min(first, second) if is_fixed(first, second) else first + second - larger(first, second)


def largest(numbers: Iterable[int]) -> int:
    """Of counts. 0 if there are none."""
    return functools.reduce(larger, numbers, 0)


def lower_bound(number: Any) -> int:
    return number.space.least(number) if type(number) is Size else number


def upper_bound(number: Any) -> int:
    return -lower_bound(-number)


def common_factor(*numbers: Any) -> int:
    """The largest constant that surely divides them all."""
    return math.gcd(*(n for each in numbers for n in (each.terms.values() if type(each) is Size else [each])))


def as_sum(number: Any) -> tuple[int, dict[Any, int]]:
    """Its constant, and the factor of each product of symbols in it."""
    if type(number) is not Size:
        return number, {}
    products = {Size(number.space, {each: 1}): factor for each, factor in number.terms.items() if each}
    return number.terms.get((), 0), products


def divides(divisor: Any, number: Any) -> bool:
    """Whether it surely does."""
    return is_fixed(rest := number % divisor) and not rest


def estimate(number: Number) -> Number:
    """What a price, or a choice between two right ways, should assume."""
    return number.hint if isinstance(number, Size) else number  # type: ignore[return-value]


def value_of(number: Any) -> Any:
    """In the call that was traced."""
    return number.value if type(number) is Size else number


class _Estimates(threading.local):
    are_enough = False


ESTIMATES = _Estimates()


def by_estimate(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """For a function that only prices or chooses: inside it, comparisons of sizes go by their estimates."""

    @functools.wraps(function)
    def wrapper(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        before, ESTIMATES.are_enough = ESTIMATES.are_enough, True
        try:
            return function(*args, **kwargs)
        finally:
            ESTIMATES.are_enough = before

    return wrapper


def broadcast_shapes(*shapes: tuple[int, ...]) -> tuple[int, ...]:
    """As NumPy's."""
    if is_fixed(*itertools.chain(*shapes)):
        return np.broadcast_shapes(*shapes)
    extents = []
    for axis in itertools.zip_longest(*(shape[::-1] for shape in shapes), fillvalue=1):
        first, *others = [extent for extent in axis if extent != 1] or [1]
        if any(extent != first for extent in others):
            raise ValueError(f"shapes {shapes} cannot be broadcast together")
        extents.append(first)
    return tuple(extents[::-1])
