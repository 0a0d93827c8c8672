"""Matrix products by cuBLAS, which reads the operands where they lie.

`cupy.matmul` would copy a batch to make it contiguous, even one that repeats a single weight, and would widen
a batch of float16 to float32.
"""

import itertools
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from workbench.ir.dtypes import NARROW_FLOATS, Shape, compute_dtype, row_major_strides
from workbench.ir.executable import ArrayView, HostStep
from workbench.ir.primitives import MATMUL

# The values of cudaDataType, cublasComputeType_t, cublasMath_t and cublasGemmAlgo_t.
_TYPES = {"float32": 0, "float64": 1, "float16": 2, "complex64": 4, "complex128": 5, "bfloat16": 14}
_IN_FLOAT32, _IN_FLOAT64, _IN_TF32 = 68, 70, 77
_NO_NARROW_PARTIAL_SUMS = 16
_DEFAULT_ALGORITHM = -1


class _Reading(NamedTuple):
    """How cuBLAS, whose matrices are by columns, finds the transpose of one of ours."""

    operation: int  # 1 if it must transpose what it finds
    leading: int


class _Batch(NamedTuple):
    extent: int
    strides: Shape  # of the left operand, the right one and the result


def is_for_cublas(step: HostStep) -> bool:
    views = (*step.operands, *step.results)
    if step.function != MATMUL or len(views) != 3:
        return False
    left, right, result = views
    is_plain = left.dtype == right.dtype and left.shape[:-2] == right.shape[:-2] == result.shape[:-2]
    return is_plain and all(len(x.shape) > 1 and all(x.shape) and x.dtype.name in _TYPES for x in views)


def _reading(shape: Shape, strides: Shape) -> _Reading | None:
    (rows, columns), (down, across) = shape[-2:], strides[-2:]
    if any(stride < 0 for stride in strides[:-2]):
        return None
    if (across == 1 or columns == 1) and (down >= columns or rows == 1):
        return _Reading(0, down if rows > 1 else columns)
    if (down == 1 or rows == 1) and (across >= rows or columns == 1):
        return _Reading(1, across if columns > 1 else rows)
    return None


class _Operand:
    """One that cuBLAS cannot read is copied first, without the repetitions of its batch."""

    def __init__(self, view: ArrayView) -> None:
        self.view, self.strides = view, view.strides
        self.copied_shape: Shape | None = None
        reading = _reading(view.shape, view.strides)
        if reading is None:
            batch = [n if stride else 1 for n, stride in zip(view.shape[:-2], view.strides, strict=False)]
            shape = self.copied_shape = (*batch, *view.shape[-2:])
            self.strides = tuple(s * (n > 1) for n, s in zip(shape, row_major_strides(shape), strict=True))
            reading = _Reading(0, shape[-1])
        self.reading = reading

    def readable(self, cupy: Any, pointer: Any) -> Any:
        if self.copied_shape is None:
            return pointer
        dtype = self.view.dtype
        strides = tuple(stride * dtype.itemsize for stride in self.view.strides)
        moved = np.uint16 if dtype in NARROW_FLOATS else dtype  # CuPy cannot copy every dtype
        return cupy.ascontiguousarray(cupy.ndarray(self.copied_shape, moved, pointer, strides)).data


def _merged(shape: Shape, strides: Sequence[Shape]) -> list[_Batch]:
    """The axes of the batch, with neighbours that all three arrays walk as one joined."""
    axes: list[_Batch] = []
    for count, *steps in zip(shape, *strides, strict=False):
        if axes and axes[-1].strides == tuple(step * count for step in steps):
            axes[-1] = _Batch(axes[-1].extent * count, tuple(steps))
        elif count > 1:
            axes.append(_Batch(count, tuple(steps)))
    return axes


def product(cupy: Any, step: HostStep) -> Callable[[Sequence[Any]], None]:
    """A function of the pointers to the two operands and to the result."""
    cublas, (result,) = cupy.cuda.cublas, step.results
    left, right = map(_Operand, step.operands)
    *batch, rows, columns = result.shape
    depth, given = left.view.shape[-1], left.view.dtype

    axes = _merged(tuple(batch), (left.strides, right.strides, result.strides))
    stacked = rows * left.reading.leading, 0, rows * columns
    if axes and left.reading.operation == 0 and axes[-1].strides == stacked:
        rows *= axes.pop().extent  # matrices that share a weight are one tall matrix
    # One call takes the longest axis, and any others are looped over.
    *others, (count, (left_step, right_step, result_step)) = sorted([_Batch(1, (0, 0, 0)), *axes])
    sizes = given.itemsize, given.itemsize, result.dtype.itemsize
    starts = [
        [
            size * sum(n * axis.strides[at] for n, axis in zip(point, others, strict=True))
            for at, size in enumerate(sizes)
        ]
        for point in itertools.product(*(range(axis.extent) for axis in others))
    ]

    scales = np.array([1, 0], compute_dtype(given))
    precision = _IN_FLOAT64 if np.finfo(scales.dtype).bits == 64 else _IN_FLOAT32
    precision = _IN_TF32 if dict(step.keywords).get("tf32") else precision
    given_type, result_type = _TYPES[given.name], _TYPES[result.dtype.name]
    one = scales.ctypes.data

    def run(pointers: Sequence[Any]) -> None:
        first, second = left.readable(cupy, pointers[0]), right.readable(cupy, pointers[1])
        handle = cupy.cuda.get_cublas_handle()
        mode = cublas.getMathMode(handle)
        cublas.setMathMode(handle, _NO_NARROW_PARTIAL_SUMS)
        try:
            for left_start, right_start, result_start in starts:
                # The transpose of the result is the product of the transposes, the other way round.
                cublas.gemmStridedBatchedEx(
                    *(handle, right.reading.operation, left.reading.operation, columns, rows, depth, one),
                    *(second.ptr + right_start, given_type, right.reading.leading, right_step),
                    *(first.ptr + left_start, given_type, left.reading.leading, left_step),
                    one + scales.itemsize,
                    *(pointers[2].ptr + result_start, result_type, columns, result_step),
                    *(count, precision, _DEFAULT_ALGORITHM),
                )
        finally:
            cublas.setMathMode(handle, mode)

    return run
