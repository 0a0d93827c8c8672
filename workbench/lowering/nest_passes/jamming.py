"""Runs several rows of a sweep in one inner loop, each a little behind the one above.

In a relaxation or a table of dynamic programming, each element waits for the one before it, and the
processor is mostly idle. Several rows give it several such chains to overlap. No operation changes.
"""

import math
from dataclasses import replace

from workbench.analysis.dependences import Access, Dependence, Steps, local_buffers
from workbench.analysis.inequalities import Fact
from workbench.analysis.nest_scope import Scope
from workbench.decisions.ledger import Ledger, Question, Side
from workbench.ir.nest import Block, Expression, For, Instruction, Variable, all_instructions
from workbench.ir.nest_edits import substituted
from workbench.ir.nest_walks import has_loops, read_by, written_in
from workbench.lowering.nest_passes.editing import Variables, apply, integer, plus, rewrite_from_inside
from workbench.lowering.nest_passes.forwarding import carrying
from workbench.lowering.nest_passes.prices import as_work, chain_of, cost_of

_MOST_ROWS = 4
_LAGS = (0, 1, 2)  # the steps by which a row may trail the one above
_LARGEST_BODY = 120  # instructions, since it is copied
_LARGEST_COUNTER = 1 << 60


def jam_rows(block: Block, ledger: Ledger, variables: Variables) -> Block:
    def visit(loop: For, scope: Scope) -> Block:
        loops = [each for each in all_instructions(loop.body) if isinstance(each, For)]
        if len(loops) != 1 or loop.independent or loop.parallel or loops[0].independent or loops[0].parallel:
            return (loop,)
        position = next((number for number, each in enumerate(loop.body) if each is loops[0]), None)
        if position is None or local_buffers(loop) or cost_of(loops[0].body) > _LARGEST_BODY:
            return (loop,)
        return _Sweep(loop, loops[0], position, scope, variables).decided(ledger) or (loop,)

    return rewrite_from_inside(block, Scope(), visit)


