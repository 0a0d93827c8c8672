"""The extent of an axis, an int or a `Length`: how slices give one, and how two are made to agree."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import reduce
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from workbench.analysis.ranges import range_of
from workbench.frontends.lengths.affine import Affine, apply
from workbench.frontends.tracing.gathers import positions
from workbench.frontends.tracing.recording import current
from workbench.frontends.tracing.scalars import Scalar
from workbench.frontends.tracing.tracer import Tracer
from workbench.ir.dtypes import INT64, Shape
from workbench.ir.index_map import IndexMap, coordinates
from workbench.ir.primitives import Count
from workbench.ir.sizes import at_most, estimate, is_fixed, larger, lower_bound, smaller, upper_bound
from workbench.ir.store import Node

#: No array is this long, so larger bounds act alike. Sums of a few smaller ones stay within 64 bits.
_FAR = 1 << 60

_NO_BROADCAST = "operands could not be broadcast together: their lengths differ"


@dataclass(frozen=True)
class Length:
    """From 0 to `capacity`, which is at least 2."""

    node: Node
    capacity: int
    number: Tracer = field(compare=False)  # what `len` gives


Extent: TypeAlias = int | Length
Extents: TypeAlias = tuple[Extent, ...]


def extent_of(length: Affine, most: int) -> Extent:
    """For a length that is sure to lie from 0 to `most`."""
    reach = length.range
    low, high = larger(reach.low, 0), smaller(length.ceiling(), most)
    return larger(high, 0) if at_most(high, low) else Length(length.node, larger(high, 2), length.as_number())


def capacity_of(extent: Extent) -> int:
    return extent.capacity if isinstance(extent, Length) else extent


def capacities(extents: Sequence[Extent]) -> Shape:
    return tuple(map(capacity_of, extents))


def length_of(extent: Extent) -> Affine:
    return Affine.of(extent.node if isinstance(extent, Length) else extent)


def are_fixed(extents: Sequence[Extent]) -> bool:
    return not any(isinstance(extent, Length) for extent in extents)


def steps(extent: Extent) -> Node:
    """0, 1, ..., extent - 1."""
    builder = current().builder
    if isinstance(extent, Length):
        return builder.add(Count(extent.capacity), extent.node)
    return builder.iota((extent,), 0)


def along(vector: Node, shape: Shape, axis: int) -> Node:
    """`vector`, repeated along every other axis."""
    return current().builder.reindex(vector, IndexMap(shape, (coordinates(shape)[axis],)))


def is_run_time(number: Any) -> bool:
    """Whether it is a number that a counter or the contents of an array decide."""
    if type(number) is not Tracer or number.shape:
        return False
    return number.known(pin=current().may_pin) is None


def integer_of(number: Any) -> Affine:
    """A bound of a slice, or an extent that the user gives."""
    if type(number) is Scalar and issubclass(number.__class__, int | np.signedinteger):
        node = number.read()
    elif is_run_time(number):
        if number.dtype.kind not in "iu" and number.kind is not bool:
            raise TypeError(f"'{number.kind.__name__}' object cannot be interpreted as an integer")
        node = number.read()
    elif not is_fixed(number):
        return Affine(number)
    else:
        return Affine(max(-_FAR, min(operator.index(number), _FAR)))
    if node.dtype == np.uint64:
        node = apply("minimum", node, current().number(_FAR, node.dtype))
    return Affine.of(current().builder.cast(node, INT64))


class Cut(NamedTuple):
    """What a slice takes of an axis. `start` means nothing where it takes nothing."""

    start: Affine
    step: Affine
    extent: Extent


def cut(item: slice, extent: Extent) -> Cut:
    step, whole = step_of(item.step), length_of(extent)
    if item.start is None and item.stop is None and not step.terms and abs(step.constant) == 1:
        return Cut(whole - 1 if step.constant < 0 else Affine(0), step, extent)
    given = [None if bound is None else integer_of(bound) for bound in (item.start, item.stop)]
    forwards = step.range.high > 0
    # Going backwards, the stop is the lower end. Either way the slice lies in `range(low, high)`.
    first, last = given if forwards else given[::-1]
    shift = 0 if forwards else 1
    low = Affine(0) if first is None else (_from_front(first, whole) + shift).at_least(0)
    high = whole if last is None else (_from_front(last, whole) + shift).at_most(whole)
    most = capacity_of(extent)
    if first is not None and last is not None:
        width = Affine.of(last.node, wrapping=True) - Affine.of(first.node, wrapping=True)
        most = smaller(most, width.constant) if not width.terms and at_most(0, width.constant) else most
    length = count_steps(high - low, step if forwards else step * -1)
    return Cut(low if forwards else high - 1, step, extent_of(length, most))


def count_steps(span: Affine, step: Affine) -> Affine:
    """`len(range(0, span, step))` for a positive step."""
    if step == Affine(1):
        return span.at_least(0)
    return (Affine.of(apply("floor_divide", span - 1, step)) + 1).at_least(0)


def step_of(given: Any) -> Affine:
    """Its range is on one side of zero."""
    step = Affine(1) if given is None else integer_of(given)
    if step == Affine(0):
        raise ValueError("slice step cannot be zero")
    step = within_reach(step)
    low, high = step.range
    if low > 0 or high < 0:
        return step
    current().raise_if(apply("equal", step, 0), ValueError, "slice step cannot be zero")
    if high == 0:
        return step.at_most(-1)
    if low < 0:
        current().retreat_if(apply("less", step, 0), "a step that data decides is negative")
    return step.at_least(1)


def within_reach(number: Affine) -> Affine:
    """The same wherever it is near the length of any array."""
    return number.at_most(_FAR).at_least(-_FAR)


def _from_front(bound: Affine, whole: Affine) -> Affine:
    low, high = bound.range
    if at_most(0, low) or at_most(high, -1):
        return within_reach(bound if at_most(0, low) else bound + whole)
    wrapped = apply("where", apply("less", bound, 0), bound + whole, bound)
    return Affine.of(wrapped).at_least(-1).at_most(whole)


def position(index: Tracer | Scalar | int, extent: Extent, axis: int) -> Node:
    """As `gathers.positions`, for any extent."""
    recording, message = current(), f"an index is out of bounds for axis {axis}"
    if not isinstance(extent, Length) and type(index) is not int:
        return positions(index, extent, axis)  # type: ignore[arg-type]
    if type(index) is int and not -capacity_of(extent) <= index < capacity_of(extent):
        raise IndexError(f"index {index} is out of bounds for axis {axis}")
    node = recording.number(index, INT64) if type(index) is int else index.read()  # type: ignore[union-attr]
    node, whole = recording.builder.cast(node, INT64), length_of(extent)
    reach = range_of(node)
    # Each end of an array's range stands for all of it.
    low, high = (Affine(end) if node.shape else Affine.of(node) for end in reach)
    failures = [apply("less_equal", whole, node)] if lower_bound((whole - high).range.low) < 1 else []
    if lower_bound((whole + low).range.low) < 0:
        failures.append(apply("less", node, whole * -1))
    if failures:
        recording.raise_if(reduce(lambda x, y: apply("bitwise_or", x, y), failures), IndexError, message)
    if at_most(0, reach.low):
        return node
    wrapped = apply("add", node, whole)
    return wrapped if at_most(reach.high, -1) else apply("where", apply("less", node, 0), wrapped, node)


def equal_extents(
    first: Extent,
    second: Extent,
    message: str,
    error: type[Exception] = ValueError,
    lenient: Sequence[Extent] = (),
    exception: int = 1,
) -> Extent:
    """One extent for two that must be equal, unless one of the `lenient` has the length `exception`."""
    if length_of(first) != length_of(second):
        if are_fixed((first, second)):
            raise error(message)
        differs = failed = apply("not_equal", length_of(first), length_of(second))
        for length in map(length_of, lenient):
            if lower_bound(length.range.low) <= exception <= upper_bound(length.range.high):
                failed = apply("bitwise_and", failed, apply("not_equal", length, exception))
        current().raise_if(failed, error, message)
        if failed is not differs:
            current().retreat_if(differs, f"a run-time length of {exception} meets another length")
    return min(first, second, key=lambda extent: (isinstance(extent, Length), estimate(capacity_of(extent))))


def broadcast(shapes: Sequence[Extents], error: type[Exception] = ValueError) -> Extents:
    def both(first: Extent, second: Extent) -> Extent:
        if 1 in (first, second):
            return second if first == 1 else first
        return equal_extents(first, second, _NO_BROADCAST, error, (first, second))

    rank = max(map(len, shapes), default=0)
    padded = [(1,) * (rank - len(shape)) + shape for shape in shapes]
    return tuple(reduce(both, axis) for axis in zip(*padded, strict=True))


def broadcast_into(target: Extents, value: Extents) -> Extents:
    """The extents of an array that is written, once `value` has been checked against them."""
    message = "could not broadcast a value into the shape of the array that it is written to"
    if len(value) > len(target):
        raise ValueError(message)
    pairs = zip(target, (1,) * (len(target) - len(value)) + value, strict=True)
    return tuple(
        own if other == 1 else equal_extents(own, other, message, lenient=[other]) for own, other in pairs
    )
