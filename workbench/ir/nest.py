"""A nest: loops, branches and scalar variables that become one function of a target's language.

It stands in a schedule beside kernels. A kernel is a grid of independent programs, and a nest is a serial
program, so it can hold what a kernel cannot: a step that reads what the step before it wrote.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from workbench.ir.dtypes import INT64, DType
from workbench.ir.graph import Origin
from workbench.ir.kernel import Buffer
from workbench.ir.primitives import Cast, Constant, Elementwise, Overflows


@dataclass(frozen=True, slots=True)
class Variable:
    """A scalar local. It is assigned before it is read, and lives to the end of the block that first does."""

    number: int
    dtype: DType


@dataclass(frozen=True, slots=True)
class Parameter(Variable):
    """A run-time size. It has its value before the nest begins."""

    size: int

    @staticmethod
    def of(size: int) -> Parameter:
        return Parameter(-1, INT64, size)


@dataclass(frozen=True, slots=True)
class Apply:
    primitive: Elementwise | Cast | Overflows
    operands: tuple[Expression, ...]
    dtype: DType


@dataclass(frozen=True, slots=True)
class Element:
    """`buffer[indices]`, with an int64 for each axis. They lie inside it wherever this is evaluated."""

    buffer: Buffer
    indices: tuple[Expression, ...]


#: Free of effects. A `Constant` is a scalar.
Expression: TypeAlias = Variable | Constant | Apply | Element


@dataclass(frozen=True, slots=True)
class Assign:
    target: Variable | Element
    value: Expression
    origin: Origin


@dataclass(frozen=True, slots=True)
class Accumulate:
    """`target = combiner(target, value)`, for a reduction or a product of the user's.

    The terms may be regrouped, so nothing reads `target` until the loops over them end. A user's own
    `total += x` is an `Assign`, and keeps its written order.
    """

    target: Variable
    combiner: str
    value: Expression
    origin: Origin


@dataclass(frozen=True, slots=True)
class For:
    """Runs `body` for each `counter` in `range(start, stop, step)`. The bounds are evaluated once."""

    counter: Variable
    start: Expression
    stop: Expression
    step: int
    body: Block
    origin: Origin
    expected_steps: int  # for prices only
    is_users: bool = False  # a `Loop` of the graph, and not the walk along an array's axis
    #: No step reads or writes what another writes, `Accumulate` and its own variables aside. So steps may
    #: run side by side, in the lanes of a vector.
    independent: bool = False
    #: Its steps are shared out among threads, and it ends when all have. It may stand at any depth, but
    #: not in another such loop. Its body assigns only its own variables, and has no `Break` that leaves it.
    #: If several steps raise, the earliest one's error is the call's.
    parallel: bool = False
    #: Private buffers that only this body touches, and in which no step leaves anything for another.
    #: Each thread has its own copy of those of a parallel loop, and all share the other buffers.
    local: tuple[Buffer, ...] = ()


@dataclass(frozen=True, slots=True)
class If:
    condition: Expression
    if_true: Block
    if_false: Block
    origin: Origin


@dataclass(frozen=True, slots=True)
class Break:
    """Leaves the innermost `For`."""


@dataclass(frozen=True, slots=True)
class Raise:
    """Ends the whole call with `error(message)`."""

    error: str
    message: str


Instruction: TypeAlias = Assign | Accumulate | For | If | Break | Raise
Block: TypeAlias = tuple[Instruction, ...]


@dataclass(frozen=True, eq=False)
class Nest:
    """No buffer that it writes overlaps another of its buffers."""

    origin: Origin
    body: Block
    #: Buffers that live only inside it, in scratch memory.
    private: tuple[Buffer, ...] = ()
    sizes: tuple[int, ...] = ()  # the run-time symbols that its source may name

    @property
    def key(self) -> str:
        return self.origin.key


def blocks_of(instruction: Instruction) -> tuple[Block, ...]:
    if isinstance(instruction, For):
        return (instruction.body,)
    return (instruction.if_true, instruction.if_false) if isinstance(instruction, If) else ()


def all_instructions(block: Block) -> Iterator[Instruction]:
    """At any depth, each before those inside it."""
    for instruction in block:
        yield instruction
        for inner in blocks_of(instruction):
            yield from all_instructions(inner)
