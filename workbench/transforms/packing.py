"""Packs a selection by a mask in one pass, for a target that takes a row's elements in order.

The front end gives each element its place by a scan of the mask. A loop that counts as it goes needs none.
"""

from workbench.decisions.ledger import Ledger
from workbench.ir.dtypes import BOOL
from workbench.ir.graph import Graph
from workbench.ir.primitives import Allocate, Cast, Elementwise, Scan, Scatter
from workbench.ir.store import Node
from workbench.transforms.rewriter import Rewriter


def pack_selections(graph: Graph, ledger: Ledger) -> None:
    masks = {node: mask for node in graph if (mask := _mask_of(node)) and ledger.recipe.fuse}
    if masks:
        rewriter = Rewriter(graph, "pack")

        def rule(node: Node, operands: tuple[Node, ...]) -> Node | None:
            if node not in masks:
                return None
            return rewriter.add(Scatter(packs=True), *operands[:2], rewriter.rebuilt[masks[node]])

        rewriter.run(rule)
        rewriter.finish()


def _mask_of(node: Node) -> Node | None:
    """The mask, if `node` fills an undefined row at places that count the mask's earlier elements."""
    if node.primitive != Scatter(inside=True) or len(node.operands) != 3 or node.lengths:
        return None
    base, value, places = node.operands
    if not isinstance(base.primitive, Allocate) or base.operands or base.shape != value.shape:
        return None
    if places.primitive == Cast(places.dtype):
        (places,) = places.operands
    if places.primitive != Elementwise("subtract") or places.dtype.itemsize < 4:
        return None
    running, counts = places.operands
    is_count = running.primitive == Scan("add", 0) and running.operands == (counts,)
    if not is_count or counts.primitive != Cast(counts.dtype) or counts.operands[0].dtype != BOOL:
        return None
    return counts.operands[0]
