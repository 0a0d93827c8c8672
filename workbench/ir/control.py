"""Loops and branches. Their bodies are graphs of their own, which take everything that they use as inputs.

Both pass on a *state*: the values that a body may change. They start as operands, and end as the `Result`
nodes of the loop or branch. Bodies have no `writes`; an array that is written in place is a state whose next
value is an update of its input. The operands after the state are *captured*: a body only reads them.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from workbench.ir.dtypes import BOOL, INT64, TensorType
from workbench.ir.graph import Check, Graph
from workbench.ir.primitives import Control, Types, require
from workbench.ir.store import Node

#: The `stop` of a loop that only its body ends.
UNBOUNDED = (1 << 63) - 1

#: The steps that prices assume for a loop that data ends, and the elements for a length that data gives.
GUESSED_STEPS = 32

COUNTER, FLAG = TensorType((), INT64), TensorType((), BOOL)


@dataclass(frozen=True, eq=False)
class Loop(Control):
    """Runs `body` for each counter in `range(start, stop, step)`, or until it says that it is done.

    operands:         start, stop, *state, *captured
    body's inputs:    counter, *state, *captured
    body's outputs:   done, *next state
    """

    body: Graph
    step: int = 1

    def result_type(self, operands: Types) -> TensorType:
        require(list(operands[:2]) == [COUNTER] * 2 and self.step != 0, "a loop's bounds are int64 scalars")
        _require_body(self.body, [COUNTER, *operands[2:]], [FLAG, *self.results])
        require(tuple(operands[2:][: len(self.results)]) == self.results, "a loop changes its state's type")
        return TensorType((0,), BOOL)


@dataclass(frozen=True, eq=False)
class Branch(Control):
    """Runs one of two bodies.

    operands:         condition, *state, *captured
    bodies' inputs:   *state, *captured
    bodies' outputs:  *next state
    """

    if_true: Graph
    if_false: Graph

    def result_type(self, operands: Types) -> TensorType:
        require(operands[0] == FLAG, "a condition is a boolean scalar")
        for body in (self.if_true, self.if_false):
            _require_body(body, operands[1:], self.results)
        require(tuple(operands[1:][: len(self.results)]) == self.results, "a branch changes its state's type")
        return TensorType((0,), BOOL)


def _require_body(body: Graph, inputs: Types, outputs: Types) -> None:
    require([node.type for node in body.inputs] == list(inputs), "a body's inputs do not match")
    require([node.type for node in body.roots.outputs] == list(outputs), "a body's outputs do not match")
    require(not body.roots.writes, "a body writes to its inputs")
    require(not any(node.lengths for node in body.roots.outputs), "a state has a run-time length")


def bodies_of(primitive: object) -> tuple[Graph, ...]:
    """Empty for anything but a loop or a branch."""
    if isinstance(primitive, Loop):
        return (primitive.body,)
    return (primitive.if_true, primitive.if_false) if isinstance(primitive, Branch) else ()


def passed_operands(node: Node) -> tuple[Node, ...]:
    """The state and the captured values of a loop or a branch."""
    return node.operands[2 if isinstance(node.primitive, Loop) else 1 :]


def all_graphs(graph: Graph) -> Iterator[Graph]:
    """`graph`, and every body inside it at any depth."""
    yield graph
    for node in graph:
        for body in bodies_of(node.primitive):
            yield from all_graphs(body)


def node_count(graph: Graph) -> int:
    """With those of its bodies."""
    return sum(map(len, all_graphs(graph)))


def all_checks(graph: Graph) -> Iterator[Check]:
    return (check for each in all_graphs(graph) for check in each.roots.checks)


def has_effects(control: Control) -> bool:
    return any(body.roots.checks or body.roots.effects for body in bodies_of(control))
