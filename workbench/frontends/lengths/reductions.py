"""Reductions and scans. The graph leaves out what lies past a length, so only counts and errors are new."""

import inspect
import operator
from functools import partial, reduce
from typing import Any

import numpy as np

from workbench.frontends.lengths.affine import Affine, apply
from workbench.frontends.lengths.extents import (
    Extent,
    Length,
    along,
    broadcast_into,
    capacities,
    equal_extents,
    length_of,
    steps,
)
from workbench.frontends.lengths.varying import RULES, Varying, aligned, computed, extents_of, rule_for
from workbench.frontends.numpy.reductions import loop_dtype, python_count
from workbench.frontends.numpy.versions import COUNT_IS_PYTHON_INT
from workbench.frontends.numpy.views import axes_of, axis_of
from workbench.frontends.tracing.dispatch import LOWERINGS, Function, call
from workbench.frontends.tracing.recording import Unsupported, current
from workbench.frontends.tracing.tracer import new_array, static
from workbench.ir.dtypes import BOOL, INT64, kind_of

_EMPTY = "zero-size array to reduction operation {} which has no identity"
_EMPTY_SEARCH = "attempt to get {} of an empty sequence"

#: The reductions that have an answer for no elements.
_TOTALS = (
    *(np.sum, np.nansum, np.any, np.all, np.mean, np.var, np.std, np.nanmean, np.nanvar, np.nanstd),
    *(
        np.add.reduce,
        np.logical_and.reduce,
        np.logical_or.reduce,
        np.bitwise_and.reduce,
        np.bitwise_or.reduce,
    ),
    *(np.linalg.norm, np.linalg.vector_norm),
)
#: The others, with their errors.
_EXTREMES = {
    **dict.fromkeys((np.max, np.amax, np.nanmax, np.ptp, np.maximum.reduce), _EMPTY.format("maximum")),
    **dict.fromkeys((np.min, np.amin, np.nanmin, np.minimum.reduce), _EMPTY.format("minimum")),
    **dict.fromkeys((np.argmax, np.nanargmax), _EMPTY_SEARCH.format("argmax")),
    **dict.fromkeys((np.argmin, np.nanargmin), _EMPTY_SEARCH.format("argmin")),
}
_SEARCHES = (np.argmax, np.argmin, np.nanargmax, np.nanargmin)
_SCANS = (np.cumsum, np.cumprod, np.nancumsum, np.nancumprod)
_RUNNING = (np.add, np.multiply, np.maximum, np.minimum, np.logical_and, np.logical_or)


def _bound(function: Function, args: Any, kwargs: Any) -> tuple[Varying, dict[str, Any]]:
    """The array, and the other arguments by name. The axis is always among them."""
    lowering = LOWERINGS[{np.std: np.var, np.nanstd: np.nanvar}.get(function, function)]
    signature = inspect.signature(lowering)
    (_, array), *rest = signature.bind(*args, **kwargs).arguments.items()
    options = {"axis": signature.parameters["axis"].default, **dict(rest)}
    others = (value for name, value in options.items() if name != "where")
    if type(array) is not Varying or any(map(extents_of, others)):
        raise Unsupported("only its first argument and `where` may be arrays")
    return array, options


def _is_empty(extents: list[Extent]) -> Any:
    """A boolean node, or None if no run-time length can be zero."""
    lengths = [length_of(extent) for extent in extents if isinstance(extent, Length)]
    tests = [apply("equal", length, 0) for length in lengths if length.range.low < 1]
    return reduce(partial(apply, "bitwise_or"), tests) if tests else None


def _kept(extents: tuple[Extent, ...], axes: tuple[int, ...], keepdims: Any) -> list[Extent]:
    return [1 if axis in axes else own for axis, own in enumerate(extents) if keepdims or axis not in axes]


def _reduce(function: Function, /, *args: Any, **kwargs: Any) -> Any:
    array, options = _bound(function, args, kwargs)
    if function in _SEARCHES and options["axis"] is None and array.ndim > 1:
        return _search_everywhere(function, array, options)
    axes, extents = axes_of(options["axis"], array.ndim), array.extents
    if "where" in options:
        extents = broadcast_into(extents, extents_of(options["where"]))
        # A count of the mask needs the lengths of all axes, also of those along which it is broadcast.
        mask = aligned(options["where"], extents)
        options["where"] = computed(call(np.broadcast_to, mask, capacities(extents)), extents).at_capacity()
    is_empty, initial = _is_empty([extents[axis] for axis in axes]), options.get("initial")
    message = None if initial is not None else _EXTREMES.get(function)
    if (order := static(options.get("ord"))) in (-np.inf, -1) and (order != -1 or len(axes) > 1):
        message = _EXTREMES[np.min]
    elif order is not None and len(axes) > 1 and function is np.linalg.norm and is_empty:
        current().retreat_if(is_empty, "NumPy's versions differ on the norm of an empty matrix")
    if message and is_empty:
        current().raise_if(is_empty, ValueError, message)
    result = call(function, array.at_capacity(extents), **options)
    if function in _SEARCHES:  # this changes nothing, but shows that the result is an index in range
        result = np.minimum(result, (length_of(extents[axes[0]]) - 1).as_number())
    if initial is not None and is_empty and function in _EXTREMES and result.dtype.kind in "iu":
        # The range of a maximum is taken from its terms, so it must be shown that there may be none.
        result = np.where(new_array(is_empty), call(np.asarray, initial, result.dtype), result)[()]
    return computed(result, _kept(extents, axes, options.get("keepdims")))


