"""Adds the nodes of a gradient, each under a key of its own."""

import itertools
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from workbench.decisions.ledger import Ledger
from workbench.ir.control import COUNTER, Branch, Loop, bodies_of
from workbench.ir.dtypes import BOOL, INT64, TensorType
from workbench.ir.graph import BACKWARD, Graph, Origin, Roots
from workbench.ir.lengths import lengths_or_full
from workbench.ir.primitives import Allocate, Constant, Control, HostCall
from workbench.ir.store import Node
from workbench.transforms.control.splicing import Splicer, Then
from workbench.transforms.gradients.activity import Reaches

#: Gets the body's scribe, the counter, the state and the captured values. Gives the next state.
Body = Callable[["Scribe", Node, list[Node], list[Node]], Sequence[Node]]


@dataclass
class Shared:
    """By all graphs that one run of the transform builds."""

    ledger: Ledger
    reversals: Mapping[type, Any]  # for each kind of control, the class that runs it backwards
    is_nested: bool = False  # whether what is being built will be differentiated again
    reaches: Reaches = field(default_factory=Reaches)
    added: Counter[tuple[str, str]] = field(default_factory=Counter)
    tags: Iterator[int] = field(default_factory=lambda: itertools.count(1 << 40))  # past any front end's

    def numbered(self, origin: Origin, role: str) -> Origin:
        self.added[origin.key, role] += 1
        return origin.with_role(f"{role}{self.added[origin.key, role]}")


class Scribe(Splicer):
    def __init__(self, shared: Shared) -> None:
        super().__init__()
        self.shared, self._role = shared, ""
        self.locate = self.new_origin

    def new_origin(self) -> Origin:
        return self.shared.numbered(self.origin, self._role) if self._role else self.origin

    @contextmanager
    def adding(self, origin: Origin, role: str) -> Iterator[None]:
        """The nodes that are added meanwhile are numbered under `origin`. With no role, they take it as it
        is.
        """
        before, self.origin, self._role = (self.origin, self._role), origin, role
        try:
            yield
        finally:
            self.origin, self._role = before

    def backward(self, origin: Origin) -> Any:
        return self.adding(origin, BACKWARD)

    def call(
        self, primitive: Control | HostCall, operands: Sequence[Node], *, is_effect: bool = False
    ) -> list[Node]:
        with self.adding(self.new_origin(), ""):
            return super().call(primitive, operands, is_effect=is_effect)

    def empty(self, type: TensorType) -> Node:
        return self.add(Allocate(type, next(self.shared.tags))) if type.shape else self.scalar(0, type.dtype)

    def fresh_copy(self, node: Node) -> Node:
        """What is computed from it is computed anew."""
        return self.add(Allocate(node.type, next(self.shared.tags)), node)

    def zeros(self, type: TensorType) -> Node:
        return self.broadcast(self.scalar(0, type.dtype), type.shape)

    def integer(self, value: int) -> Node:
        return self.scalar(value, INT64)

    def places_of(self, node: Node) -> list[Node]:
        return self.places(node.shape, lengths_or_full(node))

    def filled(self, node: Node, fill: float) -> Node:
        """At its full capacity, with `fill` past its lengths."""
        if not node.lengths:
            return node
        whole = self.broadcast(self.scalar(fill, node.dtype), node.shape)
        return self.scatter(whole, self.places_of(node), node, inside=True)

    def replay(self, source: Graph, inputs: Sequence[Node], then: Then | None = None) -> tuple[Node, ...]:
        """Copies a body that has run before, under new keys and without its checks. Gives its outputs."""
        role = self.new_origin().role.replace(".", "_") + f"_of{self.origin.ordinal}"
        with self.adding(self.origin, ""):
            return _replayed(self, source, inputs, role, then)

    def loop(self, count: Node, state: Sequence[Node], captured: Sequence[Node], body: Body) -> list[Node]:
        """Runs `body` for the counters from 0 to `count`."""
        inner = Scribe(self.shared)
        with inner.adding(self.origin, self._role):
            counter, *given = (
                inner.parameter(type, inner.new_origin()) for type in (COUNTER, *_types(state))
            )
            # Constants are made again inside, where planning then sees them for what they are.
            passed = [node for node in captured if not isinstance(node.primitive, Constant)]
            seen = [
                inner.parameter(node.type, inner.new_origin())
                if node in passed
                else inner.add(node.primitive)
                for node in captured
            ]
            outputs = [*body(inner, counter, given, seen)]
            graph = inner.finish([inner.scalar(False, BOOL), *outputs])
        is_effect = bool(graph.roots.checks or graph.roots.effects)
        operands = [self.integer(0), count, *state, *passed]
        return self.call(Loop(tuple(_types(state)), graph), operands, is_effect=is_effect)


def _types(nodes: Sequence[Node]) -> list[TensorType]:
    return [node.type for node in nodes]


def _replayed(
    scribe: Scribe, source: Graph, inputs: Sequence[Node], role: str, then: Then | None
) -> tuple[Node, ...]:
    unchecked = source.copy()
    unchecked.roots = Roots(source.roots.outputs)

    def again(body: Graph) -> Graph:
        inner = Scribe(scribe.shared)
        given = [inner.parameter(node.type, body.origin(node).with_role(role)) for node in body.inputs]
        return inner.finish(_replayed(inner, body, given, role, None))

    def copying(node: Node, operands: tuple[Node, ...]) -> Node | list[Node] | None:
        if isinstance(control := node.primitive, Loop):
            return scribe.call(replace(control, body=again(control.body)), operands)
        if isinstance(control, Branch):
            return scribe.call(Branch(control.results, *map(again, bodies_of(control))), operands)
        return None

    return scribe.splice(unchecked, inputs, copying, role, then).outputs
