"""The ufuncs that are compositions of others. Operands arrive in the dtype of NumPy's own loop."""

import math
from typing import Any

import numpy as np

from workbench.frontends.tracing.dispatch import Function
from workbench.frontends.tracing.recording import current
from workbench.ir.dtypes import DType


def _logical(combine: Function) -> Function:
    return lambda x, y: combine(x.astype(bool), y.astype(bool))


def _integer_comparison(compare: Function) -> Function:
    """For two bools, or for an int64 and a uint64, which no dtype holds together."""

    def formula(x: Any, y: Any) -> Any:
        if x.dtype == bool:
            return compare(x.astype(np.uint8), y.astype(np.uint8))
        unsigned = compare(x.astype(np.uint64), y.astype(np.uint64))
        if x.dtype.kind == "i":
            return np.where(x < 0, compare(-1, 0), unsigned)
        return np.where(y < 0, compare(0, -1), unsigned)

    return formula


def _log_add_exp(exp: Function, log_of_two: float, scale: float) -> Function:
    def formula(x: Any, y: Any) -> Any:
        if current().differentiating:  # each arm is smooth up to the tie, where `abs` and `maximum` are not
            high, low = np.where(x > y, x, y), np.where(x > y, y, x)
            return np.where(np.isinf(high), high, high + scale * np.log1p(exp(low - high)))
        tail = np.log1p(exp(-abs(x - y)))
        return np.where(x == y, x + log_of_two, np.maximum(x, y) + (tail if scale == 1 else scale * tail))

    return formula


def _bitwise_count(x: Any) -> Any:
    bits = abs(x).astype(f"u{x.itemsize}")
    ones = np.iinfo(bits.dtype).max
    bits = bits - ((bits >> 1) & (ones // 3))
    bits = (bits & (ones // 5)) + ((bits >> 2) & (ones // 5))
    bits = (bits + (bits >> 4)) & (ones // 17)
    return (bits * (ones // 255)) >> (8 * x.itemsize - 8)


def _modf(x: Any) -> Any:
    whole = np.trunc(x)
    return np.copysign(np.where(np.isinf(x), 0, x - whole), x), whole


def _power_of_two(exponent: Any, dtype: DType) -> Any:
    """For exponents of normal numbers."""
    info = np.finfo(dtype)
    return ((exponent.astype(f"i{dtype.itemsize}") + (info.maxexp - 1)) << info.nmant).view(dtype)


def _frexp(x: Any) -> Any:
    info = np.finfo(x.dtype)
    subnormal = abs(x) < info.tiny
    bits = np.where(subnormal, x * 2.0**info.nmant, x).view(f"i{x.itemsize}")
    field = (2 * info.maxexp - 1) << info.nmant
    exponent = ((bits & field) >> info.nmant) - (info.maxexp - 2) - subnormal.astype(bits.dtype) * info.nmant
    mantissa = ((bits & ~field) | ((info.maxexp - 2) << info.nmant)).view(x.dtype)
    ordinary = np.isfinite(x) & (x != 0)
    return np.where(ordinary, mantissa, x), np.where(ordinary, exponent, 0)


def _ldexp(x: Any, shift: Any) -> Any:
    if current().differentiating:
        return x * np.exp2(shift.astype(x.dtype))
    # The mantissa is scaled in two halves, so that only the last product can round.
    limit = np.finfo(x.dtype).maxexp
    mantissa, exponent = _frexp(x)
    total = np.clip(exponent + np.clip(shift, -4 * limit, 4 * limit), 8 - 2 * limit, 2 * limit - 8)
    half = total >> 1
    return mantissa * _power_of_two(half, x.dtype) * _power_of_two(total - half, x.dtype)


def _narrow_next_after(x: Any, toward: Any) -> Any:
    bits = x.view(f"u{x.itemsize}")
    stepped = np.where((x < toward) == (x > 0), bits + 1, bits - 1).view(x.dtype)
    smallest = np.ones((), bits.dtype).view(x.dtype)
    moved = np.where(x == 0, np.copysign(smallest, toward), stepped)
    # Between equal operands the two libraries differ, which shows for zeros of both signs.
    same = x if np.signbit(np.nextafter(x.dtype.type(-0.0), x.dtype.type(0.0))) else toward
    return np.where(np.isnan(x) | np.isnan(toward), x + toward, np.where(x == toward, same, moved))


def _spacing(x: Any) -> Any:
    away: Any
    if x.dtype == np.float16:
        away = np.inf
    elif x.dtype.char in "fd":
        away = np.where(x < 0, -np.inf, np.inf).astype(x.dtype)
    else:
        away = np.copysign(x.dtype.type(np.inf), x)
    return np.where(np.isinf(x), x.dtype.type(np.nan), np.nextafter(x, away) - x)


def _angle_factor(numerator: float, denominator: float) -> Function:
    return lambda x: x * (x.dtype.type(numerator) / x.dtype.type(denominator))


def _same(x: Any) -> Any:
    return x


#: By the name of the ufunc.
FORMULAS: dict[str, Function] = {
    "positive": _same,
    "conjugate": _same,
    "fabs": np.absolute,
    "square": lambda x: x * x,
    "reciprocal": lambda x: 1 / x,
    "isnan": lambda x: x != x,
    "isinf": lambda x: abs(x) == np.inf,
    "isfinite": lambda x: abs(x) < np.inf,
    "logical_and": _logical(np.bitwise_and),
    "logical_or": _logical(np.bitwise_or),
    "logical_xor": _logical(np.bitwise_xor),
    "logical_not": lambda x: ~x.astype(bool),
    "logaddexp": _log_add_exp(np.exp, math.log(2), 1),
    "logaddexp2": _log_add_exp(np.exp2, 1, math.log2(math.e)),
    "deg2rad": _angle_factor(math.pi, 180),
    "radians": _angle_factor(math.pi, 180),
    "rad2deg": _angle_factor(180, math.pi),
    "degrees": _angle_factor(180, math.pi),
    "divmod": lambda x, y: (x // y, x % y),
    "modf": _modf,
    "frexp": _frexp,
    "ldexp": _ldexp,
    "expit": lambda x: 1 / (1 + np.exp(-x)),
}

#: These work on the steps of the dtype itself, so narrow floats are not widened for them.
STEP_FORMULAS: dict[str, Function] = {"spacing": _spacing, "nextafter": _narrow_next_after}

#: For integers and bools, where they differ from the above or the operation takes only floats.
INTEGER_FORMULAS: dict[str, Function] = {
    **dict.fromkeys(("absolute", "floor", "ceil", "trunc"), _same),
    **{name: _integer_comparison(getattr(np, name)) for name in ("equal", "not_equal", "less", "less_equal")},
    "isnan": lambda x: False,
    "isinf": lambda x: False,
    "isfinite": lambda x: True,
    "fmax": np.maximum,
    "fmin": np.minimum,
    "reciprocal": lambda x: np.where(x == 0, _reciprocal_of_zero(x.dtype), np.where(abs(x) == 1, x, 0)),
    "bitwise_count": _bitwise_count,
}


def _reciprocal_of_zero(dtype: DType) -> Any:
    """It is whatever this machine makes of infinity as an integer."""
    with np.errstate(all="ignore"):
        return np.reciprocal(dtype.type(0))