def _search_everywhere(function: Function, array: Varying, options: dict[str, Any]) -> Any:
    """`argmax` over all axes: the best row, and the best place in it."""
    if options.get("keepdims") or function not in (np.argmax, np.argmin):
        raise Unsupported("it needs an axis")
    extreme = np.max if function is np.argmax else np.min
    row = function(extreme(array, tuple(range(1, array.ndim))))
    return row * reduce(operator.mul, array.shape[1:]) + function(array[row])


def _product(function: Function, /, *args: Any, **kwargs: Any) -> Any:
    """Floats are multiplied in NumPy's order, so theirs is the last of the running products."""
    array, options = _bound(function, args, kwargs)
    dtype = loop_dtype(np.multiply, array.base, options.get("dtype"), None)
    if kind_of(dtype) != "f":
        return _reduce(function, *args, **kwargs)
    axes = axes_of(options["axis"], array.ndim)
    if len(axes) != 1 or not {*options} <= {"axis", "dtype"}:
        raise Unsupported("a product of floats takes one axis, and no other option")
    (axis,), extent = axes, array.extents[axes[0]]
    if extent == 0:
        return np.ones_like(np.sum(array, axis, dtype))[()]
    running = np.cumprod(array, axis, dtype).at_capacity()  # type: ignore[attr-defined]
    kept = _kept(array.extents, axes, False)
    shape, builder = capacities(kept), current().builder
    indices = [along(steps(own), shape, place) for place, own in enumerate(kept)]
    padded, last = builder.padded(running.read()), (length_of(extent) - 1).at_least(Affine(0)).node
    product = builder.gather(padded, [*indices[:axis], last, *indices[axis:]], inside=True)
    if is_empty := _is_empty([extent]):
        product = builder.apply("where", is_empty, current().number(1, dtype), product)
    return computed(new_array(product)[()], kept)


def _scan(function: Function, /, *args: Any, **kwargs: Any) -> Any:
    array, options = _bound(function, args, kwargs)
    if options["axis"] is None and array.ndim > 1:
        raise Unsupported("it needs an axis")
    options["axis"] = axis_of(options["axis"] or 0, array.ndim)
    return computed(call(function, array.at_capacity(), **options), array.extents)


_function: Any
for _function in (*_TOTALS, *_EXTREMES):
    RULES[_function] = partial(_reduce, _function)
for _function in (np.prod, np.multiply.reduce):
    RULES[_function] = partial(_product, _function)
for _function in (*_SCANS, *(ufunc.accumulate for ufunc in _RUNNING)):
    RULES[_function] = partial(_scan, _function)


@rule_for(np.count_nonzero)
def _count_nonzero(a: Varying, axis: Any = None, *, keepdims: Any = False) -> Any:
    is_nonzero = a.astype(BOOL)
    if COUNT_IS_PYTHON_INT and axis is None and not keepdims:
        return python_count(is_nonzero.at_capacity())
    return np.sum(is_nonzero, axis, INT64, keepdims=keepdims)


@rule_for(np.average)
def _average(a: Any, axis: Any = None, weights: Any = None) -> Any:
    if weights is None:
        return np.mean(a, axis)
    a, weights = Varying.of(a), Varying.of(weights)
    if a.ndim != weights.ndim:
        raise Unsupported("its weights must have the array's shape")
    message = "Axis must be specified when shapes of a and weights differ."
    pairs = zip(a.extents, weights.extents, strict=True)
    extents = tuple(
        equal_extents(*pair, message, TypeError if axis is None else ValueError) for pair in pairs
    )
    result = call(np.average, a.at_capacity(extents), axis, weights.at_capacity(extents))
    return computed(result, _kept(extents, axes_of(axis, a.ndim), False))


def _python_extreme(function: Function, array: Any, /) -> Any:
    """Python's `min` and `max` pass over a NaN, unless it comes first."""
    if type(array) is not Varying or array.ndim != 1:
        raise Unsupported("it takes a vector")
    if kind_of(array.dtype) != "f":
        return function(array)
    if is_empty := _is_empty([*array.extents]):
        current().raise_if(is_empty, ValueError, "iterable argument is empty")
    first = array[0]
    candidates = np.where(np.isnan(array), first, array)
    return np.where(
        np.isnan(first), first, candidates[(np.argmax if function is np.max else np.argmin)(candidates)]
    )[()]


RULES[max], RULES[min] = partial(_python_extreme, np.max), partial(_python_extreme, np.min)
