"""Moves the combination of a split reduction's partial results to where its result is needed.

Fusing only moves work later, and never past a reader. Left where the trace had them, the combinations would
keep `x.min()`, `x.max()` and `x.sum()` from sharing one pass over `x`.
"""

from workbench.analysis.relation import is_write
from workbench.ir.graph import Graph
from workbench.ir.primitives import Allocate, Cast, Elementwise, HostCall, Reduce, Reindex
from workbench.ir.store import Node


def postpone_combinations(graph: Graph) -> None:
    ordered = Graph()
    flags = {check.failed for check in graph.roots.checks}
    waiting: dict[Node, None] = {}

    def place(nodes: list[Node]) -> None:
        """Each after those of its operands that are waiting."""
        pending = nodes[::-1]
        while pending:
            if needed := [operand for operand in pending[-1].operands if operand in waiting]:
                pending += reversed(needed)
            else:
                node = pending.pop()
                waiting.pop(node, None)
                ordered.adopt(node, graph.origin(node))

    for node in graph:
        if _can_wait(node, waiting):
            waiting[node] = None
        else:
            # Nothing waits past what could overwrite its operands, or raise before it does.
            is_barrier = is_write(node) or isinstance(node.primitive, HostCall) or node in flags
            place([*waiting, node] if is_barrier else [node])
    place(list(waiting))
    ordered.roots = graph.roots
    graph.swap(ordered)


def _can_wait(node: Node, waiting: dict[Node, None]) -> bool:
    """A combination, or what follows from one and is no larger."""
    if isinstance(node.primitive, Reduce) and isinstance(node.operands[0].primitive, Allocate):
        return True
    follows = isinstance(node.primitive, Elementwise | Cast | Reindex | Reduce)
    return follows and any(
        operand in waiting and node.type.size <= operand.type.size for operand in node.operands
    )
