"""Runs a few of a plan's compiled steps at a time, with all of its memory in view."""

import ctypes
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
from numpy.lib.array_utils import byte_bounds

from workbench import runtime
from workbench.evidence.arguments import address
from workbench.ir.dtypes import Array, TensorType
from workbench.ir.executable import (
    ALIGNMENT,
    Address,
    ArrayView,
    Check,
    Executable,
    HostStep,
    InputLayout,
    Launch,
    Repeat,
    Step,
)
from workbench.ir.kernel import Buffer


def unrolled(executable: Executable) -> Executable:
    """With every pass of a `Repeat` spelled out, so that there is a step for each statement of each call."""
    steps: list[Step] = []
    for step in executable.steps:
        if not isinstance(step, Repeat):
            steps.append(step)
            continue
        for done in range(step.count):

            def advanced(at: Address, done: int = done) -> Address:
                return replace(at, offset=at.offset + done * at.advance, advance=0)

            steps += [_moved(inner, advanced) for inner in step.steps]
    return replace(executable, steps=tuple(steps))


def _moved(step: Step, move: Callable[[Address], Address]) -> Step:
    def views(originals: tuple[ArrayView, ...]) -> tuple[ArrayView, ...]:
        return tuple(replace(view, address=move(view.address)) for view in originals)

    if isinstance(step, Launch):
        return replace(step, operands=tuple(map(move, step.operands)))
    if isinstance(step, HostStep):
        return replace(step, operands=views(step.operands), results=views(step.results))
    assert isinstance(step, Check)
    return replace(step, flag=move(step.flag))


def _aligned_bytes(size: int) -> Array:
    memory = np.zeros(size + ALIGNMENT, np.uint8)
    return memory[-address(memory) % ALIGNMENT :][:size]


class Stepper:
    """Steps run as an executable of their own, to which outputs, constants and the arena are inputs."""

    def __init__(self, executable: Executable, inputs: Sequence[Array], threads: int | None) -> None:
        self._executable, self._threads = executable, threads
        self._arrays = [np.asarray(value) for value in inputs]
        self._first = {"input": 0, "output": len(inputs)}
        self._arrays += [_aligned_bytes(type.nbytes) for type in executable.outputs]
        self._first["constant"] = len(self._arrays)
        for data in executable.constants:
            self._arrays.append(_aligned_bytes(len(data)))
            self._arrays[-1][:] = np.frombuffer(data, np.uint8)
        self._first["arena"] = len(self._arrays)
        self._arrays.append(_aligned_bytes(executable.arena_bytes))
        added = (TensorType(array.shape, array.dtype) for array in self._arrays[len(inputs) :])
        self._layouts = (*executable.inputs, *(InputLayout(type, (1,), written=True) for type in added))

    def contents(self, buffer: Buffer, at: Address) -> Array:
        """A view, which later steps may overwrite, and which must not outlive this object."""
        shape, dtype = buffer.type
        if not buffer.type.size:
            return np.zeros(shape, dtype)
        array = self._arrays[self._as_input(at).index]
        # An input may have gaps or run backwards, and then it offers no buffer of its own.
        low, high = byte_bounds(array)
        memory = memoryview((ctypes.c_char * (high - low)).from_address(low))
        strides = tuple(stride * dtype.itemsize for stride in buffer.strides)
        return np.ndarray(shape, dtype, memory, address(array) - low + at.offset, strides)

    def run(self, steps: Sequence[Step]) -> None:
        used: dict[int, int] = {}
        moved = tuple(
            replace(step, source=used.setdefault(step.source, len(used)))
            if isinstance(step, Launch)
            else step
            for step in (_moved(step, self._as_input) for step in steps)
        )
        sources = tuple(self._executable.sources[source] for source in used)
        runtime.load(Executable("cpu", sources, self._layouts, (), (), 0, moved), self._threads)(
            *self._arrays
        )

    def _as_input(self, at: Address) -> Address:
        return replace(at, space="input", index=self._first[at.space] + at.index)
