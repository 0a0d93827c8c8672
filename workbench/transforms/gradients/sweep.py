"""Copies one graph forwards, and then adds its backward pass."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from workbench.analysis.ranges import Range, range_of
from workbench.errors import TraceError
from workbench.ir.control import passed_operands
from workbench.ir.dtypes import INT64
from workbench.ir.graph import Graph, Origin
from workbench.ir.index_map import IndexMap
from workbench.ir.primitives import Control, HostCall, Reindex, Result
from workbench.ir.store import Node
from workbench.transforms.gradients.activity import Activity, is_inexact
from workbench.transforms.gradients.host_rules import Call, host_terms
from workbench.transforms.gradients.rules import NoRule, Rules
from workbench.transforms.gradients.scribe import Scribe
from workbench.transforms.gradients.shifts import cancels
from workbench.transforms.gradients.sums import Sums
from workbench.transforms.gradients.terms import Cotangent, Term
from workbench.transforms.gradients.views import spread


class Setting(NamedTuple):
    """What the enclosing loops say about a graph."""

    ranges: Mapping[Node, Range]  # of integer inputs
    changing: set[Node]  # the values that a later step of such a loop cannot compute again for nothing


class Occasion(NamedTuple):
    """One loop or branch that a derivative passes through. Positions count its state and captured values."""

    node: Node
    origin: Origin
    carried: list[int]  # the states that have a cotangent
    captured: list[int]  # the captured values that have one
    changing: set[int]
    ranges: list[Range | None]  # of all its operands


class Reversal(Protocol):
    def forward(self, scribe: Scribe, operands: Sequence[Node], *, is_effect: bool) -> list[Node]:
        """Add it, with whatever it must save, and give its results."""

    def backward(self, scribe: Scribe, cotangents: Sequence[Node]) -> list[Node]:
        """From the cotangents of the carried results and those so far of the captured values, the
        new ones.
        """


class Sweep:
    def __init__(self, scribe: Scribe, source: Graph, activity: Activity, setting: Setting) -> None:
        self.scribe, self.source, self.activity, self._setting = scribe, source, activity, setting
        self.sums = Sums(scribe)
        self._twins: dict[Node, Node] = {}
        self._results: dict[Node, list[Node]] = {}  # of the loops and branches that are reversed
        self._reversals: dict[Node, tuple[Occasion, Reversal]] = {}

    def given(self, inputs: Sequence[Node]) -> Sequence[Node]:
        self._twins.update(zip(self.source.inputs, inputs, strict=True))
        return inputs

    def twin(self, node: Node) -> Node:
        """What stands for `node` in the new graph."""
        if isinstance(node.primitive, Result) and node.operands[0] in self._results:
            return self._results[node.operands[0]][node.primitive.position]
        return self._twins[node]

    def forward(self, node: Node, operands: tuple[Node, ...]) -> Node | list[Node]:
        """The rule with which `source` is spliced in."""
        if not (isinstance(node.primitive, Control) and (occasion := self._occasion(node))):
            twin = self._twins[node] = self.scribe.copy(node, operands)
            return twin
        reversal: Reversal = self.scribe.shared.reversals[type(node.primitive)](self.scribe.shared, occasion)
        self._reversals[node] = occasion, reversal
        self._results[node] = reversal.forward(
            self.scribe, operands, is_effect=node in self.source.roots.effects
        )
        return self._results[node]

    def _picks(self, call: Node) -> dict[int, Node]:
        users = self.source.users(call)
        return {user.primitive.position: user for user in users if isinstance(user.primitive, Result)}

    def _occasion(self, node: Node) -> Occasion | None:
        assert isinstance(node.primitive, Control)
        wanted = {at for at, pick in self._picks(node).items() if pick in self.activity.active}
        if not wanted:
            return None
        passed, reached = passed_operands(node), self.scribe.shared.reaches.of(node.primitive, smoothly=True)
        varied = {at for at, operand in enumerate(passed) if operand in self.activity.varied}
        useful, count = wanted.union(*(reached[at] for at in wanted)), len(reached)
        varied |= {at for at in range(count) if not varied.isdisjoint(reached[at])}
        if not all(is_inexact(passed[at]) for at in useful & varied):
            raise self._refusal(node, "a loop or a branch that carries the bits of a number")
        return Occasion(
            node,
            self.source.origin(node),
            sorted(at for at in useful & varied if at < count),
            sorted(at for at in useful & varied if at >= count),
            {at for at, operand in enumerate(passed) if operand in self._setting.changing},
            [
                range_of(each, self._setting.ranges) if each.type == ((), INT64) else None
                for each in node.operands
            ],
        )

    def backward(self, seeds: Sequence[Node], recall: Callable[[Node], Node]) -> list[Node]:
        """The cotangents of `seeds`, from those that `sums` holds."""
        scribe, source, active, sums = self.scribe, self.source, self.activity.active, self.sums
        rules, order = Rules(scribe, active, recall), {node: at for at, node in enumerate(source)}
        for node in reversed(order):
            with scribe.backward(source.origin(node)):
                try:
                    if isinstance(node.primitive, Control | HostCall):
                        self._call(node, recall)
                    elif (
                        node not in sums
                        or node not in active
                        or node in seeds
                        or isinstance(node.primitive, Result)
                    ):
                        continue
                    elif not node.type.size or cancels(source, node, self.activity, order):
                        sums.take(node)
                    else:
                        self._through(node, rules)
                except NoRule as missing:
                    raise self._refusal(node, str(missing)) from None
        totals = []
        for seed in seeds:
            with scribe.backward(source.origin(seed)):
                totals.append(sums.total(seed, self.twin(seed)).node)
        return totals

    def _through(self, node: Node, rules: Rules) -> None:
        # A broadcast takes terms of any run-time length as they are, and sums them at once.
        is_plain_view = isinstance(node.primitive, Reindex) and not node.lengths
        for g in (
            self.sums.take(node)
            if is_plain_view
            else [self.sums.total(node, rules.recall(node) if node.lengths else node)]
        ):
            for operand, term in rules.terms(node, g):
                if operand in self.activity.active:
                    self.sums.add(operand, term)

    def _call(self, node: Node, recall: Callable[[Node], Node]) -> None:
        picks, sums, scribe = self._picks(node), self.sums, self.scribe
        if not any(pick in sums and pick in self.activity.active for pick in picks.values()):
            return
        assert isinstance(node.primitive, Control | HostCall)
        types = node.primitive.results
        is_used = [at in picks and picks[at] in sums for at in range(len(types))]

        def of_result(at: int) -> Node:
            return sums.total(picks[at], picks[at]).node if is_used[at] else scribe.zeros(types[at])

        if isinstance(node.primitive, HostCall):
            results = [scribe.add(Result(at, type), self.twin(node)) for at, type in enumerate(types)]
            groups = map(recall, node.operands), results, map(of_result, range(len(types)))
            operands, values, cotangents = ([Term(scribe, each) for each in group] for group in groups)
            terms = host_terms(Call(node.primitive, operands, values, cotangents, is_used))
            for operand, term in zip(node.operands, terms, strict=True):
                if operand in self.activity.active:
                    g, view = (
                        Cotangent(term.astype(operand.dtype)),
                        IndexMap.broadcast(operand.shape, term.shape),
                    )
                    sums.add(operand, next(spread(g, view, operand.shape)))
            return
        (occasion, reversal), passed = self._reversals[node], passed_operands(node)
        # The sums for what it captures go on from where they are, so that they stay in one array.
        so_far = [sums.total(passed[at], passed[at]).node for at in occasion.captured]
        new = reversal.backward(scribe, [*map(of_result, occasion.carried), *so_far])
        for at, cotangent in zip([*occasion.carried, *occasion.captured], new, strict=True):
            sums.add(passed[at], cotangent, has_zeros=True)

    def _refusal(self, node: Node, step: str) -> TraceError:
        line = self.source.origin(node).line
        return TraceError(f"{step} has no gradient" + (f" (at {line})" if line else ""))
