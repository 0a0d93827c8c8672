"""When a matrix product can be computed inside a region, and what that costs in packing."""

from collections.abc import Iterable

from workbench.analysis.reads import ordered_axes
from workbench.decisions.target import TileSize
from workbench.fusion.regions import Context, Factor, Matrix, Region, Reshaping
from workbench.ir.index_map import Point
from workbench.ir.kernel import axes_of
from workbench.ir.primitives import Contract
from workbench.ir.sizes import divide_up, is_short


def matrix_at(point: Point) -> Matrix:
    columns = point[-1].axes
    return Matrix(ordered_axes(point[-2]), axes_of(point) - (columns if len(columns) == 1 else frozenset()))


def product_refusal(
    product: Contract, region: Region, point: Point, contexts: Iterable[Context], reshaping: Reshaping
) -> str | None:
    *batch, row, column = point
    matrix = matrix_at(point)
    sides = [axes_of(batch), row.axes, column.axes]
    tiled = all(any(not is_short(axis.extent) for axis in side.axes) for side in (row, column))
    if not (tiled and all(index.is_affine for index in point)) or sum(map(len, sides)) > len(axes_of(point)):
        return f"kernel {region.key} does not read it in rectangular tiles"
    if region.rigid or region.tabulated or reshaping.unrolled or not matrix.pinned <= set(reshaping.grid):
        return f"the programs of kernel {region.key} do not own rows of it"
    if region.matrix not in (None, matrix):
        return f"kernel {region.key} has a matrix tile over other axes"
    deepest = max(context.factor for context in contexts)
    if deepest >= Factor.PACKED or (deepest and product.normalized):
        return f"kernel {region.key} packs this operand of its product, which can only be pointwise"
    return None


def packing_passes(region: Region, point: Point, factor: Factor, tile: TileSize) -> int:
    """How many times one element of an operand is evaluated."""
    assert region.matrix is not None
    if set(region.matrix.rows) & axes_of(point):
        if factor is Factor.PACKED:  # the left of an inner product, for each block of the outer one's sum
            return divide_up(region.products[-1].shape[-1], tile.depth)
        columns = region.products[0].shape[-1] if set(region.grid) - axes_of(point) else 1
        return divide_up(columns, tile.columns)
    return divide_up(region.products[0].shape[-2], tile.rows)
