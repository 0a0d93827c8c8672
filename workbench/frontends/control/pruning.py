"""Drops the state that nothing needs from loops and branches, such as a flag that only repeats another."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from workbench.ir.control import Branch, Loop, bodies_of, passed_operands
from workbench.ir.graph import Graph
from workbench.ir.primitives import Control, Input, Result
from workbench.ir.store import Node


def prune_state(graph: Graph) -> Graph:
    needs = _Needs(graph, range(len(graph.roots.outputs)))
    return needs.rebuilt(range(len(graph.inputs))) if needs.kept else graph


class _Needs:
    """What a graph needs to give some of its outputs."""

    def __init__(self, graph: Graph, outputs: Collection[int]) -> None:
        self.graph = graph
        self.roots = graph.roots._replace(outputs=tuple(graph.roots.outputs[at] for at in sorted(outputs)))
        self.nodes = set(self.roots.nodes())
        #: For each loop or branch: the states that stay, the captured values that do, and its bodies' needs.
        self.kept: dict[Node, tuple[list[int], list[int], list[_Needs]]] = {}
        for node in reversed(list(graph)):
            if node in self.nodes:
                is_control = isinstance(node.primitive, Control)
                self.nodes.update(self._operands_needed(node) if is_control else node.operands)

    @property
    def inputs(self) -> set[int]:
        return {node.primitive.position for node in self.nodes if isinstance(node.primitive, Input)}

    def _operands_needed(self, node: Node) -> list[Node]:
        control, passed = node.primitive, passed_operands(node)
        assert isinstance(control, Control)
        picks = (user.primitive for user in self.graph.users(node) if user in self.nodes)
        states, count = {pick.position for pick in picks if isinstance(pick, Result)}, len(control.results)
        shift = int(
            isinstance(control, Loop)
        )  # for the counter among the inputs, and `done` among the outputs
        while True:
            needs = [
                _Needs(body, {*range(shift), *(at + shift for at in states)}) for body in bodies_of(control)
            ]
            read = {at - shift for each in needs for at in each.inputs if at >= shift}
            # A later step may read a state that nothing reads after the loop.
            if not shift or {at for at in read if at < count} <= states:
                break
            states |= {at for at in read if at < count}
        self.kept[node] = sorted(states), sorted(read - states), needs
        return [*node.operands[: 1 + shift], *(passed[at] for at in states | read)]

    def rebuilt(self, inputs: Sequence[int]) -> Graph:
        """With the inputs at these positions, in this order."""
        graph, twins, old_inputs = Graph(), dict[Node, Node](), self.graph.inputs
        for position, old in enumerate(inputs):
            node = old_inputs[old]
            assert isinstance(node.primitive, Input)
            twins[node] = graph.add(replace(node.primitive, position=position), (), self.graph.origin(node))
        for node in self.graph:
            if node not in self.nodes or node in twins:
                continue
            primitive, operands = node.primitive, node.operands
            if node in self.kept:
                primitive, operands = self._control(node)
            elif isinstance(primitive, Result) and operands[0] in self.kept:
                primitive = Result(self.kept[operands[0]][0].index(primitive.position), primitive.type)
            twins[node] = graph.add(
                primitive, tuple(twins[each] for each in operands), self.graph.origin(node)
            )
        graph.roots = self.roots.mapped(twins.__getitem__)
        return graph

    def _control(self, node: Node) -> tuple[Control, tuple[Node, ...]]:
        states, captured, needs = self.kept[node]
        passed = [passed_operands(node)[at] for at in (*states, *captured)]
        results = tuple(operand.type for operand in passed[: len(states)])
        if isinstance(node.primitive, Loop):
            body = needs[0].rebuilt([0, *(at + 1 for at in (*states, *captured))])
            return Loop(results, body, node.primitive.step), (*node.operands[:2], *passed)
        bodies = [each.rebuilt([*states, *captured]) for each in needs]
        return Branch(results, *bodies), (node.operands[0], *passed)
