"""Activations, normalizations, products and attention."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from workbench.frontends.layers.tensors import Tensor, cast, erf, number_in, positions, rounds_once, widened
from workbench.ir.dtypes import BOOL, kind_of


@rounds_once
def relu(x: Tensor) -> Tensor:
    return np.maximum(x, 0)


@rounds_once
def sigmoid(x: Tensor) -> Tensor:
    return 1 / (1 + np.exp(-x))


@rounds_once
def elu(x: Tensor, alpha: float = 1, scale: float = 1, input_scale: float = 1) -> Tensor:
    return scale * np.where(x > 0, x, alpha * np.expm1(x * input_scale))


@rounds_once
def leaky_relu(x: Tensor, alpha: Tensor = 0.01) -> Tensor:
    return np.where(x < 0, x * alpha, x)


@rounds_once
def clip(x: Tensor, low: Tensor = None, high: Tensor = None) -> Tensor:
    x = x if low is None else np.maximum(x, low)
    return x if high is None else np.minimum(x, high)


@rounds_once
def softplus(x: Tensor) -> Tensor:
    return np.maximum(x, 0) + np.log1p(np.exp(-np.abs(x)))


@rounds_once
def gelu(x: Tensor, *, approximate: str = "none") -> Tensor:
    if approximate == "tanh":
        # (1 + tanh(u)) / 2 is the sigmoid of 2u, which is cheaper and does not cancel in the left tail.
        factor = -2 * math.sqrt(2 / math.pi)
        return x / (1 + np.exp(x * (factor + factor * 0.044715 * (x * x))))
    return 0.5 * x * (1 + erf(x * math.sqrt(0.5)))


@rounds_once
def power(base: Tensor, exponent: Tensor) -> Tensor:
    number = number_in(exponent) if exponent.ndim <= base.ndim else None
    if number in (2, 3):
        return base * base if number == 2 else base * base * base
    if kind_of(base.dtype) == "f":
        return np.power(base, cast(exponent, base.dtype) if number is None else number)
    if kind_of(exponent.dtype) == "f":
        return np.power(base, exponent)
    # Only 1 and -1 have a negative power that is not truncated to zero.
    whole = np.power(base, cast(np.where(exponent < 0, exponent & 1, exponent), base.dtype))
    return np.where((exponent < 0) & (np.abs(base) != 1), 0, whole)


def truncated_quotient(a: Tensor, b: Tensor) -> Tensor:
    """Integer division that rounds toward zero."""
    return a // b if a.dtype.kind == "u" else (a - np.fmod(a, b)) // b


def softmax(x: Tensor, axis: int) -> Tensor:
    if not x.size:
        return x
    wide = widened(x)
    exponentials = np.exp(wide - np.max(wide, axis, keepdims=True))
    if wide.dtype == x.dtype:
        return exponentials / np.sum(exponentials, axis, keepdims=True)
    # ONNX's tests expect a narrow float's terms and total to be rounded. A long row's total may not fit.
    exponentials = widened(cast(exponentials, x.dtype))
    total = np.sum(exponentials, axis, keepdims=True)
    rounded = widened(cast(total, x.dtype))
    return cast(exponentials / np.where(np.isinf(rounded), total, rounded), x.dtype)


@rounds_once
def log_softmax(x: Tensor, axis: int) -> Tensor:
    if not x.size:
        return x
    shifted = x - np.max(x, axis, keepdims=True)
    # The sum is 1 + others. Taking log1p(others) keeps the tiny logarithm of a probability near 1.
    is_top = shifted == 0
    others = np.sum(np.where(is_top, 0, np.exp(shifted)), axis, keepdims=True)
    return shifted - np.log1p(others + (np.sum(cast(is_top, x.dtype), axis, keepdims=True) - 1))


def mean(x: Tensor, axes: Sequence[int], keepdims: bool = True) -> Tensor:
    return np.sum(x, tuple(axes), keepdims=keepdims) / math.prod(x.shape[axis] for axis in axes)


def standardized(x: Tensor, axes: Sequence[int], epsilon: float) -> tuple[Tensor, Tensor, Tensor]:
    """`(x - mean) / deviation`, the mean, and `1 / deviation`, all in float32 or wider."""
    x = widened(x)
    centre = mean(x, axes)
    centred = x - centre
    reciprocal = 1 / np.sqrt(mean(centred * centred, axes) + epsilon)
    return centred * reciprocal, centre, reciprocal


def affine(x: Tensor, scale: Tensor, bias: Tensor) -> Tensor:
    """`x * scale + bias`, where `scale` or `bias` may be None."""
    x = x if scale is None else x * widened(scale)
    return x if bias is None else x + widened(bias)


def per_channel(vector: Tensor, x: Tensor) -> Tensor:
    """`vector`, lined up with the second axis of `x`."""
    return None if vector is None else vector.reshape(vector.size, *[1] * (x.ndim - 2))


def layer_norm(
    x: Tensor, axis: int, scale: Tensor, bias: Tensor, epsilon: float
) -> tuple[Tensor, Tensor, Tensor]:
    """Normalizes the axes from `axis` on. The statistics are those of `standardized`."""
    unit, centre, reciprocal = standardized(x, range(axis, x.ndim), epsilon)
    return cast(affine(unit, scale, bias), x.dtype), centre, reciprocal


def group_norm(
    x: Tensor, groups: int, scale: Tensor, bias: Tensor, epsilon: float
) -> tuple[Tensor, Tensor, Tensor]:
    grouped = x.reshape(x.shape[0], groups, math.prod(x.shape[1:]) // groups)
    unit, centre, reciprocal = standardized(grouped, [2], epsilon)
    result = affine(unit.reshape(x.shape), per_channel(scale, x), per_channel(bias, x))
    return cast(result, x.dtype), centre[..., 0], reciprocal[..., 0]


@rounds_once
def batch_norm(
    x: Tensor, scale: Tensor, bias: Tensor, centre: Tensor, variance: Tensor, epsilon: float
) -> Tensor:
    factor = affine(1 / np.sqrt(variance + epsilon), scale, None)
    return affine(x - per_channel(centre, x), per_channel(factor, x), per_channel(bias, x))


@rounds_once
def matmul(left: Tensor, right: Tensor) -> Tensor:
    if left.ndim > 2 and right.ndim == 2:  # one tall product, whatever the layout of `left`
        rows = left.reshape(math.prod(left.shape[:-1]), left.shape[-1])
        return (rows @ right).reshape(*left.shape[:-1], right.shape[-1])
    return left @ right


@rounds_once
def scaled_product(left: Tensor, right: Tensor, addend: Tensor, alpha: float, beta: float) -> Tensor:
    """`alpha * left @ right + beta * addend`. The addend is not read if `beta` is zero."""
    product = matmul(left, right) if alpha == 1 else matmul(left, right) * alpha
    if addend is None or beta == 0:
        return product
    return product + np.broadcast_to(addend if beta == 1 else addend * beta, product.shape)


def key_offsets(queries: int, keys: int) -> Tensor:
    """For each score, its key's position less its query's."""
    return positions((queries, keys), 1) - positions((queries, keys), 0)


def shared_heads(x: Tensor, heads: int) -> Tensor:
    """Keys or values, with each head repeated for the queries' heads that share it."""
    *batch, own, length, width = x.shape
    if heads % own:
        raise ValueError(f"{heads} query heads cannot share {own} key heads")
    repeated = np.broadcast_to(x[..., None, :, :], (*batch, own, heads // own, length, width))
    return repeated.reshape(*batch, heads, length, width)


def attention_scores(query: Tensor, key: Tensor, scale: float | None) -> Tensor:
    scale = 1 / math.sqrt(max(query.shape[-1], 1)) if scale is None else scale
    return (widened(query) @ np.swapaxes(widened(key), -1, -2)) * scale


def attention_bias(masks: Sequence[Tensor], dtype: Any) -> Tensor:
    """What the masks add to the scores, or None without masks. A boolean mask adds -inf where it is false."""
    total = None
    for mask in sorted(masks, key=lambda mask: bool(mask.dtype == BOOL)):  # boolean ones last, so -inf stays
        if mask.dtype == BOOL:
            total = np.where(mask, np.zeros((), dtype) if total is None else total, -np.inf)
        else:
            total = cast(mask, dtype) if total is None else total + cast(mask, dtype)
    return total


def attend(scores: Tensor, bias: Tensor, value: Tensor) -> tuple[Tensor, Tensor]:
    """The output and the weights. A row whose every key is masked gives zeros."""
    weights = softmax(scores if bias is None else scores + bias, -1)
    output = weights @ widened(value)
    if bias is None or not weights.size:
        return output, weights
    # Empty rows are found from the mask, so that only the product reads the weights and can fuse with them.
    is_empty = np.max(np.atleast_1d(bias), -1, keepdims=True) == -np.inf
    return np.where(is_empty, 0, output), np.where(is_empty, 0, weights)
