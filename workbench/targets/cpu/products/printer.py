"""Prints a kernel that has matrix products."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np

from workbench.ir.dtypes import BOOL
from workbench.ir.index import Axis, Index
from workbench.ir.kernel import Load, Product, Value, Values, needed_by
from workbench.ir.printed import Printed
from workbench.ir.sizes import at_most, by_estimate, divide_up, estimate, is_fixed
from workbench.targets.cpu.phases import Phases
from workbench.targets.cpu.products.online_softmax import ValueBuilder, conditions_to_skip, update_softmax
from workbench.targets.cpu.products.register_tile import Strides, print_register_tile
from workbench.targets.cpu.products.tiling import Tiling, needs_whole_rows, products_read_by
from workbench.targets.cpu.strides import inner_row_length, lane_stride
from workbench.targets.printing.comments import cite
from workbench.targets.printing.conventions import element_type, passed

_SHORT_ROW = 8


def print_products(tiling: Tiling) -> Printed:
    return _ProductPrinter(tiling).print()


class _ProductPrinter(Phases):
    def __init__(self, tiling: Tiling) -> None:
        super().__init__(tiling.kernel, tiling.vector_bytes, tiling.roles.batch)
        self.tiling, self.roles, self.row = tiling, tiling.roles, tiling.roles.row
        self.values = Values(first_number=tiling.kernel.values()[-1].number + 1)

    def print(self) -> Printed:
        tiling, code = self.tiling, self.code
        with code.block("for (int64_t program = begin; program < end; program++)"):
            columns = {self.roles.column: tiling.columns} if self.roles.column else {}
            self.enter_program(tiling.program_counts, {self.row: tiling.rows, **columns})
            stores = tiling.kernel.stores
            for product in products_read_by(tuple(value for store in stores for value in store.operands)):
                self._product(product)
            outer = (*self.roles.batch, self.row)
            self.phase([s._replace(axes=(self.row, *(a for a in s.axes if a not in outer))) for s in stores])
        return self.frame.printed(code, tiling.programs)

    def _product(self, product: Value) -> None:
        """Computes this tile of `product` into a local block, one block of terms after another."""
        action, dtype = product.action, product.dtype
        assert isinstance(action, Product)
        left, right = self.roles.factors(product)
        along, column, make = (
            action.axis,
            self.roles.column_of(product),
            ValueBuilder(self.values, product.origin),
        )
        if product.origin.line:
            self.line(cite(product.origin.line))
        result = self.local_block("result", dtype, (self.row, column), self.tiling.register_tile(dtype).panel)
        block = self._left_block(product, left, along) if needs_whole_rows(left) else None
        if action.normalized:
            maximum, total = (self.local_block(stem, dtype, [self.row]) for stem in ("maximum", "total"))
            zero = make.number(0, dtype)
            self.fill((maximum, make.number(-np.inf, dtype)), (total, zero), (result, zero))

        with self.blocks(along, self.tiling.depth_of(product)) as tile_range:
            if action.normalized:
                self._skip_unless_needed(make, conditions_to_skip(make, left, right))
                with self._inner_products(left):
                    block = self.local_block("weights", dtype, (self.row, along))
                    state = update_softmax(make, left, along, make.load(maximum), make.load(total))
                    rescaled = make("multiply", make.load(result), state.rescale)
                    self.fill(
                        (block, state.weights),
                        (result, rescaled),
                        (maximum, state.maximum),
                        (total, state.total),
                    )
            block = block or self._left_block(product, left, along)
            self._multiply(
                product, block, right, result, "0" if action.normalized else f"{tile_range.start} == 0"
            )

        if action.normalized:
            self.fill((result, make("divide", make.load(result), make.load(total))))
        self.frame.local_blocks[product] = result

    @contextmanager
    def _inner_products(self, left: Value) -> Iterator[None]:
        """Computes the products inside `left`. Their blocks can be read until the context ends."""
        enclosing = dict(self.frame.local_blocks)
        for inner in products_read_by((left,)):
            self._product(inner)
        yield
        self.frame.local_blocks = enclosing

    def _left_block(self, product: Value, left: Value, along: Axis) -> Load:
        """Where the register tile reads the left operand: in place, unless a copy is kinder to the caches."""
        tile = self.tiling.register_tile(left.dtype)
        one_pass = estimate(self.range_of(self.roles.column_of(product)).size) <= 2 * tile.panel
        if isinstance(left.action, Load):
            offset = left.action.buffer.offset(left.action.point)
            row_bytes = abs(offset.factor_of(self.row)) * left.dtype.itemsize
            if offset.is_affine and offset.factor_of(along) == 1 and (row_bytes % 4096 or one_pass):
                return left.action
        with self._inner_products(left):
            if left in self.frame.local_blocks:
                return self.frame.local_blocks[left]
            transposed = (
                _is_contiguous_only_along(left, self.row, along)
                and not needs_whole_rows(left)
                and not products_read_by((left,))
            )
            if transposed:  # each term would be read from a cache line of its own, again and again
                return self.transposed_block("left", left, (self.row, along), tile.lanes, tile.lanes)
            block = self.local_block("left", left.dtype, (self.row, along))
            self.fill((block, left))
        return block

    def _right_panel(self, product: Value, right: Value, along: Axis, column: Axis) -> Load:
        """Where the register tile reads the right operand: in place if it is packed, or else in a copy."""
        if self.tiling.is_packed(product) and isinstance(right.action, Load):
            return right.action
        tile = self.tiling.register_tile(product.dtype)
        if _is_contiguous_only_along(right, along, column):  # as in `q @ k.T`
            return self.transposed_block("panel", right, (along, column), tile.lanes, tile.panel)
        panel = self.local_block(
            "panel", product.dtype, (along, column), tile.panel, padded=False, is_panel=True
        )
        self.fill((panel, right))
        return panel

    def _multiply(self, product: Value, left: Load, right: Value, result: Load, first: str) -> None:
        """Adds `left @ right` to `result`, or overwrites it where the C condition `first` holds."""
        assert isinstance(product.action, Product)
        along, column = product.action.axis, self.roles.column_of(product)
        tile, terms, rows = (
            self.tiling.register_tile(product.dtype),
            self.range_of(along),
            self.range_of(self.row),
        )
        with self.blocks(column, tile.panel) as columns:
            panel = self._right_panel(product, right, along, column)
            offsets = [load.buffer.offset(load.point) for load in (left, panel, result)]
            factors = zip((0, 0, 1, 2), (self.row, along, along, self.row), strict=True)
            strides = Strides(*(offsets[operand].factor_of(axis) for operand, axis in factors))
            at = {self.row: "row", along: terms.start, column: columns.start}
            addresses = ", ".join(self.address(load, at) for load in (left, panel, result))
            sizes = passed(self.frame.sizes_for(*strides))
            arguments = f"({terms.stop} - {terms.start}, {addresses}, {first}{sizes});"

            def sweep(vectors: int) -> None:
                self.line(f"int64_t row = {rows.start};")
                whole = self._register_tile(product, tile.rows, vectors, strides)
                self.line(f"for (; row + {tile.rows} <= {rows.stop}; row += {tile.rows}) {whole}{arguments}")
                if not is_fixed(rest := self.row.extent % tile.rows):
                    for count in range(1, tile.rows):
                        ragged = self._register_tile(product, count, vectors, strides)
                        self.line(f"if (row + {count} == {rows.stop}) {ragged}{arguments}")
                elif rest:
                    ragged = self._register_tile(product, rest, vectors, strides)
                    self.line(f"if (row < {rows.stop}) {ragged}{arguments}")

            if not is_fixed(column.extent % tile.panel):  # the blocks have room for whole panels
                with self.code.block(f"if ({columns.start} + {tile.panel // 2} < {column.extent})"):
                    sweep(tile.vectors)
                with self.code.block("else"):
                    sweep(tile.vectors // 2)
                return
            last = divide_up(column.extent % tile.panel, tile.lanes) or tile.vectors
            if last == tile.vectors or at_most(column.extent, tile.panel):
                sweep(last)
            else:
                with self.code.block(f"if ({columns.start} + {tile.panel} <= {column.extent})"):
                    sweep(tile.vectors)
                with self.code.block("else"):
                    sweep(last)

    def _register_tile(self, product: Value, rows: int, vectors: int, strides: Strides) -> str:
        element, lanes = element_type(product.dtype), self.tiling.register_tile(product.dtype).lanes
        name = f"tile_{rows}_by_{vectors}_of_{self.code.stem(product)}_{self.frame.tag(strides.result_row)}"
        self.frame.functions[name] = print_register_tile(
            self.code.helpers, name, element, lanes, rows, vectors, strides, self.frame.sizes_for(*strides)
        )
        return name

    def _skip_unless_needed(self, make: ValueBuilder, conditions: Sequence[Value]) -> None:
        """Leaves out a block in which every condition holds everywhere."""
        if not conditions:
            return
        flag = self.local_block("skips", BOOL, ())
        name = self.frame.pointers[flag.buffer].name
        for number, condition in enumerate(conditions):
            axes = sorted(
                condition.axes - set(self.roles.batch),
                key=lambda axis: _largest_stride(condition, axis),
                reverse=True,
            )
            everywhere = make.fold("bitwise_and", condition, *axes) if axes else condition
            with self.code.block(f"if ({name}[0])" if number else ""):
                self.fill((flag, everywhere))
        self.line(f"if ({name}[0]) continue;")


def _load_offsets(value: Value) -> list[Index]:
    loads = [v.action for v in needed_by([value], inside_products=False) if isinstance(v.action, Load)]
    return [load.buffer.offset(load.point) for load in loads]


def _largest_stride(value: Value, axis: Axis) -> int:
    """The largest step that `axis` makes in any load of `value`; a step that varies counts as small."""
    return max((abs(estimate(offset.factor_of(axis))) for offset in _load_offsets(value)), default=0)


def _contiguous_length(value: Value, axis: Axis) -> int:
    """For how many steps along `axis` the loads of `value` stay close together."""
    offsets = _load_offsets(value)
    strides = [lane_stride(offset, axis) for offset in offsets]
    if all(stride and abs(stride.size) <= 2 for stride in strides):
        return inner_row_length(offsets, axis)
    return 1


@by_estimate
def _is_contiguous_only_along(value: Value, axis: Axis, other: Axis) -> bool:
    """Whether `value` is contiguous along `axis`, and hardly along `other`."""
    along, across = _contiguous_length(value, axis), _contiguous_length(value, other)
    return axis in value.axes and along > across and across < _SHORT_ROW
