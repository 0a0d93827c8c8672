"""A product of a few rows with a large matrix, which is read once, in order, from where it lies.

Memory bounds such a product, and packing the matrix would cost more than all its arithmetic.
"""

from __future__ import annotations

import math
from typing import NamedTuple

from workbench.decisions.cost import Work
from workbench.decisions.ledger import Ledger
from workbench.ir.kernel import Kernel, Load, Product, Value, Values
from workbench.ir.printed import Printed
from workbench.ir.sizes import LARGE_MATRIX_BYTES, THIN, divide_up, estimate, is_fixed, is_short, round_up
from workbench.process.machine import Machine
from workbench.targets.cpu.phases import Phases
from workbench.targets.cpu.products.online_softmax import ValueBuilder
from workbench.targets.cpu.products.register_tile import Strides, print_dot_tile, print_register_tile
from workbench.targets.cpu.products.tiling import AxisRoles, RegisterTile
from workbench.targets.cpu.work import traffic_of
from workbench.targets.printing.comments import cite
from workbench.targets.printing.conventions import element_type, passed

#: The terms that one lane adds up before they join the total.
_TERMS = 256
#: The rows of the matrix that are read side by side.
_STREAMS = 8
#: Each program has its own copy of the thin operand.
_MOST_THIN_BYTES = 1 << 20
#: A program's tile of the result stays in L2. The wider it is, the longer the matrix is read without a jump.
_TILE_BYTES = 128 << 10
#: With fewer terms, adding across the lanes costs as much as the terms do.
_SHORTEST_DOT = 128


class ThinProduct(NamedTuple):
    kernel: Kernel
    product: Value
    roles: AxisRoles  # `row` is the thin axis
    tile: RegisterTile
    vector_bytes: int
    columns: int  # of one program
    is_dots: bool  # the matrix is contiguous along the sum, and not along its columns

    @property
    def work(self) -> Work:
        traffic, (_, _, column, _) = traffic_of(self.kernel), self.roles
        assert column and isinstance(self.product.action, Product)
        terms = math.prod(axis.extent for axis in (*self.kernel.grid, self.product.action.axis))
        programs = math.prod(axis.extent for axis in self.roles.batch) * divide_up(
            column.extent, self.columns
        )
        operations = terms * self.product.dtype.itemsize / 4
        return Work(operations, traffic, traffic, 1, len(self.kernel.values()), programs)

    def print(self) -> Printed:
        return _ThinPrinter(self).print()


def map_thin_product(kernel: Kernel, machine: Machine, ledger: Ledger) -> ThinProduct | None:
    """None if the kernel is better off with tiles, or is asked to have them."""
    thin, key = _as_thin(kernel, machine, ledger.policy.cores), kernel.key
    if thin is None:
        return None
    has_tiles = any(ledger.requested(key, option) for option in ("tile", "tile_columns", "depth"))
    is_thin = not has_tiles if (requested := ledger.requested(key, "thin")) is None else bool(requested)
    ledger.settle(key, "thin", is_thin, [False, True])
    return thin if is_thin else None


