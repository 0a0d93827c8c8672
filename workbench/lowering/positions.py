"""Keeps arithmetic on counters as index arithmetic.

A causal mask compares two `arange`s. As 64-bit values they would halve a float32 kernel's lanes; as one
guard on an index they cost almost nothing.
"""

from collections.abc import Sequence

import numpy as np

from workbench.ir.index import Index
from workbench.ir.kernel import Inside, Position, Value
from workbench.ir.primitives import Cast, Constant, Elementwise
from workbench.ir.sizes import lower_bound, upper_bound

_SMALL = 1 << 40  # far from overflow, whatever is done to it here


def as_index_arithmetic(primitive: Elementwise | Cast, operands: Sequence[Value]) -> Position | Inside | None:
    """`primitive(*operands)` as one index, if each operand is a counter or a constant, and all fits."""
    indices = [index for index in map(_index_of, operands) if index is not None]
    if len(indices) < len(operands) or not any(index.terms for index in indices):
        return None
    dtype, result = operands[0].dtype, None
    match primitive, indices:
        case Cast(target, False), [index] if target.kind == "i":
            dtype, result = target, index
        case Elementwise("add"), [left, right]:
            result = left + right
        case Elementwise("subtract"), [left, right]:
            result = left - right
        case Elementwise("equal"), [left, right]:
            return Inside(left - right, 1)
        case Elementwise("less" | "less_equal" as name), [left, right]:
            margin = right - left - int(name == "less")
            return Inside(margin, max(upper_bound(margin.high) + 1, 1))
    if (
        result is None
        or lower_bound(result.low) < np.iinfo(dtype).min
        or upper_bound(result.high) > np.iinfo(dtype).max
    ):
        return None
    return Position(result, dtype)


def _index_of(value: Value) -> Index | None:
    if isinstance(value.action, Position):
        index = value.action.index
    elif isinstance(value.action, Constant) and value.dtype.kind == "i":
        index = Index.of(int(value.action.array))
    else:
        return None
    return (
        index if index.is_affine and max(upper_bound(-index.low), upper_bound(index.high)) < _SMALL else None
    )
