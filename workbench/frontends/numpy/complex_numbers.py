"""The ufuncs on complex numbers, as formulas on their components. Any other stays a host call.

Each gives the infinities and NaNs that NumPy does, which for the transcendental ones are those of C.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from workbench.frontends.tracing.recording import Unsupported, current
from workbench.frontends.tracing.tracer import Tracer, new_array, new_result
from workbench.ir.primitives import Constant
from workbench.ir.store import Node

#: NumPy multiplies out a whole power below this.
_MULTIPLIED_POWERS = 100


class Pair(NamedTuple):
    x: Any
    y: Any


def evaluate_complex(name: str, operands: Sequence[Node]) -> Node:
    builder = current().builder
    pairs = [Pair(*map(new_array, builder.components(node))) for node in operands]
    result: Any
    if current().differentiating and name in _SMOOTH_FORMULAS:
        result = _SMOOTH_FORMULAS[name](*pairs)
    elif name in ("power", "float_power"):
        result = _power(pairs[0], pairs[1], operands[1])
    elif name in _FORMULAS:
        result = _FORMULAS[name](*pairs)
    else:
        raise Unsupported(f"`{name}` cannot be compiled for complex numbers")
    return builder.compose(*(part.read() for part in result)) if type(result) is Pair else result.read()


def composed(real: Tracer, imaginary: Tracer) -> Tracer:
    order = real.order
    return new_result(current().builder.compose(real.read(None, order), imaginary.read(None, order)), order)


def _where(condition: Any, first: Pair, second: Pair) -> Pair:
    return Pair(np.where(condition, first.x, second.x), np.where(condition, first.y, second.y))


def _plain_product(a: Pair, b: Pair) -> Pair:
    return Pair(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x)


def _product(a: Pair, b: Pair) -> Pair:
    """For arrays NumPy rounds one of each two terms only with their sum. Scalars go without that."""
    if not a.x.shape and not b.x.shape:
        return _plain_product(a, b)
    terms = (b.x, -(a.y * b.y)), (b.y, a.y * b.x)
    return Pair(
        *(
            new_array(current().builder.apply("multiply_add", a.x.read(), p.read(), q.read()))
            for p, q in terms
        )
    )


def _quotient(a: Pair, b: Pair) -> Pair:
    """Smith's method, which does not square the divisor."""
    is_wide = np.abs(b.x) >= np.abs(b.y)
    large, small = _where(is_wide, b, Pair(b.y, b.x))
    first, second = _where(is_wide, a, Pair(a.y, a.x))
    is_zero = (b.x == 0) & (b.y == 0)
    ratio = small / large
    scale = 1 / np.where(is_zero, 0, large + small * ratio)
    crossed = np.where(is_wide, second - first * ratio, first * ratio - second)
    unscaled = _where(is_zero, a, Pair(first + second * ratio, crossed))
    return Pair(unscaled.x * scale, unscaled.y * scale)


def _reciprocal(z: Pair) -> Pair:
    is_wide = np.abs(z.y) <= np.abs(z.x)
    large, small = _where(is_wide, z, Pair(z.y, z.x))
    ratio = small / large
    divisor = large + small * ratio
    return Pair(np.where(is_wide, 1, ratio) / divisor, -np.where(is_wide, ratio, 1) / divisor)


def _exp(z: Pair) -> Pair:
    # In two factors where `exp(x)` alone would overflow, and its product with a cosine might not.
    is_large = z.x > math.log(np.finfo(z.x.dtype).max) - 1
    size = np.exp(np.where(is_large, z.x / 2, z.x))
    again, is_lost = np.where(is_large, size, 1), np.isinf(z.x) & ~np.isfinite(z.y)
    real = np.where(is_lost, size, size * np.cos(z.y) * again)
    imaginary = np.where(z.y == 0, z.y, size * np.sin(z.y) * again)
    return Pair(real, np.where(is_lost & (z.x < 0), 0, imaginary))


def _scaled(z: Pair) -> tuple[Any, Any]:
    """The modulus times a power of four that keeps it finite and normal, and the root of its inverse."""
    limits, largest = np.finfo(z.x.dtype), np.maximum(np.abs(z.x), np.abs(z.y))
    one, is_tiny = np.ones_like(z.x), largest < limits.tiny * 4
    cases = [(is_tiny, 32), (largest > limits.max / 4, -1)]
    factor = np.select([case for case, _ in cases], [one * 4.0**power for _, power in cases], one)
    root = np.select([case for case, _ in cases], [one * 2.0**-power for _, power in cases], one)
    return np.hypot(z.x * factor, z.y * factor), root


def _log(z: Pair) -> Pair:
    modulus, root = _scaled(z)
    large, small = np.maximum(np.abs(z.x), np.abs(z.y)), np.minimum(np.abs(z.x), np.abs(z.y))
    is_near_one = (large > 0.5) & (large < 2)  # where the logarithm of a rounded modulus loses all its digits
    far = np.log(modulus) + np.where(root > 1, math.log(4), np.where(root < 1, -32 * math.log(4), 0 * root))
    near = np.log1p((large - 1) * (large + 1) + small * small) / 2
    return Pair(np.where(is_near_one, near, far), np.arctan2(z.y, z.x))


def _sqrt(z: Pair) -> Pair:
    modulus, root = _scaled(z)
    large = np.sqrt((np.abs(z.x) / (root * root) + modulus) / 2) * root
    small = np.where(large == 0, 0, np.abs(z.y) / large / 2)
    real, imaginary = _where(z.x < 0, Pair(small, large), Pair(large, small))
    is_infinite = np.isinf(z.y)
    return Pair(np.where(is_infinite, np.inf, real), np.where(is_infinite, z.y, np.copysign(imaginary, z.y)))


