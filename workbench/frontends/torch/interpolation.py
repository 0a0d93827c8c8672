"""Keeps `interpolate` whole where PyTorch's decomposition of it gives other values than its eager kernels.

PyTorch decomposes it before it consults a backend's rules, so the calls are replaced in TorchDynamo's graph.
"""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from torch.fx import GraphModule
from torch.nn import functional


def guard_interpolations(module: GraphModule) -> None:
    """Make each call of `interpolate` in the graph choose between its decomposition and the eager kernel."""
    for inner in module.modules():
        if isinstance(inner, GraphModule):
            for target, replacement in _REPLACEMENTS.items():
                for node in inner.graph.find_nodes(op="call_function", target=target):
                    node.target = replacement
                    inner.recompile()


def _interpolate(
    input: Tensor,
    size: Any = None,
    scale_factor: Any = None,
    mode: str = "nearest",
    align_corners: bool | None = None,
    recompute_scale_factor: bool | None = None,
    antialias: bool = False,
) -> Tensor:
    result: Tensor = functional.interpolate(
        input, size, scale_factor, mode, align_corners, recompute_scale_factor, antialias
    )
    factors = None
    if scale_factor is not None and not recompute_scale_factor:
        factors = (
            scale_factor if isinstance(scale_factor, list | tuple) else [scale_factor] * (input.ndim - 2)
        )
    if _decomposes_exactly(input, result, factors, mode):
        return result
    lengths = None if factors else result.shape[2:]
    return torch.ops.workbench.interpolate(input, lengths, factors, mode, align_corners, antialias)  # type: ignore[no-any-return]


def _decomposes_exactly(x: Tensor, result: Tensor, factors: Sequence[float] | None, mode: str) -> bool:
    axes = list(zip(x.shape[2:], result.shape[2:], strict=True))
    if not mode.startswith("nearest"):
        if not x.is_floating_point():  # the kernels for bytes work in fixed point
            return False
    elif x.dtype == torch.float64 and any(new % old for old, new in axes):  # positions are in float64 too
        return False
    # Where a length stays or doubles, some kernels ignore the factor. Which one runs depends on the layout.
    return factors is None or not any(
        factor != whole and new == whole * old
        for factor, (old, new) in zip(factors, axes, strict=True)
        for whole in (1, 2)
    )


def _upsample_bilinear(input: Tensor, size: Any = None, scale_factor: Any = None) -> Tensor:
    return _interpolate(input, size, scale_factor, "bilinear", True)


_REPLACEMENTS: dict[Any, Any] = {
    functional.interpolate: _interpolate,
    functional.upsample: _interpolate,
    functional.upsample_nearest: _interpolate,
    functional.upsample_bilinear: _upsample_bilinear,
}


def _eager(
    x: Tensor,
    size: Sequence[int] | None,
    factors: Sequence[float] | None,
    mode: str,
    align_corners: bool | None,
    antialias: bool,
) -> Tensor:
    return functional.interpolate(x, size, factors, mode, align_corners, None, antialias)


# An operator that has no lowering, and so runs in PyTorch.
torch.library.custom_op("workbench::interpolate", _eager, mutates_args=()).register_fake(_eager)
