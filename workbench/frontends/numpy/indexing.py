"""`array[key]` and `array[key] = value`."""

import math
import operator
from typing import Any, NamedTuple

import numpy as np

from workbench.analysis.ranges import range_of
from workbench.frontends.numpy.masked import Masked, mask_behind, spread_for_assignment
from workbench.frontends.numpy.own_writes import as_read_while_writing, may_overlap
from workbench.frontends.numpy.ufuncs import converted, frame_of
from workbench.frontends.numpy.views import reshape
from workbench.frontends.tracing import layout as layouts
from workbench.frontends.tracing.dispatch import call, lowers
from workbench.frontends.tracing.gathers import gather, positions, scatter
from workbench.frontends.tracing.layout import Order
from workbench.frontends.tracing.operands import operand_node
from workbench.frontends.tracing.recording import Unsupported
from workbench.frontends.tracing.run_time_views import keeps_length, run_time_view, window_of, windowed
from workbench.frontends.tracing.scalars import PYTHON_NUMBERS, Scalar, compute, is_host_scalar
from workbench.frontends.tracing.traced import Traced, holds_traced
from workbench.frontends.tracing.tracer import (
    UNKNOWN_LENGTH,
    RunTimeOffset,
    Tracer,
    as_array,
    as_size,
    constant_array,
    is_number,
    new_array,
    raise_if,
    require_numbers,
)
from workbench.ir.dtypes import BOOL, INT64, Array, DType, Shape
from workbench.ir.polynomial import Size
from workbench.ir.primitives import Gather
from workbench.ir.sizes import broadcast_shapes
from workbench.ir.store import Node

_ALL = (None, None, None)
_PLAIN = (int, type(None))


class _Key(NamedTuple):
    """An index in two steps: its slices and integers make a view, and its arrays pick from that view.

    In `a[1:, rows]`, the view is `a[1:, :]`, and `rows` is the pick along axis 1.
    """

    view: Tracer
    picks: dict[int, Any]  # by axis of the view: an integer array, or an integer known only at run time
    mask: tuple[int, Tracer] | None  # a mask that depends on data, after the first axis that it covers
    place: int  # the axis of the result at which the axes of the index arrays begin
    gives_scalar: bool

    @property
    def copies(self) -> bool:
        return any(pick.__class__ is np.ndarray for pick in self.picks.values())


def _bound(bound: Any) -> int | None:
    return bound if bound is None or type(bound) is int else as_size(bound)


def standard_item(item: Any) -> Any:
    """One item of an index, checked and in a standard form.

    A slice becomes `(start, stop, step)`, unless it is a window at a run-time offset, such as `i : i + 3`.
    A known integer becomes an `int`, and a sequence a traced array. None and `...` stay as they are.
    """
    kind = type(item)
    if kind is slice:
        return item if keeps_length(item) else (_bound(item.start), _bound(item.stop), _bound(item.step))
    if kind is int or item is None or item is ...:
        return item
    if kind is Scalar:
        if issubclass(item.__class__, int | np.integer):
            return item if (size := item.known_size()) is None else size
    elif issubclass(kind, np.integer):
        return int(item)
    elif isinstance(item, Traced | list | tuple | range | np.ndarray | bool | np.bool_):
        array = as_array(item)
        if array.size == 0 and not isinstance(item, np.ndarray):
            array = array.astype(INT64)
        if array.dtype == BOOL and not array.shape:
            raise Unsupported("a single bool among other indices cannot be compiled")
        if array.dtype.kind in "biu":
            if array.dtype == np.uint64 and not array.shape:  # NumPy lets only an index array wrap around
                _require_signed(array)
            known = None if array.kind is np.ndarray else array.known(pin=False)
            return array if known is None else int(known)
    elif hasattr(kind, "__index__"):
        return operator.index(item)
    raise IndexError(
        "only integers, slices (`:`), ellipsis (`...`), numpy.newaxis (`None`) and integer or boolean "
        "arrays are valid indices"
    )


def _require_signed(index: Tracer) -> None:
    if range_of(index.read()).high >= 1 << 63:
        raise_if(index >= 1 << 63, OverflowError, "an index does not fit in int64")


