"""Moves checks out of a loop, where a look at its first and its last step tells whether they would fail.

The call then raises the same kind of error, but sooner. `docs/reference/limits.md` allows that: after an
error, the arguments need not be where NumPy would have left them.
"""

from collections.abc import Iterator
from enum import IntEnum

from workbench.analysis.proofs.bounds import Linear
from workbench.analysis.proofs.scopes import Scope, unknown
from workbench.frontends.control.integers import TOO_LARGE
from workbench.ir import primitives
from workbench.ir.builder import Builder
from workbench.ir.control import Loop, all_checks, all_graphs, bodies_of, passed_operands
from workbench.ir.dtypes import BOOL, INT64
from workbench.ir.graph import RETREAT, Check, Graph
from workbench.ir.store import Node


class _Course(IntEnum):
    """How a scalar changes from step to step."""

    FIXED = 0
    STEADY = 1  # an integer that is linear in the counter, or a test that changes at most once
    ENDS = 2  # a test that is true at the first step or the last, if it is at any


class Hoisting:
    def __init__(self, node: Node, body: Graph, scope: Scope) -> None:
        """`body` is to replace that of the loop `node`, and `scope` is at the beginning of a step."""
        assert isinstance(node.primitive, Loop)
        self._node, self._loop, self._body, self._scope = node, node.primitive, body, scope
        self._courses: dict[Node, _Course] = {}
        counter = scope.inputs[0]
        assert isinstance(counter, Linear) and counter.as_symbol
        self._counts = counter.as_symbol.range

    def move_out(self, outer: Builder) -> Iterator[Check]:
        """Takes checks from the body, and yields their twins, each as soon as `outer` has built it."""
        body, scope = self._body, self._scope
        checks = {check.failed: check for check in body.roots.checks}
        moved = []
        for node in body if checks else ():
            # Only the checks that move are assumed, since the others do not guard what is built outside.
            if isinstance(node.primitive, primitives.Control):
                scope.values[node] = unknown(node.type)
                continue
            scope.evaluate(node)
            if (course := self._course_of(node)) is not None:
                self._courses[node] = course
                if node in checks and self._can_move(checks[node], course):
                    scope.assume(scope.truth(node).if_false)
                    moved.append(checks[node])
                    body.roots = body.roots._replace(
                        checks=tuple(check for check in body.roots.checks if check.failed is not node)
                    )
        yield from (check._replace(failed=self._fails(check.failed, outer)) for check in moved)
        body.prune()

    def _course_of(self, node: Node) -> _Course | None:
        """None if it is neither, or if it cannot be computed before the loop."""
        if node.shape or not all(operand in self._courses for operand in node.operands):
            return None
        given = [self._courses[operand] for operand in node.operands]
        changing = [course for course in given if course]
        match node.primitive:
            case primitives.Input(position):
                is_state = position <= len(self._loop.results)
                return _Course.STEADY if not position else None if is_state else _Course.FIXED
            case primitives.Constant() | primitives.Elementwise() | primitives.Cast() if not changing:
                return _Course.FIXED
            case primitives.Reduce() if node.dtype == BOOL:
                return given[0]
            case primitives.Overflows(name) if name != "multiply" or len(changing) < 2:
                return _Course.ENDS if changing else _Course.FIXED
            case primitives.Elementwise("add" | "subtract" | "multiply" as name):
                forms = [self._scope.form(operand) for operand in node.operands]
                is_linear = name != "multiply" or len(changing) == 1
                is_exact = self._scope.values[node] == self._scope.exact(name, *forms)
                return _Course.STEADY if is_linear and is_exact else None
            case primitives.Elementwise("less" | "less_equal"):
                return _Course.STEADY if isinstance(self._scope.values[node.operands[0]], Linear) else None
            case primitives.Elementwise("invert") if node.dtype == BOOL and given == [_Course.STEADY]:
                return _Course.STEADY
            case primitives.Elementwise("bitwise_or") if node.dtype == BOOL:
                return _Course.ENDS
            case primitives.Elementwise("bitwise_and") if node.dtype == BOOL and len(changing) == 1:
                return changing[0]
        return None

    def _can_move(self, check: Check, course: _Course) -> bool:
        body = self._body
        done = body.roots.outputs[0].primitive
        runs_through = isinstance(done, primitives.Constant) and not done.array
        if course and not (runs_through and abs(self._loop.step) == 1):
            return False
        if check.error == RETREAT.__name__:  # eager code then decides which error comes first
            return True
        calls = (node for graph in all_graphs(body) for node in graph.roots.effects)
        return all(isinstance(node.primitive, primitives.Control) for node in calls) and all(
            other.error == check.error or other.message.startswith(TOO_LARGE)
            for other in self._rivals(check, course)
        )

    def _rivals(self, check: Check, course: _Course) -> Iterator[Check]:
        """The checks that might have failed first."""
        own = {other.failed: other for other in self._body.roots.checks}
        for node in self._body:
            if node is check.failed and not course:  # it fails in the first step, if at all
                return
            if node in own:
                yield own[node]
            for inner in bodies_of(node.primitive):
                yield from all_checks(inner)

    def _fails(self, failed: Node, outer: Builder) -> Node:
        start, stop = self._node.operands[:2]
        counters = [start]
        if self._courses[failed]:
            # The forms are exact only within the counter's range, which ends where no loop ever gets.
            low, high = self._counts
            limit, farthest = ("minimum", high) if self._loop.step > 0 else ("maximum", low)
            last = outer.apply("subtract", stop, outer.scalar(self._loop.step, INT64))
            counters.append(outer.apply(limit, last, outer.scalar(farthest, INT64)))
        flags = [self._at(failed, counter, outer) for counter in counters]
        runs = outer.apply("less", *((start, stop) if self._loop.step > 0 else (stop, start)))
        fails = flags[0] if len(flags) == 1 else outer.apply("bitwise_or", *flags)
        return outer.reduce("bitwise_or", outer.apply("bitwise_and", runs, fails), ())

    def _at(self, failed: Node, counter: Node, outer: Builder) -> Node:
        needed = {failed}
        for node in reversed(self._courses):
            if node in needed:
                needed.update(node.operands)
        given, twins = [counter, *passed_operands(self._node)], dict[Node, Node]()
        for node in filter(needed.__contains__, self._courses):
            operands = [twins[operand] for operand in node.operands]
            if isinstance(node.primitive, primitives.Input):
                twins[node] = given[node.primitive.position]
            elif isinstance(node.primitive, primitives.Reduce):  # it only marks the place of a check
                twins[node] = operands[0]
            else:
                twins[node] = outer.add(node.primitive, *operands)
        return twins[failed]
