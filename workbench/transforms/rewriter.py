"""Rebuilds a graph node by node, keeping the keys by which recipes know its nodes."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import TypeAlias

from workbench.ir.builder import Builder
from workbench.ir.graph import Graph, Origin
from workbench.ir.primitives import Reindex
from workbench.ir.store import Node

#: Gets each node and its rebuilt operands. It gives a replacement, or None to keep the node.
Rule: TypeAlias = Callable[[Node, tuple[Node, ...]], Node | None]


class Rewriter(Builder):
    """Builds the graph that will replace `original`. Nodes that it adds get `role` in their keys."""

    def __init__(self, original: Graph, role: str) -> None:
        super().__init__(Graph(), self._next_origin)
        self.original = original
        self.rebuilt: dict[Node, Node] = {}
        self._role = role
        self._origin = Origin(0)
        self._added: Counter[str] = Counter()  # by the key of the node that they were added for

    def focus(self, origin: Origin) -> None:
        """Attribute the next nodes to `origin`."""
        self._origin = origin

    def run(self, rule: Rule, order: Iterable[Node] | None = None) -> None:
        for node in order or self.original:
            self.rebuilt[node] = self._rebuild(node, rule)
        self.graph.roots = self.original.roots.mapped(self.rebuilt.__getitem__)

    def finish(self) -> None:
        """Make the new graph the contents of `original`."""
        self.graph.prune()
        self.original.swap(self.graph)

    def _rebuild(self, node: Node, rule: Rule) -> Node:
        origin = self._origin = self.original.origin(node)
        operands = tuple([self.rebuilt[operand] for operand in node.operands])
        size_before = len(self.graph)
        new = rule(node, operands)
        if new is None:
            if operands == node.operands:
                return self.graph.adopt(node, origin)
            if not isinstance(node.primitive, Reindex):
                return self.graph.add(node.primitive, operands, origin)
            # Its source may have become a view, and the builder makes one of the two.
            new = self.reindex(operands[0], node.primitive.map, node.primitive.fill)
        # A replacement inherits the key of what it replaces, unless it was there before under its own.
        added_role = origin.with_role(self._role).role
        if len(self.graph) > size_before and self.graph.origin(new).role.startswith(added_role):
            self.graph.rename(new, origin)
        return new

    def _next_origin(self) -> Origin:
        self._added[self._origin.key] += 1
        return self._origin.with_role(f"{self._role}{self._added[self._origin.key]}")
