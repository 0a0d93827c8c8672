"""The part of CuPy 14's interface that the runtime uses, over host memory and the emulator.

It is as strict as CuPy where that matters: no array converts to NumPy by itself, a kernel's argument is a
pointer or a NumPy scalar, and a pointer keeps its allocation alive. Fresh memory is full of NaN.
"""

import time
from contextlib import contextmanager
from types import SimpleNamespace

import numpy as np

from tests.targets.cuda.emulator import kernels

_GUARD_BYTES = 256

#: What has been asked of the device, for tests to look at.
log = []

#: The source and the alignment behind each cubin that may be loaded.
cubins = {}


class Device:
    current = 0
    compute_capability = "80"
    attributes = {  # noqa: RUF012
        "MultiProcessorCount": 108,
        "ClockRate": 1_410_000,
        "MemoryClockRate": 1_593_000,
        "GlobalMemoryBusWidth": 5120,
        "L2CacheSize": 40 << 20,
        "MaxThreadsPerMultiProcessor": 2048,
        "MaxSharedMemoryPerMultiprocessor": 164 << 10,
    }

    def __init__(self, device=None):
        self.id = Device.current if device is None else device

    def __enter__(self):
        self._previous, Device.current = Device.current, self.id
        return self

    def __exit__(self, *error):
        Device.current = self._previous

    def synchronize(self):
        log.append("synchronize")


class _Memory:
    def __init__(self, size):
        self.surroundings = np.full(size + 3 * _GUARD_BYTES, 0xFF, np.uint8)
        start = _GUARD_BYTES + -self.surroundings.ctypes.data % _GUARD_BYTES
        self.bytes = self.surroundings[start : start + size]
        self.ptr, self.device_id = self.surroundings.ctypes.data + start if size else 0, Device.current


class MemoryPointer:
    def __init__(self, mem, offset):
        assert mem.ptr != 0 or offset == 0
        self.mem, self.ptr = mem, mem.ptr + offset

    def __add__(self, offset):
        return MemoryPointer(self.mem, self.ptr - self.mem.ptr + offset)


class ndarray:
    __module__ = "cupy"
    __array_ufunc__ = None

    def __init__(self, shape, dtype=float, memptr=None, strides=None):
        size = int(np.prod(shape)) * np.dtype(dtype).itemsize
        self.data = MemoryPointer(_Memory(size), 0) if memptr is None else memptr
        memory = self.data.mem
        offset = self.data.ptr - memory.surroundings.ctypes.data if size else 0
        self._array = array = np.ndarray(shape, dtype, memory.surroundings, offset, strides)
        self.shape, self.dtype, self.strides, self.size = array.shape, array.dtype, array.strides, array.size
        self.ndim, self.itemsize, self.nbytes = array.ndim, array.itemsize, array.nbytes
        self.device = Device(memory.device_id)

    def __array__(self, dtype=None, copy=None):
        raise TypeError("Implicit conversion to a NumPy array is not allowed.")

    def _viewed(self, view):
        return ndarray(
            view.shape, view.dtype, self.data + (view.ctypes.data - self._array.ctypes.data), view.strides
        )

    def __getitem__(self, key):
        return self._viewed(self._array[key])

    def transpose(self, *axes):
        return self._viewed(self._array.transpose(*axes))

    def fill(self, value):
        self._array.fill(value)

    def get(self):
        log.append("download")
        return self._array.copy()

    def item(self):
        return self.get().item()

    def __deepcopy__(self, memo):
        return _on_device(self._array)

    def set(self, array):
        assert (array.shape, array.dtype) == (self.shape, self.dtype) and self._array.flags.c_contiguous
        log.append("upload")
        self._array[...] = array


def empty(shape, dtype=float):
    return ndarray(shape, dtype)


def _on_device(array):
    result = ndarray(array.shape, array.dtype)
    result._array[...] = array
    return result


def asarray(array):
    log.append("upload")
    return _on_device(np.asarray(array))


def copyto(destination, source, casting="same_kind"):
    np.copyto(destination._array, source._array, casting)


def matmul(left, right, out=None):
    log.append("cublas")
    with np.errstate(all="ignore"):
        return _on_device(np.matmul(left._array, right._array, out=out and out._array))


def sort(array, axis=-1):
    return _on_device(np.sort(array._array, axis))


def ravel_multi_index(indices, dims, mode="wrap"):
    return _on_device(np.ravel_multi_index([index._array for index in indices], dims, mode))


@contextmanager
def _errstate(*, linalg):
    previous, _settings.linalg = _settings.linalg, linalg
    try:
        yield
    finally:
        _settings.linalg = previous


def _cholesky(matrix):
    try:
        return _on_device(np.linalg.cholesky(matrix._array))
    except np.linalg.LinAlgError:
        if _settings.linalg == "raise":
            raise
        return _on_device(np.tril(matrix._array))


_settings = SimpleNamespace(linalg="ignore")
linalg = SimpleNamespace(cholesky=_cholesky)
cupyx = SimpleNamespace(errstate=_errstate)


class Module:
    def load(self, cubin):
        self._source, self._aligned = cubins[cubin]
        self._device = Device.current

    def get_function(self, name):
        assert name == "kernel"
        return self._launch

    def _launch(self, grid, block, args):
        assert all(isinstance(argument, MemoryPointer | np.int64) for argument in args)
        memory = {argument.mem for argument in args if isinstance(argument, MemoryPointer)}
        assert {self._device, *(each.device_id for each in memory)} == {Device.current}
        log.append("launch" if self._aligned else "unaligned launch")
        words = [getattr(argument, "ptr", argument) for argument in args]
        kernels.launch(self._source, self._aligned, *grid, *block, words, [each.bytes for each in memory])


class Event:
    def record(self):
        self.time = time.perf_counter()

    def synchronize(self):
        log.append("synchronize")


cuda = SimpleNamespace(
    Device=Device,
    Event=Event,
    Module=Module,
    get_current_stream=Device,
    get_elapsed_time=lambda start, end: (end.time - start.time) * 1e3,
    runtime=SimpleNamespace(getDeviceCount=lambda: 2),
)
