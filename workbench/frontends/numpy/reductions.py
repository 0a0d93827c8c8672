"""Reductions and scans."""

import math
import operator
from functools import cache, partial
from typing import Any

import numpy as np

from workbench.frontends.numpy.dispatch import LOWERINGS, lowers
from workbench.frontends.numpy.operators import raise_if
from workbench.frontends.numpy.recording import Unsupported
from workbench.frontends.numpy.tracer import Tracer, as_array, new_array, new_result, require_held, static
from workbench.frontends.numpy.ufuncs import deliver, operand_node
from workbench.frontends.numpy.views import axes_of, axis_of, broadcast_to, ravel, reshape
from workbench.ir.dtypes import BOOL, FLOAT32, FLOAT64, INT32, INT64, DType, Shape, compute_dtype, kind_of
from workbench.ir.primitives import identity_of

#: The combiner of each ufunc that the graph can reduce with, for numbers and for bools.
_COMBINERS: dict[np.ufunc, tuple[str, str]] = {
    np.add: ("add", "bitwise_or"),
    np.multiply: ("multiply", "bitwise_and"),
    np.maximum: ("maximum", "bitwise_or"),
    np.minimum: ("minimum", "bitwise_and"),
    np.bitwise_or: ("bitwise_or", "bitwise_or"),
    np.bitwise_and: ("bitwise_and", "bitwise_and"),
    np.logical_or: ("bitwise_or", "bitwise_or"),
    np.logical_and: ("bitwise_and", "bitwise_and"),
}


def _dtype_or_none(dtype: Any) -> DType | None:
    return None if dtype is None else np.dtype(dtype)


@cache
def _accumulator(ufunc: np.ufunc, source: DType, dtype: DType | None, out: DType | None) -> DType:
    """The dtype of NumPy's loop for a reduction."""
    signature = {} if dtype is None else {"signature": (dtype, None, None)}
    loop: DType = ufunc.resolve_dtypes((out, source, None), reduction=True, casting="unsafe", **signature)[0]
    require_held(source, loop)
    return loop


def _loop_dtype(ufunc: np.ufunc, array: Tracer, dtype: Any, out: Any) -> DType:
    target = None if out is None else as_array(out[0] if type(out) is tuple else out).dtype
    return _accumulator(ufunc, array.dtype, _dtype_or_none(dtype), target)


def _reduced_axes(array: Tracer, axis: Any) -> tuple[int, ...]:
    return () if not array.shape and static(axis) in (0, -1) else axes_of(axis, array.ndim)


def _kept(shape: Shape, axes: tuple[int, ...]) -> Shape:
    return tuple(1 if axis in axes else extent for axis, extent in enumerate(shape))


def _combine(combiner: str, array: Tracer, axes: tuple[int, ...], dtype: DType, keepdims: Any) -> Tracer:
    order = array.order or tuple(range(array.ndim))
    stored_axes = [place for place, axis in enumerate(order) if axis in axes]
    node = operand_node(array, dtype, array.shape, array.order)
    if stored_axes:
        node = array.recording.builder.reduce(combiner, node, stored_axes, keepdims=bool(keepdims))
    remaining = order if keepdims else [axis for axis in order if axis not in axes]
    return new_result(node, tuple(sorted(remaining).index(axis) for axis in remaining))


def reduce(
    ufunc: np.ufunc,
    array: Any,
    axis: Any = 0,
    dtype: Any = None,
    out: Any = None,
    keepdims: Any = False,
    initial: Any = None,
    where: Any = True,
) -> Tracer:
    array = as_array(array)
    axes, loop = _reduced_axes(array, axis), _loop_dtype(ufunc, array, dtype, out)
    combiner = _COMBINERS[ufunc][loop == BOOL]
    if ufunc.identity is None and initial is None:
        if where is not True:
            raise ValueError(f"reduction operation '{ufunc.__name__}' needs an 'initial' to use a where mask")
        if any(array.shape[axis] == 0 for axis in axes):
            raise ValueError(f"zero-size array to reduction operation {ufunc.__name__} which has no identity")
    if where is not True:
        wide = compute_dtype(loop)
        filled = np.where(_mask(where, array), array.astype(loop).astype(wide), identity_of(combiner, wide))
        array = as_array(filled)
    result = _combine(combiner, array, axes, loop, keepdims)
    if initial is not None:
        result = ufunc(new_array(operand_node(initial, loop)), result)
    return deliver(result, out, "unsafe")


