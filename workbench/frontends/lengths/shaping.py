"""Functions that rearrange or join arrays of run-time length."""

import math
import operator
from typing import Any

import numpy as np

from workbench.frontends.lengths.affine import Affine, apply
from workbench.frontends.lengths.creation import filled, grid
from workbench.frontends.lengths.extents import (
    Extent,
    along,
    capacities,
    capacity_of,
    equal_extents,
    extent_of,
    integer_of,
    length_of,
    position,
    steps,
)
from workbench.frontends.lengths.subscripts import viewed
from workbench.frontends.lengths.varying import Varying, Walk, computed, rule_for
from workbench.frontends.numpy.indexing import standard_item
from workbench.frontends.numpy.views import axes_of, axis_of
from workbench.frontends.tracing.dispatch import call
from workbench.frontends.tracing.recording import Unsupported
from workbench.frontends.tracing.tracer import Tracer, new_array

#: The most room that is set aside for a flattened array.
_MOST_FLATTENED = 1 << 24

rule_for(len)(lambda a: Varying.of(a).shape[0] if type(a) is Varying else len(a))
rule_for(np.shape)(lambda a: Varying.of(a).shape)
rule_for(np.ndim)(lambda a: Varying.of(a).ndim)
rule_for(np.size)(lambda a, axis=None: a.size if axis is None else a.shape[axis_of(axis, a.ndim)])
rule_for(np.iscomplexobj)(lambda x: x.dtype.kind == "c")


@rule_for(np.transpose)
def _transpose(a: Varying, axes: Any = None) -> Varying:
    order = tuple(reversed(range(a.ndim))) if axes is None else axes_of(axes, a.ndim)
    if len(order) != a.ndim:
        raise ValueError("axes don't match array")
    walks = [Walk(Affine(0), Affine(1), order.index(axis)) for axis in range(a.ndim)]
    return viewed(a, walks, [a.extents[axis] for axis in order])


rule_for(np.ndarray.transpose)(lambda a, *axes: _transpose(a, axes[0] if len(axes) == 1 else axes or None))
rule_for(np.matrix_transpose)(lambda x, /: np.swapaxes(x, -1, -2))


@rule_for(np.swapaxes)
def _swapaxes(a: Varying, axis1: Any, axis2: Any) -> Varying:
    first, second = axis_of(axis1, a.ndim), axis_of(axis2, a.ndim)
    return _transpose(a, [{first: second, second: first}.get(axis, axis) for axis in range(a.ndim)])


@rule_for(np.flip)
def _flip(m: Varying, axis: Any = None) -> Any:
    axes = axes_of(axis, m.ndim)
    return m[tuple(slice(None, None, -1 if axis in axes else 1) for axis in range(m.ndim))]


rule_for(np.flipud)(lambda m: _flip(m, 0))
rule_for(np.fliplr)(lambda m: _flip(m, 1))


@rule_for(np.expand_dims)
def _expand_dims(a: Varying, axis: Any) -> Any:
    return a[(*[slice(None)] * axis_of(axis, a.ndim + 1), None)]


@rule_for(np.reshape)
def _reshape(a: Any, /, shape: Any) -> Any:
    """Only adds and drops axes of one element, as `v.reshape(-1, 1)` does."""
    given = shape if isinstance(shape, tuple | list) else [shape]
    wanted = [integer_of(extent) for extent in given]
    own = [length_of(extent) for extent in Varying.of(a).extents if extent != 1]
    longer = [length for length in wanted if length != Affine(1)]
    pairs = zip(own, longer, strict=False)
    if (
        len(own) != len(longer)
        or longer.count(Affine(-1)) > 1
        or any(new not in (old, Affine(-1)) for old, new in pairs)
    ):
        raise Unsupported("it may only add or drop axes of one element")
    if Affine(-1) in longer and any(length.range.low < 1 for length in longer if length != Affine(-1)):
        raise Unsupported("-1 has no value if another length is zero")
    squeezed = a[tuple(0 if extent == 1 else slice(None) for extent in a.extents)]
    return squeezed[tuple(None if length == Affine(1) else slice(None) for length in wanted)]


rule_for(np.ndarray.reshape)(lambda a, *shape: _reshape(a, shape[0] if len(shape) == 1 else shape))


