"""Copies that put elements in new places: joins, pads, rolls, repeats and differences."""

import operator
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any

import numpy as np

from workbench.frontends.numpy import layout as layouts
from workbench.frontends.numpy.dispatch import call, lowers
from workbench.frontends.numpy.indexing import assigned
from workbench.frontends.numpy.layout import Order
from workbench.frontends.numpy.recording import Unsupported
from workbench.frontends.numpy.tracer import Tracer, as_array, new_array, require_held, static
from workbench.frontends.numpy.ufuncs import as_operand, deliver, operand_node, result_type
from workbench.frontends.numpy.views import (
    axes_of,
    axis_of,
    broadcast_to,
    expand_dims,
    ravel,
    reshape,
    shape_of,
    slice_along,
    transpose,
)
from workbench.ir.dtypes import BOOL, FLOAT64, TensorType
from workbench.ir.index import Axis, Index
from workbench.ir.index_map import IndexMap
from workbench.ir.primitives import Constant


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
    pieces = [as_array(piece) if axis is not None else ravel(piece) for piece in arrays]
    if not pieces or not all(piece.shape for piece in pieces):
        raise ValueError("need at least one array to concatenate, and none that is zero-dimensional")
    axis = axis_of(axis or 0, pieces[0].ndim)
    if len({(piece.ndim, *piece.shape[:axis], *piece.shape[axis + 1 :]) for piece in pieces}) > 1:
        raise ValueError(
            "all the input array dimensions except for the concatenation axis must match exactly"
        )
    if out is not None and dtype is not None:
        raise TypeError("concatenate() only takes `out` or `dtype` as an argument, but both were provided.")
    common = result_type(*map(as_operand, arrays)) if out is None else out.dtype
    dtype = common if dtype is None else np.dtype(dtype)
    require_held(dtype)
    if not all(np.can_cast(piece.dtype, dtype, casting) for piece in pieces):
        raise TypeError(f"Cannot cast array data to {dtype!r} according to the rule {casting!r}")

    builder = pieces[0].recording.builder
    starts = [0, *accumulate(piece.shape[axis] for piece in pieces)]
    shape = (*pieces[0].shape[:axis], starts[-1], *pieces[0].shape[axis + 1 :])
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
    if len({piece.shape for piece in pieces}) != 1:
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


@lowers(np.insert)
def _insert(arr: Any, obj: Any, values: Any, axis: Any = None) -> Any:
    arr, place = as_array(arr), static(obj)
    arr, axis = (ravel(arr), 0) if axis is None else (arr, axis_of(axis, arr.ndim))
    if type(place) is not int or np.ndim(values) > arr.ndim:
        raise Unsupported("`insert` compiles for one place")
    if abs(place) > arr.shape[axis]:
        raise IndexError(f"index {place} is out of bounds for axis {axis} with size {arr.shape[axis]}")
    new = np.moveaxis(call(np.array, values, arr.dtype, ndmin=arr.ndim), 0, axis)
    new = np.broadcast_to(new, (*arr.shape[:axis], new.shape[axis], *arr.shape[axis + 1 :]))
    joined = concatenate([slice_along(arr, axis, 0, place), new, slice_along(arr, axis, place)], axis)
    return joined.copy("F" if arr.flags.f_contiguous and not arr.flags.c_contiguous else "C")


@lowers(np.append)
def _append(arr: Any, values: Any, axis: Any = None) -> Any:
    return call(np.concatenate, [as_array(arr), as_array(values)], axis)


@lowers(np.delete)
def _delete(arr: Any, obj: Any, axis: Any = None) -> Any:
    arr = as_array(arr)
    arr, axis = (ravel(arr), 0) if axis is None else (arr, axis_of(axis, arr.ndim))
    kept = np.delete(np.arange(arr.shape[axis]), static(obj))
    if np.size(obj) != 1 and not isinstance(obj, slice):  # NumPy lays the two cases out differently
        return arr[(*[slice(None)] * axis, kept)]
    return call(np.take, arr, kept, axis).copy("F" if arr.flags.f_contiguous else "C")


