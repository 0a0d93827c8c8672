"""Computes only the upper part of `x.T @ x`, in bands of rows, and mirrors it."""

import itertools

from workbench.decisions.cost import Work
from workbench.decisions.ledger import Ledger, Question, Side
from workbench.ir.graph import Graph
from workbench.ir.index_map import IndexMap
from workbench.ir.primitives import Contract, Reindex
from workbench.ir.sizes import estimate, is_fixed, round_up
from workbench.ir.store import Node
from workbench.transforms.rewriter import Rewriter

#: Narrower bands would spend more on packing than they save, and each is a kernel to compile.
_NARROWEST, _MOST_BANDS = 96, 8

#: Bands start at a multiple of this, which every panel's width divides.
_ALIGNMENT = 64


def halve_symmetric_products(graph: Graph, ledger: Ledger) -> None:
    chosen = {node for node in graph if _is_symmetric(node) and ledger.decide(_question(node, graph, ledger))}
    if chosen:
        rewriter = Rewriter(graph, "half")
        rewriter.run(lambda node, operands: _in_bands(rewriter, node, *operands) if node in chosen else None)
        rewriter.finish()


def _is_symmetric(node: Node) -> bool:
    if node.primitive != Contract() or len(node.shape) != 2 or not is_fixed(*node.shape):
        return False
    if node.shape[0] != node.shape[1] or node.shape[0] < 2 * _NARROWEST:
        return False
    (left, seen), (right, other) = map(_as_view, node.operands)
    return left is right and other.at(IndexMap.transpose(other.shape, (1, 0)).point) == seen.point


def _as_view(node: Node) -> tuple[Node, IndexMap]:
    if isinstance(node.primitive, Reindex) and node.primitive.fill is None:
        return node.operands[0], node.primitive.map
    return node, IndexMap.identity(node.shape)


def _bands(side: int) -> list[tuple[int, int]]:
    count = min(side // _NARROWEST, _MOST_BANDS)
    return list(
        itertools.pairwise(min(round_up(side * n // count, _ALIGNMENT), side) for n in range(count + 1))
    )


def _question(product: Node, graph: Graph, ledger: Ledger) -> Question:
    side, nbytes = product.shape[0], product.type.nbytes
    bands, each = _bands(side), estimate(product.operands[0].shape[1]) * product.dtype.itemsize / 4
    computed = sum((stop - start) * (side - start) for start, stop in bands)
    return Question(
        graph.origin(product),
        "half",
        "product",
        Side(False, Work(each * side * side, launches=1)),
        # Mirroring is a pass of its own, and so is any pointwise work on the result.
        Side(True, Work(each * computed + 10 * nbytes, launches=3 * len(bands))),
        f"the result is symmetric, so {computed / side**2:.0%} of it is computed",
        "mirroring a part of the result would cost more than computing it",
        declined="the recipe's other entries count on the whole product" if ledger.recipe else None,
        is_fusion=False,
    )


def _in_bands(rewriter: Rewriter, product: Node, left: Node, right: Node) -> Node:
    (side, depth), result, window = left.shape, rewriter.empty(product.type), IndexMap.window
    for start, stop in _bands(side):
        height, width = stop - start, side - start
        rows = rewriter.reindex(left, window((height, depth), [start, 0]))
        band = rewriter.contract(rows, rewriter.reindex(right, window((depth, width), [0, start])))
        result = rewriter.update(result, window(band.shape, [start, start]), band)
        if stop < side:
            below = rewriter.transpose(
                rewriter.reindex(band, window((height, side - stop), [0, height])), (1, 0)
            )
            result = rewriter.update(result, window(below.shape, [stop, start]), below)
    return result
