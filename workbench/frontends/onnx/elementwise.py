"""Arithmetic, comparisons and activations."""

import functools
from collections.abc import Callable
from typing import Any

import numpy as np

from workbench.frontends.layers import functions
from workbench.frontends.layers.tensors import Tensor, cast, erf, floating, rounds_once, widened
from workbench.frontends.onnx.registry import operator
from workbench.ir.dtypes import BOOL, kind_of

_ARITHMETIC: dict[str, Any] = {
    "Abs": np.absolute,
    "Acos": np.arccos,
    "Acosh": np.arccosh,
    "Add": np.add,
    "Asin": np.arcsin,
    "Asinh": np.arcsinh,
    "Atan": np.arctan,
    "Atanh": np.arctanh,
    "BitwiseAnd": np.bitwise_and,
    "BitwiseNot": np.invert,
    "BitwiseOr": np.bitwise_or,
    "BitwiseXor": np.bitwise_xor,
    "Ceil": np.ceil,
    "Cos": np.cos,
    "Cosh": np.cosh,
    "Exp": np.exp,
    "Expm1": np.expm1,
    "Floor": np.floor,
    "Log": np.log,
    "Log1p": np.log1p,
    "Mul": np.multiply,
    "Neg": np.negative,
    "Reciprocal": np.reciprocal,
    "Round": np.rint,
    "Sign": np.sign,
    "Sin": np.sin,
    "Sinh": np.sinh,
    "Sqrt": np.sqrt,
    "Sub": np.subtract,
    "Tan": np.tan,
    "Tanh": np.tanh,
}
_PREDICATES: dict[str, Any] = {
    "And": np.logical_and,
    "Equal": np.equal,
    "Greater": np.greater,
    "GreaterOrEqual": np.greater_equal,
    "IsNaN": np.isnan,
    "Less": np.less,
    "LessOrEqual": np.less_equal,
    "Not": np.logical_not,
    "Or": np.logical_or,
    "Xor": np.logical_xor,
}


def _predicate(ufunc: np.ufunc) -> Callable[..., Tensor]:
    return lambda *operands: ufunc(*map(widened, operands))


def _variadic(ufunc: np.ufunc) -> Callable[..., Tensor]:
    return rounds_once(lambda *operands: functools.reduce(ufunc, operands))


def _arithmetic(ufunc: np.ufunc) -> Callable[..., Tensor]:
    return rounds_once(lambda *operands: ufunc(*operands))


for _name, _ufunc in _ARITHMETIC.items():
    operator(_name)(_arithmetic(_ufunc))
for _name, _ufunc in _PREDICATES.items():
    operator(_name)(_predicate(_ufunc))
for _name, _ufunc in {"Max": np.maximum, "Min": np.minimum, "Sum": np.add}.items():
    operator(_name)(_variadic(_ufunc))

operator("Clip")(functions.clip)
operator("Elu")(functions.elu)
operator("LeakyRelu")(functions.leaky_relu)
operator("PRelu")(functions.leaky_relu)
operator("Gelu", approximate=("none", "tanh"))(functions.gelu)
operator("Pow")(functions.power)
operator("Relu")(functions.relu)
operator("Sigmoid")(functions.sigmoid)
operator("Softplus")(functions.softplus)


@operator("Erf")
@rounds_once
def _erf(x: Tensor) -> Tensor:
    return erf(floating(x))  # older opsets allow integers


@operator("Mean")
@rounds_once
def _mean(*operands: Tensor) -> Tensor:
    return functools.reduce(np.add, operands) / len(operands)


@operator("Div")
@rounds_once
def _divide(a: Tensor, b: Tensor) -> Tensor:
    return a / b if kind_of(a.dtype) == "f" else functions.truncated_quotient(a, b)


@operator("Mod")
@rounds_once
def _modulo(a: Tensor, b: Tensor, *, fmod: int = 0) -> Tensor:
    return np.fmod(a, b) if fmod else np.remainder(a, b)


@operator("BitShift", direction=("LEFT", "RIGHT"))
def _shift(x: Tensor, amount: Tensor, *, direction: str) -> Tensor:
    return x << amount if direction == "LEFT" else x >> amount


@operator("IsInf")
def _is_infinite(x: Tensor, *, detect_negative: int = 1, detect_positive: int = 1) -> Tensor:
    x = widened(x)
    return (x == np.inf) & bool(detect_positive) | (x == -np.inf) & bool(detect_negative)


@operator("Where")
def _where(condition: Tensor, a: Tensor, b: Tensor) -> Tensor:
    return np.where(cast(condition, BOOL), a, b)


@operator("Selu")
def _selu(x: Tensor, *, alpha: float = 1.6732631921768188, gamma: float = 1.0507010221481323) -> Tensor:
    return functions.elu(x, alpha, gamma)


@operator("Celu")
@rounds_once
def _celu(x: Tensor, *, alpha: float = 1.0) -> Tensor:
    return np.maximum(x, 0) + np.minimum(alpha * np.expm1(x / alpha), 0)


@operator("HardSigmoid")
@rounds_once
def _hard_sigmoid(x: Tensor, *, alpha: float = 0.2, beta: float = 0.5) -> Tensor:
    return functions.clip(x * alpha + beta, 0, 1)


@operator("ThresholdedRelu")
@rounds_once
def _thresholded_relu(x: Tensor, *, alpha: float = 1.0) -> Tensor:
    return np.where(x > alpha, x, 0)


@operator("Softsign")
@rounds_once
def _softsign(x: Tensor) -> Tensor:
    return x / (1 + np.abs(x))


@operator("Shrink")
@rounds_once
def _shrink(x: Tensor, *, bias: float = 0.0, lambd: float = 0.5) -> Tensor:
    return np.where(x < -lambd, x + bias, np.where(x > lambd, x - bias, 0))


@operator("Identity")
def _identity(x: Tensor) -> Tensor:
    return x


@operator("Dropout", known="ratio training")
def _dropout(x: Tensor, ratio: Any = None, training: Any = None, *, seed: int = 0) -> tuple[Tensor, Tensor]:
    if training and (ratio is None or ratio != 0):
        raise NotImplementedError("dropout in training mode is not supported")
    return x, np.broadcast_to(True, x.shape)
