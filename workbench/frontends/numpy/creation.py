"""Arrays that are made inside the function."""

import operator
from functools import partial
from typing import Any

import numpy as np

from workbench.frontends.numpy.host import call_now
from workbench.frontends.numpy.indexing import assigned, checked_scalar
from workbench.frontends.numpy.ufuncs import converted
from workbench.frontends.numpy.views import (
    astype,
    broadcast_arrays,
    check_device,
    copy,
    in_byte_order_of,
    moveaxis,
    phantom,
    reshape,
    shape_of,
)
from workbench.frontends.tracing import layout as layouts
from workbench.frontends.tracing.dispatch import lowers
from workbench.frontends.tracing.layout import Order
from workbench.frontends.tracing.operands import as_operand, result_type
from workbench.frontends.tracing.recording import Unsupported, current
from workbench.frontends.tracing.traced import Traced, holds_traced
from workbench.frontends.tracing.tracer import (
    Tracer,
    as_array,
    as_size,
    is_number,
    new_array,
    require_held,
    static,
    with_sizes,
)
from workbench.ir.dtypes import FLOAT32, FLOAT64, DType, Shape, TensorType
from workbench.ir.polynomial import Size
from workbench.ir.sizes import divide_up

#: The functions that are lowered even when every argument is known, so that no large constant is made.
CREATORS = frozenset(
    {
        np.zeros,
        np.ones,
        np.empty,
        np.full,
        np.ndarray,
        np.arange,
        np.linspace,
        np.eye,
        np.identity,
        np.tri,
        np.indices,
        np.fromfunction,
    }
)


_NOTHING = object()


def _new_shape(shape: Any) -> Shape:
    extents = shape_of(shape)
    if any(extent < 0 for extent in extents):
        raise ValueError("negative dimensions are not allowed")
    return extents


def _filled(shape: Shape, value: Any, dtype: DType, order: Order | None) -> Tracer:
    """A new array filled with `value`, or left uninitialized if that is `_NOTHING`."""
    builder = current().builder
    stored = layouts.permuted(shape, order) if order else shape
    if dtype.kind != "c":
        require_held(dtype)
    if value is _NOTHING and is_number(dtype):
        return new_array(builder.empty(TensorType(stored, dtype)), order)
    node = builder.broadcast(assigned(0 if value is _NOTHING else value, dtype, shape, order), stored)
    return new_array(node, order) if is_number(dtype) else copy(new_array(node, order))


@lowers(np.full)
def full(shape: Any, fill_value: Any, dtype: Any = None, order: str = "C", *, device: Any = None) -> Tracer:
    check_device(device)
    order = layouts.order_letter(order, "C")
    if order not in ("C", "F"):
        raise ValueError("only 'C' or 'F' order is permitted")
    shape = _new_shape(shape)
    dtype = as_array(fill_value).dtype if dtype is None else np.dtype(dtype)
    return _filled(shape, fill_value, dtype, layouts.copy_order(shape, shape, order))


@lowers(np.full_like)
def full_like(
    a: Any,
    fill_value: Any,
    dtype: Any = None,
    order: str = "K",
    subok: bool = True,
    shape: Any = None,
    *,
    device: Any = None,
) -> Tracer:
    check_device(device)
    a, order = as_array(a), layouts.order_letter(order, "K")
    shape = a.shape if shape is None else _new_shape(shape)
    axes = layouts.copy_order(a.shape, a.layout.strides, order)
    if len(shape) != a.ndim or order == "F":
        axes = layouts.copy_order(shape, shape, "F" if order == "F" or (order == "A" and axes) else "C")
    if dtype is None:
        return in_byte_order_of(a, _filled(shape, fill_value, a.dtype, axes))
    return _filled(shape, fill_value, np.dtype(dtype), axes)


def _uniform(value: Any, shape: Any, dtype: Any = None, order: str = "C", *, device: Any = None) -> Tracer:
    return full(shape, value, np.dtype(dtype), order, device=device)


def _uniform_like(
    value: Any,
    a: Any,
    dtype: Any = None,
    order: str = "K",
    subok: bool = True,
    shape: Any = None,
    *,
    device: Any = None,
) -> Tracer:
    return full_like(a, value, dtype, order, subok, shape, device=device)


for _name, _value in (("zeros", 0), ("ones", 1), ("empty", _NOTHING)):
    lowers(getattr(np, _name))(partial(_uniform, _value))
    lowers(getattr(np, f"{_name}_like"))(partial(_uniform_like, _value))


@lowers(np.ndarray)
def _ndarray(shape: Any, dtype: Any = None, *, order: str | None = None) -> Tracer:
    return _uniform(_NOTHING, shape, dtype, order or "C")


