"""Python's own numbers where they come out of arrays, as from `float(x.sum())`, and `math` on them."""

import math
import operator
from functools import reduce
from typing import Any

import numpy as np

from workbench.analysis.ranges import Range, range_of
from workbench.frontends.tracing.dispatch import Function, call, name_of
from workbench.frontends.tracing.either_number import NumPyOrPythonNumber
from workbench.frontends.tracing.operands import as_operand, operand_node
from workbench.frontends.tracing.recording import current
from workbench.frontends.tracing.scalars import Scalar, compute, is_host_scalar
from workbench.frontends.tracing.traced import COMPARISONS, Traced
from workbench.frontends.tracing.tracer import Tracer, as_array, new_array, raise_if, static
from workbench.ir.dtypes import FLOAT64, INT64

_DIVISIONS = (np.divide, np.floor_divide, np.remainder)
_INTEGERS = Range.of(INT64)
_SMALL = Range(-(1 << 31), 1 << 31)  # a guard keeps an integer argument within it

_SAME_NAME = """sqrt cbrt hypot exp exp2 expm1 log log2 log10 log1p sin cos tan sinh cosh tanh radians degrees
    fabs copysign isnan isinf isfinite"""
_INVERSES = "sin cos tan tan2 sinh cosh tanh"

#: The functions of `math` that also compile for a number that came out of an array.
MATH_UFUNCS: dict[Function, np.ufunc] = {
    **{getattr(math, name): getattr(np, name) for name in _SAME_NAME.split()},
    **{getattr(math, f"a{name}"): getattr(np, f"arc{name}") for name in _INVERSES.split()},
    math.pow: np.power,
}


def _real_values(function: Function, operands: Any) -> list[Any]:
    use = f"Python's `{name_of(function).strip('_')}`, which does not compile for these numbers,"
    return [x.concrete(use) if type(x) is Tracer else static(x) for x in operands]


def as_double(number: Any) -> Tracer:
    if type(number) is Tracer and number.shape:
        raise TypeError("only 0-dimensional arrays can be converted to Python scalars")
    return new_array(operand_node(as_operand(number), FLOAT64))


def _on_complex(ufunc: np.ufunc, operands: tuple[Any, ...]) -> Any:
    """None for what Python refuses. It raises where NumPy's result is not finite, so that is left to it."""
    may_raise = ufunc in (np.divide, np.power)
    is_plain = ufunc in (
        np.add,
        np.subtract,
        np.multiply,
        np.negative,
        np.positive,
        np.equal,
        np.not_equal,
        np.absolute,
    )
    if not (may_raise or is_plain) or not current().may_depart_from_release():
        return None
    result = call(
        ufunc, *(x if x.__class__ is complex or not isinstance(x, Traced) else as_double(x) for x in operands)
    )
    if may_raise:
        current().retreat_if(np.logical_not(np.isfinite(result)).read(), "a complex result is not finite")
    return result.as_scalar(type(result.dtype.type().item()))


def operate(function: Function, ufunc: np.ufunc, operands: tuple[Any, ...]) -> Any:
    """An operator of Python's on its own numbers, at least one of which came out of an array."""
    kinds = {operand.__class__ for operand in operands}
    if kinds == {int} and ufunc in COMPARISONS.values():
        return call(ufunc, *(as_array(operand) for operand in operands)).as_scalar(bool)
    if kinds == {int} and (result := _bounded_integer(function, ufunc, operands)) is not None:
        return result
    if kinds == {int} and ufunc in (np.add, np.subtract):
        return _add_integers(function, ufunc, operands)
    if complex in kinds and (result := _on_complex(ufunc, operands)) is not None:
        return result
    if complex in kinds or not (float in kinds or ufunc is np.divide):
        return function(
            *_real_values(function, operands)
        )  # Python's integers do not overflow, and a kernel's do
    doubles = [as_double(operand) for operand in operands]
    if ufunc in _DIVISIONS:
        raise_if(doubles[1] == 0, ZeroDivisionError, "division by zero")
    if ufunc is np.power:
        if not _has_real_power(*operands):
            return function(*_real_values(function, operands))
        raise_if(_is_pole(*doubles), ZeroDivisionError, "0.0 cannot be raised to a negative power")
        return _power(doubles[0], doubles[1], "Numerical result out of range")
    result = call(ufunc, *doubles)
    return result.as_scalar(bool if result.dtype == bool else float)


