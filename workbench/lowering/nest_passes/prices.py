"""Rough costs of a nest's loops, in simple instructions. They only rank the forms of one loop."""

from workbench.decisions.cost import Work
from workbench.ir.nest import Accumulate, Apply, Assign, Block, Element, Expression, For, If, Variable
from workbench.ir.nest_walks import (
    dtype_of,
    has_loops,
    never_ends,
    operands_of,
    operation_of,
    parts,
    whole_number,
)
from workbench.ir.operations import OPERATIONS

_OPERATIONS_PER_INSTRUCTION = 16  # in the units of `Work`: it takes as long as one on a whole vector
GAIN_OF_LANES = 4
_INSTRUCTIONS_PER_CYCLE = 3


def as_work(instructions: float, programs: float = 1, launches: int = 0) -> Work:
    return Work(instructions * _OPERATIONS_PER_INSTRUCTION, programs=programs, launches=launches)


def own_cost(expression: Expression) -> float:
    """Without its operands'."""
    if not isinstance(expression, Apply):
        return float(isinstance(expression, Element))
    name, dtype = operation_of(expression), dtype_of(expression.operands[-1])
    if name in ("floor_divide", "remainder") and whole_number(expression.operands[-1]) is not None:
        return 6  # a multiplication and some shifts
    return OPERATIONS[name].cost_for(dtype) if name else 1


def cost_of(block: Block) -> float:
    total = 0.0
    for instruction in block:
        total += sum(map(own_cost, parts(*operands_of(instruction))))
        if isinstance(instruction, For):
            gain = GAIN_OF_LANES if instruction.independent and not has_loops(instruction.body) else 1
            total += instruction.expected_steps * (2 + cost_of(instruction.body)) / gain
        elif isinstance(instruction, If):
            total += 1 + (cost_of(instruction.if_true) + cost_of(instruction.if_false)) / 2
        elif isinstance(instruction, Assign | Accumulate):
            total += isinstance(instruction, Accumulate) or isinstance(instruction.target, Element)
    return total


def chain_of(body: Block, carried: set[Variable]) -> float:
    """How many instructions could run while a step waits for the variables that the step before it set."""
    ready = dict.fromkeys(carried, 0.0)
    _follow(body, ready)
    return _INSTRUCTIONS_PER_CYCLE * max((ready.get(each, 0.0) for each in carried), default=0.0)


def _follow(block: Block, ready: dict[Variable, float]) -> None:
    """`ready` has the cycle at which each variable on the chain gets its value."""
    for instruction in block:
        if isinstance(instruction, If):
            for side in (instruction.if_true, instruction.if_false):
                if not never_ends(side):
                    _follow(side, after := dict(ready))
                    ready.update({each: max(cycle, ready.get(each, 0.0)) for each, cycle in after.items()})
        elif isinstance(instruction, Assign) and isinstance(instruction.target, Variable):
            if (cycle := _cycle_of(instruction.value, ready)) is None:
                ready.pop(instruction.target, None)
            else:
                ready[instruction.target] = cycle


def _cycle_of(expression: Expression, ready: dict[Variable, float]) -> float | None:
    if not isinstance(expression, Apply | Element):
        return ready.get(expression) if isinstance(expression, Variable) else None
    operands = expression.operands if isinstance(expression, Apply) else expression.indices
    cycles = [cycle for each in operands if (cycle := _cycle_of(each, ready)) is not None]
    if not cycles:
        return None
    least = 5 if isinstance(expression, Element) else 3 if dtype_of(operands[-1]).kind == "f" else 1
    is_choice = operation_of(expression) in ("minimum", "maximum")  # a comparison, and then a move
    return max(cycles) + is_choice + max(least, own_cost(expression))
