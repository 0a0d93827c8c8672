"""Turns an executable's steps into closures, so that a call spends little time between its launches."""

import builtins
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias, assert_never

import numpy as np

from workbench.ir.executable import (
    Address,
    Check,
    Executable,
    HostStep,
    If,
    Launch,
    Repeat,
    Step,
    Swap,
    While,
)
from workbench.runtime.cuda import cublas
from workbench.runtime.cuda.library_calls import call_library

#: A launch with a pointer that is not a multiple of this needs the kernel compiled with narrow accesses.
_PACK_BYTES = 16

#: For each input, output and constant, the arena, and each slot: an `Immediate`, or a
#: `cupy.cuda.MemoryPointer`,
#: which keeps its allocation alive.
Memory: TypeAlias = list[Any]

#: Takes the pass of the innermost `Repeat`.
Action: TypeAlias = Callable[[Memory, int], None]


class Immediate(NamedTuple):
    """A scalar that goes to kernels as a parameter. Its pointer is null."""

    bits: int
    ptr: int = 0


class Steps:
    """For an executable with fixed sizes. `load` gives a source's kernel, for aligned pointers or for any."""

    def __init__(self, cupy: Any, executable: Executable, load: Callable[[int, bool], Any]) -> None:
        self.cupy, self.load = cupy, load
        self.first = {"input": 0, "output": len(executable.inputs)}
        self.first["constant"] = self.first["output"] + len(executable.outputs)
        self.first["arena"] = self.first["constant"] + len(executable.constants)
        self.first["slot"] = self.first["arena"] + 1
        #: The buffers that some step can only reach through memory.
        self.addressed: set[int] = set()
        self.slots = [self._pointer(slot.start) for slot in executable.slots]
        self.run = self._block(executable.steps)

    def _place(self, at: Address, *, is_addressed: bool = True) -> tuple[int, int, int]:
        buffer = self.first[at.space] + at.index
        if is_addressed:
            self.addressed.add(buffer)
        return buffer, at.offset, at.advance

    def _pointer(self, at: Address) -> Callable[[Memory, int], Any]:
        buffer, offset, advance = self._place(at)

        def pointer(memory: Memory, turn: int) -> Any:
            start = memory[buffer]  # null for an empty buffer, and then CuPy refuses an offset
            return start + (offset + advance * turn) if start.ptr else start

        return pointer

    def _flag(self, at: Address) -> Callable[[Memory, int], bool]:
        """Reading it waits for the stream."""
        pointer = self._pointer(at)
        return lambda memory, turn: bool(self.cupy.ndarray((), np.uint8, pointer(memory, turn)).get())

    def _block(self, steps: Sequence[Step]) -> Action:
        # CuPy would launch one block in place of none.
        actions = [self._action(step) for step in steps if not isinstance(step, Launch) or step.programs]

        def run(memory: Memory, turn: int) -> None:
            for action in actions:
                action(memory, turn)

        return actions[0] if len(actions) == 1 else run

    def _action(self, step: Step) -> Action:
        match step:
            case Launch():
                return self._launch(step)
            case HostStep():
                return self._host_call(step)
            case Check():
                has_failed, error = self._flag(step.flag), getattr(builtins, step.error)

                def run(memory: Memory, turn: int) -> None:
                    if has_failed(memory, turn):
                        raise error(step.message)

            case Repeat():
                body = self._block(step.steps)

                def run(memory: Memory, turn: int) -> None:
                    for inner_turn in range(step.count):
                        body(memory, inner_turn)

            case While():
                goes_on, body = self._flag(step.flag), self._block(step.steps)

                def run(memory: Memory, turn: int) -> None:
                    while goes_on(memory, turn):
                        body(memory, turn)

            case If():
                holds, arms = self._flag(step.flag), (self._block(step.if_false), self._block(step.if_true))

                def run(memory: Memory, turn: int) -> None:
                    arms[holds(memory, turn)](memory, turn)

            case Swap():
                first, second = self.first["slot"] + step.first, self.first["slot"] + step.second

                def run(memory: Memory, turn: int) -> None:
                    memory[first], memory[second] = memory[second], memory[first]

            case _:
                assert_never(step)
        return run

    def _launch(self, step: Launch) -> Action:
        places = [self._place(at, is_addressed=n not in step.scalars) for n, at in enumerate(step.operands)]
        scalars = [places[position][0] for position in step.scalars]
        arrays = [position for position in range(len(places)) if position not in step.scalars]
        threads, *parameters = map(int, step.parameters)  # CuPy passes Python's integers in 64 bits
        grid, block = (int(step.programs),), (threads,)
        kernels: dict[bool, Any] = {}

        def run(memory: Memory, turn: int) -> None:
            words = [memory[buffer].ptr + offset + advance * turn for buffer, offset, advance in places]
            low_bits = 0
            for position in arrays:
                low_bits |= words[position]
            aligned = not low_bits % _PACK_BYTES
            if aligned not in kernels:
                kernels[aligned] = self.load(step.source, aligned)
            words += parameters
            for buffer in scalars:
                words.append(getattr(memory[buffer], "bits", 0))
            kernels[aligned](grid, block, words)

        return run

    def _host_call(self, step: HostStep) -> Action:
        cupy, views = self.cupy, (*step.operands, *step.results)
        pointers = [self._pointer(view.address) for view in views]
        layouts = [
            (x.shape, x.dtype, tuple(stride * x.dtype.itemsize for stride in x.strides)) for x in views
        ]

        def through_library(starts: Sequence[Any]) -> None:
            pairs = zip(layouts, starts, strict=True)
            arrays = [cupy.ndarray(shape, dtype, start, strides) for (shape, dtype, strides), start in pairs]
            call_library(cupy, step, arrays)

        call = cublas.product(cupy, step) if cublas.is_for_cublas(step) else through_library
        return lambda memory, turn: call([pointer(memory, turn) for pointer in pointers])
