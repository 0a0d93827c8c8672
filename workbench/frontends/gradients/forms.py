"""Functions that are host calls without a rule, written in terms of others while a gradient is traced."""

import functools
import sys
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.lib.array_utils import normalize_axis_tuple

from workbench.frontends.tracing.dispatch import DIFFERENTIABLE_FORMS
from workbench.frontends.tracing.recording import Unsupported
from workbench.frontends.tracing.tracer import as_array, static

_OPPOSITE_NORM: dict[Any, Any] = {
    None: "forward",
    "backward": "forward",
    "forward": "backward",
    "ortho": "ortho",
}


def _sort(a: Any, axis: Any = -1, kind: Any = None, *, stable: Any = None) -> Any:
    a, axis = (np.ravel(as_array(a)), 0) if axis is None else (as_array(a), axis)
    return np.take_along_axis(a, np.argsort(a, axis, stable=True), axis)


def _quantile(a: Any, q: Any, axis: Any = None, *, keepdims: Any = False, whole: float = 1) -> Any:
    a, shares = as_array(a), np.asarray(static(q), float) / whole
    if not ((shares >= 0) & (shares <= 1)).all():
        raise Unsupported("a quantile lies between 0 and 1")
    axes = normalize_axis_tuple(range(a.ndim) if axis is None else static(axis), a.ndim)
    kept = [n for axis, n in enumerate(a.shape) if axis not in axes]
    ordered = _sort(np.reshape(np.moveaxis(a, axes, range(len(axes))), (-1, *kept)), 0)
    low, rest = np.divmod(shares * (len(ordered) - 1), 1)
    below, above = (ordered[np.minimum(low.astype(int) + step, len(ordered) - 1)] for step in (0, 1))
    result = below + (above - below) * rest.reshape(*rest.shape, *[1] * len(kept)).astype(
        np.result_type(a.dtype, 1.0)
    )
    result = np.where(np.isnan(ordered[-1]), np.nan, result)
    return np.expand_dims(result, [shares.ndim + axis for axis in axes]) if keepdims else result[()]


def _interp(x: Any, xp: Any, fp: Any, left: Any = None, right: Any = None) -> Any:
    x, xp, fp = (as_array(each).astype(float) for each in (x, xp, fp))
    after = np.clip(np.searchsorted(xp, x, "right"), 1, len(xp) - 1)
    start, width = xp[after - 1], xp[after] - xp[after - 1]
    share = np.where(width == 0, 0, (x - start) / np.where(width == 0, 1, width))
    between = fp[after - 1] + share * (fp[after] - fp[after - 1])
    beyond = np.where(x > xp[-1], fp[-1] if right is None else right, between)
    return np.where(x < xp[0], fp[0] if left is None else left, beyond)[()]


def _cov(
    m: Any,
    y: Any = None,
    rowvar: Any = True,
    bias: Any = False,
    ddof: Any = None,
    fweights: Any = None,
    aweights: Any = None,
) -> Any:
    given = [as_array(each) for each in (m, y) if each is not None]
    rows = np.concatenate([np.atleast_2d(each if rowvar else each.T) for each in given])
    counts, importance = (
        np.ones(rows.shape[1]) * (1 if each is None else each) for each in (fweights, aweights)
    )
    weights = counts * importance
    total = np.sum(weights)
    centred = rows - np.sum(rows * weights, 1, keepdims=True) / total
    freedom = total - (int(not bias) if ddof is None else ddof) * np.sum(weights * importance) / total
    return np.squeeze(centred @ (centred * weights).T.conj() / freedom)


def _corrcoef(x: Any, y: Any = None, rowvar: Any = True) -> Any:
    covariance = _cov(x, y, rowvar)
    spread = np.sqrt(np.diagonal(np.atleast_2d(covariance)).real)
    return np.reshape(covariance / spread[:, None] / spread, covariance.shape)


def _vander(x: Any, N: Any = None, increasing: Any = False) -> Any:
    powers = np.arange(len(x) if N is None else static(N))
    return as_array(x)[:, None] ** (powers if increasing else powers[::-1])


