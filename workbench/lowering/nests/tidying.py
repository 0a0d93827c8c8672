"""Makes a freshly lowered block read as if written by hand."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from workbench.ir.dtypes import BOOL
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
    Instruction,
    Raise,
    Variable,
    all_instructions,
)
from workbench.ir.nest_walks import all_parts, buffers_in, evaluated, parts
from workbench.ir.primitives import Elementwise

#: A variable stays where its expression has more parts than this.
_LONGEST_INLINED = 24


def with_blocks(instruction: Instruction, change: Callable[[Block], Block]) -> Instruction:
    if isinstance(instruction, For):
        return replace(instruction, body=change(instruction.body))
    if isinstance(instruction, If):
        return replace(
            instruction, if_true=change(instruction.if_true), if_false=change(instruction.if_false)
        )
    return instruction


def with_expressions(instruction: Instruction, change: Callable[[Expression], Expression]) -> Instruction:
    match instruction:
        case Assign(Element(buffer, indices), value, origin):
            return Assign(Element(buffer, tuple(map(change, indices))), change(value), origin)
        case Assign() | Accumulate():
            return replace(instruction, value=change(instruction.value))
        case For():
            return replace(instruction, start=change(instruction.start), stop=change(instruction.stop))
        case If():
            return replace(instruction, condition=change(instruction.condition))
    return instruction


def substituted(expression: Expression, change: Callable[[Variable], Expression]) -> Expression:
    match expression:
        case Variable():
            return change(expression)
        case Apply(primitive, operands, dtype):
            return Apply(primitive, tuple(substituted(each, change) for each in operands), dtype)
        case Element(buffer, indices):
            return Element(buffer, tuple(substituted(each, change) for each in indices))
    return expression


def place_of(value: Variable | Element) -> Variable | Buffer:
    return value.buffer if isinstance(value, Element) else value


def places_read(instruction: Instruction) -> set[Variable | Buffer]:
    """By its own expressions."""
    expressions = evaluated(instruction)
    if isinstance(instruction, Assign) and isinstance(instruction.target, Element):
        expressions = instruction.value, *instruction.target.indices
    found = (part for each in expressions for part in parts(each))
    return {place_of(part) for part in found if isinstance(part, Variable | Element)}


def places_written(block: Block) -> set[Variable | Buffer]:
    return {
        place_of(each.target) for each in all_instructions(block) if isinstance(each, Assign | Accumulate)
    }


def without_dead_code(block: Block) -> Block:
    """Drops what reaches no argument, no output and no exit."""
    sources: dict[Variable | Buffer, set[Variable | Buffer]] = {}
    pending: list[Variable | Buffer] = []
    for each in all_instructions(block):
        if isinstance(each, Assign | Accumulate):
            place = place_of(each.target)
            sources.setdefault(place, set()).update(places_read(each))
            pending += [place] if isinstance(place, Buffer) and place.role != "temporary" else []
        else:
            pending += places_read(each)
    needed = set()
    while pending:
        needed.add(place := pending.pop())
        pending += sources.pop(place, ())

    def pruned(block: Block) -> Block:
        kept = []
        for each in (with_blocks(instruction, pruned) for instruction in block):
            match each:
                case Assign(target) | Accumulate(target) if place_of(target) not in needed:
                    continue
                case For(body=()) | If(if_true=(), if_false=()):
                    continue
            kept.append(each)
        return tuple(kept)

    return pruned(block)


def tidied(block: Block) -> Block:
    block = _exits_first(without_dead_code(block))
    reads = Counter(part for part in all_parts(block) if isinstance(part, Variable))
    writes = Counter(each.target for each in all_instructions(block) if isinstance(each, Assign | Accumulate))
    return _inlined(block, {variable for variable, count in reads.items() if count == writes[variable] == 1})


def _exits_first(block: Block) -> Block:
    """`if c: A else: break` becomes `if not c: break`, and then A."""
    result: list[Instruction] = []
    for instruction in block:
        each = with_blocks(instruction, _exits_first)
        if isinstance(each, For) and each.local:
            used = buffers_in(each.body)
            each = replace(each, local=tuple(buffer for buffer in each.local if buffer in used))
        if isinstance(each, If) and not _exits(each.if_true) and (_exits(each.if_false) or not each.if_true):
            opposite = Apply(Elementwise("invert"), (each.condition,), BOOL)
            each = If(opposite, each.if_false, each.if_true, each.origin)
        if isinstance(each, If) and _exits(each.if_true):
            result += [replace(each, if_false=()), *each.if_false]
        else:
            result.append(each)
        if _exits(tuple(result[-1:])):
            break
    return tuple(result)


def _exits(block: Block) -> bool:
    return bool(block) and isinstance(block[-1], Break | Raise)


def _inlined(block: Block, single: set[Variable]) -> Block:
    """Puts the value of a variable that is assigned once and read once where it is read."""
    result: dict[int, Instruction] = {}
    waiting: dict[Variable, tuple[int, Assign, set[Variable | Buffer]]] = {}

    def value_of(variable: Variable) -> Expression:
        if variable not in waiting:
            return variable
        position, assignment, _ = waiting.pop(variable)
        del result[position]
        return assignment.value

    for position, instruction in enumerate(block):
        each = with_expressions(instruction, lambda expression: substituted(expression, value_of))
        each = result[position] = with_blocks(each, lambda inner: _inlined(inner, single))
        if isinstance(each, Assign) and isinstance(each.target, Variable) and each.target in single:
            if sum(1 for _ in parts(each.value)) <= _LONGEST_INLINED:
                waiting[each.target] = position, each, places_read(each)
        elif written := places_written((each,)):
            for variable in [variable for variable, (*_, read) in waiting.items() if read & written]:
                del waiting[variable]
    return tuple(result.values())
