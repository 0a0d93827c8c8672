"""Runs an executable through CuPy: on the current stream, and out of the current memory pool."""

import functools
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from workbench.ir.dtypes import Array, DType, Shape
from workbench.ir.executable import Executable, InputLayout
from workbench.ir.executable_sizes import with_fixed_sizes
from workbench.runtime.cuda import nvrtc
from workbench.runtime.cuda.device import require_cupy
from workbench.runtime.cuda.steps import Immediate, Steps

_REMEMBERED_SIZES = 256


def _has_layout(array: Any, layout: InputLayout) -> bool:
    axes = zip(array.shape, array.strides, layout.strides, strict=False)
    has_strides = all(extent < 2 or actual == planned * array.itemsize for extent, actual, planned in axes)
    return array.shape == layout.type.shape and (has_strides or not array.size)


class CudaRunner:
    """Arrays are CuPy's. Scalars go to kernels as parameters. NumPy arrays are uploaded at each call."""

    def __init__(self, executable: Executable) -> None:
        self.executable, self.cupy = executable, require_cupy()
        self._size_inputs = [symbol.input for symbol in executable.sizes.symbols] if executable.sizes else []
        remembered = functools.lru_cache(_REMEMBERED_SIZES)
        # None of these refers back to the runner, so dropping it frees the device's memory at once.
        self._fixed_for = fixed_for = remembered(functools.partial(_fixed, executable))
        loaded_on = functools.cache(functools.partial(_Loaded, self.cupy, executable))
        self._call_for = remembered(lambda device, sizes: _Call(loaded_on(device), fixed_for(sizes)))

    def __call__(self, *inputs: Any) -> tuple[Any, ...]:
        return self._run(inputs, False)

    def run_poisoned(self, *inputs: Any) -> tuple[Any, ...]:
        return self._run(inputs, True)

    def accepts(self, *inputs: Any) -> bool:
        try:
            layouts = self._fixed_for(self._sizes_of(inputs)).inputs
        except (ValueError, TypeError, IndexError):
            return False
        pairs = zip(layouts, inputs, strict=False)
        return all(_has_layout(value, layout) for layout, value in pairs if layout.type.shape)

    def _sizes_of(self, inputs: Sequence[Any]) -> Shape:
        return tuple([int(inputs[at]) for at in self._size_inputs]) if self._size_inputs else ()

    def _run(self, inputs: Sequence[Any], poisoned: bool) -> tuple[Any, ...]:
        if len(inputs) != len(self.executable.inputs):
            raise TypeError(f"the program takes {len(self.executable.inputs)} inputs, not {len(inputs)}")
        cuda, ndarray, sizes = self.cupy.cuda, self.cupy.ndarray, self._sizes_of(inputs)
        devices = {value.data.device_id for value in inputs if isinstance(value, ndarray) and value.size}
        if len(devices) > 1:
            raise ValueError(f"the arrays of one call must be on one device, not on {sorted(devices)}")
        current = cuda.runtime.getDevice()
        if not devices or current in devices:
            return self._call_for(current, sizes).run(inputs, poisoned)
        with cuda.Device(*devices) as device:
            return self._call_for(device.id, sizes).run(inputs, poisoned)


def _fixed(executable: Executable, sizes: Shape) -> Executable:
    return with_fixed_sizes(executable, sizes) if executable.sizes else executable


class _Loaded:
    """The constants and the kernels on one device, which is the current one. All sizes share them."""

    def __init__(self, cupy: Any, executable: Executable, device: int) -> None:
        self.cupy, self._sources = cupy, executable.sources
        self._architecture = int(cupy.cuda.Device(device).compute_capability)
        self._kernels: dict[tuple[int, bool], Any] = {}
        self.constants = [cupy.asarray(np.frombuffer(data, np.uint8)).data for data in executable.constants]
        if self.constants:
            cupy.cuda.get_current_stream().synchronize()  # a later call may be on another stream

    def kernel(self, source: int, aligned: bool) -> Any:
        if (source, aligned) not in self._kernels:
            module = self.cupy.cuda.Module()
            module.load(
                nvrtc.compile_cuda(self._sources[source].text, self._architecture, aligned=aligned).cubin
            )
            self._kernels[source, aligned] = module.get_function("kernel")
        return self._kernels[source, aligned]


class _Call:
    """All that can be worked out before a call with certain sizes."""

    def __init__(self, loaded: _Loaded, executable: Executable) -> None:
        self.cupy, self.constants, self.executable = loaded.cupy, loaded.constants, executable
        self.steps = Steps(self.cupy, executable, loaded.kernel)
        self.takers = [self._taker(at, layout) for at, layout in enumerate(executable.inputs)]

    def run(self, inputs: Sequence[Any], poisoned: bool) -> tuple[Any, ...]:
        cupy, executable = self.cupy, self.executable
        memory = [take(value) for take, value in zip(self.takers, inputs, strict=True)]
        outputs = [cupy.ndarray(shape, dtype) for shape, dtype in executable.outputs]
        for output in outputs:
            memory.append(output.data)
        memory += self.constants
        memory.append(cupy.cuda.alloc(executable.arena_bytes))
        if poisoned:
            fresh = [(output.data, output.nbytes) for output in outputs]
            for start, nbytes in (*fresh, (memory[-1], executable.arena_bytes)):
                cupy.ndarray(nbytes, np.uint8, start).fill(0xFF)
        for slot in self.steps.slots:
            memory.append(slot(memory, 0))
        self.steps.run(memory, 0)
        return tuple(outputs)

    def _taker(self, position: int, layout: InputLayout) -> Callable[[Any], Any]:
        """Checks an input, and gives its entry in `Memory`."""
        cupy, (shape, dtype) = self.cupy, layout.type
        strides, alignment = tuple(stride * dtype.itemsize for stride in layout.strides), dtype.alignment
        is_immediate = not shape and position not in self.steps.addressed

        def take(value: Any) -> Any:
            is_on_device = isinstance(value, cupy.ndarray)
            if not is_on_device and not isinstance(value, np.ndarray):
                value = _scalar(value, dtype)
            if value.shape != shape or value.dtype != dtype:
                raise ValueError(
                    f"input {position} must be {layout.type}, not {value.dtype}{list(value.shape)}"
                )
            if not is_on_device:
                if layout.written:
                    raise TypeError(f"a call on the GPU cannot write to a NumPy array (input {position})")
                if is_immediate:
                    return Immediate(int.from_bytes(value.tobytes(), "little"))
                return _upload(cupy, value, strides)
            if value.strides != strides and not _has_layout(value, layout):
                raise ValueError(f"input {position} must have strides {strides}, not {value.strides}")
            if value.data.ptr % alignment:
                raise ValueError(f"input {position} is not aligned for {dtype}")
            return value.data

        return take


def _scalar(value: Any, dtype: DType) -> Array:
    if dtype.itemsize == 8 or type(value) is dtype.type:  # nothing can overflow, and `errstate` is slow
        return np.asarray(value, dtype)
    with np.errstate(over="ignore"):
        return np.asarray(value, dtype)


def _upload(cupy: Any, array: Array, strides: Shape) -> Any:
    """A pointer to the first element of a copy that has these strides, in bytes."""
    reaches = [max(extent - 1, 0) * stride for extent, stride in zip(array.shape, strides, strict=True)]
    start = -sum(reach for reach in reaches if reach < 0)
    content = np.zeros(sum(map(abs, reaches)) + array.itemsize, np.uint8)
    np.ndarray(array.shape, array.dtype, content, start, strides)[...] = array
    return cupy.asarray(content).data + start
