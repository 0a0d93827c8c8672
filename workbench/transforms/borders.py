"""Builds an array from its new interior and its old border, instead of copying it and overwriting most.

`new = u.copy(); new[1:-1, 1:-1] = stencil(u)` and `out = zeros(...); out[1:-1] = ...` would otherwise
each take a second pass over the whole array.
"""

import itertools
import math

from workbench.analysis.overlap import disjoint
from workbench.analysis.relation import versions_of_arguments
from workbench.analysis.upstream import upstream
from workbench.decisions.cost import Work
from workbench.decisions.ledger import Ledger, Question, Side, describe_bytes
from workbench.ir.graph import Graph
from workbench.ir.index_map import coordinates
from workbench.ir.primitives import Allocate, Constant, Input, Reindex, Update
from workbench.ir.sizes import estimate
from workbench.ir.store import Node
from workbench.transforms.boxes import Box
from workbench.transforms.rewriter import Rewriter

#: Below this, the border's kernels cost more to compile than the pass ever will.
_SMALLEST = 256 << 10

_CACHE_LINE = 64


def keep_borders(graph: Graph, ledger: Ledger) -> None:
    in_argument = versions_of_arguments(graph)
    interiors = {}
    for node in graph:
        interior = (
            _interior_of(node)
            if estimate(node.type.nbytes) >= _SMALLEST and node not in in_argument
            else None
        )
        if interior and _needs_second_pass(node) and ledger.decide(_question(graph, node)):
            interiors[node] = interior
    if not interiors:
        return
    rewriter, tags = Rewriter(graph, "border"), itertools.count(graph.next_ordinal)

    def rule(node: Node, operands: tuple[Node, ...]) -> Node | None:
        if node not in interiors:
            return None
        base, value = operands
        array = rewriter.add(Allocate(node.type, next(tags)))
        for slab in Box.whole(node.shape).without(interiors[node]):
            array = rewriter.update(array, slab.window, rewriter.reindex(base, slab.window))
        return rewriter.add(node.primitive, array, value)

    rewriter.run(rule)
    rewriter.finish()


def _interior_of(node: Node) -> Box | None:
    """The block of an update, if it is a plain one that covers most of the array."""
    box = Box.of(node.primitive.map) if isinstance(node.primitive, Update) else None
    return box if box and 2 * estimate(math.prod(box.shape)) > estimate(node.type.size) else None


def _needs_second_pass(update: Node) -> bool:
    """To give the base storage that may be written, or because the new values read their neighbours."""
    assert isinstance(update.primitive, Update)
    base, window = update.operands[0], update.primitive.map
    if isinstance(base.primitive, Input | Constant | Reindex):
        return True
    reads = [at for node, at in upstream(update, coordinates(window.shape), {base}) if node is base]
    return any(at != window.point and not disjoint(at, window.point) for at in reads)


def _question(graph: Graph, update: Node) -> Question:
    nbytes, rows = update.type.nbytes, math.prod(update.shape[:-1])
    border = nbytes - update.operands[1].type.nbytes + 2 * rows * _CACHE_LINE
    return Question(
        graph.origin(update),
        "border",
        "border",
        Side(False, Work(bytes=2 * nbytes, working_set=2 * nbytes, launches=1)),
        Side(True, Work(bytes=2 * border, working_set=2 * nbytes, launches=len(update.shape))),
        f"copies only the border, and saves a pass over {describe_bytes(nbytes)}",
        "its border is spread over too many rows",
    )
