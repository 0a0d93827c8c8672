"""Sums into bins. The host's `bincount` adds them up, and kernels do the work around it."""

from typing import Any

import numpy as np

from workbench.frontends.numpy.dispatch import call, lowers
from workbench.frontends.numpy.recording import Unsupported
from workbench.frontends.numpy.tracer import Tracer, as_array, new_array, static
from workbench.frontends.numpy.views import broadcast_to, ravel, reshape
from workbench.ir.dtypes import BOOL, FLOAT64, INT64, TensorType
from workbench.ir.executable import Operand
from workbench.ir.primitives import Cast, Constant, Elementwise, Gather, Iota, Reduce, Reindex
from workbench.ir.store import Node


def _bounds(node: Node, depth: int = 12) -> tuple[int, int]:
    """The least and the greatest value that an integer node can hold, whatever the data."""
    whole = (0, 1) if node.dtype == BOOL else (int(np.iinfo(node.dtype).min), int(np.iinfo(node.dtype).max))
    if depth == 0 or node.type.size == 0:
        return whole

    def of(position: int) -> tuple[int, int]:
        return _bounds(node.operands[position], depth - 1)

    match node.primitive:
        case Constant() as constant:
            return int(constant.array.min()), int(constant.array.max())
        case Iota(extent):
            return 0, extent - 1
        case Reindex(fill=None) | Gather():
            return of(0)
        case Reduce("minimum" | "maximum") if node.operands[0].type.size:
            return of(0)
        case Cast(reinterpret=False) if node.operands[0].dtype.kind in "biu":
            low, high = of(0)
            return (low, high) if whole[0] <= low and high <= whole[1] else whole
        case Elementwise("where"):
            lows, highs = zip(of(1), of(2), strict=True)
            return min(lows), max(highs)
        case Elementwise("minimum" | "maximum" as name):
            low, high = map(min if name == "minimum" else max, of(0), of(1))
            return low, high
        case Elementwise("remainder") if (divisor := of(1))[0] > 0:
            return 0, divisor[1] - 1
    return whole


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
    if bins.dtype.kind not in "biu" or bins.ndim != 1 or not bins.size or _bounds(bins.read())[1] >= length:
        raise Unsupported("the length of `bincount` depends on the values in an array")
    bins.recording.require_no_handler("`bincount`, which may raise,")
    return _count(bins, None if weights is None else as_array(weights), int(length))


@lowers(np.add.at)
def _add_at(a: Any, indices: Any, b: Any, /) -> None:
    """A sum like any other, so the terms of one bin may be added before the bin's own value."""
    values = as_array(b)
    if type(a) is not Tracer or a.kind is not np.ndarray or not a.size or not a.writeable:
        raise Unsupported("`add.at` cannot be compiled for this array")
    places = as_array(reshape(call(np.arange, a.size), a.shape)[indices])
    bins, terms = ravel(places), ravel(broadcast_to(values, places.shape))
    kinds = a.dtype.kind + values.dtype.kind
    if not bins.size:
        return
    if set(kinds) <= set("iu") and not values.shape and np.result_type(a.dtype, values.dtype).kind != "f":
        a += reshape(_count(bins, None, a.size), a.shape).astype(a.dtype) * values.astype(a.dtype)
    elif a.dtype.char in "fd" and values.dtype.kind in "biuf":
        totals = reshape(_count(bins, terms.astype(FLOAT64), a.size), a.shape)
        call(np.add, a, totals, out=a, where=totals != 0)
    else:
        raise Unsupported("`add.at` compiles for float32 and float64, and for one integer added to integers")
