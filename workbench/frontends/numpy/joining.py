"""Arrays that are put together from others: joins, stacks, insertions and deletions."""

import operator
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Any

import numpy as np

from workbench.frontends.numpy.own_writes import ELEMENT_BY_ELEMENT, may_overlap
from workbench.frontends.numpy.ufuncs import deliver
from workbench.frontends.numpy.views import (
    axis_of,
    expand_dims,
    ravel,
    reshape,
    slice_along,
)
from workbench.frontends.tracing import layout as layouts
from workbench.frontends.tracing.dispatch import call, lowers
from workbench.frontends.tracing.layout import Order
from workbench.frontends.tracing.operands import as_operand, operand_node, result_type
from workbench.frontends.tracing.recording import Unsupported
from workbench.frontends.tracing.tracer import (
    Tracer,
    as_array,
    new_array,
    require_numbers,
    static,
)
from workbench.ir.dtypes import TensorType
from workbench.ir.index_map import IndexMap


def _joined_order(arrays: Sequence[Tracer]) -> Order:
    """Two axes change places only if every piece in which both have a length says so."""
    order: list[int] = []
    for axis in range(arrays[0].ndim):
        place = len(order)
        for earlier in reversed(range(place)):
            other = order[earlier]
            pieces = [x.layout.strides for x in arrays if x.shape[axis] != 1 and x.shape[other] != 1]
            if any(abs(strides[axis]) <= abs(strides[other]) for strides in pieces):
                break
            if pieces:
                place = earlier
        order.insert(place, axis)
    return tuple(order)


@lowers(np.concatenate)
def concatenate(
    arrays: Any, /, axis: Any = 0, out: Any = None, *, dtype: Any = None, casting: Any = "same_kind"
) -> Tracer:
    overwrites_pieces = type(out) is Tracer and may_overlap(out, arrays)
    if overwrites_pieces and axis is None:
        out.recording.fail(ELEMENT_BY_ELEMENT)
    pieces = [as_array(piece) if axis is not None else ravel(piece) for piece in arrays]
    if not pieces or not all(piece.shape for piece in pieces):
        raise ValueError("need at least one array to concatenate, and none that is zero-dimensional")
    axis = axis_of(axis or 0, pieces[0].ndim)
    frames = [(piece.ndim, *piece.shape[:axis], *piece.shape[axis + 1 :]) for piece in pieces]
    if any(frame != frames[0] for frame in frames):
        raise ValueError(
            "all the input array dimensions except for the concatenation axis must match exactly"
        )
    if out is not None and dtype is not None:
        raise TypeError("concatenate() only takes `out` or `dtype` as an argument, but both were provided.")
    common = result_type(*map(as_operand, arrays)) if out is None else out.dtype
    dtype = common if dtype is None else np.dtype(dtype)
    require_numbers(dtype)
    if not all(np.can_cast(piece.dtype, dtype, casting) for piece in pieces):
        raise TypeError(f"Cannot cast array data to {dtype!r} according to the rule {casting!r}")

    builder = pieces[0].recording.builder
    starts = [0, *accumulate(piece.shape[axis] for piece in pieces)]
    shape = (*pieces[0].shape[:axis], starts[-1], *pieces[0].shape[axis + 1 :])
    if overwrites_pieces and out.shape == shape:  # NumPy stores one piece before it reads the next
        for piece, (start, stop) in zip(pieces, pairwise(starts), strict=True):
            slice_along(out, axis, start, stop)[...] = piece
        return out  # type: ignore[no-any-return]
    order = _joined_order(pieces)
    node = builder.empty(TensorType(layouts.permuted(shape, order), dtype))
    for piece, start in zip(pieces, starts, strict=False):
        value = operand_node(piece, dtype, piece.shape, order)
        node = builder.update(node, IndexMap.window(value.shape, [start * (a == axis) for a in order]), value)
    return deliver(new_array(node, order), out)


@lowers(np.stack)
def stack(
    arrays: Any, axis: Any = 0, out: Any = None, *, dtype: Any = None, casting: Any = "same_kind"
) -> Any:
    pieces = [as_array(piece) for piece in arrays]
    if not pieces or any(piece.shape != pieces[0].shape for piece in pieces):
        raise ValueError("need at least one array to stack, and all must have the same shape")
    expanded = [expand_dims(piece, axis) for piece in pieces]
    return call(np.concatenate, expanded, axis, out=out, dtype=dtype, casting=casting)


