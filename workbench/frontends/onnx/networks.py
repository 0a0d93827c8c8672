"""Products, normalizations and attention."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from workbench.frontends.layers import functions
from workbench.frontends.layers.tensors import Tensor, axis_in, cast, padded, positions, rounds_once, widened
from workbench.frontends.layers.windows import Windows, sum_pool
from workbench.frontends.onnx.registry import operator
from workbench.ir.dtypes import BOOL, FLOAT32, DType

operator("MatMul")(functions.matmul)


@operator("Gemm")
def _gemm(
    a: Tensor,
    b: Tensor,
    c: Tensor = None,
    *,
    alpha: float = 1,
    beta: float = 1,
    transA: int = 0,
    transB: int = 0,
) -> Tensor:
    left = np.swapaxes(a, -1, -2) if transA and a.ndim > 1 else a
    return functions.scaled_product(left, b.T if transB else b, c, alpha, beta)


@operator("Einsum")
@rounds_once
def _einsum(*operands: Tensor, equation: str) -> Tensor:
    return np.einsum(equation.replace(" ", ""), *operands, optimize=True)


def _stashed(x: Tensor, stash_type: DType | None) -> Tensor:
    """`x` in the precision of a normalization's statistics. `stash_type` can raise that, but not lower it."""
    return cast(x, np.float64) if stash_type == np.float64 else x


@operator("LayerNormalization")
def _layer_norm(
    x: Tensor,
    scale: Tensor,
    bias: Tensor = None,
    *,
    axis: int = -1,
    epsilon: float = 1e-5,
    stash_type: DType = FLOAT32,
) -> tuple[Tensor, ...]:
    result, *statistics = functions.layer_norm(
        _stashed(x, stash_type), axis_in(x, axis), scale, bias, epsilon
    )
    return cast(result, x.dtype), *(cast(statistic, stash_type) for statistic in statistics)


@operator("RMSNormalization")
def _rms_norm(
    x: Tensor, scale: Tensor, *, axis: int = -1, epsilon: float = 1e-5, stash_type: DType = FLOAT32
) -> Tensor:
    wide = widened(_stashed(x, stash_type))
    reciprocal = 1 / np.sqrt(functions.mean(wide * wide, range(axis_in(x, axis), x.ndim)) + epsilon)
    return cast(wide * reciprocal * widened(scale), scale.dtype)


