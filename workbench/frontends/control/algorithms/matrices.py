"""Linear algebra on small matrices.

These are LAPACK's unblocked algorithms, in float64 as in NumPy. Whether a matrix counts as singular depends
on how the library rounds, so wherever that is in doubt the call runs eagerly and NumPy decides.
"""

from typing import Any

import numpy as np

from workbench.frontends.control.algorithms.registry import algorithm_for, each
from workbench.frontends.lengths.varying import Varying
from workbench.frontends.tracing.dispatch import PASS, Function, call
from workbench.frontends.tracing.recording import current
from workbench.frontends.tracing.tracer import Tracer, as_array
from workbench.ir.dtypes import FLOAT32, FLOAT64
from workbench.ir.graph import RAISES

#: The most rows of a matrix, and the most right-hand sides.
MOST_ROWS = 32

#: A pivot is in doubt if it is this small a part of the terms that cancelled to give it.
_CANCELLED = 2.0**-43

#: A product of pivots is formed directly only while its magnitude stays between this and its reciprocal.
_LEAST_PRODUCT = 1e-290


def _give_up_unless(is_sound: Any, reason: str) -> None:
    current().retreat_if((~is_sound).read(), reason)


def _eliminate(work: Any) -> Any:
    """Factors the square part of `work` in place, with partial pivoting. Returns the permutation's sign."""
    sign = call(np.ones, ())
    for k in each(("eliminate", work.shape), 0, len(work) - 1):
        best = k + np.argmax(abs(work[k:, k]))
        work[k], work[best] = work[best].copy(), work[k].copy()
        sign *= np.where(best == k, 1.0, -1.0)
        work[k + 1 :, k] /= np.where(work[k, k] == 0, 1.0, work[k, k])
        work[k + 1 :, k + 1 :] -= work[k + 1 :, k, None] * work[k, k + 1 :]
    return sign[()]


def _solved(a: Tracer, b: Any) -> Any:
    rows = len(a)
    work = call(np.empty, (rows, rows + b.shape[1]))
    work[:, :rows], work[:, rows:] = a, b
    _eliminate(work)
    for k in each(("substitute", work.shape), rows - 1, -1, -1):
        pivot, cancelled = abs(work[k, k]), np.sum(abs(work[k, :k] * work[:k, k]))
        is_sound = (pivot > _CANCELLED * cancelled) & (pivot < np.inf)
        _give_up_unless(is_sound, f"{RAISES}, or may: a matrix is singular, nearly so, or not finite")
        work[k, rows:] /= work[k, k]
        work[:k, rows:] -= work[:k, k, None] * work[k, rows:]
    return work[:, rows:]


def _inverse(a: Tracer) -> Any:
    return _solved(a, call(np.eye, len(a)))


def _solve(a: Tracer, b: Tracer) -> Any:
    return _solved(a, b) if b.ndim == 2 else _solved(a, b[:, None])[:, 0]


def _pivots(a: Tracer) -> tuple[Any, Any]:
    work = a.astype(FLOAT64, order="C")
    sign = _eliminate(work)
    _give_up_unless(np.isfinite(work).all(), f"{RAISES}, or may: a matrix is not finite")
    return sign, np.diagonal(work)


def _determinant(a: Tracer) -> Any:
    sign, pivots = _pivots(a)
    product, is_singular = call(np.asarray, sign).copy(), (pivots == 0).any()
    for k in each("multiply", 0, len(a)):
        product *= pivots[k]
        is_moderate = (abs(product) > _LEAST_PRODUCT) & (abs(product) < 1 / _LEAST_PRODUCT)
        _give_up_unless(is_moderate | is_singular, f"{RAISES}, or may: a determinant is out of range")
    return np.where(is_singular, 0.0, product)


def _sign_and_logarithm(a: Tracer) -> tuple[Any, Any]:
    sign, pivots = _pivots(a)
    sign = np.where(np.count_nonzero(pivots < 0) & 1, -sign, sign)
    return np.where((pivots == 0).any(), 0.0, sign), np.log(abs(pivots)).sum()


def _cholesky(a: Tracer) -> Any:
    lower = call(np.zeros, a.shape)
    for k in each("cholesky", 0, len(a)):
        column = a[k:, k].astype(FLOAT64) - (lower[k:, :k] * lower[k, :k]).sum(1)
        is_sound = (column[0] > _CANCELLED * abs(a[k, k])) & (column[0] < np.inf)
        _give_up_unless(is_sound, f"{RAISES}, or may: a matrix is not positive definite, or hardly so")
        lower[k, k] = root = np.sqrt(column[0])
        lower[k + 1 :, k] = column[1:] / root
    return lower


def _if_small(algorithm: Function, *args: Any) -> Any:
    if any(type(array) is Varying for array in args):
        return PASS
    arrays = [as_array(array) for array in args]
    rows = arrays[0].shape[0] if arrays[0].ndim == 2 else 0
    is_small = all(
        x.shape[:1] == (rows,) and x.ndim <= 2 and 0 < min(x.shape) <= max(x.shape) <= MOST_ROWS
        for x in arrays
    )
    is_real = all(array.dtype.kind in "biu" or array.dtype in (FLOAT32, FLOAT64) for array in arrays)
    if not is_small or not is_real or arrays[0].shape != (rows, rows):
        return PASS
    dtype = FLOAT32 if all(array.dtype == FLOAT32 for array in arrays) else FLOAT64

    def delivered(result: Any) -> Any:
        converted = result.astype(dtype, order="C")
        return converted if converted.ndim else converted[()]

    results = algorithm(*arrays)
    if algorithm is _sign_and_logarithm:
        return type(np.linalg.slogdet(np.ones((1, 1))))(*map(delivered, results))
    return delivered(results)


algorithm_for(np.linalg.inv)(lambda a: _if_small(_inverse, a))
algorithm_for(np.linalg.solve)(lambda a, b: _if_small(_solve, a, b))
algorithm_for(np.linalg.det)(lambda a: _if_small(_determinant, a))
algorithm_for(np.linalg.slogdet)(lambda a: _if_small(_sign_and_logarithm, a))
algorithm_for(np.linalg.cholesky)(lambda a, /: _if_small(_cholesky, a))
