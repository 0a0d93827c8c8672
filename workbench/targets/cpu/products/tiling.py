"""How a kernel with matrix products is cut into programs, blocks and register tiles."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import NamedTuple

from workbench.ir.dtypes import DType
from workbench.ir.index import Axis, Index
from workbench.ir.kernel import Fold, Kernel, Load, Product, Value, needed_by
from workbench.ir.sizes import divide_up, estimate, is_fixed, upper_bound
from workbench.lowering.loops import products_of

_ROWS_THAT_REPAY_A_COPY = 96


class RegisterTile(NamedTuple):
    """Accumulators for `rows` by `vectors`, leaving registers for one row of the right operand."""

    rows: int
    vectors: int
    lanes: int

    @staticmethod
    def fitting(dtype: DType, vector_bytes: int, registers: int) -> RegisterTile:
        return RegisterTile(6, 4 if registers >= 32 else 2, vector_bytes // dtype.itemsize)

    @property
    def panel(self) -> int:
        """The number of columns. A strip of the right operand that is this wide is a *panel*."""
        return self.vectors * self.lanes


class AxisRoles(NamedTuple):
    """What each axis of the grid is to the products."""

    batch: tuple[Axis, ...]
    row: Axis
    column: Axis | None  # None if programs own whole rows
    swapped: bool  # the result is wanted transposed, so the operands trade places

    @staticmethod
    def of(kernel: Kernel) -> AxisRoles:
        products = products_of(kernel)
        row, column = longest(products[-1].rows), longest(products[-1].columns)
        if column not in kernel.grid:
            return AxisRoles(tuple(axis for axis in kernel.grid if axis != row), row, None, False)
        batch = tuple(axis for axis in kernel.grid if axis not in (row, column))
        if kernel.grid.index(row) > kernel.grid.index(column) and not any(p.normalized for p in products):
            return AxisRoles(batch, column, row, True)
        return AxisRoles(batch, row, column, False)

    def factors(self, product: Value) -> tuple[Value, Value]:
        left, right = product.operands
        return (right, left) if self.swapped else (left, right)

    def column_of(self, product: Value) -> Axis:
        assert isinstance(product.action, Product)
        return self.column or longest(product.action.columns)


def longest(axes: tuple[Axis, ...]) -> Axis:
    return max(reversed(axes), key=lambda axis: estimate(axis.extent))


def products_read_by(values: tuple[Value, ...]) -> list[Value]:
    """The products that these values read, but not those inside the operands of another."""
    return [value for value in needed_by(values, inside_products=False) if isinstance(value.action, Product)]


def needs_whole_rows(left: Value) -> bool:
    """Whether a left operand has a reduction, so that it cannot be evaluated one block at a time."""
    return any(isinstance(value.action, Fold) for value in needed_by([left], inside_products=False))


@dataclass(frozen=True)
class Tiling:
    kernel: Kernel
    roles: AxisRoles
    vector_bytes: int
    registers: int
    rows: int  # of one program
    columns: int  # of one program, unless it owns whole rows
    depth: int  # terms of the sum per block

    def register_tile(self, dtype: DType) -> RegisterTile:
        return RegisterTile.fitting(dtype, self.vector_bytes, self.registers)

    @property
    def program_counts(self) -> dict[Axis, int]:
        """How many programs share out each axis of the grid, slowest first."""
        batch, row, column, _ = self.roles
        program_counts = {axis: axis.extent for axis in batch}
        if column:
            program_counts[column] = divide_up(column.extent, self.columns)
        return {**program_counts, row: divide_up(row.extent, self.rows)}

    @property
    def programs(self) -> int:
        return math.prod(self.program_counts.values())

    def depth_of(self, product: Value) -> int:
        """The terms per block: nearly equal, and in whole panels to suit an inner product's columns."""
        assert isinstance(product.action, Product)
        extent, panel = product.action.axis.extent, self.register_tile(product.dtype).panel
        if not is_fixed(extent):
            return min(self.depth, upper_bound(extent))
        blocks = divide_up(extent, self.depth)
        return min(divide_up(extent, blocks * panel) * panel, extent)

    def is_packed(self, product: Value) -> bool:
        """Whether the right operand is already in memory as the register tile reads it."""
        assert isinstance(product.action, Product)
        load, along, column = (
            self.roles.factors(product)[1].action,
            product.action.axis,
            self.roles.column_of(product),
        )
        if not isinstance(load, Load) or self.roles.factors(product)[1].operands:
            return False
        tile, offset = self.register_tile(product.dtype), load.buffer.offset(load.point)
        stride, across = offset.factor_of(along), Index.of(column)
        if not is_fixed(column.extent, stride):
            return False
        if column.extent <= tile.panel and column.extent % tile.lanes == 0 and 0 < stride <= 2 * tile.panel:
            if load.buffer.role == "input" and self.rows >= _ROWS_THAT_REPAY_A_COPY:
                return False  # NumPy's arrays seldom start on a cache line, and then each load touches two
            layout = across + Index.of(along) * stride
        else:
            layout = (
                across // tile.panel * (along.extent * tile.panel)
                + Index.of(along) * tile.panel
                + across % tile.panel
            )
            if column.extent <= tile.panel:
                return False  # it looks packed, but nothing says that its last vector is whole
        return not (offset - layout).axes & {along, column}
