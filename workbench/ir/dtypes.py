"""The element types that kernels compute with."""

import math
from typing import Any, NamedTuple, TypeAlias

import ml_dtypes
import numpy as np

DType: TypeAlias = np.dtype[Any]
Array: TypeAlias = np.ndarray[Any, Any]
#: Here and in all that is computed from a shape, an `int` may be a run-time size. See `ir/symbolic`.
Shape: TypeAlias = tuple[int, ...]

BOOL: DType = np.dtype(np.bool_)
INT32: DType = np.dtype(np.int32)
INT64: DType = np.dtype(np.int64)
FLOAT32: DType = np.dtype(np.float32)
FLOAT64: DType = np.dtype(np.float64)

#: Floats that are computed in float32 and rounded back after every operation, as NumPy does.
NARROW_FLOATS: dict[DType, str] = {
    np.dtype(np.float16): "f16",
    np.dtype(ml_dtypes.bfloat16): "bf16",
    np.dtype(ml_dtypes.float8_e4m3fn): "e4m3",
    np.dtype(ml_dtypes.float8_e5m2): "e5m2",
}

#: Every dtype that a kernel can hold, with its name in printed programs and generated source.
SHORT_NAMES: dict[DType, str] = {
    BOOL: "bool",
    **{np.dtype(f"{kind}{size}"): f"{kind}{8 * size}" for kind in "iu" for size in (1, 2, 4, 8)},
    FLOAT32: "f32",
    FLOAT64: "f64",
    **NARROW_FLOATS,
}


#: A graph may hold these too, each with the dtype of its two components. No kernel ever sees one.
COMPONENTS: dict[DType, DType] = {np.dtype(np.complex64): FLOAT32, np.dtype(np.complex128): FLOAT64}


def kind_of(dtype: DType) -> str:
    """NumPy's kind letter (`b`, `i`, `u`, `f`, `c`), with every narrow float counted as `f`."""
    return "f" if dtype in NARROW_FLOATS else dtype.kind


def compute_dtype(dtype: DType) -> DType:
    """The dtype in which arithmetic on `dtype` is carried out."""
    return FLOAT32 if dtype in NARROW_FLOATS else dtype


def dtype_named(name: str) -> DType:
    """The inverse of `dtype.name`, for the ml_dtypes too."""
    return np.dtype(getattr(ml_dtypes, name, name))


def row_major_strides(shape: Shape) -> Shape:
    """Strides of a C-contiguous array, in elements."""
    strides = [1] * len(shape)
    for axis in range(len(shape) - 1, 0, -1):
        strides[axis - 1] = strides[axis] * (shape[axis] or 1)
    return tuple(strides)


class TensorType(NamedTuple):
    """The static shape and dtype of a value."""

    shape: Shape
    dtype: DType

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def nbytes(self) -> int:
        return self.size * self.dtype.itemsize

    def __str__(self) -> str:
        return f"{SHORT_NAMES.get(self.dtype, self.dtype.name)}[{','.join(map(str, self.shape))}]"
