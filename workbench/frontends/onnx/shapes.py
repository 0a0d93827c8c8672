"""Operators that make tensors, or move their elements to places that are known while tracing."""

import math
from typing import Any

import numpy as np

from workbench.frontends.layers import tensors
from workbench.frontends.layers.functions import key_offsets
from workbench.frontends.layers.tensors import (
    Tensor,
    along,
    axis_in,
    cast,
    expanded,
    filled,
    number_in,
    padded,
    widened,
)
from workbench.frontends.onnx.registry import integers, operator
from workbench.ir.dtypes import NARROW_FLOATS, SHORT_NAMES, Array, DType
from workbench.ir.sizes import broadcast_shapes, divide_up


@operator("Constant")
def _constant(
    *,
    value: Array | None = None,
    value_float: Any = None,
    value_floats: Any = None,
    value_int: Any = None,
    value_ints: Any = None,
) -> Tensor:
    if value is not None:
        return value
    if value_int is not None or value_ints is not None:
        return np.array(value_ints if value_int is None else value_int, np.int64)
    return np.array(value_floats if value_float is None else value_float, np.float32)


@operator("ConstantOfShape", known="shape")
def _constant_of_shape(shape: Any, *, value: Array | None = None) -> Tensor:
    element = np.float32(0) if value is None else value.reshape(())
    return filled(integers(shape), element, element.dtype)


@operator("Range", known="start limit delta")
def _range(start: Any, limit: Any, delta: Any, *, stash_type: DType | None = None) -> Tensor:
    is_stashed = start.dtype in NARROW_FLOATS and stash_type == np.float64
    first, last, step = (
        (cast(bound, np.float64) if is_stashed else widened(bound)).reshape(())
        for bound in (start, limit, delta)
    )
    count = tensors.range_length(first.item(), last.item(), step.item())
    dtype = next(bound.dtype for bound in (step, first, last) if not bound.dtype.hasobject)
    first = first.item() if first.dtype.hasobject else first
    return cast(tensors.counted(count).astype(dtype) * step + first, delta.dtype)


@operator("EyeLike", dtype=(None, *SHORT_NAMES))
def _eye_like(x: Tensor, *, dtype: DType | None = None, k: int = 0) -> Tensor:
    return cast(key_offsets(*x.shape) == k, dtype or x.dtype)


@operator("Shape")
def _shape(x: Tensor, *, start: int = 0, end: int | None = None) -> Tensor:
    return tensors.from_sizes(x.shape[start:end])


@operator("Size")
def _size(x: Tensor) -> Tensor:
    return tensors.from_sizes(x.size)


@operator("Reshape", known="shape")
def _reshape(x: Tensor, shape: Any, *, allowzero: int = 0) -> Tensor:
    extents = [n if n or allowzero else x.shape[axis] for axis, n in enumerate(integers(shape))]
    return x.reshape(tuple(extents))


@operator("Flatten")
def _flatten(x: Tensor, *, axis: int = 1) -> Tensor:
    return x.reshape(math.prod(x.shape[:axis]), math.prod(x.shape[axis:]))


@operator("Squeeze", known="axes")
def _squeeze(x: Tensor, axes: Any = None) -> Tensor:
    return np.squeeze(x, None if axes is None else tuple(integers(axes)))


@operator("Unsqueeze", known="axes")
def _unsqueeze(x: Tensor, axes: Any) -> Tensor:
    return np.expand_dims(x, tuple(integers(axes)))


@operator("Transpose")
def _transpose(x: Tensor, *, perm: list[int] | None = None) -> Tensor:
    return np.transpose(x, perm)


@operator("Expand", known="shape")
def _expand(x: Tensor, shape: Any) -> Tensor:
    return expanded(x, broadcast_shapes(x.shape, tuple(integers(shape))))


@operator("Tile", known="repeats")
def _tile(x: Tensor, repeats: Any) -> Tensor:
    return np.tile(x, integers(repeats))


@operator("Concat")
def _concatenate(*pieces: Tensor, axis: int) -> Tensor:
    return np.concatenate([piece for piece in pieces if piece.size] or pieces, axis)


@operator("Split", known="split")
def _split(x: Tensor, split: Any = None, *, outputs: int, axis: int = 0, num_outputs: int = 0) -> Tensor:
    extent, sizes = x.shape[axis], integers(split)
    if sizes and (sum(sizes) != extent or min(sizes) < 0):
        raise ValueError(f"a length of {extent} cannot be split into {sizes}")
    return tensors.split(x, sizes or [divide_up(extent, outputs)] * outputs, axis)


@operator("Slice", known="starts ends axes steps")
def _slice(x: Tensor, starts: Any, ends: Any, axes: Any = None, steps: Any = None) -> Tensor:
    starts = integers(starts)
    axes, steps = integers(axes) or range(len(starts)), integers(steps) or [1] * len(starts)
    for start, end, axis, step in zip(starts, integers(ends), axes, steps, strict=True):
        # A start before the first element is clamped even when walking backward, unlike Python's.
        x = along(x, axis, slice(max(start, -x.shape[axis]), end, step))
    return x


@operator("Pad", known="pads axes", mode=("constant", "reflect", "edge", "wrap"))
def _pad(x: Tensor, pads: Any, value: Tensor = None, axes: Any = None, *, mode: str = "constant") -> Tensor:
    chosen = [axis_in(x, axis) for axis in (range(x.ndim) if axes is None else integers(axes))]
    widths = np.zeros((2, x.ndim), int)
    widths[:, chosen] = np.reshape(integers(pads), (2, len(chosen)))
    if mode != "constant":
        cropped = padded(x, *np.minimum(widths, 0).tolist())
        return np.pad(cropped, np.maximum(widths, 0).T.tolist(), mode)  # type: ignore[call-overload]
    before, after = widths.tolist()
    number = 0 if value is None or not value.size else number_in(value)
    if number is not None:
        return padded(x, before, after, number)
    inside = padded(filled(x.shape, True, bool), before, after, False)
    return np.where(inside, padded(x, before, after), value.reshape(()))


@operator("Trilu")
def _triangle(x: Tensor, k: Tensor = None, *, upper: int = 1) -> Tensor:
    offsets, diagonal = key_offsets(*x.shape[-2:]), 0 if k is None else k.reshape(())
    return np.where(offsets >= diagonal if upper else offsets <= diagonal, x, np.zeros((), x.dtype))


@operator("DepthToSpace", mode=("DCR", "CRD"))
def _depth_to_space(x: Tensor, *, blocksize: int, mode: str = "DCR") -> Tensor:
    batch, channels, height, width = x.shape
    depth = channels // blocksize**2
    if mode == "DCR":
        blocks = x.reshape(batch, blocksize, blocksize, depth, height, width).transpose(0, 3, 4, 1, 5, 2)
    else:
        blocks = x.reshape(batch, depth, blocksize, blocksize, height, width).transpose(0, 1, 4, 2, 5, 3)
    return blocks.reshape(batch, depth, height * blocksize, width * blocksize)


@operator("SpaceToDepth", mode=("DCR", "CRD"))
def _space_to_depth(x: Tensor, *, blocksize: int, mode: str = "DCR") -> Tensor:
    batch, channels, height, width = x.shape
    rows, columns = height // blocksize, width // blocksize
    blocks = x.reshape(batch, channels, rows, blocksize, columns, blocksize)
    order = (0, 3, 5, 1, 2, 4) if mode == "DCR" else (0, 1, 3, 5, 2, 4)
    return blocks.transpose(order).reshape(batch, channels * blocksize**2, rows, columns)
