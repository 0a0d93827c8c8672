"""The part of a trace that is the body of a loop or an arm of a branch.

A region's nodes are added to the trace's own graph while it is open, so every lowering works inside it
unchanged. Leaving it takes them out again, and undoes its writes to the arrays that were there before.
"""

from __future__ import annotations

import itertools
from typing import Protocol

from workbench.frontends.tracing.failures import Failures
from workbench.ir.dtypes import TensorType, row_major_strides
from workbench.ir.graph import Check, Graph, Origin
from workbench.ir.primitives import Constant, HostCall, Input, Parameter
from workbench.ir.store import Node


class Dated(Protocol):
    born: int  # the number of the region that it was made in


class Versioned(Dated, Protocol):
    """A storage, as a region sees it."""

    node: Node

    def set(self, node: Node) -> None: ...


class Regions:
    """Those that are open, outermost first."""

    def __init__(self, graph: Graph, failures: Failures, fallible: set[Node]) -> None:
        self.graph, self.failures, self.fallible = graph, failures, fallible
        self.open: list[Region] = []
        self.numbers = itertools.count(1)

    @property
    def innermost_number(self) -> int:
        return self.open[-1].number if self.open else 0

    @property
    def are_conditional(self) -> bool:
        """Whether data decides if the code that is being traced runs."""
        return any(region.is_conditional for region in self.open)

    def before_write(self, storage: Versioned) -> None:
        for region in self.open:
            if region.is_older(storage):
                region.before.setdefault(storage, storage.node)


class Region:
    """It opens when it is made. It can be left and entered again."""

    def __init__(self, regions: Regions, *, is_conditional: bool = True) -> None:
        """One that is not conditional always runs, and is there only so that it can be taken back."""
        self.is_conditional = is_conditional
        self._regions, self._graph = regions, regions.graph
        self.number = next(regions.numbers)
        self.nodes: dict[Node, Origin] = {}  # complete once it has been left
        self.checks: tuple[Check, ...] = ()
        self.effects: tuple[Node, ...] = ()
        #: For each older storage that it writes, the version on entering and on leaving.
        self.before: dict[Versioned, Node] = {}
        self.after: dict[Versioned, Node] = {}
        self.always_raises = False
        self._parameters: set[Node] = set()
        self.enter()

    def is_older(self, made: Dated) -> bool:
        return made.born < self.number

    def parameter(self, type: TensorType, bounds: tuple[int, int] | None = None) -> Node:
        """A value that each run of the region is given."""
        position = -next(self._regions.numbers)
        node = self._graph.add(Parameter(position, type, row_major_strides(type.shape), bounds))
        self._parameters.add(node)
        return node

    def enter(self) -> None:
        graph = self._graph
        self._start, self._roots = len(graph), graph.roots
        self._regions.open.append(self)
        for node, origin in self.nodes.items():
            graph.adopt(node, origin)
        checks, effects = self._roots.checks + self.checks, self._roots.effects + self.effects
        graph.roots = self._roots._replace(checks=checks, effects=effects)
        for storage, node in self.after.items():
            storage.set(node)

    def leave(self) -> None:
        graph = self._graph
        if self._regions.open[-1] is not self:
            self._regions.failures.fail("an exception leaves a loop or a branch, and is handled")
        self._regions.open.pop()
        self.checks = graph.roots.checks[len(self._roots.checks) :]
        self.effects = graph.roots.effects[len(self._roots.effects) :]
        graph.roots = self._roots
        self.nodes = {}
        for node, origin in graph.take_after(self._start).items():
            # An input or a constant that is first used here may be used again anywhere.
            if isinstance(node.primitive, Input | Constant) and node not in self._parameters:
                graph.adopt(node, origin)
            else:
                self.nodes[node] = origin
        self.after = {storage: storage.node for storage in self.before}
        for storage, node in self.before.items():
            storage.set(node)

    def dissolve(self) -> None:
        """Close it, and leave all that it did in the enclosing code."""
        if self._regions.open[-1] is not self:
            self._regions.failures.fail("an exception leaves a loop or a branch, and is handled")
        self._regions.open.pop()
        if self.always_raises and self._regions.open:
            self._regions.open[-1].always_raises = True

    def fallible_calls(self) -> list[Node]:
        """Its host calls that may raise."""
        results = (node for node in self.nodes if node in self._regions.fallible)
        return [node for node in results if isinstance(node.operands[0].primitive, HostCall)]
