"""Rules for sorting, searching, quantiles, histograms and correlations."""

from functools import partial
from typing import Any

import numpy as np

from workbench.frontends.nested import leaves_of
from workbench.frontends.numpy.host_rules.forms import Form, form_of, given, inexact, new, reduced, rule
from workbench.ir.dtypes import BOOL, FLOAT64


@rule(np.sort, any_layout=True)
def _sort(a: Any, axis: Any = -1, kind: Any = None, *, stable: Any = None) -> Form:
    a = form_of(a)
    return new((a.size,), a.dtype) if axis is None else a.like()


@rule(np.sort_complex, any_layout=True)
def _sort_complex(a: Any) -> Form:
    dtype = form_of(a).dtype
    return form_of(a).like(dtype if dtype.kind == "c" else np.complex64 if dtype.char in "bhBH" else complex)


@rule(np.argsort, any_layout=True)
def _argsort(a: Any, axis: Any = -1, kind: Any = None, *, stable: Any = None) -> Form:
    return new(_sort(a, axis).shape or (1,), np.intp)


@rule(np.partition, any_layout=True)
def _partition(a: Any, kth: Any, axis: Any = -1, kind: Any = None) -> Form:
    return _sort(a, axis)


@rule(np.argpartition, any_layout=True)
def _argpartition(a: Any, kth: Any, axis: Any = -1, kind: Any = None) -> Form:
    return _argsort(a, axis)


@rule(np.lexsort)
def _lexsort(keys: Any, axis: Any = -1) -> Form:
    given(type(keys) is Form or (type(keys) is tuple and keys))
    return new(keys.shape[1:] if type(keys) is Form else form_of(keys[0]).shape, np.intp)


@rule(np.searchsorted, any_layout=True)
def _searchsorted(a: Any, v: Any, side: Any = "left", sorter: Any = None) -> Form:
    return new(form_of(v).shape, np.intp)


@rule(np.digitize, any_layout=True)
def _digitize(x: Any, bins: Any, right: Any = False) -> Form:
    return _searchsorted(bins, x)


@rule(np.isin, any_layout=True)
def _isin(element: Any, test_elements: Any, assume_unique: Any = False, invert: Any = False) -> Form:
    element = form_of(element)
    given(element.ndim)
    return new(element.shape, BOOL)


@rule(np.median, np.nanmedian)
def _median(a: Any, axis: Any = None, *, keepdims: Any = False) -> Form:
    a = form_of(a)
    return new(reduced(a.shape, axis, keepdims), inexact(a.dtype))


def _quantile(
    divides: bool, a: Any, q: Any, axis: Any = None, *, method: Any = "linear", keepdims: Any = False
) -> Form:
    """`divides` is for a percentile, whose `q` becomes a float even if it is given as an integer."""
    a, levels = form_of(a), form_of(q)
    given(method == "linear" and a.dtype.kind in "iuf" and levels.ndim < 2)
    given(levels.dtype == FLOAT64 or (divides and levels.dtype == np.int64))
    dtype = inexact(a.dtype) if type(q) in (int, float) else FLOAT64
    return new((*levels.shape, *reduced(a.shape, axis, keepdims)), dtype)


def _nan_quantile(divides: bool, a: Any, q: Any, axis: Any = None, *, keepdims: Any = False) -> Form:
    result = _quantile(divides, a, q, axis, keepdims=keepdims)
    given(axis is None or not form_of(q).shape)  # the layout of the others is that of a loop over slices
    return result


rule(np.quantile)(partial(_quantile, False))
rule(np.percentile)(partial(_quantile, True))
rule(np.nanquantile)(partial(_nan_quantile, False))
rule(np.nanpercentile)(partial(_nan_quantile, True))


@rule(np.histogram_bin_edges, any_layout=True)
def _bin_edges(a: Any, bins: Any = 10, range: Any = None, weights: Any = None) -> Form:
    if type(bins) is not int:
        given(form_of(bins).ndim == 1)
        return form_of(bins).like()
    dtype = form_of(a).dtype
    given(bins > 0 and dtype.kind in "iuf")
    given(range is None or (type(range) is tuple and all(type(end) in (int, float) for end in range)))
    return new((bins + 1,), inexact(dtype))


@rule(np.histogram, any_layout=True)
def _histogram(a: Any, bins: Any = 10, range: Any = None, density: Any = None, weights: Any = None) -> Any:
    edges = _bin_edges(a, bins, range)
    counts = np.dtype(np.intp) if weights is None else form_of(weights).dtype
    given(counts != BOOL)
    return new((edges.size - 1,), np.result_type(counts, FLOAT64) if density else counts), edges


@rule(np.histogram2d, any_layout=True)
def _histogram2d(
    x: Any, y: Any, bins: Any = 10, range: Any = None, density: Any = None, weights: Any = None
) -> Any:
    counts = (bins, bins) if type(bins) is int else bins
    given(type(counts) is tuple and len(counts) == 2 and all(type(n) is int and n > 0 for n in counts))
    dtype = np.result_type(form_of(x).dtype, form_of(y).dtype)
    given(dtype.kind in "iuf")
    given(range is None or all(type(end) in (int, float) for end in leaves_of(range)))
    edges = inexact(dtype) if range is None else FLOAT64
    return new(counts, FLOAT64), *(new((count + 1,), edges) for count in counts)


@rule(np.cov, np.corrcoef, any_layout=True)
def _cov(
    x: Any,
    y: Any = None,
    /,
    rowvar: Any = True,
    *,
    bias: Any = False,
    ddof: Any = None,
    fweights: Any = None,
    aweights: Any = None,
) -> Form:
    tables = [form_of(table) for table in (x, y) if table is not None]
    given(all(table.ndim in (1, 2) and min(table.shape) > 1 for table in tables))
    variables = sum(table.shape[0 if rowvar else 1] if table.ndim == 2 else 1 for table in tables)
    given(variables > 1)  # one is squeezed into an array without axes
    return new((variables, variables), np.result_type(FLOAT64, *(table.dtype for table in tables)))