@rule_for(np.ndarray.flatten)
def _flatten(a: Varying) -> Any:
    if sum(extent != 1 for extent in a.extents) == 1:
        return _reshape(a, -1).copy()
    room, stride = math.prod(capacities(a.extents)), Affine(1)
    if room > _MOST_FLATTENED:
        raise Unsupported("the array may be too large")
    shape, places = capacities(a.extents), Affine(0).node
    for axis in reversed(range(a.ndim)):
        places = apply("add", places, apply("multiply", along(steps(a.extents[axis]), shape, axis), stride))
        stride *= length_of(a.extents[axis])
    result = filled(np.empty, [extent_of(stride, room)], dtype=a.dtype)
    Varying.of(result).scatter([places], a.extents, a.at_capacity().read())
    return result


@rule_for(np.ravel)
def _ravel(a: Varying) -> Any:
    if sum(extent != 1 for extent in a.extents) == 1:
        vector = _reshape(a, -1)
        pairs = zip(vector.walks, vector.base.layout.strides, strict=True)
        if sum((walk.step * stride for walk, stride in pairs), Affine(0)) == Affine(1):
            return vector
    # Whether NumPy copies depends on the lengths, so nothing may tell this from a view.
    copy = _flatten(a)
    storage, source = Varying.of(copy).base.storage, a.base.storage.root
    storage.refusal = "it writes to a raveled slice, which is a view for some lengths and a copy for others"
    source.aliases = (*source.aliases, storage)
    return copy


@rule_for(np.diagonal)
def _diagonal(a: Varying, offset: Any = 0) -> Any:
    if a.ndim != 2:
        raise Unsupported("it takes a matrix")
    offset = operator.index(offset)
    corner = a[max(-offset, 0) :, max(offset, 0) :]
    if type(corner) is Tracer:
        return np.diagonal(corner)
    rows, columns = corner.extents
    extent = extent_of(length_of(rows).at_most(length_of(columns)), min(map(capacity_of, corner.extents)))
    view = viewed(corner, [Walk(Affine(0), Affine(1), 0)] * 2, [extent])
    return Varying(
        view.base.with_layout(view.base.layout, writeable=False), view.walks, view.extents
    ).settled()


rule_for(np.trace)(lambda a, offset=0: _diagonal(a, offset).sum())


@rule_for(np.diag)
def _diag(v: Varying) -> Any:
    if v.ndim != 1:
        return _diagonal(v)
    return np.where(grid(v.extents * 2) == 0, v, np.zeros((), v.dtype))


def _triangle(is_kept: Any, m: Any, k: Any = 0) -> Any:
    if np.ndim(m) < 2:
        raise Unsupported("it takes a matrix")
    return np.where(is_kept(grid(Varying.of(m).extents[-2:]), k), m, np.zeros((), m.dtype))


rule_for(np.tril)(lambda m, k=0: _triangle(operator.le, m, k))
rule_for(np.triu)(lambda m, k=0: _triangle(operator.ge, m, k))


@rule_for(np.diff)
def _diff(a: Any, n: Any = 1, axis: Any = -1) -> Any:
    if operator.index(n) < 0:
        raise ValueError(f"order must be non-negative but got {n!r}")
    before = [slice(None)] * axis_of(axis, a.ndim)
    for _ in range(n):
        later, earlier = a[(*before, slice(1, None))], a[(*before, slice(None, -1))]
        a = later != earlier if a.dtype == bool else later - earlier
    return a


@rule_for(np.trapezoid)
def _trapezoid(y: Any, x: Any = None, dx: Any = 1.0, axis: Any = -1) -> Any:
    axis = axis_of(axis, y.ndim)
    if x is not None:
        dx = _diff(x)[:, *[None] * (y.ndim - 1 - axis)] if x.ndim == 1 else _diff(x, axis=axis - y.ndim)
    before = [slice(None)] * axis
    return (dx * (y[*before, 1:] + y[*before, :-1]) / 2.0).sum(axis)


@rule_for(np.take)
def _take(a: Any, indices: Any, axis: Any = None) -> Any:
    a = a if type(a) is Varying else call(np.asarray, a)
    if (axis is None and a.ndim != 1) or not np.ndim(indices) or Varying.of(indices).dtype.kind not in "iu":
        raise Unsupported("it takes an axis and an array of integers")
    return a[(*[slice(None)] * axis_of(axis or 0, a.ndim), indices)]


@rule_for(np.take_along_axis)
def _take_along_axis(arr: Any, indices: Any, axis: Any = -1) -> Any:
    if axis is None or arr.ndim != indices.ndim or indices.dtype.kind not in "iu":
        raise Unsupported("it takes an axis and as many dimensions of integers")
    key = [call(np.arange, length)[:, *[None] * (arr.ndim - 1 - at)] for at, length in enumerate(arr.shape)]
    key[axis_of(axis, arr.ndim)] = indices
    return arr[tuple(key)]


