"""Python's operators, which follow Python among its own numbers and NumPy otherwise."""

import operator
from functools import partial
from typing import Any

import numpy as np

from workbench.frontends.numpy import python_numbers
from workbench.frontends.numpy.powers import settled
from workbench.frontends.numpy.ufuncs import apply_quickly
from workbench.frontends.numpy.versions import POWER_SHORTCUTS_KEEP_DTYPE
from workbench.frontends.tracing.dispatch import LOWERINGS, Function, call
from workbench.frontends.tracing.either_number import NumPyOrPythonNumber
from workbench.frontends.tracing.operands import result_type
from workbench.frontends.tracing.recording import Unsupported, current
from workbench.frontends.tracing.scalars import PYTHON_NUMBERS, Scalar, compute, concrete, is_host_scalar
from workbench.frontends.tracing.traced import ARITHMETIC, COMPARISONS, UNARY, Traced, python_operator
from workbench.frontends.tracing.tracer import Tracer

_ARRAY_LIKE = (Traced, np.ndarray, np.generic, list, tuple, range, *PYTHON_NUMBERS)


def _operate(function: Function, ufunc: np.ufunc, *operands: Any) -> Any:
    if (result := apply_quickly(ufunc, operands)) is not None:
        return result
    if not any(type(operand) is Tracer and operand.kind is np.ndarray for operand in operands):
        if all(map(is_host_scalar, operands)):
            return compute(function, *operands)
        if any(type(operand) is NumPyOrPythonNumber for operand in operands):
            number = python_numbers.operate_on_either_type(function, operands)
            if number is not None:
                return number
            if len(operands) == 1:  # the ufunc would make a NumPy scalar of a Python number
                return operands[0].concrete()
        if ufunc in (np.equal, np.not_equal) and _is_number_and_option(*operands):
            return ufunc is np.not_equal
        if all(operand.__class__ in PYTHON_NUMBERS for operand in operands):
            return python_numbers.operate(function, ufunc, operands)
        if any(isinstance(operand, list | tuple | str) for operand in operands):
            return function(*(x.concrete() if isinstance(x, Traced) else x for x in operands))  # `[0] * n`
    if not all(isinstance(operand, _ARRAY_LIKE) for operand in operands):
        if any(type(operand) is Scalar for operand in operands):
            return current().call_back(function, *map(concrete, operands))
        if ufunc in (np.equal, np.not_equal):
            raise Unsupported("an array is compared with something that is not a number")
        return NotImplemented
    return _power(*operands) if ufunc is np.power else call(ufunc, *operands)


def _is_number_and_option(first: Any, second: Any) -> bool:
    """As in `dt == "auto"`, whose answer needs no value."""
    kinds = {first.__class__, second.__class__}
    return bool(kinds & {type(None), str}) and bool(kinds & {int, float})


def _power(base: Any, exponent: Any, **options: Any) -> Any:
    """`**` has shortcuts that `numpy.power` lacks."""
    exponent = settled(exponent)
    if type(base) is Tracer and type(exponent) is not Scalar and is_host_scalar(exponent):
        if POWER_SHORTCUTS_KEEP_DTYPE and base.kind is np.ndarray:
            base, exponent = _unpromoted(base, exponent, in_place="out" in options)
        if base.kind is np.ndarray and type(exponent) is int and exponent == 2:
            return call(np.square, base, **options)
        if (
            base.kind is np.ndarray
            and type(exponent) is float
            and exponent == 0.5
            and base.dtype.kind in "fc"
        ):
            return call(np.sqrt, base, **options)
        if base.kind is not np.ndarray and exponent == 0.5 and np.issubdtype(base.dtype, np.floating):
            root = np.sqrt(base, dtype=result_type(base, exponent))
            return np.where(base == -np.inf, np.inf, root + 0.0)[()]  # NumPy's own scalars call `pow`
    return call(np.power, base, exponent, **options)


def _unpromoted(base: Tracer, exponent: Any, *, in_place: bool) -> tuple[Any, Any]:
    """Operands that give the dtype of an older NumPy's shortcut: a Python number promotes nothing."""
    is_float = isinstance(exponent, float | np.floating)
    if not is_float and not isinstance(exponent, int | np.integer):
        return base, exponent
    if np.issubdtype(base.dtype, np.inexact):
        return base, int(exponent) if exponent in (-1, 0, 1, 2) else 0.5 if exponent == 0.5 else exponent
    if exponent == 2:
        return base.astype(np.float64) if is_float and base.dtype.kind in "iu" and not in_place else base, 2
    return base, exponent


def _in_place(ufunc: np.ufunc, target: Tracer, other: Any) -> Any:
    return _power(target, other, out=target) if ufunc is np.power else call(ufunc, target, other, out=target)


for _name, _ufunc in {**ARITHMETIC, **COMPARISONS, **UNARY}.items():
    LOWERINGS[python_operator(_name)] = partial(_operate, python_operator(_name), _ufunc)
for _name, _ufunc in ARITHMETIC.items():
    LOWERINGS[getattr(operator, f"i{_name}")] = partial(_in_place, _ufunc)