@lowers(np.hstack)
def _hstack(tup: Any, *, dtype: Any = None, casting: Any = "same_kind") -> Any:
    pieces = [np.atleast_1d(as_array(piece)) for piece in tup]
    return call(np.concatenate, pieces, int(any(x.ndim > 1 for x in pieces)), dtype=dtype, casting=casting)


@lowers(np.vstack)
def _vstack(tup: Any, *, dtype: Any = None, casting: Any = "same_kind") -> Any:
    return call(
        np.concatenate, [np.atleast_2d(as_array(piece)) for piece in tup], dtype=dtype, casting=casting
    )


@lowers(np.dstack)
def _dstack(tup: Any) -> Any:
    return call(np.concatenate, [np.atleast_3d(as_array(piece)) for piece in tup], 2)


@lowers(np.column_stack)
def _column_stack(tup: Any) -> Any:
    return call(np.concatenate, [x if x.ndim > 1 else reshape(x, (x.size, 1)) for x in map(as_array, tup)], 1)


@lowers(np.block)
def _block(arrays: Any) -> Any:
    """For a row of blocks, or a list of such rows."""
    is_grid = type(arrays) is list and all(type(row) is list for row in arrays)
    rows = arrays if is_grid else [arrays]
    if type(arrays) is not list or any(isinstance(x, list | tuple) for row in rows for x in row):
        raise Unsupported("`block` compiles for lists that are at most two deep")
    rank = max(1 + is_grid, *(np.ndim(piece) for row in rows for piece in row))
    joined = [concatenate([call(np.array, piece, ndmin=rank) for piece in row], -1) for row in rows]
    return concatenate(joined, -2) if is_grid else joined[0]


def _insert_at_several(arr: Tracer, places: Any, values: Any, axis: int) -> Any:
    """Appends the values, and then takes each slice from where NumPy would put it."""
    length = arr.shape[axis]
    new = call(np.array, values, arr.dtype, ndmin=arr.ndim)
    count = np.insert(np.empty(length), places, 0).size - length
    if count == 1:  # one place takes any number of values
        count = new.shape[axis]
    new = np.broadcast_to(new, (*arr.shape[:axis], count, *arr.shape[axis + 1 :]))
    sources = np.insert(np.arange(length), places, length + np.arange(count))
    return call(np.take, concatenate([arr, new], axis), sources, axis)


@lowers(np.insert)
def _insert(arr: Any, obj: Any, values: Any, axis: Any = None) -> Any:
    arr, place = as_array(arr), static(obj)
    arr, axis = (ravel(arr), 0) if axis is None else (arr, axis_of(axis, arr.ndim))
    order = "F" if arr.flags.f_contiguous and not arr.flags.c_contiguous else "C"
    if np.ndim(values) > arr.ndim:
        raise Unsupported("`insert` compiles for values with no more axes than the array")
    if type(place) is not int and (np.ndim(place) or type(place) is slice):
        return _insert_at_several(arr, place, values, axis).copy(order)
    place = operator.index(place)
    if abs(place) > arr.shape[axis]:
        raise IndexError(f"index {place} is out of bounds for axis {axis} with size {arr.shape[axis]}")
    new = np.moveaxis(call(np.array, values, arr.dtype, ndmin=arr.ndim), 0, axis)
    new = np.broadcast_to(new, (*arr.shape[:axis], new.shape[axis], *arr.shape[axis + 1 :]))
    joined = concatenate([slice_along(arr, axis, 0, place), new, slice_along(arr, axis, place)], axis)
    return joined.copy(order)


@lowers(np.append)
def _append(arr: Any, values: Any, axis: Any = None) -> Any:
    return call(np.concatenate, [as_array(arr), as_array(values)], axis)


@lowers(np.delete)
def _delete(arr: Any, obj: Any, axis: Any = None) -> Any:
    arr = as_array(arr)
    arr, axis = (ravel(arr), 0) if axis is None else (arr, axis_of(axis, arr.ndim))
    places = np.arange(arr.shape[axis])
    kept = np.delete(places, static(obj))
    if np.size(obj) != 1 and not isinstance(obj, slice):  # NumPy lays the two cases out differently
        return arr[(*[slice(None)] * axis, kept)]
    order = "F" if arr.flags.f_contiguous else "C"
    gone = np.delete(places, kept)
    if len(gone) and gone[-1] - gone[0] < len(gone) and arr.recording.may_depart_from_release():
        before = [slice(None)] * axis  # two windows are copied faster than an index is followed
        ends = arr[(*before, slice(int(gone[0])))], arr[(*before, slice(int(gone[-1]) + 1, None))]
        return call(np.concatenate, ends, axis).copy(order)
    return call(np.take, arr, kept, axis).copy(order)
