"""Lessens a nest's temporaries: they lose axes, become variables, or take turns in one buffer."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from workbench.ir.dtypes import TensorType, row_major_strides
from workbench.ir.kernel import Buffer
from workbench.ir.nest import Assign, Block, Element, Expression, For, If, Instruction, Variable, blocks_of
from workbench.ir.nest_edits import rewritten, with_blocks
from workbench.ir.nest_walks import all_parts, buffers_in, loops_in, operands_of, read_by
from workbench.ir.primitives import Constant
from workbench.ir.sizes import estimate
from workbench.lowering.nests.code import Code, number

#: A smaller buffer never holds a second value, so that the C compiler can keep it in registers.
_SMALLEST_SHARED = 512


def contracted(code: Code, block: Block, own: list[Buffer]) -> Block:
    """A temporary that one walk uses a row at a time needs room for only that row."""
    users = Counter(buffer for each in block for buffer in buffers_in((each,)))
    alone = {buffer for buffer in _outermost(block, own) if users[buffer] == 1}

    def narrowed(each: Instruction) -> Instruction:
        if not isinstance(each, For):
            return with_blocks(each, lambda arm: contracted(code, arm, _only_in(arm, each, alone)))
        axes = _axes_of_counter(code, each, alone) if each.independent else {}
        for buffer, axis in axes.items():
            shape = buffer.type.shape[:axis] + buffer.type.shape[axis + 1 :]
            buffer.type, buffer.strides = TensorType(shape, buffer.type.dtype), row_major_strides(shape)

        def shortened(part: Expression) -> Expression:
            if not isinstance(part, Element) or (axis := axes.get(part.buffer)) is None:
                return part
            return Element(part.buffer, part.indices[:axis] + part.indices[axis + 1 :])

        local = (*each.local, *axes)
        body = contracted(code, rewritten(each.body, shortened) if axes else each.body, [*local])
        return replace(each, body=body, local=local)

    return tuple(map(narrowed, block))


def _only_in(arm: Block, branch: Instruction, buffers: set[Buffer]) -> list[Buffer]:
    others = buffers_in(tuple(each for other in blocks_of(branch) if other is not arm for each in other))
    return [buffer for buffer in buffers if buffer not in others]


def _axes_of_counter(code: Code, walk: For, buffers: set[Buffer]) -> dict[Buffer, int]:
    """For those of `buffers` that have one, an axis whose index is the walk's counter in every access."""
    counter = code.form(walk.counter)
    axes: dict[Buffer, set[int]] = {}
    for part in all_parts(walk.body):
        if isinstance(part, Element) and part.buffer in buffers:
            found = {axis for axis, index in enumerate(part.indices) if code.form(index) == counter}
            axes[part.buffer] = axes.get(part.buffer, found) & found
    return {buffer: min(found) for buffer, found in axes.items() if found}


def as_variables(code: Code, block: Block, temporaries: list[Buffer]) -> Block:
    """Each element gets a variable, in the temporaries that have only constant indices."""
    elements = [part for part in all_parts(block) if isinstance(part, Element)]
    indexed = {each.buffer for each in elements if not all(isinstance(i, Constant) for i in each.indices)}
    chosen = set(temporaries) - indexed
    variables = {
        each: code.variable(each.buffer.type.dtype)
        for each in dict.fromkeys(elements)
        if each.buffer in chosen
    }
    if not variables:
        return block
    of_buffer: dict[Buffer, list[Variable]] = defaultdict(list)
    for element, variable in variables.items():
        of_buffer[element.buffer].append(variable)

    def declared(body: Block, own: list[Buffer]) -> Block:
        wanted = [variable for buffer in _outermost(body, own) for variable in of_buffer[buffer]]
        unset = set(_read_unset(body, set(wanted)))
        return (*(Assign(v, number(0, v.dtype), code.origin) for v in wanted if v in unset), *inside(body))

    def inside(body: Block) -> Block:
        return tuple(
            replace(each, body=declared(each.body, [*each.local]))
            if isinstance(each, For)
            else with_blocks(each, inside)
            for each in body
        )

    block = rewritten(block, lambda part: variables.get(part, part) if isinstance(part, Element) else part)
    return declared(block, temporaries)


def _outermost(block: Block, own: list[Buffer]) -> list[Buffer]:
    """Those of a block's own buffers that are not those of a loop inside it."""
    inner = {buffer for loop in loops_in(block) for buffer in loop.local}
    return [buffer for buffer in own if buffer not in inner]


def _read_unset(block: Block, unset: set[Variable]) -> Iterator[Variable]:
    """The variables that are read where no assignment to them is in scope."""
    unset = set(unset)
    for each in block:
        yield from (
            place for place in read_by(*operands_of(each)) if isinstance(place, Variable) and place in unset
        )
        if isinstance(each, Assign) and isinstance(each.target, Variable):
            unset.discard(each.target)
        for inner in blocks_of(each):
            yield from _read_unset(inner, unset)


def sharing_buffers(block: Block, own: list[Buffer]) -> Block:
    """A temporary takes over one of its type that is no longer used."""
    block = _within_loops(block)
    sharers = {buffer for buffer in _outermost(block, own) if estimate(buffer.type.nbytes) > _SMALLEST_SHARED}
    if len(sharers) < 2:
        return block
    steps = [[buffer for buffer in touched if buffer in sharers] for touched in _touched_in_turn(block)]
    last = {buffer: position for position, touched in enumerate(steps) for buffer in touched}
    homes: dict[Buffer, Buffer] = {}
    spare: list[Buffer] = []
    for position, touched in enumerate(steps):
        for buffer in touched:
            if buffer not in homes:
                homes[buffer] = next((each for each in spare if each.type == buffer.type), buffer)
                spare = [each for each in spare if each is not homes[buffer]]
        spare += [homes[buffer] for buffer in touched if last[buffer] == position]

    def moved(part: Expression) -> Expression:
        return (
            replace(part, buffer=homes.get(part.buffer, part.buffer)) if isinstance(part, Element) else part
        )

    return rewritten(block, moved)


def _within_loops(block: Block) -> Block:
    return tuple(
        replace(each, body=sharing_buffers(each.body, [*each.local]))
        if isinstance(each, For)
        else with_blocks(each, _within_loops)
        for each in block
    )


def _touched_in_turn(block: Block) -> Iterator[dict[Buffer, None]]:
    """A loop counts as one step."""
    for each in block:
        if isinstance(each, If):
            yield buffers_in((replace(each, if_true=(), if_false=()),))
            yield from _touched_in_turn(each.if_true + each.if_false)
        else:
            yield buffers_in((each,))
