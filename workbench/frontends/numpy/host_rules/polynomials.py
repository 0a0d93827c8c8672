"""Rules for polynomials."""

from typing import Any

import numpy as np

from workbench.frontends.numpy.host_rules.forms import Form, form_of, given, inexact, new, rule
from workbench.ir.dtypes import FLOAT64


@rule(np.polyfit)
def _polyfit(x: Any, y: Any, deg: Any, rcond: Any = None, *, w: Any = None, cov: Any = False) -> Any:
    x, y = form_of(x), form_of(y)
    given(type(deg) is int and deg >= 0 and not (cov and y.ndim > 1))
    dtype = np.result_type(FLOAT64, x.dtype, y.dtype)
    given(not (cov and dtype.kind == "c"))
    coefficients = new((deg + 1, *y.shape[1:]), dtype)
    return (coefficients, new((deg + 1, deg + 1), dtype)) if cov else coefficients


@rule(np.vander, any_layout=True)
def _vander(x: Any, N: Any = None, increasing: Any = False) -> Form:
    x = form_of(x)
    given(N is None or (type(N) is int and N > 0))
    return new((x.size, N or x.size), np.promote_types(x.dtype, int))


@rule(np.polyder, any_layout=True)
def _polyder(p: Any, m: Any = 1) -> Form:
    p = form_of(p)
    given(p.ndim == 1 and type(m) is int and 0 < m < p.size)  # the derivative of order 0 is the array itself
    return new((p.size - m,), np.promote_types(p.dtype, int))


@rule(np.polyint, any_layout=True)
def _polyint(p: Any, m: Any = 1) -> Form:
    p = form_of(p)
    given(p.ndim == 1 and type(m) is int and m > 0)
    return new((p.size + m,), inexact(np.promote_types(p.dtype, int)))
