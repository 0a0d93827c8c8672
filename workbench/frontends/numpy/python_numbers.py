"""Python's own numbers where they come out of arrays, as from `float(x.sum())`, and `math` on them."""

import math
from typing import Any, NoReturn

import numpy as np

from workbench.frontends.numpy.dispatch import Function, call
from workbench.frontends.numpy.recording import Unsupported, called_by_front_end
from workbench.frontends.numpy.scalars import compute, is_host_scalar
from workbench.frontends.numpy.traced import COMPARISONS, Traced
from workbench.frontends.numpy.tracer import Tracer, as_array, new_array, raise_if, static
from workbench.frontends.numpy.ufuncs import as_operand, operand_node, promotion_type
from workbench.ir.dtypes import FLOAT64, INT64

_DIVISIONS = (np.divide, np.floor_divide, np.remainder)
_UNDECIDED = "the type that `min` or `max` returns depends on the values in an array"

#: The functions of `math` that also compile for a number that came out of an array.
MATH_UFUNCS: dict[Function, np.ufunc] = {
    **{getattr(math, name): getattr(np, name) for name in ("sqrt", "exp", "expm1", "log", "log2", "log10")},
    **{getattr(math, name): getattr(np, name) for name in ("log1p", "sin", "cos", "tan", "sinh", "cosh")},
    **{getattr(math, name): getattr(np, name) for name in ("tanh", "fabs", "copysign", "isnan", "isinf")},
    **{getattr(math, f"a{name}"): getattr(np, f"arc{name}") for name in ("sin", "cos", "tan", "tan2")},
    math.isfinite: np.isfinite,
}


def _real_values(operands: Any) -> list[Any]:
    return [x.concrete("Python's arithmetic") if type(x) is Tracer else static(x) for x in operands]


def as_double(number: Any) -> Tracer:
    if type(number) is Tracer and number.shape:
        raise TypeError("only 0-dimensional arrays can be converted to Python scalars")
    return new_array(operand_node(as_operand(number), FLOAT64))


def operate(function: Function, ufunc: np.ufunc, operands: tuple[Any, ...]) -> Any:
    """An operator of Python's on its own numbers, at least one of which came out of an array."""
    kinds = {operand.__class__ for operand in operands}
    if kinds == {int} and ufunc in COMPARISONS.values():
        return call(ufunc, *(as_array(operand) for operand in operands)).as_scalar(bool)
    if kinds == {int} and ufunc in (np.add, np.subtract):
        return _add_integers(function, ufunc, operands)
    if complex in kinds or not (float in kinds or ufunc is np.divide):
        return function(*_real_values(operands))  # Python's integers do not overflow, and a kernel's do
    doubles = [as_double(operand) for operand in operands]
    if ufunc in _DIVISIONS:
        raise_if(doubles[1] == 0, ZeroDivisionError, "division by zero")
    if ufunc is np.power:
        (exponent,) = _real_values(operands[1:])
        if exponent < 0 or exponent != int(exponent):  # the result might be complex
            return function(*_real_values(operands))
        result = call(np.power, doubles[0], exponent)
        raise_if(np.isinf(result) & np.isfinite(doubles[0]), OverflowError, "Numerical result out of range")
    else:
        result = call(ufunc, *doubles)
    return result.as_scalar(bool if result.dtype == bool else float)


def _add_integers(function: Function, ufunc: np.ufunc, operands: tuple[Any, ...]) -> Any:
    """Only a small offset, as in `int(x.argmax()) + 1`, which overflows at the very ends of int64 alone."""
    if not any(type(operand) is int and abs(operand) < 1 << 31 for operand in operands):
        return function(*_real_values(operands))
    first, second = (new_array(operand_node(operand, INT64)) for operand in operands)
    result = ufunc(first, second)
    wrapped = (result < first) != (second < 0 if ufunc is np.add else second > 0)
    raise_if(wrapped, OverflowError, "a Python int that came out of an array no longer fits in 64 bits")
    return result.as_scalar(int)


def call_math(function: Function, *operands: Any) -> Any:
    if all(map(is_host_scalar, operands)):
        return compute(function, *operands)
    ufunc = MATH_UFUNCS.get(function)
    if ufunc is None or len(operands) != ufunc.nin:
        return function(*_real_values(operands))
    doubles = [as_double(x.strong if type(x) is Undecided and x.fits_double else x) for x in operands]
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


class Undecided(Traced):
    """`max(x.std(), 1e-8)`: a NumPy scalar or a Python number, whichever wins.

    It serves as an operand wherever both would come to the same thing.
    """

    __slots__ = ("strong", "weak_type")

    def __init__(self, strong: Tracer, weak_type: type) -> None:
        self.recording = strong.recording
        self.strong, self.weak_type = strong, weak_type

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        # The front end may ask, but an `isinstance` of the user's has no answer.
        return Undecided if called_by_front_end() else self.concrete()

    @property
    def fits_double(self) -> bool:
        """Whether the Python number lost nothing on its way into `strong`."""
        return self.strong.dtype in (FLOAT64, INT64)

    def concrete(self, *unused: Any, **options: Any) -> NoReturn:
        self.recording.fail(_UNDECIDED)

    __bool__ = __float__ = __int__ = __array__ = __hash__ = __format__ = __str__ = __round__ = concrete

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        self.concrete()

    def decided(self, function: Function, others: list[Any]) -> Tracer:
        """The operand for a call of `function` on this and `others`."""
        if not isinstance(function, np.ufunc) or function.nin != 2 or len(others) != 1:
            raise Unsupported(_UNDECIDED)
        other = promotion_type(as_operand(others[0]))
        if isinstance(other, type):
            raise Unsupported(_UNDECIDED)
        common = np.result_type(other, self.strong.dtype)
        is_exact = common == self.strong.dtype or self.fits_double
        if common != np.result_type(other, self.weak_type()) or not is_exact or function is np.ldexp:
            raise Unsupported(_UNDECIDED)
        return self.strong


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
    return Undecided(best, weak.pop()) if weak else best