def _has_real_power(base: Any, exponent: Any) -> bool:
    """Whether `base ** exponent` is sure not to be complex."""
    if exponent.__class__ is int or (is_host_scalar(base) and base > 0):
        return True
    if type(base) is Tracer and base.kind is int and range_of(base.read()).low >= 0:
        return True
    return float(_real_values(operator.pow, [exponent])[0]).is_integer()


def _is_pole(base: Any, exponent: Any) -> Any:
    return (base == 0) & (exponent < 0) & np.isfinite(exponent)


def _power(base: Any, exponent: Any, overflow_message: str) -> Tracer:
    result = call(np.power, base, exponent)
    if exponent.known(pin=False) == 0.5:  # NumPy takes a square root, which differs at -0.0 and -inf
        result = np.where(base == -np.inf, np.inf, result + 0.0)
    overflows = np.isinf(result) & np.isfinite(base) & np.isfinite(exponent) & (base != 0)
    raise_if(overflows, OverflowError, overflow_message)
    return result.as_scalar(float)  # type: ignore[no-any-return]


def _bounded_integer(function: Function, ufunc: np.ufunc, operands: tuple[Any, ...]) -> Tracer | None:
    """Arithmetic such as `n * (n - 1) // 2` of a length, if no data can make it leave int64."""
    if any(type(operand) is int and abs(operand) > _INTEGERS.high for operand in operands):
        return None
    if ufunc is np.power and type(operands[1]) is int and operands[1] == 2:
        return _bounded_integer(operator.mul, np.multiply, (operands[0], operands[0]))
    if ufunc not in (np.add, np.subtract, np.multiply, np.floor_divide, np.remainder):
        return None
    nodes = [operand_node(operand, INT64) for operand in operands]
    first, second = (
        _SMALL if type(operand) is Scalar and operand.is_between(*_SMALL) else range_of(node)
        for operand, node in zip(operands, nodes, strict=True)
    )
    if ufunc in _DIVISIONS:
        is_safe = second.low > 0
    else:
        is_safe = Range.around(*(function(a, b) for a in first for b in second)).within(_INTEGERS)
    return as_array(call(ufunc, *map(new_array, nodes))).as_scalar(int) if is_safe else None


def _add_integers(function: Function, ufunc: np.ufunc, operands: tuple[Any, ...]) -> Any:
    """Only a small offset, as in `int(x.argmax()) + 1`, which overflows at the very ends of int64 alone."""
    if not any(type(operand) is int and abs(operand) < 1 << 31 for operand in operands):
        return function(*_real_values(function, operands))
    first, second = (new_array(operand_node(operand, INT64)) for operand in operands)
    result = ufunc(first, second)
    wrapped = (result < first) != (second < 0 if ufunc is np.add else second > 0)
    raise_if(wrapped, OverflowError, "a Python int that came out of an array no longer fits in 64 bits")
    return result.as_scalar(int)


def call_math(function: Function, *operands: Any) -> Any:
    if all(map(is_host_scalar, operands)):
        return compute(function, *operands)
    if (function, len(operands)) in COMPOSED_MATH:
        return COMPOSED_MATH[function, len(operands)](*operands)
    ufunc = MATH_UFUNCS.get(function)
    if ufunc is None or len(operands) != ufunc.nin:
        return function(*_real_values(function, operands))
    doubles = [
        as_double(x.strong if type(x) is NumPyOrPythonNumber and x.fits_double else x) for x in operands
    ]
    if ufunc is np.power:
        base, exponent = doubles
        is_complex = (base < 0) & np.isfinite(base) & (np.floor(exponent) < exponent)
        raise_if(is_complex | _is_pole(base, exponent), ValueError, "math domain error")
        return _power(base, exponent, "math range error")
    result = call(ufunc, *doubles)
    if result.dtype == bool:
        return result.as_scalar(bool)
    if ufunc.nin == 1:
        infinite = np.isinf(result) & np.isfinite(doubles[0])
        outside = np.isnan(result) & ~np.isnan(doubles[0])
        if ufunc.__name__.startswith("log") or ufunc is np.arctanh:
            outside |= infinite
        elif ufunc in (np.exp, np.exp2, np.expm1, np.sinh, np.cosh):
            raise_if(infinite, OverflowError, "math range error")
        raise_if(outside, ValueError, "math domain error")
    return result.as_scalar(float)


