"""Reductions and scans."""

import math
from functools import cache, partial
from typing import Any

import numpy as np

from workbench.frontends.numpy.ufuncs import deliver
from workbench.frontends.numpy.versions import COUNT_IS_PYTHON_INT
from workbench.frontends.numpy.views import (
    axes_of,
    axis_of,
    broadcast_to,
    moveaxis,
    ravel,
    reshape,
    transpose,
)
from workbench.frontends.tracing.dispatch import LOWERINGS, call, lowers
from workbench.frontends.tracing.gathers import gather
from workbench.frontends.tracing.operands import operand_node
from workbench.frontends.tracing.tracer import (
    Tracer,
    as_array,
    new_array,
    new_result,
    raise_if,
    require_held,
    require_numbers,
    static,
)
from workbench.ir.dtypes import BOOL, INT32, INT64, DType, Shape, compute_dtype, kind_of
from workbench.ir.primitives import identity_of
from workbench.ir.sizes import is_fixed, is_short

#: The length of the pieces in which `argmax` searches a long axis.
_CHUNK = 2048

#: A product of more floats than this takes a loop.
_MOST_UNROLLED_FACTORS = 16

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
    return loop


def loop_dtype(ufunc: np.ufunc, array: Tracer, dtype: Any, out: Any) -> DType:
    target = None if out is None else as_array(out[0] if type(out) is tuple else out).dtype
    loop = _accumulator(ufunc, array.dtype, _dtype_or_none(dtype), target)
    takes_complex = ufunc in (np.add, np.logical_and, np.logical_or) and loop.kind in "bc"
    (require_numbers if takes_complex else require_held)(array.dtype, loop)
    return loop


def reduced_axes(array: Tracer, axis: Any) -> tuple[int, ...]:
    return () if not array.shape and static(axis) in (0, -1) else axes_of(axis, array.ndim)


def kept_shape(shape: Shape, axes: tuple[int, ...]) -> Shape:
    return tuple(1 if axis in axes else extent for axis, extent in enumerate(shape))


def _combine(combiner: str, array: Tracer, axes: tuple[int, ...], dtype: DType, keepdims: Any) -> Tracer:
    order = array.order or tuple(range(array.ndim))
    stored_axes = [place for place, axis in enumerate(order) if axis in axes]
    node = operand_node(array, dtype, array.shape, array.order)
    if stored_axes:
        node = array.recording.builder.reduce(combiner, node, stored_axes, keepdims=bool(keepdims))
    remaining = order if keepdims else [axis for axis in order if axis not in axes]
    return new_result(node, tuple(sorted(remaining).index(axis) for axis in remaining))


def _multiply_in_order(
    array: Tracer, axes: tuple[int, ...], dtype: DType, keepdims: Any, initial: Any
) -> Tracer:
    """Takes float factors as NumPy does: `initial`, and then one by one in the order of memory.

    Any other order can overflow on ordinary data. Of 10, 0.1, 10, 0.1, ... a vector's lane sees only tens.
    """
    order, wide = array.order or tuple(range(array.ndim)), compute_dtype(dtype)
    reduced, kept = [axis for axis in order if axis in axes], [axis for axis in order if axis not in axes]
    count, shape = math.prod(array.shape[axis] for axis in axes), [array.shape[axis] for axis in kept]
    # The factors take the place of the innermost reduced axis, so that the loops still follow memory.
    along = sum(axis in kept for axis in order[: order.index(reduced[-1])])
    moved = transpose(array.astype(dtype).astype(wide), [*kept[:along], *reduced, *kept[along:]])
    factors: Any = reshape(moved, (*shape[:along], count, *shape[along:]))
    if initial is not None:
        first = new_array(operand_node(initial, dtype)).astype(wide)
        factors = np.concatenate([broadcast_to(first, kept_shape(factors.shape, (along,))), factors], along)
    if is_short(count, _MOST_UNROLLED_FACTORS):
        product: Any = moveaxis(factors, along, 0)[0, ...]
        for factor in moveaxis(factors, along, 0)[1:]:
            product = product * factor
    else:
        product = moveaxis(scan("multiply", factors, along, wide), along, 0)[-1, ...]
    node = operand_node(product, dtype, tuple(shape))
    if keepdims:
        stored = [1 if axis in axes else array.shape[axis] for axis in order]
        return new_result(array.recording.builder.reshape(node, tuple(stored)), order)
    return new_result(node, tuple(sorted(kept).index(axis) for axis in kept))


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
    axes, loop = reduced_axes(array, axis), loop_dtype(ufunc, array, dtype, out)
    combiner = _COMBINERS[ufunc][loop == BOOL]
    if ufunc.identity is None and initial is None:
        if where is not True:
            raise ValueError(f"reduction operation '{ufunc.__name__}' needs an 'initial' to use a where mask")
        if any(array.shape[axis] == 0 for axis in axes):
            raise ValueError(f"zero-size array to reduction operation {ufunc.__name__} which has no identity")
    if where is not True:
        wide = compute_dtype(loop)
        mask, identity = where_mask(where, array), identity_of(combiner, wide)
        array = as_array(np.where(mask, array.astype(loop).astype(wide), identity))
    if combiner == "multiply" and kind_of(loop) == "f" and axes and array.size:
        return deliver(_multiply_in_order(array, axes, loop, keepdims, initial), out, "unsafe")
    if where is not True:
        result: Any = _combine(combiner, array, axes, wide, keepdims).astype(loop)
    else:
        result = _combine(combiner, array, axes, loop, keepdims)
    if initial is not None:
        result = ufunc(new_array(operand_node(initial, loop)), result)
    return deliver(result, out, "unsafe")