def _whole_power(z: Pair, exponent: int) -> Pair:
    one = Pair(np.ones_like(z.x), np.zeros_like(z.x))
    if exponent in (1, 2, 3):
        return z if exponent == 1 else _plain_product(z, _whole_power(z, exponent - 1))
    result, square = one, z
    for bit in range(abs(exponent).bit_length()):
        square = _plain_product(square, square) if bit else z
        result = _plain_product(result, square) if abs(exponent) >> bit & 1 else result
    return _quotient(one, result) if exponent < 0 else result


def _power(base: Pair, exponent: Pair, given: Node) -> Pair:
    known = (
        complex(given.primitive.array) if isinstance(given.primitive, Constant) and not given.shape else None
    )
    if known is not None and not known.imag and known.real.is_integer() and abs(known) < _MULTIPLIED_POWERS:
        result = _whole_power(base, int(known.real))
    elif current().differentiating:
        result = _SMOOTH_FORMULAS["exp"](_plain_product(exponent, _polar_log(base)))
    else:
        result = _exp(_plain_product(exponent, _log(base)))
    if current().differentiating:
        return result
    of_zero = np.where(exponent.x > 0, 0, np.full_like(exponent.x, np.nan))
    result = _where((base.x == 0) & (base.y == 0), Pair(of_zero, of_zero), result)
    return _where((exponent.x == 0) & (exponent.y == 0), Pair(1, 0), result)


def _sinh_or_cosh(z: Pair, *, is_odd: bool) -> Pair:
    along, across = (np.sinh(z.x), np.cosh(z.x))[:: 1 if is_odd else -1]
    real, imaginary = along * np.cos(z.y), across * np.sin(z.y)
    # A zero or an infinity decides a component, whatever the other factor is.
    is_lost = ~np.isfinite(z.y)
    real = np.where(is_lost & ((along == 0) | np.isinf(z.x)), np.abs(along), real)
    imaginary = np.where(is_lost & (across == 0), across, imaginary)
    return Pair(real, np.where(z.y == 0, z.y * np.copysign(1, across), imaginary))


def _sin(z: Pair) -> Pair:
    turned = _sinh_or_cosh(Pair(-z.y, z.x), is_odd=True)
    return Pair(turned.y, -turned.x)


_FORMULAS: dict[str, Callable[..., Any]] = {
    "add": lambda a, b: Pair(a.x + b.x, a.y + b.y),
    "subtract": lambda a, b: Pair(a.x - b.x, a.y - b.y),
    "multiply": _product,
    "divide": _quotient,
    "square": lambda z: _product(z, z),
    "reciprocal": _reciprocal,
    "negative": lambda z: Pair(-z.x, -z.y),
    "positive": lambda z: z,
    "conjugate": lambda z: Pair(z.x, -z.y),
    "rint": lambda z: Pair(np.rint(z.x), np.rint(z.y)),
    "absolute": lambda z: np.hypot(*z),
    "equal": lambda a, b: (a.x == b.x) & (a.y == b.y),
    "not_equal": lambda a, b: (a.x != b.x) | (a.y != b.y),
    "isnan": lambda z: np.isnan(z.x) | np.isnan(z.y),
    "isinf": lambda z: np.isinf(z.x) | np.isinf(z.y),
    "isfinite": lambda z: np.isfinite(z.x) & np.isfinite(z.y),
    "exp": _exp,
    "log": _log,
    "log2": lambda z: Pair(*(part * math.log2(math.e) for part in _log(z))),
    "log10": lambda z: Pair(*(part * math.log10(math.e) for part in _log(z))),
    "sqrt": _sqrt,
    "sinh": lambda z: _sinh_or_cosh(z, is_odd=True),
    "cosh": lambda z: _sinh_or_cosh(z, is_odd=False),
    "sin": _sin,
    "cos": lambda z: _sinh_or_cosh(Pair(-z.y, z.x), is_odd=False),
}


def _polar(size: Any, angle: Any) -> Pair:
    return Pair(size * np.cos(angle), size * np.sin(angle))


def _polar_log(z: Pair, scale: float = 1) -> Pair:
    return Pair(np.log(np.hypot(*z)) * scale, np.arctan2(z.y, z.x) * scale)


#: For gradients. The others pick out special values such as a zero, which would lose the derivative there.
_SMOOTH_FORMULAS: dict[str, Callable[[Pair], Pair]] = {
    "exp": lambda z: _polar(np.exp(z.x), z.y),
    "log": _polar_log,
    "log2": lambda z: _polar_log(z, math.log2(math.e)),
    "log10": lambda z: _polar_log(z, math.log10(math.e)),
    "sqrt": lambda z: _polar(np.sqrt(np.hypot(*z)), np.arctan2(z.y, z.x) / 2),
    "sinh": lambda z: Pair(np.sinh(z.x) * np.cos(z.y), np.cosh(z.x) * np.sin(z.y)),
    "cosh": lambda z: Pair(np.cosh(z.x) * np.cos(z.y), np.sinh(z.x) * np.sin(z.y)),
    "sin": lambda z: Pair(np.sin(z.x) * np.cosh(z.y), np.cos(z.x) * np.sinh(z.y)),
    "cos": lambda z: Pair(np.cos(z.x) * np.cosh(z.y), -np.sin(z.x) * np.sinh(z.y)),
}
