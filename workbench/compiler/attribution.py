"""Which kernels do the work of each traced operation. This links lines and decisions to kernels."""

from collections import defaultdict
from collections.abc import Iterable

from workbench.compiler.pieces import Piece
from workbench.decisions.ledger import Decision
from workbench.ir.control import all_graphs, bodies_of
from workbench.ir.graph import Graph, Origin, SourceLine
from workbench.ir.primitives import Allocate, Constant, Input, Reindex, Result
from workbench.ir.store import Node


class Attribution:
    """Kernels are named by their keys."""

    def __init__(self, pieces: Iterable[Piece]) -> None:
        self.lines: dict[str, set[SourceLine]] = defaultdict(set)  # by kernel
        self._by_key: dict[str, set[str]] = defaultdict(set)
        self._by_ordinal: dict[int, set[str]] = defaultdict(set)
        for piece in pieces:
            self._add(piece)

    def kernels_of(self, decision: Decision) -> set[str]:
        """Those that compute the value that the decision is about, and those that read it."""
        return self._by_key.get(decision.origin.key) or self._by_ordinal.get(decision.origin.ordinal, set())

    def _add(self, piece: Piece) -> None:
        graph = piece.graph
        kept: dict[int, set[str]] = {graph.origin(node).ordinal: set() for node in graph}
        for kernel, nodes in piece.schedule.computed.items():
            for node in nodes:
                kept[graph.origin(node).ordinal].add(kernel)
                self._credit(graph, node, kernel)
                for body in (inner for outer in bodies_of(node.primitive) for inner in all_graphs(outer)):
                    for each in body:
                        self._credit(body, each, kernel)
        # A rewrite may absorb operations into a later one, as online softmax does its `max`, `exp` and `sum`.
        source, doers = piece.source, dict[Node, set[str]]()
        for node in reversed(list(source)):
            if (ordinal := source.origin(node).ordinal) in kept:
                doers[node] = kept[ordinal]
                continue
            doers[node] = {kernel for user in source.users(node) for kernel in doers[user]}
            for kernel in doers[node]:
                self._credit(source, node, kernel)

    def _credit(self, graph: Graph, node: Node, kernel: str) -> None:
        origin = graph.origin(node)
        if origin.line and _computes(node):
            self.lines[kernel].add(origin.line)
        concerned: list[Origin] = [origin, *map(graph.origin, node.operands)]
        for each in concerned:
            self._by_key[each.key].add(kernel)
            self._by_ordinal[each.ordinal].add(kernel)


def _computes(node: Node) -> bool:
    """Constants and plain views do not. One such node may serve many lines, and knows only the first."""
    primitive = node.primitive
    if isinstance(primitive, Reindex):  # a padding, a roll or a tiling does
        return primitive.fill is not None or not all(index.is_affine for index in primitive.map.point)
    return not isinstance(primitive, Constant | Input | Allocate | Result)
