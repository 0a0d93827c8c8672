"""Computes before a loop what is the same in all its steps."""

from collections import Counter
from dataclasses import replace

from workbench.analysis.nest_scope import Scope
from workbench.ir.nest import (
    Accumulate,
    Assign,
    Block,
    Element,
    Expression,
    For,
    If,
    Instruction,
    Variable,
    all_instructions,
)
from workbench.ir.nest_edits import substituted, with_blocks, with_expressions, with_operands
from workbench.ir.nest_walks import dtype_of, parts, read_by, written_in
from workbench.lowering.nest_passes.editing import Variables, rewrite_from_inside
from workbench.lowering.nest_passes.prices import own_cost

_FEWEST_STEPS = 5
_DEAREST_UNASKED = 8  # of what is computed ahead although a branch may not need it


def hoist_invariants(block: Block, variables: Variables) -> Block:
    def visit(loop: For, scope: Scope) -> Block:
        if loop.expected_steps < _FEWEST_STEPS:
            return (loop,)
        return _Hoisting(loop, scope, variables).run()

    return rewrite_from_inside(block, Scope(), visit)


class _Hoisting:
    def __init__(self, loop: For, scope: Scope, variables: Variables) -> None:
        self.loop, self.scope, self.variables = loop, scope, variables
        self.changing = set(written_in((loop,)))
        changes = (each for each in all_instructions(loop.body) if isinstance(each, Assign | Accumulate))
        self.assignments = Counter(each.target for each in changes if isinstance(each.target, Variable))
        self.hoisted: dict[Expression, Variable] = {}
        self.moved: dict[Variable, Variable] = {}
        self.opening: list[Instruction] = []

    def run(self) -> Block:
        body = self._rewritten(self.loop.body, is_certain=True)
        return (*self.opening, replace(self.loop, body=body))

    def _rewritten(self, block: Block, is_certain: bool) -> Block:
        kept: list[Instruction] = []
        for instruction in block:
            if isinstance(instruction, For):  # it has given up its own already
                [changed] = substituted((instruction,), self.moved) if self.moved else (instruction,)
                kept.append(changed)
                continue
            changed = with_expressions(instruction, self._renamed) if self.moved else instruction
            match changed:
                case Assign(Variable() as target, value) if (
                    self.assignments[target] == 1
                    and target not in self.scope.values
                    and self._can_move(value, is_certain)
                ):
                    self.moved[target] = self._hoist(value, changed)
                case If():
                    changed = self._with_parts_hoisted(changed, is_certain)
                    kept.append(with_blocks(changed, lambda side: self._rewritten(side, is_certain=False)))
                case _:
                    kept.append(self._with_parts_hoisted(changed, is_certain))
        return tuple(kept)

    def _renamed(self, expression: Expression) -> Expression:
        if isinstance(expression, Variable):
            return self.moved.get(expression, expression)
        return with_operands(expression, self._renamed)

    def _with_parts_hoisted(self, instruction: Instruction, is_certain: bool) -> Instruction:
        def change(expression: Expression) -> Expression:
            # The C compiler moves plain arithmetic itself, and an index is easier to follow in one piece.
            is_worth = any(isinstance(each, Element) or own_cost(each) > 3 for each in parts(expression))
            if not is_worth:
                return expression
            if self._can_move(expression, is_certain):
                return self._hoist(expression, instruction)
            return with_operands(expression, change)

        return with_expressions(instruction, change)

    def _can_move(self, expression: Expression, is_certain: bool) -> bool:
        if not self.changing.isdisjoint(read_by(expression)):
            return False
        inside = list(parts(expression))
        if not is_certain and sum(map(own_cost, inside)) > _DEAREST_UNASKED:
            return False
        return all(self._is_inside(each) for each in inside if isinstance(each, Element))

    def _is_inside(self, element: Element) -> bool:
        """Even if the loop makes no step, or a check in it fails."""
        forms = zip(map(self.scope.value, element.indices), element.buffer.type.shape, strict=True)
        return all(
            self.scope.proves(form) and self.scope.proves(self.scope.size(extent) - form - 1)
            for form, extent in forms
        )

    def _hoist(self, expression: Expression, user: Instruction) -> Variable:
        if expression not in self.hoisted:
            self.hoisted[expression] = self.variables.new(dtype_of(expression))
            origin = getattr(user, "origin", self.loop.origin)
            self.opening.append(Assign(self.hoisted[expression], expression, origin))
            self.scope.step_over(self.opening[-1])
        return self.hoisted[expression]
