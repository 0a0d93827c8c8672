"""Python's operators, which follow Python among its own numbers and NumPy otherwise."""

import math
import operator
from functools import partial
from typing import Any

import numpy as np

from workbench.frontends.numpy.dispatch import LOWERINGS, Function, call
from workbench.frontends.numpy.recording import Unsupported, current
from workbench.frontends.numpy.scalars import PYTHON_NUMBERS, Scalar, compute, concrete, is_host_scalar
from workbench.frontends.numpy.traced import ARITHMETIC, COMPARISONS, UNARY, Traced, python_operator
from workbench.frontends.numpy.tracer import Tracer, new_array, static
from workbench.frontends.numpy.ufuncs import apply_quickly, operand_node
from workbench.ir.dtypes import FLOAT64, kind_of

_ARRAY_LIKE = (Traced, np.ndarray, np.generic, list, tuple, range, *PYTHON_NUMBERS)
_DIVISIONS = (np.divide, np.floor_divide, np.remainder)


def _operate(function: Function, ufunc: np.ufunc, *operands: Any) -> Any:
    if (result := apply_quickly(ufunc, operands)) is not None:
        return result
    if not any(type(operand) is Tracer and operand.kind is np.ndarray for operand in operands):
        if all(map(is_host_scalar, operands)):
            return compute(function, *operands)
        if all(operand.__class__ in PYTHON_NUMBERS for operand in operands):
            return _among_python_numbers(function, ufunc, operands)
        if any(isinstance(operand, list | tuple | str) for operand in operands):
            return function(*(x.concrete() if isinstance(x, Traced) else x for x in operands))  # `[0] * n`
    if not all(isinstance(operand, _ARRAY_LIKE) for operand in operands):
        if any(type(operand) is Scalar for operand in operands):
            return function(*map(concrete, operands))
        if ufunc in (np.equal, np.not_equal):
            raise Unsupported("an array is compared with something that is not a number")
        return NotImplemented
    return _power(*operands) if ufunc is np.power else call(ufunc, *operands)


def _power(base: Any, exponent: Any, **options: Any) -> Any:
    """`**` has shortcuts that `numpy.power` lacks."""
    if type(base) is Tracer and is_host_scalar(exponent):
        exponent = concrete(exponent)
        if base.kind is np.ndarray and type(exponent) is int and exponent == 2:
            return call(np.square, base, **options)
        if base.kind is np.ndarray and type(exponent) is float and exponent == 0.5 and base.dtype.kind == "f":
            return call(np.sqrt, base, **options)
        if base.kind is not np.ndarray and exponent == 0.5 and kind_of(base.dtype) == "f":
            return np.where(base == -np.inf, np.inf, np.sqrt(base) + 0.0)[()]  # a scalar calls `pow`
    return call(np.power, base, exponent, **options)


def _in_place(ufunc: np.ufunc, target: Tracer, other: Any) -> Any:
    return _power(target, other, out=target) if ufunc is np.power else call(ufunc, target, other, out=target)


def as_double(number: Any) -> Tracer:
    if type(number) is Tracer and number.shape:
        raise TypeError("only 0-dimensional arrays can be converted to Python scalars")
    return new_array(operand_node(number, FLOAT64))


def raise_if(failed: Any, error: type[Exception], message: str) -> None:
    current().builder.raise_if(failed.read(), error, message)


def _among_python_numbers(function: Function, ufunc: np.ufunc, operands: tuple[Any, ...]) -> Any:
    """At least one is a Python number that came out of an array, as from `float(x.sum())`."""
    kinds = {operand.__class__ for operand in operands}
    if float not in kinds or complex in kinds or ufunc.__name__.startswith(("bitwise", "invert")):
        return function(*static(operands))  # Python's integers do not overflow, and a kernel's do
    doubles = [as_double(operand) for operand in operands]
    if ufunc in _DIVISIONS:
        raise_if(doubles[1] == 0, ZeroDivisionError, "float division by zero")
    if ufunc is np.power:
        exponent = static(operands[1])
        if exponent < 0 or exponent != int(exponent):  # the result might be complex
            return function(*static(operands))
        result = call(np.power, doubles[0], exponent)
        raise_if(np.isinf(result) & np.isfinite(doubles[0]), OverflowError, "Numerical result out of range")
    else:
        result = call(ufunc, *doubles)
    return result.as_scalar(bool if result.dtype == bool else float)


#: The functions of `math` that also compile for a number that came out of an array.
MATH_UFUNCS: dict[Function, np.ufunc] = {
    **{getattr(math, name): getattr(np, name) for name in ("sqrt", "exp", "expm1", "log", "log2", "log10")},
    **{getattr(math, name): getattr(np, name) for name in ("log1p", "sin", "cos", "tan", "sinh", "cosh")},
    **{getattr(math, name): getattr(np, name) for name in ("tanh", "fabs", "copysign", "isnan", "isinf")},
    **{getattr(math, f"a{name}"): getattr(np, f"arc{name}") for name in ("sin", "cos", "tan", "tan2")},
    math.isfinite: np.isfinite,
}


def call_math(function: Function, *operands: Any) -> Any:
    if all(map(is_host_scalar, operands)):
        return compute(function, *operands)
    ufunc = MATH_UFUNCS.get(function)
    if ufunc is None or len(operands) != ufunc.nin:
        return function(*static(operands))
    doubles = [as_double(operand) for operand in operands]
    result = call(ufunc, *doubles)
    if result.dtype == bool:
        return result.as_scalar(bool)
    if ufunc.nin == 1:
        infinite = np.isinf(result) & np.isfinite(doubles[0])
        outside = np.isnan(result) & ~np.isnan(doubles[0])
        if ufunc.__name__.startswith("log"):
            outside |= infinite
        elif ufunc in (np.exp, np.expm1, np.sinh, np.cosh):
            raise_if(infinite, OverflowError, "math range error")
        raise_if(outside, ValueError, "math domain error")
    return result.as_scalar(float)


for _name, _ufunc in {**ARITHMETIC, **COMPARISONS, **UNARY}.items():
    LOWERINGS[python_operator(_name)] = partial(_operate, python_operator(_name), _ufunc)
for _name, _ufunc in ARITHMETIC.items():
    LOWERINGS[getattr(operator, f"i{_name}")] = partial(_in_place, _ufunc)