def _error_function(number: Any) -> Tracer:
    return new_array(current().builder.apply("erf", as_double(number).read())).as_scalar(float)


def _integers(*numbers: Any) -> list[Any]:
    """As int64 arrays, well inside its range."""
    exact = [as_array(each if type(each) is not NumPyOrPythonNumber else each.concrete()) for each in numbers]
    if not all(each.dtype.kind in "biu" and not each.shape for each in exact):
        raise TypeError("only integers can be interpreted as an integer")
    for each in exact:
        is_large: Any = np.abs(each.astype(FLOAT64)) > 2.0**62
        current().retreat_if(is_large.read(), "an integer is too large for this function of `math`")
    return [each.astype(INT64) for each in exact]


def _integer_root(number: Any) -> Any:
    (whole,) = _integers(number)
    raise_if(whole < 0, ValueError, "isqrt() argument must be nonnegative")
    root = np.sqrt(whole).astype(INT64)  # off by one at most
    return (root - (root * root > whole) + ((root + 1) * (root + 1) <= whole)).as_scalar(int)


#: The functions of `math` that are no ufunc, each with its number of arguments.
COMPOSED_MATH: dict[tuple[Function, int], Function] = {
    (math.erf, 1): _error_function,
    (math.log, 2): lambda number, base: call_math(math.log, number) / call_math(math.log, base),
    (math.gcd, 2): lambda first, second: call(np.gcd, *_integers(first, second)).as_scalar(int),
    (math.isqrt, 1): _integer_root,
}


def operate_on_either_type(function: Function, operands: tuple[Any, ...]) -> NumPyOrPythonNumber | None:
    """`0.5 * dt` or `t + dt`, which is a Python number only if every operand is. None for other operands."""
    either = [x for x in operands if type(x) is NumPyOrPythonNumber]
    weak = [x.weak if type(x) is NumPyOrPythonNumber else x for x in operands]
    dtype = either[0].strong.dtype
    if dtype.kind != "f" or any(x.strong.dtype != dtype for x in either):
        return None
    if not all(is_host_scalar(x) and x.__class__ in (int, float) for x in weak):
        return None
    number = compute(function, *weak)
    if number.__class__ not in (int, float):
        return None
    is_weak = reduce(operator.and_, (x.is_weak for x in either))
    strong = function(*(x.strong if type(x) is NumPyOrPythonNumber else x for x in operands))
    winner = as_array(np.where(is_weak, new_array(operand_node(number, dtype)), strong))
    return NumPyOrPythonNumber(winner.as_scalar(), number, is_weak)


def choose(function: Function, *candidates: Any) -> Any:
    """Python's `min` and `max` of numbers, which keep the first of two unless the second is better."""
    if all(map(is_host_scalar, candidates)):
        return compute(function, *candidates)
    kinds = {candidate.__class__ for candidate in candidates}
    weak = kinds & {int, float} if len(kinds) > 1 else set()
    kind = next(iter(kinds - weak), object)
    allowed = float | np.floating if float in weak else float | np.floating | np.integer
    if len(kinds) > 2 or len(kinds - weak) != 1 or not issubclass(kind, allowed):
        return function(*candidates)
    best = candidates[0]
    if weak and len(candidates) > 2:  # two Python numbers would be compared before they are rounded
        return function(*candidates)
    for other in candidates[1:]:
        is_better = (np.greater if function is max else np.less)(other, best)
        dtype = np.dtype(kind)
        best = as_array(
            np.where(is_better, *(new_array(operand_node(x, dtype)) for x in (other, best)))
        ).as_scalar(kind)
    if not weak:
        return best
    first, second = candidates
    is_first = first.__class__ in weak
    is_weak = as_array(np.not_equal(is_better, is_first))
    return NumPyOrPythonNumber(best, first if is_first else second, is_weak)