def _plain_view(array: Tracer, key: Any) -> Tracer | None:
    """A fast path for a key made of slices with constant bounds. It gives None for any other key."""
    basic = []
    for item in key if type(key) is tuple else (key,):
        if type(item) is not slice:
            return None
        start, stop, step = bounds = item.start, item.stop, item.step
        if type(start) not in _PLAIN or type(stop) not in _PLAIN or type(step) not in _PLAIN:
            return None
        basic.append(bounds)
    rest = len(array.layout.strides) - len(basic)
    if not basic or rest < 0:
        return None
    return array.with_layout(layouts.sliced(array.layout, (*basic, *[_ALL] * rest)))


def _is_mask(item: Any) -> bool:
    return type(item) is Tracer and item.dtype == BOOL


def _axes_left_over(array: Tracer, items: list[Any]) -> int:
    """How many axes `...` stands for."""
    if sum(item is ... for item in items) > 1:
        raise IndexError("an index can only have a single ellipsis ('...')")
    used = sum(item.ndim if _is_mask(item) else 1 for item in items if item is not None and item is not ...)
    if used > array.ndim:
        raise IndexError(
            f"too many indices for array: array is {array.ndim}-dimensional, but {used} were indexed"
        )
    return array.ndim - used


def _mask_values(array: Tracer, mask: Tracer, can_select: bool, prefers_select: bool | None) -> Array | None:
    """The values of a mask that is to become index arrays, or None if it is to be applied by `where`."""
    if not can_select:
        known: Array | None = mask.known()
        if known is None:
            raise Unsupported(UNKNOWN_LENGTH)
        return known
    if prefers_select is None:
        prefers_select = not is_number(array.dtype) or array.recording.shortcuts.treats_mask_as_data(
            mask.read()
        )
    return None if prefers_select else mask.known(pin=False)


def _parse(array: Tracer, key: Any, *, prefers_select: bool | None = None) -> _Key:
    """Split an index into a view and picks.

    With `prefers_select`, even a constant mask is applied by `where`. By default its size decides.
    """
    key = mask_behind(array, key)
    if _is_mask(key) and not key.shape:  # a single bool adds an axis of length 1, and masks that axis
        array, key = array[None], as_array(key)[None]
    items = [standard_item(item) for item in (key if isinstance(key, tuple) else (key,))]
    rest, has_ellipsis = _axes_left_over(array, items), any(item is ... for item in items)

    basic: list[Any] = []
    picks: dict[int, Any] = {}
    sliding: dict[int, slice] = {}
    masks: list[tuple[int, Tracer]] = []
    advanced: list[tuple[int, int]] = []  # for each integer or array: its place in the key, and its axis
    axis = 0
    for number, item in enumerate(items):
        if item is None or type(item) is tuple:
            parts = [item]
        elif type(item) is slice:
            sliding[axis], parts = item, [_ALL]
        elif item is ...:
            parts = [_ALL] * rest
        else:
            advanced.append((number, axis))
            if type(item) in (int, Size):
                basic.append(item)
                continue
            if _is_mask(item):
                masks.append((axis, item))
                parts = [_ALL] * item.ndim
            else:
                picks[axis] = item
                parts = [_ALL]
        basic += parts
        axis += len(parts)
    if not has_ellipsis:
        basic += [_ALL] * rest
    view = array.with_layout(layouts.sliced(array.layout, tuple(basic)))
    if sliding:
        view = windowed(view, {axis: window_of(item, view.shape[axis]) for axis, item in sliding.items()})

    adjacent = bool(advanced) and advanced[-1][0] - advanced[0][0] == len(advanced) - 1
    unknown_mask = None
    for first, mask in masks:
        if mask.shape != view.shape[first : first + mask.ndim]:
            raise IndexError(f"boolean index of shape {mask.shape} did not match indexed array {array.shape}")
        can_select = len(masks) == 1 and not picks and adjacent
        if (values := _mask_values(array, mask, can_select, prefers_select)) is None:
            unknown_mask = first, mask
        else:
            picks.update(enumerate(map(constant_array, np.nonzero(values)), first))
    gives_scalar = not has_ellipsis and not masks and axis == len(picks) and not rest
    return _Key(view, picks, unknown_mask, advanced[0][1] if adjacent else 0, gives_scalar)


