"""Whether two accesses to one buffer can touch the same element."""

import math

from workbench.ir.dtypes import Shape, row_major_strides
from workbench.ir.index import Axis, Index
from workbench.ir.index_map import Point, flatten
from workbench.ir.sizes import at_most, common_factor, estimate


def disjoint(first: Point, second: Point) -> bool:
    """Provably no common element, whatever values the axes of each take."""
    return any(_never_equal(a, b) for a, b in zip(first, second, strict=True))


def _never_equal(first: Index, second: Index) -> bool:
    if at_most(first.high + 1, second.low) or at_most(second.high + 1, first.low):
        return True
    step = common_factor(*(factor for index in (first, second) for _, factor in index.terms))
    return step > 1 and at_most(1, (first.constant - second.constant) % step)


def covering_axes(point: Point, shape: Shape) -> tuple[Axis, ...] | None:
    """The axes of `point` in memory order, if it visits each element of `shape` exactly once."""
    offset = flatten(point, row_major_strides(shape))
    axes: list[Axis] = []
    visited = 1
    for atom, factor in sorted(offset.terms, key=lambda term: estimate(term[1])):
        if not isinstance(atom, Axis) or factor != visited:
            return None
        axes.insert(0, atom)
        visited *= atom.extent
    return tuple(axes) if offset.constant == 0 and visited == math.prod(shape) else None
