"""Rules for signals and bits, and for the everyday functions that are host calls on complex numbers."""

from functools import partial
from typing import Any

import numpy as np

from workbench.frontends.numpy.host_rules.forms import (
    Form,
    form_of,
    given,
    inexact,
    new,
    real,
    reduced,
    replaced,
    rule,
)
from workbench.frontends.numpy.host_rules.ufuncs import total_dtype
from workbench.frontends.tracing import layout as layouts
from workbench.ir.dtypes import FLOAT64
from workbench.ir.sizes import broadcast_shapes


@rule(np.interp, any_layout=True)
def _interp(x: Any, xp: Any, fp: Any, left: Any = None, right: Any = None) -> Form:
    return new(form_of(x).shape, np.result_type(form_of(fp).dtype, FLOAT64))


def _filtered(default: str, a: Any, v: Any, mode: Any = None) -> Form:
    a, v = form_of(a), form_of(v)
    short, long = sorted((a.size, v.size))
    lengths = {"full": long + short - 1, "same": long, "valid": long - short + 1}
    mode = default if mode is None else mode
    given(mode in lengths)
    return new((lengths[mode],), np.result_type(a.dtype, v.dtype))


rule(np.convolve)(partial(_filtered, "full"))
rule(np.correlate)(partial(_filtered, "valid"))


@rule(np.angle)
def _angle(z: Any, deg: Any = False) -> Form:
    numbers = form_of(z)
    given(numbers.dtype.kind in "fc")
    return numbers.like(real(numbers.dtype))


@rule(np.unwrap, any_layout=True)
def _unwrap(p: Any, *, axis: Any = -1) -> Form:
    phases = form_of(p)
    return phases.like(inexact(phases.dtype))


@rule(np.i0)
def _i0(x: Any) -> Form:
    points = form_of(x)
    given(points.ndim)
    return points.like(inexact(points.dtype))


def _along(a: Any, axis: Any) -> tuple[Form, int]:
    """An array and an axis of it, where None means the flattened array."""
    a = form_of(a)
    given(a.ndim)
    return (new((a.size,), a.dtype), 0) if axis is None else (a, axis)


@rule(np.packbits)
def _packbits(a: Any, /, axis: Any = None, bitorder: Any = "big") -> Form:
    a, axis = _along(a, axis)
    return new(replaced(a.shape, axis, -(-a.shape[axis] // 8)), np.uint8)


@rule(np.unpackbits)
def _unpackbits(a: Any, /, axis: Any = None, count: Any = None, bitorder: Any = "big") -> Form:
    a, axis = _along(a, axis)
    bits = 8 * a.shape[axis]
    length = bits if count is None else count if count >= 0 else bits + count
    given(length > 0)
    return new(replaced(a.shape, axis, length), np.uint8)


def _total(ufunc: np.ufunc, a: Any, axis: Any = None, dtype: Any = None, *, keepdims: Any = False) -> Form:
    a = form_of(a)
    return new(reduced(a.shape, axis, keepdims), total_dtype(ufunc, a, dtype))


def _running_total(ufunc: np.ufunc, a: Any, axis: Any = None, dtype: Any = None) -> Form:
    terms, _ = _along(a, axis)
    return terms.like(total_dtype(ufunc, terms, dtype))


for _ufunc, _reduction, _scan in ((np.add, np.sum, np.cumsum), (np.multiply, np.prod, np.cumprod)):
    rule(_reduction)(partial(_total, _ufunc))
    rule(_scan)(partial(_running_total, _ufunc))


@rule(np.mean)
def _mean(a: Any, axis: Any = None, *, keepdims: Any = False) -> Form:
    a = form_of(a)
    return new(reduced(a.shape, axis, keepdims), inexact(a.dtype))


@rule(np.var, np.std)
def _spread(a: Any, axis: Any = None, *, ddof: Any = 0, keepdims: Any = False) -> Form:
    mean = _mean(a, axis, keepdims=keepdims)
    return mean.like(real(mean.dtype))


@rule(np.where, any_layout=True)
def _where(condition: Any, x: Any, y: Any, /) -> Form:
    shape, order = layouts.iteration(tuple(form_of(operand).layout for operand in (condition, x, y)))
    choices = (choice if type(choice) in (int, float) else form_of(choice).dtype for choice in (x, y))
    return new(shape, np.result_type(*choices), order, stays_array=True)


@rule(np.roll, any_layout=True)
def _roll(a: Any, shift: Any, axis: Any = None) -> Form:
    a = form_of(a)
    given(a.ndim)
    return new(a.shape, a.dtype) if axis is None else a.like()


@rule(np.take, any_layout=True)
def _take(a: Any, indices: Any, axis: Any = None, *, mode: Any = "raise") -> Form:
    a, axis = _along(a, axis)
    return new(replaced(a.shape, axis, *form_of(indices).shape), a.dtype)


@rule(np.concatenate)
def _concatenate(arrays: Any, /, axis: Any = 0) -> Form:
    given(type(arrays) is tuple and arrays and axis is not None)
    parts = list(map(form_of, arrays))
    given(len({replaced(part.shape, axis) for part in parts}) == 1)
    length = sum(part.shape[axis] for part in parts)
    return new(replaced(parts[0].shape, axis, length), np.result_type(*(part.dtype for part in parts)))


@rule(np.diagflat, any_layout=True)
def _diagflat(v: Any, k: Any = 0) -> Form:
    v = form_of(v)
    return new((v.size + abs(k),) * 2, v.dtype)


@rule(np.resize, any_layout=True)
def _resize(a: Any, new_shape: Any) -> Form:
    shape = new_shape if type(new_shape) is tuple else (new_shape,)
    given(shape and all(type(extent) is int and extent > 0 for extent in shape))
    return new(shape, form_of(a).dtype)


@rule(np.ravel_multi_index)
def _ravel_multi_index(multi_index: Any, dims: Any, mode: Any = "raise", order: Any = "C") -> Form:
    if type(multi_index) is Form:
        return new(multi_index.shape[1:], np.intp)
    return new(broadcast_shapes(*(form_of(index).shape for index in multi_index)), np.intp)
