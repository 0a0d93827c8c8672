"""Differences, gradients, integrals and polynomials."""

import operator
from typing import Any

import numpy as np

from workbench.frontends.numpy.joining import concatenate
from workbench.frontends.numpy.views import (
    axes_of,
    axis_of,
    broadcast_to,
    ravel,
    reshape,
    slice_along,
)
from workbench.frontends.tracing.dispatch import call, lowers
from workbench.frontends.tracing.recording import Unsupported
from workbench.frontends.tracing.tracer import as_array, static
from workbench.ir.dtypes import BOOL, FLOAT64


@lowers(np.diff)
def diff(a: Any, n: Any = 1, axis: Any = -1, prepend: Any = None, append: Any = None) -> Any:
    a, n = as_array(a), operator.index(n)
    if n < 0:
        raise ValueError(f"order must be non-negative but got {n}")
    if n == 0:
        return a
    axis = axis_of(axis, a.ndim)
    if prepend is not None or append is not None:
        edge = (*a.shape[:axis], 1, *a.shape[axis + 1 :])
        pieces = [as_array(piece) for piece in (prepend, a, append) if piece is not None]
        a = call(
            np.concatenate, [piece if piece.shape else broadcast_to(piece, edge) for piece in pieces], axis
        )
    for _ in range(n):
        a = (np.not_equal if a.dtype == BOOL else np.subtract)(
            slice_along(a, axis, 1), slice_along(a, axis, 0, -1)
        )
    return a


@lowers(np.ediff1d)
def _ediff1d(ary: Any, to_end: Any = None, to_begin: Any = None) -> Any:
    vector = ravel(ary)
    steps = vector[1:] - vector[:-1]
    pieces = [ravel(piece) for piece in (to_begin, steps, to_end) if piece is not None]
    return concatenate(pieces, dtype=steps.dtype) if len(pieces) > 1 else steps


@lowers(np.gradient)
def _gradient(f: Any, *spacings: Any, axis: Any = None, edge_order: Any = 1) -> Any:
    f, edge_order = as_array(f), static(edge_order)
    axes = axes_of(axis, f.ndim)
    if len(spacings) not in (0, 1, len(axes)) or any(np.ndim(step) for step in spacings) or f.dtype == BOOL:
        raise Unsupported("`gradient` compiles with even spacing")
    if edge_order not in (1, 2):
        raise Unsupported("`gradient` compiles with an `edge_order` of 1 or 2")
    if any(f.shape[one] <= edge_order for one in axes):
        raise ValueError("Shape of array too small to calculate a numerical gradient")
    f = f.astype(FLOAT64) if f.dtype.kind in "iu" else f
    results = []
    for one, step in zip(axes, (spacings or (1.0,)) * len(axes), strict=False):
        result = call(np.empty_like, f)
        along, target = np.swapaxes(f, 0, one), np.swapaxes(result, 0, one)
        target[1:-1] = (along[2:] - along[:-2]) / (2.0 * step)
        if edge_order == 1:
            target[:1] = (along[1:2] - along[:1]) / step
            target[-1:] = (along[-1:] - along[-2:-1]) / step
        else:
            target[:1] = -1.5 / step * along[:1] + 2.0 / step * along[1:2] + -0.5 / step * along[2:3]
            target[-1:] = 0.5 / step * along[-3:-2] + -2.0 / step * along[-2:-1] + 1.5 / step * along[-1:]
        results.append(result)
    return results[0] if len(results) == 1 else tuple(results)


@lowers(np.trapezoid)
def _trapezoid(y: Any, x: Any = None, dx: Any = 1.0, axis: Any = -1) -> Any:
    y = as_array(y)
    axis = axis_of(axis, y.ndim)
    if x is not None:
        x = as_array(x)
        dx = (
            reshape(diff(x), [-1 if a == axis else 1 for a in range(y.ndim)])
            if x.ndim == 1
            else diff(x, 1, axis - y.ndim)
        )
    return (dx * (slice_along(y, axis, 1) + slice_along(y, axis, 0, -1)) / 2.0).sum(axis)


@lowers(np.polyval)
def _polyval(p: Any, x: Any) -> Any:
    x = as_array(x)
    total = call(np.zeros_like, x)
    for coefficient in as_array(p):
        total = total * x + coefficient
    return total