def where_mask(where: Any, array: Tracer) -> Tracer:
    mask = broadcast_to(where, array.shape)
    if mask.dtype != BOOL:
        raise TypeError(f"Cannot cast array data from {mask.dtype!r} to dtype('bool')")
    return mask


def scan(combiner: str, array: Tracer, axis: int, dtype: DType) -> Tracer:
    """The running combination along `axis`, in the array's own layout."""
    order = array.order
    node = operand_node(array, dtype, array.shape, order)
    return new_array(
        array.recording.builder.scan(combiner, node, order.index(axis) if order else axis), order
    )


def accumulate(ufunc: np.ufunc, array: Any, axis: Any = 0, dtype: Any = None, out: Any = None) -> Tracer:
    array = as_array(array)
    loop, axis = loop_dtype(ufunc, array, dtype, out), axis_of(axis, array.ndim)
    return deliver(scan(_COMBINERS[ufunc][loop == BOOL], array, axis, loop), out, "unsafe")


for _ufunc in _COMBINERS:
    LOWERINGS[_ufunc.reduce] = partial(reduce, _ufunc)
    LOWERINGS[_ufunc.accumulate] = partial(accumulate, _ufunc)


def _without_nans(array: Any, replacement: float | None) -> Any:
    array = as_array(array)
    if replacement is None or array.dtype.kind not in "fc":
        return array
    array = np.copy(array)  # as in NumPy, where the copy decides the layout of the result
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


def _define_cumulative(function: Any, ufunc: np.ufunc) -> None:
    @lowers(function)
    def lowering(
        x: Any, /, *, axis: Any = None, dtype: Any = None, out: Any = None, include_initial: Any = False
    ) -> Tracer:
        x = np.atleast_1d(as_array(x))
        if axis is None and x.ndim > 1:
            raise ValueError("For arrays which have more than one dimension ``axis`` argument is required.")
        axis = axis_of(0 if axis is None else axis, x.ndim)
        if not include_initial:
            return accumulate(ufunc, x, axis, dtype, out)
        running = accumulate(ufunc, x, axis, loop_dtype(ufunc, x, dtype, out))
        first = np.full_like(running, ufunc.identity, shape=kept_shape(x.shape, (axis,)))
        return deliver(call(np.concatenate, [first, running], axis), out, "unsafe")


_define_cumulative(np.cumulative_sum, np.add)
_define_cumulative(np.cumulative_prod, np.multiply)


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


def _nan_extreme(
    ufunc: np.ufunc,
    a: Any,
    axis: Any = None,
    out: Any = None,
    keepdims: Any = False,
    initial: Any = None,
    where: Any = True,
) -> Tracer:
    a = as_array(a)
    if kind_of(a.dtype) != "f":
        return _extreme(ufunc, a, axis, out, keepdims, initial, where)
    if where is not True and initial is None:
        raise ValueError("a reduction without an identity needs an 'initial' to use a where mask")
    missing = np.isnan(a) if where is True else np.isnan(a) | ~where_mask(where, a)
    worst = identity_of(ufunc.__name__, compute_dtype(a.dtype))
    best = _extreme(
        ufunc, np.where(missing, worst, a), axis, None, keepdims, None if initial is None else worst
    )
    result: Any = np.where(np.all(missing, axis, keepdims=keepdims), np.nan, best).astype(a.dtype)
    if initial is not None:
        result = (np.fmax if ufunc is np.maximum else np.fmin)(
            result, new_array(operand_node(initial, a.dtype))
        )
    return deliver(result if result.shape else result[()], out)


def _reduce_skipping_nans(
    ufunc: np.ufunc,
    array: Any,
    axis: Any = 0,
    dtype: Any = None,
    out: Any = None,
    keepdims: Any = False,
    initial: Any = None,
    where: Any = True,
) -> Tracer:
    array = array if dtype is None else as_array(array).astype(dtype)
    return _nan_extreme(ufunc, array, axis, out, keepdims, initial, where)


def _truth(
    ufunc: np.ufunc, a: Any, axis: Any = None, out: Any = None, keepdims: Any = False, *, where: Any = True
) -> Tracer:
    return reduce(ufunc, a, axis, BOOL, out, keepdims, None, where)


