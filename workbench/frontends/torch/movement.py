"""Views, copies, creation and indexing."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from workbench.frontends.layers import tensors
from workbench.frontends.layers.tensors import (
    Tensor,
    along,
    as_tensor,
    assigned,
    axis_key,
    cast,
    element_key,
    int_of,
    widened,
)
from workbench.frontends.torch.registry import lowers
from workbench.frontends.tracing.recording import is_traced_as_released
from workbench.frontends.tracing.tracer import Tracer
from workbench.ir.sizes import is_fixed


def _has_axes(x: Any, *others: Any) -> bool:
    return bool(x.ndim)


@lowers("alias clone detach lift_fresh_copy")
def _same(x: Tensor) -> Tensor:
    return x


@lowers("_to_copy prims.convert_element_type.default")
def _converted(x: Tensor) -> Tensor:
    return widened(x)


@lowers("copy")
def _copy(target: Tensor, source: Tensor) -> Tensor:
    return np.broadcast_to(widened(source), target.shape)


@lowers("view _unsafe_view")
def _view(x: Tensor, shape: Sequence[int]) -> Tensor:
    return x.reshape(tuple(shape))


@lowers("expand")
def _expand(x: Tensor, shape: Sequence[int], implicit: bool) -> Tensor:
    return tensors.expanded(x, [x.shape[axis - len(shape)] if n == -1 else n for axis, n in enumerate(shape)])


@lowers("squeeze.dims squeeze.dim")
def _squeeze(x: Tensor, axes: Any) -> Tensor:
    return np.squeeze(x, tuple(axis for axis in np.ravel(axes).tolist() if x.ndim and x.shape[axis] == 1))


lowers("permute")(np.transpose)
lowers("unsqueeze")(np.expand_dims)
lowers("diagonal")(np.diagonal)
lowers("repeat")(np.tile)
lowers("flip", applies=_has_axes)(np.flip)
lowers("select.int", indices=(2,))(along)
lowers("split_with_sizes")(tensors.split)
lowers("sym_size.int")(lambda x, axis: x.shape[axis])
lowers("sym_numel")(lambda x: x.size)


@lowers("slice.Tensor")
def _slice(x: Tensor, axis: int, start: int | None, end: int | None, step: int) -> Tensor:
    return along(x, axis, slice(start, end, step))


@lowers("slice_scatter")
def _assign_slice(x: Tensor, value: Tensor, axis: int, *bounds: int | None) -> Tensor:
    return assigned(x, axis_key(x, axis, slice(*bounds)), value)


@lowers("cat")
def _concatenate(pieces: Sequence[Tensor], axis: int, *, dtype: Any) -> Tensor:
    kept = [cast(piece, dtype) for piece in pieces if piece.shape != (0,)]  # PyTorch skips these at any rank
    return np.concatenate(kept, axis) if len(kept) > 1 else (kept or pieces)[0]


@lowers("constant_pad_nd")
def _pad(x: Tensor, amounts: Sequence[int], value: float) -> Tensor:
    last_first = [*amounts, *[0] * (2 * x.ndim - len(amounts))]
    return tensors.padded(x, last_first[-2::-2], last_first[::-2], value)


@lowers("full")
def _full(shape: Sequence[int], value: float, *, dtype: Any) -> Tensor:
    return tensors.filled(shape, value, dtype)


lowers("full_like")(lambda x, value, *, dtype: _full(x.shape, value, dtype=dtype))
lowers("scalar_tensor")(lambda value, *, dtype: _full((), value, dtype=dtype))
lowers("empty.memory_format empty_strided empty_permuted")(
    lambda shape, *_, dtype: _full(shape, 0, dtype=dtype)
)


@lowers("arange.start_step")
def _arange(start: float, end: float, step: float, *, dtype: Any) -> Tensor:
    """For integers PyTorch truncates the start and the step, but only for int64 before it counts."""
    bounds = map(int_of, (start, end, step)) if dtype == np.int64 else (start, end, step)
    first, stride = map(int_of, (start, step)) if dtype.kind in "iu" else (start, step)
    counts = tensors.counted(tensors.range_length(*bounds)) * stride
    return (counts if is_fixed(first) else tensors.lifted(counts)) + first


def _unsigned(indices: Tensor) -> Tensor:
    """Refuse negative indices. In PyTorch only `x[indices]` counts from the end."""
    tensors.require_none(indices < 0, IndexError, "an index is negative")
    return indices


@lowers("embedding")
def _embedding(table: Tensor, indices: Tensor, *for_training: Any) -> Tensor:
    return np.take(table, _unsigned(indices), 0)


@lowers("index_select", applies=_has_axes)
def _index_select(x: Tensor, axis: int, indices: Tensor) -> Tensor:
    return np.take(x, _unsigned(indices).reshape(indices.size), axis)


def _is_elementwise_index(x: Any, axis: int, indices: Any, *others: Any) -> bool:
    return bool(x.ndim == indices.ndim > 0)


@lowers("gather", applies=_is_elementwise_index)
def _gather(x: Tensor, axis: int, indices: Tensor, sparse_gradient: bool) -> Tensor:
    return x[element_key(_unsigned(indices), axis)]


@lowers("scatter.src scatter.value", applies=_is_elementwise_index)
def _scatter(x: Tensor, axis: int, indices: Tensor, source: Any) -> Tensor:
    value = source[tuple(map(slice, indices.shape))] if np.ndim(source) else cast(as_tensor(source), x.dtype)
    return assigned(x, element_key(_unsigned(indices), axis), value)


def _has_no_masks(x: Any, indices: Sequence[Any], *others: Any) -> bool:
    return all(index is None or index.element_size() > 1 for index in indices)


def _key(indices: Sequence[Tensor]) -> tuple[Any, ...]:
    return tuple(slice(None) if index is None else index for index in indices)


@lowers("index.Tensor _unsafe_index.Tensor", applies=_has_no_masks)
def _index(x: Tensor, indices: Sequence[Tensor]) -> Tensor:
    axes = [axis for axis, index in enumerate(indices) if index is not None]
    if len(axes) == 1 and (padding := _as_padding(indices[axes[0]], x.shape[axes[0]])):
        mode, widths = padding
        return np.pad(x, [widths if axis in axes else (0, 0) for axis in range(x.ndim)], mode)
    return x[_key(indices)]


def _as_padding(index: Tensor, extent: int) -> tuple[Any, tuple[int, int]] | None:
    """PyTorch spells its padding layers as lookups, which kernels would make element by element."""
    known = index.known(pin=False) if type(index) is Tracer else index
    if known is None or known.ndim != 1 or not is_fixed(extent) or not 1 < extent < len(known):
        return None
    for mode, before in (("reflect", int(known[0])), ("edge", int(np.argmax(known > 0)) - 1)):
        widths = before, len(known) - extent - before
        if min(widths) >= 0 and np.array_equal(known, np.pad(np.arange(extent), widths, mode)):  # type: ignore[call-overload]
            return None if is_traced_as_released() else (mode, widths)
    return None


@lowers(
    "index_put",
    applies=lambda x, indices, value, adds: _has_no_masks(x, indices) and (not adds or x.dtype.itemsize >= 4),
)
def _assign(x: Tensor, indices: Sequence[Tensor], value: Tensor, adds: bool) -> Tensor:
    if not adds:
        return assigned(x, _key(indices), value)
    result = x.copy()
    np.add.at(result, _key(indices), value)
    return result
