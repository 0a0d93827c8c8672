"""The third form: plain data that lists sources, launches, arena offsets and host calls.

The runtime, the cache and an archive's replay need nothing else. In an executable that has `sizes`, any
extent, stride, offset or count may be `Computed`.
"""

import hashlib
import operator
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

from workbench.ir.dtypes import DType, Shape, TensorType
from workbench.ir.sizes import round_up

Space: TypeAlias = Literal["input", "output", "constant", "arena", "slot"]

#: Arena offsets and per-thread scratch are multiples of a cache line.
ALIGNMENT = 64

#: On the CPU, a pointer to one of these follows a kernel's operands. `fail` ends the call with the launch's
#: `raises[failure - 1]`, unless an earlier program fails too. `poll` is not zero after Ctrl-C, or once an
#: earlier program has failed. In both cases the kernel returns. A launch of one program may `share` out the
#: programs of `body` among its threads, each with its own scratch, the first with the caller's. That is not
#: zero if the kernel must return. A body does not share again.
MONITOR_DECLARATION = """\
#ifndef MONITOR_DECLARED
#define MONITOR_DECLARED
typedef struct Monitor {
    void (*fail)(struct Monitor *, int64_t program, int failure);
    int (*poll)(struct Monitor *, int64_t program);
    int (*share)(struct Monitor *, void (*body)(char *const *, const int64_t *, int64_t, int64_t, char *),
                 char *const *operands, const int64_t *parameters, int64_t programs);
} Monitor;
#endif
"""


def aligned(nbytes: int) -> int:
    return round_up(nbytes, ALIGNMENT)


@dataclass(frozen=True)
class Address:
    """A byte offset into an input, an output, a constant, the arena, or what a slot points to.

    An input's offset counts from its data pointer, so it is negative where a stride is.
    """

    space: Space
    index: int = 0
    offset: int = 0
    advance: int = 0  # bytes added on each pass of the innermost enclosing `Repeat`


@dataclass(frozen=True)
class ArrayView:
    """How a host call sees memory."""

    address: Address
    shape: Shape
    strides: Shape  # in elements
    dtype: DType


class SourceContents(NamedTuple):
    """What a printer knows about its text, so that no reader has to parse it."""

    kernel_start: int  # the position of the function `kernel`; its helpers come before
    symbols: tuple[str, ...] = ()  # of C: the functions, tables and types that differ between sources
    macros: tuple[str, ...] = ()  # likewise


@dataclass(frozen=True)
class Source:
    """One translation unit. On the CPU it defines

    `void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch)`

    which runs the programs `begin <= p < end`. On CUDA it defines a `__global__` function `kernel`. A
    launch's programs are then blocks, its first parameter is their number of threads, and `kernel` takes a
    pointer for each operand, the other parameters, and then 64 bits for each of the launch's `scalars`. Those
    are its value if its pointer is null.
    """

    text: str
    contents: SourceContents | None = field(default=None, compare=False)  # None once stored as JSON

    @property
    def sha256(self) -> str:
        return hashlib.sha256(self.text.encode()).hexdigest()

    @property
    def is_monitored(self) -> bool:
        return "MONITOR_DECLARED" in self.text


@dataclass(frozen=True)
class Launch:
    """Run every program of one kernel. Programs are independent, so any thread may take any range."""

    name: str
    source: int  # position in `Executable.sources`
    operands: tuple[Address, ...]
    parameters: tuple[int, ...]
    programs: int
    useful_threads: int  # more threads than this would cost more than they save
    scratch_bytes: int = 0  # per thread
    raises: tuple[tuple[str, str], ...] = ()  # an error and a message, as in `Check`, for each way to fail
    scalars: tuple[int, ...] = ()  # on CUDA, the positions of the operands that may be passed by value


@dataclass(frozen=True)
class Operand:
    """Stands for the call's array operand at `position` among the arguments of a host call."""

    position: int


@dataclass(frozen=True)
class HostStep:
    """Call a function of the host library between kernels.

    Arguments are None, bool, int, float, str, dtypes, `Operand`s and tuples of these. The function
    returns one array or a tuple of them, which is copied to `results`.
    """

    function: str  # a dotted name inside NumPy or SciPy, such as `numpy.linalg.solve`
    arguments: tuple[Any, ...]
    keywords: tuple[tuple[str, Any], ...]
    operands: tuple[ArrayView, ...]
    results: tuple[ArrayView, ...]
    accepts_out: bool = False  # pass the one result as `out=` and copy nothing


