"""Convolution, pooling and resizing."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from workbench.frontends.layers import functions, resizing, windows
from workbench.frontends.layers.tensors import Tensor, axis_in, cast, positions, rounds_once
from workbench.frontends.layers.windows import Windows
from workbench.frontends.onnx.casts import centred_integers, clamped
from workbench.frontends.onnx.registry import integers, operator
from workbench.ir.dtypes import INT32, Array

_GEOMETRY = "kernel_shape strides dilations pads auto_pad ceil_mode"
_AUTO_PAD = ("NOTSET", "VALID", "SAME_UPPER", "SAME_LOWER")


def _windows(
    x: Tensor,
    kernel_shape: Sequence[int],
    strides: Sequence[int] = (),
    dilations: Sequence[int] = (),
    pads: Sequence[int] = (),
    auto_pad: str = "NOTSET",
    ceil_mode: int = 0,
) -> Windows:
    rank = x.ndim - 2
    pads = pads if pads and auto_pad == "NOTSET" else [0] * 2 * rank
    ones, round_up = [1] * rank, bool(ceil_mode) and auto_pad == "NOTSET"
    plain = Windows(kernel_shape, strides or ones, dilations or ones, pads[:rank], pads[rank:], round_up)
    if not auto_pad.startswith("SAME"):
        return plain
    axes = zip(x.shape[2:], plain.strides, plain.spans, strict=True)
    totals = [max((extent - 1) // stride * stride + span - extent, 0) for extent, stride, span in axes]
    return _shared_out(plain, totals, auto_pad)


def _shared_out(plain: Windows, totals: Sequence[int], auto_pad: str) -> Windows:
    """`plain`, with each axis's total padding divided between its two ends as `auto_pad` says."""
    before = [total // 2 if auto_pad == "SAME_UPPER" else total - total // 2 for total in totals]
    return replace(plain, before=before, after=[a - b for a, b in zip(totals, before, strict=True)])


def _filter_windows(x: Tensor, weights: Tensor, geometry: dict[str, Any]) -> Windows:
    return _windows(x, **{**geometry, "kernel_shape": weights.shape[2:]})


@operator("Conv", also=_GEOMETRY, auto_pad=_AUTO_PAD)
def _convolution(
    x: Tensor, weights: Tensor, bias: Tensor = None, *, group: int = 1, **geometry: Any
) -> Tensor:
    return windows.convolution(x, weights, bias, _filter_windows(x, weights, geometry), group)


@operator("ConvInteger", also=f"{_GEOMETRY} group", auto_pad=_AUTO_PAD)
def _integer_convolution(
    x: Tensor, weights: Tensor, x_zero: Any = None, zero: Any = None, **options: Any
) -> Tensor:
    per_filter = None if zero is None else zero.reshape(-1, *[1] * (weights.ndim - 1))
    return cast(
        _convolution(centred_integers(x, x_zero), centred_integers(weights, per_filter), **options), INT32
    )


@operator("ConvTranspose", also=_GEOMETRY, auto_pad=_AUTO_PAD)
def _transposed_convolution(
    x: Tensor,
    weights: Tensor,
    bias: Tensor = None,
    *,
    group: int = 1,
    auto_pad: str = "NOTSET",
    output_padding: Sequence[int] = (),
    output_shape: Sequence[int] = (),
    **geometry: Any,
) -> Tensor:
    cut = _filter_windows(x, weights, geometry)
    extents, extra = np.array(x.shape[2:]), np.array(output_padding or [0] * cut.rank)
    if output_shape or auto_pad.startswith("SAME"):
        wanted = np.array(output_shape[-cut.rank :]) if output_shape else extents * cut.strides
        totals = (extents - 1) * cut.strides + extra + cut.spans - wanted
        cut = _shared_out(cut, np.maximum(totals, 0).tolist(), auto_pad)
        extra = extra - np.minimum(totals, 0)
    return windows.transposed_convolution(x, weights, bias, cut, group, extra.tolist())


@operator("MaxPool", also=_GEOMETRY, auto_pad=_AUTO_PAD)
def _max_pool(x: Tensor, *, storage_order: int = 0, **geometry: Any) -> tuple[Tensor, Tensor]:
    largest, place = windows.max_pool(x, _windows(x, **geometry))
    spatial = x.shape[2:]
    if storage_order:
        digits = (place // math.prod(spatial[axis + 1 :]) % n for axis, n in enumerate(spatial))
        place = sum(digit * math.prod(spatial[:axis]) for axis, digit in enumerate(digits))
    plane = positions(largest.shape, 0) * x.shape[1] + positions(largest.shape, 1)
    return largest, plane * math.prod(spatial) + place


@operator("AveragePool", also=_GEOMETRY, auto_pad=_AUTO_PAD)
def _average_pool(x: Tensor, *, count_include_pad: int = 0, **geometry: Any) -> Tensor:
    pool = _windows(x, **geometry)
    if count_include_pad and pool.round_up and max(pool.dilations) > 1:
        # The standard's tests count the taps past the padding here, and ONNX Runtime does not.
        raise NotImplementedError("dilations with both ceil_mode and count_include_pad are not supported")
    return windows.average_pool(x, pool, bool(count_include_pad))


@operator("LpPool", also=_GEOMETRY, auto_pad=_AUTO_PAD)
@rounds_once
def _lp_pool(x: Tensor, *, p: int = 2, **geometry: Any) -> Tensor:
    return windows.sum_pool(np.abs(x) ** p, _windows(x, **geometry)) ** (1 / p)


@operator("GlobalAveragePool")
@rounds_once
def _global_average_pool(x: Tensor) -> Tensor:
    return functions.mean(x, range(2, x.ndim))


@operator("GlobalMaxPool")
def _global_max_pool(x: Tensor) -> Tensor:
    return np.max(x, tuple(range(2, x.ndim)), keepdims=True)


@operator("GlobalLpPool")
@rounds_once
def _global_lp_pool(x: Tensor, *, p: int = 2) -> Tensor:
    return np.sum(np.abs(x) ** p, tuple(range(2, x.ndim)), keepdims=True) ** (1 / p)


def _symmetric_sources(at: Array, scale: Any, length: int) -> Array:
    offset = length / 2 * (1 - len(at) / (scale * length))
    return (offset + (at.astype(np.float64) + 0.5) / scale - 0.5).astype(at.dtype)  # type: ignore[no-any-return]


#: Where in the input the result's elements `at` lie, given the scale and the input's length.
_SOURCES: dict[str, Callable[[Array, Any, int], Array]] = {
    "half_pixel": lambda at, scale, n: (at + 0.5) / scale - 0.5,
    "half_pixel_symmetric": _symmetric_sources,
    "pytorch_half_pixel": lambda at, scale, n: (at + 0.5) / scale - 0.5 if len(at) > 1 else at * 0,
    "align_corners": lambda at, scale, n: at * (n - 1) / max(len(at) - 1, 1),
    "asymmetric": lambda at, scale, n: at / scale,
    "tf_half_pixel_for_nn": lambda at, scale, n: (at + 0.5) / scale,
}
#: ONNX Runtime takes a position that is this close to halfway for a tie.
_TIE = 1e-6
_ROUNDINGS: dict[str, Callable[[Array], Array]] = {
    "round_prefer_floor": lambda sources: np.ceil(sources - 0.5 - _TIE),
    "round_prefer_ceil": lambda sources: np.floor(sources + 0.5 + _TIE),
    "floor": np.floor,
    "ceil": np.ceil,
}


@operator(
    "Resize",
    known="scales sizes",
    mode=("nearest", "linear", "cubic"),
    coordinate_transformation_mode=_SOURCES,
    nearest_mode=_ROUNDINGS,
    keep_aspect_ratio_policy=("stretch", "not_larger", "not_smaller"),
    antialias=(0,),
)
def _resize(
    x: Tensor,
    roi: Tensor = None,
    scales: Any = None,
    sizes: Any = None,
    *,
    mode: str = "nearest",
    axes: Sequence[int] = (),
    coordinate_transformation_mode: str = "half_pixel",
    nearest_mode: str = "round_prefer_floor",
    cubic_coeff_a: float = -0.75,
    exclude_outside: int = 0,
    keep_aspect_ratio_policy: str = "stretch",
    antialias: int = 0,
    extrapolation_value: float = 0,
) -> Tensor:
    """`roi` and `extrapolation_value` concern only the transformation that crops."""
    axes = [axis_in(x, axis) for axis in axes or range(x.ndim)]
    extents = np.array([x.shape[axis] for axis in axes])
    if not integers(sizes):
        if scales is None or scales.size != len(axes):
            raise ValueError(f"it needs {len(axes)} scales or {len(axes)} sizes")
        sizes = (extents.astype(scales.dtype) * scales).astype(int)
    elif keep_aspect_ratio_policy == "stretch":
        scales = sizes / extents
    else:
        choose = min if keep_aspect_ratio_policy == "not_larger" else max
        scales = np.full(len(axes), choose(sizes / extents))
        sizes = (extents * scales + 0.5).astype(int)
    if np.array_equal(sizes, extents):  # as in ONNX Runtime and PyTorch, whatever the scales
        return x
    result, locate = x, _SOURCES[coordinate_transformation_mode]
    for axis, scale, size in zip(axes, scales.tolist(), sizes.tolist(), strict=True):
        if scale == 1:
            continue
        if mode == "nearest":
            # A position on the border of two pixels must fall as it does in ONNX Runtime, which uses float32.
            sources = locate(np.arange(size, dtype=np.float32), np.float32(scale), x.shape[axis])
            result = resizing.nearest(result, axis, _ROUNDINGS[nearest_mode](sources.astype(np.float64)))
        else:
            sources = locate(np.arange(float(size)), scale, x.shape[axis])
            cubic = cubic_coeff_a if mode == "cubic" else None
            result = resizing.interpolated(result, axis, sources, cubic, bool(exclude_outside))
    if result.dtype != x.dtype and x.dtype.kind in "iu":  # a cubic overshoots its neighbours
        return clamped(np.rint(result), x.dtype)
    return cast(result, x.dtype)
