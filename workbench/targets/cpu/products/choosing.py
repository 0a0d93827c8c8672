"""Chooses the tiles of a kernel with matrix products."""

import math
from dataclasses import replace
from typing import NamedTuple

from workbench.decisions.cost import CostPolicy, Work, score
from workbench.decisions.ledger import Ledger
from workbench.decisions.target import TileSize
from workbench.ir.dtypes import DType
from workbench.ir.kernel import Kernel, Product, Value, needed_by
from workbench.ir.printed import Printed
from workbench.ir.sizes import by_estimate, divide_up, estimate, round_up, upper_bound
from workbench.ir.store import Node
from workbench.lowering.loops import products_of
from workbench.process.machine import Machine
from workbench.targets.cpu.phases import widest_element
from workbench.targets.cpu.products.printer import print_products
from workbench.targets.cpu.products.thin import ThinProduct, map_thin_product
from workbench.targets.cpu.products.tiling import (
    AxisRoles,
    RegisterTile,
    Tiling,
    needs_whole_rows,
    products_read_by,
)
from workbench.targets.cpu.work import traffic_of

#: The rows and the columns of a program's tile, when it is free to choose both.
_TILE_ROWS, _TILE_COLUMNS = 512, 1024

#: The terms of a sum in one block. Longer blocks round more.
_DEPTH = 256

#: The most that a tile of whole rows may take.
_ROW_TILE_BYTES = 2 << 20

#: The terms in one part of a split sum, and the most that the parts' results may take.
_PART, _PARTIAL_BYTES = 2048, 512 << 10

#: Blocks of scores are longer than others, because each costs a rescaling.
_NORMALIZED_DEPTH = 384

#: BLAS sums a small product in several parts, so to be as accurate ours takes short blocks.
_SMALL_TERMS, _SMALL_DEPTH = 1 << 20, 64

_LARGEST_DEPTH = 4096
_LARGEST_TILE_BYTES = 1 << 28

#: Packing one element, in additions: it is read from far away, and nothing overlaps with that.
_PACKING = 12