def _arg_extreme(ufunc: np.ufunc, a: Any, axis: Any = None, out: Any = None, *, keepdims: Any = False) -> Any:
    a = as_array(a)
    if axis is None or not a.shape:
        axis_of(0 if axis is None else axis, 1)
        is_across_memory = a.order is not None and a.size and a.recording.may_depart_from_release()
        found = _first_in_any_order(ufunc, a) if is_across_memory else _arg_extreme(ufunc, ravel(a), 0)
        return deliver(reshape(found, (1,) * a.ndim) if keepdims else found, out)
    axis = axis_of(axis, a.ndim)
    extent = a.shape[axis]
    counter = INT32 if a.itemsize <= 4 and extent < 1 << 31 else INT64  # as many lanes as the data has
    if a.dtype == BOOL and a.size and a.recording.may_depart_from_release():
        found = _first_hit(ufunc is np.maximum, a, axis, counter)
        return deliver(reshape(found, kept_shape(a.shape, (axis,))) if keepdims else found, out)
    if (
        is_fixed(extent)
        and extent >= 8 * _CHUNK
        and a.size
        and a.storage.argument is not None
        and abs(a.layout.strides[axis]) == 1
    ):
        found = _arg_extreme_by_chunks(ufunc, moveaxis(a, axis, -1))
        return deliver(reshape(found, kept_shape(a.shape, (axis,))) if keepdims else found, out)
    hit = a == reduce(ufunc, a, axis, keepdims=True)
    if kind_of(a.dtype) == "f":
        hit = hit | np.isnan(a)
    places = new_array(
        a.recording.builder.iota(kept_shape(a.shape, tuple(set(range(a.ndim)) - {axis})), axis, counter)
    )
    first = reduce(np.minimum, np.where(hit, places, extent - 1), axis, keepdims=keepdims)
    return deliver(first.astype(INT64, order="C"), out)


def _first_in_any_order(ufunc: np.ufunc, a: Tracer) -> Tracer:
    """Over all axes. It walks memory in its own order, and takes the least of the hits' row-major places."""
    hit = a == reduce(ufunc, a, None)
    if kind_of(a.dtype) == "f":
        hit = hit | np.isnan(a)
    order, builder = a.order or (), a.recording.builder
    places = builder.transpose(builder.reshape(builder.iota((a.size,), 0), a.shape), order)
    return reduce(np.minimum, np.where(hit, new_array(places, order), a.size - 1), None)


def _first_hit(wanted: bool, mask: Tracer, axis: int, counter: DType) -> Tracer:
    """In one pass, and 0 where there is none. `transforms/searches.py` knows this form."""
    builder = mask.recording.builder
    places, none = builder.iota(mask.shape, axis, counter), builder.scalar(mask.shape[axis], counter)
    terms = builder.apply("where", mask.read(), *((places, none) if wanted else (none, places)))
    return new_result(
        builder.cast(builder.apply("remainder", builder.reduce("minimum", terms, [axis]), none), INT64)
    )


def _arg_extreme_by_chunks(ufunc: np.ufunc, a: Tracer) -> Any:
    """Along the last axis, in one pass over the data: find the first best chunk, and search only that."""
    *rows, extent = a.shape
    whole = extent - extent % _CHUNK
    bests = [reduce(ufunc, reshape(a[..., :whole], (*rows, -1, _CHUNK)), -1)]
    if whole < extent:  # it overlaps the chunk before, which wins whatever they share
        bests.append(reduce(ufunc, a[..., -_CHUNK:], -1, keepdims=True))
    chunk = _arg_extreme(ufunc, np.concatenate(bests, -1), -1, keepdims=True)
    start = np.minimum(chunk * _CHUNK, extent - _CHUNK)
    builder, shape = a.recording.builder, (*rows, _CHUNK)
    *indices, steps = (builder.iota(shape, axis) for axis in range(a.ndim))
    searched = new_array(gather(a, [*indices, builder.apply("add", steps, start.read())]))
    return np.add(start[..., 0], _arg_extreme(ufunc, searched, -1), order="C")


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
    a = as_array(a)
    return np.subtract(np.max(a, axis, out, keepdims), np.min(a, axis, keepdims=keepdims), out=out)


@lowers(np.count_nonzero)
def _count_nonzero(a: Any, axis: Any = None, *, keepdims: Any = False) -> Tracer:
    is_nonzero = as_array(a).astype(BOOL)
    if COUNT_IS_PYTHON_INT and axis is None and not keepdims:
        return python_count(is_nonzero)
    return reduce(np.add, is_nonzero, axis, INT64, None, keepdims)


def python_count(mask: Any) -> Tracer:
    """Clipping changes nothing, but shows that arithmetic on the Python int stays within 64 bits."""
    return as_array(np.clip(mask.sum(), 0, mask.size)).as_scalar(int)