@rule_for(np.roll)
def _roll(a: Varying, shift: Any, axis: Any = None) -> Any:
    if (axis is None and a.ndim != 1) or np.ndim(shift) or np.ndim(axis):
        raise Unsupported("it takes one shift along one axis")
    axis = axis_of(axis or 0, a.ndim)
    length = length_of(a.extents[axis])
    split = (
        (length - Affine.of(apply("remainder", integer_of(shift), length.at_least(1))))
        .at_least(0)
        .as_number()
    )
    result: Any = np.empty_like(a)
    before = [slice(None)] * axis
    moved = (length - integer_of(split)).at_least(0).as_number()
    result[(*before, slice(moved))] = a[(*before, slice(split, None))]
    result[(*before, slice(moved, None))] = a[(*before, slice(split))]
    return result


@rule_for(np.delete)
def _delete(arr: Any, obj: Any, axis: Any = None) -> Any:
    array = Varying.of(arr)
    if (
        (axis is None and array.ndim != 1)
        or not issubclass(obj.__class__, int | np.integer)
        or obj.__class__ is bool
    ):
        raise Unsupported("it takes one position along one axis")
    axis = axis_of(axis or 0, array.ndim)
    extent = array.extents[axis]
    place = Affine.of(position(standard_item(obj), extent, axis)).as_number()
    rest = extent_of((length_of(extent) - 1).at_least(0), capacity_of(extent) - 1)
    kept = computed(new_array(steps(rest)), [rest])
    return array[(*[slice(None)] * axis, kept + (kept >= place))].copy()


@rule_for(np.fill_diagonal)
def _fill_diagonal(a: Any, val: Any) -> None:
    if a.ndim != 2 or np.ndim(val):
        raise Unsupported("it takes a matrix and one value")
    places = call(np.arange, min(map(capacity_of, a.extents)))[: a.shape[0]][: a.shape[1]]
    a[places, places] = val


@rule_for(np.concatenate)
def _concatenate(arrays: Any, /, axis: Any = 0) -> Any:
    parts = [Varying.of(part) for part in arrays]
    if axis is None:
        raise Unsupported("it needs an axis")
    if {part.ndim for part in parts} != {parts[0].ndim or None}:
        raise ValueError("all the input arrays must have same number of dimensions, and at least one")
    axis, message = (
        axis_of(axis, parts[0].ndim),
        "all dimensions but the concatenation axis must match exactly",
    )
    extents: list[Extent] = [*parts[0].extents]
    for part in parts[1:]:
        extents = [
            own if at == axis else equal_extents(own, part.extents[at], message)
            for at, own in enumerate(extents)
        ]
    lengths = [length_of(part.extents[axis]) for part in parts]
    extents[axis] = extent_of(sum(lengths, Affine(0)), sum(capacity_of(part.extents[axis]) for part in parts))
    result = filled(np.empty, extents, dtype=np.result_type(*(part.dtype for part in parts)))
    start = Affine(0)
    for part, length in zip(parts, lengths, strict=True):
        own = (*extents[:axis], part.extents[axis], *extents[axis + 1 :])
        walks = [Walk(start * (at == axis), Affine(1), at) for at in range(len(own))]
        place = viewed(Varying.of(result), walks, [*own])
        place.write(part.at_capacity(own).astype(result.dtype).read(None, place.order), own)
        start += length
    return result


def _with_axis(part: Any) -> Any:
    return part if type(part) is Varying else np.atleast_1d(call(np.asarray, part))


@rule_for(np.append)
def _append(arr: Any, values: Any, axis: Any = None) -> Any:
    if axis is not None:
        return _concatenate([arr, values], axis)
    return _concatenate([call(np.ravel, x) for x in (arr, values)])


@rule_for(np.hstack)
def _hstack(tup: Any) -> Any:
    parts = list(map(_with_axis, tup))
    return _concatenate(parts, 0 if parts[0].ndim == 1 else 1)


rule_for(np.vstack)(lambda tup: _concatenate([x[None] if x.ndim == 1 else x for x in map(_with_axis, tup)]))
rule_for(np.column_stack)(
    lambda tup: _concatenate([x[:, None] if x.ndim == 1 else x for x in map(_with_axis, tup)], 1)
)
rule_for(np.stack)(
    lambda arrays, axis=0: _concatenate(
        [np.expand_dims(x if type(x) is Varying else call(np.asarray, x), axis) for x in arrays], axis
    )
)
