"""The loops of a traced function, and how a plan runs each."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from workbench.analysis.expectations import counters_of, is_false
from workbench.compiler.flow import Looped
from workbench.compiler.plans import Plan
from workbench.decisions.ledger import Decision
from workbench.ir.control import Loop, bodies_of
from workbench.ir.graph import Graph, Origin, SourceLine
from workbench.ir.nest import For, Nest, all_instructions
from workbench.ir.store import Node

_FORMS = {"nest": "in a nest", "launches": "a loop of launches", "unrolled": "unrolled"}
_MANNERS = {
    "interchange": "moved innermost",
    "parallel": "on threads",
    "vectorize": "in vector lanes",
    "jam": "several rows together",
    "steps": "several steps to each tile",
}


class LoopReport(NamedTuple):
    """A `for` or a `while` that was traced once."""

    key: str  # its name in recipes
    line: SourceLine | None
    depth: int  # the loops around it
    trips: int | None  # the most, each time that it starts; None if only running it tells
    ends_early: bool  # whether a test in its body can end it
    expected_trips: int  # what the estimates count on
    form: Literal["nest", "launches", "unrolled"]
    decisions: tuple[Decision, ...]

    @property
    def described_trips(self) -> str:
        if self.trips is None:
            count = "until a test ends it" if self.ends_early else "trips known at run time"
        else:
            count = f"{'at most ' * self.ends_early}{self.trips:,} trip{'s' * (self.trips != 1)}"
        return count if self.expected_trips == self.trips else f"{count}, priced as {self.expected_trips:,}"

    @property
    def described_form(self) -> str:
        accepted = {each.key.option.name for each in self.decisions if each.verdict == "accepted"}
        return ", ".join([_FORMS[self.form], *(text for name, text in _MANNERS.items() if name in accepted)])

    def __repr__(self) -> str:
        return f"<loop {self.key}: {self.described_trips}; {self.described_form}>"


def loops_of(plan: Plan) -> list[LoopReport]:
    """In the program's order, each before those inside it."""
    decisions: dict[str, list[Decision]] = defaultdict(list)
    for decision in plan.decisions:
        if decision.key.option.is_of_control:
            decisions[decision.key.subject].append(decision)
    nested: dict[int, int] = defaultdict(int)  # by ordinal, the steps that are expected
    launched: dict[int, int] = {}
    for step in plan.listed():
        launched |= {each.origin.ordinal: each.passes for each in step.within if isinstance(each, Looped)}
        for each in all_instructions(step.statement.body if isinstance(step.statement, Nest) else ()):
            if isinstance(each, For) and each.is_users:
                nested[each.origin.ordinal] = max(nested[each.origin.ordinal], each.expected_steps)

    def described(node: Node, origin: Origin, depth: int) -> LoopReport:
        assert isinstance(node.primitive, Loop)
        counters, ours = counters_of(node.primitive, *node.operands[:2]), tuple(decisions[origin.key])
        ends_early = not is_false(node.primitive.body.roots.outputs[0])
        trips = None if counters is None else len(counters)
        guess = launched.get(origin.ordinal, nested[origin.ordinal])
        facts = (
            origin.key,
            origin.line,
            depth,
            trips,
            ends_early,
            guess if trips is None or ends_early else trips,
        )
        if origin.ordinal in launched:
            return LoopReport(*facts, "launches", ours)
        is_unrolled = plan.recipe.get(f"{origin.key}/loop") == "unrolled"
        return LoopReport(*facts, "unrolled" if is_unrolled else "nest", ours)

    return [described(*found) for found in _walk(plan.traced, 0)]


def _walk(graph: Graph, depth: int) -> Iterator[tuple[Node, Origin, int]]:
    for node in graph:
        is_loop = isinstance(node.primitive, Loop)
        if is_loop:
            yield node, graph.origin(node), depth
        for body in bodies_of(node.primitive):
            yield from _walk(body, depth + is_loop)
