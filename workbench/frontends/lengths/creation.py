"""Arrays that are made with a run-time length, such as `np.zeros(k)` and `np.arange(i, n)`."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from workbench.frontends.lengths.affine import Affine, apply
from workbench.frontends.lengths.extents import (
    Extent,
    capacities,
    count_steps,
    extent_of,
    integer_of,
    step_of,
    steps,
    within_reach,
)
from workbench.frontends.lengths.varying import RULES, computed, rule_for
from workbench.frontends.tracing.dispatch import Function, call
from workbench.frontends.tracing.recording import Unsupported, current
from workbench.frontends.tracing.tracer import new_array
from workbench.ir.dtypes import FLOAT64

#: The functions that make a length, each with the arguments that may hold it.
SIZED: dict[Any, slice] = {
    **dict.fromkeys((np.zeros, np.ones, np.empty, np.full, np.identity), slice(1)),
    np.arange: slice(3),
    np.eye: slice(2),
    np.linspace: slice(2, 3),
    np.delete: slice(1, 2),
}

#: A length that is known to stay below this is given all the room that it may need.
_LONGEST_PROVED = 1 << 20
#: The least room for any other.
_LEAST_ROOM = 1 << 10


def room_for_unbounded() -> int:
    """The capacity of an axis whose length has no known bound: that of the longest axis of any argument."""
    return max(_LEAST_ROOM, *(extent for node in current().inputs.given for extent in node.shape), 0) + 1


def _bounded(length: Affine) -> Extent:
    """For a length that is not negative."""
    room = room_for_unbounded()
    if (most := length.ceiling()) <= max(room, _LONGEST_PROVED):
        return extent_of(length, most)
    current().retreat_if(apply("less", room, length), f"an array whose length data decides outgrows {room:,}")
    return extent_of(length.at_most(room), room)


def _extents(shape: Any) -> list[Extent]:
    extents = []
    for length in map(integer_of, shape if isinstance(shape, tuple | list) else [shape]):
        if length.range.low < 0:
            current().raise_if(apply("less", length, 0), ValueError, "negative dimensions are not allowed")
        extents.append(_bounded(length.at_least(0)) if length.terms else max(length.constant, 0))
    return extents


def filled(function: Function, extents: Sequence[Extent], /, *args: Any, **options: Any) -> Any:
    return computed(call(function, capacities(extents), *args, **options), extents)


def _uniform(function: Function, /, shape: Any, *args: Any, **options: Any) -> Any:
    return filled(function, _extents(shape), *args, **options)


for _function in (np.zeros, np.ones, np.empty):
    RULES[_function] = partial(_uniform, _function)


@rule_for(np.full)
def _full(shape: Any, fill_value: Any, dtype: Any = None) -> Any:
    if np.ndim(fill_value):
        raise Unsupported("it takes one value")
    return _uniform(np.full, shape, fill_value, dtype)


def _counting(extent: Extent) -> Any:
    return computed(new_array(steps(extent)), [extent])


@rule_for(np.arange)
def _arange(start: Any = None, stop: Any = None, step: Any = None, dtype: Any = None) -> Any:
    start, stop = (0, start) if stop is None else (0 if start is None else start, stop)
    bounds = [bound for bound in (start, stop, step) if bound is not None]
    if not all(issubclass(bound.__class__, int | np.signedinteger) for bound in bounds):
        raise Unsupported("it takes signed integers")
    first, last = integer_of(start), integer_of(stop)
    if step is not None and (given := integer_of(step)).range.low <= 0 <= given.range.high:
        current().raise_if(apply("equal", given, 0), ZeroDivisionError, "division by zero")
    stride = step_of(step)
    for end in (first, last):
        if within_reach(end) != end:
            current().retreat_if(apply("not_equal", within_reach(end), end), "a bound of `arange` is huge")
    sign = 1 if stride.range.low > 0 else -1
    span = within_reach(last) - within_reach(first)
    counts = _counting(_bounded(count_steps(span * sign, stride * sign)))
    counts = counts if stride == Affine(1) else counts * stride.as_number()
    counts = counts if first == Affine(0) else counts + first.as_number()
    if dtype is not None and np.dtype(dtype).char not in "lqd" and not _holds(np.dtype(dtype), first, last):
        raise Unsupported(f"its values may not fit in {np.dtype(dtype)}")
    return counts if dtype is None else counts.astype(dtype)


def _holds(dtype: np.dtype[Any], *ends: Affine) -> bool:
    """Whether every integer between the ends is exact in `dtype`."""
    if dtype.kind not in "if":
        return False
    limit = 1 << (np.finfo(dtype).nmant if dtype.kind == "f" else 8 * dtype.itemsize - 1)
    return all(abs(value) < limit for end in ends for value in end.range)


@rule_for(np.linspace)
def _linspace(start: Any, stop: Any, num: Any = 50, endpoint: Any = True) -> Any:
    if not all(issubclass(end.__class__, float | int | np.integer) for end in (start, stop)):
        raise Unsupported("its ends must be integers or float64")
    first, last = (call(np.asarray, end, FLOAT64) for end in (start, stop))
    places = _counting(*_extents(num))
    parts = places.shape[0] - bool(endpoint)
    span, divisor = last - first, np.maximum(parts, 1)
    step = span / divisor
    values = np.where(step == 0, places / divisor * span, places * step) + first
    return np.where((places == parts) & (parts > 0), last, values)


def grid(extents: Sequence[Extent]) -> Any:
    """For each element of a matrix, the diagonal that it lies on."""
    rows, columns = map(_counting, extents)
    return columns - rows[:, None]


@rule_for(np.eye)
def _eye(N: Any, M: Any = None, k: Any = 0, dtype: Any = float) -> Any:
    return (grid(_extents((N, N if M is None else M))) == k).astype(dtype)


rule_for(np.identity)(lambda n, dtype=None: _eye(n, dtype=dtype))
