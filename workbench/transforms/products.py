"""Chooses what computes each matrix product, and packs constant operands once."""

import math

import numpy as np

from workbench.analysis.reads import viewed_base, viewed_strides
from workbench.decisions.ledger import Ledger
from workbench.decisions.target import ProductTiles, Target
from workbench.ir.dtypes import Array, row_major_strides
from workbench.ir.graph import Graph, Origin
from workbench.ir.index import Axis
from workbench.ir.index_map import IndexMap, coordinates, flatten
from workbench.ir.interpreter import evaluate_primitive
from workbench.ir.primitives import Allocate, Cast, Constant, Contract, Input, Reindex
from workbench.ir.sizes import (
    LARGE_MATRIX_BYTES,
    THIN,
    TINY,
    by_estimate,
    divide_up,
    estimate,
    is_fixed,
)
from workbench.ir.store import Node
from workbench.transforms.library_products import library_product
from workbench.transforms.rewriter import Rewriter

#: Up to this many terms in one matrix of a batch, setting up register tiles costs more than they save.
_SMALL_PRODUCT = 2048


@by_estimate
def fills_tiles(product: Node) -> bool:
    *_, rows, columns = product.shape
    depth = product.operands[0].shape[-1]
    return (
        min(rows, columns, depth) > TINY and rows * columns * depth > _SMALL_PRODUCT and product.type.size > 0
    )


def _as_sums(rewriter: Rewriter, left: Node, right: Node) -> Node:
    """A product as a broadcast multiplication and a sum, for the general mappings to deal with."""
    batch = right.shape[:-2]
    rows, columns = (
        rewriter.reshape(left, (*left.shape, 1)),
        rewriter.reshape(right, (*batch, 1, *right.shape[-2:])),
    )
    # Later passes take the last axis to be the contiguous one, so follow the larger operand's memory.
    row, step, column = range(len(batch), len(batch) + 3)
    larger = max(left, right, key=lambda operand: estimate(operand.type.size))
    outer, inner = (abs(estimate(stride)) for stride in viewed_strides(larger)[-2:])
    order = [row, step, column]
    if 0 < outer < inner:
        order = [step, row, column] if larger is left else [row, column, step]
    factors = (rewriter.transpose(factor, [*range(len(batch)), *order]) for factor in (rows, columns))
    return rewriter.reduce("add", rewriter.apply("multiply", *factors), [len(batch) + order.index(step)])


def split_products(graph: Graph, ledger: Ledger, tiles: ProductTiles) -> None:
    """Cuts a long sum with few results, such as a covariance, into parts: for the cores, and for accuracy."""
    counts = {}
    for node in graph:
        if node.primitive == Contract() and fills_tiles(node) and (automatic := tiles.parts_of_sum(node)):
            key, depth = graph.origin(node).key, node.operands[0].shape[-1]
            requested = ledger.requested(key, "parts")
            if requested is None and ledger.requested(key, "product"):
                requested = 1
            count = automatic if requested is None else int(requested)
            if not 0 < count <= depth:
                raise ledger.impossible(key, "parts", f"it can be from 1 to {depth}")
            ledger.settle(key, "parts", count, [1, automatic])
            if count > 1:
                counts[node] = count

    def rule(node: Node, operands: tuple[Node, ...]) -> Node | None:
        if node not in counts:
            return None
        *batch, rows, columns = node.shape
        count, depth = counts[node], operands[0].shape[-1]
        # Of a run-time depth some is always left over, since a kernel cannot sum over none.
        length = depth // count if is_fixed(depth) else (depth - TINY - 1) // count

        def terms(parts: int, start: int, length: int) -> Node:
            shapes = (*batch, parts, rows, length), (*batch, parts, length, columns)
            (*outer, part, row, step), (*_, inner, column) = map(coordinates, shapes)
            first = part * length + start
            left = rewriter.reindex(operands[0], IndexMap(shapes[0], (*outer, row, first + step)))
            right = rewriter.reindex(operands[1], IndexMap(shapes[1], (*outer, first + inner, column)))
            return rewriter.reduce("add", rewriter.contract(left, right), [len(batch)])

        total, rest = terms(count, 0, length), depth - count * length
        return rewriter.apply("add", total, terms(1, depth - rest, rest)) if rest else total

    if counts:
        rewriter = Rewriter(graph, "parts")
        rewriter.run(rule)
        rewriter.finish()


def choose_products(graph: Graph, ledger: Ledger, target: Target) -> None:
    def rule(node: Node, operands: tuple[Node, ...]) -> Node | None:
        if isinstance(node.primitive, Cast) and operands[0].dtype == node.dtype:
            return operands[0]  # the library has rounded its product
        if not isinstance(node.primitive, Contract):
            return None
        left, right = operands
        choice = _choose(node, graph.origin(node), ledger, target)
        if choice == "host":
            return library_product(rewriter, node, operands, ledger, on_tensor_cores=not target.products)
        if choice == "sums":
            return _as_sums(rewriter, left, right)
        panel = _panel_for(right, target)
        if panel is None:
            return None
        if is_fixed(*right.shape[-2:]) and (constant := _constant_value(right)) is not None:
            return rewriter.add(node.primitive, left, _packed_constant(rewriter, constant, right, panel))
        if choice == "packed":
            return rewriter.add(node.primitive, left, _packed_by_producer(rewriter, right, panel))
        return None

    if any(isinstance(node.primitive, Contract) for node in graph):
        rewriter = Rewriter(graph, "product")
        rewriter.run(rule)
        rewriter.finish()