def _mask(where: Any, array: Tracer) -> Tracer:
    mask = broadcast_to(where, array.shape)
    if mask.dtype != BOOL:
        raise TypeError(f"Cannot cast array data from {mask.dtype!r} to dtype('bool')")
    return mask


def accumulate(ufunc: np.ufunc, array: Any, axis: Any = 0, dtype: Any = None, out: Any = None) -> Tracer:
    array = as_array(array)
    loop, order, axis = _loop_dtype(ufunc, array, dtype, out), array.order, axis_of(axis, array.ndim)
    node = operand_node(array, loop, array.shape, order)
    combiner, stored_axis = _COMBINERS[ufunc][loop == BOOL], order.index(axis) if order else axis
    return deliver(new_array(array.recording.builder.scan(combiner, node, stored_axis), order), out, "unsafe")


for _ufunc in _COMBINERS:
    LOWERINGS[_ufunc.reduce] = partial(reduce, _ufunc)
    LOWERINGS[_ufunc.accumulate] = partial(accumulate, _ufunc)


def _without_nans(array: Any, replacement: float | None) -> Any:
    array = as_array(array)
    if replacement is None or array.dtype.kind not in "fc":
        return array
    return np.where(np.isnan(array), replacement, array)


def _define_total(ufunc: np.ufunc, total: Any, running: Any, nan_as: float | None = None) -> None:
    @lowers(total)
    def _total(
        a: Any,
        axis: Any = None,
        dtype: Any = None,
        out: Any = None,
        keepdims: Any = False,
        initial: Any = None,
        where: Any = True,
    ) -> Tracer:
        return reduce(ufunc, _without_nans(a, nan_as), axis, dtype, out, keepdims, initial, where)

    @lowers(running)
    def _running(a: Any, axis: Any = None, dtype: Any = None, out: Any = None) -> Tracer:
        a = _without_nans(a, nan_as)
        a = ravel(a) if axis is None or not a.shape else a
        return accumulate(ufunc, a, 0 if axis is None else axis, dtype, out)


_define_total(np.add, np.sum, np.cumsum)
_define_total(np.add, np.nansum, np.nancumsum, nan_as=0)
_define_total(np.multiply, np.prod, np.cumprod)
_define_total(np.multiply, np.nanprod, np.nancumprod, nan_as=1)


def _extreme(
    ufunc: np.ufunc,
    a: Any,
    axis: Any = None,
    out: Any = None,
    keepdims: Any = False,
    initial: Any = None,
    where: Any = True,
) -> Tracer:
    return reduce(ufunc, a, axis, None, out, keepdims, initial, where)


def _nan_extreme(ufunc: np.ufunc, a: Any, axis: Any = None, out: Any = None, keepdims: Any = False) -> Tracer:
    a = as_array(a)
    if kind_of(a.dtype) != "f":
        return _extreme(ufunc, a, axis, out, keepdims)
    missing, wide = np.isnan(a), compute_dtype(a.dtype)
    best = _extreme(ufunc, np.where(missing, identity_of(ufunc.__name__, wide), a), axis, None, keepdims)
    result = np.where(np.all(missing, axis, keepdims=keepdims), np.nan, best).astype(a.dtype)
    return deliver(as_array(result)[()], out)


def _reduce_skipping_nans(ufunc: np.ufunc, array: Any, axis: Any = 0, *, keepdims: Any = False) -> Tracer:
    return _nan_extreme(ufunc, array, axis, None, keepdims)


def _truth(
    ufunc: np.ufunc, a: Any, axis: Any = None, out: Any = None, keepdims: Any = False, *, where: Any = True
) -> Tracer:
    return reduce(ufunc, a, axis, BOOL, out, keepdims, None, where)


def _arg_extreme(ufunc: np.ufunc, a: Any, axis: Any = None, out: Any = None, *, keepdims: Any = False) -> Any:
    a = as_array(a)
    if axis is None or not a.shape:
        axis_of(0 if axis is None else axis, 1)
        found = _arg_extreme(ufunc, ravel(a), 0)
        return deliver(reshape(found, (1,) * a.ndim) if keepdims else found, out)
    axis = axis_of(axis, a.ndim)
    extent = a.shape[axis]
    hit = a == reduce(ufunc, a, axis, keepdims=True)
    if kind_of(a.dtype) == "f":
        hit = hit | np.isnan(a)
    counter = INT32 if a.itemsize <= 4 and extent < 1 << 31 else INT64  # as many lanes as the data has
    places = new_array(
        a.recording.builder.iota(_kept(a.shape, tuple(set(range(a.ndim)) - {axis})), axis, counter)
    )
    first = reduce(np.minimum, np.where(hit, places, extent), axis, keepdims=keepdims)
    return deliver(first.astype(INT64, order="C"), out)


