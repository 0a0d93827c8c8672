"""CuPy arrays as a trace sees them. Only their metadata is read, and CuPy is never imported here."""

from __future__ import annotations

import functools
import sys
from collections.abc import Sequence
from types import SimpleNamespace
from typing import Any

import numpy as np

from workbench.frontends.capture.arrays import share_memory
from workbench.frontends.tracing.results import Descriptor, Number, RunTimeView, View
from workbench.ir.dtypes import DType, Shape


def is_device_array(value: Any) -> bool:
    return type(value) is getattr(sys.modules.get("cupy"), "ndarray", None)


def device_layout(array: Any) -> tuple[Shape, DType, Shape | None]:
    """The shape, the dtype, and the strides in elements, which are None if kernels cannot read it."""
    dtype = array.dtype
    return _layout(array.shape, dtype, array.strides, array.data.ptr % dtype.alignment)


@functools.lru_cache(1024)  # a guard asks at every call
def _layout(shape: Shape, dtype: DType, steps: Shape, misalignment: int) -> tuple[Shape, DType, Shape | None]:
    strides = [step if n > 1 else 0 for step, n in zip(steps, shape, strict=True)]
    if misalignment or any(step % dtype.itemsize for step in strides):
        return shape, dtype, None
    return shape, dtype, tuple(step // dtype.itemsize for step in strides)


def first_overlap(written: int, arrays: Sequence[Any]) -> tuple[int, int] | None:
    """The positions of one of the first `written` arrays and of a later one that shares memory with it."""
    pairs = ((one, other) for one in range(written) for other in range(one + 1, len(arrays)))
    return next((pair for pair in pairs if _overlap(arrays[pair[0]], arrays[pair[1]])), None)


def _overlap(*pair: Any) -> bool:
    def addresses(array: Any) -> Any:
        """A NumPy array at the device's addresses, to do arithmetic on. It must never be read."""
        layout = {"shape": array.shape, "strides": array.strides, "typestr": f"|V{array.itemsize}"}
        layout["descr"] = [("", layout["typestr"])]  # optional, but NumPy 2.1.0 crashes without it
        interface = {**layout, "data": (array.data.ptr, True), "version": 3}
        return np.asarray(SimpleNamespace(__array_interface__=interface))

    return all(array.size for array in pair) and share_memory(*map(addresses, pair))


def build_on_device(descriptor: Descriptor, outputs: Sequence[Any], inputs: Sequence[Any]) -> Any:
    """`descriptor.build` for a call on the GPU. As in CuPy, a 0-d array stands for a NumPy scalar."""
    if isinstance(descriptor, RunTimeView):
        return descriptor.pick(build_on_device(descriptor.places, outputs, inputs), outputs)
    if isinstance(descriptor, Number | View):
        source = (inputs if descriptor.from_input else outputs)[descriptor.position]
        if is_device_array(source) and isinstance(descriptor, Number):
            kind: Any = descriptor.kind
            return source if issubclass(descriptor.kind, np.generic) else kind(source.item())
        if is_device_array(source) and isinstance(descriptor, View):
            corner, shape, steps = descriptor.geometry(inputs)
            start = sum(first * step for first, step in zip(corner, source.strides, strict=True))
            strides = tuple(step * source.itemsize for step in steps)
            pointer = source.data + (start if source.size else 0)  # an empty array's is null
            return sys.modules["cupy"].ndarray(tuple(shape), source.dtype, pointer, strides)
    return descriptor.build(outputs, inputs)
