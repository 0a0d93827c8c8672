"""Cuts a body at the loops and branches that the launcher runs, and what lies between into stages.

A stage is planned as kernels or as one nest. Only *stored* values pass between stages. Views, constants and
arrays of run-time length are made again by each stage that reads them.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from workbench.analysis.relation import is_write
from workbench.compiler.control.launched import Arms, Launched, Passes
from workbench.compiler.control.prices import has_lengths
from workbench.compiler.linking.forms import does_work
from workbench.ir.builder import Builder
from workbench.ir.control import Branch, Loop, passed_operands
from workbench.ir.dtypes import Shape
from workbench.ir.graph import Graph, Origin, Roots
from workbench.ir.primitives import Allocate, Constant, Control, Input, Overflows, Result
from workbench.ir.sizes import by_estimate
from workbench.ir.store import Node
from workbench.transforms.overflows import overflow_test

#: Work on fewer elements than this, in all, joins a nest beside it and saves compiling kernels.
_FEW_ELEMENTS = 8192


def is_stored(node: Node) -> bool:
    return isinstance(node.primitive, Input) or (does_work(node) and not node.lengths)


def is_undefined(node: Node) -> bool:
    return isinstance(node.primitive, Allocate) and not node.operands


def earlier_version(node: Node) -> Node | None:
    """The value whose storage `node` would best be written in."""
    if is_write(node):
        return node.operands[0]
    if not isinstance(node.primitive, Result) or not isinstance(
        (call := node.operands[0]).primitive, Control
    ):
        return None
    if isinstance(call.primitive, Passes):
        return call.operands[node.primitive.position]
    return passed_operands(call)[node.primitive.position]


def versions(node: Node) -> Iterator[Node]:
    """`node`, and back from it."""
    version: Node | None = node
    while version:
        yield version
        version = earlier_version(version)


@dataclass(eq=False)
class Stage:
    nodes: list[Node]
    is_nest: bool
    copies: list[Node] = field(default_factory=list)  # values that the next hand-over needs a new array of
    live: frozenset[Node] = frozenset()  # what is needed after it

    @property
    def own(self) -> set[Node]:
        """Its nodes, less the flags that it only checks."""
        return {node for node in self.nodes if not _is_given(node)}


@dataclass(eq=False)
class Handover:
    """A loop or a branch of launches gets its operands, or without a `node` the caller gets the outputs."""

    node: Node | None
    values: Sequence[Node]
    copied: list[int] = field(default_factory=list)  # the places that the stage before it fills
    taken: set[int] = field(default_factory=set)  # the places whose storage may be overwritten
    live: frozenset[Node] = frozenset()


class Cutting:
    def __init__(self, graph: Graph, fits_nest: Callable[[Graph], bool]) -> None:
        self.graph, self._fits_nest = graph, fits_nest
        self._checks = {check.failed: check for check in reversed(graph.roots.checks)}
        self._order = {node: position for position, node in enumerate(graph)}

    def cut(self, wanted: Sequence[Node], owned: Collection[Node]) -> list[Stage | Handover]:
        """The last is the hand-over of `wanted`. Of the inputs, only those `owned` may be overwritten."""
        parts: list[Stage | Handover] = []
        pending: list[Node] = []
        for node in self.graph:
            if isinstance(node.primitive, Launched):
                parts += [*self._stages(pending), Handover(node, node.operands)]
                pending = []
            elif node in self._checks or (is_stored(node) and not _is_given(node)):
                pending.append(node)
        parts += [*self._stages(pending), Handover(None, wanted)]

        live: set[Node] = set()
        for position, part in reversed(list(enumerate(parts))):
            part.live = frozenset(live)
            if isinstance(part, Stage):
                needed = self.needed_for(part)
                live = {*live, *filter(is_stored, needed)} - part.own
            else:
                before = parts[position - 1]
                assert isinstance(before, Stage)
                live -= set(self.graph.users(part.node) if part.node else ())
                self._hand_over(part, live, owned)
                before.copies = [part.values[place] for place in part.copied]
        return parts

    def _hand_over(self, handover: Handover, live: set[Node], owned: Collection[Node]) -> None:
        """Says which values need a copy, and adds the others to `live`."""
        values, control = handover.values, handover.node and handover.node.primitive
        changed = len(control.results) if isinstance(control, Passes) else 0 if control else len(values)
        for place, node in reversed(list(enumerate(values))):
            if place < changed:
                continue
            if is_undefined(node):
                handover.taken.add(place)
            elif is_stored(node):
                is_last = node not in live and values.count(node) == 1 and _is_ours(node, owned)
                if is_last and isinstance(control, Arms):
                    handover.taken.add(place)
                live.add(node)
            elif not isinstance(node.primitive, Constant):
                handover.copied.append(place)
                handover.taken.add(place)
        for place, node in enumerate(values[:changed]):
            handover.taken.add(place)
            if is_stored(node) and _is_ours(node, owned) and node not in live:
                live.add(node)
            elif not is_undefined(node):
                handover.copied.append(place)

    def _stages(self, nodes: list[Node]) -> list[Stage]:
        """At least one, so that there is somewhere to make copies."""
        stages: list[Stage] = []
        for needs_nest, group in itertools.groupby(nodes, _needs_nest):
            stages.append(Stage(list(group), needs_nest))
        if not any(stage.is_nest for stage in stages) and any(node.shape for node in nodes):
            return stages
        merged: list[Stage] = []
        for stage in stages:
            stage.is_nest = stage.is_nest or self._is_small(stage)
            if merged and merged[-1].is_nest and stage.is_nest:
                merged[-1].nodes += stage.nodes
            else:
                merged.append(stage)
        return merged or [Stage([], is_nest=False)]

    @by_estimate
    def _is_small(self, stage: Stage) -> bool:
        touched = (node.operands[1:] if is_write(node) else (node, *node.operands) for node in stage.nodes)
        if sum(max(each.type.size for each in group) for group in touched) > _FEW_ELEMENTS:
            return False
        return self._fits_nest(Drafting(self, stage, lambda origin: origin).finish(stage.nodes, ()))

    def needed_for(self, stage: Stage) -> list[Node]:
        """In the graph's order, as far back as the stored values of earlier stages."""
        found, pending, own = set[Node](), [*stage.nodes, *stage.copies], stage.own
        while pending:
            if (node := pending.pop()) not in found:
                found.add(node)
                if not is_stored(node) or node in own:
                    pending += node.operands
        return sorted(found, key=self._order.__getitem__)


