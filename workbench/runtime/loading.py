"""Hands an executable to the launcher, as the tuples that `native/runner.h` reads."""

import builtins
import functools
import threading
import weakref
from collections.abc import Callable, Sequence
from dataclasses import astuple
from types import ModuleType
from typing import Any, Protocol, TypeAlias, assert_never

from workbench.ir.dtypes import Array, Shape, TensorType
from workbench.ir.executable import (
    SIZE_OPERATIONS,
    Address,
    Check,
    Computed,
    Executable,
    HostStep,
    If,
    Launch,
    Repeat,
    SizeProgram,
    Step,
    Swap,
    While,
    all_steps,
)
from workbench.ir.executable_check import check_executable
from workbench.ir.executable_sizes import map_numbers
from workbench.process import thread_limit
from workbench.process.cores import default_threads
from workbench.process.openmp import cores_before_binding
from workbench.process.thread_limit import MOST_THREADS
from workbench.runtime.host_calls import host_call
from workbench.runtime.kernels import build
from workbench.runtime.native import extension

#: Serial work on less memory than this is over too soon to be worth releasing the GIL. A loop releases
#: it all the same, after its first pass, and so does a kernel when it polls.
_TINY_BYTES = 32 << 10

#: By size and hash, since the bytes themselves would be one more copy to keep.
_constants: weakref.WeakValueDictionary[tuple[int, int], Array] = weakref.WeakValueDictionary()

#: Is called before and after the first run of each launch, with the launch's position in `all_steps`, the
#: pointers to its operands and whether it has run. The pointers are good until it returns.
Observer: TypeAlias = Callable[[int, tuple[int, ...], bool], None]


class Runner(Protocol):
    """A loaded executable. Any number of threads may call it at once."""

    def __call__(self, *inputs: Any) -> tuple[Array, ...]:
        """Check the inputs, run every step and return the outputs."""

    def accepts(self, *inputs: Any) -> bool:
        """Whether it was made for the sizes and layouts of these inputs. The last ones may be left out."""

    def run_poisoned(self, *inputs: Any) -> tuple[Array, ...]:
        """The same, with every bit of the outputs, the arena and the scratch set first: NaN, or -1."""


class CpuRunner(Runner, Protocol):
    def profile(self, *inputs: Any, observer: Observer = ...) -> list[tuple[float, int]]:
        """Run once. For each of `all_steps`, the seconds that it took in all, and how often it ran."""


def load(executable: Executable, threads: int | None = None) -> Runner:
    """Compile what the cache lacks, and return a runner. On the CPU it uses at most `threads` threads."""
    if executable.target != "cuda":
        return load_on_cpu(executable, threads)
    from workbench.runtime.cuda.runner import CudaRunner

    check_executable(executable)
    return CudaRunner(executable)


def load_on_cpu(
    executable: Executable, threads: int | None, kernels: Sequence[object] | None = None
) -> CpuRunner:
    """`kernels` are those of its sources, if they have been compiled elsewhere."""
    check_executable(executable)
    if threads is None:
        threads = default_threads()
    if not 1 <= threads <= MOST_THREADS:
        raise ValueError(f"threads must be between 1 and {MOST_THREADS}, not {threads}")
    return _Loader(executable, threads, build(executable.sources) if kernels is None else kernels).runner()


@functools.cache
def _launcher() -> ModuleType:
    launcher = extension("launcher")
    launcher.configure_threads(thread_limit.cell, cores_before_binding(), threading.main_thread().ident)
    return launcher


def _aligned_constant(data: bytes) -> Array:
    """One copy serves every runner, so a model's weights do not multiply with its shapes and plans."""
    key = len(data), hash(data)
    if (array := _constants.get(key)) is None or not data.startswith(array.data):
        array = _constants[key] = _launcher().aligned_copy(data)
    return array


def _layout(type: TensorType, strides: Shape, written: bool) -> tuple[Any, ...]:
    return type.dtype, tuple(type.shape), tuple(strides), written


def _encoded(number: Any) -> Any:
    return _launcher().FIRST_COMPUTED + number.position if isinstance(number, Computed) else number


