"""How far each element may be from NumPy's under the numerical contract: its radius.

A radius of zero asks for NumPy's bits, and an infinite one for nothing, as after a cast of NaN to an
integer. Each rule takes the operation, NumPy's result, its operands and their radii. Errors are carried in
a wider type than the operation's own, element by element.
"""

import itertools

import ml_dtypes
import numpy as np

from workbench.ir.dtypes import compute_dtype, kind_of

FREE = np.inf
#: Leaves open the sign of a zero, and nothing else.
EITHER_ZERO = 5e-324

FUNCTION_ULPS, SUM_ULPS = 4, 8


def is_float(array):
    return kind_of(array.dtype) == "f"


def wide(array):
    array = np.asarray(array)
    return array.astype(np.longdouble if array.dtype.itemsize == 8 else np.float64)


def distance(first, second):
    """Zero between NaNs, `EITHER_ZERO` between zeros of two signs, infinite between unequal integers."""
    if not is_float(first):
        return np.where(first == second, 0, FREE)
    first, second = first.astype(np.float64), second.astype(np.float64)
    gap = np.abs(first - second)
    same = (first == second) | (np.isnan(first) & np.isnan(second))
    signs = (first == 0) & (np.signbit(first) != np.signbit(second))
    return np.where(same, np.where(signs, EITHER_ZERO, 0), np.where(np.isnan(gap), FREE, gap))


def _around(value, truth, error):
    """The radius that takes in `truth`, give or take `error`, once rounded to the value's dtype."""
    error = np.where(np.isfinite(truth), error, 0)
    ends = (np.where(error > 0, truth + sign * error, truth) for sign in (-1, 1))
    rounded = (end.astype(np.float64).astype(value.dtype) for end in ends)
    return np.maximum(*(distance(value, end) for end in rounded))


def _ulps(count, magnitude, dtype):
    limits = ml_dtypes.finfo(dtype)
    return count * np.maximum(np.abs(magnitude) * float(limits.eps), float(limits.smallest_subnormal))


def _free_where(conditions, radius):
    for condition in conditions:
        radius = np.where(condition, FREE, radius)
    return radius


def _corners(operands, radii):
    """Where a function that is monotonic on each side of zero has its extremes."""
    choices = []
    for operand, radius in zip(operands, radii, strict=True):
        points = [operand]
        if np.any(radius) and is_float(operand):
            middle = operand.astype(np.float64)
            spanned = (radius > 0) & (np.abs(middle) <= radius)
            ends = [np.where(radius > 0, middle + sign * radius, middle) for sign in (-1, 1)]
            zeros = [np.where(spanned, zero, middle) for zero in (0.0, -0.0)] if spanned.any() else []
            points = [point.astype(operand.dtype) for point in (*ends, *zeros)]
        choices.append(points)
    return itertools.product(*choices)


def monotonic(operation, value, operands, radii, detail=None):
    """An exact operation. Rounding is monotonic too, so the corners are evaluated in NumPy's own dtype."""
    radius = np.zeros(value.shape)
    if any(map(np.any, radii)):
        for corner in _corners(operands, radii):
            radius = np.maximum(radius, distance(value, np.asarray(operation(*corner))))
    return _free_where((r == FREE for r in radii), radius)


def jumping(operation, value, operands, radii, detail=None):
    """An exact operation of which nothing is known near its operands."""
    return _free_where((r > 0 for r in radii), np.zeros(value.shape))


def bitwise(operation, value, operands, radii, detail=None):
    """One that can also see the sign and the payload of a NaN."""
    return _free_where((x != x for x in operands), jumping(operation, value, operands, radii))


def extreme(operation, value, operands, radii, detail=None):
    radius = monotonic(operation, value, operands, radii)
    return np.maximum(radius, np.where(value == 0, EITHER_ZERO, 0)) if is_float(value) else radius


def cast(operation, value, operands, radii, detail=None):
    radius = monotonic(operation, value, operands, radii)
    if is_float(operands[0]) and value.dtype.kind in "iu":
        source, limits = operands[0].astype(np.float64), np.iinfo(value.dtype)
        return _free_where([~((source > limits.min - 1) & (source < limits.max))], radius)
    return radius


def transcendental(operation, value, operands, radii, detail):
    """`detail` is "monotonic" (on each side of zero), "slope" (of at most 1) or None."""
    radius = np.zeros(value.shape)
    for corner in _corners(operands, radii) if detail == "monotonic" else [operands]:
        truth = np.asarray(operation(*(wide(np.asarray(x).astype(value.dtype)) for x in corner)))
        error = _ulps(FUNCTION_ULPS, truth, compute_dtype(value.dtype))
        if detail == "slope":
            error = error + radii[0]
        # The zero cases are NumPy's, but an underflow of the wider type is none of them.
        is_zero_case = (truth == 0) & (corner[0] == 0) & (radii[0] == 0)
        radius = np.maximum(radius, _around(value, truth, np.where(is_zero_case, 0, error)))
    return _free_where((r == FREE if detail else r > 0 for r in radii), radius)


def select(operation, value, operands, radii, detail=None):
    condition, *arms = operands
    converted = [
        monotonic(lambda x: x.astype(value.dtype), np.asarray(arm).astype(value.dtype), [arm], [radius])
        for arm, radius in zip(arms, radii[1:], strict=True)
    ]
    return _free_where([radii[0] > 0], np.where(condition, *converted))