class _Picked(NamedTuple):
    """The operands of a gather or a scatter: one index node for each axis of the view.

    They broadcast to the shape `stored`, where the axes of the index arrays come first, as they do in the
    memory of NumPy's result.
    """

    indices: list[Node]
    stored: Shape
    order: Order  # the result's axis for each stored one
    positions: dict[int, Node]  # the checked index arrays, by axis of the view

    @property
    def shape(self) -> Shape:
        return layouts.permuted(self.stored, layouts.inverse(self.order))


def _pick(key: _Key) -> _Picked:
    view, builder = key.view, key.view.recording.builder
    nodes = {axis: positions(pick, view.shape[axis], axis) for axis, pick in key.picks.items()}
    try:
        front = broadcast_shapes(*(node.shape for node in nodes.values()))
    except ValueError:
        raise IndexError("shape mismatch: indexing arrays could not be broadcast together") from None
    kept = [axis for axis in range(view.ndim) if axis not in nodes]
    order = layouts.copy_order(view.shape, view.layout.strides, "K")
    by_stride = [axis for axis in order or range(view.ndim) if axis not in nodes]
    stored = (*front, *layouts.permuted(view.shape, by_stride))
    indices = [
        builder.reshape(nodes[axis], (*nodes[axis].shape, *[1] * len(kept)))
        if axis in nodes
        else builder.iota(stored, len(front) + by_stride.index(axis))
        for axis in range(view.ndim)
    ]
    places = [kept.index(axis) for axis in by_stride]
    behind = [place + len(front) * (place >= key.place) for place in places]
    return _Picked(indices, stored, (*range(key.place, key.place + len(front)), *behind), nodes)


def _run_time_row(key: _Key, picked: _Picked) -> Tracer:
    """`u[i]` for an `i` that is known only at run time. It is a view, as in NumPy."""
    view = key.view
    corner = tuple(0 if axis in key.picks else _ALL for axis in range(view.ndim))
    first = view.with_layout(layouts.sliced(view.layout, corner))
    offsets = {
        axis: RunTimeOffset(node, view.shape[axis], view.layout.strides[axis])
        for axis, node in picked.positions.items()
    }
    return run_time_view(view, picked.indices, picked.order, first, offsets)


def _in_order_of_picks(result: Tracer, key: _Key) -> Tracer:
    """Where each pick is one element, NumPy lays the result out as a ufunc of the index arrays would."""
    if math.prod(n for axis, n in enumerate(key.view.shape) if axis not in key.picks) != 1:
        return result
    shape, order = frame_of(list(key.picks.values()))
    if order is None:
        return result
    moved = (key.place + axis for axis in order)
    return converted(
        result, result.dtype, (*range(key.place), *moved, *range(key.place + len(shape), result.ndim))
    )


@lowers(operator.getitem)
def getitem(array: Tracer, index: Any, /) -> Any:
    if (view := _plain_view(array, index)) is not None:
        array.recording.limits.count_slice(view.shape)
        return view
    key = _parse(array, index)
    result = key.view
    if not (key.mask or key.picks or key.gives_scalar):
        array.recording.limits.count_slice(result.shape)
    if key.mask:
        return Masked.select(result, *key.mask)
    if key.picks:
        picked = _pick(key)
        if not key.copies and not key.gives_scalar:
            return _run_time_row(key, picked)
        result = _in_order_of_picks(
            new_array(gather(result, picked.indices, checked=True), picked.order), key
        )
    if key.gives_scalar and not result.shape:
        array.recording.limits.count_element_access()
        return result.as_scalar()
    return result


def assigned(value: Any, dtype: DType, shape: Shape, order: Order | None) -> Node:
    """The right side of an assignment to an array of this dtype and shape."""
    if dtype.kind in "iu" and issubclass(value.__class__, float | np.floating):
        if type(value) is Scalar:
            value = compute(int, value)
        elif type(value) is not Tracer:
            value = int(value)
    if type(value) is Scalar or type(value) in PYTHON_NUMBERS:
        return operand_node(value, dtype)
    if isinstance(value, list | tuple) and not holds_traced(value):
        value = np.array(value, dtype)
    elif isinstance(value, list | tuple) and dtype.kind in "iu":  # each number must fit
        value = call(np.array, value, dtype)
    array = as_array(value)
    if (extra := array.ndim - len(shape)) > 0 and array.shape[:extra] == (1,) * extra:
        array = reshape(array, array.shape[extra:])
    if array.shape != shape and broadcast_shapes(array.shape, shape) != shape:
        raise ValueError(f"could not broadcast input array from shape {array.shape} into shape {shape}")
    if array.dtype != dtype and "c" in (array.dtype.kind, dtype.kind):
        array = array.astype(dtype)
    return operand_node(array, dtype, shape, order)


