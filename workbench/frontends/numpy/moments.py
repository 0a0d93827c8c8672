"""Means, variances and norms, as compositions of sums."""

import math
import operator
from functools import partial
from typing import Any

import numpy as np

from workbench.analysis.ranges import Range, range_of
from workbench.frontends.numpy.complex_numbers import composed
from workbench.frontends.numpy.reductions import kept_shape, reduce, where_mask
from workbench.frontends.numpy.ufuncs import deliver
from workbench.frontends.numpy.views import axes_of, reshape, transpose
from workbench.frontends.tracing.dispatch import lowers
from workbench.frontends.tracing.layout import inverse, permuted
from workbench.frontends.tracing.operands import as_operand, result_type
from workbench.frontends.tracing.recording import Unsupported
from workbench.frontends.tracing.tracer import (
    Tracer,
    as_array,
    is_number,
    new_result,
    raise_if,
    require_held,
    static,
)
from workbench.ir.dtypes import FLOAT32, FLOAT64, INT64, DType, compute_dtype, kind_of
from workbench.ir.lengths import lengths_or_full
from workbench.ir.sizes import is_fixed


def _count(array: Tracer, axis: Any, keepdims: Any, where: Any) -> Any:
    if where is not True:
        return reduce(np.add, where_mask(where, array), axis, INT64, None, keepdims)
    lengths = lengths_or_full(array.read()) if array.recording.keeps_control else [None] * array.ndim
    counts = (
        new_result(length) if (length := lengths[axis]) else _as_count(array.shape[axis])
        for axis in axes_of(axis, array.ndim)
    )
    return math.prod(counts, start=np.int64(1))


def _as_count(extent: int) -> Any:
    return np.int64(extent) if is_fixed(extent) else as_array(extent)


def _quotient(total: Any, count: Any) -> Any:
    """NumPy divides by the count in float64 and rounds to the total's dtype."""
    # For one division that is the same as dividing in float32, provided that the count is exact there.
    if type(count) is not Tracer and total.dtype == FLOAT32 and np.float32(count) == count:
        return total / np.float32(count)
    if type(count) is Tracer and total.dtype == FLOAT32 and _is_exact_size(count):
        return total / count.astype(FLOAT32)
    return (total.astype(FLOAT64) / count).astype(total.dtype)


def _is_exact_size(count: Tracer) -> bool:
    is_size = count.recording.sizes and count.dtype == INT64
    return bool(is_size) and range_of(count.read()).within(Range(0, 1 << 24))


def _moment_dtypes(array: Tracer, dtype: Any) -> tuple[DType, DType]:
    """The dtype of a mean or a variance, and the one in which it is accumulated."""
    require_held(array.dtype)
    result = np.dtype(dtype) if dtype is not None else array.dtype if kind_of(array.dtype) == "f" else FLOAT64
    require_held(result)
    return result, compute_dtype(result)


@lowers(np.mean)
def _mean(
    a: Any, axis: Any = None, dtype: Any = None, out: Any = None, keepdims: Any = False, *, where: Any = True
) -> Tracer:
    a = as_array(a)
    if a.dtype.kind == "c" and dtype is None and is_number(a.dtype):
        parts = (_mean(part, axis, None, None, keepdims, where=where) for part in (a.real, a.imag))
        return deliver(composed(*parts), out, "unsafe")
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
    mean: Any = None,
    correction: Any = None,
) -> Tracer:
    a = as_array(a)
    if a.dtype.kind == "c" and dtype is None and mean is None and is_number(a.dtype):
        options = {"ddof": ddof, "keepdims": keepdims, "where": where, "correction": correction}
        real, imaginary = (var(part, axis, **options) for part in (a.real, a.imag))
        return deliver(real + imaginary, out, "unsafe")
    result, wide = _moment_dtypes(a, dtype)
    if kind_of(result) != "f":
        raise Unsupported("a variance in integers cannot be compiled")
    if correction is not None and ddof != 0:
        raise ValueError("ddof and correction can't be provided simultaneously.")
    if mean is not None and (kind_of(a.dtype) != "f" or result_type(a, as_operand(mean)) != a.dtype):
        raise Unsupported("a variance compiles with a given `mean` in the array's own float type")
    centred = a - (_mean(a, axis, wide, None, True, where=where) if mean is None else mean)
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
    return _mean(a, axis, dtype, out, keepdims, where=_present(a, where))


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
    mean: Any = None,
    correction: Any = None,
) -> Tracer:
    a, present = as_array(a), _present(a, where)
    result = var(a, axis, dtype, None, ddof, keepdims, where=present, mean=mean, correction=correction)
    ddof = ddof if correction is None else correction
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
def _average(
    a: Any, axis: Any = None, weights: Any = None, returned: Any = False, *, keepdims: Any = False
) -> Any:
    a = as_array(a)
    if weights is None:
        result = _mean(a, axis, keepdims=keepdims)
        scale = as_array(_count(a, axis, keepdims, True)).astype(result.dtype)
    else:
        weights = _weights_for(a, as_array(weights), axis)
        dtype = np.result_type(a.dtype, weights.dtype, *([FLOAT64] if a.dtype.kind in "biu" else []))
        scale = np.sum(weights, axis, dtype, keepdims=keepdims)
        raise_if(scale == 0, ZeroDivisionError, "Weights sum to zero, can't be normalized")
        result = np.sum(np.multiply(a, weights, dtype=dtype), axis, keepdims=keepdims) / scale
    return (result, np.broadcast_to(scale, result.shape).copy()[()]) if returned else result


def _weights_for(array: Tracer, weights: Tracer, axis: Any) -> Tracer:
    """Weights in the array's shape, or in that of the given axes, arranged to broadcast against it."""
    if weights.shape == array.shape:
        return weights
    axes = axes_of(axis, array.ndim)
    if axis is None or weights.shape != permuted(array.shape, axes):
        raise Unsupported("`average` compiles with weights in the shape of the array or of its given axes")
    others = tuple(set(range(array.ndim)) - set(axes))
    return reshape(transpose(weights, inverse(axes)), kept_shape(array.shape, others))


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


lowers(np.linalg.matrix_norm)(lambda x, /, *, keepdims=False, ord="fro": norm(x, ord, (-2, -1), keepdims))


@lowers(np.trace)
def _trace(
    a: Any, offset: Any = 0, axis1: Any = 0, axis2: Any = 1, dtype: Any = None, out: Any = None
) -> Any:
    return reduce(np.add, np.diagonal(as_array(a), operator.index(offset), axis1, axis2), -1, dtype, out)


lowers(np.linalg.trace)(lambda x, /, *, offset=0, dtype=None: _trace(x, offset, -2, -1, dtype))
