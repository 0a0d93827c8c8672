"""Which values a derivative passes through, and which operands each result of a loop or a branch needs."""

from collections.abc import Collection, Iterable, Iterator

from workbench.ir.control import Loop, bodies_of, passed_operands
from workbench.ir.dtypes import kind_of
from workbench.ir.graph import Graph
from workbench.ir.primitives import Cast, Control, Elementwise, Gather, HostCall, Result, Scatter
from workbench.ir.store import Node

#: Their derivative is zero wherever they have one.
STEPWISE = frozenset({"sign", "floor", "ceil", "trunc", "rint", "floor_divide"})


def is_inexact(node: Node) -> bool:
    return kind_of(node.dtype) in "fc"


def _carries(operand: Node, node: Node) -> bool:
    """The bits of a float are followed through integers too, so that such a trick is refused and not lost."""
    if isinstance(node.primitive, Cast) and node.primitive.reinterpret:
        return True
    return is_inexact(operand) == is_inexact(node) and "b" not in (operand.dtype.kind, node.dtype.kind)


class Reaches:
    """With `smoothly`, only what a derivative passes through counts. Otherwise all that a value
    needs does.
    """

    def __init__(self) -> None:
        self._known: dict[tuple[Control, bool], list[set[int]]] = {}

    def sources(self, node: Node, *, smoothly: bool) -> Iterable[Node]:
        """A call is skipped: its results lead straight to its operands."""
        primitive, operands = node.primitive, node.operands
        if isinstance(primitive, Result):
            call = operands[0]
            operands = call.operands
            if isinstance(call.primitive, Control):
                passed = passed_operands(call)
                reached = sorted(self.of(call.primitive, smoothly=smoothly)[primitive.position])
                heads = () if smoothly else operands[: len(operands) - len(passed)]
                return [*heads, *(passed[at] for at in reached)]
        elif isinstance(primitive, Control | HostCall):
            return ()
        if not smoothly:
            return operands
        if isinstance(primitive, Elementwise) and primitive.operation in STEPWISE:
            return ()
        if isinstance(primitive, Gather | Scatter):
            operands = operands[: 1 + isinstance(primitive, Scatter)]
        return [operand for operand in operands if _carries(operand, node)]

    def of(self, control: Control, *, smoothly: bool) -> list[set[int]]:
        """For each result, the positions of the state and the captured values that reach it."""
        if (control, smoothly) not in self._known:
            self._known[control, smoothly] = self._found(control, smoothly)
        return self._known[control, smoothly]

    def _found(self, control: Control, smoothly: bool) -> list[set[int]]:
        if not isinstance(control, Loop):
            arms = [self._of_body(body, 0, smoothly) for body in bodies_of(control)]
            return [first | second for first, second in zip(*arms, strict=True)]
        ending, *steps = self._of_body(control.body, 1, smoothly)
        found = []
        for state in range(len(steps)):
            reached, pending = set[int](), [state, *ending]
            while pending:
                if (at := pending.pop()) not in reached:
                    reached.add(at)
                    pending += steps[at] if at < len(steps) else ()
            found.append(reached)
        return found

    def _of_body(self, body: Graph, skipped: int, smoothly: bool) -> list[set[int]]:
        masks = {node: 1 << at for at, node in enumerate(body.inputs[skipped:])}
        for node in body:
            for source in self.sources(node, smoothly=smoothly):
                masks[node] = masks.get(node, 0) | masks.get(source, 0)
        return [set(_bits(masks.get(node, 0))) for node in body.roots.outputs]

    def downstream(self, graph: Graph, seeds: Iterable[Node], *, smoothly: bool) -> set[Node]:
        found = set(seeds)
        for node in graph:
            if not found.isdisjoint(self.sources(node, smoothly=smoothly)):
                found.add(node)
        return found

    def upstream(self, graph: Graph, ends: Iterable[Node], *, smoothly: bool) -> set[Node]:
        found = set(ends)
        for node in reversed(list(graph)):
            if node in found:
                found.update(self.sources(node, smoothly=smoothly))
        return found


def _bits(mask: int) -> Iterator[int]:
    return (at for at in range(mask.bit_length()) if mask >> at & 1)


class Activity:
    """A value is *active* if it varies with one of `seeds`, and one of `ends` varies with it."""

    def __init__(
        self, graph: Graph, seeds: Collection[Node], ends: Collection[Node], reaches: Reaches
    ) -> None:
        self.ends = ends
        self.varied = reaches.downstream(graph, seeds, smoothly=True)
        self.active = self.varied & reaches.upstream(graph, ends, smoothly=True)
