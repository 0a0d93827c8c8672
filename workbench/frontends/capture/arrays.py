"""Arrays as a trace sees them: their layouts, the copies that kernels need of some, and their overlaps."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from workbench.ir.dtypes import SHORT_NAMES, Array, DType, Shape, row_major_strides

#: How hard NumPy may try to prove two arrays disjoint. Past that, they count as overlapping.
_OVERLAP_EFFORT = 100_000


@dataclass(frozen=True, init=False)
class Spec:
    """Stands for a C-contiguous array in `Fused.explain`, to plan work without allocating it."""

    shape: Shape
    dtype: DType

    def __init__(self, shape: Any, dtype: Any) -> None:
        try:
            extents = tuple(map(operator.index, shape if np.iterable(shape) else (shape,)))
        except TypeError:
            raise TypeError(f"a shape is an integer or a sequence of integers, not {shape!r}") from None
        if any(extent < 0 for extent in extents):
            raise ValueError(f"negative dimensions are not allowed: {extents}")
        object.__setattr__(self, "shape", extents)
        object.__setattr__(self, "dtype", np.dtype(dtype))
        if math.prod(extents) * self.dtype.itemsize >= 1 << 63:
            raise ValueError(f"an array of shape {extents} would hold 2**63 bytes or more")


def can_compile(dtype: DType) -> bool:
    native = dtype if dtype.isnative else dtype.newbyteorder("=")
    return native in SHORT_NAMES or native.kind == "c"


@dataclass(frozen=True)
class KernelLayout:
    """How kernels see an array: aligned, in native byte order, and with strides of whole elements."""

    shape: Shape
    dtype: DType
    strides: Shape  # in elements
    needs_copy: bool = False
    keeps_strides: bool = True

    @staticmethod
    def of(array: Array | Spec) -> KernelLayout:
        dtype = array.dtype if array.dtype.isnative else array.dtype.newbyteorder("=")
        if isinstance(array, Spec):
            return KernelLayout(array.shape, dtype, row_major_strides(array.shape))
        unit = math.gcd(*(step for step, n in zip(array.strides, array.shape, strict=True) if n > 1))
        if unit % dtype.itemsize:
            # The same proportions, and as little contiguous, so that `reshape` and `ravel` alias alike.
            strides = tuple(2 * (step // unit) for step in array.strides)
            return KernelLayout(array.shape, dtype, strides, needs_copy=True, keeps_strides=False)
        strides = tuple(step // dtype.itemsize for step in array.strides)
        return KernelLayout(array.shape, dtype, strides, not (array.flags.aligned and array.dtype.isnative))

    def copy_of(self, array: Array) -> Array:
        reaches = [max(extent - 1, 0) * step for extent, step in zip(self.shape, self.strides, strict=True)]
        memory = np.empty(1 + sum(map(abs, reaches)), self.dtype)
        size = self.dtype.itemsize
        offset = -size * sum(reach for reach in reaches if reach < 0)
        copy: Array = np.ndarray(
            self.shape, self.dtype, memory, offset, [size * step for step in self.strides]
        )
        copy[...] = array
        return copy


@dataclass(frozen=True)
class OnCopies:
    """Runs a runner on copies of the inputs that it cannot take as they are."""

    runner: Callable[..., Any]
    layouts: Mapping[int, KernelLayout]
    written: frozenset[int]

    def __call__(self, *inputs: Any) -> Any:
        copies = {position: layout.copy_of(inputs[position]) for position, layout in self.layouts.items()}
        try:
            return self.runner(*(copies.get(position, value) for position, value in enumerate(inputs)))
        finally:
            for position in self.written & copies.keys():
                inputs[position][...] = copies[position]


def share_memory(first: Array, second: Array) -> bool:
    try:
        return bool(np.shares_memory(first, second, max_work=_OVERLAP_EFFORT))  # type: ignore[arg-type]
    except (np.exceptions.TooHardError, OverflowError):
        return True
