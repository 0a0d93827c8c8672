"""Finds a program's place in the grid from its number."""

import math
from collections.abc import Callable, Sequence

from workbench.ir.index import Axis
from workbench.targets.printing.helpers import Helpers


def grid_position(
    helpers: Helpers, grid: Sequence[Axis], axis: Axis, programs_along: Callable[[Axis], int]
) -> str:
    """The coordinate along `axis` of the variable `program`. The grid's last axis moves fastest."""
    stride = math.prod(map(programs_along, grid[grid.index(axis) + 1 :]))
    position = "program" if stride == 1 else helpers.call("index_quotient", "program", stride)
    return position if axis == grid[0] else helpers.call("index_remainder", position, programs_along(axis))
