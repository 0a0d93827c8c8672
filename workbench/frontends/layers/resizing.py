"""Resampling along one axis, at positions that are known while tracing."""

import numpy as np

from workbench.frontends.layers.tensors import Tensor, floating
from workbench.ir.dtypes import Array


def nearest(x: Tensor, axis: int, sources: Array) -> Tensor:
    """The elements at whole positions, which are clamped into range."""
    extent = x.shape[axis]
    chosen = np.clip(sources, 0, extent - 1).astype(np.int64)
    factor = len(chosen) // max(extent, 1)
    if np.array_equal(chosen, np.repeat(np.arange(extent), factor)):  # which needs no table of indices
        return x if factor == 1 else np.repeat(x, factor, axis)
    return np.take(x, chosen, axis)


def interpolated(x: Tensor, axis: int, sources: Array, cubic: float | None, exclude_outside: bool) -> Tensor:
    """The values at the fractional positions `sources`. Linear, unless `cubic` gives a cubic's coefficient.

    A neighbour past the edge repeats the edge, or with `exclude_outside` gets no weight.
    """
    if np.array_equal(sources, np.arange(x.shape[axis])):
        return x
    x = floating(x)
    taps = np.floor(sources) + np.array([0, 1] if cubic is None else [-1, 0, 1, 2])[:, None]
    distance = np.abs(taps - sources)
    if cubic is None:
        weights = 1 - distance
    else:
        near = ((cubic + 2) * distance - (cubic + 3)) * distance**2 + 1
        weights = np.where(distance <= 1, near, cubic * (distance - 1) * (distance - 2) ** 2)
    if exclude_outside:
        weights *= (taps >= 0) & (taps < x.shape[axis])
        weights /= weights.sum(0)
    weights = weights.astype(x.dtype).reshape(*weights.shape, *[1] * (x.ndim - axis - 1))
    first, *others = (nearest(x, axis, tap) * weight for tap, weight in zip(taps, weights, strict=True))
    return sum(others, first)
