"""Stores a padded array once, where windows slide over it, so that no read has to test for an edge."""

import itertools
import math

from workbench.decisions.cost import Work
from workbench.decisions.ledger import Ledger, Question, Side, describe_bytes
from workbench.ir.graph import Graph
from workbench.ir.index_map import IndexMap
from workbench.ir.primitives import Allocate, Contract, HostCall, Reindex
from workbench.ir.sizes import by_estimate
from workbench.ir.store import Node
from workbench.transforms.rewriter import Rewriter

#: An element is read at least this many times before the copy is considered.
_FEWEST_READS = 8
#: Testing a read against the edges, and loading under that mask, in additions.
_TESTED_READ = 3


def store_paddings(graph: Graph, ledger: Ledger) -> None:
    frames = {}
    for node in graph:
        if (frame := _frame_of(node, graph)) and ledger.decide(_question(graph, node, frame)):
            frames[node] = frame
    if not frames:
        return
    rewriter, tags = Rewriter(graph, "padded"), itertools.count(graph.next_ordinal)

    def rule(node: Node, operands: tuple[Node, ...]) -> Node | None:
        if node not in frames:
            return None
        assert isinstance(node.primitive, Reindex)
        view, frame = node.primitive, frames[node]
        padded = rewriter.reindex(operands[0], frame, view.fill)
        point = tuple(index - first.low for index, first in zip(view.map.point, frame.point, strict=True))
        stored = rewriter.add(Allocate(padded.type, next(tags)), padded)
        return rewriter.reindex(stored, IndexMap(node.shape, point))

    rewriter.run(rule)
    rewriter.finish()


@by_estimate
def _frame_of(node: Node, graph: Graph) -> IndexMap | None:
    """The part of its source, with the padding, that a view reads many times over."""
    view = node.primitive
    if not isinstance(view, Reindex) or view.fill is None or not node.type.size:
        return None
    if any(isinstance(user.primitive, Contract | HostCall) for user in graph.users(node)):
        return None  # these copy their operands anyway
    shape = tuple(index.high - index.low + 1 for index in view.map.point)
    # Along an axis that the view only broadcasts, a kernel tests once.
    used = {axis.number for index in view.map.point for axis in index.axes}
    is_reread = math.prod(node.shape[axis] for axis in used) >= _FEWEST_READS * math.prod(shape)
    return IndexMap.window(shape, [index.low for index in view.map.point]) if is_reread else None


def _question(graph: Graph, node: Node, frame: IndexMap) -> Question:
    itemsize, size = node.dtype.itemsize, math.prod(frame.shape)
    nbytes = size * itemsize
    return Question(
        graph.origin(node),
        "pad",
        "padding",
        Side(False, Work(_TESTED_READ * node.type.size * itemsize / 4)),
        Side(True, Work(_TESTED_READ * nbytes / 4, 2 * nbytes, 2 * nbytes, launches=1)),
        f"it is padded once into {describe_bytes(nbytes)}, so that no read tests for an edge",
        "testing each read for an edge costs less than a padded copy",
        is_fusion=False,
    )
