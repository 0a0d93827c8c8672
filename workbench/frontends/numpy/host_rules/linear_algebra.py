"""Rules for `numpy.linalg` and for products. SciPy has none: its dtypes and layouts vary between releases."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from workbench.frontends.numpy.host_rules.forms import Form, form_of, given, inexact, new, real, reduced, rule
from workbench.frontends.numpy.host_rules.ufuncs import core_shape
from workbench.ir.dtypes import DType, Shape


def _lapack_dtype(*operands: Form) -> DType:
    given(all(operand.dtype != np.float16 for operand in operands))
    return np.result_type(*(inexact(operand.dtype) for operand in operands))


def _matrices(a: Any) -> tuple[Shape, int, int, DType]:
    """The batch axes, rows, columns and working dtype of a stack of matrices."""
    a = form_of(a)
    *batch, rows, columns = core_shape("(m,n)->(m,n)", a)
    return tuple(batch), rows, columns, _lapack_dtype(a)


def _named(function: Any, *results: Form) -> Any:
    """The named tuple that a function returns, whose class is not public."""
    return type(function(np.eye(1)))(*results)


@rule(np.linalg.inv, np.linalg.cholesky, any_layout=True)
def _same_shape(a: Any, *, upper: Any = False) -> Form:
    batch, rows, columns, dtype = _matrices(a)
    return new((*batch, rows, columns), dtype)


@rule(np.linalg.pinv, any_layout=True)
def _pinv(a: Any, rcond: Any = None, hermitian: Any = False, *, rtol: Any = None) -> Form:
    given(all(x is None or not form_of(x).shape for x in (rcond, rtol)))
    batch, rows, columns, dtype = _matrices(a)
    return new((*batch, columns, rows), dtype)


@rule(np.linalg.det, any_layout=True)
def _det(a: Any) -> Form:
    batch, _, _, dtype = _matrices(a)
    return new(batch, dtype)


@rule(np.linalg.slogdet, any_layout=True)
def _slogdet(a: Any) -> Any:
    sign = _det(a)
    return _named(np.linalg.slogdet, sign, sign.like(real(sign.dtype)))


@rule(np.linalg.cond, any_layout=True)
def _cond(x: Any) -> Form:
    batch, _, _, dtype = _matrices(x)
    return new(batch, real(dtype))


@rule(np.linalg.matrix_rank, any_layout=True)
def _matrix_rank(A: Any, tol: Any = None, hermitian: Any = False) -> Form:
    given(tol is None or not form_of(tol).shape)
    return new(_matrices(A)[0], np.intp)


@rule(np.linalg.matrix_power)
def _matrix_power(a: Any, n: Any) -> Form:
    given(type(n) is int and n != 1)  # the first power is the array itself
    return _same_shape(a) if n < 0 else form_of(a).like()


@rule(np.linalg.svdvals, any_layout=True)
def _singular_values(x: Any, /) -> Form:
    batch, rows, columns, dtype = _matrices(x)
    return new((*batch, min(rows, columns)), real(dtype))


@rule(np.linalg.svd, any_layout=True)
def _svd(a: Any, full_matrices: Any = True, compute_uv: Any = True) -> Any:
    if not compute_uv:
        return _singular_values(a)
    batch, rows, columns, dtype = _matrices(a)
    left, right = (rows, columns) if full_matrices else (min(rows, columns),) * 2
    u, vh = new((*batch, rows, left), dtype), new((*batch, right, columns), dtype)
    return _named(np.linalg.svd, u, _singular_values(a), vh)


@rule(np.linalg.qr)
def _qr(a: Any, mode: Any = "reduced") -> Any:
    given(mode in ("reduced", "complete", "r"))
    batch, rows, columns, dtype = _matrices(a)
    inner = rows if mode == "complete" else min(rows, columns)
    r = new((*batch, inner, columns), dtype)
    return r if mode == "r" else _named(np.linalg.qr, new((*batch, rows, inner), dtype), r)


@rule(np.linalg.eigvalsh, any_layout=True)
def _eigvalsh(a: Any, UPLO: Any = "L") -> Form:
    return _singular_values(a)


@rule(np.linalg.eigh, any_layout=True)
def _eigh(a: Any, UPLO: Any = "L") -> Any:
    return _named(np.linalg.eigh, _singular_values(a), _same_shape(a))


@rule(np.linalg.eigvals, any_layout=True)
def _eigvals(a: Any) -> Form:
    batch, rows, _, dtype = _matrices(a)
    given(dtype.kind == "c")
    return new((*batch, rows), dtype)


@rule(np.linalg.eig, any_layout=True)
def _eig(a: Any) -> Any:
    return _named(np.linalg.eig, _eigvals(a), _same_shape(a))


@rule(np.linalg.solve, any_layout=True)
def _solve(a: Any, b: Any) -> Form:
    a, b = form_of(a), form_of(b)
    signature = "(m,m),(m)->(m)" if b.ndim == 1 else "(m,m),(m,n)->(m,n)"
    return new(core_shape(signature, a, b), _lapack_dtype(a, b))


@rule(np.linalg.lstsq, any_layout=True)
def _lstsq(a: Any, b: Any, rcond: Any = None) -> Any:
    a, b = form_of(a), form_of(b)
    given(a.ndim == 2 and a.shape[0] <= a.shape[1])  # or else the rank decides whether there are residuals
    dtype = _lapack_dtype(a, b)
    solution, residuals = new((a.shape[1], *b.shape[1:]), dtype), new((0,), real(dtype))
    return solution, residuals, new((), np.int32), new(a.shape[:1], real(dtype))


@rule(np.linalg.norm)
def _norm(x: Any, ord: Any = None, axis: Any = None, keepdims: Any = False) -> Form:
    x = form_of(x)
    return new(reduced(x.shape, axis, keepdims), real(inexact(x.dtype)))


@rule(np.linalg.matrix_norm)
def _matrix_norm(x: Any, /, *, keepdims: Any = False, ord: Any = "fro") -> Form:
    return _norm(x, ord, (-2, -1), keepdims)


@rule(np.dot, any_layout=True)
def _dot(a: Any, b: Any) -> Form:
    a, b = form_of(a), form_of(b)
    given(a.ndim and b.ndim in (1, 2) and a.shape[-1] == b.shape[0])
    return new((*a.shape[:-1], *b.shape[1:]), np.result_type(a.dtype, b.dtype))


@rule(np.vdot, any_layout=True)
def _vdot(a: Any, b: Any, /) -> Form:
    return new((), np.result_type(form_of(a).dtype, form_of(b).dtype))


@rule(np.linalg.multi_dot, any_layout=True)
def _multi_dot(arrays: Sequence[Any]) -> Form:
    given(type(arrays) is tuple and len(arrays) > 1)
    first, *middle, last = operands = list(map(form_of, arrays))
    given(all(x.ndim == 2 for x in middle) and {first.ndim, last.ndim} <= {1, 2})
    given(all(x.dtype == first.dtype for x in operands))  # or else the order of the products decides
    return new((*first.shape[:-1], *last.shape[1:]), first.dtype)
