"""The modes of `pad` that compute their borders. Each function extends one axis, as NumPy does in turn."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from workbench.frontends.numpy.views import flip, slice_along
from workbench.frontends.tracing.dispatch import call
from workbench.frontends.tracing.tracer import Tracer

STATISTICS: dict[str, Any] = {"mean": np.mean, "maximum": np.max, "minimum": np.min}


def with_statistic(array: Tracer, axis: int, widths: Sequence[int], lengths: Any, mode: str) -> Any:
    """Each border repeats a statistic of the `lengths` elements that are nearest to it."""
    extent = array.shape[axis]
    first, last = (extent if length is None else min(int(length), extent) for length in lengths)
    parts = slice_along(array, axis, 0, first), slice_along(array, axis, extent - last)
    borders = []
    for part, width in zip(parts, widths, strict=True):
        value = STATISTICS[mode](part, axis, keepdims=True)
        if mode == "mean" and array.dtype.kind in "iu":
            value = np.rint(value)
        borders.append(np.repeat(value.astype(array.dtype), width, axis))
    return np.concatenate([borders[0], array, borders[1]], axis)


def with_ramps(array: Tracer, axis: int, widths: Sequence[int], ends: Any) -> Any:
    def ramp(end: Any, edge: int, width: int) -> Any:
        if not width:
            return slice_along(array, axis, 0, 0)
        return call(np.linspace, end, np.take(array, edge, axis), width, False, dtype=array.dtype, axis=axis)

    return np.concatenate(
        [ramp(ends[0], 0, widths[0]), array, flip(ramp(ends[1], -1, widths[1]), axis)], axis
    )


def with_odd_reflection(array: Any, axis: int, widths: Sequence[int], repeats_edge: bool) -> Any:
    """A border that is wider than the array grows in rounds, each of which mirrors whole periods."""
    (before, after), skipped = widths, int(not repeats_edge)
    if array.shape[axis] == 1:
        return np.repeat(array, before + 1 + after, axis)
    period = array.shape[axis] - skipped

    def border(inward: Tracer, width: int) -> Any:
        return 2 * slice_along(inward, axis, 0, 1) - slice_along(inward, axis, skipped, skipped + width)

    while before or after:
        reach = (array.shape[axis] - skipped) // period * period
        first, last = min(before, reach), min(after, reach)
        pieces = [flip(border(array, first), axis), array, border(flip(array, axis), last)]
        array = np.concatenate(pieces, axis, dtype=array.dtype, casting="unsafe")
        before, after = before - first, after - last
    return array