@lowers(np.array)
def array(
    object: Any,
    dtype: Any = None,
    *,
    copy: bool | None = True,
    order: str | None = "K",
    subok: bool = False,
    ndmin: int = 0,
) -> Tracer:
    if type(object) is Tracer and object.kind is np.ndarray:
        result = astype(object, object.eager_dtype if dtype is None else dtype, order or "K", copy=bool(copy))
    else:
        if dtype is None:
            dtype = np.array([np.ones((), found) for found in _dtypes_in(object)]).dtype
        result = astype(_assembled(object, np.dtype(dtype)), dtype, order or "K")
    if copy is False and result is not object:
        raise ValueError("Unable to avoid copy while creating an array as requested.")
    return reshape(result, (1,) * (ndmin - result.ndim) + result.shape) if ndmin > result.ndim else result


def _dtypes_in(item: Any) -> list[DType]:
    if isinstance(item, list | tuple) and holds_traced(item):
        return [dtype for part in item for dtype in _dtypes_in(part)]
    return [(as_array(item) if isinstance(item, Traced) else np.asarray(item)).dtype]


def _assembled(item: Any, dtype: DType) -> Any:
    if isinstance(item, list | tuple) and holds_traced(item):
        return np.stack([_assembled(checked_scalar(part, dtype), dtype) for part in item])
    if not isinstance(item, Traced):
        return as_array(np.array(item, dtype))
    return full(as_array(item).shape, item, dtype)


@lowers(np.asarray, np.asanyarray)
def asarray(
    a: Any, dtype: Any = None, order: str | None = None, *, device: Any = None, copy: bool | None = None
) -> Tracer:
    check_device(device)
    return array(a, dtype, copy=copy, order=order)


lowers(np.ascontiguousarray)(lambda a, dtype=None: array(a, dtype, copy=None, order="C", ndmin=1))
lowers(np.asfortranarray)(lambda a, dtype=None: array(a, dtype, copy=None, order="F", ndmin=1))


def counting(extent: int) -> Any:
    """0, 1, ..., extent - 1 in int64."""
    return new_array(current().builder.iota((extent,), 0))


