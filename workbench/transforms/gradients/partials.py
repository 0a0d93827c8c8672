"""What each elementwise operation passes back to each operand. Ties and kinks are as in JAX."""

import math
from collections.abc import Callable
from dataclasses import replace

from workbench.ir.operations import OPERATIONS
from workbench.transforms.gradients.activity import STEPWISE
from workbench.transforms.gradients.terms import Cotangent, Term

#: Gets the result's cotangent `g`, the result `y`, and the operands.
Partial = Callable[..., Cotangent]


def _extreme(g: Cotangent, y: Term, own: Term, other: Term) -> Cotangent:
    halved = other.equals(y).choose(g.term * 0.5, g.term)
    return Cotangent(halved).where(own.equals(y))


def _takes_first(a: Term, b: Term, is_maximum: bool) -> Term:
    return (b < a if is_maximum else a < b).apply("bitwise_or", b.apply("not_equal", b))


def _signed(g: Cotangent, is_negative: Term) -> Cotangent:
    return replace(g, term=is_negative.choose(-g.term, g.term))


def _one_less_square(x: Term) -> Term:
    return (1 - x) * (x + 1)


def _of_base(g: Cotangent, y: Term, base: Term, exponent: Term) -> Cotangent:
    return g * (exponent * base.apply("power", exponent.equals(0).choose(1, exponent - 1)))


def _of_exponent(g: Cotangent, y: Term, base: Term, exponent: Term) -> Cotangent:
    return g * (y * base.equals(0).choose(1, base).apply("log"))


def _leg(g: Cotangent, y: Term, leg: Term) -> Cotangent:
    return g * (leg / y.equals(0).choose(1, y))


def _growing(g: Cotangent, slope: Term) -> Cotangent:
    """In `1 / (1 + exp(x))` the cotangent underflows to zero where the exponential overflows."""
    return replace(replace(g, has_zeros=True) * slope, has_zeros=g.has_zeros)


PARTIALS: dict[str, tuple[Partial | None, ...]] = {
    "add": (lambda g, y, a, b: g, lambda g, y, a, b: g),
    "subtract": (lambda g, y, a, b: g, lambda g, y, a, b: -g),
    "multiply": (lambda g, y, a, b: g * b, lambda g, y, a, b: g * a),
    "divide": (lambda g, y, a, b: g / b, lambda g, y, a, b: -(g / b * y)),
    "multiply_add": (lambda g, y, a, b, c: g * b, lambda g, y, a, b, c: g * a, lambda g, y, a, b, c: g),
    "negative": (lambda g, y, x: -g,),
    "absolute": (lambda g, y, x: _signed(g, x < 0),),
    "sqrt": (lambda g, y, x: g * 0.5 / y,),
    "remainder": (lambda g, y, a, b: g, lambda g, y, a, b: -g * a.apply("floor_divide", b)),
    "fmod": (lambda g, y, a, b: g, lambda g, y, a, b: -g * ((a - y) / b).apply("rint")),
    "maximum": (lambda g, y, a, b: _extreme(g, y, a, b), lambda g, y, a, b: _extreme(g, y, b, a)),
    "minimum": (lambda g, y, a, b: _extreme(g, y, a, b), lambda g, y, a, b: _extreme(g, y, b, a)),
    "fmax": (
        lambda g, y, a, b: g.where(_takes_first(a, b, True)),
        lambda g, y, a, b: g.unless(_takes_first(a, b, True)),
    ),
    "fmin": (
        lambda g, y, a, b: g.where(_takes_first(a, b, False)),
        lambda g, y, a, b: g.unless(_takes_first(a, b, False)),
    ),
    "copysign": (lambda g, y, a, b: _signed(g, (a < 0).apply("bitwise_xor", b.apply("signbit"))), None),
    "heaviside": (None, lambda g, y, a, b: g.where(a.equals(0))),
    "nextafter": (lambda g, y, a, b: g, None),
    "where": (None, lambda g, y, c, a, b: g.where(c), lambda g, y, c, a, b: g.unless(c)),
    "exp": (lambda g, y, x: _growing(g, y),),
    "exp2": (lambda g, y, x: _growing(g, y * math.log(2)),),
    "expm1": (lambda g, y, x: _growing(g, y + 1),),
    "log": (lambda g, y, x: g / x,),
    "log2": (lambda g, y, x: g / (x * math.log(2)),),
    "log10": (lambda g, y, x: g / (x * math.log(10)),),
    "log1p": (lambda g, y, x: g / (x + 1),),
    "power": (_of_base, _of_exponent),
    "cbrt": (lambda g, y, x: g / (y * y * 3),),
    "hypot": (lambda g, y, a, b: _leg(g, y, a), lambda g, y, a, b: _leg(g, y, b)),
    "sin": (lambda g, y, x: g * x.apply("cos"),),
    "cos": (lambda g, y, x: -g * x.apply("sin"),),
    "tan": (lambda g, y, x: g * (y * y + 1),),
    "arcsin": (lambda g, y, x: g / _one_less_square(x).apply("sqrt"),),
    "arccos": (lambda g, y, x: -g / _one_less_square(x).apply("sqrt"),),
    "arctan": (lambda g, y, x: g / (x * x + 1),),
    "arctan2": (lambda g, y, a, b: g / (a * a + b * b) * b, lambda g, y, a, b: -(g / (a * a + b * b) * a)),
    "sinh": (lambda g, y, x: _growing(g, x.apply("cosh")),),
    "cosh": (lambda g, y, x: _growing(g, x.apply("sinh")),),
    "tanh": (lambda g, y, x: g * _one_less_square(y),),
    "arcsinh": (lambda g, y, x: g / x.apply("hypot", 1),),
    "arccosh": (lambda g, y, x: g / ((x - 1) * (x + 1)).apply("sqrt"),),
    "arctanh": (lambda g, y, x: g / _one_less_square(x),),
    "erf": (lambda g, y, x: g * ((-(x * x)).apply("exp") * (2 / math.sqrt(math.pi))),),
}

_ON_FLOATS = {name for name, each in OPERATIONS.items() if "f" in each.kinds and not each.returns_bool}
assert {*PARTIALS, *STEPWISE} == _ON_FLOATS, "each operation on floats needs a derivative"