class CpuProductTiles:
    usual = TileSize(_TILE_ROWS, _TILE_COLUMNS, _DEPTH)

    def __init__(self, machine: Machine) -> None:
        self.machine = machine

    def panel_width(self, dtype: DType) -> int:
        return RegisterTile.fitting(dtype, self.machine.vector_bytes, self.machine.vector_registers).panel

    def parts_of_sum(self, product: Node) -> int | None:
        parts = estimate(product.operands[0].shape[-1]) // _PART
        return max(min(parts, _PARTIAL_BYTES // estimate(product.type.nbytes)), 1) if parts >= 2 else None

    @by_estimate
    def repacked_bytes(self, product: Node, policy: CostPolicy) -> float:
        (*_, rows, columns), (left, right) = product.shape, product.operands
        batch = product.type.size // (rows * columns)
        fitting = max(_ROW_TILE_BYTES // (columns * product.dtype.itemsize), 48)
        free = divide_up(rows, _TILE_ROWS)
        bound = max(divide_up(rows, min(fitting, _TILE_ROWS)), policy.cores // batch)
        # Free tiles that are split for the cores' sake repeat the smaller operand instead.
        column_tiles = max(divide_up(columns, _TILE_COLUMNS), policy.cores // (batch * free))
        return max((bound - free) * right.type.nbytes - (column_tiles - 1) * left.type.nbytes, 0)


class ProductKernel(NamedTuple):
    tiling: Tiling
    work: Work

    def print(self) -> Printed:
        return print_products(self.tiling)


def map_products(kernel: Kernel, machine: Machine, ledger: Ledger) -> ProductKernel | ThinProduct:
    return map_thin_product(kernel, machine, ledger) or _in_tiles(kernel, machine, ledger)


def _in_tiles(kernel: Kernel, machine: Machine, ledger: Ledger) -> ProductKernel:
    roles, key = AxisRoles.of(kernel), kernel.key
    products = [value for value in kernel.values() if isinstance(value.action, Product)]
    tiles = [RegisterTile.fitting(p.dtype, machine.vector_bytes, machine.vector_registers) for p in products]
    panel = max(tile.panel for tile in tiles)

    def fixed(option: str, multiple: int, most: int) -> int | None:
        choice = ledger.requested(key, option)
        if choice is not None and (not choice or int(choice) % multiple or int(choice) > most):
            raise ledger.impossible(key, option, f"it can be a multiple of {multiple}, up to {most}")
        return None if choice is None else int(choice)

    depth = fixed("depth", panel, _LARGEST_DEPTH) or round_up(_default_depth(kernel), panel)
    tiling = Tiling(kernel, roles, machine.vector_bytes, machine.vector_registers, 0, 0, depth)
    all_rows, all_columns = round_up(upper_bound(roles.row.extent), tiles[0].rows), [0]
    if roles.column:
        chosen = fixed("tile_columns", panel, round_up(upper_bound(roles.column.extent), panel))
        all_columns = (
            [chosen]
            if chosen
            else _even_parts(roles.column.extent, panel, _TILE_COLUMNS, ledger.policy.cores)
        )

    candidates = []
    for columns in all_columns:
        row_bytes = _bytes_per_row(replace(tiling, columns=columns), products)
        chosen = fixed(
            "tile", tiles[0].rows, min(all_rows, max(_LARGEST_TILE_BYTES // row_bytes, tiles[0].rows))
        )
        # Blocks of scores are used twice in a row, so they should stay in L2.
        room = (
            ledger.policy.l2_bytes // 2
            if any(products_read_by(p.operands) for p in products)
            else _ROW_TILE_BYTES
        )
        most = min(max(room // row_bytes, min(48, 4 * _ROW_TILE_BYTES // row_bytes), 1), _TILE_ROWS)
        for rows in (
            [chosen] if chosen else _even_parts(roles.row.extent, tiles[0].rows, most, ledger.policy.cores)
        ):
            candidate = replace(tiling, rows=rows, columns=columns)
            candidates.append(ProductKernel(candidate, _work(candidate, products)))
    best = min(candidates, key=lambda candidate: score(ledger.policy, candidate.work))

    rows, columns = best.tiling.rows, best.tiling.columns
    ledger.settle(
        key, "tile", rows, [min(round_up(size, tiles[0].rows), all_rows) for size in (rows // 2, rows * 2)]
    )
    if roles.column:
        sizes = (min(size, upper_bound(roles.column.extent)) for size in (columns // 2, columns * 2))
        ledger.settle(key, "tile_columns", columns, [round_up(size, panel) for size in sizes])
    ledger.settle(key, "depth", depth, [round_up(size, panel) for size in (128, _DEPTH, _NORMALIZED_DEPTH)])
    return best


@by_estimate
def _default_depth(kernel: Kernel) -> int:
    products = products_of(kernel)
    if any(product.normalized for product in products):
        return _NORMALIZED_DEPTH
    terms = (math.prod(axis.extent for axis in (*p.rows, *p.columns, p.axis)) for p in products)
    return _SMALL_DEPTH if min(terms) <= _SMALL_TERMS else _DEPTH


def _even_parts(extent: int, multiple: int, most: int, cores: int) -> list[int]:
    """Sizes that cut an axis evenly: into as few parts as fit, and into a few more for the cores' sake."""
    extent = estimate(extent)
    fewest = divide_up(extent, most)
    counts = {
        fewest,
        fewest + 1,
        round_up(fewest, cores),
        *(fewest << n for n in range(cores.bit_length() + 1)),
    }
    return sorted({round_up(divide_up(extent, count), multiple) for count in counts}, reverse=True)


def _bytes_per_row(tiling: Tiling, products: list[Value]) -> int:
    """Of the blocks that a program keeps."""
    blocked = {
        inner: tiling.depth_of(product)
        for product in products
        for inner in products_read_by(product.operands)
        if not needs_whole_rows(product.operands[0])
    }
    total = 0
    for product in products:
        assert isinstance(product.action, Product)
        left = product.action.axis.extent if needs_whole_rows(product.operands[0]) else 0
        columns = blocked.get(product) or tiling.columns or tiling.roles.column_of(product).extent
        total += (columns + (left or blocked.get(product, 0))) * product.dtype.itemsize
    return estimate(total)


@by_estimate
def _work(tiling: Tiling, products: list[Value]) -> Work:
    roles, program_counts = tiling.roles, tiling.program_counts
    batch = math.prod(axis.extent for axis in roles.batch)
    row_tiles, column_tiles = program_counts[roles.row], program_counts[roles.column] if roles.column else 1
    # The program with the largest tile sets the pace.
    rows = row_tiles * min(tiling.rows, roles.row.extent)

    def pointwise(values: tuple[Value, ...]) -> float:
        return (
            sum(value.cost for value in needed_by(values, inside_products=False))
            * widest_element(tiling.kernel)
            / 4
        )

    operations = 0.0
    for product in products:
        assert isinstance(product.action, Product)
        left, right = roles.factors(product)
        depth, columns = product.action.axis.extent, roles.column_of(product).extent
        columns = column_tiles * min(tiling.columns or columns, columns)
        operations += (
            rows
            * round_up(columns, tiling.register_tile(product.dtype).lanes)
            * depth
            * product.dtype.itemsize
            / 4
        )
        operations += (
            rows * depth * column_tiles * (pointwise((left,)) + _PACKING + 20 * product.action.normalized)
        )
        operations += (
            depth
            * columns
            * row_tiles
            * (_PACKING / 2 if tiling.is_packed(product) else pointwise((right,)) + _PACKING)
        )
    for store in tiling.kernel.stores:
        operations += math.prod(axis.extent for axis in store.axes) / batch * pointwise(store.operands)
    traffic = traffic_of(tiling.kernel)
    return Work(operations * batch, traffic, traffic, 1, len(tiling.kernel.values()), tiling.programs)
