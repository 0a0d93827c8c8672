"""Finds CuPy and its device."""

import importlib
from collections.abc import Callable
from typing import Any, NamedTuple

from workbench.errors import ToolchainError


class Device(NamedTuple):
    architecture: int  # 80 for sm_80
    multiprocessors: int
    hertz: float
    bytes_per_second: float
    cache_bytes: int
    threads_per_multiprocessor: int
    shared_bytes_per_multiprocessor: int


def require_cupy() -> Any:
    """The `cupy` module, once it is known to have a device."""
    alternative = "Without a GPU, explain() still plans and shows the kernels."
    try:
        cupy = importlib.import_module("cupy")
    except ImportError as error:
        raise ToolchainError(
            f"Running on CUDA needs CuPy: pip install 'fusion-workbench[cuda]'. {alternative}"
        ) from error
    try:
        count = cupy.cuda.runtime.getDeviceCount()
    except RuntimeError as error:
        raise ToolchainError(f"CuPy found no CUDA device ({error}). {alternative}") from error
    if not count:
        raise ToolchainError(f"CuPy found no CUDA device. {alternative}")
    return cupy


def seconds_on_device(call: Callable[[], object], calls: int) -> float:
    """For each of `calls` calls, by events on the current stream. If launching is slower, that is counted."""
    cuda = require_cupy().cuda
    start, end = cuda.Event(), cuda.Event()
    start.record()
    for _ in range(calls):
        call()
    end.record()
    end.synchronize()
    return max(float(cuda.get_elapsed_time(start, end)), 1e-6) / 1e3 / calls


def current_device() -> Device:
    device = require_cupy().cuda.Device()
    figures = device.attributes  # clock rates are in kilohertz, and memory moves twice in each cycle
    return Device(
        int(device.compute_capability),
        figures["MultiProcessorCount"],
        figures["ClockRate"] * 1e3,
        figures["MemoryClockRate"] * 2e3 * figures["GlobalMemoryBusWidth"] / 8,
        figures["L2CacheSize"],
        figures["MaxThreadsPerMultiProcessor"],
        figures["MaxSharedMemoryPerMultiprocessor"],
    )
