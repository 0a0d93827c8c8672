"""Computes, while tracing, the values that decide shapes, and guards the trace on the inputs behind them."""

from typing import Any

import numpy as np

from workbench.frontends.capture import Sandbox, Spec
from workbench.frontends.layers.interpreter import Undecided
from workbench.frontends.layers.tensors import Tensor
from workbench.frontends.tracing.known_sizes import evaluate_known, known_operands
from workbench.ir.dtypes import BOOL, Array
from workbench.ir.primitives import Input
from workbench.ir.store import Node

#: An input that gives a shape, axes or a branch is specialized if it is a vector no longer than this.
_LONGEST_SPECIALIZED = 64


class Specializer:
    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox = sandbox
        self._values: dict[Node, Any] = {}

    def value_of(self, value: Tensor, user: str) -> Array:
        """A tracer's value, which the node `user` needs."""
        target, guards = value.read(), self._sandbox.guards
        missing = self._missing(target)
        sources = self._sources(missing)
        for node, source in sources.items():
            if source is not None and type(source.value) is Spec:
                raise Undecided(f"the node {user!r} needs the values of an input that is given as a Spec")
            if source is None or len(node.shape) > 1 or node.type.size > _LONGEST_SPECIALIZED:
                raise Undecided(f"a shape or a branch at the node {user!r} depends on the values in an array")
        for node in missing:
            if node in sources:
                guards.same_value(guards.call(_content, sources[node]))
                self._values[node] = np.asarray(sources[node].value, node.dtype)
            else:
                operands = [self._values[operand] for operand in known_operands(node)]
                self._values[node] = evaluate_known(node, operands)
        return np.array(self._values[target])

    def is_switch(self, condition: Tensor) -> bool:
        """Whether only single booleans decide it. They have few values, so each gets its own plan."""
        return all(
            source is not None
            and type(source.value) is not Spec
            and node.type.size == 1
            and node.dtype == BOOL
            for node, source in self._sources(self._missing(condition.read())).items()
        )

    def _missing(self, target: Node) -> list[Node]:
        """What must be evaluated to know `target`, operands first."""
        needed, pending = set[Node](), [target]
        while pending:
            if (node := pending.pop()) not in needed and node not in self._values:
                needed.add(node)
                pending += known_operands(node)
        return [node for node in self._sandbox.trace.graph if node in needed]

    def _sources(self, nodes: list[Node]) -> dict[Node, Any]:
        """Where each input among them comes from. A loop's counter and its state come from nowhere."""
        given = dict(zip(self._sandbox.trace.inputs.given, self._sandbox.inputs, strict=True))
        return {node: given.get(node) for node in nodes if isinstance(node.primitive, Input)}


def _content(value: Any) -> bytes:
    return np.asarray(value).tobytes()
