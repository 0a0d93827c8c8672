"""Convolution and pooling, as products and reductions over a view that holds every window."""

import functools
import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from workbench.frontends.layers.functions import affine, per_channel
from workbench.frontends.layers.tensors import Tensor, cast, positions, reindexed, rounds_once, widened
from workbench.frontends.tracing.recording import is_traced_as_released
from workbench.ir.dtypes import Shape
from workbench.ir.index_map import IndexMap, coordinates
from workbench.ir.primitives import identity_of
from workbench.ir.sizes import divide_up


@dataclass(frozen=True)
class Windows:
    """A window that slides over the last axes of a tensor, with one entry per such axis."""

    kernel: Sequence[int]
    strides: Sequence[int]
    dilations: Sequence[int]
    before: Sequence[int]  # padding
    after: Sequence[int]
    round_up: bool = False  # keeps a last window that overhangs the padding

    def __post_init__(self) -> None:
        lengths = set(map(len, (self.kernel, self.strides, self.dilations, self.before, self.after)))
        if len(lengths) > 1 or min((*self.kernel, *self.strides, *self.dilations), default=0) < 1:
            raise ValueError("kernel, strides, dilations and pads need one valid entry per spatial axis")

    @property
    def rank(self) -> int:
        return len(self.kernel)

    @property
    def spans(self) -> list[int]:
        return [(size - 1) * step + 1 for size, step in zip(self.kernel, self.dilations, strict=True)]

    def counts(self, shape: Shape) -> Shape:
        """How many windows fit along each axis."""
        counts = []
        for extent, span, stride, before, after in zip(
            shape[-self.rank :], self.spans, self.strides, self.before, self.after, strict=True
        ):
            count = (extent + before + after - span + (stride - 1) * self.round_up) // stride + 1
            starts_past_the_end = self.round_up and (count - 1) * stride >= extent + before
            if count < 1:
                raise ValueError(
                    f"a window of {span} does not fit a padded length of {extent + before + after}"
                )
            counts.append(count - starts_past_the_end)
        return tuple(counts)

    def of(self, x: Tensor, fill: object = 0) -> Tensor:
        """Every window of `x`, as a view of shape `[*leading, *kernel, *counts]`. Padding reads as `fill`."""
        leading = x.ndim - self.rank
        shape = (*x.shape[:leading], *self.kernel, *self.counts(x.shape))
        point = coordinates(shape)
        taps, places = point[leading : x.ndim], point[x.ndim :]
        spatial = (
            places[axis] * self.strides[axis] + taps[axis] * self.dilations[axis] - self.before[axis]
            for axis in range(self.rank)
        )
        return reindexed(x, IndexMap(shape, (*point[:leading], *spatial)), fill)

    def tap_axes(self, x: Tensor) -> tuple[int, ...]:
        """The axes of `self.of(x)` that run over the elements of one window, which are called taps."""
        return tuple(range(x.ndim - self.rank, x.ndim))

    def sources(self, shape: Shape) -> list[Tensor]:
        """Per axis, the coordinate that each element of `[*kernel, *counts]` reads."""
        frame = (*self.kernel, *self.counts(shape))
        return [
            positions(frame, self.rank + axis) * self.strides[axis]
            + (positions(frame, axis) * self.dilations[axis] - self.before[axis])
            for axis in range(self.rank)
        ]


