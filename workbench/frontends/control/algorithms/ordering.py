"""Sorting of short vectors, and binary search."""

from typing import Any

import numpy as np

from workbench.frontends.control.algorithms.registry import algorithm_for, array_of, each
from workbench.frontends.lengths.affine import apply
from workbench.frontends.lengths.creation import filled
from workbench.frontends.lengths.extents import capacities, capacity_of, extent_of, length_of, steps
from workbench.frontends.lengths.varying import Varying, computed, extents_of
from workbench.frontends.tracing.dispatch import PASS, call
from workbench.frontends.tracing.recording import current
from workbench.frontends.tracing.tracer import Tracer, new_array
from workbench.ir.dtypes import FLOAT64, INT64

#: Sorting compares all pairs, so past this many elements the library is quicker, with the trip there.
_MOST_SORTED = 64
#: The same for a run-time length, where the only other way is to run the whole call eagerly.
MOST_SORTED_OF_ANY_LENGTH = 256
#: The most keys that are searched for at once.
_MOST_KEYS = 64


def _is_plain(*arrays: Any) -> bool:
    return all(array.dtype.kind in "biu" or array.dtype.char in "fd" for array in arrays)


def _is_before(first: Any, second: Any) -> Any:
    """NaN comes last."""
    is_less = first < second
    return is_less | ((second != second) & (first == first)) if first.dtype.kind == "f" else is_less


def _short_vector(operand: Any, axis: Any) -> Any:
    """None for what is left to the library."""
    array = array_of(operand)
    is_whole = axis is None or (type(axis) is int and axis in (0, -1) and array.ndim == 1)
    if not is_whole or not _is_plain(array) or not array.ndim:
        return None
    if type(array) is Tracer:
        return call(np.ravel, array) if 0 < array.size <= _MOST_SORTED else None
    vector = array.flatten()
    (extent,), most = vector.extents, MOST_SORTED_OF_ANY_LENGTH
    if capacity_of(extent) <= most:
        return vector
    current().retreat_if(apply("less", most, length_of(extent)), f"it sorts over {most} elements in a loop")
    return Varying(vector.base, vector.walks, [extent_of(length_of(extent).at_most(most), most)])


def _places(vector: Any) -> Any:
    (extent,) = extents_of(vector)
    return computed(new_array(steps(extent)), [extent])


def _in_order(values: Any, vector: Any) -> Any:
    """`values`, moved as a stable sort of `vector` moves its elements."""
    own, places, extents = vector[:, None], _places(vector), extents_of(vector)
    is_ahead = np.where(places < places[:, None], ~_is_before(own, vector), _is_before(vector, own))
    ranks, values = (Varying.of(x).at_capacity().read() for x in (is_ahead.sum(1), values))
    result = filled(np.empty, extents, dtype=values.dtype)
    Varying.of(result).scatter([ranks], extents, values)
    return result


@algorithm_for(np.sort)
def _sort(a: Any, axis: Any = -1, kind: Any = None, *, stable: Any = None) -> Any:
    np.sort([], kind=kind, stable=stable)  # it checks the options
    vector = _short_vector(a, axis)
    return PASS if vector is None else _in_order(vector, vector)


@algorithm_for(np.argsort)
def _argsort(a: Any, axis: Any = -1, kind: Any = None, *, stable: Any = None) -> Any:
    np.sort([], kind=kind, stable=stable)
    is_stable = stable or kind in ("stable", "mergesort")
    if (not is_stable and type(a) is not Varying) or (vector := _short_vector(a, axis)) is None:
        return PASS
    order = _in_order(_places(vector), vector)
    if not is_stable:
        has_ties: Any = ~np.all(_is_before(vector[order[:-1]], vector[order[1:]]))
        current().retreat_if(has_ties.read(), "only NumPy knows how its unstable sort orders equal elements")
    return order


@algorithm_for(np.median)
def _median(a: Any, axis: Any = None) -> Any:
    if (vector := _short_vector(a, axis)) is None:
        return PASS
    ordered, count = _in_order(vector, vector), vector.shape[0]
    middle = ordered[(count - 1) // 2 : count // 2 + 1].mean()
    return np.where(np.isnan(vector).any(), np.nan, middle)[()]


def _count_before(table: Any, keys: Any, *, or_equal: bool) -> Any:
    """NumPy's binary search, with the most steps that it may take."""
    (extent,), shape = extents_of(table), extents_of(keys)
    low, high = filled(np.zeros, shape, INT64), filled(np.zeros, shape, INT64)
    high += table.shape[0]
    for _ in each(("search", capacities(shape)), 0, capacity_of(extent).bit_length()):
        middle, is_open = (low + high) >> 1, low < high
        item = _item(table, middle)
        is_passed = ~_is_before(keys, item) if or_equal else _is_before(item, keys)
        low[...], high[...] = (
            np.where(is_open & is_passed, middle + 1, low),
            np.where(is_passed, high, middle),
        )
    return low if shape else low[()]


def _item(table: Any, places: Any) -> Any:
    """`table[places]`, or anything at all where a place is outside."""
    view, extents = Varying.of(table), extents_of(places)
    indices = view.locate([Varying.of(places).at_capacity().read()])
    pairs = zip(indices, view.base.shape, strict=True)
    inside = [apply("minimum", apply("maximum", index, 0), size - 1) for index, size in pairs]
    return computed(new_array(view.gather(inside, extents)), extents)


def _are_few(table: Any, keys: Any) -> bool:
    has_length = Varying in (type(table), type(keys))
    return table.ndim == 1 and _is_plain(table, keys) and (has_length or 0 < keys.size <= _MOST_KEYS)


@algorithm_for(np.searchsorted)
def _searchsorted(a: Any, v: Any, side: Any = "left") -> Any:
    table, keys = array_of(a), array_of(v)
    if side not in ("left", "right") or not _are_few(table, keys):
        return PASS
    dtype = np.result_type(table.dtype, keys.dtype)
    if dtype.kind != table.dtype.kind and keys.dtype.kind != "f":  # NumPy would round both
        table = table.astype(dtype)
    return _count_before(table, keys.astype(dtype), or_equal=side == "right")


@algorithm_for(np.interp)
def _interp(x: Any, xp: Any, fp: Any, left: Any = None, right: Any = None) -> Any:
    x, xp, fp = map(array_of, (x, xp, fp))
    is_table = type(xp) is type(fp) is Tracer and xp.shape == fp.shape and xp.size > 1 and _is_plain(fp)
    if not is_table or not _are_few(xp, x) or np.ndim(left) or np.ndim(right):
        return PASS
    x = x.astype(FLOAT64)
    place = _count_before(xp, x, or_equal=True) - 1
    x0, x1, y0, y1 = (_item(table, place + step).astype(FLOAT64) for table in (xp, fp) for step in (0, 1))
    slope = (y1 - y0) / (x1 - x0)
    y, other = slope * (x - x0) + y0, slope * (x - x1) + y1
    y = np.where(y == y, y, np.where((other != other) & (y0 == y1), y0, other))
    y = np.where(x == x0, y0, y)
    y = np.where(x < xp[0], fp[0] if left is None else left, y)
    return np.where(x != x, x, np.where(x > xp[-1], fp[-1] if right is None else right, y))[()]
