"""Whether two accesses to one buffer can touch the same element."""

import math

from workbench.ir.dtypes import Shape, row_major_strides
from workbench.ir.index import Axis, Index
from workbench.ir.index_map import Point, flatten


def disjoint(first: Point, second: Point) -> bool:
    """Provably no common element, whatever values the axes of each take."""
    return any(_never_equal(a, b) for a, b in zip(first, second, strict=True))


def _never_equal(first: Index, second: Index) -> bool:
    if first.high < second.low or second.high < first.low:
        return True
    step = math.gcd(*(factor for index in (first, second) for _, factor in index.terms))
    return step > 1 and (first.constant - second.constant) % step != 0


def covering_axes(point: Point, shape: Shape) -> tuple[Axis, ...] | None:
    """The axes of `point` in memory order, if it visits each element of `shape` exactly once."""
    offset = flatten(point, row_major_strides(shape))
    axes: list[Axis] = []
    visited = 1
    for atom, factor in sorted(offset.terms, key=lambda term: term[1]):
        if not isinstance(atom, Axis) or factor != visited:
            return None
        axes.insert(0, atom)
        visited *= atom.extent
    return tuple(axes) if offset.constant == 0 and visited == math.prod(shape) else None
