"""Copies that move or repeat one array's elements: pads, rolls, tiles and repeats."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from workbench.frontends.numpy import padding
from workbench.frontends.numpy.indexing import assigned
from workbench.frontends.numpy.views import (
    axes_of,
    axis_of,
    broadcast_to,
    ravel,
    reshape,
    shape_of,
    slice_along,
    transpose,
)
from workbench.frontends.tracing import layout as layouts
from workbench.frontends.tracing.dispatch import call, lowers
from workbench.frontends.tracing.layout import Order
from workbench.frontends.tracing.recording import Unsupported
from workbench.frontends.tracing.tracer import (
    Tracer,
    as_array,
    new_array,
    require_numbers,
    static,
    with_sizes,
)
from workbench.ir.dtypes import INT64
from workbench.ir.index import Axis, Index
from workbench.ir.index_map import IndexMap
from workbench.ir.primitives import Constant


def _remapped(
    array: Tracer, axis: int, extent: int, source: Callable[[Index], Index], order: Order | None
) -> Tracer:
    """A copy in which `axis` has a new extent, and holds at each position `i` the element `source(i)`."""
    require_numbers(array.dtype)
    index = source(Index.of(Axis(extent, axis))) if extent else Index.of(0)
    view = layouts.along(array.shape, axis, extent, index)
    return new_array(
        array.recording.builder.reindex(array.read(), layouts.aligned(view, view.shape, order)), order
    )


@lowers(np.roll)
def roll(a: Any, shift: Any, axis: Any = None) -> Tracer:
    a = as_array(a)
    if axis is None:
        return reshape(roll(ravel(a), shift, 0), a.shape)
    order = layouts.copy_order(a.shape, a.layout.strides, "K")
    result: Tracer = a.copy("K")
    if _is_integer_from_data(shift) and not np.ndim(axis):
        extent = a.shape[axis_of(axis, a.ndim)]
        if a.size:
            result[...] = np.take(
                a, call(np.arange, extent) - shift.astype(INT64) % extent, axis, mode="wrap"
            )
        return result
    for distance, one in np.broadcast(np.array(shape_of(shift), object), shape_of(axis)):
        one = axis_of(one, a.ndim)
        result = _remapped(result, one, a.shape[one], _wrapping(distance, a.shape[one]), order)
    return result


def _is_integer_from_data(value: Any) -> bool:
    return type(value) is Tracer and value.dtype.kind == "i" and not value.shape and value.known() is None


def _wrapping(start: int, extent: int) -> Callable[[Index], Index]:
    return lambda i: (i - start) % extent


def _shift_spectrum(direction: int) -> Callable[..., Any]:
    def lowering(x: Any, axes: Any = None) -> Any:
        x = as_array(x)
        axes = axes_of(axes, x.ndim)
        return np.roll(x, [direction * (x.shape[axis] // 2) for axis in axes], axes)

    return lowering


lowers(np.fft.fftshift)(_shift_spectrum(1))
lowers(np.fft.ifftshift)(_shift_spectrum(-1))


@lowers(np.tile)
def _tile(A: Any, reps: Any) -> Tracer:
    array, counts = as_array(A), shape_of(reps)
    if any(count < 0 for count in counts):
        raise ValueError("negative dimensions are not allowed")
    result: Tracer = reshape(array, (1,) * (len(counts) - array.ndim) + array.shape)[...].copy("K")
    for axis, count in enumerate(counts, result.ndim - len(counts)):
        if count != 1:
            result = _remapped(
                result, axis, result.shape[axis] * count, _wrapping(0, result.shape[axis]), None
            )
    return result


@lowers(np.repeat)
def _repeat(a: Any, repeats: Any, axis: Any = None) -> Any:
    a, repeats = as_array(a), with_sizes(repeats)
    a, axis = (ravel(a), 0) if axis is None or not a.shape else (a, axis_of(axis, a.ndim))
    if np.size(repeats) != 1:
        return call(np.take, a, np.repeat(np.arange(a.shape[axis]), repeats), axis)
    (count,) = shape_of(repeats)
    if count < 0:
        raise ValueError("negative dimensions are not allowed")
    return _remapped(a, axis, a.shape[axis] * count, lambda i: i // count, None)


def _mirroring(before: int, after: int, extent: int, repeats_edge: bool) -> Callable[[Index], Index]:
    """A triangle wave, written as a rising ramp minus a falling one."""
    period = 2 * extent if repeats_edge else max(2 * extent - 2, 1)

    def source(i: Index) -> Index:
        if max(before, after) < extent:  # one reflection at each end, about the nearest edge
            edges = (i - before).clamp(extent) + (i - before + repeats_edge).clamp(extent + 2 * repeats_edge)
            return (edges - (i - before + repeats_edge)).clamp(extent)
        phase = (i - before) % period
        return (phase.clamp(extent) - (phase - (extent - 1 + repeats_edge)).clamp(extent)).clamp(extent)

    return source


#: The modes that compile, each with the one option that it takes.
_PAD_OPTIONS = {
    "constant": "constant_values",
    "linear_ramp": "end_values",
    **dict.fromkeys(("edge", "wrap")),
    **dict.fromkeys(("reflect", "symmetric"), "reflect_type"),
    **dict.fromkeys(padding.STATISTICS, "stat_length"),
}


@lowers(np.pad)
def _pad(array: Any, pad_width: Any, mode: Any = "constant", **options: Any) -> Any:
    array, pad_width = as_array(array), static(pad_width)
    if isinstance(pad_width, dict):  # by axis, if this NumPy accepts that
        np.pad(np.zeros((1,) * array.ndim), dict.fromkeys(pad_width, 0))
        given = {axis_of(axis, array.ndim): width for axis, width in pad_width.items()}
        pad_width = [np.broadcast_to(given.get(axis, 0), 2) for axis in range(array.ndim)]
    if (
        mode not in _PAD_OPTIONS
        or set(options) - {_PAD_OPTIONS[mode]}
        or not (array.size or mode == "constant")
    ):
        raise Unsupported(f"`pad` cannot be compiled with mode {mode!r} and these arguments")
    widths = np.asarray(pad_width)
    require_numbers(array.dtype)
    if widths.dtype.kind != "i":
        raise Unsupported("`pad` compiles with widths that are integers")
    if widths.min() < 0:
        raise ValueError("index can't contain negative values")
    pairs = np.broadcast_to(widths, (array.ndim, 2)).tolist()
    option: Any = next(iter(options.values()), None)
    is_fortran = array.flags.f_contiguous and not array.flags.c_contiguous  # which NumPy keeps
    is_computed = mode == "linear_ramp" or mode in padding.STATISTICS or options.get("reflect_type") == "odd"
    if is_computed:
        return _pad_by_computing(array, pairs, mode, option).copy("F" if is_fortran else "C")
    if is_fortran and np.size(option) == 1:
        return transpose(_pad(transpose(array), pairs[::-1], mode, **options))
    if mode == "constant":
        padded = _pad_with_values(array, pairs, 0 if option is None else option)
        return padded.copy("F") if is_fortran else padded
    result: Tracer = array.copy()
    for axis, ((before, after), extent) in enumerate(zip(pairs, array.shape, strict=True)):
        sources = {"edge": _clamping(before, extent), "wrap": _wrapping(before, extent)}
        source = sources.get(mode) or _mirroring(before, after, extent, mode == "symmetric")
        result = _remapped(result, axis, before + extent + after, source, None)
    return result


def _pad_by_computing(array: Any, pairs: Sequence[Sequence[int]], mode: str, option: Any) -> Any:
    sides = (array.ndim, 2)
    for axis, widths in enumerate(pairs):
        if mode == "linear_ramp":
            ends = broadcast_to(0 if option is None else option, sides)[axis]
            array = padding.with_ramps(array, axis, widths, ends)
        elif mode in padding.STATISTICS:
            lengths = np.broadcast_to(static(option), sides)[axis]
            if option is not None and (lengths.dtype.kind != "i" or lengths.min() < 1):
                raise Unsupported("`pad` compiles with a `stat_length` of positive integers")
            array = padding.with_statistic(array, axis, widths, lengths, mode)
        else:
            array = padding.with_odd_reflection(array, axis, widths, mode == "symmetric")
    return array


def _clamping(start: int, extent: int) -> Callable[[Index], Index]:
    return lambda i: (i - start).clamp(extent)


def _pad_with_values(array: Tracer, pairs: Sequence[Sequence[int]], values: Any) -> Tracer:
    builder, values = array.recording.builder, as_array(values)
    shape = tuple(before + extent + after for (before, after), extent in zip(pairs, array.shape, strict=True))
    known = values.known(pin=False) if values.size == 1 else None
    fill = assigned(0 if known is None else known.item(), array.dtype, (), None).primitive
    assert isinstance(fill, Constant)
    result = new_array(
        builder.reindex(array.read(), IndexMap.window(shape, [-before for before, _ in pairs]), fill)
    )
    if known is None:
        values = broadcast_to(values, (array.ndim, 2))
        for axis, (before, after) in enumerate(pairs):
            slice_along(result, axis, 0, before)[...] = values[axis, 0]
            slice_along(result, axis, shape[axis] - after)[...] = values[axis, 1]
    return result
