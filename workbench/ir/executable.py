"""The third form: plain data that lists sources, launches, arena offsets and host calls.

The runtime, the cache and an archive's replay need nothing else.
"""

import hashlib
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

from workbench.ir.dtypes import DType, Shape, TensorType
from workbench.ir.sizes import round_up

Space: TypeAlias = Literal["input", "output", "constant", "arena"]

#: Arena offsets and per-thread scratch are multiples of a cache line.
ALIGNMENT = 64


def aligned(nbytes: int) -> int:
    return round_up(nbytes, ALIGNMENT)


@dataclass(frozen=True)
class Address:
    """A byte offset into an input, an output, a constant or the arena.

    An input's offset counts from its data pointer, so it is negative where a stride is.
    """

    space: Space
    index: int = 0
    offset: int = 0
    advance: int = 0  # bytes added on each pass of the enclosing `Repeat`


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
    pointer for each operand followed by the other parameters.
    """

    text: str
    contents: SourceContents | None = field(default=None, compare=False)  # None once stored as JSON

    @property
    def sha256(self) -> str:
        return hashlib.sha256(self.text.encode()).hexdigest()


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
class Repeat:
    """Run `steps`, which hold no other `Repeat`, `count` times."""

    count: int
    steps: tuple["Step", ...]


Step: TypeAlias = Launch | HostStep | Check | Repeat


@dataclass(frozen=True)
class InputLayout:
    """What a caller must pass: aligned, in native byte order, and laid out exactly so."""

    type: TensorType
    strides: Shape  # in elements; that of an axis of length 0 or 1 means nothing
    written: bool = False


@dataclass(frozen=True)
class Executable:
    target: str  # "cpu" or "cuda"
    sources: tuple[Source, ...]
    inputs: tuple[InputLayout, ...]
    outputs: tuple[TensorType, ...]  # each call allocates them, C-contiguous
    constants: tuple[bytes, ...]
    arena_bytes: int
    steps: tuple[Step, ...]