@lowers(np.arange)
def arange(
    start: Any = None, stop: Any = None, step: Any = None, dtype: Any = None, *, device: Any = None
) -> Any:
    check_device(device)
    start, stop = (0, start) if stop is None else (0 if start is None else start, stop)
    start, stop, step = bounds = (*map(_bound, (start, stop)), 1 if step is None else static(step))
    if step and all(
        type(each) in (int, Size) or (type(each) is float and each.is_integer()) for each in bounds
    ):
        kind = float if float in map(type, bounds) else int
        start, stop, step = (int(bound) if type(bound) is float else bound for bound in bounds)
        target = np.dtype(kind if dtype is None else dtype)
        limit = 1 << (np.finfo(target).nmant if target.kind == "f" else 8 * target.itemsize - 1)
        if target.kind in "if" and all(-limit // 2 < bound < limit // 2 for bound in (start, stop)):
            counts = counting(max(divide_up((stop - start) * (1 if step > 0 else -1), abs(step)), 0))
            counts = counts if step == 1 else counts * step
            return (counts + start if start else counts).astype(target)
    return call_now(np.arange, current().for_user(bounds), {"dtype": dtype})


def _bound(number: Any) -> Any:
    return with_sizes(number) if number.__class__ is int else static(number)


@lowers(np.linspace)
def linspace(
    start: Any,
    stop: Any,
    num: Any = 50,
    endpoint: Any = True,
    retstep: Any = False,
    dtype: Any = None,
    axis: Any = 0,
    *,
    device: Any = None,
) -> Any:
    check_device(device)
    num = as_size(num)
    intervals = num - 1 if endpoint else num
    ends = [as_operand(end) for end in (start, stop)]
    common = np.result_type(result_type(*ends), 0.0)
    if intervals < 1 or common not in (FLOAT32, FLOAT64) or num > 1 << np.finfo(common).nmant:
        raise Unsupported("`linspace` compiles in float32 and float64, with at least one interval")
    first, last = (as_array(end).astype(common, copy=False)[()] for end in ends)
    span = last - first
    places, step = reshape(counting(num), (num, *[1] * span.ndim)), span / intervals
    counts = places.astype(common)
    points = counts * step
    order = points.order  # NumPy's later steps work in place, so this is the result's layout
    underflows = as_array(np.any(step == 0))  # a tiny span's step can round to zero
    if (known := underflows.known(pin=False)) is None or known:
        points = np.where(underflows, counts / intervals * span, points)
    points = points + first
    if endpoint:
        points = np.where(places == intervals, last, points)
    points = moveaxis(converted(points, common, order), 0, axis)
    if dtype is not None:
        points = (np.floor(points) if np.dtype(dtype).kind in "iu" else points).astype(dtype)
    return (points, step) if retstep else points


@lowers(np.logspace)
def _logspace(
    start: Any,
    stop: Any,
    num: Any = 50,
    endpoint: Any = True,
    base: Any = 10.0,
    dtype: Any = None,
    axis: Any = 0,
) -> Any:
    if np.ndim(base):
        raise Unsupported("`logspace` compiles with one base")
    points = np.power(base, linspace(start, stop, num, endpoint, axis=axis))
    return points if dtype is None else points.astype(dtype)


def _diagonal_offsets(rows: Any, columns: Any) -> Any:
    rows, columns = _new_shape((rows, rows if columns is None else columns))
    return counting(columns) - counting(rows)[:, None]


@lowers(np.eye)
def eye(
    N: Any, M: Any = None, k: Any = 0, dtype: Any = float, order: str = "C", *, device: Any = None
) -> Any:
    check_device(device)
    return (_diagonal_offsets(N, M) == operator.index(k)).astype(dtype, order=order)


lowers(np.identity)(lambda n, dtype=None: eye(n, dtype=dtype))


@lowers(np.tri)
def tri(N: Any, M: Any = None, k: Any = 0, dtype: Any = float) -> Any:
    return (_diagonal_offsets(N, M) <= k).astype(dtype)


@lowers(np.tril)
def _tril(m: Any, k: Any = 0) -> Any:
    m = as_array(m)
    return np.where(tri(m.shape[-2:][0], m.shape[-1], k, bool), m, np.zeros((), m.dtype))


@lowers(np.triu)
def _triu(m: Any, k: Any = 0) -> Any:
    m = as_array(m)
    return np.where(tri(m.shape[-2:][0], m.shape[-1], k - 1, bool), np.zeros((), m.dtype), m)


@lowers(np.diag)
def _diag(v: Any, k: Any = 0) -> Any:
    v, k = as_array(v), operator.index(k)
    if v.ndim != 1:
        return np.diagonal(reshape(v, np.broadcast_to(phantom(v), v.shape[:2]).shape), k)
    padded = np.pad(v, (max(k, 0), max(-k, 0)))
    return np.where(eye(padded.size, k=k, dtype=bool), padded, np.zeros((), v.dtype))


@lowers(np.meshgrid)
def meshgrid(*xi: Any, copy: Any = True, sparse: Any = False, indexing: str = "xy") -> Any:
    if indexing not in ("xy", "ij"):
        raise ValueError("Valid values for `indexing` are 'xy' and 'ij'.")
    axes = [1, 0, *range(2, len(xi))] if indexing == "xy" and len(xi) > 1 else range(len(xi))
    grids: Any = [
        reshape(x, [-1 if other == axis else 1 for other in range(len(xi))])
        for x, axis in zip(xi, axes, strict=True)
    ]
    if not sparse:
        grids = broadcast_arrays(*grids)
    return tuple(grid.copy() for grid in grids) if copy else grids


@lowers(np.ix_)
def _ix(*args: Any) -> Any:
    arrays = [as_array(vector) for vector in args]
    if any(vector.ndim != 1 or vector.dtype.kind not in "iu" for vector in arrays):
        raise Unsupported("`ix_` compiles for vectors of integers")
    return tuple(meshgrid(*arrays, copy=False, sparse=True, indexing="ij"))


def _dense_grid(grids: Any, dtype: Any) -> Any:
    """Stack sparse grids by `where`, so that `i, j = np.indices(shape)` stores no array."""
    layer = reshape(counting(len(grids)), (-1, *[1] * len(grids)))
    result = grids[0][None]
    for number, grid in enumerate(grids[1:], 1):
        result = np.where(layer == number, grid, result)
    return result.astype(dtype, order="C")


@lowers(np.indices)
def _indices(dimensions: Any, dtype: Any = int, sparse: Any = False) -> Any:
    vectors = [counting(extent).astype(dtype) for extent in _new_shape(dimensions)]
    grids = meshgrid(*vectors, sparse=True, indexing="ij")
    return grids if sparse else _dense_grid(grids, dtype)


def grid(key: Any, *, sparse: bool) -> Any:
    """`numpy.ogrid[key]` or `numpy.mgrid[key]`."""
    key = static(key)
    if not isinstance(key, tuple):
        return as_array(np.ogrid[key])
    grids = tuple(map(as_array, np.ogrid[key]))
    return grids if sparse else _dense_grid(grids, grids[0].dtype)


@lowers(np.fromfunction)
def _fromfunction(function: Any, shape: Any, *, dtype: Any = float, **options: Any) -> Any:
    return current().call_back(function, *_indices(shape, dtype), **options)