def _is_given(node: Node) -> bool:
    is_result = isinstance(node.primitive, Result) and isinstance(node.operands[0].primitive, Launched)
    return is_result or isinstance(node.primitive, Input)


def _is_ours(node: Node, owned: Collection[Node]) -> bool:
    return node in owned or not isinstance(node.primitive, Input)


def _needs_nest(node: Node) -> bool:
    subject = node.operands[0] if isinstance(node.primitive, Result) else node
    return isinstance(subject.primitive, Loop | Branch) or has_lengths(subject)


class Drafting(Builder):
    """Makes the graph of a stage."""

    def __init__(
        self,
        cutting: Cutting,
        stage: Stage,
        unique: Callable[[Origin], Origin],
        strides_of: Callable[[Node], Shape] = lambda node: (0,) * len(node.shape),
    ) -> None:
        super().__init__(Graph(), lambda: self._origin)
        self._source, self._stage, self._unique, self._origin = cutting.graph, stage, unique, Origin(0)
        self.given: list[Node] = []  # what its first inputs stand for
        self._inputs = 0
        self._twins: dict[Node, Node] = {}
        own = stage.own
        for node in cutting.needed_for(stage):
            if is_stored(node) and node not in own:
                self.given.append(node)
                self._twins[node] = self.input_like(node, strides_of(node))
                continue
            self._origin = unique(self._source.origin(node))
            operands = [self._twins[operand] for operand in node.operands]
            if isinstance(node.primitive, Overflows) and not stage.is_nest:
                self._twins[node] = self._spelled_out(node.primitive, operands)
            else:
                self._twins[node] = self.add(node.primitive, *operands)

    def _spelled_out(self, test: Overflows, operands: Sequence[Node]) -> Node:
        origin = self._origin.with_role("test")
        return overflow_test(Builder(self.graph, lambda: self._unique(origin)), test, *operands)

    def input_like(self, node: Node, strides: Shape) -> Node:
        self._origin, self._inputs = self._unique(self._source.origin(node)), self._inputs + 1
        return self.add(Input(self._inputs - 1, node.type, strides))

    def finish(self, outputs: Iterable[Node], writes: Iterable[tuple[int, Node]]) -> Graph:
        """`writes` name inputs by their positions."""
        roots, own, twins, inputs = self._source.roots, set(self._stage.nodes), self._twins, self.graph.inputs
        self.graph.roots = Roots(
            tuple(twins[node] for node in outputs),
            tuple((inputs[position], twins[node]) for position, node in writes),
            tuple(
                check._replace(failed=twins[check.failed]) for check in roots.checks if check.failed in own
            ),
            tuple(twins[node] for node in roots.effects if node in own),
        )
        self.graph.prune()
        return self.graph
