"""Arithmetic, comparisons and activations."""

from typing import Any

import numpy as np

from workbench.frontends.layers import functions
from workbench.frontends.layers.tensors import Tensor, cast, erf, number_in, require_none, widened
from workbench.frontends.torch.registry import lowers
from workbench.ir.dtypes import BOOL

_SAME_NAME = "ceil cos cosh exp exp2 expm1 floor log log10 log1p log2 reciprocal sin sinh sqrt tan tanh trunc"
_ARITHMETIC: dict[str, Any] = {
    **{name: getattr(np, name) for name in _SAME_NAME.split()},
    **{
        f"a{name}": getattr(np, f"arc{name}")
        for name in ("cos", "cosh", "sin", "sinh", "tan", "tan2", "tanh")
    },
    **{
        f"{name}.Tensor {name}.Scalar": getattr(np, name)
        for name in ("bitwise_and", "bitwise_or", "bitwise_xor")
    },
    "abs": np.absolute,
    "bitwise_not": np.invert,
    "clamp clamp.Tensor hardtanh": functions.clip,
    "copysign.Tensor copysign.Scalar": np.copysign,
    "erf": erf,
    "hypot": np.hypot,
    "maximum": np.maximum,
    "minimum": np.minimum,
    "neg": np.negative,
    "pow.Tensor_Tensor pow.Scalar": functions.power,
    "relu": functions.relu,
    "round": lambda x: np.rint(x) if x.dtype.kind == "f" else x,
    "rsqrt": lambda x: 1 / np.sqrt(x),
    "sigmoid": functions.sigmoid,
    "sign": lambda x: x if x.dtype == BOOL else cast(x > 0, x.dtype) - cast(x < 0, x.dtype),
}
_COMPARISONS: dict[str, Any] = {
    "eq": np.equal,
    "ge": np.greater_equal,
    "gt": np.greater,
    "le": np.less_equal,
    "lt": np.less,
    "ne": np.not_equal,
}

for _names, _function in _ARITHMETIC.items():
    lowers(_names, "result")(_function)
for _name, _function in _COMPARISONS.items():
    lowers(f"{_name}.Tensor {_name}.Scalar", "common")(_function)
for _name in ("isinf", "isnan", "logical_and", "logical_not", "logical_or", "logical_xor"):
    lowers(_name)(getattr(np, _name))
lowers("mul.Tensor mul.Scalar", "scaling")(np.multiply)
lowers("div.Tensor div.Scalar true_divide.Tensor", "scaling")(np.divide)
lowers("leaky_relu")(functions.leaky_relu)
lowers("elu")(functions.elu)


@lowers("add.Tensor add.Scalar", "result")
def _add(a: Tensor, b: Tensor, alpha: Tensor) -> Tensor:
    return a + (b if number_in(alpha) == 1 else b * alpha)


@lowers("sub.Tensor sub.Scalar", "result")
def _subtract(a: Tensor, b: Tensor, alpha: Tensor) -> Tensor:
    return a - (b if number_in(alpha) == 1 else b * alpha)


@lowers("pow.Tensor_Scalar", "result")
def _power(base: Tensor, exponent: Tensor) -> Tensor:
    """PyTorch takes the power -1/2 as `rsqrt`, which differs at -0 and at minus infinity."""
    return 1 / np.sqrt(base) if number_in(exponent) == -0.5 else functions.power(base, exponent)


def _divisor(b: Tensor) -> Tensor:
    if b.dtype.kind != "f":
        require_none(b == 0, RuntimeError, "ZeroDivisionError")
    return b


@lowers("div.Tensor_mode div.Scalar_mode", "scaling")
def _divide(a: Tensor, b: Tensor, rounding: str | None, *, dtype: Any) -> Tensor:
    if rounding is None:
        return a / b
    if rounding == "floor":
        return a // _divisor(b)
    if a.dtype.kind != "f":
        return functions.truncated_quotient(a, _divisor(b))
    # PyTorch rounds the quotient to a narrow float before it truncates, unless the divisor is one number.
    return np.trunc(a / b if b.size == 1 else widened(cast(a / b, dtype)))


@lowers("fmod.Tensor fmod.Scalar", "result")
def _fmod(a: Tensor, b: Tensor) -> Tensor:
    return np.fmod(a, _divisor(b))


@lowers("remainder.Tensor remainder.Scalar", "result")
def _remainder(a: Tensor, b: Tensor) -> Tensor:
    return np.remainder(a, _divisor(b))


@lowers("where.self")
def _where(condition: Tensor, a: Tensor, b: Tensor, *, dtype: Any) -> Tensor:
    return np.where(condition, cast(a, dtype), cast(b, dtype))


@lowers("gelu")
def _gelu(x: Tensor, approximate: str) -> Tensor:
    return functions.gelu(x, approximate=approximate)
