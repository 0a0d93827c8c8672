"""The part of CuPy 14's interface that the runtime uses, over host memory and the emulator.

It is as strict as CuPy where that matters: no array converts to NumPy by itself, a kernel's argument is a
Python integer, and a pointer keeps its allocation alive. Fresh memory is full of NaN.
"""

import ctypes
import time
import weakref
from contextlib import contextmanager
from types import SimpleNamespace

import ml_dtypes
import numpy as np

from tests.targets.cuda.emulator import kernels

_GUARD_BYTES = 256

#: What has been asked of the device, for tests to look at.
log = []

#: The source and the alignment behind each cubin that may be loaded.
cubins = {}

_allocations = weakref.WeakSet()


class Device:
    current = 0
    compute_capability = "90"  # an H100, so that what assumes the default A100 fails here too
    attributes = {  # noqa: RUF012
        "MultiProcessorCount": 132,
        "ClockRate": 1_980_000,
        "MemoryClockRate": 2_619_000,
        "GlobalMemoryBusWidth": 5120,
        "L2CacheSize": 50 << 20,
        "MaxThreadsPerMultiProcessor": 2048,
        "MaxSharedMemoryPerMultiprocessor": 228 << 10,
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
        _allocations.add(self)


def _memory_at(address):
    """The live allocation at or next to an address."""
    return next(
        (
            each
            for each in _allocations
            if -_GUARD_BYTES < address - each.ptr < each.bytes.size + _GUARD_BYTES and each.ptr
        ),
        None,
    )


class MemoryPointer:
    def __init__(self, mem, offset):
        assert mem.ptr != 0 or offset == 0
        self.mem, self.ptr, self.device_id = mem, mem.ptr + offset, mem.device_id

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

    def __setitem__(self, key, value):
        self._array[key] = value._array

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


def ascontiguousarray(array):
    log.append("copy")
    return _on_device(array._array)


def _like(function):
    def call(*arguments, **keywords):
        result = function(*(getattr(each, "_array", each) for each in arguments), **keywords)
        return tuple(map(_on_device, result)) if isinstance(result, tuple) else _on_device(np.asarray(result))

    return call


sort, argsort, searchsorted = map(_like, (np.sort, np.argsort, np.searchsorted))
fft = SimpleNamespace(**{name: _like(getattr(np.fft, name)) for name in np.fft.__all__})


def __getattr__(name):
    def unchecked(*arguments, **keywords):
        raise AssertionError(f"cupy.{name} has not been checked against NumPy")

    if name in np.__all__ and callable(getattr(np, name)):
        return unchecked
    raise AttributeError(name)


class cublas:
    """`cublasGemmStridedBatchedEx`, as its manual describes it: matrices are by columns."""

    mode = 0
    types = {0: "f4", 1: "f8", 2: "f2", 4: "c8", 5: "c16", 14: ml_dtypes.bfloat16}  # noqa: RUF012

    @staticmethod
    def getMathMode(handle):
        return cublas.mode

    @staticmethod
    def setMathMode(handle, mode):
        cublas.mode = mode

    @staticmethod
    def _matrices(address, type, leading, step, count, rows, columns, transposed):
        dtype, memory = np.dtype(cublas.types[type]), _memory_at(address)
        stored = (columns, rows) if transposed else (rows, columns)
        assert leading >= stored[0] and step >= 0 and address % dtype.itemsize == 0
        strides = [each * dtype.itemsize for each in (step, 1, leading)]
        array = np.ndarray((count, *stored), dtype, memory.bytes, address - memory.ptr, strides)
        return array.mT if transposed else array

    @staticmethod
    def gemmStridedBatchedEx(handle, turns_a, turns_b, m, n, k, alpha, *rest):
        a, b, beta, c, (count, precision, _) = rest[:4], rest[4:8], rest[8], rest[9:13], rest[13:]
        assert all(type(each) is int for each in (m, n, k, *rest))
        assert a[1] == b[1] and (c[1] == a[1] or (c[1] == 0 and a[1] in (2, 14)))
        assert precision in {0: (68, 77), 1: (70,), 2: (68,), 4: (68,), 5: (70,), 14: (68,)}[a[1]]
        log.append("cublas in tf32" if precision == 77 else "cublas")
        wide = np.dtype("f4" if a[1] in (2, 14) else cublas.types[a[1]])
        assert [np.frombuffer(ctypes.string_at(at, wide.itemsize), wide)[0] for at in (alpha, beta)] == [1, 0]
        left, right = cublas._matrices(*a, count, m, k, turns_a), cublas._matrices(*b, count, k, n, turns_b)
        with np.errstate(all="ignore"):
            cublas._matrices(*c, count, m, n, False)[...] = left.astype(wide) @ right.astype(wide)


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
linalg = SimpleNamespace(
    cholesky=_cholesky,
    **{name: _like(getattr(np.linalg, name)) for name in ("solve", "inv", "det", "slogdet")},
)
cupyx = SimpleNamespace(errstate=_errstate)


class Module:
    def load(self, cubin):
        self._source, self._aligned = cubins[cubin]
        self._device = Device.current

    def get_function(self, name):
        assert name == "kernel"
        return self._launch

    def _launch(self, grid, block, args):
        assert all(type(argument) is int for argument in (*grid, *block, *args))
        memory = set(map(_memory_at, args)) - {None}
        assert {self._device, *(each.device_id for each in memory)} == {Device.current}
        log.append("launch" if self._aligned else "unaligned launch")
        words = [argument - (argument >> 63 << 64) if argument > 0 else argument for argument in args]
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
    alloc=lambda size: MemoryPointer(_Memory(size), 0),
    cublas=cublas,
    get_cublas_handle=lambda: 1,
    get_current_stream=Device,
    get_elapsed_time=lambda start, end: (end.time - start.time) * 1e3,
    runtime=SimpleNamespace(getDeviceCount=lambda: 2, getDevice=lambda: Device.current),
)