@operator("GroupNormalization")
def _group_norm(
    x: Tensor,
    scale: Tensor,
    bias: Tensor,
    *,
    num_groups: int,
    epsilon: float = 1e-5,
    stash_type: DType = FLOAT32,
) -> Tensor:
    # Before opset 21 there is one scale per group, and since then one per channel.
    scale, bias = (np.repeat(vector, x.shape[1] // vector.size) for vector in (scale, bias))
    return cast(functions.group_norm(_stashed(x, stash_type), num_groups, scale, bias, epsilon)[0], x.dtype)


@operator("InstanceNormalization")
def _instance_norm(x: Tensor, scale: Tensor, bias: Tensor, *, epsilon: float = 1e-5) -> Tensor:
    return functions.group_norm(x, x.shape[1], scale, bias, epsilon)[0]


@operator("MeanVarianceNormalization")
@rounds_once
def _mean_variance_norm(x: Tensor, *, axes: Sequence[int] = (0, 2, 3), epsilon: float = 1e-9) -> Tensor:
    """Centred, as opset 29 defines it. Earlier definitions take E[x²] - E[x]², which cancels."""
    chosen = [axis_in(x, axis) for axis in axes or range(x.ndim)]
    centred = x - functions.mean(x, chosen)
    return centred / (np.sqrt(functions.mean(centred * centred, chosen)) + epsilon)


@operator("BatchNormalization", training_mode=(0,))
def _batch_norm(
    *operands: Tensor, epsilon: float = 1e-5, momentum: float = 0, training_mode: int = 0
) -> Tensor:
    return functions.batch_norm(*operands, epsilon)


@operator("LpNormalization", p=(1, 2))
@rounds_once
def _lp_norm(x: Tensor, *, axis: int = -1, p: int = 2) -> Tensor:
    norm = np.sum(np.abs(x), axis, keepdims=True) if p == 1 else np.sqrt(np.sum(x * x, axis, keepdims=True))
    return np.where(norm == 0, 0, x / norm)


@operator("LRN")
@rounds_once
def _local_response_norm(
    x: Tensor, *, size: int, alpha: float = 1e-4, beta: float = 0.75, bias: float = 1
) -> Tensor:
    channels = Windows([size], [1], [1], [(size - 1) // 2], [size // 2])
    energy = np.moveaxis(sum_pool(np.moveaxis(x * x, 1, -1), channels), -1, 1)
    return x / (bias + alpha / size * energy) ** beta


def _split_heads(x: Tensor, heads: int) -> Tensor:
    batch, length, width = x.shape
    if heads < 1:
        raise ValueError("inputs with three axes need the number of heads")
    return x.reshape(batch, length, heads, width // heads).transpose(0, 2, 1, 3)


def _merge_heads(x: Tensor) -> Tensor:
    batch, heads, length, width = x.shape
    return x.transpose(0, 2, 1, 3).reshape(batch, length, heads * width)


@operator("Attention", qk_matmul_output_mode=range(4))
def _attention(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    mask: Tensor = None,
    past_key: Tensor = None,
    past_value: Tensor = None,
    key_counts: Tensor = None,
    *,
    is_causal: int = 0,
    q_num_heads: int = 0,
    kv_num_heads: int = 0,
    scale: float | None = None,
    softcap: float = 0,
    softmax_precision: DType | None = None,
    qk_matmul_output_mode: int = 0,
    left_window_size: int = -1,
    right_window_size: int = -1,
) -> tuple[Tensor, ...]:
    is_packed = query.ndim == 3
    if is_packed:
        query = _split_heads(query, q_num_heads)
        key, value = _split_heads(key, kv_num_heads), _split_heads(value, kv_num_heads)
    first_query: Any = 0  # its position among the keys
    if past_key is not None:
        first_query = past_key.shape[2]
        key, value = np.concatenate([past_key, key], 2), np.concatenate([past_value, value], 2)
    (_, heads, queries, _), keys = query.shape, key.shape[2]

    masks = []
    if mask is not None:
        missing = [*[0] * (mask.ndim - 1), keys - mask.shape[-1]]
        masks.append(padded(mask, [0] * mask.ndim, missing, False if mask.dtype == BOOL else -np.inf))
    if key_counts is not None:
        key_counts = key_counts.reshape(-1, 1, 1, 1)
        first_query = key_counts - queries
        masks.append(positions((keys,), 0) < key_counts)
    offsets = functions.key_offsets(queries, keys)
    if is_causal or right_window_size >= 0:
        masks.append(offsets <= first_query + (0 if is_causal else right_window_size))
    if left_window_size >= 0:
        masks.append(offsets >= first_query - left_window_size)

    scores = functions.attention_scores(query, functions.shared_heads(key, heads), scale)
    capped = np.tanh(scores / softcap) * softcap if softcap > 0 else scores
    if softmax_precision == np.float64:
        capped = cast(capped, np.float64)
    bias = functions.attention_bias(masks, capped.dtype)
    output, weights = functions.attend(capped, bias, functions.shared_heads(value, heads))
    exposed = (scores, capped, capped if bias is None else capped + bias, weights)[qk_matmul_output_mode]
    output = cast(output, query.dtype)
    return _merge_heads(output) if is_packed else output, key, value, cast(exposed, query.dtype)


@operator("RotaryEmbedding")
@rounds_once
def _rotary_embedding(
    x: Tensor,
    cosines: Tensor,
    sines: Tensor,
    position_ids: Tensor = None,
    *,
    interleaved: int = 0,
    num_heads: int = 0,
    rotary_embedding_dim: int = 0,
) -> Tensor:
    heads = _split_heads(x, num_heads) if x.ndim == 3 else x
    width = rotary_embedding_dim or heads.shape[-1]
    cosines, sines = (
        (table if position_ids is None else table[position_ids])[:, None, :, : width // 2]
        for table in (cosines, sines)
    )
    halves = (
        (slice(0, width, 2), slice(1, width, 2))
        if interleaved
        else (slice(width // 2), slice(width // 2, width))
    )
    real, imaginary = (heads[..., half] for half in halves)
    pair = real * cosines - imaginary * sines, real * sines + imaginary * cosines
    result = np.stack(pair, -1 if interleaved else -2).reshape(*heads.shape[:-1], width)
    if width < heads.shape[-1]:
        result = np.concatenate([result, heads[..., width:]], -1)
    return _merge_heads(result) if x.ndim == 3 else result
