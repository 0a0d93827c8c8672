"""Builds a graph out of the nodes of others, such as a loop's body where the loop stood."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from workbench.analysis.expectations import is_false
from workbench.ir.builder import Builder
from workbench.ir.dtypes import TensorType, row_major_strides
from workbench.ir.graph import Check, Graph, Origin, Roots
from workbench.ir.primitives import Control, HostCall, Input, Reindex, Result
from workbench.ir.store import Node

#: Gets a node and its new operands, and gives what stands for it, or None to copy it. For a loop, a branch
#: or a host call, it gives the results.
Rule: TypeAlias = Callable[[Node, tuple[Node, ...]], Node | list[Node] | None]

#: Gets each value once it is copied, and what stands for all values so far. Gives what is to stand for it.
Then: TypeAlias = Callable[[Node, Mapping[Node, Node]], Node]


class Splicer(Builder):
    def __init__(self) -> None:
        super().__init__(Graph(), lambda: self.origin)
        self.origin = Origin(0)  # of the nodes that are added next
        self.parameters: list[Node] = []
        self._checks: dict[Node, Check] = {}
        self._effects: dict[Node, None] = {}

    def parameter(self, type: TensorType, origin: Origin) -> Node:
        """One more input of a body."""
        given = Input(len(self.parameters), type, row_major_strides(type.shape))
        self.parameters.append(self.graph.add(given, (), origin))
        return self.parameters[-1]

    def inputs_of(self, source: Graph) -> list[Node]:
        """Begin with the same inputs."""
        self.parameters += [self.graph.adopt(node, source.origin(node)) for node in source.inputs]
        return list(self.parameters)

    def splice(
        self,
        source: Graph,
        inputs: Sequence[Node],
        rule: Rule | None = None,
        role: str = "",
        then: Then | None = None,
    ) -> Roots:
        """Copy `source` in, with its checks and effects. Returns what stands for its roots."""
        twins = dict(zip(source.inputs, inputs, strict=True))
        results: dict[Node, list[Node]] = {}
        checks = {check.failed: check for check in reversed(source.roots.checks)}
        effects = set(source.roots.effects)
        for node in source:
            origin = source.origin(node).with_role(role) if role else source.origin(node)
            if isinstance(node.primitive, Result) and node.operands[0] in results:
                twins[node] = results[node.operands[0]][node.primitive.position]
                if isinstance(twins[node].primitive, Result):
                    self.graph.rename(twins[node], origin)
            elif node not in twins:
                self.origin, operands = origin, tuple(twins[operand] for operand in node.operands)
                new = rule(node, operands) if rule else None
                if isinstance(new, list):
                    results[node] = new
                    continue
                twins[node] = new or self.copy(node, operands)
                if node in effects:
                    self._effects[twins[node]] = None
            if then:
                twins[node] = then(node, twins)
            if node in checks and not is_false(twins[node]):
                self._checks.setdefault(twins[node], checks[node]._replace(failed=twins[node]))
        return Roots(source.roots.outputs, source.roots.writes).mapped(twins.__getitem__)

    def copy(self, node: Node, operands: Sequence[Node]) -> Node:
        if isinstance(node.primitive, Reindex):  # its source may have become a view
            return self.reindex(operands[0], node.primitive.map, node.primitive.fill)
        return self.add(node.primitive, *operands)

    def call(self, primitive: Control | HostCall, operands: Sequence[Node], *, is_effect: bool) -> list[Node]:
        """Add a loop, a branch or a host call, and return its results."""
        node = self.add(primitive, *operands)
        if is_effect:
            self._effects[node] = None
        return [
            self.graph.add(Result(position, type), (node,), self.origin.with_role(f"result{position}"))
            for position, type in enumerate(primitive.results)
        ]

    def finish(self, outputs: Sequence[Node], writes: tuple[tuple[Node, Node], ...] = ()) -> Graph:
        self.graph.roots = Roots(tuple(outputs), writes, tuple(self._checks.values()), tuple(self._effects))
        self.graph.prune()
        return self.graph


def rewritten(graph: Graph, rule_for: Callable[[Splicer], Rule]) -> Graph:
    splicer = Splicer()
    roots = splicer.splice(graph, splicer.inputs_of(graph), rule_for(splicer))
    return splicer.finish(roots.outputs, roots.writes)