def _remapped(
    array: Tracer, axis: int, extent: int, source: Callable[[Index], Index], order: Order | None
) -> Tracer:
    """A copy in which `axis` has a new extent, and holds at each position `i` the element `source(i)`."""
    require_held(array.dtype)
    index = source(Index.of(Axis(extent, axis))) if extent else Index.of(0)
    view = layouts.along(array.shape, axis, extent, index)
    return new_array(
        array.recording.builder.reindex(array.read(), layouts.aligned(view, view.shape, order)), order
    )


@lowers(np.roll)
def roll(a: Any, shift: Any, axis: Any = None) -> Tracer:
    a = as_array(a)
    if axis is None:
        return reshape(roll(ravel(a), shift, 0), a.shape)
    order = layouts.copy_order(a.shape, a.layout.strides, "K")
    result: Tracer = a.copy("K")
    for distance, one in np.broadcast(shape_of(shift), shape_of(axis)):
        one = axis_of(one, a.ndim)
        result = _remapped(result, one, a.shape[one], _wrapping(int(distance), a.shape[one]), order)
    return result


def _wrapping(start: int, extent: int) -> Callable[[Index], Index]:
    return lambda i: (i - start) % extent


def _shift_spectrum(direction: int) -> Callable[..., Any]:
    def lowering(x: Any, axes: Any = None) -> Any:
        x = as_array(x)
        axes = axes_of(axes, x.ndim)
        return np.roll(x, [direction * (x.shape[axis] // 2) for axis in axes], axes)

    return lowering


lowers(np.fft.fftshift)(_shift_spectrum(1))
lowers(np.fft.ifftshift)(_shift_spectrum(-1))


@lowers(np.tile)
def _tile(A: Any, reps: Any) -> Tracer:
    array, counts = as_array(A), shape_of(reps)
    if min(counts, default=0) < 0:
        raise ValueError("negative dimensions are not allowed")
    result: Tracer = reshape(array, (1,) * (len(counts) - array.ndim) + array.shape)[...].copy("K")
    for axis, count in enumerate(counts, result.ndim - len(counts)):
        if count != 1:
            result = _remapped(
                result, axis, result.shape[axis] * count, _wrapping(0, result.shape[axis]), None
            )
    return result


@lowers(np.repeat)
def _repeat(a: Any, repeats: Any, axis: Any = None) -> Any:
    a, repeats = as_array(a), static(repeats)
    a, axis = (ravel(a), 0) if axis is None or not a.shape else (a, axis_of(axis, a.ndim))
    if np.size(repeats) != 1:
        return call(np.take, a, np.repeat(np.arange(a.shape[axis]), repeats), axis)
    (count,) = shape_of(repeats)
    if count < 0:
        raise ValueError("negative dimensions are not allowed")
    return _remapped(a, axis, a.shape[axis] * count, lambda i: i // count, None)


def _mirroring(before: int, extent: int, repeats_edge: bool) -> Callable[[Index], Index]:
    """A triangle wave, written as a rising ramp minus a falling one."""
    period = 2 * extent if repeats_edge else max(2 * extent - 2, 1)

    def source(i: Index) -> Index:
        phase = (i - before) % period
        return (phase.clamp(extent) - (phase - (extent - 1 + repeats_edge)).clamp(extent)).clamp(extent)

    return source


@lowers(np.pad)
def _pad(array: Any, pad_width: Any, mode: Any = "constant", *, constant_values: Any = None) -> Tracer:
    array, widths = as_array(array), np.asarray(static(pad_width))
    require_held(array.dtype)
    if widths.dtype.kind != "i":
        raise Unsupported("`pad` compiles with widths that are integers")
    if widths.min() < 0:
        raise ValueError("index can't contain negative values")
    pairs = np.broadcast_to(widths, (array.ndim, 2)).tolist()
    if array.flags.f_contiguous and not array.flags.c_contiguous and np.size(constant_values) == 1:
        # NumPy keeps Fortran order.
        return transpose(_pad(transpose(array), pairs[::-1], mode, constant_values=constant_values))
    if mode == "constant":
        return _pad_with_values(array, pairs, 0 if constant_values is None else constant_values)
    if mode not in ("edge", "wrap", "reflect", "symmetric") or constant_values is not None or not array.size:
        raise Unsupported(f"`pad` cannot be compiled with mode {mode!r} and these arguments")
    result: Tracer = array.copy()
    for axis, ((before, after), extent) in enumerate(zip(pairs, array.shape, strict=True)):
        sources = {"edge": _clamping(before, extent), "wrap": _wrapping(before, extent)}
        source = sources.get(mode) or _mirroring(before, extent, mode == "symmetric")
        result = _remapped(result, axis, before + extent + after, source, None)
    return result


def _clamping(start: int, extent: int) -> Callable[[Index], Index]:
    return lambda i: (i - start).clamp(extent)


def _pad_with_values(array: Tracer, pairs: Sequence[Sequence[int]], values: Any) -> Tracer:
    builder, values = array.recording.builder, as_array(values)
    shape = tuple(before + extent + after for (before, after), extent in zip(pairs, array.shape, strict=True))
    known = values.known(pin=False) if values.size == 1 else None
    fill = assigned(0 if known is None else known.item(), array.dtype, (), None).primitive
    assert isinstance(fill, Constant)
    result = new_array(
        builder.reindex(array.read(), IndexMap.window(shape, [-before for before, _ in pairs]), fill)
    )
    if known is None:
        values = broadcast_to(values, (array.ndim, 2))
        for axis, (before, after) in enumerate(pairs):
            slice_along(result, axis, 0, before)[...] = values[axis, 0]
            slice_along(result, axis, shape[axis] - after)[...] = values[axis, 1]
    return result


@lowers(np.diff)
def diff(a: Any, n: Any = 1, axis: Any = -1, prepend: Any = None, append: Any = None) -> Any:
    a, n = as_array(a), operator.index(n)
    if n < 0:
        raise ValueError(f"order must be non-negative but got {n}")
    if n == 0:
        return a
    axis = axis_of(axis, a.ndim)
    if prepend is not None or append is not None:
        edge = (*a.shape[:axis], 1, *a.shape[axis + 1 :])
        pieces = [as_array(piece) for piece in (prepend, a, append) if piece is not None]
        a = call(
            np.concatenate, [piece if piece.shape else broadcast_to(piece, edge) for piece in pieces], axis
        )
    for _ in range(n):
        a = (np.not_equal if a.dtype == BOOL else np.subtract)(
            slice_along(a, axis, 1), slice_along(a, axis, 0, -1)
        )
    return a


lowers(np.ediff1d)(lambda ary: ravel(ary)[1:] - ravel(ary)[:-1])


@lowers(np.gradient)
def _gradient(f: Any, *spacings: Any, axis: Any = None) -> Any:
    f = as_array(f)
    axes = axes_of(axis, f.ndim)
    if len(spacings) not in (0, 1, len(axes)) or any(np.ndim(step) for step in spacings) or f.dtype == BOOL:
        raise Unsupported("`gradient` compiles with even spacing")
    if any(f.shape[one] < 2 for one in axes):
        raise ValueError("Shape of array too small to calculate a numerical gradient")
    f = f.astype(FLOAT64) if f.dtype.kind in "iu" else f
    results = []
    for one, step in zip(axes, (spacings or (1.0,)) * len(axes), strict=False):
        result = call(np.empty_like, f)
        along, target = np.swapaxes(f, 0, one), np.swapaxes(result, 0, one)
        target[1:-1] = (along[2:] - along[:-2]) / (2.0 * step)
        target[:1] = (along[1:2] - along[:1]) / step
        target[-1:] = (along[-1:] - along[-2:-1]) / step
        results.append(result)
    return results[0] if len(results) == 1 else tuple(results)


@lowers(np.trapezoid)
def _trapezoid(y: Any, x: Any = None, dx: Any = 1.0, axis: Any = -1) -> Any:
    y = as_array(y)
    axis = axis_of(axis, y.ndim)
    if x is not None:
        x = as_array(x)
        dx = (
            reshape(diff(x), [-1 if a == axis else 1 for a in range(y.ndim)])
            if x.ndim == 1
            else diff(x, 1, axis - y.ndim)
        )
    return (dx * (slice_along(y, axis, 1) + slice_along(y, axis, 0, -1)) / 2.0).sum(axis)


@lowers(np.polyval)
def _polyval(p: Any, x: Any) -> Any:
    x = as_array(x)
    total = call(np.zeros_like, x)
    for coefficient in as_array(p):
        total = total * x + coefficient
    return total
