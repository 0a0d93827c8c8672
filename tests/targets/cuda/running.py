"""Runs CUDA plans on NumPy arrays, by way of copies on the device."""

import numpy as np
from numpy.lib.array_utils import byte_bounds

import workbench as wb
from workbench import compiler, runtime
from workbench.evidence.checking import Reference
from workbench.fused import options_of, trace_call


def to_device(cupy, array):
    """With the same strides, and no memory beyond the array's own reach."""
    low, high = byte_bounds(array) if array.size else (array.ctypes.data,) * 2
    start = array.ctypes.data - low
    content = np.zeros(high - low + 16 * (not array.size), np.uint8)
    if array.size:
        np.ndarray(array.shape, array.dtype, content, start, array.strides)[...] = array
    return cupy.ndarray(array.shape, array.dtype, cupy.asarray(content).data + start, array.strides)


def to_host(cupy, array):
    """Byte by byte, since CuPy cannot copy every dtype."""
    as_bytes = cupy.ndarray((*array.shape, array.itemsize), np.uint8, array.data, (*array.strides, 1))
    return np.ascontiguousarray(as_bytes.get()).view(array.dtype).reshape(array.shape)


def run_executable(cupy, executable, inputs):
    """Like a program for the CPU, it writes into its inputs."""
    copies = [to_device(cupy, x) if isinstance(x, np.ndarray) else x for x in inputs]
    try:
        return tuple(to_host(cupy, output) for output in runtime.load(executable).run_poisoned(*copies))
    finally:
        for given, copy, layout in zip(inputs, copies, executable.inputs, strict=True):
            if layout.written:
                given[...] = to_host(cupy, copy)


def planned_for_a100(function, **options):
    """Unless a policy is given. The tests' recipes then fit, whichever device runs them."""
    return wb.fuse(function, target="cuda", **{"cost_policy": wb.CudaPolicy.for_device("A100"), **options})


def on_gpu(cupy, function, **options):
    """`function` for NumPy arrays, computed on the device."""
    fused = planned_for_a100(function, **options)

    def call(*args):
        traced = trace_call(fused, args)
        executable = compiler.plan_graph(traced.graph, options_of(fused)).executable
        program = traced.adapt(lambda *inputs: run_executable(cupy, executable, inputs))
        return traced.rebuild(program(*traced.given))

    return call


def assert_agrees(cupy, function, *args, **options):
    verdict = Reference(function, args).check(on_gpu(cupy, function, **options))
    assert verdict.ok, verdict.detail


def explain(function, *args, **options):
    return planned_for_a100(function, **options).explain(*args)


def mapping_recipe(function, args, **choices):
    """These choices for the function's last kernel."""
    key = explain(function, *args).kernels[-1].name.removeprefix("kernel_")
    return {f"{key}/{option}": choice for option, choice in choices.items()}
