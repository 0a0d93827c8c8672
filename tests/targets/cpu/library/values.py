"""Awkward operands, and the comparison of results bit for bit."""

import numpy as np

from workbench.ir.dtypes import NARROW_FLOATS, SHORT_NAMES

DTYPES = [dtype for dtype in SHORT_NAMES if dtype not in NARROW_FLOATS]


def special_values(dtype):
    if dtype.kind == "b":
        return np.array([False, True])
    if dtype.kind == "f":
        info = np.finfo(dtype)
        small = [
            0,
            info.smallest_subnormal,
            info.smallest_normal,
            1e-30,
            0.1,
            0.5,
            1 - info.epsneg,
            1,
            1.5,
            2,
            2.5,
            3,
        ]
        large = [
            88.7,
            104,
            709.7,
            746,
            2.0**info.nmant - 0.5,
            2.0**info.nmant + 1,
            1e10,
            1e30,
            info.max,
            np.inf,
        ]
        return np.array([np.nan, *small, *large, *(-value for value in small + large)], dtype)
    info = np.iinfo(dtype)
    values = [
        0,
        1,
        2,
        3,
        7,
        info.bits - 1,
        info.bits,
        info.bits + 1,
        100,
        info.max // 2 + 1,
        info.max - 1,
        info.max,
    ]
    return np.array(values + [-value for value in values if info.min] + [info.min], dtype)


def operands_for(dtype, arity):
    """Every combination of the special values, then random bit patterns, then moderate numbers."""
    random = np.random.default_rng(1)
    operands = []
    for grid in np.meshgrid(*[special_values(dtype)] * arity):
        patterns = np.frombuffer(random.bytes(1000 * dtype.itemsize), "u1" if dtype.kind == "b" else dtype)
        moderate = random.normal(0, 30, 1000)
        parts = [grid.ravel(), patterns, moderate if dtype.kind == "f" else moderate.astype(np.int64)]
        operands.append(np.concatenate([part.astype(dtype) for part in parts]))
    return operands


def assert_same_bits(actual, expected, label, *operands):
    """Any NaN matches any other."""
    assert actual.dtype == expected.dtype, label
    bits = f"u{actual.dtype.itemsize}"
    wrong = (actual.view(bits) != expected.view(bits)) & ~((actual != actual) & (expected != expected))
    shown = [array[wrong][:4] for array in (*operands, actual, expected)]
    assert not wrong.any(), f"{label}: operands, actual and expected are {shown}"
