"""Decides which axes of a function's arrays a trace treats as run-time sizes."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from typing import TypeAlias

from workbench.ir.dtypes import Shape
from workbench.ir.sizes import TINY

#: One plan serves the sizes up to a power of this number, down to the power before.
RANGE_FACTOR = 4

#: A function's sizes keep changing once it has had this many sets of shapes within one range.
_SHAPES_IN_ONE_RANGE = 4

#: Both go by the path of an array's source.
Shapes: TypeAlias = Mapping[Hashable, Shape]
Axes: TypeAlias = Mapping[Hashable, tuple[int, ...]]


def capacity_for(extent: int) -> int:
    """The top of its range. A tiny extent is a range by itself, so 0 and 1 broadcast as they do in NumPy."""
    capacity = min(extent, TINY)
    while capacity < extent:
        capacity *= RANGE_FACTOR
    return capacity


def ranges_of(shapes: Shapes) -> Hashable:
    return tuple((path, tuple(map(capacity_for, shape))) for path, shape in shapes.items())


def long_axes(shapes: Shapes) -> Axes:
    axes = {
        path: tuple(axis for axis, extent in enumerate(shape) if extent > TINY)
        for path, shape in shapes.items()
    }
    return {path: each for path, each in axes.items() if each}


class SizeHistory:
    """The shapes that a function's traces have met. A size is a constant until sizes keep changing."""

    def __init__(self) -> None:
        self._first: dict[Hashable, Shape] = {}  # by path and rank
        self._varied: set[tuple[Hashable, int, int]] = set()  # a path, a rank and an axis
        self._seen: dict[Hashable, set[tuple[Shape, ...]]] = {}  # by `ranges_of`
        self._keeps_changing = False

    def changing_axes(self, shapes: Shapes) -> Axes:
        """Takes note of one more trace."""
        for path, shape in shapes.items():
            first = self._first.setdefault((path, len(shape)), shape)
            self._varied |= {
                (path, len(shape), axis) for axis, extent in enumerate(shape) if extent != first[axis]
            }
        if not self._keeps_changing:
            seen = self._seen.setdefault(ranges_of(shapes), set())
            seen.add(tuple(shapes.values()))
            if len(seen) < _SHAPES_IN_ONE_RANGE:
                return {}
            self._keeps_changing = True
        changing = {
            path: tuple(axis for axis in axes if (path, len(shapes[path]), axis) in self._varied)
            for path, axes in long_axes(shapes).items()
        }
        return {path: axes for path, axes in changing.items() if axes}
