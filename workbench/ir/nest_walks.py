"""What the statements of a nest read and write, and how long its loops are."""

from collections.abc import Iterator

from workbench.ir.dtypes import DType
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
from workbench.ir.primitives import Constant, Elementwise, keeps_order


def dtype_of(expression: Expression) -> DType:
    if isinstance(expression, Element):
        return expression.buffer.type.dtype
    return expression.type.dtype if isinstance(expression, Constant) else expression.dtype


def whole_number(expression: Expression) -> int | None:
    """The value of an integer constant."""
    is_whole = isinstance(expression, Constant) and expression.type.dtype.kind in "iu"
    return int(expression.array) if isinstance(expression, Constant) and is_whole else None


def known_steps(loop: For) -> int | None:
    """The most steps that a loop with constant bounds makes."""
    start, stop = whole_number(loop.start), whole_number(loop.stop)
    return None if start is None or stop is None else max(0, -((start - stop) // loop.step))


def operation_of(expression: Expression) -> str:
    """Empty unless it is an elementwise operation."""
    if isinstance(expression, Apply) and isinstance(expression.primitive, Elementwise):
        return expression.primitive.operation
    return ""


def parts(*expressions: Expression) -> Iterator[Expression]:
    """The expressions, and all inside them."""
    pending = list(reversed(expressions))
    while pending:
        yield (part := pending.pop())
        if isinstance(part, Apply):
            pending += reversed(part.operands)
        elif isinstance(part, Element):
            pending += reversed(part.indices)


def evaluated(instruction: Instruction) -> tuple[Expression, ...]:
    """The instruction's own expressions, with the element that it stores to."""
    match instruction:
        case Assign(Element() as target, value):
            return value, target
        case Assign() | Accumulate():
            return (instruction.value,)
        case For():
            return instruction.start, instruction.stop
        case If():
            return (instruction.condition,)
    return ()


def all_parts(block: Block) -> Iterator[Expression]:
    for instruction in all_instructions(block):
        for expression in evaluated(instruction):
            yield from parts(expression)


def variables_read(block: Block) -> dict[Variable, None]:
    """In order of appearance."""
    return {part: None for part in all_parts(block) if isinstance(part, Variable)}


def accumulated(block: Block) -> dict[Variable, str]:
    """The variables that the block only adds terms to, with their combiners. These terms may be regrouped."""
    combiners: dict[Variable, str] = {}
    used: set[Expression] = set(variables_read(block))
    for instruction in all_instructions(block):
        if isinstance(instruction, Assign):
            used.add(instruction.target)
        elif isinstance(instruction, Accumulate):
            target, combiner = instruction.target, instruction.combiner
            if combiners.setdefault(target, combiner) != combiner or keeps_order(combiner, target.dtype):
                used.add(target)
    return {target: combiner for target, combiner in combiners.items() if target not in used}


def breaks(block: Block) -> bool:
    """Whether the block can leave the loop around it."""
    return any(
        isinstance(each, Break) or (isinstance(each, If) and breaks(each.if_true + each.if_false))
        for each in block
    )


def buffers_in(block: Block) -> dict[Buffer, None]:
    """In order of appearance."""
    return {part.buffer: None for part in all_parts(block) if isinstance(part, Element)}


def loops_in(block: Block) -> Iterator[For]:
    """The outermost ones."""
    for instruction in block:
        if isinstance(instruction, For):
            yield instruction
        elif isinstance(instruction, If):
            yield from loops_in(instruction.if_true + instruction.if_false)


def buffers_written(block: Block) -> dict[Buffer, None]:
    """In order of appearance."""
    targets = (each.target for each in all_instructions(block) if isinstance(each, Assign))
    return {target.buffer: None for target in targets if isinstance(target, Element)}


def operands_of(instruction: Instruction) -> tuple[Expression, ...]:
    """As `evaluated`, but of the element that it stores to only the indices."""
    match instruction:
        case Assign(Element(_, indices), value):
            return *indices, value
        case Assign(_, value) | Accumulate(_, _, value):
            return (value,)
        case For():
            return instruction.start, instruction.stop
        case If():
            return (instruction.condition,)
    return ()


def read_by(*expressions: Expression) -> set[Variable | Buffer]:
    return {
        part.buffer if isinstance(part, Element) else part
        for part in parts(*expressions)
        if isinstance(part, Variable | Element)
    }


def read_in(block: Block) -> set[Variable | Buffer]:
    """An `Accumulate` does not count as reading its target."""
    return read_by(*(each for instruction in all_instructions(block) for each in operands_of(instruction)))


def written_in(block: Block) -> dict[Variable | Buffer, None]:
    """An ordered set, with the counters of loops."""
    written: dict[Variable | Buffer, None] = {}
    for instruction in all_instructions(block):
        if isinstance(instruction, Assign | Accumulate):
            target = instruction.target
            written[target.buffer if isinstance(target, Element) else target] = None
        elif isinstance(instruction, For):
            written[instruction.counter] = None
    return written


def raises_in(block: Block) -> set[Raise]:
    return {each for each in all_instructions(block) if isinstance(each, Raise)}


def has_loops(block: Block) -> bool:
    return any(loops_in(block))


def never_ends(block: Block) -> bool:
    """Whether what follows it is sure not to run next."""
    return bool(block) and isinstance(block[-1], Break | Raise)
