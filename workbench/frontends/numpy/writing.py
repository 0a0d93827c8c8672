"""Functions and methods that write into an array and return nothing."""

import operator
from typing import Any

import numpy as np

from workbench.frontends.numpy.indexing import assigned
from workbench.frontends.numpy.own_writes import ELEMENT_BY_ELEMENT, as_read_while_writing, may_overlap
from workbench.frontends.numpy.selection import along_axis, in_range
from workbench.frontends.numpy.views import broadcast_to, flat_view, ravel
from workbench.frontends.tracing.dispatch import call, lowers
from workbench.frontends.tracing.gathers import scatter
from workbench.frontends.tracing.operands import as_operand, result_type
from workbench.frontends.tracing.recording import Unsupported
from workbench.frontends.tracing.tracer import Tracer, as_array, new_array
from workbench.ir.dtypes import BOOL
from workbench.ir.sizes import broadcast_shapes


def _target(array: Any) -> Tracer:
    if type(array) is not Tracer:
        raise Unsupported("the function writes into an array that the trace does not know")
    return array


@lowers(np.put_along_axis)
def _put_along_axis(arr: Any, indices: Any, values: Any, axis: Any) -> None:
    if axis is None:
        raise Unsupported("`put_along_axis` compiles only with an axis")
    nodes = along_axis(_target(arr), as_array(indices), axis)
    shape = broadcast_shapes(*(node.shape for node in nodes))
    scatter(arr, nodes, assigned(values, arr.dtype, shape, None))


@lowers(np.copyto)
def _copyto(dst: Any, src: Any, casting: Any = "same_kind", where: Any = True) -> None:
    dst, src = _target(dst), as_operand(src)
    source = result_type(src, dst) if src.__class__ in (int, float) else as_array(src).dtype
    if not np.can_cast(source, dst.dtype, casting):
        raise TypeError(f"Cannot cast array data from {source!r} to {dst.dtype!r}")
    if type(src) is Tracer and (read := as_read_while_writing(dst, src)) is not src:
        if where is not True:
            raise Unsupported(ELEMENT_BY_ELEMENT)
        src = read
    value = new_array(assigned(src, dst.dtype, dst.shape, dst.order), dst.order if np.ndim(src) else None)
    mask = None if where is True else broadcast_to(where, dst.shape).astype(BOOL, casting="safe")
    dst[...] = value if mask is None else np.where(mask, value, dst)


@lowers(np.put)
def _put(a: Any, ind: Any, v: Any, mode: str = "raise") -> None:
    a, places = _target(a), ravel(ind)
    values = ravel(call(np.asarray, v, a.dtype))
    if not values.size:
        raise Unsupported("`put` cannot be compiled without values")
    if values.size not in (1, places.size):  # NumPy repeats them
        values = np.take(values, call(np.arange, places.size), mode="wrap")
    flat_view(a)[in_range(places, a.size, mode)] = values


lowers(np.ndarray.put)(lambda a, indices, values, mode="raise": _put(a, indices, values, mode))


@lowers(np.putmask)
def _putmask(a: Any, /, mask: Any, values: Any) -> None:
    a, values = _target(a), as_operand(values)
    if (
        np.shape(mask) != a.shape
        or np.shape(values) not in ((), a.shape)
        or result_type(a, values) != a.dtype
    ):
        raise Unsupported("this compiles with a mask of the array's shape, and one value or one per element")
    mask = as_array(mask).astype(BOOL)
    if np.ndim(values):
        a[...] = np.where(mask, values, a)
    else:
        a[mask] = values


@lowers(np.place)
def _place(arr: Any, mask: Any, vals: Any) -> None:
    if np.ndim(vals):
        raise Unsupported("`place` compiles with one value")
    _putmask(arr, mask, vals)


@lowers(np.ndarray.fill)
def _fill(a: Tracer, value: Any, /) -> None:
    if np.ndim(value):
        raise ValueError("setting an array element with a sequence.")
    a[...] = value


@lowers(np.fill_diagonal)
def _fill_diagonal(a: Any, val: Any) -> None:
    if _target(a).ndim != 2 or np.shape(val) not in ((), (min(a.shape),)):
        raise Unsupported("`fill_diagonal` compiles for a matrix, with one value or one per element")
    if type(val) is Tracer and val.shape and may_overlap(a, val):
        raise Unsupported(ELEMENT_BY_ELEMENT)
    view: Any = np.diagonal(a)
    view.writeable = a.writeable
    view[...] = val


@lowers(np.ndarray.sort)
def _sort_in_place(a: Tracer, axis: Any = -1, **options: Any) -> None:
    a[...] = np.sort(a, operator.index(axis), **options)


@lowers(np.ndarray.partition)
def _partition_in_place(a: Tracer, kth: Any, axis: Any = -1, **options: Any) -> None:
    a[...] = np.partition(a, kth, operator.index(axis), **options)
