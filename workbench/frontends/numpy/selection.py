"""Functions that choose among values, by position or by condition."""

import functools
import math
import operator
from typing import Any

import numpy as np

from workbench.frontends.numpy.ufuncs import converted, deliver, frame_of
from workbench.frontends.numpy.views import axis_of, broadcast_to, ravel, shape_of
from workbench.frontends.tracing import layout as layouts
from workbench.frontends.tracing.dispatch import call, lowers
from workbench.frontends.tracing.gathers import gather, positions
from workbench.frontends.tracing.layout import Layout
from workbench.frontends.tracing.operands import as_operand, result_type
from workbench.frontends.tracing.recording import Unsupported
from workbench.frontends.tracing.scalars import compute
from workbench.frontends.tracing.tracer import (
    LinkedStorage,
    Tracer,
    as_array,
    is_number,
    new_array,
    raise_if,
    require_held,
    require_numbers,
    static,
)
from workbench.ir.dtypes import BOOL, INT64, NARROW_FLOATS, TensorType, row_major_strides
from workbench.ir.executable import Operand
from workbench.ir.store import Node


def in_range(indices: Tracer, extent: int, mode: str) -> Any:
    """Indices in int64, brought into range as `mode` says. With "raise" they are left for the check."""
    indices = indices.astype(INT64, casting="same_kind" if indices.size else "unsafe")
    if mode not in ("raise", "wrap", "clip") or extent == 0:
        raise Unsupported(f"indices into {extent} elements cannot be compiled with mode {mode!r}")
    if mode == "raise":
        return indices
    return indices % extent if mode == "wrap" else np.clip(indices, 0, extent - 1)


@lowers(np.take)
def take(a: Any, indices: Any, axis: Any = None, out: Any = None, mode: str = "raise") -> Tracer:
    a = as_array(a)
    a, axis = (ravel(a), 0) if axis is None else (a, axis_of(axis, a.ndim))
    extent, builder = a.shape[axis], a.recording.builder
    indices = in_range(as_array(indices), extent, mode)
    picked = positions(indices, extent, axis) if mode == "raise" else indices.read()
    shape = (*a.shape[:axis], *indices.shape, *a.shape[axis + 1 :])
    nodes = [
        builder.reshape(picked, (*indices.shape, *[1] * (a.ndim - axis - 1)))
        if other == axis
        else builder.iota(shape, other if other < axis else other + indices.ndim - 1)
        for other in range(a.ndim)
    ]
    result = new_array(gather(a, nodes))
    return deliver(result if shape else result.as_scalar(), out)


@lowers(np.compress)
def _compress(condition: Any, a: Any, axis: Any = None, out: Any = None) -> Tracer:
    if np.ndim(condition) != 1:
        raise ValueError("condition must be a 1-d array")
    return take(a, np.flatnonzero(static(condition)), axis, out)


lowers(np.ndarray.compress)(lambda a, condition, axis=None, out=None: _compress(condition, a, axis, out))


def along_axis(array: Tracer, indices: Tracer, axis: Any) -> list[Node]:
    """The index nodes of `take_along_axis`."""
    if indices.dtype.kind not in "iu":
        raise IndexError("`indices` must be an integer array")
    if indices.ndim != array.ndim:
        raise ValueError("`indices` and `arr` must have the same number of dimensions")
    axis = axis_of(axis, array.ndim)
    if any(
        m != n and 1 not in (m, n)
        for k, (m, n) in enumerate(zip(array.shape, indices.shape, strict=True))
        if k != axis
    ):
        raise IndexError("shape mismatch: indexing arrays could not be broadcast together")
    return [
        positions(indices, extent, axis)
        if other == axis
        else array.recording.builder.iota((extent, *[1] * (array.ndim - other - 1)), 0)
        for other, extent in enumerate(array.shape)
    ]


