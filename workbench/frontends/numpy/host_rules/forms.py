"""`Form`, the description of an array that rules take and return, and the table of rules."""

from __future__ import annotations

import inspect
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.array_utils import normalize_axis_index, normalize_axis_tuple

from workbench.frontends.nested import leaves_of
from workbench.frontends.tracing import layout as layouts
from workbench.frontends.tracing.dispatch import Function, Lowering
from workbench.frontends.tracing.layout import Layout, Order
from workbench.ir.dtypes import FLOAT64, DType, Shape


@dataclass(frozen=True, slots=True)
class Form:
    """The shape, dtype and memory layout of an array, without its values."""

    layout: Layout
    dtype: DType
    #: For a result without axes: whether it is an array, where most functions give a NumPy scalar.
    stays_array: bool = False

    @property
    def shape(self) -> Shape:
        return self.layout.map.shape

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def order(self) -> Order | None:
        """The order of the axes in memory, or None for row-major."""
        return layouts.copy_order(self.shape, self.layout.strides, "K")

    def like(self, dtype: Any = None, shape: Sequence[int] | None = None) -> Form:
        """As `numpy.empty_like`."""
        return new(self.shape if shape is None else shape, self.dtype if dtype is None else dtype, self.order)


def new(shape: Sequence[int], dtype: Any, order: Order | None = None, *, stays_array: bool = False) -> Form:
    stored = layouts.permuted(shape, order) if order else tuple(shape)
    return Form(layouts.dense(stored, order), np.dtype(dtype), stays_array)


class NoRule(Exception):
    """The rule does not cover these arguments."""


def given(condition: Any) -> None:
    """Leave the rule unless `condition` holds. The call is then rehearsed instead."""
    if not condition:
        raise NoRule


def _forms_in(value: Any) -> list[Form]:
    return [item for item in leaves_of(value) if type(item) is Form]


def form_of(value: Any) -> Form:
    """The form of an operand that may also be a number, or a sequence of numbers."""
    if type(value) is Form:
        return value
    given(not _forms_in(value))
    array = np.asarray(value)
    given(array.size and array.dtype.kind in "biufc" and array.flags.c_contiguous)
    return new(array.shape, array.dtype)


def inexact(dtype: DType) -> DType:
    """The dtype in which NumPy takes a mean."""
    return dtype if dtype.kind in "fc" else FLOAT64


def real(dtype: DType) -> DType:
    return np.finfo(dtype).dtype


def replaced(shape: Shape, axis: int, *extents: int) -> Shape:
    """`shape` with `extents` in place of one axis."""
    axis = normalize_axis_index(axis, len(shape))
    return (*shape[:axis], *extents, *shape[axis + 1 :])


def reduced(shape: Shape, axis: Any, keepdims: Any = False) -> Shape:
    given(shape)
    axes = range(len(shape)) if axis is None else normalize_axis_tuple(axis, len(shape))
    return tuple(1 if place in axes else n for place, n in enumerate(shape) if keepdims or place not in axes)


class _Rule(NamedTuple):
    results: Function
    any_layout: bool


_RULES: dict[Any, _Rule] = {}


def rule(*functions: Any, any_layout: bool = False) -> Callable[[Lowering], Lowering]:
    """Register a rule. Without `any_layout` it is for row-major operands.

    The rule for all ufuncs, or for one method of them all, is registered under that member of `np.ufunc`,
    and takes the ufunc first.
    """

    def register(results: Lowering) -> Lowering:
        _RULES.update(dict.fromkeys(functions, _Rule(results, any_layout)))
        return results

    return register


def by_rule(function: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
    """What the call returns, or None if no rule covers it, as for empty arrays and for ml_dtypes."""
    if isinstance(function, np.ufunc):
        function, args = np.ufunc.__call__, (function, *args)
    elif isinstance(owner := getattr(function, "__self__", None), np.ufunc):
        function, args = getattr(np.ufunc, function.__name__), (owner, *args)
    found = _RULES.get(function)
    if found is None:
        return None
    for operand in _forms_in((tuple(args), dict(kwargs))):
        is_numpys = issubclass(operand.dtype.type, np.number | np.bool_)
        if not (is_numpys and operand.size and (found.any_layout or operand.order is None)):
            return None
    try:
        inspect.signature(found.results).bind(*args, **kwargs)
    except TypeError:  # an option that the rule does not know
        return None
    try:
        return found.results(*args, **kwargs)
    except NoRule:
        return None
