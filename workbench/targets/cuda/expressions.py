"""Spells scalars, elementwise operations, casts and indices in CUDA."""

from collections.abc import Callable, Sequence

import numpy as np

from workbench.ir.dtypes import BOOL, FLOAT32, FLOAT64, INT32, NARROW_FLOATS, Array, DType, compute_dtype
from workbench.ir.index import Atom, Axis, Clamp, Index, Lookup, Quotient, Remainder
from workbench.ir.kernel import Value
from workbench.ir.operations import OPERATIONS, spelling_for
from workbench.ir.primitives import Cast
from workbench.ir.sizes import as_sum, upper_bound
from workbench.targets.cuda.library import names_in
from workbench.targets.printing.conventions import element_type, literal
from workbench.targets.printing.helpers import Helpers


def spell_scalar(helpers: Helpers, scalar: Array) -> str:
    """Exactly this number, in its own type, so that templates deduce it."""
    dtype = compute_dtype(scalar.dtype)
    number = scalar.astype(dtype)
    if dtype == BOOL:
        return "true" if number else "false"
    if dtype.kind == "f" and not np.isfinite(number):
        magnitude = helpers.call(
            f"{'infinity' if np.isinf(number) else 'not_a_number'}<{element_type(dtype)}>"
        )
        return f"(-{magnitude})" if np.signbit(number) else magnitude
    text = literal(number)
    if dtype.kind != "f" and (dtype != INT32 or number < 0):
        return f"{element_type(dtype)}({text})"
    return f"({text})" if text.startswith("-") else text


def spell_operation(helpers: Helpers, name: str, dtype: DType, operands: Sequence[str]) -> str:
    operation = OPERATIONS[name]
    spelling = spelling_for(operation.cuda, dtype)
    helpers.names |= names_in(spelling)
    text = spelling.format(*operands, T=element_type(dtype), f="f" * (compute_dtype(dtype) == FLOAT32))
    if dtype in NARROW_FLOATS and operation.rounds:
        return _rounded(helpers, dtype, text)
    return text


def spell_cast(helpers: Helpers, cast: Cast, source: DType, operand: str) -> str:
    target = cast.dtype
    if cast.reinterpret:
        bits = f"u{8 * target.itemsize}" if target in NARROW_FLOATS else element_type(target)
        return from_memory(
            helpers, target, helpers.call(f"bit_cast<{bits}>", to_memory(helpers, source, operand))
        )
    if target == BOOL:
        return f"{operand} != 0"
    if target in NARROW_FLOATS:
        once = source == FLOAT64 and _rounds_once(target)
        return _rounded(helpers, target, helpers.call("round_to_odd", operand) if once else f"f32({operand})")
    if compute_dtype(source).kind == "f" and target.kind != "f":
        return helpers.call(f"to_integer<{element_type(target)}>", operand)
    return f"{element_type(target)}({operand})"


def _rounds_once(narrow: DType) -> bool:
    """Some versions of ml_dtypes round a float64 to float32 first, which loses what lifts it off a tie."""
    step = np.nextafter(np.ones((), narrow), np.full((), 2, narrow)).astype(FLOAT64) - 1
    return bool(np.array(1 + step / 2 + 2.0**-40).astype(narrow) != 1)


def _rounded(helpers: Helpers, dtype: DType, number: str) -> str:
    return from_memory(helpers, dtype, to_memory(helpers, dtype, number))


def from_memory(helpers: Helpers, dtype: DType, bits: str) -> str:
    if dtype in NARROW_FLOATS:
        return helpers.call(f"widen_{NARROW_FLOATS[dtype]}", bits)
    return f"{bits} != 0" if dtype == BOOL else bits


def to_memory(helpers: Helpers, dtype: DType, number: str) -> str:
    return helpers.call(f"narrow_{NARROW_FLOATS[dtype]}", number) if dtype in NARROW_FLOATS else number


def spell_index(helpers: Helpers, index: Index, name_of: Callable[[Axis | Value], str]) -> str:
    def spell(atom: Atom) -> str:
        match atom:
            case Axis():
                return name_of(atom)
            case Quotient(inner, divisor):
                return helpers.call("index_quotient", inner.render(spell), divisor)
            case Remainder(inner, divisor):
                return helpers.call("index_remainder", inner.render(spell), divisor)
            case Clamp(inner, extent):
                return helpers.call("index_clamp", inner.render(spell), extent)
            case Lookup(value, extent):
                assert isinstance(value, Value)
                return helpers.call("index_clamp", name_of(value), extent)

    return index.render(spell)


def _largest(number: int) -> int:
    """A bound on it, and on each part of its text."""
    constant, products = as_sum(number)
    return abs(constant) + sum(abs(factor) * upper_bound(product) for product, factor in products.items())


def reach_of(index: Index) -> int:
    """A bound on every partial sum met while computing `index`."""
    own = _largest(index.constant) + sum(
        _largest(factor * Index.of(atom).high) for atom, factor in index.terms
    )
    inner = [
        reach_of(atom.inner) for atom, _ in index.terms if isinstance(atom, Quotient | Remainder | Clamp)
    ]
    return max([own, *inner])
