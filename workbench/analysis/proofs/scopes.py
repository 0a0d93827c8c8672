"""Walks a graph, and gives each integer a linear form and each boolean a truth."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from workbench.analysis.proofs import truths
from workbench.analysis.proofs.bounds import (
    Case,
    Facts,
    Linear,
    Symbol,
    bounds_of,
    is_never_negative,
    is_within,
)
from workbench.analysis.proofs.invariants import Invariants, Step
from workbench.analysis.proofs.truths import FALSE, TRUE, UNKNOWN, Truth, Ways
from workbench.analysis.ranges import Range, range_of_operation
from workbench.analysis.reads import number_at
from workbench.ir import primitives
from workbench.ir.control import Branch, Loop, passed_operands
from workbench.ir.dtypes import BOOL, INT64, TensorType
from workbench.ir.graph import Graph
from workbench.ir.sizes import as_sum, is_fixed, lower_bound, upper_bound
from workbench.ir.store import Node

#: None for a float. The results of a loop or a branch are a tuple.
Value: TypeAlias = "Linear | Truth | tuple[Value, ...] | None"

#: Only the latest facts are kept, so that a long body takes linear time.
_MOST_FACTS = 48


@dataclass
class Effort:
    """Each loop's body is walked a few times, so a deep nest multiplies. Past this, states are unknown."""

    nodes_left: int = 6000
    sizes: dict[int, Symbol] = field(default_factory=dict)  # for the products of run-time symbols


def unknown(type: TensorType) -> Value:
    if type.dtype.kind in "iu":
        return Linear.of(Symbol(Range.of(type.dtype), bool(type.shape)))
    return UNKNOWN if type.dtype == BOOL else None