def _as_thin(kernel: Kernel, machine: Machine, cores: int) -> ThinProduct | None:
    product, *others = (value for value in kernel.values() if isinstance(value.action, Product))
    action, (batch, row, column, swapped) = product.action, AxisRoles.of(kernel)
    assert isinstance(action, Product)
    if others or action.normalized or column is None:
        return None
    if estimate(row.extent) > estimate(column.extent):
        row, column, swapped = column, row, not swapped
    roles, itemsize, depth = (
        AxisRoles(batch, row, column, swapped),
        product.dtype.itemsize,
        action.axis.extent,
    )
    matrix = roles.factors(product)[1]
    is_large = estimate(depth * column.extent) * itemsize >= LARGE_MATRIX_BYTES
    if not (
        is_large
        and is_short(row.extent, THIN)
        and estimate(row.extent * depth) * itemsize <= _MOST_THIN_BYTES
    ):
        return None
    if not isinstance(matrix.action, Load) or matrix.operands:
        return None
    offset = matrix.action.buffer.offset(matrix.action.point)
    is_dots = offset.factor_of(action.axis) == 1 and estimate(depth) >= _SHORTEST_DOT
    if not offset.is_affine or not (is_dots or (offset.factor_of(column) == 1 and is_fixed(column.extent))):
        return None
    tile = RegisterTile.fitting(product.dtype, machine.vector_bytes, machine.vector_registers)
    fewest = divide_up(estimate(column.extent), max(_TILE_BYTES // (row.extent * itemsize), 8 * tile.panel))
    parts = (
        fewest if estimate(math.prod(axis.extent for axis in batch)) >= 4 * cores else round_up(fewest, cores)
    )
    columns = round_up(divide_up(estimate(column.extent), parts), tile.panel)
    return ThinProduct(kernel, product, roles, tile, machine.vector_bytes, columns, is_dots)


class _ThinPrinter(Phases):
    def __init__(self, thin: ThinProduct) -> None:
        super().__init__(thin.kernel, thin.vector_bytes, thin.roles.batch)
        (_, self.row, column, _), action = thin.roles, thin.product.action
        self.few, matrix = thin.roles.factors(thin.product)
        assert column and isinstance(action, Product) and isinstance(matrix.action, Load)
        self.thin, self.column, self.along, self.matrix = thin, column, action.axis, matrix.action
        self.dtype, self.tile = thin.product.dtype, thin.tile
        self.make = ValueBuilder(
            Values(first_number=thin.kernel.values()[-1].number + 1), thin.product.origin
        )

    def print(self) -> Printed:
        thin, (batch, row, *_) = self.thin, self.thin.roles
        counts = {axis: axis.extent for axis in batch} | {
            self.column: divide_up(self.column.extent, thin.columns)
        }
        with self.code.block("for (int64_t program = begin; program < end; program++)"):
            self.enter_program(counts, {self.column: thin.columns})
            if thin.product.origin.line:
                self.line(cite(thin.product.origin.line))
            few = self.local_block("left", self.dtype, (row, self.along))
            self.fill((few, self.few))
            result = self.local_block("result", self.dtype, (row, self.column), self.tile.panel)
            (self._by_dots if thin.is_dots else self._by_rows)(few, result)
            self.frame.local_blocks[thin.product] = result
            stores = thin.kernel.stores
            self.phase(
                [s._replace(axes=(row, *(a for a in s.axes if a not in (*batch, row)))) for s in stores]
            )
        return self.frame.printed(self.code, math.prod(counts.values()))

    def _groups_of_rows(self) -> list[range]:
        """As many as the registers call for, and nearly equal."""
        count, rows = divide_up(self.row.extent, self.tile.rows), self.row.extent
        return [range(rows * number // count, rows * (number + 1) // count) for number in range(count)]

    def _call(self, name: str, loads: tuple[Load, Load, Load], row: int, *, term: str, rest: str) -> None:
        at = {self.row: str(row), self.along: term, self.column: "column"}
        addresses = ", ".join(self.address(load, at) for load in loads)
        self.line(f"{name}({rest.format(addresses)}{passed(self.frame.sizes)});")

    def _by_rows(self, few: Load, result: Load) -> None:
        """Adds multiples of a few of the matrix's rows at a time."""
        tile, make, columns = self.tile, self.make, self.range_of(self.column)
        part = self.local_block("part", self.dtype, (self.row, self.column), tile.panel)
        between_rows = self.matrix.buffer.offset(self.matrix.point).factor_of(self.along)
        strides = Strides(few.buffer.strides[0], 1, between_rows, part.buffer.strides[0])
        self.fill((result, make.number(0, self.dtype)))
        with self.blocks(self.along, _TERMS) as block:
            with self.blocks(self.along, _STREAMS) as terms:
                arguments = f"{terms.stop} - {terms.start}, {{}}, {terms.start} == {block.start}"

                def sweep(width: int) -> None:
                    for rows in self._groups_of_rows():
                        name = self._row_tile(len(rows), width, strides, fetches=not rows.start)
                        self._call(
                            name, (few, self.matrix, part), rows.start, term=terms.start, rest=arguments
                        )

                self.line(f"int64_t column = {columns.start};")
                with self.code.block(
                    f"for (; column + {tile.panel} <= {columns.stop}; column += {tile.panel})"
                ):
                    sweep(tile.panel)
                if ragged := self.column.extent % tile.panel:
                    with self.code.block(f"if (column < {columns.stop})"):
                        sweep(ragged)
            self.fill((result, make("add", make.load(result), make.load(part))))

    def _row_tile(self, rows: int, width: int, strides: Strides, fetches: bool) -> str:
        name, lanes = f"tile_{rows}_by_{width}{'_fetching' * fetches}", self.tile.lanes
        shape = element_type(self.dtype), lanes, rows, divide_up(width, lanes), strides
        ahead = _STREAMS * strides.right_term * fetches
        self.frame.functions[name] = print_register_tile(
            self.code.helpers, name, *shape, self.frame.sizes, width % lanes, ahead
        )
        return name

    def _by_dots(self, few: Load, result: Load) -> None:
        """Takes the dot products with a few of the matrix's rows at a time."""
        tile, columns = self.tile, self.range_of(self.column)
        between_rows = self.matrix.buffer.offset(self.matrix.point).factor_of(self.column)
        strides = Strides(few.buffer.strides[0], 1, between_rows, result.buffer.strides[0])

        def sweep(count: int) -> None:
            with self.blocks(self.along, _TERMS * tile.lanes // 2) as terms:
                arguments = f"{terms.stop} - {terms.start}, {{}}, {terms.start} == 0"
                for rows in self._groups_of_rows():
                    name = f"dots_{len(rows)}_by_{count}{'_fetching' * (not rows.start)}"
                    shape = element_type(self.dtype), tile.lanes, len(rows), count, strides
                    ahead = count * between_rows * (not rows.start)
                    self.frame.functions[name] = print_dot_tile(
                        self.code.helpers, name, *shape, self.frame.sizes, ahead
                    )
                    self._call(name, (few, self.matrix, result), rows.start, term=terms.start, rest=arguments)

        self.line(f"int64_t column = {columns.start};")
        with self.code.block(f"for (; column + {tile.vectors} <= {columns.stop}; column += {tile.vectors})"):
            sweep(tile.vectors)
        if self.column.extent % tile.vectors:
            with self.code.block(f"for (; column < {columns.stop}; column++)"):
                sweep(1)