class _Sweep:
    def __init__(self, outer: For, inner: For, position: int, scope: Scope, variables: Variables) -> None:
        self.outer, self.inner, self.position = outer, inner, position
        self.scope, self.variables = scope, variables
        self.head, self.tail = outer.body[:position], outer.body[position + 1 :]

    def decided(self, ledger: Ledger) -> Block | None:
        outer, inner = self.outer, self.inner
        if not (self._has_plain_range(outer) and self._has_plain_range(inner)):
            return None
        busy, chain = 2 + cost_of(inner.body), self._chain()
        if chain <= busy and ledger.requested(outer.origin.key, "jam") is None:
            return None
        rows = max(2, min(_MOST_ROWS, math.ceil(2 * chain / busy)))
        lag, refusal = self._lag(rows)
        cells = outer.expected_steps * inner.expected_steps
        alone = min(
            1.0,
            (lag * (rows - 1) + 4) / max(1, inner.expected_steps) + rows / 2 / max(1, outer.expected_steps),
        )
        together = alone * max(busy, chain) + (1 - alone) * max(busy, chain / rows)
        question = Question(
            outer.origin,
            "jam",
            "control",
            Side(False, as_work(cells * max(busy, chain))),
            Side(True, as_work(cells * together)._replace(statements=int(rows * busy))),
            gain=f"each inner step waits for the one before, so {rows} rows overlap their waits",
            loss="the loops are too short to gain from running several rows together",
            refusal=refusal,
            is_fusion=False,
        )
        return self._jammed(rows, lag) if ledger.decide(question) else None

    def _has_plain_range(self, loop: For) -> bool:
        """The same in every row, and far from where an int64 wraps."""
        if abs(loop.step) > 1 << 16 or not read_by(loop.start, loop.stop).isdisjoint(
            written_in((self.outer,))
        ):
            return False
        forms = map(self.scope.value, (loop.start, loop.stop))
        return all(self.scope.proves(form * sign + _LARGEST_COUNTER) for form in forms for sign in (1, -1))

    def _chain(self) -> float:
        scope = self.scope.inside(self.outer)
        for instruction in self.head:
            scope.step_over(instruction)
        *opening, loop = carrying(self.inner, scope, self.variables)
        assert isinstance(loop, For) and not has_loops(loop.body)
        outer = {*scope.values, *written_in(tuple(opening))}
        return chain_of(
            loop.body,
            {each for each in written_in(loop.body) if isinstance(each, Variable) and each in outer},
        )

    def _lag(self, rows: int) -> tuple[int, str | None]:
        """The least that keeps every dependence, or why none does."""
        steps = Steps(self.outer, self.scope)
        if found := steps.obstacle_to_reordering(self.inner):
            return 0, found
        for lag in _LAGS:
            broken = self._broken(steps, rows, lag)
            if broken is None:
                return lag, None
            if abs(self.inner.step) > 1:
                break
        assert broken is not None
        return 0, f"{steps.describe(broken)}, further along the row"

    def _broken(self, steps: Steps, rows: int, lag: int) -> Dependence | None:
        depth, pace = steps.inside.depth, abs(self.outer.step)

        def comes_first(earlier: Access, later: Access) -> Fact:
            apart = later.clocks[depth - 1] - earlier.clocks[depth - 1]
            together = -apart + pace * (rows - 1)
            first, second = (
                (each.part > self.position) - (each.part < self.position) for each in (earlier, later)
            )
            if first == second == 0:
                return ((together, (earlier.clocks[depth] - later.clocks[depth] - 1) * pace - apart * lag),)
            return ((together,),) if second < first else ()

        return next(steps.dependences((), comes_first), None)

    def _jammed(self, rows: int, lag: int) -> Block:
        """The rows' heads, their first steps, the steps that they make together, their last, their tails."""
        outer, inner, origin = self.outer, self.inner, self.outer.origin
        top, column, opening = self.variables.new(), self.variables.new(), list[Instruction]()
        end = self.variables.holding(self._end_of_groups(rows, lag), opening, origin)
        lead = lag * inner.step
        heads, firsts, joint, lasts, tails = (list[Instruction]() for _ in range(5))
        for row in range(rows):
            names = self.variables.own_copies(outer.body, self.scope)
            names[outer.counter] = plus(top, row * outer.step)
            heads += substituted(self.head, names)
            tails += substituted(self.tail, names)
            joint += substituted(inner.body, names | {inner.counter: plus(column, -row * lead)})
            ahead, behind = (rows - 1 - row) * lead, row * lead
            if ahead:
                firsts += self._part(names, inner.start, plus(inner.start, ahead), abs(ahead))
            if behind:
                lasts += self._part(names, plus(inner.stop, -behind), inner.stop, abs(behind))
        together = replace(
            inner, counter=column, start=plus(inner.start, (rows - 1) * lead), body=tuple(joint)
        )
        groups = replace(
            outer,
            counter=top,
            stop=end,
            step=rows * outer.step,
            body=(*heads, *firsts, together, *lasts, *tails),
            expected_steps=outer.expected_steps // rows,
        )
        rest = replace(outer, start=end, expected_steps=rows // 2)
        return (*opening, groups) if end == outer.stop else (*opening, groups, rest)

    def _part(
        self, names: dict[Variable, Expression], start: Expression, stop: Expression, steps: int
    ) -> Block:
        return substituted((replace(self.inner, start=start, stop=stop, expected_steps=steps),), names)

    def _end_of_groups(self, rows: int, lag: int) -> Expression:
        """The first row that no whole group holds."""
        outer, group = self.outer, rows * self.outer.step
        whole = apply("floor_divide", plus(_span(outer), abs(outer.step) - 1), abs(group))
        count = apply("maximum", whole, 0)
        if lag:
            count = apply("where", apply("less", _span(self.inner), lag * (rows - 1)), integer(0), count)
        return apply("add", outer.start, apply("multiply", count, group))


def _span(loop: For) -> Expression:
    return apply("subtract", *((loop.stop, loop.start) if loop.step > 0 else (loop.start, loop.stop)))