@rounds_once
def convolution(x: Tensor, weights: Tensor, bias: Tensor, windows: Windows, groups: int) -> Tensor:
    """`x` is `[batch, channels, ...]`, and `weights` is `[filters, channels / groups, *kernel]`."""
    filters, depth = weights.shape[0], math.prod(weights.shape[1:])
    if x.ndim != weights.ndim or x.shape[1] != weights.shape[1] * groups or filters % groups:
        raise ValueError(f"weights {weights.shape} in {groups} groups do not fit an input {x.shape}")
    batch, counts = x.shape[0], windows.counts(x.shape)
    if filters == groups == x.shape[1] > 1 and not is_traced_as_released():
        return affine(_depthwise(x, weights, windows), None, per_channel(bias, x))
    outer = (groups,) * (groups > 1)
    columns = windows.of(x).reshape(*(batch,) * (batch != 1), *outer, depth, math.prod(counts))
    product = weights.reshape(*outer, filters // groups, depth) @ columns
    return affine(product.reshape(batch, filters, *counts), None, per_channel(bias, x))


def _depthwise(x: Tensor, weights: Tensor, windows: Windows) -> Tensor:
    """A sum along each axis of the window in turn: short loops, with no division in their indices."""
    terms = windows.of(x) * weights.reshape(weights.shape[0], *windows.kernel, *[1] * windows.rank)
    for axis in reversed(windows.tap_axes(x)):
        terms = np.sum(terms, axis)
    return terms


def transposed_convolution(
    x: Tensor, weights: Tensor, bias: Tensor, windows: Windows, groups: int, output_padding: Sequence[int]
) -> Tensor:
    """`weights` is `[channels, filters / groups, *kernel]`.

    The padding of `windows` is cut from the result, and `output_padding` lengthens it at the far end.
    """
    if x.ndim != weights.ndim or x.shape[1] != len(weights) or len(weights) % groups:
        raise ValueError(f"weights {weights.shape} in {groups} groups do not fit an input {x.shape}")
    if max(windows.dilations) > 1 or max(windows.strides) == 1 or is_traced_as_released():
        return _as_plain_convolution(x, weights, bias, windows, groups, output_padding)
    return _by_taps(x, weights, bias, windows, groups, output_padding)


@rounds_once
def _by_taps(
    x: Tensor, weights: Tensor, bias: Tensor, windows: Windows, groups: int, output_padding: Sequence[int]
) -> Tensor:
    """One product makes every tap's terms, so none of the zeros between strides is multiplied."""
    (channels, filters, *kernel), outer = weights.shape, (groups,) * (groups > 1)
    by_tap = weights.reshape(*outer, channels // groups, filters * math.prod(kernel)).swapaxes(-1, -2)
    terms = by_tap @ x.reshape(
        *x.shape[: x.shape[0] != 1], *outer, channels // groups, math.prod(x.shape[2:])
    )
    terms = terms.reshape(len(x), groups * filters, *kernel, *x.shape[2:])
    return affine(_overlapped(terms, windows, output_padding), None, per_channel(bias, x))


def _overlapped(terms: Tensor, windows: Windows, output_padding: Sequence[int]) -> Tensor:
    """Adds each of `terms`, `[batch, filters, *taps, *places]`, into the result at `place * stride + tap`."""
    strides, extents = windows.strides, np.array(terms.shape[-windows.rank :])
    lengths = (extents - 1) * strides + windows.kernel + output_padding - windows.before - windows.after
    if lengths.min() < 1:
        raise ValueError(f"the padding leaves a result of shape {lengths.tolist()}")
    # A result's position is `step * stride + phase`, and only every `stride`th tap reaches one phase.
    steps = [divide_up(int(length), stride) for length, stride in zip(lengths, strides, strict=True)]
    counts = list(map(divide_up, windows.kernel, strides))
    shape = (*terms.shape[:2], *counts, *map(int, itertools.chain(*zip(steps, strides, strict=True))))
    batch, filter_, *point = coordinates(shape)
    turns, spots = point[: windows.rank], point[windows.rank :]
    taps, places = [], []
    for turn, step, phase, stride, before in zip(
        turns, spots[::2], spots[1::2], strides, windows.before, strict=True
    ):
        taps.append(turn * stride + (phase + before) % stride)
        places.append(step + (phase + before) // stride - turn)
    reaching = reindexed(terms, IndexMap(shape, (batch, filter_, *taps, *places)))
    whole = np.sum(reaching, tuple(range(2, 2 + windows.rank)))
    whole = whole.reshape(*terms.shape[:2], *np.multiply(steps, strides).tolist())
    return whole[..., *map(slice, lengths.tolist())].copy()


def _as_plain_convolution(
    x: Tensor, weights: Tensor, bias: Tensor, windows: Windows, groups: int, output_padding: Sequence[int]
) -> Tensor:
    spatial = range(2, x.ndim)
    for axis, stride in zip(spatial, windows.strides, strict=True):
        # Put `stride - 1` zeros after each element.
        shape = (*x.shape[: axis + 1], stride, *x.shape[axis + 1 :])
        spread = reindexed(np.expand_dims(x, axis + 1), IndexMap.identity(shape))
        x = spread.reshape(*x.shape[:axis], x.shape[axis] * stride, *x.shape[axis + 1 :])
    channels, filters, *kernel = weights.shape
    grouped = np.flip(weights, tuple(spatial)).reshape(groups, channels // groups, filters, *kernel)
    flipped = np.swapaxes(grouped, 1, 2).reshape(groups * filters, channels // groups, *kernel)
    spans = np.array(windows.spans)
    plain = replace(
        windows,
        strides=[1] * windows.rank,
        before=(spans - 1 - windows.before).tolist(),
        after=(spans - windows.strides - windows.after + output_padding).tolist(),
    )
    return convolution(x, flipped, bias, plain, groups)


def max_pool(x: Tensor, windows: Windows) -> tuple[Tensor, Tensor]:
    """Each window's maximum, and where it first occurs in the flattened spatial axes."""
    wide, axes = widened(x), windows.tap_axes(x)
    taps = windows.of(wide, identity_of("maximum", wide.dtype))
    largest = np.max(taps, axes, keepdims=True)
    spatial, place, inside = x.shape[-windows.rank :], 0, True
    for source, extent in zip(windows.sources(x.shape), spatial, strict=True):
        place, inside = place * extent + source, (source >= 0) & (source < extent) & inside
    places = np.where(((taps == largest) | (taps != taps)) & inside, place, math.prod(spatial))
    return cast(np.squeeze(largest, axes), x.dtype), np.min(places, axes)


@rounds_once
def sum_pool(x: Tensor, windows: Windows) -> Tensor:
    return np.sum(windows.of(x), windows.tap_axes(x))


@rounds_once
def average_pool(x: Tensor, windows: Windows, count_padding: bool) -> Tensor:
    per_axis = []
    for axis, count in enumerate(windows.counts(x.shape)):
        extent, before = x.shape[axis - windows.rank], windows.before[axis]
        low, high = (-before, extent + windows.after[axis]) if count_padding else (0, extent)
        starts = np.arange(count) * windows.strides[axis] - before
        taps = starts[:, None] + np.arange(windows.kernel[axis]) * windows.dilations[axis]
        per_axis.append(((taps >= low) & (taps < high)).sum(1))
    sizes = functools.reduce(np.multiply.outer, per_axis).astype(x.dtype)
    return sum_pool(x, windows) / (sizes.flat[0] if sizes.min() == sizes.max() else sizes)