def _summed(value, truth, magnitude, carried, is_exact):
    """Of a sum whose finite terms have that total `magnitude`, and errors that total `carried`."""
    own = np.nan_to_num(2 * np.abs(wide(value) - truth), nan=0, posinf=0)
    error = np.maximum(own, _ulps(SUM_ULPS, magnitude + carried, value.dtype)) + carried
    radius = _around(value, truth, np.where(is_exact & (carried == 0), own, error))
    radius = np.maximum(radius, np.where(value == 0, EITHER_ZERO, 0))
    return _free_where([~(magnitude + carried < _largest(value.dtype) / 2)], radius)


def _largest(dtype):
    return float(ml_dtypes.finfo(dtype).max)


def _finite_magnitudes(array):
    return np.where(np.isfinite(array), np.abs(array), 0)


def _is_dyadic(array):
    scaled = _finite_magnitudes(array) * 64
    return bool(np.all(scaled == np.rint(scaled)))


def _touched(value, radius, detail):
    """Which results of a reduction or a scan have taken in a positive `radius`."""
    if detail["scan"]:
        return np.cumsum(radius > 0, detail["axis"]).reshape(value.shape) > 0
    return np.any(radius > 0, detail["axis"]).reshape(value.shape)


def counting(operation, value, operands, radii, detail):
    """A reduction or a scan that is exact in any order."""
    return np.where(_touched(value, radii[0], detail), FREE, 0)


def summing(operation, value, operands, radii, detail):
    """A sum, a mean or a running sum."""
    if not is_float(value):
        return counting(operation, value, operands, radii, detail)
    terms = wide(operands[0].astype(value.dtype))
    magnitudes = _finite_magnitudes(terms)
    total = magnitudes.sum()
    is_exact = detail["name"] != "mean" and total < 2**17 and _is_dyadic(terms)
    carried = operation(wide(radii[0]))
    radius = _summed(value, np.asarray(operation(terms)), operation(magnitudes), carried, is_exact)
    overflows = detail["name"] == "mean" and magnitudes.sum(detail["axis"]) > _largest(value.dtype) / 2
    return _free_where([np.reshape(overflows, value.shape)] if np.any(overflows) else [], radius)


def multiplying(operation, value, operands, radii, detail):
    free = counting(operation, value, operands, radii, detail)
    if not is_float(value):
        return free
    factors = wide(operands[0])
    truth, magnitudes = np.asarray(operation(factors)), _finite_magnitudes(factors)
    # Some order of the factors may overflow or underflow on the way.
    reach = operation(np.maximum(magnitudes, np.where(magnitudes > 0, 1 / magnitudes, 1)))
    count = factors.shape[detail["axis"]] if detail["scan"] else factors.size // max(value.size, 1)
    radius = _around(value, truth, _ulps(max(count, SUM_ULPS), truth, value.dtype))
    return _free_where([free > 0, ~(reach < _largest(value.dtype) / 8)], radius)


def extremum(operation, value, operands, radii, detail):
    if not is_float(value):
        return counting(operation, value, operands, radii, detail)
    carried = np.max(radii[0], detail["axis"], initial=0).reshape(value.shape)
    return np.maximum(carried, np.where(value == 0, EITHER_ZERO, 0))


def cancelling(operation, value, operands, radii, detail):
    unknown = _touched(value, radii[0] == FREE if is_float(value) else radii[0], detail)
    return np.where(unknown, FREE, EITHER_ZERO)


def variance(operation, value, operands, radii, detail):
    """Centred, so an error in the mean counts only by its square."""
    terms, axis = wide(operands[0].astype(value.dtype)), detail["axis"]
    truth = np.asarray(operation(terms))
    moved = np.max(radii[0], axis, initial=0).reshape(value.shape)
    largest = np.max(_finite_magnitudes(terms), axis, initial=0).reshape(value.shape)
    centre = _ulps(SUM_ULPS, largest, value.dtype) + moved
    carried = 2 * np.sqrt(truth) * moved + centre**2 + _ulps(3, truth, value.dtype)
    radius = _summed(value, truth, np.nan_to_num(truth), np.nan_to_num(carried), False)
    return _free_where([moved == FREE, largest**2 * terms.size > _largest(value.dtype) / 8], radius)


def product(operation, value, operands, radii, detail=None):
    """Anything bilinear, such as `@`."""
    if not is_float(value):
        uncertain = [(radius > 0) * 1.0 for radius in radii]
        ones = [np.ones(x.shape) for x in operands]
        return np.where(operation(uncertain[0], ones[1]) + operation(ones[0], uncertain[1]) > 0, FREE, 0)
    left, right = (wide(x.astype(value.dtype)) for x in operands)
    sizes = _finite_magnitudes(left), _finite_magnitudes(right)
    magnitude, carried = np.asarray(operation(*sizes)), 0
    if any(map(np.any, radii)):
        carried = operation(radii[0], np.abs(right) + radii[1]) + operation(np.abs(left), radii[1])
    is_exact = _is_dyadic(left) and _is_dyadic(right) and magnitude < 2**11
    return _summed(value, np.asarray(operation(left, right)), magnitude, carried, is_exact)
