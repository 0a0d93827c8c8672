"""One record per elementwise operation: typing, NumPy reference, spellings and cost.

All operands of an operation have one dtype (the condition of `where` aside); front ends insert the casts.
A spelling is a format string over the operands `{0}`, `{1}`, `{2}`. In C, `{T}` is the operands' vector
type, such as `f32x16`, and a call such as `exp_{T}` is defined by the vector library. In CUDA, `{T}` is
the scalar type, `{f}` is the `f` that ends the name of a float32 math function, and `np::` names a function
of `targets/cuda/library.cuh`.
"""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np

from workbench.ir.dtypes import BOOL, DType, compute_dtype, kind_of

#: One spelling for all kinds of dtype, or one per group of kind letters: `{"f": ..., "iu": ...}`.
Spelling: TypeAlias = str | Mapping[str, str]


@dataclass(frozen=True, eq=False)
class Operation:
    name: str
    arity: int
    kinds: str  # the kind letters of the dtypes that it accepts
    reference: Callable[..., Any]
    c: Spelling
    cuda: Spelling
    cost: float  # in units of one vector addition, for float32
    wide_cost: float  # the same for 64-bit elements
    returns_bool: bool
    exact: bool  # gives NumPy's bits; otherwise it is within 4 ULP
    rounds: bool  # its result may fall between two narrow floats, unlike a choice or a change of sign

    def result_dtype(self, operand: DType) -> DType:
        return BOOL if self.returns_bool else operand

    def cost_for(self, operand: DType) -> float:
        return self.wide_cost if operand.itemsize == 8 else self.cost


OPERATIONS: dict[str, Operation] = {}


def spelling_for(spelling: Spelling, dtype: DType) -> str:
    if isinstance(spelling, str):
        return spelling
    return next(text for kinds, text in spelling.items() if kind_of(dtype) in kinds)


def _define(
    name: str,
    arity: int,
    kinds: str,
    *,
    c: Spelling | None = None,
    cuda: Spelling | None = None,
    cost: float = 1,
    wide_cost: float | None = None,
    reference: Callable[..., Any] | None = None,
    returns_bool: bool = False,
    exact: bool = True,
    rounds: bool = True,
) -> None:
    """Both spellings default to a call of the library function that has the operation's name."""
    operands = ", ".join(f"{{{position}}}" for position in range(arity))
    c, cuda = c or f"{name}_{{T}}({operands})", cuda or f"np::{name}({operands})"
    reference = reference or getattr(np, name)
    OPERATIONS[name] = Operation(
        name,
        arity,
        kinds,
        reference,
        c,
        cuda,
        cost,
        wide_cost or cost,
        returns_bool,
        exact,
        rounds and not returns_bool,
    )


def _comparison(name: str, symbol: str) -> None:
    _define(name, 2, "iuf", cuda=f"{{0}} {symbol} {{1}}", returns_bool=True)


def _transcendental(
    name: str,
    libm: str,
    cost: float,
    wide_cost: float,
    arity: int = 1,
    reference: Callable[..., Any] | None = None,
) -> None:
    cuda = f"{libm}{{f}}({', '.join(f'{{{position}}}' for position in range(arity))})"
    _define(name, arity, "f", cuda=cuda, cost=cost, wide_cost=wide_cost, reference=reference, exact=False)


def _erf(x: Any) -> Any:
    x = np.asarray(x)
    wide = np.vectorize(math.erf, otypes=[np.float64])(x.astype(np.float64))
    return wide.astype(compute_dtype(x.dtype)).astype(x.dtype)


