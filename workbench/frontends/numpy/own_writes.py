"""Assignments in which NumPy reads what it has just written.

NumPy first copies a source that overlaps its target, unless both are 1-d and run in the same direction. Then
it assigns element by element, so `a[::2] = a[:n]` and `a[2] = a[:, 3]` see some of their own results.
"""

import math
from collections import Counter
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from workbench.frontends.tracing.gathers import gather
from workbench.frontends.tracing.recording import Unsupported
from workbench.frontends.tracing.run_time_views import as_strided_view
from workbench.frontends.tracing.traced import traced_in
from workbench.frontends.tracing.tracer import Tracer, new_array
from workbench.ir.dtypes import row_major_strides
from workbench.ir.index import Index
from workbench.ir.primitives import Input
from workbench.ir.store import Node

ELEMENT_BY_ELEMENT = "NumPy assigns these overlapping arrays element by element, without a copy"


def may_overlap(target: Tracer, value: Any) -> bool:
    """Whether `value` is, or holds, a view of the same memory as `target`."""
    root = target.storage.root
    return any(type(item) is Tracer and item.storage.root is root for item in traced_in(value))


def as_read_while_writing(target: Tracer, source: Tracer) -> Tracer:
    """What `target[...] = source` stores. It is `source` itself if no element is read after its write."""
    if not _is_copied_in_place(target, source):
        return source
    direction = 1 if target.layout.strides[0] > 0 else -1  # NumPy turns both to face the same way
    written, read = target[::direction], source[(*[0] * (source.ndim - 1), slice(None, None, direction))]
    walk = Copying(written.size, written.layout.strides[0], read.layout.strides[0], distance(written, read))
    if type(walk.distance) is int and not walk.reads_any_write():
        return source
    origins: Any = new_array(target.recording.builder.iota(target.shape, 0))
    for _ in range(walk.longest_chain()):
        origins = np.where(walk.reads_write(origins), walk.writer(origins), origins)
    return new_array(gather(read, [origins.read()]))[::direction]  # type: ignore[no-any-return]


def _is_copied_in_place(target: Tracer, source: Tracer) -> bool:
    if target.ndim != 1 or target.size < 2 or not may_overlap(target, source):
        return False
    if source.shape[-1:] != target.shape or source.size != target.size:
        return False
    first, second = (array.layout.strides[-1] * array.itemsize for array in (target, source))
    if first == second:  # NumPy goes in whichever direction is safe
        return False
    target.recording.shortcuts.reveal_layout()
    return first * second > 0 and numpy_skips_the_copy()


@cache
def numpy_skips_the_copy() -> bool:
    """NumPy does not promise this behaviour, so the installed version is asked."""
    sample = np.arange(5)
    sample[::2] = sample[:3]
    return bool(sample[4] != 2)


def distance(start: Tracer, end: Tracer) -> Any:
    """From one view's first element to another's, in elements. A tracer, if known only at run time."""
    (first, first_offsets), (last, offsets) = _place(start), _place(end)
    offsets.subtract(first_offsets)
    return sum((new_array(steps) * stride for steps, stride in offsets.items() if stride), last - first)


def _place(view: Tracer) -> tuple[int, Counter[Node]]:
    """Where a view starts in its memory: a constant, and the factor of each run-time integer."""
    found = as_strided_view(view)
    if found is None:
        raise Unsupported(ELEMENT_BY_ELEMENT)
    view, offsets = found
    strides = row_major_strides(view.storage.node.shape)
    if view.storage.argument is not None:
        argument = view.recording.inputs.given[view.storage.argument].primitive
        assert isinstance(argument, Input)
        strides = argument.strides
    corner = view.layout.map.at((Index.of(0),))
    factors: Counter[Node] = Counter()
    for offset in offsets:
        factors[offset.steps] += offset.stride
    return sum(index.constant * stride for index, stride in zip(corner, strides, strict=True)), factors


@dataclass(frozen=True)
class Copying:
    """Step `k` reads the element at `distance + k * read_stride` and writes the one at `k * write_stride`.

    Both strides are positive, and they differ. Steps and the distance may be integers or tracers.
    """

    length: int
    write_stride: int
    read_stride: int
    distance: Any

    def writer(self, step: Any) -> Any:
        """The step that writes what `step` reads, if any does."""
        return (self.distance + step * self.read_stride) // self.write_stride

    def reads_write(self, step: Any) -> Any:
        """Whether `step` reads an element that an earlier step wrote."""
        writer = self.writer(step)
        is_written = (writer * self.write_stride == self.distance + step * self.read_stride) & (
            (writer >= 0) & (writer < self.length)
        )
        # NumPy starts from the end if the target begins inside the source.
        is_backwards = (self.distance < 0) & (self.distance + self.length * self.read_stride > 0)
        return is_written & (writer != step) & ((writer > step) == is_backwards)

    def reads_any_write(self) -> bool:
        """Whether some step reads an element that was written before it.

        The steps that read the target's elements are evenly spaced, so the first and the last one decide.
        """
        common = math.gcd(self.write_stride, self.read_stride)
        period = self.write_stride // common
        phase = -self.distance // common * pow(self.read_stride // common, -1, period)
        start = max(0, -(self.distance // self.read_stride))
        stop = min(self.length, -((self.distance - self.length * self.write_stride) // self.read_stride))
        steps = range(start + (phase - start) % period, stop, period)
        return any(map(self.reads_write, (*steps[:1], *steps[-1:])))

    def longest_chain(self) -> int:
        """A bound on how many times one value is copied onward, from the step that writes it to a reader.

        The distance between those steps is a whole number that changes by the ratio of the strides.
        """
        ratio = max(self.write_stride, self.read_stride) // math.gcd(self.write_stride, self.read_stride)
        hops = 1
        while ratio**hops < self.length:
            hops += 1
        return hops
