"""Removes what the ranges of integers make needless: checks, the wrapping of negative indices, and clamps."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from workbench.analysis.proofs.bounds import Linear
from workbench.analysis.proofs.scopes import Scope, Value, unknown
from workbench.analysis.proofs.truths import Truth
from workbench.analysis.ranges import Range
from workbench.frontends.control.hoisting import Hoisting
from workbench.frontends.control.low_bits import needless_tests
from workbench.ir.builder import Builder
from workbench.ir.control import Branch, Loop, has_effects, passed_operands
from workbench.ir.dtypes import DType
from workbench.ir.graph import Check, Graph, Origin, Roots
from workbench.ir.primitives import Constant, Control, Elementwise, Input, Primitive, Result
from workbench.ir.store import Node, intern

_TRUE_AND_FALSE = Constant.of(np.True_), Constant.of(np.False_)


def apply_proofs(graph: Graph) -> Graph:
    return _Proving(Scope([unknown(node.type) for node in graph.inputs])).rebuilt(graph)


class _Proving(Builder):
    """Rebuilds one graph. Each node that is added is evaluated, and gives way to a simpler one if it can."""

    def __init__(self, scope: Scope) -> None:
        super().__init__(Graph(), self._next_origin)
        self.scope = scope
        self._origin, self._added = Origin(0), 0
        self._checks: dict[Node, Check] = {}
        self._effects: dict[Node, None] = {}
        self._holders: dict[tuple[Linear, DType], Node] = {}  # the first scalar of each form

    def rebuilt(self, old: Graph) -> Graph:
        twins = self._copy(old, None)
        outputs, writes, *_ = old.roots._replace(effects=()).mapped(twins.__getitem__)
        self.graph.roots = Roots(outputs, writes, tuple(self._checks.values()), tuple(self._effects))
        self.graph.prune()
        return self.graph

    def _next_origin(self) -> Origin:
        self._added += 1
        return self._origin.with_role(f"proof{self._added - 1}") if self._added > 1 else self._origin

    def _copy(self, old: Graph, given: Sequence[Node] | None) -> dict[Node, Node]:
        """The twin of each node. With `given` for its inputs, `old` becomes part of this graph."""
        twins: dict[Node, Node] = {}
        known: dict[Node, Sequence[Node | None]] = {}  # results that need not come from their control
        checks = {check.failed: check for check in reversed(old.roots.checks)}
        needless = needless_tests(old)
        for node in old:
            primitive = node.primitive
            self._origin, self._added = old.origin(node), 0
            if isinstance(primitive, Input) and given is not None:
                twins[node] = given[primitive.position]
            elif node in needless:
                twins[node] = self.scalar(False, node.dtype)
            elif isinstance(primitive, Result) and (results := known.get(node.operands[0])):
                twins[node] = results[primitive.position] or self.add(primitive, twins[node.operands[0]])
            elif isinstance(primitive, Control):
                control = intern(primitive, tuple(twins[operand] for operand in node.operands))
                twins[node], known[node] = (self._loop if isinstance(primitive, Loop) else self._branch)(
                    control
                )
            else:
                twins[node] = self.add(primitive, *(twins[operand] for operand in node.operands))
                if node in old.roots.effects:
                    self._effects[twins[node]] = None
            if node in checks:
                self.check(checks[node]._replace(failed=twins[node]))
        return twins

    def check(self, check: Check) -> None:
        truth = self.scope.truth(check.failed)
        if truth.known is not False:
            self._checks.setdefault(check.failed, check)
            self.scope.assume(truth.if_false)

    def add(self, primitive: Primitive, *operands: Node) -> Node:
        node = intern(primitive, operands)
        if node in self.graph:
            return node
        value = self.scope.evaluate(node)
        if isinstance(primitive, Input):
            self.graph.adopt(node, self.locate())
        if not isinstance(primitive, Constant) and (simpler := self._simpler(node, value)):
            return simpler
        if isinstance(value, Linear) and not node.shape:
            self._holders.setdefault((value, node.dtype), node)
        return node if node in self.graph else self.graph.adopt(node, self.locate())

    def _simpler(self, node: Node, value: Value) -> Node | None:
        if isinstance(value, Linear) and not node.shape:
            if not value.terms and Range(value.constant, value.constant).within(Range.of(node.dtype)):
                return self.scalar(value.constant, node.dtype)
            if holder := self._holders.get((value, node.dtype)):
                return holder
        # A check that always fails keeps its place in the graph, which a constant has not.
        if isinstance(value, Truth) and not node.shape and value.known is not None:
            is_flag = value.known and not isinstance(node.primitive, Elementwise | Input | Result)
            return None if is_flag else self.scalar(value.known, node.dtype)
        same = self._equal_operand(node, value) if isinstance(node.primitive, Elementwise) else None
        return same if same and (same.type, same.lengths) == (node.type, node.lengths) else None

    def _equal_operand(self, node: Node, value: Value) -> Node | None:
        values = self.scope.values
        if node.primitive == Elementwise("where"):
            outcome = self.scope.truth(node.operands[0]).known
            return None if outcome is None else node.operands[1 if outcome else 2]
        if isinstance(value, Linear):
            return next((operand for operand in node.operands if values[operand] == value), None)
        for name, neutral in (("bitwise_and", True), ("bitwise_or", False)):
            if node.primitive == Elementwise(name) and isinstance(value, Truth):
                for one, other in (node.operands, node.operands[::-1]):
                    if self.scope.truth(one).known is neutral:
                        return other
        return None

    def _add_control(self, control: Control, operands: Sequence[Node], origin: Origin, value: Value) -> Node:
        node = self.graph.add(control, tuple(operands), origin)
        self.scope.values[node] = value
        if has_effects(control):
            self._effects[node] = None
        return node

    def _branch(self, node: Node) -> tuple[Node, Sequence[Node | None]]:
        branch, condition = node.primitive, node.operands[0]
        assert isinstance(branch, Branch)
        if (outcome := self.scope.truth(condition).known) is not None:
            taken = branch.if_true if outcome else branch.if_false
            twins = self._copy(taken, passed_operands(node))
            return condition, [twins[output] for output in taken.roots.outputs]
        scopes = self.scope.arm(node, True), self.scope.arm(node, False)
        bodies = _Proving(scopes[0]).rebuilt(branch.if_true), _Proving(scopes[1]).rebuilt(branch.if_false)
        outputs = [
            [scope.values[x] for x in body.roots.outputs] for scope, body in zip(scopes, bodies, strict=True)
        ]
        value = self.scope.branch_results(branch, list(zip(scopes, outputs, strict=True)))
        # The flag that a `break` sets is the test itself.
        repeats = [
            condition if (first.primitive, second.primitive) == _TRUE_AND_FALSE else None
            for first, second in zip(*(body.roots.outputs for body in bodies), strict=True)
        ]
        return self._add_control(
            Branch(branch.results, *bodies), node.operands, self._next_origin(), value
        ), repeats

    def _loop(self, node: Node) -> tuple[Node, Sequence[Node | None]]:
        loop, origin = node.primitive, self._next_origin()
        assert isinstance(loop, Loop)
        invariants = self.scope.invariants(node)
        step = invariants.any_step()
        body = _Proving(self.scope.body(node, step)).rebuilt(loop.body)
        for check in Hoisting(node, body, self.scope.body(node, step)).move_out(self):
            self.check(check)
        value = self.scope.loop_results(node, invariants)
        return self._add_control(replace(loop, body=body), node.operands, origin, value), ()
