"""Makes a freshly lowered block read as if written by hand."""

from collections import Counter
from dataclasses import replace

from workbench.ir.dtypes import BOOL
from workbench.ir.kernel import Buffer
from workbench.ir.nest import (
    Accumulate,
    Apply,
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
from workbench.ir.nest_edits import rewritten, with_blocks, with_expressions, with_operands
from workbench.ir.nest_walks import (
    all_parts,
    buffers_in,
    never_ends,
    operands_of,
    operation_of,
    parts,
    read_by,
    whole_number,
    written_in,
)
from workbench.ir.primitives import Constant, Elementwise

#: A variable stays where its expression has more parts than this.
_LONGEST_INLINED = 24


def place_of(value: Variable | Element) -> Variable | Buffer:
    return value.buffer if isinstance(value, Element) else value


def without_dead_code(block: Block) -> Block:
    """Drops what reaches no argument, no output and no exit."""
    sources: dict[Variable | Buffer, set[Variable | Buffer]] = {}
    pending: list[Variable | Buffer] = []
    for each in all_instructions(block):
        if isinstance(each, Assign | Accumulate):
            place = place_of(each.target)
            sources.setdefault(place, set()).update(read_by(*operands_of(each)))
            pending += [place] if isinstance(place, Buffer) and place.role != "temporary" else []
        else:
            pending += read_by(*operands_of(each))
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
    block = _exits_first(without_dead_code(_without_copies(block)))
    reads = Counter(part for part in all_parts(block) if isinstance(part, Variable))
    writes = Counter(each.target for each in all_instructions(block) if isinstance(each, Assign | Accumulate))
    return _inlined(block, {variable for variable, count in reads.items() if count == writes[variable] == 1})


def _without_copies(block: Block) -> Block:
    """Does without a variable that only copies a constant, or a variable that is set once, or its sign."""
    assignments = [each for each in all_instructions(block) if isinstance(each, Assign | Accumulate)]
    writes = Counter(each.target for each in assignments)
    originals: dict[Variable, Expression] = {}
    for each in assignments:
        target, value = each.target, each.value
        if isinstance(target, Variable) and writes[target] == 1:
            if isinstance(value, Constant):
                originals[target] = value
            elif isinstance(value, Variable) and writes[value] <= 1:
                originals[target] = originals.get(value, value)
            elif operation_of(value) == "less" and isinstance(value, Apply):  # a target may know this test
                index, bound = value.operands
                if isinstance(index, Variable) and writes[index] <= 1 and whole_number(bound) == 0:
                    originals[target] = replace(value, operands=(originals.get(index, index), bound))
    if not originals:
        return block
    return rewritten(block, lambda part: originals.get(part, part) if isinstance(part, Variable) else part)


def with_used_locals(block: Block) -> Block:
    """Loops no longer list the buffers that they have ceased to touch."""

    def listed(each: Instruction) -> Instruction:
        if not (isinstance(each, For) and each.local):
            return each
        used = buffers_in(each.body)
        return replace(each, local=tuple(buffer for buffer in each.local if buffer in used))

    return tuple(listed(with_blocks(each, with_used_locals)) for each in block)


def _exits_first(block: Block) -> Block:
    """`if c: A else: break` becomes `if not c: break`, and then A."""
    result: list[Instruction] = []
    for instruction in block:
        each = with_blocks(instruction, _exits_first)
        if (
            isinstance(each, If)
            and not never_ends(each.if_true)
            and (never_ends(each.if_false) or not each.if_true)
        ):
            opposite = Apply(Elementwise("invert"), (each.condition,), BOOL)
            each = If(opposite, each.if_false, each.if_true, each.origin)
        if isinstance(each, If) and never_ends(each.if_true):
            result += [replace(each, if_false=()), *each.if_false]
        else:
            result.append(each)
        if never_ends(tuple(result[-1:])):
            break
    return tuple(result)


def _inlined(block: Block, single: set[Variable]) -> Block:
    """Puts the value of a variable that is assigned once and read once where it is read."""
    result: dict[int, Instruction] = {}
    waiting: dict[Variable, tuple[int, Assign, set[Variable | Buffer]]] = {}

    def inlined(expression: Expression) -> Expression:
        if not isinstance(expression, Variable) or expression not in waiting:
            return with_operands(expression, inlined)
        position, assignment, _ = waiting.pop(expression)
        del result[position]
        return assignment.value

    for position, instruction in enumerate(block):
        each = with_expressions(instruction, inlined)
        each = result[position] = with_blocks(each, lambda inner: _inlined(inner, single))
        if isinstance(each, Assign) and isinstance(each.target, Variable) and each.target in single:
            if sum(1 for _ in parts(each.value)) <= _LONGEST_INLINED:
                waiting[each.target] = position, each, read_by(*operands_of(each))
        elif written := written_in((each,)).keys():
            for variable in [variable for variable, (*_, read) in waiting.items() if read & written]:
                del waiting[variable]
    return tuple(result.values())