class Scope:
    """One run of a graph, up to some node. `facts` hold from there on."""

    def __init__(self, inputs: Sequence[Value], facts: Facts = (), effort: Effort | None = None) -> None:
        self.inputs, self.facts, self.effort = inputs, facts, effort or Effort()
        self.values: dict[Node, Value] = {}
        self.learned: Facts = ()  # the facts that the enclosing scope lacks
        self.is_reached = True
        self._products: dict[frozenset[Linear], Linear] = {}

    def assume(self, ways: Ways) -> None:
        new = truths.common_facts(ways)
        self.facts, self.learned = (self.facts + new)[-_MOST_FACTS:], (self.learned + new)[-_MOST_FACTS:]
        self.is_reached &= bool(ways)

    def walk(self, graph: Graph) -> list[Value]:
        """The values of the outputs."""
        checked = {check.failed for check in graph.roots.checks}
        self.effort.nodes_left -= len(graph)
        for node in graph:
            self.evaluate(node)
            if node in checked:
                self.assume(self.truth(node).if_false)
        return [self.values[node] for node in graph.roots.outputs]

    def form(self, node: Node) -> Linear:
        value = self.values[node]
        assert isinstance(value, Linear)
        return value

    def truth(self, node: Node) -> Truth:
        value = self.values[node]
        assert isinstance(value, Truth)
        return value

    def evaluate(self, node: Node) -> Value:
        """Its operands have been evaluated."""
        if isinstance(node.primitive, primitives.Control):
            value = self._control(node)
        elif node.dtype.kind not in "biu" or not node.type.size:
            value = unknown(node.type)
        else:
            value = self._value_of(node) or unknown(node.type)
        self.values[node] = value
        return value

    def _value_of(self, node: Node) -> Value:
        if node.dtype == INT64 and not is_fixed(size := number_at(node)):
            return self.size(size)
        operands = [self.values[operand] for operand in node.operands]
        match node.primitive, operands:
            case primitives.Input(position), _:
                return self.inputs[position]
            case primitives.Result(position), [tuple() as results]:
                result: Value = results[position]
                return result
            case primitives.Constant() as constant, _:
                low, high = int(constant.array.min()), int(constant.array.max())
                if node.dtype == BOOL:
                    return TRUE if low else UNKNOWN if high else FALSE
                return self._symbol(node, Range(low, high))
            case primitives.Iota(extent), _:
                ceilings = [] if is_fixed(extent) else [self.size(extent - 1)]
                return self._symbol(node, Range(0, upper_bound(extent) - 1), ceilings)
            case primitives.Count(capacity), [Linear() as length]:
                return self._symbol(node, Range(0, upper_bound(capacity) - 1), [length - 1])
            case primitives.Overflows(name), [Linear() as left, Linear() as right]:
                exact, (low, high) = self.exact(name, left, right), Range.of(INT64)
                limits = self._at_most(Linear(low), exact), self._at_most(exact, Linear(high))
                return ~truths.both(*limits, self.facts)
            case primitives.Cast(_, False), [Linear() as number] if node.dtype == BOOL:
                return ~truths.equal(number, Linear(0), self.facts)
            case primitives.Cast(), [Linear() as number]:
                return self._if_it_fits(node, number)
            case primitives.Cast(), [Truth() as truth]:
                return self._choice(node, truth, Linear(1), Linear(0))
            case primitives.Elementwise("where"), [Truth() as test, Linear() as first, Linear() as second]:
                return self._choice(node, test, first, second)
            case primitives.Elementwise(name), _ if tests := [x for x in operands if isinstance(x, Truth)]:
                return self._logic(name, tests)
            case primitives.Elementwise(name), _ if forms := [x for x in operands if isinstance(x, Linear)]:
                return (
                    self._comparison(name, *forms) if node.dtype == BOOL else self._number(node, name, forms)
                )
            case primitives.Reduce(_, ()), [same] if node.dtype == BOOL:
                return same
            case primitives.Reduce("bitwise_or"), [Truth(if_true=())]:
                return FALSE
            case primitives.Reduce("maximum" | "minimum"), [source] if self._has_elements(node.operands[0]):
                return self._some_element(node, source)
            case primitives.Reindex(_, None), [source]:
                return self._some_element(node, source)
            case primitives.Gather(), [source, *_] if not node.operands[0].lengths:
                return self._some_element(node, source)
        return None

    def size(self, number: Any) -> Linear:
        constant, products = as_sum(number)
        total = Linear(constant)
        for product, factor in products.items():
            limits = Range(lower_bound(product), upper_bound(product))
            total = total.plus(Linear.of(self.effort.sizes.setdefault(product, Symbol(limits))), factor)
        return total

    def _has_elements(self, node: Node) -> bool:
        lengths = (self.form(length) for length in node.lengths or () if length)
        return bool(node.type.size) and all(is_never_negative(length - 1, self.facts) for length in lengths)

    def _some_element(self, node: Node, source: Value) -> Value:
        if isinstance(source, Truth):
            return UNKNOWN if source.known is None else TRUE if source.known else FALSE
        assert isinstance(source, Linear)
        varying = Linear(0, tuple(term for term in source.terms if term[0].is_array))
        own = varying.as_symbol
        ceilings = [fact + varying for fact in own.facts if fact.factor_of(own) == -1] if own else []
        fixed = [each for each in ceilings if not any(symbol.is_array for symbol, _ in each.terms)]
        return source - varying + self._symbol(node, bounds_of(varying, self.facts), fixed)

    def _symbol(self, node: Node, limits: Range, ceilings: Iterable[Linear] = ()) -> Linear:
        if limits.low == limits.high:
            return Linear(limits.low)
        symbol = Symbol(limits, bool(node.shape))
        symbol.facts = tuple(ceiling - Linear.of(symbol) for ceiling in ceilings)
        return Linear.of(symbol)

    def _if_it_fits(self, node: Node, exact: Linear) -> Linear | None:
        return exact if is_within(exact, Range.of(node.dtype), self.facts) else None

    def _at_most(self, left: Linear, right: Linear) -> Truth:
        return truths.at_most(left, right, self.facts)

    def _comparison(self, name: str, left: Linear, right: Linear) -> Truth:
        if name in ("less", "less_equal"):
            return self._at_most(left + (name == "less"), right)
        same = truths.equal(left, right, self.facts)
        return same if name == "equal" else ~same

    def _logic(self, name: str, operands: list[Truth]) -> Truth | None:
        match name, operands:
            case "invert", [only]:
                return ~only
            case "bitwise_and" | "bitwise_or", [first, second]:
                return (truths.both if name == "bitwise_and" else truths.either)(first, second, self.facts)
            case "where", [condition, first, second]:
                return truths.chosen(condition, first, second, self.facts)
        return None

    def exact(self, name: str, left: Linear, right: Linear) -> Linear:
        """A sum, a difference or a product that does not wrap around."""
        if name != "multiply":
            return left + right if name == "add" else left - right
        if not left.terms or not right.terms:
            return left * right.constant if left.terms else right * left.constant
        if (key := frozenset([left, right])) not in self._products:
            corners = [a * b for a in bounds_of(left, self.facts) for b in bounds_of(right, self.facts)]
            limits = Range(max(min(corners), 0) if left == right else min(corners), max(corners))
            is_array = any(symbol.is_array for symbol, _ in left.terms + right.terms)
            self._products[key] = Linear.of(Symbol(limits, is_array))
        return self._products[key]

    def _number(self, node: Node, name: str, operands: list[Linear]) -> Linear | None:
        match name, operands:
            case "add" | "subtract" | "multiply", [left, right]:
                return self._if_it_fits(node, self.exact(name, left, right))
            case "negative", [only]:
                return self._if_it_fits(node, -only)
            case "absolute", [only] if self._if_it_fits(node, -only):
                return self._choice(node, self._at_most(Linear(0), only), only, -only)
            case "minimum" | "maximum", [left, right]:
                if is_never_negative(left - right, self.facts):
                    return right if name == "minimum" else left
                ordered = (left, right) if name == "minimum" else (right, left)
                return self._choice(node, self._at_most(left, right), *ordered)
            case "floor_divide", [left, Linear(divisor, ())] if divisor > 0:
                return self._quotient(node, left, divisor)
            case "right_shift", [left, Linear(count, ())] if 0 <= count < 64:
                return self._quotient(node, left, 1 << count)
            case "remainder", [left, right] if all(
                is_never_negative(form, self.facts) for form in (left, right - left - 1)
            ):
                return left
        ranges = [bounds_of(operand, self.facts) for operand in operands]
        found = None if any(low > high for low, high in ranges) else range_of_operation(name, ranges)
        if not found or not found.within(Range.of(node.dtype)):
            return None
        ceilings = [operands[1] - 1] if name == "remainder" else []
        if name in ("remainder", "floor_divide", "right_shift", "bitwise_and"):
            count = 2 if name == "bitwise_and" else 1
            ceilings += [form for form, own in zip(operands[:count], ranges, strict=False) if own.low >= 0]
        return self._symbol(node, found, ceilings)

    def _quotient(self, node: Node, dividend: Linear, divisor: int) -> Linear:
        if not any(factor % divisor for _, factor in dividend.terms):
            return Linear(dividend.constant // divisor, tuple((s, f // divisor) for s, f in dividend.terms))
        low, high = bounds_of(dividend, self.facts)
        symbol = Symbol(Range(low // divisor, high // divisor), bool(node.shape))
        remainder = dividend.plus(Linear.of(symbol), -divisor)
        symbol.facts = remainder, -remainder + (divisor - 1)
        return Linear.of(symbol)

    def _choice(self, node: Node, condition: Truth, first: Linear, second: Linear) -> Linear | None:
        cases = [Case(way, first) for way in condition.if_true]
        return self._one_of(cases + [Case(way, second) for way in condition.if_false], bool(node.shape))

    def _one_of(self, cases: list[Case], is_array: bool = False) -> Linear | None:
        if len({case.value for case in cases}) < 2:
            return cases[0].value if cases else None
        lows, highs = zip(*(bounds_of(value, self.facts + facts) for facts, value in cases), strict=True)
        return Linear.of(Symbol(Range(min(lows), max(highs)), is_array, cases=tuple(cases)))

    def _control(self, node: Node) -> Value:
        control = node.primitive
        assert isinstance(control, Loop | Branch)
        if isinstance(control, Loop):
            return self.loop_results(node, self.invariants(node))
        if not any(_is_followed(type) for type in control.results):
            return None
        arms = [(self.arm(node, True), control.if_true), (self.arm(node, False), control.if_false)]
        return self.branch_results(control, [(scope, scope.walk(body)) for scope, body in arms])

    def arm(self, branch: Node, outcome: bool) -> Scope:
        scope = Scope([self.values[node] for node in passed_operands(branch)], self.facts, self.effort)
        condition = self.truth(branch.operands[0])
        scope.assume(condition.if_true if outcome else condition.if_false)
        return scope

    def branch_results(self, branch: Branch, arms: Sequence[tuple[Scope, Sequence[Value]]]) -> Value:
        """From the scope of each arm at its end, and its outputs."""

        def merged(position: int, type: TensorType) -> Value:
            given = [(scope.learned, outputs[position]) for scope, outputs in arms if scope.is_reached]
            if not _is_followed(type):
                return None
            if type.dtype != BOOL:
                return self._one_of([Case(facts, form) for facts, form in given if isinstance(form, Linear)])
            tests = [(facts, truth) for facts, truth in given if isinstance(truth, Truth)]
            return Truth(
                truths.any_of(facts + way for facts, truth in tests for way in truth.if_true),
                truths.any_of(facts + way for facts, truth in tests for way in truth.if_false),
            )

        return tuple(merged(*result) for result in enumerate(branch.results))

    def invariants(self, node: Node) -> Invariants:
        loop = node.primitive
        assert isinstance(loop, Loop)
        numbers = {
            position: (self.form(state), Range.of(state.dtype))
            for position, state in enumerate(passed_operands(node)[: len(loop.results)])
            if _is_followed(state.type) and state.dtype != BOOL
        }
        start, stop = map(self.form, node.operands[:2])
        invariants = Invariants(start, stop, loop.step, numbers, self.facts)

        def run(step: Step) -> tuple[dict[int, Linear], Facts] | None:
            if self.effort.nodes_left < 0:
                return None
            scope = self.body(node, step)
            scope.walk(loop.body)
            return {at: scope.form(loop.body.roots.outputs[at + 1]) for at in numbers}, scope.facts

        invariants.settle(run)
        return invariants

    def body(self, node: Node, step: Step) -> Scope:
        """At the beginning of any step of a loop."""
        assert isinstance(node.primitive, Loop)
        state = [step.state.get(at) or unknown(type) for at, type in enumerate(node.primitive.results)]
        captured = [self.values[operand] for operand in passed_operands(node)[len(state) :]]
        return Scope([step.counter, *state, *captured], self.facts + step.facts, self.effort)

    def loop_results(self, node: Node, invariants: Invariants) -> Value:
        assert isinstance(node.primitive, Loop)
        return tuple(map(invariants.results().get, range(len(node.primitive.results))))


def _is_followed(type: TensorType) -> bool:
    """Whether anything is learned about a state of this type."""
    return not type.shape and type.dtype.kind in "biu"
