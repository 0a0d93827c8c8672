"""Runs an executable through CuPy: on the current stream, and out of the current memory pool."""

import builtins
from collections.abc import Sequence
from typing import Any, assert_never

import numpy as np

from workbench.ir.executable import Address, Check, Executable, HostStep, InputLayout, Launch, Repeat, Step
from workbench.runtime.cuda import nvrtc
from workbench.runtime.cuda.device import require_cupy
from workbench.runtime.cuda.library_calls import call_library

_PACK_BYTES = 16

#: A `cupy.cuda.MemoryPointer`, which keeps its allocation alive, for each buffer of each space.
Memory = dict[str, list[Any]]


class CudaProgram:
    """Arrays are CuPy's. Scalars and NumPy arrays, which must be read-only, are sent along with each call."""

    def __init__(self, executable: Executable) -> None:
        self.executable, self.cupy = executable, require_cupy()
        self._functions: dict[tuple[int, int, bool], Any] = {}  # by device, source and alignment
        self._constants: dict[int, list[Any]] = {}  # by device

    def __call__(self, *inputs: Any) -> tuple[Any, ...]:
        return self._run(inputs)

    def run_poisoned(self, *inputs: Any) -> tuple[Any, ...]:
        return self._run(inputs, poisoned=True)

    def profile(self, *inputs: Any) -> list[float]:
        events: list[Any] = []
        self._run(inputs, events=events)
        events[-1].synchronize()
        elapsed = self.cupy.cuda.get_elapsed_time
        return [elapsed(events[step], events[step + 1]) / 1e3 for step in range(len(events) - 1)]

    def _run(
        self, inputs: Sequence[Any], *, poisoned: bool = False, events: list[Any] | None = None
    ) -> tuple[Any, ...]:
        cupy, executable = self.cupy, self.executable
        if len(inputs) != len(executable.inputs):
            raise TypeError(f"the program takes {len(executable.inputs)} inputs, not {len(inputs)}")
        with cupy.cuda.Device(self._device_of(inputs)) as device:
            if device.id not in self._constants:
                constants = [self._upload(np.frombuffer(data, np.uint8)) for data in executable.constants]
                cupy.cuda.get_current_stream().synchronize()  # a later call may be on another stream
                self._constants[device.id] = constants
            memory = {
                "input": [
                    self._input(at, *pair)
                    for at, pair in enumerate(zip(inputs, executable.inputs, strict=True))
                ],
                "output": [self._allocate(type.nbytes, poisoned) for type in executable.outputs],
                "constant": self._constants[device.id],
                "arena": [self._allocate(executable.arena_bytes, poisoned)],
            }
            for step in executable.steps:
                self._mark(events)
                self._step(step, memory, device, 0)
            self._mark(events)
            pairs = zip(executable.outputs, memory["output"], strict=True)
            return tuple(cupy.ndarray(type.shape, type.dtype, pointer) for type, pointer in pairs)

    def _device_of(self, inputs: Sequence[Any]) -> int | None:
        devices = {value.device.id for value in inputs if isinstance(value, self.cupy.ndarray) and value.size}
        if len(devices) > 1:
            raise ValueError(f"the arrays of one call must be on one device, not on {sorted(devices)}")
        return devices.pop() if devices else None

    def _mark(self, events: list[Any] | None) -> None:
        if events is not None:
            events.append(self.cupy.cuda.Event())
            events[-1].record()

    def _allocate(self, nbytes: int, poisoned: bool) -> Any:
        block = self.cupy.empty(nbytes, np.uint8)
        if poisoned:
            block.fill(0xFF)
        return block.data

    def _upload(self, content: Any) -> Any:
        return self.cupy.asarray(content).data

    def _input(self, position: int, value: Any, layout: InputLayout) -> Any:
        shape, dtype = layout.type
        strides = tuple(stride * dtype.itemsize for stride in layout.strides)
        on_device = isinstance(value, self.cupy.ndarray)
        if not on_device and not isinstance(value, np.ndarray):
            with np.errstate(over="ignore"):
                value = np.asarray(value, dtype)
        if (value.shape, value.dtype) != layout.type:
            raise ValueError(f"input {position} must be {layout.type}, not {value.dtype}{list(value.shape)}")
        if on_device:
            if value.size and any(
                n > 1 and a != b for n, a, b in zip(shape, value.strides, strides, strict=True)
            ):
                raise ValueError(f"input {position} must have strides {strides}, not {value.strides}")
            if value.data.ptr % dtype.alignment:
                raise ValueError(f"input {position} is not aligned for {dtype}")
            return value.data
        if layout.written:
            raise TypeError(f"a call on the GPU cannot write to a NumPy array (input {position})")
        reaches = [max(n - 1, 0) * stride for n, stride in zip(shape, strides, strict=True)]
        start = -sum(reach for reach in reaches if reach < 0)
        content = np.zeros(sum(map(abs, reaches)) + dtype.itemsize, np.uint8)
        np.ndarray(shape, dtype, content, start, strides)[...] = value
        return self._upload(content) + start

    def _step(self, step: Step, memory: Memory, device: Any, turn: int) -> None:
        def pointer(at: Address) -> Any:
            start = memory[at.space][at.index]  # null for an empty buffer, and then CuPy refuses an offset
            return start + (at.offset + at.advance * turn) if start.ptr else start

        match step:
            case Launch() if step.programs:
                pointers = list(map(pointer, step.operands))
                aligned = not any(each.ptr % _PACK_BYTES for each in pointers)
                threads, *parameters = step.parameters
                function = self._function(device, step.source, aligned)
                function((step.programs,), (threads,), (*pointers, *map(np.int64, parameters)))
            case Launch():
                pass  # CuPy would launch one block
            case HostStep():
                views = [
                    self.cupy.ndarray(
                        view.shape,
                        view.dtype,
                        pointer(view.address),
                        tuple(stride * view.dtype.itemsize for stride in view.strides),
                    )
                    for view in (*step.operands, *step.results)
                ]
                call_library(self.cupy, step, views)
            case Check():
                if self.cupy.ndarray((), np.uint8, pointer(step.flag)).get():
                    raise getattr(builtins, step.error)(step.message)
            case Repeat():
                for inner_turn in range(step.count):
                    for inner in step.steps:
                        self._step(inner, memory, device, inner_turn)
            case _:
                assert_never(step)

    def _function(self, device: Any, source: int, aligned: bool) -> Any:
        key = device.id, source, aligned
        if key not in self._functions:
            text, architecture = self.executable.sources[source].text, int(device.compute_capability)
            module = self.cupy.cuda.Module()
            module.load(nvrtc.compile_cuda(text, architecture, aligned=aligned).cubin)
            self._functions[key] = module.get_function("kernel")
        return self._functions[key]
