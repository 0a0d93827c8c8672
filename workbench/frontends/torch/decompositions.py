"""The rules by which PyTorch reduces its operators to those that we translate."""

import math
from typing import Any

import torch
from torch import Tensor
from torch._decomp import core_aten_decompositions, get_decompositions
from torch.fx.experimental.symbolic_shapes import statically_known_true
from torch.nn import functional

from workbench.frontends.torch.registry import LOWERINGS

#: PyTorch has rules for these, but leaves them out of its core set.
_ALSO_DECOMPOSED = """_adaptive_avg_pool2d _native_batch_norm_legit grid_sampler_2d linalg_vector_norm
    upsample_bilinear2d upsample_nearest2d upsample_bicubic2d"""

#: In training, attention with at most so many scores for each head is ordinary products.
_MOST_SCORES = 256 * 256

_PADDING_MASK = 1  # the `mask_type` of a mask with one row for each sequence of the batch


def name_of(target: Any) -> str:
    """An operator's name among the lowerings."""
    return str(target).removeprefix("aten.")


def decompositions(*, is_training: bool = False) -> dict[Any, Any]:
    aten = torch.ops.aten
    table = {
        **core_aten_decompositions(),
        **get_decompositions([getattr(aten, name) for name in _ALSO_DECOMPOSED.split()]),
        # For inference, `torch.nn` replaces whole layers with these two, and has no rule to undo that.
        aten._native_multi_head_attention.default: _multi_head_attention,
        aten._transformer_encoder_layer_fwd.default: _encoder_layer,
    }
    table = {target: rule for target, rule in table.items() if name_of(target) not in LOWERINGS}
    if is_training:
        table[aten._scaled_dot_product_flash_attention_for_cpu.default] = _attention
        table[aten._scaled_dot_product_flash_attention_for_cpu_backward.default] = _attention_backward
    return table


def _scores(
    query: Tensor, key: Tensor, dropout: float, is_causal: bool, mask: Tensor | None, scale: float
) -> Tensor | None:
    """None where PyTorch's own kernel, which never holds all scores, is to run."""
    is_short = statically_known_true(query.shape[-2] * key.shape[-2] <= _MOST_SCORES)
    if dropout or not is_short or query.shape[:-2] != key.shape[:-2] or query.dtype.itemsize < 4:
        return None
    scores = query @ key.mT * scale
    if is_causal:
        scores = scores.masked_fill(torch.ones(scores.shape[-2:], dtype=torch.bool).triu(1), -math.inf)
    return scores if mask is None else scores + mask


def _laid_out_like(value: Tensor, like: Tensor) -> Tensor:
    """Later views count on the strides that PyTorch's kernel gives."""
    order = like.dim_order()
    return value.permute(order).contiguous().permute([order.index(axis) for axis in range(len(order))])


def _attention(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    *,
    attn_mask: Tensor | None = None,
    scale: float | None = None,
) -> Any:
    scale = query.shape[-1] ** -0.5 if scale is None else scale
    if (scores := _scores(query, key, dropout_p, is_causal, attn_mask, scale)) is None:
        return NotImplemented
    largest = scores.amax(-1, keepdim=True)
    is_hidden = largest == -math.inf  # such a row gives zeros
    largest = largest.masked_fill(is_hidden, 0)
    weights = (scores - largest).exp()
    total = weights.sum(-1, keepdim=True).masked_fill(is_hidden, 1)
    return _laid_out_like(weights @ value / total, query), (total.log() + largest).squeeze(-1)


def _attention_backward(
    given: Tensor,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    result: Tensor,
    logsumexp: Tensor,
    dropout_p: float,
    is_causal: bool,
    *,
    attn_mask: Tensor | None = None,
    scale: float | None = None,
) -> Any:
    scale = query.shape[-1] ** -0.5 if scale is None else scale
    if (scores := _scores(query, key, dropout_p, is_causal, attn_mask, scale)) is None:
        return NotImplemented
    weights = (scores - logsumexp.unsqueeze(-1)).exp()
    by_scores = weights * (given @ value.mT - (given * result).sum(-1, keepdim=True)) * scale
    gradients = by_scores @ key, by_scores.mT @ query, weights.mT @ given
    return tuple(each.transpose(1, 2).contiguous().transpose(1, 2) for each in gradients)


def _multi_head_attention(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    width: int,
    heads: int,
    in_weight: Tensor,
    in_bias: Tensor,
    out_weight: Tensor,
    out_bias: Tensor,
    mask: Tensor | None = None,
    need_weights: bool = True,
    average_attn_weights: bool = True,
    mask_type: int | None = None,
) -> tuple[Tensor, Tensor]:
    query, key, value = (
        functional.linear(x, weight, bias).view(*x.shape[:2], heads, width // heads).transpose(1, 2)
        for x, weight, bias in zip((query, key, value), in_weight.chunk(3), in_bias.chunk(3), strict=True)
    )
    scores = query @ key.mT * (1 / math.sqrt(width // heads))
    if mask is not None:
        hidden = mask[:, None, None] if mask_type == _PADDING_MASK and mask.ndim == 2 else mask
        scores = scores.masked_fill(hidden != 0, -math.inf)
    weights = scores.softmax(-1)
    output = functional.linear((weights @ value).transpose(1, 2).flatten(2), out_weight, out_bias)
    if not need_weights:
        return output, output.new_empty(0)
    return output, weights.mean(1) if average_attn_weights else weights


def _encoder_layer(x: Tensor, *options: Any) -> Tensor:
    """`nn.TransformerEncoderLayer` for inference.

    `options` holds the six arguments of `_multi_head_attention` after `value`, three settings, the weight
    and bias of two norms and two linear layers, and optionally the mask and its type.
    """
    attention, (use_gelu, norm_first, epsilon) = options[:6], options[6:9]
    first_norm, second_norm, widen, narrow = (options[start : start + 2] for start in range(9, 17, 2))
    mask, mask_type = (*options[17:], None, None)[:2]

    def attend(y: Tensor) -> Tensor:
        return _multi_head_attention(y, y, y, *attention, mask, False, True, mask_type)[0]  # type: ignore[call-arg]

    def feed_forward(y: Tensor) -> Tensor:
        hidden = functional.linear(y, *widen)
        return functional.linear(functional.gelu(hidden) if use_gelu else hidden.relu(), *narrow)

    for layer, (scale, bias) in ((attend, first_norm), (feed_forward, second_norm)):
        if norm_first:
            x = x + layer(functional.layer_norm(x, x.shape[-1:], scale, bias, epsilon))
        else:
            x = functional.layer_norm(x + layer(x), x.shape[-1:], scale, bias, epsilon)
    return x
