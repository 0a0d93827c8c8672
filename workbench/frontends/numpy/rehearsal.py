"""Finds what a host call with no rule returns, by making it once on placeholders of the real size."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from workbench.frontends.nested import map_nested
from workbench.frontends.numpy.host_functions import HISTOGRAMS, call_on_read_only, is_linear_algebra
from workbench.frontends.numpy.host_rules.forms import Form, new
from workbench.frontends.tracing import layout as layouts
from workbench.frontends.tracing.dispatch import Function, name_of
from workbench.frontends.tracing.recording import Unsupported
from workbench.ir.dtypes import Array, Shape

#: The most elements that a placeholder may have.
MAX_REHEARSED_ELEMENTS = 1 << 27

_TAKE_INDICES = ("take", "ravel_multi_index", "reduceat", "lu_solve")


def array_like(array: Any, shape: Shape, values: Any, *, repeats: bool = True) -> Array:
    """A read-only array of `shape`, with the dtype and the order of axes of a tracer or a form.

    With `repeats`, an axis that is broadcast stays so, and has no say in the layout of a result.
    """
    order = layouts.copy_order(array.shape, array.layout.strides, "K") or range(array.ndim)
    filled = np.empty(layouts.permuted(shape, order), array.dtype).transpose(layouts.inverse(order))
    filled[...] = values
    distinct = (slice(1 if repeats and not stride else None) for stride in array.layout.strides)
    return np.broadcast_to(filled[(*distinct, ...)], shape)


def _placeholder(function: Function, form: Form) -> Array:
    """Values that the function accepts: floats rise inside (0, 1), and a matrix is positive definite."""
    shape, name = form.shape, name_of(function)
    if form.size > MAX_REHEARSED_ELEMENTS:
        raise Unsupported(
            f"this call of `{name}` compiles for operands of at most {MAX_REHEARSED_ELEMENTS:,} elements"
        )
    if len(shape) < 2 or not is_linear_algebra(function):
        pattern = np.linspace(0.1, 0.9, shape[-1]) if shape else np.array(0.5)
        if form.dtype.kind in "biu" and name.rpartition(".")[2] not in _TAKE_INDICES:
            pattern = pattern + 1  # zeros would do as indices, but not as weights
    elif name == "solve_banded":  # its rows are diagonals
        pattern = np.random.default_rng(0).uniform(1, 9, shape)
    elif name in ("tensorinv", "tensorsolve"):  # several axes make up the rows
        pattern = np.random.default_rng(0).uniform(-99, 99, shape)
    else:
        pattern = np.eye(shape[-2], shape[-1])
        if form.dtype.kind in "fc":  # SciPy treats diagonal and symmetric matrices apart
            pattern += np.random.default_rng(0).random(shape[-2:]) / (2 * max(*shape, 1))
    return array_like(form, shape, pattern, repeats=not is_linear_algebra(function))


def rehearse(function: Function, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
    """What the call returns, with forms in place of arrays both in the arguments and in the result."""
    placeholders: list[Array] = []

    def fill(item: Any) -> Any:
        if type(item) is not Form:
            return item
        placeholders.append(_placeholder(function, item))
        return placeholders[-1]

    def describe(value: Any) -> Any:
        if type(value) is bool:  # an option that is handed back, like `lower` by `cho_factor`
            return value
        if not isinstance(value, np.ndarray | np.generic) or (
            function not in HISTOGRAMS  # they hand their edges back, for which a copy will do
            and any(np.may_share_memory(value, operand) for operand in placeholders)
        ):
            raise Unsupported(f"the result of `{name_of(function)}` cannot be compiled")
        order = layouts.copy_order(value.shape, value.strides, "K")
        return new(value.shape, value.dtype, order, stays_array=isinstance(value, np.ndarray))

    returned = call_on_read_only(function, *map_nested(fill, (tuple(args), dict(kwargs))))
    if isinstance(returned, tuple | list):
        return getattr(returned, "_make", type(returned))([describe(value) for value in returned])
    return describe(returned)