def _nan_arg_extreme(
    ufunc: np.ufunc, a: Any, axis: Any = None, out: Any = None, *, keepdims: Any = False
) -> Any:
    a = as_array(a)
    if a.dtype.kind == "f":
        raise_if(np.all(np.isnan(a), axis), ValueError, "All-NaN slice encountered")
        a = _without_nans(a, float(identity_of(ufunc.__name__, a.dtype)))
    return _arg_extreme(ufunc, a, axis, out, keepdims=keepdims)


for _name, _ufunc, _skipping in (("max", np.maximum, np.fmax), ("min", np.minimum, np.fmin)):
    lowers(getattr(np, _name), getattr(np, f"a{_name}"))(partial(_extreme, _ufunc))
    lowers(getattr(np, f"nan{_name}"))(partial(_nan_extreme, _ufunc))
    lowers(_skipping.reduce)(partial(_reduce_skipping_nans, _ufunc))
    lowers(getattr(np, f"arg{_name}"))(partial(_arg_extreme, _ufunc))
    lowers(getattr(np, f"nanarg{_name}"))(partial(_nan_arg_extreme, _ufunc))
lowers(np.any)(partial(_truth, np.logical_or))
lowers(np.all)(partial(_truth, np.logical_and))


@lowers(np.ptp)
def _ptp(a: Any, axis: Any = None, out: Any = None, keepdims: Any = False) -> Any:
    return np.subtract(np.max(a, axis, keepdims=keepdims), np.min(a, axis, keepdims=keepdims), out=out)


@lowers(np.count_nonzero)
def _count_nonzero(a: Any, axis: Any = None, *, keepdims: Any = False) -> Tracer:
    return reduce(np.add, as_array(a).astype(BOOL), axis, INT64, None, keepdims)


def _count(array: Tracer, axis: Any, keepdims: Any, where: Any) -> Any:
    if where is True:
        return np.int64(math.prod(array.shape[axis] for axis in axes_of(axis, array.ndim)))
    return reduce(np.add, _mask(where, array), axis, INT64, None, keepdims)


def _quotient(total: Any, count: Any) -> Any:
    """NumPy divides by the count in float64 and rounds to the total's dtype."""
    # For one division that is the same as dividing in float32, provided that the count is exact there.
    if type(count) is not Tracer and total.dtype == FLOAT32 and np.float32(count) == count:
        return total / np.float32(count)
    return (total.astype(FLOAT64) / count).astype(total.dtype)


def _moment_dtypes(array: Tracer, dtype: Any) -> tuple[DType, DType]:
    """The dtype of a mean or a variance, and the one in which it is accumulated."""
    require_held(array.dtype)
    result = np.dtype(dtype) if dtype is not None else array.dtype if kind_of(array.dtype) == "f" else FLOAT64
    require_held(result)
    return result, compute_dtype(result)


@lowers(np.mean)
def mean(
    a: Any, axis: Any = None, dtype: Any = None, out: Any = None, keepdims: Any = False, *, where: Any = True
) -> Tracer:
    a = as_array(a)
    result, wide = _moment_dtypes(a, dtype)
    total = reduce(np.add, a, axis, wide, None, keepdims, None, where)
    return deliver(_quotient(total, _count(a, axis, keepdims, where)).astype(result), out, "unsafe")


@lowers(np.var)
def var(
    a: Any,
    axis: Any = None,
    dtype: Any = None,
    out: Any = None,
    ddof: Any = 0,
    keepdims: Any = False,
    *,
    where: Any = True,
    correction: Any = None,
) -> Tracer:
    a = as_array(a)
    result, wide = _moment_dtypes(a, dtype)
    if kind_of(result) != "f":
        raise Unsupported("a variance in integers cannot be compiled")
    if correction is not None and ddof != 0:
        raise ValueError("ddof and correction can't be provided simultaneously.")
    centred = a - mean(a, axis, wide, None, True, where=where)
    total = reduce(np.add, centred * centred, axis, wide, None, keepdims, None, where)
    freedom = np.maximum(
        _count(a, axis, keepdims, where) - static(ddof if correction is None else correction), 0
    )
    return deliver(_quotient(total, freedom).astype(result), out, "unsafe")


def _present(a: Any, where: Any) -> Any:
    a = as_array(a)
    return where if a.dtype.kind != "f" else ~np.isnan(a) if where is True else ~np.isnan(a) & where