def _triangle(a: Any, lower: Any, unit_diagonal: Any = False) -> Any:
    part = np.tril(a, -int(unit_diagonal)) if lower else np.triu(a, int(unit_diagonal))
    return part + np.eye(a.shape[-1], dtype=a.dtype) if unit_diagonal else part


def _solve_triangular(
    a: Any,
    b: Any,
    trans: Any = 0,
    lower: Any = False,
    unit_diagonal: Any = False,
    *,
    check_finite: Any = True,
) -> Any:
    a = _triangle(as_array(a), lower, unit_diagonal)
    return np.linalg.solve(a if trans in (0, "N") else a.mT if trans in (1, "T") else a.mT.conj(), b)


def _cho_solve(c_and_lower: Any, b: Any, *, check_finite: Any = True) -> Any:
    factor, lower = c_and_lower
    first, second = ("N", "C") if lower else ("C", "N")
    return _solve_triangular(factor, _solve_triangular(factor, b, first, lower), second, lower)


def _cholesky(a: Any, lower: Any = False, *, check_finite: Any = True) -> Any:
    return np.linalg.cholesky(a, upper=not lower)


def _solve(a: Any, b: Any, lower: Any = False, *, check_finite: Any = True, assume_a: Any = None) -> Any:
    if assume_a in ("sym", "her", "pos"):
        half = _triangle(as_array(a), lower)
        mirrored = (np.tril(half, -1) if lower else np.triu(half, 1)).mT
        a = half + (mirrored if assume_a == "sym" else mirrored.conj())
    elif assume_a not in (None, "gen"):
        raise Unsupported(f"`solve` has no gradient with assume_a={assume_a!r}")
    return np.linalg.solve(a, b)


def _matrix_power(a: Any, n: Any) -> Any:
    a, n = as_array(a), static(n)
    if n <= 0:
        return (
            _matrix_power(np.linalg.inv(a), -n)
            if n
            else np.zeros_like(a) + np.eye(a.shape[-1], dtype=a.dtype)
        )
    half = _matrix_power(a @ a, n // 2) if n > 1 else None
    return a.copy() if half is None else half @ a if n % 2 else half


DIFFERENTIABLE_FORMS.update(
    {
        np.sort: _sort,
        np.partition: lambda a, kth, axis=-1: _sort(a, axis),
        np.median: lambda a, axis=None, *, keepdims=False: _quantile(a, 0.5, axis, keepdims=keepdims),
        np.quantile: _quantile,
        np.percentile: functools.partial(_quantile, whole=100),
        np.interp: _interp,
        np.cov: _cov,
        np.corrcoef: _corrcoef,
        np.linalg.matrix_power: _matrix_power,
        np.linalg.multi_dot: lambda arrays: functools.reduce(np.dot, arrays),
        np.vander: _vander,
        np.fft.hfft: lambda a, n=None, axis=-1, norm=None: np.fft.irfft(
            np.conj(a), n, axis, _OPPOSITE_NORM[norm]
        ),
        np.fft.ihfft: lambda a, n=None, axis=-1, norm=None: np.conj(
            np.fft.rfft(a, n, axis, _OPPOSITE_NORM[norm])
        ),
    }
)

_IN_SCIPY: dict[str, Callable[..., Any]] = {
    "solve": _solve,
    "solve_triangular": _solve_triangular,
    "cholesky": _cholesky,
    "cho_factor": lambda a, lower=False, *, check_finite=True: (_cholesky(a, lower), lower),
    "svdvals": lambda a, *, check_finite=True: np.linalg.svdvals(a),
    "cho_solve": _cho_solve,
    "inv": lambda a, *, check_finite=True: np.linalg.inv(a),
    "det": lambda a, *, check_finite=True: np.linalg.det(a),
}


def register_forms() -> None:
    """SciPy is loaded only if the user's code loads it."""
    if fft := sys.modules.get("scipy.fft"):
        DIFFERENTIABLE_FORMS.update(
            {getattr(fft, name): DIFFERENTIABLE_FORMS[getattr(np.fft, name)] for name in ("hfft", "ihfft")}
        )
    if linalg := sys.modules.get("scipy.linalg"):
        DIFFERENTIABLE_FORMS.update({getattr(linalg, name): form for name, form in _IN_SCIPY.items()})
