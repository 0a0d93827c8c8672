"""`a[mask]` for a mask that depends on data.

The length of such a *selection* is unknown while tracing, so its elements are never packed together. It is
kept as an array of the mask's shape, called `spread`, in which only the places where the mask is true count.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NoReturn

import numpy as np

from workbench.frontends.nested import map_nested
from workbench.frontends.numpy.reductions import python_count
from workbench.frontends.numpy.versions import COUNT_IS_PYTHON_INT
from workbench.frontends.numpy.views import axes_of, ravel, reshape
from workbench.frontends.tracing import layout as layouts
from workbench.frontends.tracing.dispatch import LOWERINGS, Function, call, guarded, lowers
from workbench.frontends.tracing.recording import Unsupported, current
from workbench.frontends.tracing.scalars import Scalar, is_host_scalar
from workbench.frontends.tracing.traced import ARITHMETIC, Traced, traced_in, trimmed
from workbench.frontends.tracing.tracer import (
    METHODS,
    UNKNOWN_LENGTH,
    Storage,
    Tracer,
    as_array,
    is_number,
    raise_if,
    static,
)
from workbench.ir.dtypes import DType, compute_dtype, kind_of
from workbench.ir.primitives import identity_of
from workbench.ir.store import Node

_ELEMENTWISE = (
    *(np.where, np.select, np.clip, np.round, np.nan_to_num, np.sinc, np.isclose, np.copy, np.around),
    *(np.ndarray.astype, np.ndarray.clip, np.ndarray.copy),
)
#: Elementwise as long as they are given no shape.
_SAME_SHAPE = {np.zeros_like: 2, np.ones_like: 2, np.full_like: 3, np.asarray: 2, np.array: 2}
#: Elementwise in one argument, at this position.
_CURVES = {np.interp: 0, np.polyval: 1}
_TAKE_WHERE = (
    *(np.sum, np.prod, np.mean, np.var, np.std, np.any, np.all),
    *(np.nansum, np.nanprod, np.nanmean, np.nanstd, np.nanvar),
)
_EXTREMES = {
    **dict.fromkeys((np.max, np.amax, np.nanmax), "maximum"),
    **dict.fromkeys((np.min, np.amin, np.nanmin), "minimum"),
}


class Masked(Traced):
    """`spread` has the mask's axes where NumPy's array has one axis, and `trailing` axes after them."""

    __slots__ = ("mask", "spread", "trailing")

    def __init__(self, spread: Tracer, mask: Tracer, trailing: int) -> None:
        self.recording = spread.recording
        self.spread, self.mask, self.trailing = spread, mask, trailing

    @staticmethod
    def select(array: Tracer, first: int, mask: Tracer) -> Masked:
        if not is_number(array.dtype):  # a copy would be a host call, and the present version does as well
            spread = Tracer(array.recording, Storage(array.storage.load()), array.layout)
        else:
            spread = array.copy("K")
        return Masked(spread, mask.copy("K"), array.ndim - first - mask.ndim)

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return np.ndarray

    @property
    def dtype(self) -> DType:
        return self.spread.dtype

    @property
    def ndim(self) -> int:
        return self.spread.ndim - self.mask.ndim + 1

    @property
    def size(self) -> Tracer:
        return python_count(self.condition)

    @property
    def shape(self) -> tuple[Any, ...]:
        first = self.ndim - self.trailing - 1
        count = python_count(self.mask)
        return *self.spread.shape[:first], count, *self.spread.shape[first + self.mask.ndim :]

    @property
    def condition(self) -> Any:
        """The mask in the shape of `spread`."""
        return np.broadcast_to(
            reshape(self.mask, (*self.mask.shape, *[1] * self.trailing)), self.spread.shape
        )

    def in_parts(self) -> tuple[Function, tuple[Any, ...]] | None:
        if not self.spread.size:
            return partial(np.empty, dtype=self.dtype), (self.shape,)
        try:
            view_of, parts = packed(self).in_parts()
        except Unsupported:
            return None
        return partial(trimmed, view_of), parts

    def concrete(self, *unused: Any, **options: Any) -> NoReturn:
        self.recording.fail(UNKNOWN_LENGTH)

    __len__ = __iter__ = __array__ = __setitem__ = concrete
    __bool__ = __float__ = __int__ = __format__ = __str__ = concrete

    def __repr__(self) -> str:
        return self.concrete() if self.recording.is_active else "<traced selection>"

    def __copy__(self) -> Any:
        return self.copy()

    def __getattr__(self, name: str) -> Any:
        if name in METHODS:
            return lambda *args, **kwargs: guarded(call_masked, METHODS[name], (self, *args), kwargs)
        if (name == "T" and self.ndim == 1) or (name == "real" and self.dtype.kind != "c"):
            return self
        if not name.startswith("_") and hasattr(np.ndarray, name):
            self.concrete()
        raise AttributeError(f"'numpy.ndarray' object has no attribute {name!r}")

    def __getitem__(self, key: Any) -> Any:
        """`[:, ...]` keeps the whole selection. Any other key needs it packed."""
        first, *rest = key if isinstance(key, tuple) and key else (key,)
        picks = [item for item in rest if item is not None and item is not ... and type(item) is not slice]
        plain = all(type(item) in (int, Scalar) for item in picks)
        # One integer array leaves the other axes in their places.
        plain = plain or (len(picks) == 1 and as_array(picks[0]).dtype.kind in "iu")
        if (
            not plain
            or type(first) is not slice
            or any(type(bound) is Tracer for bound in (first.start, first.stop, first.step))
            or static(first) != slice(None)
            or self.ndim != self.trailing + 1
        ):
            return guarded(packed, self)[key]
        spread = self.spread[(*[slice(None)] * self.mask.ndim, *rest)]
        return Masked(spread, self.mask, spread.ndim - self.mask.ndim)

    def spread_like(self, operand: Any) -> Any:
        """An operand, arranged to broadcast against `spread`."""
        if type(operand) is Masked:
            if operand.trailing != self.trailing or operand.mask.read() is not self.mask.read():
                raise Unsupported("selections by different masks are combined")
            return operand.spread
        if is_host_scalar(operand) or not isinstance(operand, Traced | np.ndarray | list | tuple | range):
            return operand
        array = as_array(operand)
        place = array.ndim - self.trailing - 1
        if place < 0:
            return array
        if array.shape[place] != 1:
            raise Unsupported(UNKNOWN_LENGTH)
        return reshape(array, (*array.shape[:place], *[1] * self.mask.ndim, *array.shape[place + 1 :]))


def packed(selection: Masked) -> Any:
    """The selection as an array of run-time length. `frontends/lengths` registers the real work."""
    if not selection.recording.keeps_control:
        raise Unsupported(UNKNOWN_LENGTH)
    return LOWERINGS[packed](selection)


class Positions(Storage):
    """Holds one of the arrays that `nonzero(mask)` returns, until something is written into it."""

    __slots__ = ("axis", "first")

    def __init__(self, node: Node, axis: int) -> None:
        super().__init__(node)
        self.axis, self.first = axis, node


@lowers(np.nonzero)
def _nonzero(a: Any) -> tuple[Any, ...]:
    mask = as_array(a).astype(bool)
    if not mask.shape or mask.known(pin=False) is not None:
        raise Unsupported(UNKNOWN_LENGTH)  # constants are evaluated instead
    recording, layout = mask.recording, layouts.dense(mask.shape)
    storages = (Positions(recording.builder.iota(mask.shape, axis), axis) for axis in range(mask.ndim))
    return tuple(Masked(Tracer(recording, storage, layout), mask, 0) for storage in storages)


lowers(np.flatnonzero)(lambda a: call(np.nonzero, ravel(a))[0])


def mask_behind(array: Tracer, key: Any) -> Any:
    """`mask` for the key `nonzero(mask)`, which picks the same elements. Other keys stay as they are."""
    items = key if type(key) is tuple else (key,)
    if not items or type(items[0]) is not Masked:
        return key
    mask = items[0].mask
    items, rest = items[: mask.ndim], items[mask.ndim :]
    if not all(item is None or item is ... or type(item) in (int, slice) for item in rest):
        return key
    for axis, item in enumerate(items):
        storage = (
            item.spread.storage if type(item) is Masked and item.mask is mask and not item.trailing else None
        )
        if type(storage) is not Positions or storage.axis != axis or storage.node is not storage.first:
            return key
    is_whole = array.shape[: len(items)] == mask.shape and not mask.read().lengths
    return (mask, *rest) if is_whole else key


def _look_up(table: Any, key: Any) -> Masked:
    """`table[labels[mask]]`."""
    if type(table) is not Tracer or type(key) is not Masked or key.dtype.kind not in "iu" or not table.size:
        raise Unsupported(UNKNOWN_LENGTH)
    return Masked(table[np.where(key.condition, key.spread, 0)], key.mask, key.trailing + table.ndim - 1)


def _define_in_place(name: str, ufunc: np.ufunc) -> None:
    def in_place(self: Masked, other: Any, /) -> Masked:
        guarded(call_masked, ufunc, (self, other), {"out": self})
        return self

    setattr(Masked, f"__i{name}__", in_place)


for _name, _ufunc in ARITHMETIC.items():
    _define_in_place(_name, _ufunc)


def call_masked(function: Function, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
    """A call with at least one selection among its arguments."""
    try:
        return _call_spread(function, args, kwargs)
    except Unsupported:
        if not current().regions.open:
            raise
    args, kwargs = map_nested(lambda x: packed(x) if type(x) is Masked else x, (tuple(args), dict(kwargs)))
    return call(function, *args, **kwargs)


def _call_spread(function: Function, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
    selection, *others = (value for value in traced_in((args, kwargs)) if type(value) is Masked)
    is_ufunc = isinstance(function, np.ufunc) and function.signature is None
    if is_ufunc or function in _ELEMENTWISE:
        return _elementwise(selection, function, args, kwargs)
    if function is operator.getitem:
        return _look_up(*args)
    if function in _CURVES and not others and any(x is selection for x in args[_CURVES[function] :][:1]):
        spread = call(function, *(selection.spread if x is selection else x for x in args), **kwargs)
        if spread.shape == selection.spread.shape and (function is np.interp or np.ndim(args[0]) == 1):
            return Masked(spread, selection.mask, selection.trailing)
    if not args or args[0] is not selection:
        raise Unsupported(UNKNOWN_LENGTH)
    if not others and len(args) <= _SAME_SHAPE.get(function, 0) and set(kwargs) <= {"dtype"}:
        return _elementwise(selection, function, args, kwargs)
    return _call_on(selection, function, args[1:], kwargs)


def _call_on(selection: Masked, function: Function, rest: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
    """`function(selection, *rest)`, for a function that is not elementwise."""
    if function in _TAKE_WHERE or function in _EXTREMES:
        return _reduce(function, selection, *rest, **kwargs)
    if function is np.count_nonzero:
        is_nonzero: Any = selection != 0
        if COUNT_IS_PYTHON_INT and not rest and not kwargs:
            return python_count(is_nonzero.spread & is_nonzero.condition)
        return _reduce(np.sum, is_nonzero, *rest, **kwargs)
    if function is np.ptp:
        return _reduce(np.max, selection, *rest, **kwargs) - _reduce(np.min, selection, *rest, **kwargs)
    if selection.dtype.char in "fd":
        if function is np.linalg.norm and not rest and set(kwargs) <= {"axis", "keepdims"}:
            return np.sqrt(_reduce(np.sum, selection * selection, **kwargs))
        if function in (np.dot, np.matmul) and len(rest) == 1 and not kwargs:
            return _product(selection, *rest)
    if function is np.average and not rest and set(kwargs) <= {"weights"}:
        return _average(selection, **kwargs)
    if not rest and not kwargs:
        if function is np.size:
            return selection.size
        if function in (np.ravel, np.ndarray.flatten) and selection.ndim == 1:
            return selection if function is np.ravel else selection.copy()
    raise Unsupported(UNKNOWN_LENGTH)


def _average(selection: Masked, weights: Any = None) -> Any:
    if weights is None:
        return _reduce(np.mean, selection)
    if type(weights) is not Masked or weights.spread.shape != selection.spread.shape:
        raise Unsupported(UNKNOWN_LENGTH)
    values = (np.where(selection.condition, selection.spread_like(x), False) for x in (selection, weights))
    return call(np.average, next(values), weights=next(values))


def _product(left: Masked, right: Any) -> Any:
    if type(right) is Masked and left.ndim == right.ndim == 1:
        return _reduce(np.sum, left * right)
    if type(right) is Tracer and left.trailing == 1 and left.ndim == 2 and right.ndim in (1, 2):
        return Masked(left.spread @ right, left.mask, right.ndim - 1)
    raise Unsupported(UNKNOWN_LENGTH)


def _elementwise(
    selection: Masked, function: Function, args: Sequence[Any], kwargs: Mapping[str, Any]
) -> Any:
    spread = partial(map_nested, selection.spread_like) if function is np.select else selection.spread_like
    operands = [spread(argument) for argument in args]
    options = {name: map_nested(selection.spread_like, value) for name, value in kwargs.items()}
    if function is np.power and np.ndim(operands[1]) and operands[1].dtype.kind == "i":
        operands[1] = np.where(selection.condition, operands[1], 0)  # only a selected exponent may raise
    result = call(function, *operands, **options)
    originals = {id(x.spread): x for x in traced_in((args, kwargs)) if type(x) is Masked}

    def selected(value: Any) -> Masked:
        if id(value) in originals:
            return originals[id(value)]
        if type(value) is not Tracer or any(value is x for x in traced_in((operands, options))):
            raise Unsupported(UNKNOWN_LENGTH)
        return Masked(value, selection.mask, selection.trailing)

    return map_nested(selected, result)


def _reduce(function: Function, selection: Masked, axis: Any = None, *rest: Any, **options: Any) -> Any:
    if rest or not set(options) <= {"dtype", "ddof", "initial", "keepdims"}:
        raise Unsupported("this reduction of a selection by a mask cannot be compiled")
    spread, mask, keepdims = selection.spread, selection.mask, options.get("keepdims", False)
    first, given = selection.ndim - selection.trailing - 1, axes_of(axis, selection.ndim)
    axes = tuple(one if one < first else one + mask.ndim - 1 for one in given if one != first)
    if first not in given:
        dropped = 0 if keepdims else sum(one > first for one in given)
        return Masked(call(function, spread, axes, **options), mask, selection.trailing - dropped)
    if function in _EXTREMES and options.get("initial") is None:
        name, dtype = _EXTREMES[function], spread.dtype
        message = f"zero-size array to reduction operation {name} which has no identity"
        if math.prod(spread.shape[one] for one in axes) == 0:
            raise ValueError(message)
        raise_if(~mask.any(), ValueError, message)
        if kind_of(dtype) == "b":
            options["initial"] = name == "minimum"
        else:
            spread = spread.astype(compute_dtype(dtype))  # FP8 may have no infinity
            skips_nans = function in (np.nanmax, np.nanmin) and kind_of(dtype) == "f"
            options["initial"] = np.nan if skips_nans else identity_of(name, spread.dtype)
    every = (*axes, *range(first, first + mask.ndim))
    result = call(function, spread, every, where=selection.condition, **options)
    if function in _EXTREMES:
        result = result.astype(selection.dtype)
    return (
        reshape(result, (*result.shape[: first + 1], *result.shape[first + mask.ndim :]))
        if keepdims
        else result
    )


def spread_for_assignment(array: Tracer, first: int, mask: Tracer, value: Any) -> tuple[Any, Any]:
    """The arguments `(condition, value)` of the `where` that does `array[..., mask] = value`."""
    selection = Masked(array, mask, array.ndim - first - mask.ndim)
    return selection.condition, selection.spread_like(value)