def _is_tiny(executable: Executable) -> bool:
    types = (*(layout.type for layout in executable.inputs), *executable.outputs)
    if executable.sizes:
        return False
    return executable.arena_bytes + sum(type.nbytes for type in types) <= _TINY_BYTES and not any(
        isinstance(step, Launch) and step.useful_threads > 1 for step in all_steps(executable.steps)
    )


class _Loader:
    def __init__(self, executable: Executable, threads: int, kernels: Sequence[object]) -> None:
        self.executable = map_numbers(_encoded, executable) if executable.sizes else executable
        self.kernels = kernels
        self.launcher = _launcher()
        self.threads = threads
        self.first_buffer = {"input": 0, "output": len(executable.inputs)}
        self.first_buffer["constant"] = self.first_buffer["output"] + len(executable.outputs)
        self.first_buffer["arena"] = self.first_buffer["constant"] + len(executable.constants)
        self.first_buffer["slot"] = self.first_buffer["arena"] + 1

    def runner(self) -> CpuRunner:
        executable = self.executable
        runner: CpuRunner = self.launcher.Runner(
            tuple(_layout(layout.type, layout.strides, layout.written) for layout in executable.inputs),
            tuple(
                _layout(type, (0,) * len(type.shape), at not in executable.zeroed)
                for at, type in enumerate(executable.outputs)
            ),
            tuple(map(_aligned_constant, executable.constants)),
            executable.arena_bytes,
            self.addresses(*(slot.start for slot in executable.slots)),
            self.steps(executable.steps),
            self.sizes(executable.sizes or SizeProgram((), (), ())),
            _is_tiny(executable),
        )
        return runner

    def sizes(self, program: SizeProgram) -> tuple[Any, ...]:
        names = list(SIZE_OPERATIONS)
        symbols = tuple((symbol.input, symbol.low, symbol.high) for symbol in program.symbols)
        operations = tuple((names.index(each.name), each.first, each.second) for each in program.operations)
        return symbols, operations, program.conditions

    def addresses(self, *addresses: Address) -> tuple[tuple[int, int, int], ...]:
        return tuple((self.first_buffer[at.space] + at.index, at.offset, at.advance) for at in addresses)

    def steps(self, steps: tuple[Step, ...]) -> tuple[Any, ...]:
        return tuple(map(self.step, steps))

    def step(self, step: Step) -> tuple[int, tuple[Any, ...], tuple[Any, ...]]:
        """The step's kind, the addresses that it uses and its details."""
        match step:
            case Launch():
                may_share = step.programs == 1 and self.executable.sources[step.source].is_monitored
                limits = self.threads, step.useful_threads, self.threads if may_share else step.programs
                workers = max(1, min(limit for limit in limits if limit >= 0))  # computed ones are negative
                sizes = step.programs, workers, step.useful_threads, step.scratch_bytes
                raises = tuple((getattr(builtins, error), message) for error, message in step.raises)
                details = (self.kernels[step.source], tuple(step.parameters), *sizes, raises)
                return self.launcher.LAUNCH, self.addresses(*step.operands), details
            case HostStep():
                views = (*step.operands, *step.results)
                layouts = tuple(
                    _layout(TensorType(view.shape, view.dtype), view.strides, position >= len(step.operands))
                    for position, view in enumerate(views)
                )
                addresses = self.addresses(*(view.address for view in views))
                return self.launcher.HOST_CALL, addresses, (host_call(step), layouts)
            case Check():
                return (
                    self.launcher.CHECK,
                    self.addresses(step.flag),
                    (getattr(builtins, step.error), step.message),
                )
            case Repeat():
                return (
                    self.launcher.REPEAT,
                    (),
                    (step.count, self.steps(step.steps), astuple(step.tiles) if step.tiles else None),
                )
            case While():
                return self.launcher.WHILE, self.addresses(step.flag), (self.steps(step.steps),)
            case If():
                blocks = self.steps(step.if_true), self.steps(step.if_false)
                return self.launcher.IF, self.addresses(step.flag), blocks
            case Swap():
                slots = self.addresses(Address("slot", step.first), Address("slot", step.second))
                return self.launcher.SWAP, slots, ()
        assert_never(step)
