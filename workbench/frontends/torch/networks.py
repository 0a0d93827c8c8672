"""Reductions, products, normalizations, convolution, pooling and attention."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from workbench.frontends.layers import functions, windows
from workbench.frontends.layers.tensors import Tensor, axis_in, cast, widened
from workbench.frontends.layers.windows import Windows
from workbench.frontends.torch.registry import Promotion, lowers
from workbench.ir.dtypes import compute_dtype


def _axes(x: Tensor, axes: Any) -> tuple[int, ...]:
    """The axes that a reduction covers. None and the empty list both mean all."""
    listed = [] if axes is None or not x.ndim else np.ravel(axes).tolist()
    return tuple(sorted(axis_in(x, axis) for axis in listed)) or tuple(range(x.ndim))


def _define_reduction(names: str, reduce: Callable[..., Tensor], promotion: Promotion = "first") -> None:
    @lowers(names, promotion)
    def reduction(x: Tensor, axes: Any = None, keepdims: bool = False) -> Tensor:
        return reduce(x, _axes(x, axes), keepdims=keepdims)


def _define_search(name: str, extreme: Callable[..., Tensor], find: Callable[..., Tensor]) -> None:
    @lowers(f"arg{name}")
    def search(x: Tensor, axis: int | None, keepdims: bool) -> Tensor:
        return find(widened(x), axis if x.ndim else None, keepdims=keepdims)

    @lowers(f"{name}.dim")
    def both(x: Tensor, axis: int, keepdims: bool) -> tuple[Tensor, Tensor]:
        return extreme(widened(x), _axes(x, axis), keepdims=keepdims), search(x, axis, keepdims)


_define_reduction("sum.dim_IntList", np.sum)
_define_reduction("prod prod.dim_int", np.prod)
_define_reduction("amax max", np.max)
_define_reduction("amin min", np.min)
_define_reduction("any any.dim", np.any, None)
_define_search("max", np.max, np.argmax)
_define_search("min", np.min, np.argmin)


@lowers("mean mean.dim")
def _mean(x: Tensor, axes: Any = None, keepdims: bool = False, *, dtype: Any) -> Tensor:
    """Unlike a sum, a mean in a narrow `dtype` does not round its terms first."""
    return functions.mean(cast(x, compute_dtype(dtype)), _axes(x, axes), keepdims)


@lowers("any.dims")
def _any(x: Tensor, axes: Sequence[int] | None, keepdims: bool) -> Tensor:
    return np.any(x, () if axes == [] else _axes(x, axes), keepdims=keepdims)


@lowers("var_mean.correction", "first")
def _variance_and_mean(
    x: Tensor, axes: Any, correction: float | None, keepdims: bool
) -> tuple[Tensor, Tensor]:
    axes = _axes(x, axes)
    centred = x - functions.mean(x, axes)
    freedom = math.prod(x.shape[axis] for axis in axes) - (1 if correction is None else correction)
    variance = np.sum(centred * centred, axes, keepdims=keepdims) / max(freedom, 0)
    return variance, functions.mean(x, axes, keepdims)


def _define_along_axis(name: str, function: Callable[[Tensor, int], Tensor]) -> None:
    lowers(name, "first")(lambda x, axis, *_: function(np.atleast_1d(x), axis).reshape(x.shape))


_define_along_axis("cumsum", np.cumsum)
_define_along_axis("cumprod", np.cumprod)
_define_along_axis("_softmax", functions.softmax)
_define_along_axis("_log_softmax", functions.log_softmax)
lowers("var.correction", "first")(lambda *arguments: _variance_and_mean(*arguments)[0])
lowers("mm bmm")(functions.matmul)


# With an alpha of zero, whether PyTorch still passes on a NaN in the product depends on the dtype.
@lowers("addmm", applies=lambda addend, left, right, beta, alpha: alpha != 0)
def _add_product(addend: Tensor, left: Tensor, right: Tensor, beta: float, alpha: float) -> Tensor:
    if left.dtype.kind in "iu":
        alpha, beta = (np.asarray(int(factor)).astype(left.dtype).item() for factor in (alpha, beta))
    return functions.scaled_product(left, right, addend, alpha, beta)


@lowers("native_layer_norm", applies=lambda x, shape, *_: 0 not in shape)
def _layer_norm(x: Tensor, shape: Sequence[int], scale: Tensor, bias: Tensor, epsilon: float) -> Any:
    return functions.layer_norm(x, x.ndim - len(shape), scale, bias, epsilon)


@lowers("native_group_norm", applies=lambda x, *_: 0 not in x.shape)
def _group_norm(
    x: Tensor, scale: Tensor, bias: Tensor, batch: int, channels: int, area: int, groups: int, epsilon: float
) -> Any:
    return functions.group_norm(x, groups, scale, bias, epsilon)


@lowers("_native_batch_norm_legit_no_training", results=1)
def _batch_norm(
    x: Tensor, scale: Tensor, bias: Tensor, centre: Tensor, variance: Tensor, momentum: float, epsilon: float
) -> Any:
    return (functions.batch_norm(x, scale, bias, centre, variance, epsilon),)


def _windows(rank: int, kernel: Any, strides: Any, padding: Any, dilations: Any, round_up: bool) -> Windows:
    """A single number applies to every axis. Empty `strides` default to the size of the kernel."""
    kernel, strides, padding, dilations = (
        np.broadcast_to(values, rank).tolist() for values in (kernel, strides or kernel, padding, dilations)
    )
    return Windows(kernel, strides, dilations, padding, padding, round_up)


@lowers("convolution")
def _convolution(
    x: Tensor,
    weights: Tensor,
    bias: Tensor,
    strides: Sequence[int],
    padding: Sequence[int],
    dilations: Sequence[int],
    is_transposed: bool,
    output_padding: Sequence[int],
    groups: int,
) -> Tensor:
    taps = _windows(weights.ndim - 2, weights.shape[2:], strides, padding, dilations, False)
    if is_transposed:
        return windows.transposed_convolution(x, weights, bias, taps, groups, output_padding)
    return windows.convolution(x, weights, bias, taps, groups)


def _define_pools(rank: int) -> None:
    @lowers(f"max_pool{rank}d_with_indices")
    def max_pool(x: Tensor, *geometry: Any) -> Any:
        return windows.max_pool(x, _windows(rank, *geometry))

    @lowers(f"avg_pool{rank}d")
    def average_pool(x: Tensor, *options: Any) -> Tensor:
        kernel, strides, padding, round_up, count_padding, divisor = options
        taps = _windows(rank, kernel, strides, padding, 1, round_up)
        if divisor:
            return windows.sum_pool(widened(x), taps) / divisor
        return windows.average_pool(x, taps, count_padding)


_define_pools(2)
_define_pools(3)


@lowers(
    "_scaled_dot_product_flash_attention_for_cpu", results=1, applies=lambda q, k, v, dropout, *_: not dropout
)
def _attention(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    dropout: float,
    is_causal: bool,
    mask: Tensor,
    scale: float | None,
) -> Any:
    key, value = (functions.shared_heads(x, query.shape[-3]) for x in (key, value))
    scores = functions.attention_scores(query, key, scale)
    masks = [] if mask is None else [mask]
    if is_causal:
        masks.append(functions.key_offsets(*scores.shape[-2:]) <= 0)
    return functions.attend(scores, functions.attention_bias(masks, scores.dtype), value)[:1]
