"""Rectangular parts of an array, and how slices and updates cut them."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from typing import NamedTuple

from workbench.ir.dtypes import Shape
from workbench.ir.index import Axis
from workbench.ir.index_map import IndexMap, coordinates


class Box(NamedTuple):
    starts: Shape
    shape: Shape

    @staticmethod
    def whole(shape: Shape) -> Box:
        return Box((0,) * len(shape), shape)

    @staticmethod
    def of(window: IndexMap) -> Box | None:
        """None unless the map is a slice with unit steps that keeps every axis."""
        box = Box(tuple(index.constant for index in window.point), window.shape)
        return box if len(box.starts) == len(box.shape) and box.window == window else None

    @property
    def window(self) -> IndexMap:
        return IndexMap.window(self.shape, self.starts)

    @property
    def stops(self) -> Shape:
        return tuple(start + extent for start, extent in zip(self.starts, self.shape, strict=True))

    def along(self, axes: Sequence[int]) -> Box:
        return Box(tuple(self.starts[axis] for axis in axes), tuple(self.shape[axis] for axis in axes))

    def inside(self, outer: Box) -> Box:
        """In the coordinates of a box around it."""
        return Box(
            tuple(own - start for own, start in zip(self.starts, outer.starts, strict=True)), self.shape
        )

    def meet(self, other: Box) -> Box | None:
        starts, stops = tuple(map(max, self.starts, other.starts)), map(min, self.stops, other.stops)
        shape = tuple(stop - start for start, stop in zip(starts, stops, strict=True))
        return Box(starts, shape) if all(extent > 0 for extent in shape) else None

    def without(self, other: Box) -> list[Box]:
        """Up to two slabs per axis, which cover once what `other` leaves."""
        hole = self.meet(other)
        if hole is None:
            return [self]
        slabs = []
        for axis in range(len(self.shape)):
            for start, stop in ((self.starts[axis], hole.starts[axis]), (hole.stops[axis], self.stops[axis])):
                starts = (*hole.starts[:axis], start, *self.starts[axis + 1 :])
                shape = (*hole.shape[:axis], stop - start, *self.shape[axis + 1 :])
                slabs += [Box(starts, shape)] * (stop > start)
        return slabs


class Slicing(NamedTuple):
    """A view that takes a box of its source, and may reorder its axes or add and drop those of length 1."""

    shape: Shape
    taken: Box
    axes: tuple[int | None, ...]  # for each of the source's, the view's that runs along it

    @staticmethod
    def of(view: IndexMap) -> Slicing | None:
        runs = [(index - index.constant).as_axis for index in view.point]
        long = [Axis(extent, number) for number, extent in enumerate(view.shape) if extent != 1]
        if sorted(filter(None, runs), key=lambda axis: axis.number) != long or sum(
            bool(i.terms) for i in view.point
        ) != len(long):
            return None
        taken = Box(tuple(i.constant for i in view.point), tuple(axis.extent if axis else 1 for axis in runs))
        return Slicing(view.shape, taken, tuple(axis.number if axis else None for axis in runs))

    def seen(self, source: Box) -> Box | None:
        """What the view shows of a box of its source."""
        shared = source.meet(self.taken)
        if shared is None:
            return None
        ends = dict(zip(self.axes, zip(*shared.inside(self.taken), strict=True), strict=True))
        kept = [ends.get(axis, (0, 1)) for axis in range(len(self.shape))]
        return Box(tuple(start for start, _ in kept), tuple(extent for _, extent in kept))

    def behind(self, box: Box) -> Box:
        """The box of the source that a box of the view shows."""
        starts = [0 if axis is None else box.starts[axis] for axis in self.axes]
        shape = tuple(1 if axis is None else box.shape[axis] for axis in self.axes)
        return Box(tuple(map(operator.add, starts, self.taken.starts)), shape)

    def arranging(self, shape: Shape) -> IndexMap:
        """The view that turns what is `behind` a box of this shape into that box."""
        point = coordinates((*shape, 1))
        return IndexMap(shape, tuple(point[-1 if axis is None else axis] for axis in self.axes))

    def undoing(self, shape: Shape) -> IndexMap:
        """The inverse of `arranging`, for a box of the source with this shape."""
        along, zero = dict(zip(self.axes, coordinates(shape), strict=True)), coordinates((1,))[0]
        return IndexMap(shape, tuple(along.get(axis, zero) for axis in range(len(self.shape))))
