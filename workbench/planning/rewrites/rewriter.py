"""Rebuilds a graph node by node, keeping the keys by which recipes know its nodes."""

from collections.abc import Callable

from workbench.ir.builder import Builder
from workbench.ir.graph import Graph, Origin
from workbench.ir.primitives import Reindex
from workbench.ir.store import Node


class Rewriter(Builder):
    """Builds the graph that will replace `original`. Nodes that it adds get `role` in their keys."""

    def __init__(self, original: Graph, role: str) -> None:
        super().__init__(Graph(), self._next_origin)
        self.original = original
        self.rebuilt: dict[Node, Node] = {}
        self._role = role
        self._origin = Origin(0)
        self._added: dict[str, int] = {}

    def focus(self, origin: Origin) -> None:
        """Attribute the next nodes to `origin`."""
        self._origin = origin

    def run(self, rule: Callable[[Node, tuple[Node, ...]], Node | None]) -> None:
        """`rule` gets each node and its rebuilt operands, and gives a replacement or None."""
        for node in self.original:
            origin = self._origin = self.original.origin(node)
            operands = tuple([self.rebuilt[operand] for operand in node.operands])
            size = len(self.graph)
            new = rule(node, operands)
            if new is None and operands == node.operands:
                new = self.graph.adopt(node, origin)
            elif new is None and not isinstance(node.primitive, Reindex):
                new = self.graph.add(node.primitive, operands, origin)
            else:
                if new is None and isinstance(node.primitive, Reindex):
                    new = self.reindex(operands[0], node.primitive.map, node.primitive.fill)
                assert new is not None
                if len(self.graph) > size and self.graph.origin(new).role.startswith(self._prefix):
                    self.graph.rename(new, origin)
            self.rebuilt[node] = new
        self.graph.roots = self.original.roots.mapped(self.rebuilt.__getitem__)

    def finish(self) -> None:
        self.graph.prune()
        self.original.swap(self.graph)

    @property
    def _prefix(self) -> str:
        return f"{self._origin.role}.{self._role}".lstrip(".")

    def _next_origin(self) -> Origin:
        count = self._added[self._origin.key] = self._added.get(self._origin.key, 0) + 1
        return self._origin._replace(role=f"{self._prefix}{count}")