@dataclass(frozen=True)
class Check:
    """Stop the call and raise `error(message)` if the byte at `flag` is not zero."""

    flag: Address
    error: str  # the name of a built-in exception
    message: str


@dataclass(frozen=True)
class Lag:
    """How far a launch stays inside what the first launch of a tile has done, in rows and in columns."""

    ahead: int  # towards the last row
    behind: int
    aside: int  # towards the last column


@dataclass(frozen=True)
class Tiles:
    """Lets a repeat of launches and swaps take `passes` at once on each window of `rows` by `columns`.

    The programs of each launch are the grid's rows, and its two parameters are a range of columns.
    """

    passes: int
    rows: int
    columns: int
    lags: tuple[Lag, ...]  # for each launch of each of those passes


@dataclass(frozen=True)
class Repeat:
    """Run `steps` `count` times. With `tiles` the result is the same."""

    count: int
    steps: tuple["Step", ...]
    tiles: Tiles | None = None


@dataclass(frozen=True)
class While:
    """Run `steps` for as long as the byte at `flag`, which is read before each pass, is not zero."""

    flag: Address
    steps: tuple["Step", ...]


@dataclass(frozen=True)
class If:
    """Run `if_true` if the byte at `flag` is not zero, and otherwise `if_false`."""

    flag: Address
    if_true: tuple["Step", ...]
    if_false: tuple["Step", ...] = ()


@dataclass(frozen=True)
class Swap:
    """Exchange what two slots point to, so that a loop's next state becomes its state with no copy."""

    first: int
    second: int


Step: TypeAlias = Launch | HostStep | Check | Repeat | While | If | Swap


def blocks_of(step: Step) -> tuple[tuple[Step, ...], ...]:
    if isinstance(step, If):
        return step.if_true, step.if_false
    return (step.steps,) if isinstance(step, Repeat | While) else ()


def all_steps(steps: Iterable[Step]) -> Iterator[Step]:
    """At any depth, each before those inside it."""
    for step in steps:
        yield step
        for block in blocks_of(step):
            yield from all_steps(block)


@dataclass(frozen=True)
class Slot:
    """A pointer to `nbytes` writeable bytes. Each call begins with it at `start`."""

    start: Address
    nbytes: int


@dataclass(frozen=True)
class InputLayout:
    """What a caller must pass: aligned, in native byte order, and laid out exactly so."""

    type: TensorType
    strides: Shape  # in elements; that of an axis of length 0 or 1 means nothing
    written: bool = False


@dataclass(frozen=True)
class Computed:
    """One value of the `SizeProgram`. Its symbols are counted first, and then its operations."""

    position: int

    def __repr__(self) -> str:
        return f"size{self.position}"


@dataclass(frozen=True)
class SizeSymbol:
    """An int64 scalar input, which must lie from `low` to `high`."""

    input: int
    low: int
    high: int
    example: int  # in one call that the executable serves


@dataclass(frozen=True)
class SizeOperation:
    name: str  # among `SIZE_OPERATIONS`; no quotient has a negative operand
    first: int | Computed
    second: int | Computed


SIZE_OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "add": operator.add,
    "multiply": operator.mul,
    "quotient": operator.floordiv,
    "maximum": max,
}


@dataclass(frozen=True)
class SizeProgram:
    """Each call runs it first. The call is refused unless every condition is 0 or more."""

    symbols: tuple[SizeSymbol, ...]
    operations: tuple[SizeOperation, ...]
    conditions: tuple[Computed, ...]


@dataclass(frozen=True)
class Executable:
    target: str  # "cpu" or "cuda"
    sources: tuple[Source, ...]
    inputs: tuple[InputLayout, ...]
    outputs: tuple[TensorType, ...]  # each call allocates them, C-contiguous
    constants: tuple[bytes, ...]
    arena_bytes: int
    steps: tuple[Step, ...]
    slots: tuple[Slot, ...] = ()
    sizes: SizeProgram | None = None
    zeroed: tuple[int, ...] = ()  # on the CPU, the outputs that are allocated full of zeros
