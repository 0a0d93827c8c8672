"""Calls that are given a growing list. NumPy gets the array that it would make, and Python a real list."""

import operator
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np

from workbench.frontends.control.forms import Array, Form, Nested, Number
from workbench.frontends.control.lists.contents import Plain, Row, Stacked
from workbench.frontends.control.lists.growing import GrowingList
from workbench.frontends.nested import map_nested
from workbench.frontends.numpy.substitutes import original
from workbench.frontends.tracing.dispatch import PASS, Function, call
from workbench.frontends.tracing.layout import inverse
from workbench.frontends.tracing.recording import current
from workbench.frontends.tracing.tracer import new_array, static

_JOINS = (np.stack, np.concatenate, np.vstack, np.hstack, np.column_stack)
#: To these a list means something else than an array does.
_NEED_LIST = (*_JOINS, np.dstack, np.block)
_CONVERSIONS = (np.array, np.asarray)


def call_with_lists(function: Function, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
    real = original(function)
    first: Any = args[0] if args else None
    if real in (type, hasattr, getattr):
        return PASS
    if real is len and type(first) is GrowingList:
        return first.length()
    is_stacked = type(first) is GrowingList and isinstance(first.contents, Stacked)
    if is_stacked and real in _JOINS and (joined := _joined(real, first, *args[1:], **kwargs)) is not None:
        return joined
    if is_stacked and real in _CONVERSIONS and (dtype := kwargs.get("dtype", [*args, None][1])) is not None:
        return call(real, _as_array(first, np.dtype(static(dtype))), *args[1:], **kwargs)
    is_operator = getattr(real, "__module__", None) == operator.add.__module__
    has_array = any(operand.__class__ is np.ndarray for operand in args if is_operator)
    is_numpys = has_array if is_operator else getattr(real, "__module__", None) not in ("builtins", "math")

    def replaced(item: Any, as_array: bool) -> Any:
        if type(item) is not GrowingList:
            return item
        if as_array and isinstance(item.contents, Stacked):
            return _as_array(item)
        return map_nested(partial(replaced, as_array=is_numpys), item.concrete()) if is_numpys else [*item]

    given = [
        map_nested(
            partial(replaced, as_array=is_numpys and not (operand is first and real in _NEED_LIST)), operand
        )
        for operand in args
    ]
    named = map_nested(partial(replaced, as_array=is_numpys), dict(kwargs))
    return call(real, *given, **named) if is_numpys else function(*given, **named)


def _as_array(growing: GrowingList, dtype: np.dtype[Any] | None = None) -> Any:
    contents, length = growing.contents, growing.length()
    assert not isinstance(contents, Plain)
    contents.anchor.read()
    whole = _whole(contents.form, (new_array(buffer)[:length] for buffer in contents.buffers), 1)
    if contents.least < 1 and (whole.ndim > 1 or (dtype is None and whole.dtype != np.float64)):
        _retreat_if(length == 0, "a list is empty, so an array of it has another shape or dtype")
    if dtype is not None and dtype.kind in "iu" and not np.can_cast(whole.dtype, dtype):
        limits = np.iinfo(dtype)  # NumPy refuses a Python number that does not fit
        _retreat_if((whole < limits.min) | (whole > limits.max), f"an item of a list does not fit in {dtype}")
    return whole


def _retreat_if(failed: Any, reason: str) -> None:
    current().retreat_if(call(np.any, call(np.asarray, failed)).read(), reason)


def _whole(form: Form, buffers: Iterator[Any], depth: int) -> Any:
    """The first `depth` axes of each buffer run over items."""
    if isinstance(form, Number):
        return _numbers(form, buffers)
    if isinstance(form, Array):
        axes = inverse(form.order) if form.order else range(len(form.type.shape))
        return next(buffers).transpose(*range(depth), *(depth + axis for axis in axes)).copy()
    if isinstance(form, Nested):
        return np.stack([_whole(part, buffers, depth) for part in form.parts], depth)
    assert isinstance(form, Row)
    if not 0 < form.listed.least == form.listed.most:
        current().fail("the rows of an array are lists whose lengths depend on the values in an array")
    next(buffers)
    cut = (*[slice(None)] * depth, slice(form.listed.most))
    return _whole(form.item, (buffer[cut] for buffer in buffers), depth + 1)


def _numbers(form: Number, buffers: Iterator[Any]) -> Any:
    strong = next(buffers)
    if form.weak is None:
        return strong
    is_weak, dtype = next(buffers), np.promote_types(form.strong, form.weak)
    weak = strong if form.is_exact else next(buffers)
    for kind, are_all in ((form.weak, np.all(is_weak)), (form.strong, ~np.any(is_weak))):
        if np.dtype(kind) != dtype:
            _retreat_if(are_all, f"all the numbers in a list are of the type {kind.__name__}")
    return np.where(is_weak, weak.astype(dtype), strong.astype(dtype))


def _joined(function: Any, growing: GrowingList, axis: Any = 0, *rest: Any, **options: Any) -> Any:
    """None where the items must be joined one by one."""
    form, axis = growing.contents.form, static(axis)  # type: ignore[union-attr]
    if rest or options or type(axis) is not int or not isinstance(form, Number | Array):
        return None
    if isinstance(form, Array) and form.order:
        return None
    if growing.contents.least < 1:
        _retreat_if(growing.length() == 0, "a list of arrays to join is empty")
    whole = _as_array(growing)
    rank = whole.ndim - 1
    if function is np.stack or (function is np.column_stack and rank == 1):
        place = axis if function is np.stack else 1
        axes = np.moveaxis(np.empty(range(rank + 1)), 0, place).shape
        return whole.transpose(axes).copy()
    if function is np.vstack and rank < 2:
        return whole if rank else whole[:, None].copy()
    if function is np.hstack and not rank:
        return whole
    axis = axis if function is np.concatenate else int(function is not np.vstack and rank > 1)
    if not rank or not -rank <= axis < rank or type(growing.length()) is not int:
        return None
    axis %= rank
    moved = np.moveaxis(whole, 0, axis).copy()
    return moved.reshape(*moved.shape[:axis], len(whole) * moved.shape[axis + 1], *moved.shape[axis + 2 :])
