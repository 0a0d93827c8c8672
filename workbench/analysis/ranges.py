"""The least and the greatest value that an integer array can hold, whatever the arguments are.

An index that is clipped, masked or taken modulo its extent then needs no pass to check it.
"""

import functools
import itertools
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from workbench.analysis.reads import number_at
from workbench.ir import primitives
from workbench.ir.dtypes import BOOL, DType
from workbench.ir.sizes import at_most, is_fixed, larger, lower_bound, smaller, upper_bound
from workbench.ir.store import Node

#: How many nodes one look takes in, which keeps tracing linear.
_HORIZON = 48


class Range(NamedTuple):
    low: int
    high: int

    @staticmethod
    def of(dtype: DType) -> "Range":
        return Range(0, 1) if dtype == BOOL else Range(int(np.iinfo(dtype).min), int(np.iinfo(dtype).max))

    @staticmethod
    def around(*numbers: int) -> "Range":
        return Range(functools.reduce(smaller, numbers), functools.reduce(larger, numbers))

    def within(self, other: "Range") -> bool:
        return at_most(other.low, self.low) and at_most(self.high, other.high)


def range_of(node: Node, given: Mapping[Node, Range] | None = None) -> Range:
    """`given` is what is known of some nodes, such as the inputs of a body."""
    known = dict(given or {})
    visits = itertools.count()

    def find(current: Node) -> Range:
        if current not in known:
            found, whole = None, Range.of(current.dtype)
            if next(visits) < _HORIZON and (sources := _sources(current)) is not None:
                found = _from_sources(current, [find(source) for source in sources])
            known[current] = found if found and found.within(whole) else whole  # or else it may wrap around
        return known[current]

    return find(node)


def _sources(node: Node) -> tuple[Node, ...] | None:
    """The operands that bound a node's values. None if nothing does."""
    match node.primitive:
        case primitives.Elementwise("where"):
            sources = node.operands[1:]
        case primitives.Gather():
            sources = node.operands[:1]
        case primitives.Reduce("maximum" | "minimum") | primitives.Scan("maximum" | "minimum"):
            sources = node.operands
        case primitives.Parameter() | primitives.Count():
            sources = ()
        case primitives.Constant() | primitives.Iota() | primitives.Reindex() | primitives.Elementwise():
            sources = node.operands
        case primitives.Cast(_, reinterpret=False):
            sources = node.operands
        case _:
            return None
    is_countable = all(each.dtype.kind in "biu" and each.type.size for each in (node, *sources))
    return sources if is_countable else None


def _from_sources(node: Node, sources: list[Range]) -> Range | None:
    if not is_fixed(size := number_at(node)):
        return Range(size, size)  # type: ignore[arg-type]
    match node.primitive:
        case primitives.Constant() as constant:
            return Range(int(constant.array.min()), int(constant.array.max()))
        case primitives.Parameter(bounds=bounds):
            return Range(*bounds) if bounds else None
        case primitives.Iota(extent) | primitives.Count(extent):
            return Range(0, extent - 1)
        case primitives.Reindex(_, primitives.Constant() as fill):
            return Range.around(*sources[0], int(fill.array))
        case primitives.Elementwise(name):
            return None if node.dtype == BOOL else range_of_operation(name, sources)
        case _:
            return sources[0]


def range_of_operation(name: str, operands: list[Range]) -> Range | None:
    if name.startswith("bitwise") or name.endswith("shift"):
        operands = [Range(lower_bound(low), upper_bound(high)) for low, high in operands]
    match name, operands:
        case "where", [first, second]:
            return Range.around(*first, *second)
        case "add", [left, right]:
            return Range(left.low + right.low, left.high + right.high)
        case "subtract", [left, right]:
            return Range(left.low - right.high, left.high - right.low)
        case "multiply", [left, right]:
            return Range.around(*(a * b for a in left for b in right))
        case "maximum", [left, right]:
            return Range(larger(left.low, right.low), larger(left.high, right.high))
        case "minimum", [left, right]:
            return Range(smaller(left.low, right.low), smaller(left.high, right.high))
        case "remainder", [_, divisor] if divisor.low > 0:
            return Range(0, divisor.high - 1)
        case "floor_divide", [left, divisor] if divisor.low > 0:
            return Range.around(*(a // b for a in left for b in divisor))
        case "bitwise_and", _ if masks := [each.high for each in operands if each.low >= 0]:
            return Range(0, min(masks))
        case "bitwise_or" | "bitwise_xor", [left, right] if min(left.low, right.low) >= 0:
            return Range(0, (1 << max(left.high, right.high).bit_length()) - 1)
        case "left_shift", [left, count] if count.within(Range(0, 64)):
            return Range.around(*(a << b for a in left for b in count))
        case "right_shift", [left, count] if count.within(Range(0, 64)):
            return Range.around(*(a >> b for a in left for b in count))
    return None
