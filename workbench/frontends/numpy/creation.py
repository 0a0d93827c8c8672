"""Arrays that are made inside the function."""

import operator
from functools import partial
from typing import Any

import numpy as np

from workbench.frontends.numpy import layout as layouts
from workbench.frontends.numpy.dispatch import lowers
from workbench.frontends.numpy.host import call_now
from workbench.frontends.numpy.indexing import assigned
from workbench.frontends.numpy.layout import Order
from workbench.frontends.numpy.recording import Unsupported, current
from workbench.frontends.numpy.traced import Traced, map_nested, traced_in
from workbench.frontends.numpy.tracer import Tracer, as_array, new_array, require_held, static
from workbench.frontends.numpy.views import astype, broadcast_arrays, copy, phantom, reshape, shape_of
from workbench.ir.dtypes import FLOAT64, INT64, SHORT_NAMES, DType, Shape, TensorType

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
    }
)


_NOTHING = object()


def _check_device(device: Any) -> None:
    if device not in (None, "cpu"):
        raise ValueError(f'Device not understood. Only "cpu" is allowed, but received: {device}')


def _new_shape(shape: Any) -> Shape:
    extents = shape_of(shape)
    if min(extents, default=0) < 0:
        raise ValueError("negative dimensions are not allowed")
    return extents


def _filled(shape: Shape, value: Any, dtype: DType, order: Order | None) -> Tracer:
    """A new array that holds `value`, which may be `_NOTHING`."""
    builder = current().builder
    stored = layouts.permuted(shape, order) if order else shape
    if dtype.kind != "c":
        require_held(dtype)
    if value is _NOTHING and dtype in SHORT_NAMES:
        return new_array(builder.empty(TensorType(stored, dtype)), order)
    node = builder.broadcast(assigned(0 if value is _NOTHING else value, dtype, shape, order), stored)
    return new_array(node, order) if dtype in SHORT_NAMES else copy(new_array(node, order))


@lowers(np.full)
def full(shape: Any, fill_value: Any, dtype: Any = None, order: str = "C", *, device: Any = None) -> Tracer:
    _check_device(device)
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
    _check_device(device)
    a = as_array(a)
    shape = a.shape if shape is None else _new_shape(shape)
    axes = layouts.copy_order(a.shape, a.layout.strides, order)
    if len(shape) != a.ndim or order == "F":
        axes = layouts.copy_order(shape, shape, "F" if order == "F" or (order == "A" and axes) else "C")
    return _filled(shape, fill_value, a.dtype if dtype is None else np.dtype(dtype), axes)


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
        result = astype(object, object.dtype if dtype is None else dtype, order or "K", copy=bool(copy))
    else:
        if dtype is None:
            dtype = np.array(map_nested(_sample, object)).dtype
        result = astype(_assembled(object, np.dtype(dtype)), dtype, order or "K")
    if copy is False and result is not object:
        raise ValueError("Unable to avoid copy while creating an array as requested.")
    return reshape(result, (1,) * (ndmin - result.ndim) + result.shape) if ndmin > result.ndim else result


def _sample(item: Any) -> Any:
    """Something real of the item's dtype and rank."""
    if not isinstance(item, Traced):
        return np.ones((1,) * item.ndim, item.dtype) if type(item) is np.ndarray else item
    item = as_array(item)
    return np.ones((1,) * item.ndim, item.dtype)


def _assembled(item: Any, dtype: DType) -> Any:
    if isinstance(item, list | tuple) and any(True for _ in traced_in(item)):
        return np.stack([_assembled(part, dtype) for part in item])
    if not isinstance(item, Traced):
        return as_array(np.array(item, dtype))
    return full(as_array(item).shape, item, dtype)


@lowers(np.asarray, np.asanyarray)
def asarray(
    a: Any, dtype: Any = None, order: str | None = None, *, device: Any = None, copy: bool | None = None
) -> Tracer:
    _check_device(device)
    return array(a, dtype, copy=copy, order=order)


lowers(np.ascontiguousarray)(lambda a, dtype=None: array(a, dtype, copy=None, order="C", ndmin=1))
lowers(np.asfortranarray)(lambda a, dtype=None: array(a, dtype, copy=None, order="F", ndmin=1))


def counting(extent: int) -> Any:
    """0, 1, ..., extent - 1 in int64."""
    return new_array(current().builder.iota((extent,), 0))


@lowers(np.arange)
def arange(start: Any = None, stop: Any = None, step: Any = None, dtype: Any = None) -> Any:
    start, stop = (0, start) if stop is None else (0 if start is None else start, stop)
    start, stop, step = bounds = static((start, stop, 1 if step is None else step))
    if step and all(type(bound) is int or (type(bound) is float and bound.is_integer()) for bound in bounds):
        steps = range(int(start), int(stop), int(step))
        target = np.dtype(type(start + stop + step) if dtype is None else dtype)
        limit = 1 << (np.finfo(target).nmant if target.kind == "f" else 8 * target.itemsize - 1)
        if target.kind in "if" and max(abs(steps.start), abs(steps.stop)) < limit // 2:
            counts = counting(len(steps))
            counts = counts if steps.step == 1 else counts * steps.step
            return (counts + steps.start if steps.start else counts).astype(target)
    return call_now(np.arange, bounds, {"dtype": dtype})


@lowers(np.linspace)
def linspace(
    start: Any, stop: Any, num: Any = 50, endpoint: Any = True, retstep: Any = False, dtype: Any = None
) -> Any:
    num = operator.index(num)
    intervals = num - 1 if endpoint else num
    ends = [as_array(end) for end in (start, stop)]
    if intervals < 1 or any(end.shape or end.dtype not in (FLOAT64, INT64) for end in ends):
        raise Unsupported("`linspace` compiles between two float64 scalars, or between constants")
    first, last = (end.astype(FLOAT64)[()] for end in ends)
    counts, step = counting(num).astype(FLOAT64), (last - first) / intervals
    known_step = step.known(pin=False)
    points = counts * step
    if not known_step:  # the step may underflow where the points do not
        points = np.where(step == 0, counts / intervals * (last - first), points)
    points = points + first
    if endpoint:
        points = np.where(counts == intervals, last, points)
    if dtype is not None:
        points = (np.floor(points) if np.dtype(dtype).kind in "iu" else points).astype(dtype)
    return (points, step) if retstep else points


def _diagonal_offsets(rows: Any, columns: Any) -> Any:
    rows, columns = _new_shape((rows, rows if columns is None else columns))
    return counting(columns) - counting(rows)[:, None]


@lowers(np.eye)
def eye(N: Any, M: Any = None, k: Any = 0, dtype: Any = float, order: str = "C") -> Any:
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
    return np.where(eye(len(padded), k=k, dtype=bool), padded, np.zeros((), v.dtype))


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
    """The stack of sparse grids, as selects, so that taking it apart again stores nothing."""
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
    return function(*_indices(shape, dtype), **options)