@lowers(np.nanmean)
def _nanmean(
    a: Any, axis: Any = None, dtype: Any = None, out: Any = None, keepdims: Any = False, *, where: Any = True
) -> Tracer:
    return mean(a, axis, dtype, out, keepdims, where=_present(a, where))


@lowers(np.nanvar)
def _nanvar(
    a: Any,
    axis: Any = None,
    dtype: Any = None,
    out: Any = None,
    ddof: Any = 0,
    keepdims: Any = False,
    *,
    where: Any = True,
) -> Tracer:
    a, present = as_array(a), _present(a, where)
    result = var(a, axis, dtype, None, ddof, keepdims, where=present)
    if a.dtype.kind == "f":
        result = as_array(np.where(_count(a, axis, keepdims, present) > ddof, result, np.nan))[()]
    return deliver(result, out, "unsafe")


def _deviation(
    variance: Any, a: Any, axis: Any = None, dtype: Any = None, out: Any = None, *rest: Any, **options: Any
) -> Tracer:
    return deliver(np.sqrt(variance(as_array(a), axis, dtype, None, *rest, **options)), out, "unsafe")


lowers(np.std)(partial(_deviation, np.var))
lowers(np.nanstd)(partial(_deviation, np.nanvar))


@lowers(np.average)
def _average(a: Any, axis: Any = None, weights: Any = None, *, keepdims: Any = False) -> Any:
    a = as_array(a)
    if weights is None:
        return mean(a, axis, keepdims=keepdims)
    weights = as_array(weights)
    if weights.shape != a.shape:
        if axis is None or weights.ndim != 1:
            raise Unsupported("`average` compiles with weights of the array's shape or along one axis")
        axis = axis_of(axis, a.ndim)
        weights = reshape(weights, _kept(a.shape, tuple(set(range(a.ndim)) - {axis})))
    dtype = np.result_type(a.dtype, weights.dtype, *([FLOAT64] if a.dtype.kind in "biu" else []))
    scale = np.sum(weights, axis, dtype, keepdims=keepdims)
    raise_if(scale == 0, ZeroDivisionError, "Weights sum to zero, can't be normalized")
    return np.sum(np.multiply(a, weights, dtype=dtype), axis, keepdims=keepdims) / scale


@lowers(np.linalg.norm)
def norm(x: Any, ord: Any = None, axis: Any = None, keepdims: Any = False) -> Any:
    x, ord = as_array(x), static(ord)
    require_held(x.dtype)
    x = x if x.dtype.kind == "f" else x.astype(FLOAT64)
    axes = axes_of(axis, x.ndim)
    if len(axes) not in (1, 2) and not (axis is None and ord is None):
        raise ValueError("Improper number of dimensions to norm.")
    if ord is None or (ord, len(axes)) in ((2, 1), ("fro", 2), ("f", 2)):
        return np.sqrt(np.sum(x * x, axes, keepdims=keepdims))
    if len(axes) == 1 and not isinstance(ord, str):
        return _vector_norm(x, ord, axes, keepdims)
    if len(axes) == 1 or ord not in (1, -1, np.inf, -np.inf):
        raise Unsupported(f"the norm of order {ord!r} cannot be compiled")
    sums = np.sum(abs(x), axes[abs(ord) != 1], keepdims=True)
    return _vector_norm(sums, math.copysign(np.inf, ord), axes, keepdims)


def _vector_norm(x: Any, ord: Any, axes: tuple[int, ...], keepdims: Any) -> Any:
    if ord == np.inf:
        return np.max(abs(x), axes, keepdims=keepdims, initial=0)
    if ord == -np.inf:
        return np.min(abs(x), axes, keepdims=keepdims)
    if ord == 0:
        return np.sum((x != 0).astype(x.dtype), axes, keepdims=keepdims)
    return np.sum(abs(x) ** float(ord), axes, keepdims=keepdims) ** float(np.reciprocal(ord, dtype=x.dtype))


@lowers(np.linalg.vector_norm)
def _vector_norm_function(x: Any, /, *, axis: Any = None, keepdims: Any = False, ord: Any = 2) -> Any:
    x = as_array(x)
    require_held(x.dtype)
    x = x if x.dtype.kind == "f" else x.astype(FLOAT64)
    return _vector_norm(x, static(ord), axes_of(axis, x.ndim), keepdims)


@lowers(np.trace)
def _trace(
    a: Any, offset: Any = 0, axis1: Any = 0, axis2: Any = 1, dtype: Any = None, out: Any = None
) -> Any:
    return reduce(np.add, np.diagonal(as_array(a), operator.index(offset), axis1, axis2), -1, dtype, out)
