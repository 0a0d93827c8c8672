"""Operators that read or write at positions held in a tensor. An index out of range raises `IndexError`."""

from typing import Any

import numpy as np

from workbench.frontends.layers.tensors import (
    Tensor,
    along,
    assigned,
    cast,
    element_key,
    number_in,
    positions,
)
from workbench.frontends.onnx.registry import integers, operator
from workbench.ir.dtypes import INT64


@operator("Gather")
def _gather(data: Tensor, indices: Tensor, *, axis: int = 0) -> Tensor:
    index = None if indices.ndim else number_in(indices)
    return np.take(data, indices, axis) if index is None else along(data, axis, index)


@operator("GatherElements")
def _gather_elements(data: Tensor, indices: Tensor, *, axis: int = 0) -> Tensor:
    return data[element_key(indices, axis)]


def _tuples(indices: Tensor, batch_axes: int = 0) -> tuple[Tensor, ...]:
    batches = (positions(indices.shape[:-1], axis) for axis in range(batch_axes))
    return (*batches, *(indices[..., axis] for axis in range(indices.shape[-1])))


@operator("GatherND")
def _gather_tuples(data: Tensor, indices: Tensor, *, batch_dims: int = 0) -> Tensor:
    if not indices.shape[-1]:
        frame = indices.shape[:-1]
        spaced = np.expand_dims(data, tuple(range(batch_dims, len(frame))))
        return np.broadcast_to(spaced, (*frame, *data.shape[batch_dims:]))
    return data[_tuples(indices, batch_dims)]


@operator("ScatterElements", reduction=("none",))
def _scatter_elements(
    data: Tensor, indices: Tensor, updates: Tensor, *, axis: int = 0, reduction: str = "none"
) -> Tensor:
    return assigned(data, element_key(indices, axis), updates)


@operator("ScatterND", reduction=("none",))
def _scatter_tuples(data: Tensor, indices: Tensor, updates: Tensor, *, reduction: str = "none") -> Tensor:
    return assigned(data, _tuples(indices), updates)


@operator("OneHot", known="depth")
def _one_hot(indices: Tensor, depth: Any, values: Tensor, *, axis: int = -1) -> Tensor:
    (count,) = integers(depth)
    chosen = np.expand_dims(cast(indices, INT64), axis)
    classes = positions((count,) * chosen.ndim, axis)
    return np.where((chosen == classes) | (chosen == classes - count), values[1], values[0])
