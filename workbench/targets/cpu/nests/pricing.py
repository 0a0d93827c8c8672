"""Estimates what the statements of a nest cost, in vector additions. A core starts 2 or 3 a cycle."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable

from workbench.ir.kernel import Buffer
from workbench.ir.nest import (
    Accumulate,
    Apply,
    Assign,
    Block,
    Break,
    Element,
    Expression,
    For,
    If,
    Raise,
    Variable,
    all_instructions,
    blocks_of,
)
from workbench.ir.nest_walks import all_parts, dtype_of, evaluated, known_steps, loops_in, operation_of, parts
from workbench.ir.operations import OPERATIONS
from workbench.ir.primitives import Constant
from workbench.ir.sizes import estimate
from workbench.targets.cpu.nests.scalars import by_power_of_two
from workbench.targets.cpu.nests.sizes import is_unrolled
from workbench.targets.cpu.nests.spread import Spread

_SCALAR = 0.7  # a plain operation, load or store
_LOOP_START = 4
_UNFORESEEN_END = 25  # of a loop whose length changes
_BRANCH = 4  # some are mispredicted
_ACROSS_LANES = 25
_FIRST_VECTOR = 12  # a vector load waits for the narrower stores that it reads
_STRAGGLERS = 1.6  # a vector stays in a loop until its last lane leaves
_MASKED_GATHER_WAIT = 100  # it needs to know which lanes are left, and they depend on what it loaded before
_FLOAT_WAIT, _INTEGER_WAIT = 8, 2.5
_DIVISIONS = ("floor_divide", "remainder", "fmod")


def steps_of(loop: For) -> float:
    return max(0, loop.expected_steps)


def serial_cost(loop: For, inner: Callable[[For], float], spread: Spread | None = None) -> float:
    """Of a loop whose steps run one after another, perhaps inside one that is in lanes."""
    step = block_cost(loop.body, inner, spread)
    if is_unrolled(loop):
        return steps_of(loop) * step
    start = _LOOP_START if known_steps(loop) is not None else _UNFORESEEN_END
    if not (spread and spread.diverges(loop)):
        return start + steps_of(loop) * max(step + 1, _wait(loop))
    loads = (part for part in all_parts(loop.body) if isinstance(part, Element))
    gathers = _MASKED_GATHER_WAIT * any(spread.stride(element) not in (0, 1) for element in loads)
    return (start + steps_of(loop) * max(step + 1, _wait(loop) + gathers)) * _STRAGGLERS


def lanes_cost(spread: Spread) -> float:
    def inner(loop: For) -> float:
        return serial_cost(loop, inner, spread)

    loop, step = spread.loop, block_cost(spread.loop.body, inner, spread)
    vectors, start = steps_of(loop) / spread.width, _FIRST_VECTOR + _ACROSS_LANES * len(spread.sums)
    if known_steps(loop) is None:
        return start + _UNFORESEEN_END / 2 + (vectors + 0.5) * max(step + 1, _wait(loop))
    return start + math.ceil(vectors) * max(step + 1, _wait(loop))


def block_cost(block: Block, inner: Callable[[For], float], spread: Spread | None = None) -> float:
    """`inner` prices the loops in it."""
    total = 0.0
    for instruction in block:
        stored = instruction.target if isinstance(instruction, Assign) else None
        for part in (part for expression in evaluated(instruction) for part in parts(expression)):
            if spread and spread.spacing(part) is None:
                total += _vector_cost(part, spread, part is stored)
            else:
                total += _scalar_cost(part)
        if isinstance(instruction, For):
            total += inner(instruction)
        elif isinstance(instruction, If):
            arms = sum(block_cost(arm, inner, spread) for arm in blocks_of(instruction))
            ends = any(isinstance(each, Break | Raise) for each in instruction.if_true + instruction.if_false)
            if spread and spread.spacing(instruction.condition) != 0:
                total += _BRANCH + arms
            else:
                total += arms / 2 + (_SCALAR if ends else _BRANCH)
        else:
            total += isinstance(instruction, Accumulate)
    return total


def _scalar_cost(part: Expression) -> float:
    if isinstance(part, Variable | Constant):
        return 0
    if not (isinstance(part, Apply) and (name := operation_of(part))) or by_power_of_two(part):
        return _SCALAR
    if name in _DIVISIONS and part.dtype.kind != "f":
        return 5 if isinstance(part.operands[1], Constant) else 20
    return _SCALAR * OPERATIONS[name].cost_for(dtype_of(part.operands[-1]))


def _vector_cost(part: Expression, spread: Spread, is_stored: bool) -> float:
    if isinstance(part, Element):
        stride = spread.stride(part)
        if stride == 1:
            return 2
        if not is_stored and spread.is_mostly_adjacent(part):
            return 8
        return spread.width * ((3 if is_stored else 2) if stride is not None else 5 if is_stored else 3)
    if not isinstance(part, Apply):
        return 0
    if not (name := operation_of(part)) or by_power_of_two(part):
        return 1.5
    return 1.5 * OPERATIONS[name].cost_for(dtype_of(part.operands[-1]))


def _wait(loop: For) -> float:
    """How long each step must wait for the one before it."""
    if any(loops_in(loop.body)):
        return 0
    ready: dict[Variable | Buffer, float] = {}

    def time_of(expression: Expression) -> float:
        if isinstance(expression, Element):
            stored = 0 if loop.independent else ready.get(expression.buffer, 0)
            return max([stored, *map(time_of, expression.indices)])
        if not isinstance(expression, Apply):
            return ready.get(expression, 0) if isinstance(expression, Variable) else 0
        usual = _FLOAT_WAIT if expression.dtype.kind == "f" else _INTEGER_WAIT
        return max(map(time_of, expression.operands)) + max(usual, 3.5 * _scalar_cost(expression))

    ends = []
    for _ in range(2):
        for each in all_instructions(loop.body):
            if isinstance(each, Assign):
                target = each.target
                ready[target.buffer if isinstance(target, Element) else target] = time_of(each.value)
            elif isinstance(each, Accumulate):
                wait = _FLOAT_WAIT if each.target.dtype.kind == "f" else _INTEGER_WAIT
                ready[each.target] = max(time_of(each.target), time_of(each.value)) + wait
        ends.append(dict(ready))
    return max((ends[1][each] - ends[0][each] for each in ready), default=0)


def traffic_of(block: Block, nearest_cache: int) -> tuple[float, Counter[Buffer]]:
    """The bytes that move through the nearest cache, and how many of each buffer's are touched."""
    moved, touched = 0.0, Counter[Buffer]()
    for instruction in block:
        for part in (part for expression in evaluated(instruction) for part in parts(expression)):
            if isinstance(part, Element):
                touched[part.buffer] += part.buffer.type.dtype.itemsize
                moved += part.buffer.type.dtype.itemsize
        steps = int(steps_of(instruction)) if isinstance(instruction, For) else 1
        for inner in blocks_of(instruction):
            each_step, reach = traffic_of(inner, nearest_cache)
            whole = {
                buffer: min(estimate(buffer.type.nbytes), steps * count) for buffer, count in reach.items()
            }
            moved += sum(whole.values()) if reach.total() <= nearest_cache else steps * each_step
            touched.update(whole)
    return moved, touched
