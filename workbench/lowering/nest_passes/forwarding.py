"""Takes a stored value from a variable, where a load would give it back: in the same step, or in the next."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TypeAlias

from workbench.analysis.inequalities import Linear
from workbench.analysis.nest_scope import Scope
from workbench.ir.kernel import Buffer
from workbench.ir.nest import Assign, Block, Element, Expression, For, If, Instruction, Variable
from workbench.ir.nest_edits import with_expressions, with_operands
from workbench.ir.nest_walks import has_loops, written_in
from workbench.lowering.nest_passes.editing import Variables, apply, rewrite_from_inside, spelled

_Place: TypeAlias = tuple[Buffer, tuple[Linear, ...]]

_MOST_KNOWN = 32  # stores that are remembered at once


@dataclass(slots=True)
class _Held:
    variable: Variable
    is_used: bool = False


def forward_stores(block: Block, variables: Variables) -> Block:
    return _Forwarding(variables).run(block, Scope(), {})


def carry_stores(block: Block, variables: Variables) -> Block:
    return rewrite_from_inside(block, Scope(), lambda loop, scope: carrying(loop, scope, variables))


def carrying(loop: For, scope: Scope, variables: Variables) -> Block:
    """The loop, with a variable for each element that a step stores and the next one loads."""
    if loop.independent or loop.parallel or has_loops(loop.body):
        return (loop,)
    inside = scope.inside(loop)
    clock = inside.clocks[-1]
    symbol, first = clock.terms[0][0], scope.value(loop.start) * (1 if loop.step > 0 else -1)
    last_stores: dict[_Place, _Held] = {}
    _Forwarding(variables).run(loop.body, inside, last_stores)
    carried: dict[_Place, tuple[_Place, _Held, Element]] = {}
    for buffer, indices in last_stores:
        paces = [index.coefficient(symbol) for index in indices]
        fixed = [index - clock * pace for index, pace in zip(indices, paces, strict=True)]
        if not any(paces) or scope.symbols.depth(*fixed) > scope.depth or buffer in loop.local:
            continue
        before = tuple(index - pace * abs(loop.step) for index, pace in zip(indices, paces, strict=True))
        at_first = [rest + (first - abs(loop.step)) * pace for rest, pace in zip(fixed, paces, strict=True)]
        if element := _nearest_element(buffer, at_first, scope):
            carried[buffer, indices] = (buffer, before), _Held(variables.new(buffer.type.dtype)), element
    known = {place: held for place, held, _ in carried.values()}
    forwarding = _Forwarding(variables)
    body = forwarding.rewritten(loop.body, inside, known)
    opening: list[Instruction] = []
    for stored, (_, held, element) in carried.items():
        if held.is_used and stored in known:
            known[stored].is_used = True
            opening.append(Assign(held.variable, element, loop.origin))
            body.append((Assign(held.variable, known[stored].variable, loop.origin), None))
        elif held.is_used:
            return (loop,)
    return (*opening, replace(loop, body=_finished(body)))


def _nearest_element(buffer: Buffer, indices: list[Linear], scope: Scope) -> Element | None:
    """The first step may not make its load, whose indices could then be anything. So they are clamped."""
    clamped = []
    for form, extent in zip(indices, buffer.type.shape, strict=True):
        if (index := spelled(form, scope)) is None or not extent:
            return None
        if not (scope.proves(form) and scope.proves(scope.size(extent) - form - 1)):
            index = apply("minimum", apply("maximum", index, 0), extent - 1)
        clamped.append(index)
    return Element(buffer, tuple(clamped))


#: Instructions, each store with the variable that could hold its value.
_Draft: TypeAlias = list[tuple[Instruction, _Held | None]]


class _Forwarding:
    def __init__(self, variables: Variables) -> None:
        self.variables = variables

    def run(self, block: Block, scope: Scope, known: dict[_Place, _Held]) -> Block:
        return _finished(self.rewritten(block, scope, known))

    def rewritten(self, block: Block, scope: Scope, known: dict[_Place, _Held]) -> _Draft:
        """Leaves in `known` what holds at the block's end."""
        scope = scope.copy()

        def change(expression: Expression) -> Expression:
            is_stored = isinstance(expression, Element) and any(at[0] is expression.buffer for at in known)
            if (
                is_stored
                and isinstance(expression, Element)
                and (held := known.get(_place_of(expression, scope)))
            ):
                held.is_used = True
                return held.variable
            return with_operands(expression, change)

        draft: _Draft = []
        for instruction in block:
            changed, holder = with_expressions(instruction, change) if known else instruction, None
            if isinstance(instruction, Assign) and isinstance(instruction.target, Element):
                place = _place_of(instruction.target, scope)
                for other in [other for other in known if _may_be_same(place, other)]:
                    del known[other]
                if len(known) < _MOST_KNOWN:
                    holder = known[place] = _Held(self.variables.new(place[0].type.dtype))
            elif isinstance(instruction, For) and isinstance(changed, For):
                _forget(known, instruction)
                changed = replace(
                    changed, body=self.run(changed.body, scope.inside(instruction), dict(known))
                )
            elif isinstance(instruction, If) and isinstance(changed, If):
                if_true = self.run(changed.if_true, scope, dict(known))
                changed = replace(
                    changed, if_true=if_true, if_false=self.run(changed.if_false, scope, dict(known))
                )
                _forget(known, instruction)
            draft.append((changed, holder))
            scope.step_over(instruction)
        return draft


def _finished(draft: _Draft) -> Block:
    block: list[Instruction] = []
    for instruction, held in draft:
        if held and held.is_used and isinstance(instruction, Assign):
            block += replace(instruction, target=held.variable), replace(instruction, value=held.variable)
        else:
            block.append(instruction)
    return tuple(block)


def _place_of(element: Element, scope: Scope) -> _Place:
    return element.buffer, tuple(map(scope.value, element.indices))


def _may_be_same(one: _Place, other: _Place) -> bool:
    return one[0] is other[0] and not any(
        stride and a.terms == b.terms and a.constant != b.constant
        for a, b, stride in zip(one[1], other[1], one[0].strides, strict=True)
    )


def _forget(known: dict[_Place, _Held], instruction: Instruction) -> None:
    written = written_in((instruction,)) if known else {}
    for place in [place for place in known if place[0] in written]:
        del known[place]
