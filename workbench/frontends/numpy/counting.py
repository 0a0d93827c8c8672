"""`bincount` and `ufunc.at`, as scatters that combine.

For mixed dtypes, and as in version 0.1.0, a host call combines the terms of each bin.
"""

from functools import partial
from typing import Any

import numpy as np

from workbench.analysis.ranges import range_of
from workbench.frontends.numpy.indexing import combine_at
from workbench.frontends.numpy.views import broadcast_to, ravel, reshape
from workbench.frontends.tracing.dispatch import Function, call, lowers
from workbench.frontends.tracing.gathers import scatter
from workbench.frontends.tracing.recording import Unsupported
from workbench.frontends.tracing.tracer import Tracer, as_array, new_array, static
from workbench.ir.dtypes import FLOAT64, INT64, DType, TensorType
from workbench.ir.executable import Operand
from workbench.ir.primitives import can_combine_in_place

_ON_INTEGERS: dict[np.ufunc, str] = {np.fmax: "maximum", np.fmin: "minimum"}


def _count(bins: Tracer, weights: Tracer | None, length: int) -> Tracer:
    """`bincount`, for bins that are known to be below `length`."""
    nodes = [bins.read()] if weights is None else [bins.read(), weights.read()]
    arguments = tuple(map(Operand, range(len(nodes))))
    result = TensorType((length,), INT64 if weights is None else FLOAT64)
    builder = bins.recording.builder
    return new_array(
        builder.host_call("numpy.bincount", nodes, arguments, (("minlength", length),), [result])[0]
    )


@lowers(np.bincount)
def _bincount(x: Any, /, weights: Any = None, minlength: Any = 0) -> Tracer:
    bins, length = as_array(x), static(minlength)
    if (
        bins.dtype.kind not in "biu"
        or bins.ndim != 1
        or not bins.size
        or range_of(bins.read()).high >= length
    ):
        raise Unsupported("the length of `bincount` depends on the values in an array")
    if bins.recording.may_depart_from_release():
        return _tally(
            bins, as_array(np.int64(1) if weights is None else weights), int(length), weights is None
        )
    counts = _count(bins, None if weights is None else as_array(weights), int(length))
    bins.recording.may_raise("bincount", counts.read())
    return counts


def _tally(bins: Tracer, weights: Tracer, length: int, is_count: bool) -> Tracer:
    recording = bins.recording
    if not is_count and (weights.shape != bins.shape or not np.can_cast(weights.dtype, FLOAT64)):
        raise Unsupported("`bincount` compiles with one real weight for each element")
    if range_of(bins.read()).low < 0:
        recording.raise_if((bins < 0).read(), ValueError, "'list' argument must have no negative elements")
    builder, dtype = recording.builder, INT64 if is_count else FLOAT64
    zeros = builder.broadcast(builder.scalar(0, dtype), (length,))
    places, terms = builder.cast(bins.read(), INT64), builder.cast(weights.read(), dtype)
    return new_array(builder.scatter(zeros, [places], terms, combiner="add"))


def _at(through_host: Function, ufunc: np.ufunc, a: Any, indices: Any, b: Any, /) -> None:
    if type(a) is not Tracer or a.kind is not np.ndarray or not (a.size and a.shape and a.writeable):
        return through_host(ufunc, a, indices, b)  # type: ignore[no-any-return]
    values, recording = as_array(b), a.recording
    name = ufunc.__name__ if a.dtype.kind == "f" else _ON_INTEGERS.get(ufunc, ufunc.__name__)
    is_same = np.result_type(a.dtype, values.dtype) == a.dtype or _is_exact_in(b, a.dtype)
    if not (is_same and can_combine_in_place(name, a.dtype) and recording.may_depart_from_release()):
        return through_host(ufunc, a, indices, b)  # type: ignore[no-any-return]
    if combine_at(a, indices, values.astype(a.dtype), name):
        return None
    grids = (new_array(recording.builder.iota(a.shape, axis)) for axis in range(a.ndim))
    places = [as_array(grid[indices]) for grid in grids]
    terms = broadcast_to(values.astype(a.dtype), places[0].shape).read()
    return scatter(a, [place.read() for place in places], terms, combiner=name)


def _is_exact_in(number: Any, dtype: DType) -> bool:
    """For a small whole constant. Rounding its sum or product twice then gives what rounding once does."""
    is_small = type(number) in (int, float) and 0 <= number <= 127 and number == int(number)
    return is_small and (type(number) is int or dtype.kind == "f")


def _bins_and_terms(ufunc: np.ufunc, a: Any, indices: Any, values: Tracer) -> tuple[Tracer, Tracer]:
    """For `ufunc.at`: the row-major position in `a` of each term, and the terms."""
    if type(a) is not Tracer or a.kind is not np.ndarray or not a.size or not a.writeable:
        raise Unsupported(f"`{ufunc.__name__}.at` cannot be compiled for this array")
    places = as_array(reshape(call(np.arange, a.size), a.shape)[indices])
    return ravel(places), ravel(broadcast_to(values, places.shape))


def _add_at(ufunc: np.ufunc, a: Any, indices: Any, b: Any, /) -> None:
    """`add.at` or `subtract.at`. It is a sum, so the terms of one bin may be added before its own value."""
    values = as_array(b)
    bins, terms = _bins_and_terms(ufunc, a, indices, values)
    kinds = a.dtype.kind + values.dtype.kind
    if not bins.size:
        return
    if set(kinds) <= set("iu") and not values.shape and np.result_type(a.dtype, values.dtype).kind != "f":
        counts = reshape(_count(bins, None, a.size), a.shape)
        call(ufunc, a, counts.astype(a.dtype) * values.astype(a.dtype), out=a)
    elif a.dtype.char in "fd" and values.dtype.kind in "biuf":
        totals = reshape(_count(bins, terms.astype(FLOAT64), a.size), a.shape)
        call(ufunc, a, totals, out=a, where=totals != 0)
    else:
        raise Unsupported(
            f"`{ufunc.__name__}.at` compiles for float32 and float64, and for one integer with integers"
        )


def _reduce_at(ufunc: np.ufunc, a: Any, indices: Any, b: Any, /) -> None:
    """`ufunc.at` for extremes and products.

    A stable sort lines up each element of `a` with the terms that go to it, and `reduceat` combines them.
    """
    values = as_array(b)
    bins, terms = _bins_and_terms(ufunc, a, indices, values)
    dtype = np.result_type(a.dtype, values.dtype)
    # NumPy rounds to the array's dtype after each term. Only for an extreme is once at the end the same.
    rounds_alike = dtype == a.dtype or (ufunc is not np.multiply and a.dtype.kind == "f")
    if dtype.char not in "fd" + np.typecodes["AllInteger"] or not rounds_alike:
        raise Unsupported(f"`{ufunc.__name__}.at` cannot be compiled for {a.dtype} with {values.dtype}")
    own = call(np.arange, a.size)
    keys = np.concatenate([own, bins]).astype(np.min_scalar_type(a.size))  # short keys get a radix sort
    runs = np.concatenate([ravel(a), terms])[np.argsort(keys, kind="stable")]
    lengths = _count(bins, None, a.size) + 1
    a[...] = reshape(ufunc.reduceat(runs, np.cumsum(lengths) - lengths, dtype=dtype), a.shape)


for _ufunc in (np.add, np.subtract):
    lowers(_ufunc.at)(partial(_at, _add_at, _ufunc))
for _extreme_or_product in (np.maximum, np.minimum, np.fmax, np.fmin, np.multiply):
    lowers(_extreme_or_product.at)(partial(_at, _reduce_at, _extreme_or_product))
