"""What C and CUDA sources have in common: names, literals, and when a sum is compensated."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from workbench.ir.dtypes import BOOL, NARROW_FLOATS, SHORT_NAMES, Array, DType, compute_dtype
from workbench.ir.kernel import Fold, Running, Value
from workbench.ir.primitives import identity_of
from workbench.ir.sizes import upper_bound

#: A float sum adds at most this many terms in a row before it moves them into a compensated total.
PLAIN_TERMS = 16


def is_compensated(fold: Value, terms: int) -> bool:
    """Whether an accumulator that adds up this many `terms` must track its rounding error."""
    assert isinstance(fold.action, Fold)
    return fold.action.combiner == "add" and fold.dtype.kind == "f" and upper_bound(terms) > PLAIN_TERMS


def passed(sizes: Sequence[int], type: str = "") -> str:
    """Run-time symbols at the end of a call, or with their `type` at the end of a signature."""
    return "".join(f", {type} {size}" if type else f", {size}" for size in sizes)


def axis_name(number: int) -> str:
    """The name of a loop variable: `i` to `m`, then `i_1` and so on."""
    lap, letter = divmod(number, 5)
    return "ijklm"[letter] + (f"_{lap}" if lap else "")  # `i8` is a type


def element_type(dtype: DType) -> str:
    """The C type of a value in a register."""
    return SHORT_NAMES[compute_dtype(dtype)]


def memory_type(dtype: DType) -> str:
    """The C type of a value in memory, where a bool is a byte and a narrow float is its bits."""
    return f"u{8 * dtype.itemsize}" if dtype == BOOL or dtype in NARROW_FLOATS else SHORT_NAMES[dtype]


def literal(scalar: Array) -> str:
    """C that gives exactly this number."""
    number: Any = scalar.astype(compute_dtype(scalar.dtype))[()]
    if number.dtype.kind in "biu":
        whole = int(number)
        if whole == -(1 << 63):
            return f"({whole + 1}ll - 1)"
        return f"{whole}{'ull' if whole >= 1 << 63 else ''}"
    suffix = "f" if number.dtype.itemsize == 4 else ""
    if np.isfinite(number):
        return (
            np.format_float_scientific(number, unique=True, trim="0", exp_digits=1).removesuffix("e+0")
            + suffix
        )
    magnitude = f"__builtin_inf{suffix}()" if np.isinf(number) else f'__builtin_nan{suffix}("")'
    return f"-{magnitude}" if np.signbit(number) else magnitude


def scan_start(scan: Value) -> Array:
    """What a scan carries into its first step."""
    assert isinstance(scan.action, Running)
    if scan.action.is_serial:
        return np.zeros((), scan.dtype)  # never read
    identity = identity_of(scan.action.combiner, scan.dtype)
    is_float_sum = scan.action.combiner == "add" and scan.dtype.kind == "f"
    return np.asarray(-identity) if is_float_sum else identity  # a leading -0.0 survives
