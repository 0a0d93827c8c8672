"""Joins walks of one length, so that what one stores the next can use at once."""

from dataclasses import replace
from typing import NamedTuple, TypeGuard

from workbench.ir.kernel import Buffer
from workbench.ir.nest import (
    Assign,
    Block,
    Break,
    Element,
    Expression,
    For,
    Instruction,
    Raise,
    Variable,
    all_instructions,
)
from workbench.ir.nest_edits import substituted, with_blocks
from workbench.ir.nest_walks import all_parts, loops_in, operands_of, read_by, written_in
from workbench.lowering.nests.code import Code
from workbench.lowering.nests.hazards import are_apart, distances
from workbench.lowering.nests.linear import Linear

#: A walk looks back over at most so many instructions for one to join.
_FARTHEST = 64
#: Longer bodies run out of registers.
_LONGEST_BODY = 200


class _Step(NamedTuple):
    instruction: Instruction
    reads: set[Variable | Buffer]
    writes: set[Variable | Buffer]
    exits: bool

    @staticmethod
    def of(instruction: Instruction) -> "_Step":
        inner = list(all_instructions((instruction,)))
        reads = {place for each in inner for place in read_by(*operands_of(each))}
        exits = any(isinstance(each, Break | Raise) for each in inner)
        return _Step(instruction, reads, set(written_in((instruction,))), exits)

    def conflicts(self, other: "_Step") -> set[Variable | Buffer]:
        return self.writes & (other.reads | other.writes) | self.reads & other.writes


def fuse_walks(code: Code, block: Block) -> Block:
    """`block` is as `code` collected it: every index is a variable or a constant."""
    steps: list[_Step] = []
    for instruction in block:
        step = _Step.of(instruction)
        if not (_is_walk(instruction) and _join(code, steps, step)):
            steps.append(step)
    fused = (with_blocks(step.instruction, lambda inner: fuse_walks(code, inner)) for step in steps)
    return tuple(
        replace(each, body=_forwarded(code, each.body)) if _is_walk(each) else each for each in fused
    )


def _is_walk(instruction: Instruction) -> TypeGuard[For]:
    return isinstance(instruction, For) and instruction.independent


def _join(code: Code, steps: list[_Step], late: _Step) -> bool:
    """Merges `late` into one of `steps`. What lies between goes before the two if it can, and else after."""
    for position in reversed(range(max(0, len(steps) - _FARTHEST), len(steps))):
        early = steps[position]
        if early.exits:
            break
        first, second = early.instruction, late.instruction
        if not (_is_walk(first) and _is_walk(second) and _are_alike(first, second)):
            continue
        shared = (early.reads | early.writes) & (late.reads | late.writes)
        if not any(isinstance(place, Buffer) for place in shared):
            continue
        before, after = list[_Step](), list[_Step]()
        for step in steps[position + 1 :]:
            (after if any(step.conflicts(other) for other in (early, *after)) else before).append(step)
        if any(map(late.conflicts, after)) or not _keep_step(code, first, second, early.conflicts(late)):
            continue
        code.identify(second.counter, first.counter)
        joined = replace(first, body=first.body + substituted(second.body, {second.counter: first.counter}))
        steps[position:] = [*before, _Step.of(joined), *after]
        return True
    return False


def _are_alike(first: For, second: For) -> bool:
    if (first.start, first.stop, first.step) != (second.start, second.stop, second.step):
        return False
    length = sum(1 for _ in all_instructions(first.body + second.body))
    return _depth(first) == _depth(second) and length <= _LONGEST_BODY


def _depth(loop: For) -> int:
    return 1 + max(map(_depth, loops_in(loop.body)), default=0)


def _keep_step(code: Code, first: For, second: For, contested: set[Variable | Buffer]) -> bool:
    """Whether each step of one meets only the same step of the other."""
    if any(isinstance(place, Variable) for place in contested):
        return False
    ours, theirs = (_accesses(loop.body, contested) for loop in (first, second))
    counters = [first.counter], [second.counter]
    return all(
        are_apart(code, one, other, first.counter) or distances(code, one, other, *counters) == [0]
        for one, writes in ours.items()
        for other, also_writes in theirs.items()
        if one.buffer is other.buffer and (writes or also_writes)
    )


def _accesses(block: Block, buffers: set[Variable | Buffer]) -> dict[Element, bool]:
    """With whether each is written."""
    written = {each.target for each in all_instructions(block) if isinstance(each, Assign)}
    elements = (part for part in all_parts(block) if isinstance(part, Element) and part.buffer in buffers)
    return {element: element in written for element in elements}


def _forwarded(code: Code, block: Block) -> Block:
    """An element that the step has stored or loaded is not loaded again."""
    held: dict[Variable | Buffer, dict[tuple[Linear, ...], Expression]] = {}
    result: list[Instruction] = []
    for each in block:
        for place in written_in((each,)):
            held.pop(place, None)
        match each:
            case Assign(Element(buffer, indices), value):
                held[buffer] = {tuple(map(code.form, indices)): value}
            case Assign(Variable() as target, Element(buffer, indices), origin):
                known = held.setdefault(buffer, {}).setdefault(tuple(map(code.form, indices)), target)
                result.append(each if known is target else Assign(target, known, origin))
                continue
        result.append(each)
    return tuple(result)
