"""Reductions, scans and softmax."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from workbench.frontends.layers import functions
from workbench.frontends.layers.tensors import Tensor, axis_in, cast, padded, positions, rounds_once
from workbench.frontends.onnx.registry import integers, operator
from workbench.ir.dtypes import BOOL, INT64
from workbench.ir.primitives import identity_of

Axes = tuple[int, ...]


def _total(x: Tensor, axes: Axes) -> Tensor:
    return np.sum(x, axes, x.dtype, keepdims=True)


def _extreme(x: Tensor, axes: Axes, combiner: str) -> Tensor:
    if x.dtype == BOOL:
        return (np.any if combiner == "maximum" else np.all)(x, axes, keepdims=True)
    if not x.size:
        shape = tuple(1 if axis in axes else extent for axis, extent in enumerate(x.shape))
        return np.broadcast_to(identity_of(combiner, x.dtype), shape)
    return getattr(np, combiner).reduce(x, axes, keepdims=True)


def _log_sum_exp(x: Tensor, axes: Axes) -> Tensor:
    largest = _extreme(x, axes, "maximum")
    shift = np.where(np.isfinite(largest), largest, 0)
    return np.log(_total(np.exp(x - shift), axes)) + shift


_REDUCTIONS: dict[str, Callable[[Tensor, Axes], Tensor]] = {
    "ReduceL1": lambda x, axes: _total(np.abs(x), axes),
    "ReduceL2": lambda x, axes: np.sqrt(_total(x * x, axes)),
    "ReduceLogSum": lambda x, axes: np.log(_total(x, axes)),
    "ReduceLogSumExp": _log_sum_exp,
    "ReduceMax": lambda x, axes: _extreme(x, axes, "maximum"),
    "ReduceMean": functions.mean,
    "ReduceMin": lambda x, axes: _extreme(x, axes, "minimum"),
    "ReduceProd": lambda x, axes: np.prod(x, axes, x.dtype, keepdims=True),
    "ReduceSum": _total,
    "ReduceSumSquare": lambda x, axes: _total(x * x, axes),
}


def _define_reduction(name: str) -> None:
    @operator(name, known="axes")
    @rounds_once
    def reduce(x: Tensor, axes: Any = None, *, keepdims: int = 1, noop_with_empty_axes: int = 0) -> Tensor:
        listed = integers(axes) or (() if noop_with_empty_axes else range(x.ndim))
        chosen = tuple(sorted({axis_in(x, axis) for axis in listed}))
        result = _REDUCTIONS[name](x, chosen)
        return result if keepdims else np.squeeze(result, chosen)


def _define_search(name: str, find: Callable[..., Tensor]) -> None:
    @operator(name)
    def search(x: Tensor, *, axis: int = 0, keepdims: int = 1, select_last_index: int = 0) -> Tensor:
        found = cast(find(np.flip(x, axis) if select_last_index else x, axis, keepdims=bool(keepdims)), INT64)
        return x.shape[axis] - 1 - found if select_last_index else found


def _define_scan(name: str, ufunc: np.ufunc) -> None:
    @operator(name, known="axis")
    @rounds_once
    def scan(x: Tensor, axis: Any, *, exclusive: int = 0, reverse: int = 0) -> Tensor:
        axis = axis_in(x, *integers(axis))
        x = np.flip(x, axis) if reverse else x
        if exclusive:
            shift = [int(other == axis) for other in range(x.ndim)]
            x = padded(x, shift, [-amount for amount in shift], ufunc.identity)
        running = ufunc.accumulate(x, axis, x.dtype)
        return np.flip(running, axis) if reverse else running


def _define_normalizer(name: str, normalize: Callable[[Tensor, int], Tensor]) -> None:
    @operator(name)
    def normalizer(x: Tensor, *, opset: int, axis: int | None = None) -> Tensor:
        if opset >= 13:
            return normalize(x, axis_in(x, -1 if axis is None else axis))
        axis = axis_in(x, 1 if axis is None else axis)  # and all later axes with it
        return normalize(x.reshape(*x.shape[:axis], math.prod(x.shape[axis:])), axis).reshape(x.shape)


def _hardmax(x: Tensor, axis: int) -> Tensor:
    return cast(positions(x.shape, axis) == np.argmax(x, axis, keepdims=True), x.dtype) if x.size else x


for _name in _REDUCTIONS:
    _define_reduction(_name)
_define_search("ArgMax", np.argmax)
_define_search("ArgMin", np.argmin)
_define_scan("CumSum", np.add)
_define_scan("CumProd", np.multiply)
_define_normalizer("Softmax", functions.softmax)
_define_normalizer("LogSoftmax", functions.log_softmax)
_define_normalizer("Hardmax", _hardmax)
