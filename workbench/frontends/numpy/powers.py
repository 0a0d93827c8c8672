"""`power` and `float_power`: the exponents that have shortcuts, and NumPy's special cases."""

from collections.abc import Callable
from typing import Any

import numpy as np

from workbench.frontends.numpy.versions import POWER_TAKES_ROOT
from workbench.frontends.tracing.recording import current
from workbench.frontends.tracing.scalars import Scalar
from workbench.frontends.tracing.tracer import Tracer, new_array
from workbench.ir.store import Node

NEGATIVE_POWER = "Integers to negative integer powers are not allowed."

#: `x ** exponent` for floats without a call of `pow`. Each keeps its special cases and 4 ULP.
_SHORTCUTS: dict[float, Callable[[Any], Any]] = {
    -2: lambda x: np.square(1 / x),
    -1: lambda x: 1 / x,
    0: lambda x: 1,
    1: lambda x: x,
    2: np.square,
    3: lambda x: x * x * x,
    4: lambda x: np.square(x * x),
}


def settled(exponent: Any) -> Any:
    """A run-time exponent as a constant if it has a shortcut. All other values share one trace."""
    return exponent.concrete_if(_has_shortcut) if type(exponent) is Scalar else exponent


def _has_shortcut(exponent: Any) -> bool:
    value = complex(exponent)
    return value in _SHORTCUTS or abs(value - 0.5) < 1e-7  # it may be a half once it is a float32


def float_formula(ufunc: np.ufunc, exponent: Node, given: Any, size: int) -> Callable[[Any, Any], Any] | None:
    """What replaces a plain `pow`, if anything does, for a result of `size` elements.

    With one exponent for all elements, two of NumPy's loops take a square root for a half. That differs
    from `pow` at -0.0 and -inf.
    """
    takes_root = POWER_TAKES_ROOT and ufunc is np.power and exponent.dtype.char in "fd"
    known = None if exponent.shape else current().known.value_of(exponent, pin=False)
    if known is None:
        return _power_or_root if takes_root and size > 1 and _is_one_float(given) else None
    shortcut = np.sqrt if takes_root and known == 0.5 else _SHORTCUTS.get(float(known))
    return None if shortcut is None else lambda base, _: shortcut(base)


def _is_one_float(operand: Any) -> bool:
    if type(operand) is not Tracer or operand.dtype.kind in "biu":
        return False
    return all(n == 1 or not step for n, step in zip(operand.shape, operand.layout.strides, strict=True))


def _power_or_root(base: Any, exponent: Any) -> Any:
    power = new_array(current().builder.apply("power", base.read(), exponent.read()))
    root = np.where(base == 0, base, np.where(base == -np.inf, np.nan, power))
    return np.where(exponent == 0.5, root, power)


def integer_power(base: Node, exponent: Node, given: Any) -> Node:
    recording = current()
    builder, dtype = recording.builder, base.dtype
    known = None if exponent.shape else recording.known.value_of(exponent, pin=type(given) is Scalar)
    if known is not None and known < 0 and base.type.size:
        raise ValueError(NEGATIVE_POWER)
    if known is not None and 1 <= known <= 4:
        product = base
        for _ in range(int(known) - 1):
            product = builder.apply("multiply", product, base)
        return product
    if dtype.kind == "i" and known is None and base.type.size:
        recording.raise_if(
            builder.apply("less", exponent, builder.scalar(0, dtype)), ValueError, NEGATIVE_POWER
        )
    return builder.apply("integer_power", base, exponent)
