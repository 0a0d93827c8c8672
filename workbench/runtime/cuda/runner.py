"""Runs an executable through CuPy: on the current stream, and out of the current memory pool."""

import builtins
import functools
from collections.abc import Sequence
from typing import Any, assert_never

import numpy as np

from workbench.ir.dtypes import Array, Shape
from workbench.ir.executable import (
    Address,
    Check,
    Executable,
    HostStep,
    If,
    InputLayout,
    Launch,
    Repeat,
    Step,
    Swap,
    While,
)
from workbench.ir.executable_sizes import with_fixed_sizes
from workbench.runtime.cuda import nvrtc
from workbench.runtime.cuda.device import require_cupy
from workbench.runtime.cuda.library_calls import call_library

#: A launch with a pointer that is not a multiple of this needs the kernel compiled with narrow accesses.
_PACK_BYTES = 16

_REMEMBERED_SIZES = 256

#: A `cupy.cuda.MemoryPointer`, which keeps its allocation alive, for each buffer of each space.
Memory = dict[str, list[Any]]


def _pointer(memory: Memory, at: Address, turn: int = 0) -> Any:
    start = memory[at.space][at.index]  # null for an empty buffer, and then CuPy refuses an offset
    return start + (at.offset + at.advance * turn) if start.ptr else start


def _has_layout(array: Any, layout: InputLayout) -> bool:
    axes = zip(array.shape, array.strides, layout.strides, strict=False)
    has_strides = all(extent < 2 or actual == planned * array.itemsize for extent, actual, planned in axes)
    return array.shape == layout.type.shape and (has_strides or not array.size)


class CudaRunner:
    """Arrays are CuPy's. Scalars and NumPy arrays, which must be read-only, are sent along with each call."""

    def __init__(self, executable: Executable) -> None:
        self.executable, self.cupy = executable, require_cupy()
        self._functions: dict[tuple[int, int, bool], Any] = {}  # by device, source and alignment
        self._constants: dict[int, list[Any]] = {}  # by device
        self._fixed_for = functools.lru_cache(_REMEMBERED_SIZES)(
            functools.partial(with_fixed_sizes, executable)
        )

    def __call__(self, *inputs: Any) -> tuple[Any, ...]:
        return self._run(inputs)

    def run_poisoned(self, *inputs: Any) -> tuple[Any, ...]:
        return self._run(inputs, poisoned=True)

    def accepts(self, *inputs: Any) -> bool:
        try:
            layouts = self._executable_for(inputs).inputs
        except (ValueError, TypeError, IndexError):
            return False
        pairs = zip(layouts, inputs, strict=False)
        return all(_has_layout(value, layout) for layout, value in pairs if layout.type.shape)

    def _executable_for(self, inputs: Sequence[Any]) -> Executable:
        sizes = self.executable.sizes
        return (
            self._fixed_for(tuple(int(inputs[each.input]) for each in sizes.symbols))
            if sizes
            else self.executable
        )

    def _run(self, inputs: Sequence[Any], *, poisoned: bool = False) -> tuple[Any, ...]:
        if len(inputs) != len(self.executable.inputs):
            raise TypeError(f"the program takes {len(self.executable.inputs)} inputs, not {len(inputs)}")
        cupy, executable = self.cupy, self._executable_for(inputs)
        with cupy.cuda.Device(self._device_of(inputs)) as device:
            memory = {
                "input": [self._input(at, executable.inputs[at], value) for at, value in enumerate(inputs)],
                "output": [self._allocate(type.nbytes, poisoned) for type in executable.outputs],
                "constant": self._constants_on(device),
                "arena": [self._allocate(executable.arena_bytes, poisoned)],
            }
            memory["slot"] = [_pointer(memory, slot.start) for slot in executable.slots]
            for step in executable.steps:
                self._step(step, memory, device, 0)
            pairs = zip(executable.outputs, memory["output"], strict=True)
            return tuple(cupy.ndarray(type.shape, type.dtype, pointer) for type, pointer in pairs)

    def _device_of(self, inputs: Sequence[Any]) -> int | None:
        devices = {value.device.id for value in inputs if isinstance(value, self.cupy.ndarray) and value.size}
        if len(devices) > 1:
            raise ValueError(f"the arrays of one call must be on one device, not on {sorted(devices)}")
        return devices.pop() if devices else None

    def _constants_on(self, device: Any) -> list[Any]:
        if device.id not in self._constants:
            constants = [self._upload(np.frombuffer(data, np.uint8)) for data in self.executable.constants]
            self.cupy.cuda.get_current_stream().synchronize()  # a later call may be on another stream
            self._constants[device.id] = constants
        return self._constants[device.id]

    def _allocate(self, nbytes: int, poisoned: bool) -> Any:
        block = self.cupy.empty(nbytes, np.uint8)
        if poisoned:
            block.fill(0xFF)
        return block.data

    def _upload(self, content: Any) -> Any:
        return self.cupy.asarray(content).data

    def _input(self, position: int, layout: InputLayout, value: Any) -> Any:
        dtype = layout.type.dtype
        strides = tuple(stride * dtype.itemsize for stride in layout.strides)
        if not isinstance(value, self.cupy.ndarray | np.ndarray):
            with np.errstate(over="ignore"):
                value = np.asarray(value, dtype)
        if (value.shape, value.dtype) != layout.type:
            raise ValueError(f"input {position} must be {layout.type}, not {value.dtype}{list(value.shape)}")
        if isinstance(value, np.ndarray):
            if layout.written:
                raise TypeError(f"a call on the GPU cannot write to a NumPy array (input {position})")
            return self._upload_strided(value, strides)
        if not _has_layout(value, layout):
            raise ValueError(f"input {position} must have strides {strides}, not {value.strides}")
        if value.data.ptr % dtype.alignment:
            raise ValueError(f"input {position} is not aligned for {dtype}")
        return value.data

    def _upload_strided(self, array: Array, strides: Shape) -> Any:
        """A pointer to the first element of a copy that has these strides, in bytes."""
        reaches = [max(extent - 1, 0) * stride for extent, stride in zip(array.shape, strides, strict=True)]
        start = -sum(reach for reach in reaches if reach < 0)
        content = np.zeros(sum(map(abs, reaches)) + array.itemsize, np.uint8)
        np.ndarray(array.shape, array.dtype, content, start, strides)[...] = array
        return self._upload(content) + start

    def _step(self, step: Step, memory: Memory, device: Any, turn: int) -> None:
        def pointer(at: Address) -> Any:
            return _pointer(memory, at, turn)

        def is_set(flag: Address) -> bool:
            """Waits for the stream."""
            return bool(self.cupy.ndarray((), np.uint8, pointer(flag)).get())

        def run(steps: Sequence[Step], turn: int) -> None:
            for inner in steps:
                self._step(inner, memory, device, turn)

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
                if is_set(step.flag):
                    raise getattr(builtins, step.error)(step.message)
            case Repeat():
                for inner_turn in range(step.count):
                    run(step.steps, inner_turn)
            case While():
                while is_set(step.flag):
                    run(step.steps, turn)
            case If():
                run(step.if_true if is_set(step.flag) else step.if_false, turn)
            case Swap():
                slots = memory["slot"]
                slots[step.first], slots[step.second] = slots[step.second], slots[step.first]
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
