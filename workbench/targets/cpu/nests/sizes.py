"""How long the loops of a nest are, and how much code they make."""

from workbench.ir.kernel import Buffer
from workbench.ir.nest import Apply, Block, Element, Expression, For, Variable, blocks_of
from workbench.ir.nest_walks import evaluated, known_steps, loops_in, parts
from workbench.ir.operations import OPERATIONS
from workbench.ir.primitives import Elementwise
from workbench.ir.sizes import upper_bound

#: A loop is unrolled if it has no more steps than this, and no more operations when written out.
_MOST_UNROLLED_STEPS = 8
_MOST_UNROLLED_SIZE = 400
_LONGEST_INSIDE_UNROLLED = 32  # the steps of a loop inside it


def span_of(buffer: Buffer) -> int:
    """The elements from the first of a private buffer to its last."""
    return 1 + sum(
        max(0, n - 1) * stride for n, stride in zip(buffer.type.shape, buffer.strides, strict=True)
    )


def size_of(block: Block) -> float:
    """About how many operations the C compiler gets to see."""
    total = 0.0
    for instruction in block:
        for part in (part for expression in evaluated(instruction) for part in parts(expression)):
            if isinstance(part, Apply) and isinstance(part.primitive, Elementwise):
                total += 1 if (operation := OPERATIONS[part.primitive.operation]).exact else operation.cost
            else:
                total += isinstance(part, Apply | Element)
        inner = sum(map(size_of, blocks_of(instruction)))
        total += inner * (_copies(instruction, inner) if isinstance(instruction, For) else 1)
    return total


def is_unrolled(loop: For) -> bool:
    return 1 < (known_steps(loop) or 0) <= _MOST_UNROLLED_STEPS and _copies(loop, size_of(loop.body)) > 1


def _copies(loop: For, size: float) -> int:
    steps = known_steps(loop) or 1
    is_small = steps <= _MOST_UNROLLED_STEPS and steps * size <= _MOST_UNROLLED_SIZE
    inside = (known_steps(inner) for inner in loops_in(loop.body))
    return steps if is_small and all(n is not None and n <= _LONGEST_INSIDE_UNROLLED for n in inside) else 1


def most_steps(loop: For) -> int | None:
    bounds = [bound for bound in (known_steps(loop), walked_extent(loop)) if bound is not None]
    return min(bounds, default=None)


def walked_extent(loop: For) -> int | None:
    """The length of an axis along which every step moves. The loop cannot make more steps than that."""
    for instruction in loop.body:
        for expression in evaluated(instruction):
            for part in parts(expression):
                if isinstance(part, Element):
                    axes = zip(part.indices, part.buffer.type.shape, part.buffer.strides, strict=True)
                    for index, extent, stride in axes:
                        if stride and _moves_with(index, loop.counter):
                            return upper_bound(extent)
    return None


def _moves_with(index: Expression, counter: Variable) -> bool:
    if isinstance(index, Apply) and getattr(index.primitive, "operation", "") in ("add", "subtract"):
        moving, other = sorted(index.operands, key=lambda operand: counter not in parts(operand))
        return _moves_with(moving, counter) and not any(isinstance(part, Variable) for part in parts(other))
    return index == counter
