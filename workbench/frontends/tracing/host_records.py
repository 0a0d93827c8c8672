"""What one trace remembers about its host calls."""

from typing import Any

from workbench.ir.builder import Builder
from workbench.ir.graph import Graph
from workbench.ir.index import Index
from workbench.ir.index_map import IndexMap
from workbench.ir.store import Node


class HostRecords:
    def __init__(self, graph: Graph, builder: Builder) -> None:
        self._graph, self._builder = graph, builder
        #: What each call without a rule returned when it was rehearsed. A loop makes one call many times.
        self.rehearsed: dict[Any, Any] = {}
        #: The first result of each call that may raise.
        self.fallible: set[Node] = set()

    def keep_unused_calls(self) -> None:
        """Give each unused call that may raise an output of the graph, so that it is not pruned.

        Such a call may be there as a check, like `np.linalg.cholesky(a)`. Nobody reads these outputs.
        """
        if not self.fallible:
            return
        roots = self._graph.roots
        needed, unused = set(roots.nodes()), []
        for node in reversed(list(self._graph)):
            if node in self.fallible and node not in needed and node.operands[0] not in needed:
                unused.append(node)
                needed.add(node)
            if node in needed:
                needed.update(node.operands)
        extra = map(self._first_element, reversed(unused))
        self._graph.roots = roots._replace(outputs=(*roots.outputs, *extra))

    def _first_element(self, node: Node) -> Node:
        """One element keeps the call, and lets the memory of the rest be used again."""
        corner = IndexMap((), (Index.of(0),) * len(node.shape))
        return self._builder.reindex(node, corner) if node.type.size else node
