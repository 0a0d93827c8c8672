"""Splits a loop's range in three, so that the long middle part neither wraps nor checks its indices."""

from dataclasses import replace
from functools import partial, reduce

from workbench.analysis.inequalities import Linear
from workbench.analysis.nest_scope import Scope
from workbench.ir.dtypes import INT64
from workbench.ir.nest import Apply, Block, Expression, For, If, Instruction, Raise
from workbench.ir.nest_edits import substituted, with_expressions, with_operands
from workbench.ir.nest_walks import breaks, dtype_of, has_loops, operation_of, whole_number
from workbench.ir.primitives import Constant
from workbench.lowering.nest_passes.editing import Variables, apply, integer, rewrite_from_inside, spelled
from workbench.lowering.nest_passes.prices import cost_of

_FEWEST_STEPS = 24
_LARGEST_BODY = 150  # instructions, since it is copied
_LARGEST_COUNTER, _LARGEST_INDEX = 1 << 32, 1 << 60
_FALSE = apply("less", 0, 0)


def split_ranges(block: Block, variables: Variables) -> Block:
    def visit(loop: For, scope: Scope) -> Block:
        is_plain = loop.is_users and loop.step == 1 and not (loop.parallel or has_loops(loop.body))
        if not is_plain or loop.expected_steps < _FEWEST_STEPS or breaks(loop.body):
            return (loop,)
        bounds = [
            bound for end in (loop.start, loop.stop) for bound in scope.symbols.bounds(scope.value(end))
        ]
        if max(map(abs, bounds)) > _LARGEST_COUNTER or cost_of(loop.body) > _LARGEST_BODY:
            return (loop,)
        return _Splitting(loop, scope).run(variables)

    return rewrite_from_inside(block, Scope(), visit)


class _Splitting:
    def __init__(self, loop: For, scope: Scope) -> None:
        self.loop, self.outside, self.inside = loop, scope, scope.inside(loop)
        #: For the offset of each index from the counter: the index lies below this, and is not negative.
        self.limits: dict[Expression, int] = {}

    def run(self, variables: Variables) -> Block:
        loop, middle = self.loop, self._simplified(self.loop.body, self.inside)
        if not self.limits:
            return (loop,)
        origin = loop.origin
        offsets = [
            apply("maximum", apply("minimum", x, _LARGEST_INDEX), -_LARGEST_INDEX) for x in self.limits
        ]
        low = reduce(_greater, (apply("negative", offset) for offset in offsets), loop.start)
        ends = (apply("subtract", *pair) for pair in zip(self.limits.values(), offsets, strict=True))
        is_fixed = all(isinstance(offset, Constant) for offset in offsets)

        def edge(role: str, start: Expression, stop: Expression) -> Block:
            if start == stop:
                return ()
            steps = 1 if is_fixed else loop.expected_steps // 8
            part = replace(loop, origin=origin.with_role(role), expected_steps=steps, is_users=False)
            (copy,) = substituted((part,), variables.own_copies((part,), self.outside))
            assert isinstance(copy, For)
            return (replace(copy, start=start, stop=stop),)

        opening: list[Instruction] = []
        stop = variables.holding(_greater(loop.start, loop.stop), opening, origin)
        first = variables.holding(_lesser(low, stop), opening, origin)
        last = variables.holding(_greater(first, reduce(_lesser, ends, stop)), opening, origin)
        return (
            *opening,
            *edge("before", loop.start, first),
            replace(loop, start=first, stop=last, body=middle),
            *edge("after", last, stop),
        )

    def _simplified(self, block: Block, scope: Scope) -> Block:
        scope, kept = scope.copy(), list[Instruction]()
        for instruction in block:
            is_check = isinstance(instruction, If) and _only_raises_index_error(instruction)
            changed = with_expressions(instruction, partial(self._folded, scope=scope, is_check=is_check))
            if isinstance(changed, If) and changed.condition != _FALSE:
                if_true, if_false = (
                    self._simplified(arm, scope) for arm in (changed.if_true, changed.if_false)
                )
                kept.append(replace(changed, if_true=if_true, if_false=if_false))
            elif isinstance(changed, If):
                kept += self._simplified(changed.if_false, scope)
            else:
                kept.append(changed)
            scope.step_over(instruction)
        return tuple(kept)

    def _folded(self, expression: Expression, scope: Scope, is_check: bool) -> Expression:
        name = operation_of(expression)
        if isinstance(expression, Apply) and name and dtype_of(expression.operands[-1]) == INT64:
            first, last = expression.operands[0], expression.operands[-1]
            bound = whole_number(last)
            if name == "where" and operation_of(first) == "less" and isinstance(first, Apply):
                if first.operands == (last, integer(0)) and self._keeps_below(last, _LARGEST_INDEX, scope):
                    return last
            elif name == "remainder" and bound and self._is_mostly_below(first, bound, scope):
                if self._keeps_below(first, bound, scope):
                    return first
            elif is_check and self._is_out_of_range(name, first, last, scope):
                return _FALSE
        changed = with_operands(expression, lambda each: self._folded(each, scope, is_check))
        if name == "bitwise_or" and isinstance(changed, Apply) and _FALSE in changed.operands:
            return changed.operands[changed.operands[0] == _FALSE]
        return changed

    def _is_out_of_range(self, name: str, first: Expression, last: Expression, scope: Scope) -> bool:
        """Whether this is `index < -extent` or `extent <= index`, and the middle part can rule it out."""
        low, high = whole_number(last), whole_number(first)
        if name == "less" and low is not None and low <= 0:
            return self._keeps_below(first, _LARGEST_INDEX, scope)
        return name == "less_equal" and high is not None and self._keeps_below(last, high, scope)

    def _is_mostly_below(self, index: Expression, extent: int, scope: Scope) -> bool:
        low, high = scope.symbols.bounds(scope.value(index))
        return -extent < 4 * low and 4 * high < 5 * extent

    def _keeps_below(self, index: Expression, extent: int, scope: Scope) -> bool:
        """Confines the middle part to where `0 <= index < extent`, if the index moves with the counter."""
        clock = self.inside.clocks[-1]
        form: Linear = scope.modular_value(index) - clock
        if scope.symbols.depth(form) >= self.inside.depth or not 0 < extent <= _LARGEST_INDEX:
            return False
        if 2 * (scope.symbols.bounds(form)[1] + scope.symbols.bounds(clock)[1]) < self.loop.expected_steps:
            return False  # it is negative most of the time
        if (offset := spelled(form, self.outside)) is None:
            return False
        self.limits[offset] = min(extent, self.limits.get(offset, extent))
        return True


def _only_raises_index_error(branch: If) -> bool:
    return (
        len(branch.if_true) == 1
        and isinstance(last := branch.if_true[0], Raise)
        and last.error == "IndexError"
    )


def _greater(first: Expression, second: Expression) -> Expression:
    return apply("maximum", first, second)


def _lesser(first: Expression, second: Expression) -> Expression:
    return apply("minimum", first, second)
