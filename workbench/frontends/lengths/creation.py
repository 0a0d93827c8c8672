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

#: The functions here, each with the number of leading arguments that may hold a run-time length.
SIZED = {np.zeros: 1, np.ones: 1, np.empty: 1, np.full: 1, np.arange: 3, np.eye: 2, np.identity: 1}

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
    if length.range.high <= max(room, _LONGEST_PROVED):
        return extent_of(length, length.range.high)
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
    if step is not None and integer_of(step).range.low <= 0 <= integer_of(step).range.high:
        raise Unsupported("its step must have a known sign")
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


def grid(extents: Sequence[Extent]) -> Any:
    """For each element of a matrix, the diagonal that it lies on."""
    rows, columns = map(_counting, extents)
    return columns - rows[:, None]


@rule_for(np.eye)
def _eye(N: Any, M: Any = None, k: Any = 0, dtype: Any = float) -> Any:
    return (grid(_extents((N, N if M is None else M))) == k).astype(dtype)


rule_for(np.identity)(lambda n, dtype=None: _eye(n, dtype=dtype))
