"""Casts and quantization. Unlike NumPy's, a cast to FP8 saturates by default."""

from typing import Any

import ml_dtypes
import numpy as np

from workbench.frontends.layers import functions
from workbench.frontends.layers.tensors import Tensor, along, axis_in, cast, saturated, widened
from workbench.frontends.onnx.registry import operator
from workbench.ir.dtypes import FLOAT32, INT32, SHORT_NAMES, DType, kind_of

_UINT8 = np.dtype(np.uint8)


@operator("Cast", to=SHORT_NAMES)
def converted(x: Tensor, *, to: DType, saturate: int = 1, round_mode: str = "up") -> Tensor:
    """`round_mode` is ignored: it applies only to float8e8m0, which is refused."""
    if x.dtype == to:
        return x
    is_fp8 = kind_of(to) == "f" and to.itemsize == 1
    return saturated(x, to) if saturate and is_fp8 else cast(widened(x), to)


@operator("CastLike")
def _cast_like(x: Tensor, like: Tensor, *, saturate: int = 1, round_mode: str = "up") -> Tensor:
    return converted(x, to=like.dtype, saturate=saturate)


@operator("BitCast", to=[dtype for dtype in SHORT_NAMES if dtype.kind != "b"])
def _bit_cast(x: Tensor, *, to: DType) -> Tensor:
    return x.view(to)


def _lined_up(parameter: Tensor, x: Tensor, axis: int, block_size: int) -> Tensor:
    """Make a scale or a zero point broadcast to `x`, whether it is per tensor, per slice or per block."""
    if parameter.size == 1:
        return parameter.reshape(())
    axis = axis_in(x, axis)
    if block_size:
        return along(np.repeat(parameter, block_size, axis), axis, slice(x.shape[axis]))
    return parameter.reshape(-1, *[1] * (x.ndim - axis - 1))


def clamped(x: Tensor, dtype: DType) -> Tensor:
    """A cast of whole numbers to an integer dtype, which saturates."""
    limits = ml_dtypes.iinfo(dtype)  # type: ignore[no-untyped-call]
    return np.clip(x, int(limits.min), int(limits.max)).astype(dtype)


@operator("QuantizeLinear", output_dtype=(None, *SHORT_NAMES))
def _quantize(
    x: Tensor,
    scale: Tensor,
    zero: Tensor = None,
    *,
    axis: int = 1,
    block_size: int = 0,
    output_dtype: DType | None = None,
    precision: DType | None = None,
    saturate: int = 1,
) -> Tensor:
    dtype = zero.dtype if zero is not None else output_dtype or _UINT8
    division = precision or (scale.dtype if kind_of(scale.dtype) == "f" else FLOAT32)
    quotient = widened(cast(x, division)) / widened(cast(_lined_up(scale, x, axis, block_size), division))
    scaled = widened(cast(quotient, division))
    is_float = "float" in dtype.name
    scaled = scaled if is_float else np.rint(scaled)
    if zero is not None:
        scaled = scaled + cast(_lined_up(zero, x, axis, block_size), FLOAT32)
    return converted(scaled, to=dtype, saturate=saturate) if is_float else clamped(scaled, dtype)


@operator("DequantizeLinear", output_dtype=(None, *SHORT_NAMES))
def _dequantize(
    x: Tensor,
    scale: Tensor,
    zero: Tensor = None,
    *,
    axis: int = 1,
    block_size: int = 0,
    output_dtype: DType | None = None,
) -> Tensor:
    centred = cast(x, FLOAT32)
    if zero is not None:
        centred = centred - cast(_lined_up(zero, x, axis, block_size), FLOAT32)
    return cast(centred * cast(_lined_up(scale, x, axis, block_size), FLOAT32), output_dtype or scale.dtype)


@operator("DynamicQuantizeLinear")
def _quantize_dynamically(x: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    low, high = np.minimum(np.min(x), 0), np.maximum(np.max(x), 0)
    scale = np.where(high == low, 1, (high - low) / 255)
    zero = clamped(np.rint(-low / scale), _UINT8)
    return _quantize(x, scale, zero), scale, zero


def centred_integers(x: Tensor, zero: Tensor) -> Tensor:
    """`x - zero` in float64, whose products of bytes are exact and use the tiled kernels."""
    return cast(cast(x, INT32) if zero is None else cast(x, INT32) - cast(zero, INT32), np.float64)


@operator("MatMulInteger")
def _integer_product(a: Tensor, b: Tensor, a_zero: Any = None, b_zero: Any = None) -> Tensor:
    if a_zero is not None and a_zero.ndim == 1 and a.ndim > 1:  # one per row
        a_zero = a_zero[:, None]
    return cast(functions.matmul(centred_integers(a, a_zero), centred_integers(b, b_zero)), INT32)