@lowers(np.take_along_axis)
def _take_along_axis(arr: Any, indices: Any, axis: Any = -1) -> Tracer:
    arr, axis = (ravel(arr), 0) if axis is None else (as_array(arr), axis)
    indices = as_array(indices)
    result = new_array(gather(arr, along_axis(arr, indices, axis)))
    order = broadcast_to(indices, result.shape).order
    return converted(result, result.dtype, order) if order else result


@lowers(np.unravel_index)
def _unravel_index(indices: Any, shape: Any) -> tuple[Any, ...]:
    flat, shape = as_array(indices).astype(INT64, casting="same_kind"), shape_of(shape)
    raise_if((flat < 0) | (flat >= math.prod(shape)), ValueError, "an index is out of bounds for the shape")
    parts = [flat // stride % extent for stride, extent in zip(row_major_strides(shape), shape, strict=True)]
    if not flat.shape:
        return tuple(parts)
    # NumPy's results are interleaved in one array, so `ravel` copies them.
    order = (*(as_array(indices).order or range(flat.ndim)), flat.ndim)
    return tuple(np.unstack(converted(as_array(np.stack(parts, -1)), INT64, order), axis=-1))


@lowers(np.ndarray.item)
def _item(a: Tracer, *position: Any) -> Any:
    if not position and a.size != 1:
        raise ValueError("can only convert an array of size 1 to a Python scalar")
    where = position[0] if len(position) == 1 else position or 0
    element = a[where] if isinstance(where, tuple) else ravel(a)[where]
    kind = type(np.zeros((), a.dtype).item())
    if a.dtype == np.uint64 or not is_number(a.dtype) or element.known(pin=False) is not None:
        return element.concrete("`item`").item()
    return element.astype(kind).as_scalar(kind)


@lowers(np.ndarray.tolist)
def _tolist(a: Tracer) -> Any:
    return a.concrete("`tolist`").tolist()


def _is_host_int(value: Any) -> bool:
    return type(value) is not Tracer and value.__class__ is int


def _specimen(operand: Any) -> Any:
    """A real value that promotes as `operand` does."""
    return np.zeros(1, operand.dtype) if type(operand) is Tracer else operand.__class__(0)


@lowers(np.clip)
def clip(
    a: Any,
    a_min: Any = None,
    a_max: Any = None,
    out: Any = None,
    *,
    min: Any = None,
    max: Any = None,
    dtype: Any = None,
    casting: Any = "same_kind",
) -> Any:
    if (a_min is not None or a_max is not None) and (min is not None or max is not None):
        raise ValueError(
            "Passing `min` or `max` keyword argument when `a_min` and `a_max` are provided is forbidden."
        )
    a = as_array(a)
    bounds = min if a_min is None else a_min, max if a_max is None else a_max
    operands: list[Any] = [None if bound is None else as_operand(bound) for bound in bounds]
    low, high = operands
    if a.dtype.kind in "iu":  # a Python int beyond the dtype's range is no bound
        limits = np.iinfo(a.dtype)
        low = None if _is_host_int(low) and low <= limits.min else low
        high = None if _is_host_int(high) and high >= limits.max else high
    if dtype is None and a.dtype in NARROW_FLOATS:  # ml_dtypes has loops for only some of the cases
        specimens: list[Any] = [None if x is None else _specimen(x) for x in (a, low, high)]
        dtype = np.clip(*specimens).dtype
    given = [bound for bound in (low, high) if bound is not None]
    dtype = result_type(a, *given) if dtype is None else np.dtype(dtype)
    require_held(dtype)
    result = a.astype(dtype, casting=casting)
    # Between zeros of both signs NumPy keeps the element if the bounds are scalars, and else the bound.
    keeps_element = all(bound is not None and not np.ndim(bound) for bound in (low, high))
    for ufunc, bound in ((np.maximum, low), (np.minimum, high)):
        if bound is not None:
            pair = (bound, result) if keeps_element else (result, bound)
            result = ufunc(*pair, dtype=dtype, casting=casting)
    result = converted(result, dtype, frame_of([a, *given])[1])
    return deliver(result if result.shape else result[()], out, casting)


@lowers(np.ndarray.clip)
def _clip_method(a: Any, min: Any = None, max: Any = None, out: Any = None, **options: Any) -> Any:
    return call(np.clip, a, min, max, out, **options)


@lowers(np.select)
def _select(condlist: Any, choicelist: Any, default: Any = 0) -> Any:
    if len(condlist) != len(choicelist) or len(condlist) == 0:
        raise ValueError("list of cases must be same length as list of conditions, and not empty")
    conditions = [as_array(condition) for condition in condlist]
    if any(condition.dtype != BOOL for condition in conditions):
        raise TypeError("invalid entry in condlist: should be boolean ndarray")
    operands = [as_operand(choice) for choice in (*choicelist, default)]
    dtype = result_type(*operands)
    *choices, result = (as_array(operand).astype(dtype) for operand in operands)
    for condition, choice in zip(reversed(conditions), reversed(choices), strict=True):
        result = np.where(condition, choice, result)
    return result.copy()


@lowers(np.piecewise)
def _piecewise(x: Any, condlist: Any, funclist: Any, *args: Any, **kw: Any) -> Any:
    x = as_array(x)
    if not x.shape or type(condlist) not in (list, tuple) or any(np.shape(c) != x.shape for c in condlist):
        raise Unsupported("`piecewise` compiles for a list of conditions in the shape of the array")
    conditions = [as_array(condition).astype(BOOL) for condition in condlist]
    if conditions and len(funclist) == len(conditions) + 1:
        conditions.append(~functools.reduce(operator.or_, conditions))
    result = np.zeros_like(x)
    for condition, piece in zip(conditions, funclist, strict=True):
        if callable(piece):
            piece = x.recording.call_back(piece, x[condition], *args, **kw)
        result[condition] = piece
    return result


@lowers(np.choose)
def _choose(a: Any, choices: Any, *, mode: str = "raise") -> Any:
    options = [as_operand(choice) for choice in choices]
    which = in_range(as_array(a).astype(INT64, casting="safe"), len(options), mode)
    if mode == "raise":
        raise_if((which < 0) | (which >= len(options)), ValueError, "invalid entry in choice array")
    return _select([which == number for number in range(len(options))], options, False)[()]


@lowers(np.round, np.around)
def _round(a: Any, decimals: Any = 0, out: Any = None) -> Any:
    a, decimals = as_array(a), operator.index(decimals)
    if a.dtype.kind != "f" or abs(decimals) > 22:
        if a.dtype.kind in "iu" and decimals >= 0:
            sample = np.ones(1, int)  # before NumPy 2.4 the result is the array itself
            return deliver(a if np.round(sample) is sample else a.copy("K"), out)
        raise Unsupported(f"rounding {a.dtype} to {decimals} decimals cannot be compiled")
    if decimals == 0:
        return deliver(np.rint(a), out)
    scale = 10.0 ** abs(decimals)
    rounded = np.rint(a * scale) / scale if decimals > 0 else np.rint(a / scale) * scale
    return deliver(rounded.copy("F" if a.flags.f_contiguous else "C"), out)


lowers(np.fix)(lambda x, out=None: np.trunc(as_array(x), out=out))
lowers(np.isposinf)(lambda x: np.isinf(x) & ~np.signbit(x))
lowers(np.isneginf)(lambda x: np.isinf(x) & np.signbit(x))


@lowers(np.ndarray.conj, np.ndarray.conjugate)
def _conjugate(a: Tracer) -> Any:
    conjugate: Any = np.conjugate(a) if a.dtype.kind == "c" else a
    return conjugate.as_scalar(complex) if a.kind is complex else conjugate


@lowers(np.real)
def _real(val: Any) -> Any:
    val = as_operand(val)
    return _component(np.real, val) if np.iscomplexobj(val) else val


@lowers(np.imag)
def _imag(val: Any) -> Any:
    val = as_operand(val)
    if np.iscomplexobj(val):
        return _component(np.imag, val)
    if val.__class__ is not np.ndarray:
        return val.__class__(0)
    zeros = call(np.zeros_like, val, order="A")
    zeros.writeable = False
    return zeros


def _component(function: Any, array: Any) -> Any:
    """The real or the imaginary part, which is a view and so follows later writes."""
    if type(array) is not Tracer:
        return compute(function, array)
    source, builder = array.with_layout(array.layout), array.recording.builder
    part, position = TensorType(array.shape, np.finfo(array.dtype).dtype), int(function is np.imag)
    order = array.order if is_number(array.dtype) else None

    def read() -> Node:
        if is_number(array.dtype):
            return builder.components(source.read(None, order))[position]
        return builder.host_call(f"numpy.{function.__name__}", [source.read()], (Operand(0),), (), [part])[0]

    def write(node: Node) -> None:
        require_numbers(array.dtype)
        real, imaginary = builder.components(source.read(None, order))
        source.write(builder.compose(real, node) if position else builder.compose(node, imaginary), order)

    stored = layouts.dense(layouts.permuted(array.shape, order) if order else array.shape, order)
    layout = Layout(stored.map, tuple(2 * stride for stride in array.layout.strides))
    view = Tracer(array.recording, LinkedStorage(source, read, write), layout, array.writeable)
    return view if array.kind is np.ndarray else view.as_scalar(float if array.kind is complex else None)


@lowers(np.angle)
def _angle(z: Any, deg: Any = False) -> Any:
    z = as_array(z)
    if not z.recording.may_depart_from_release():
        raise Unsupported("version 0.1.0 left `angle` to the host")
    angle = np.arctan2(z.imag, z.real) if z.dtype.kind == "c" else np.arctan2(0, z)
    return angle * (180 / np.pi) if deg else angle


@lowers(np.nan_to_num)
def _nan_to_num(x: Any, copy: Any = True, nan: Any = 0.0, posinf: Any = None, neginf: Any = None) -> Any:
    x = as_array(x)
    require_held(x.dtype)
    result = x.copy("K") if copy or x.kind is not np.ndarray else x
    if x.dtype.kind == "f":
        limits = np.finfo(x.dtype)
        high, low = limits.max if posinf is None else posinf, limits.min if neginf is None else neginf
        fills = [call(np.asarray, fill, x.dtype) for fill in (nan, high, low)]
        cleaned = np.where(np.isnan(x), fills[0], np.where(np.isinf(x), np.where(x > 0, *fills[1:]), x))
        result = deliver(as_array(cleaned), result) if result.kind is np.ndarray else as_array(cleaned)
    return result if result.shape else result[()]


@lowers(np.isclose)
def _isclose(a: Any, b: Any, rtol: Any = 1e-5, atol: Any = 1e-8, equal_nan: Any = False) -> Any:
    a, b = as_operand(a), as_operand(b)
    b = b * 1.0 if as_array(b).dtype.kind in "biu" else b
    close = (np.less_equal(abs(a - b), atol + rtol * abs(b)) & np.isfinite(b)) | (a == b)
    return close | (np.isnan(a) & np.isnan(b)) if equal_nan else close


@lowers(np.allclose)
def _allclose(a: Any, b: Any, rtol: Any = 1e-5, atol: Any = 1e-8, equal_nan: Any = False) -> Tracer:
    return as_array(np.all(_isclose(a, b, rtol, atol, equal_nan))).as_scalar(bool)


@lowers(np.array_equal)
def _array_equal(a1: Any, a2: Any) -> Any:
    a1, a2 = as_array(a1), as_array(a2)
    return a1.shape == a2.shape and as_array(np.all(a1 == a2)).as_scalar(bool)


@lowers(np.sinc)
def _sinc(x: Any) -> Any:
    angle = np.pi * as_array(x)
    angle = np.where(angle, angle, np.finfo(angle.dtype).eps)
    return np.sin(angle) / angle