def checked_scalar(value: Any, dtype: DType) -> Any:
    """A scalar to be stored as `dtype`, with a check that it fits if `dtype` is a signed integer.

    NumPy makes this check in `a[0] = value` and in `np.array([value], dtype)`, even for its own scalars.
    """
    if dtype.kind != "i" or not issubclass(value.__class__, float | np.floating | np.integer):
        return value
    if type(value) is not Tracer:
        return compute(int, value) if type(value) is Scalar else int(value)
    if not np.can_cast(value.dtype, dtype):
        limits = np.iinfo(dtype)
        if value.dtype.kind == "f":
            raise_if(np.isnan(value), ValueError, "cannot convert float NaN to integer")
        whole = np.trunc(value.astype(np.float64) if value.dtype.kind == "f" else value)
        raise_if(
            (whole < limits.min) | (whole >= limits.max + 1), OverflowError, f"out of bounds for {dtype}"
        )
    return value


def _target_view(key: _Key) -> Tracer | None:
    """The view that NumPy assigns to, or None where an array in the key picks the elements."""
    if key.mask or any(type(pick) is Tracer and pick.shape for pick in key.picks.values()):
        return None
    return _run_time_row(key, _pick(key)) if key.picks else key.view


def combine_at(array: Tracer, index: Any, values: Tracer, combiner: str) -> bool:
    """`ufunc.at`, if arrays of integers pick whole rows or single elements. Otherwise it does nothing."""
    items = index if type(index) is tuple else (index,)
    if (
        not all(type(item) is Tracer and item.shape and item.dtype.kind in "iu" for item in items)
        or not items
    ):
        return False
    picked = _pick(_parse(array, index))
    if values.ndim > len(picked.shape):
        return False
    terms = assigned(values, array.dtype, picked.shape, picked.order)
    scatter(array, picked.indices, terms, checked=True, combiner=combiner)
    return True


@lowers(operator.setitem)
def setitem(array: Tracer, index: Any, value: Any, /) -> None:
    array.require_writeable()
    is_single = is_host_scalar(value) or (type(value) is Tracer and not value.shape)
    key = _parse(array, index, prefers_select=is_single or type(value) is Masked)
    view = key.view
    if key.gives_scalar and not key.copies:
        array.recording.limits.count_element_access()
        if type(value) is Tracer and value.shape:
            raise ValueError("setting an array element with a sequence.")
    elif may_overlap(array, value) and (target := _target_view(key)) is not None:
        if type(value) is Tracer:
            value = as_read_while_writing(target, value)
        elif as_array(value).shape == target.shape:
            # NumPy stores the items of a sequence in turn, so `a[:2] = a[1], a[0]` is no exchange.
            for place, item in enumerate(value):
                target[place, ...] = item
            return
    if key.mask:
        condition, value = spread_for_assignment(view, *key.mask, value)
        if view.dtype.kind == "c" and not is_number(
            view.dtype
        ):  # on the host, which can only replace a whole array
            view[...] = np.where(condition, as_array(value).astype(view.dtype, copy=False), view)
            return
        order = view.order
        choices = assigned(value, view.dtype, view.shape, order), view.read(None, order)
        require_numbers(view.dtype)
        view.write(view.recording.builder.apply("where", condition.read(None, order), *choices), order)
    elif key.picks:
        picked = _pick(key)
        node = assigned(value, view.dtype, picked.shape, picked.order)
        # `u[i] += 1` ends by assigning the view `u[i]` to itself.
        if not isinstance(node.primitive, Gather) or node is not gather(view, picked.indices, checked=True):
            scatter(view, picked.indices, node, checked=True)
    else:
        order = view.order
        view.write(assigned(checked_scalar(value, view.dtype), view.dtype, view.shape, order), order)
