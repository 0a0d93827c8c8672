"""Compiles CUDA source with g++, unchanged, and launches it under `scheduler.cpp`."""

import ctypes
import functools
import re
import subprocess
import tempfile
from pathlib import Path

import numpy as np

HERE = Path(__file__).parent
_COMMON = ["-std=c++17", "-shared", "-fPIC", "-pipe", "-w", "-U_FORTIFY_SOURCE"]
_CHECKED = [
    *("-O0", "-nostdlib", "-fno-exceptions", "-fno-stack-protector", "-ffp-contract=off"),
    "-fsanitize=kernel-address,alignment,bounds-strict,signed-integer-overflow,integer-divide-by-zero",
    *("--param=asan-instrumentation-with-call-threshold=0", "--param=asan-stack=0", "--param=asan-globals=0"),
    *("-include", str(HERE / "device.h")),
]


class KernelFault(AssertionError):
    """What would be undefined on a device."""


class _Launch(ctypes.Structure):
    _fields_ = [
        (name, ctypes.c_int64)
        for name in (
            "entry",
            "arguments",
            "memory",
            "ranges",
            "blocks",
            "threads",
            "backwards",
            "start",
            "stop",
        )
    ]


def _library(source, flags, mode=ctypes.RTLD_LOCAL):
    with tempfile.TemporaryDirectory() as directory:
        path = f"{directory}/library.so"
        command = ["g++", *_COMMON, *flags, "-x", "c++", "-", "-o", path]
        compiled = subprocess.run(command, input=source, capture_output=True, text=True, check=False)
        assert compiled.returncode == 0, compiled.stderr
        return ctypes.CDLL(path, mode)


@functools.cache
def _scheduler():
    library = _library((HERE / "scheduler.cpp").read_text(), ["-O2"], ctypes.RTLD_GLOBAL)
    library.emulate.restype = ctypes.c_char_p
    return library


@functools.cache
def _kernel(source, aligned):
    _scheduler()  # defines what the kernel calls
    library = _library(f"{source}\nEXPORT_KERNEL\n", _CHECKED + ["-DUNALIGNED"] * (not aligned))
    library.shared_start.restype = library.shared_stop.restype = ctypes.c_int64
    return library


def launch(source, aligned, blocks, threads, arguments, memory):
    """Runs the grid twice from the same start, first thread to last and last to first.

    `memory` is the byte arrays that it may touch, and `arguments` are addresses and integers.
    """
    kernel = _kernel(source, aligned)
    assert len(arguments) == kernel.argument_count(), "the launch has the wrong number of arguments"
    assert threads <= int(re.search(r"__launch_bounds__\((\d+)\)", source)[1])
    words = np.array(arguments, np.int64)
    ranges = np.array([(block.ctypes.data, block.ctypes.data + block.size) for block in memory], np.int64)
    entry = ctypes.cast(kernel.entry, ctypes.c_void_p).value

    def run(backwards):
        sizes = len(memory), blocks, threads, backwards
        shared = kernel.shared_start(), kernel.shared_stop()
        details = _Launch(entry, words.ctypes.data, ranges.ctypes.data, *sizes, *shared)
        if fault := _scheduler().emulate(ctypes.byref(details)):
            raise KernelFault(fault.decode())
        return [block.copy() for block in memory]

    initial = [block.copy() for block in memory]
    forwards = run(backwards=False)
    for block, content in zip(memory, initial, strict=True):
        block[:] = content
    if not all(map(np.array_equal, forwards, run(backwards=True))):
        raise KernelFault("the result depends on the order of threads")
