"""Rules for ufuncs and their methods. NumPy's own resolution of loops gives the dtypes."""

import re
from typing import Any

import numpy as np

from workbench.frontends.numpy.host_rules.forms import Form, form_of, given, new, reduced, replaced, rule
from workbench.frontends.tracing import layout as layouts
from workbench.ir.dtypes import DType, Shape
from workbench.ir.sizes import broadcast_shapes


def _promoted_as(operand: Any) -> Any:
    return type(operand) if type(operand) in (int, float) else form_of(operand).dtype


def _result_dtypes(ufunc: np.ufunc, inputs: Any, dtype: Any = None, casting: Any = "same_kind") -> Any:
    given(len(inputs) == ufunc.nin)
    options: dict[str, Any] = {"casting": casting}
    if dtype is not None:
        options["signature"] = (None,) * ufunc.nin + (np.dtype(dtype),) * ufunc.nout
    return ufunc.resolve_dtypes((*map(_promoted_as, inputs), *[None] * ufunc.nout), **options)[ufunc.nin :]


def core_shape(signature: str, *operands: Form) -> Shape:
    """The shape of the result of a gufunc with one output and a signature such as `(m,n),(n)->(m)`."""
    *inputs, output = (re.findall(r"\w+\??", core) for core in re.findall(r"\((.*?)\)", signature))
    extents: dict[str, int] = {}
    batches = []
    for names, operand in zip(inputs, operands, strict=True):
        if operand.ndim < len(names):
            names = [name for name in names if not name.endswith("?")]
        given(operand.ndim >= len(names))
        split = operand.ndim - len(names)
        batches.append(operand.shape[:split])
        for name, extent in zip(names, operand.shape[split:], strict=True):
            given(extents.setdefault(name, extent) == extent)
    given(all(len(batch) < 2 or x.order is None for batch, x in zip(batches, operands, strict=True)))
    return (*broadcast_shapes(*batches), *(extents[name] for name in output if name in extents))


@rule(np.ufunc.__call__, any_layout=True)
def _call(ufunc: np.ufunc, *inputs: Any, dtype: Any = None, casting: Any = "same_kind") -> Any:
    dtypes, operands = _result_dtypes(ufunc, inputs, dtype, casting), list(map(form_of, inputs))
    if ufunc.signature:
        given(ufunc.nout == 1)
        return new(core_shape(ufunc.signature, *operands), dtypes[0])
    shape, order = layouts.iteration(tuple(operand.layout for operand in operands))
    results = tuple(new(shape, dtype, order) for dtype in dtypes)
    return results if ufunc.nout > 1 else results[0]


@rule(np.ufunc.outer)
def _outer(ufunc: np.ufunc, a: Any, b: Any, /, *, dtype: Any = None) -> Form:
    given(ufunc.nout == 1)
    a, b = form_of(a), form_of(b)
    return new(a.shape + b.shape, _result_dtypes(ufunc, (a, b), dtype)[0])


def total_dtype(ufunc: np.ufunc, array: Form, dtype: Any) -> DType:
    """The dtype of a reduction or a scan."""
    given((ufunc.nin, ufunc.nout) == (2, 1))
    signature = {} if dtype is None else {"signature": (np.dtype(dtype), None, None)}
    return ufunc.resolve_dtypes((None, array.dtype, None), reduction=True, casting="unsafe", **signature)[0]


@rule(np.ufunc.reduce)
def _reduce(
    ufunc: np.ufunc,
    array: Any,
    axis: Any = 0,
    dtype: Any = None,
    *,
    keepdims: Any = False,
    initial: Any = None,
) -> Form:
    array = form_of(array)
    return new(reduced(array.shape, axis, keepdims), total_dtype(ufunc, array, dtype))


@rule(np.ufunc.accumulate)
def _accumulate(ufunc: np.ufunc, array: Any, axis: Any = 0, dtype: Any = None) -> Form:
    terms = form_of(array)
    return terms.like(total_dtype(ufunc, terms, dtype))


@rule(np.ufunc.reduceat)
def _reduceat(ufunc: np.ufunc, array: Any, indices: Any, axis: Any = 0, dtype: Any = None) -> Form:
    array = form_of(array)
    given(type(axis) is int)
    return new(replaced(array.shape, axis, form_of(indices).size), total_dtype(ufunc, array, dtype))