def _panel_for(right: Node, target: Target) -> int | None:
    """The width of the panels to pack an operand into. None if one panel would hold it as it is."""
    panel = target.products.panel_width(right.dtype) if target.products else None
    return panel if panel is not None and is_fixed(right.shape[-1]) and right.shape[-1] > panel else None


@by_estimate
def _is_thin(product: Node) -> bool:
    """Whether a few rows or columns meet a large matrix that lies in memory. Sums would read it for each."""
    matrix = max(product.operands, key=lambda operand: math.prod(operand.shape[-2:]))
    is_large = math.prod(matrix.shape[-2:]) * matrix.dtype.itemsize >= LARGE_MATRIX_BYTES
    is_stored = isinstance(viewed_base(matrix).primitive, Input | Constant)
    return is_large and is_stored and min(product.shape[-2:]) > 1 and min(matrix.shape[-2:]) >= 4 * THIN


def _possible_choices(node: Node, target: Target) -> list[str]:
    """The default comes first."""
    assert isinstance(node.primitive, Contract)
    untiled = [] if node.primitive.normalized else ["host", "sums"]  # only tiles can normalize
    if not fills_tiles(node):
        return ["tiles", *untiled] if target.products and _is_thin(node) else untiled[::-1]
    if not target.products:
        return untiled
    right = node.operands[1]
    is_packed_already = isinstance(viewed_base(right).primitive, Constant)
    if _panel_for(right, target) and not is_packed_already:
        return ["tiles", "packed", *untiled]
    return ["tiles", *untiled]


def _choose(node: Node, origin: Origin, ledger: Ledger, target: Target) -> str:
    possible = _possible_choices(node, target)
    choice = ledger.requested(origin.key, "product") or possible[0]
    if choice not in possible:
        raise ledger.impossible(origin.key, "product", f"this one can be {' or '.join(map(repr, possible))}")
    # Sums over a large product are never quicker, and a search would wait long to learn that.
    ledger.settle(
        origin.key, "product", choice, [c for c in possible if c != "sums" or not fills_tiles(node)]
    )
    return str(choice)


def _constant_value(node: Node) -> Array | None:
    """What a strided view or a cast of a constant holds. Broadcast axes stay without memory."""
    primitive = node.primitive
    if isinstance(primitive, Constant):
        return primitive.array if node.shape else None
    if not isinstance(primitive, Cast | Reindex) or (source := _constant_value(node.operands[0])) is None:
        return None
    if isinstance(primitive, Cast):
        return np.asarray(evaluate_primitive(primitive, [source]))
    offset = flatten(primitive.map.point, row_major_strides(source.shape))
    if primitive.fill or not offset.is_affine or not is_fixed(*offset.numbers()):
        return None
    strides = [
        offset.factor_of(Axis(extent, axis)) * source.itemsize for axis, extent in enumerate(node.shape)
    ]
    shape = [extent if is_fixed(extent) else 2 for extent in node.shape]  # it only broadcasts those
    return np.lib.stride_tricks.as_strided(
        np.ascontiguousarray(source).ravel()[offset.constant :], shape, strides
    )


def _unpacked(rewriter: Rewriter, panels: Node, right: Node) -> Node:
    """A view of `[*batch, panels, depth, panel]` that looks like `right`."""
    *batch, step, column = coordinates(right.shape)
    width = panels.shape[-1]
    batch = [index * (extent > 1) for index, extent in zip(batch, panels.shape, strict=False)]
    return rewriter.reindex(panels, IndexMap(right.shape, (*batch, column // width, step, column % width)))


def _packed_constant(rewriter: Rewriter, value: Array, right: Node, panel: int) -> Node:
    value = value[tuple(slice(None if stride else 1) for stride in value.strides[:-2])]
    *batch, depth, columns = value.shape
    panels = np.zeros((*batch, divide_up(columns, panel), depth, panel), value.dtype)
    for number, start in enumerate(range(0, columns, panel)):  # one at a time stays in the cache
        panels[..., number, :, : columns - start] = value[..., start : start + panel]
    return _unpacked(rewriter, rewriter.constant(panels), right)


def _packed_by_producer(rewriter: Rewriter, right: Node, panel: int) -> Node:
    """An open boundary: whatever computes the operand writes it as panels, once for all programs."""
    *batch, depth, columns = right.shape
    if isinstance(right.primitive, Reindex):
        used = {axis.number for index in right.primitive.map.point for axis in index.axes}
        batch = [extent if axis in used else 1 for axis, extent in enumerate(batch)]
    shape = (*batch, divide_up(columns, panel), depth, panel)
    *leading, which, step, lane = coordinates(shape)
    zero = Constant.of(np.zeros((), right.dtype))
    panels = rewriter.reindex(right, IndexMap(shape, (*leading, step, which * panel + lane)), zero)
    return _unpacked(rewriter, rewriter.add(Allocate(panels.type, 0), panels), right)