_define("add", 2, "iuf", c="{0} + {1}", cuda={"f": "{0} + {1}", "iu": "np::add({0}, {1})"})
_define("subtract", 2, "iuf", c="{0} - {1}", cuda={"f": "{0} - {1}", "iu": "np::subtract({0}, {1})"})
_define("multiply", 2, "iuf", c="{0} * {1}", cuda={"f": "{0} * {1}", "iu": "np::multiply({0}, {1})"})
_define("divide", 2, "f", c="{0} / {1}", cuda="{0} / {1}", cost=8, wide_cost=12)
_define(  # with one rounding, as NumPy multiplies complex arrays
    "multiply_add",
    3,
    "f",
    c="fma_{T}({0}, {1}, {2})",
    cuda="fma{f}({0}, {1}, {2})",
    reference=lambda a, b, c: (np.longdouble(a) * b + c).astype(c.dtype),
    exact=False,
)
_define("negative", 1, "iuf", c="-{0}", cuda={"f": "-{0}", "iu": "np::subtract({T}(0), {0})"}, rounds=False)
_define("absolute", 1, "if", rounds=False)
_define("sign", 1, "iuf", cost=4)
_define("sqrt", 1, "f", cuda="sqrt{f}({0})", cost=12, wide_cost=22)
_define("floor_divide", 2, "iuf", cost=120)
_define("remainder", 2, "iuf", cost=120)
_define("fmod", 2, "iuf", cost=120)
_define("gcd", 2, "iu", cost=600)
_define("lcm", 2, "iu", cost=720)
_define("integer_power", 2, "iu", cost=60, reference=np.power)  # the exponent is never negative
_define("maximum", 2, "iuf", cost=2, rounds=False)
_define("minimum", 2, "iuf", cost=2, rounds=False)
_define("fmax", 2, "f", cost=3, rounds=False)
_define("fmin", 2, "f", cost=3, rounds=False)
_define("copysign", 2, "f", cuda="copysign{f}({0}, {1})", rounds=False)
_define("heaviside", 2, "f", cost=5, rounds=False)
_define("nextafter", 2, "f", cuda="nextafter{f}({0}, {1})", cost=12)
_define("floor", 1, "f", cuda="floor{f}({0})")
_define("ceil", 1, "f", cuda="ceil{f}({0})")
_define("trunc", 1, "f", cuda="trunc{f}({0})")
_define("rint", 1, "f", cuda="rint{f}({0})")
_define("where", 3, "biuf", cuda="{0} ? {1} : {2}", rounds=False)

_define("bitwise_and", 2, "biu", c="{0} & {1}", cuda="{0} & {1}")
_define("bitwise_or", 2, "biu", c="{0} | {1}", cuda="{0} | {1}")
_define("bitwise_xor", 2, "biu", c="{0} ^ {1}", cuda="{0} ^ {1}")
_define("invert", 1, "biu", c="~{0}", cuda={"b": "!{0}", "iu": "~{0}"})
_define("left_shift", 2, "iu", cost=3)
_define("right_shift", 2, "iu", cost=3)

_comparison("equal", "==")
_comparison("not_equal", "!=")
_comparison("less", "<")
_comparison("less_equal", "<=")
_define("signbit", 1, "f", returns_bool=True)

_transcendental("exp", "exp", 14, 22)
_transcendental("exp2", "exp2", 18, 26)
_transcendental("expm1", "expm1", 21, 32)
_transcendental("log", "log", 20, 28)
_transcendental("log2", "log2", 20, 28)
_transcendental("log10", "log10", 65, 80)
_transcendental("log1p", "log1p", 32, 40)
_transcendental("power", "pow", 115, 135, arity=2)
_transcendental("cbrt", "cbrt", 85, 110)
_transcendental("hypot", "hypot", 18, 22, arity=2)
_transcendental("sin", "sin", 22, 28)
_transcendental("cos", "cos", 24, 30)
_transcendental("tan", "tan", 25, 38)
_transcendental("arcsin", "asin", 18, 32)
_transcendental("arccos", "acos", 20, 34)
_transcendental("arctan", "atan", 25, 48)
_transcendental("arctan2", "atan2", 36, 60, arity=2)
_transcendental("sinh", "sinh", 32, 40)
_transcendental("cosh", "cosh", 27, 32)
_transcendental("tanh", "tanh", 17, 26)
_transcendental("arcsinh", "asinh", 75, 95)
_transcendental("arccosh", "acosh", 65, 80)
_transcendental("arctanh", "atanh", 50, 64)
_transcendental("erf", "erf", 25, 65, reference=_erf)
