"""Decides which axes of a function's arrays a trace treats as run-time sizes."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from typing import TypeAlias

from workbench.ir.dtypes import Shape
from workbench.ir.sizes import TINY

#: Both go by the path of an array's source.
Shapes: TypeAlias = Mapping[Hashable, Shape]
Axes: TypeAlias = Mapping[Hashable, tuple[int, ...]]


def long_axes(shapes: Shapes) -> Axes:
    """A tiny extent is always a constant, so 0 and 1 broadcast as they do in NumPy."""
    axes = {
        path: tuple(axis for axis, extent in enumerate(shape) if extent > TINY)
        for path, shape in shapes.items()
    }
    return {path: each for path, each in axes.items() if each}


class SizeHistory:
    """The shapes that a function's traces have met. A size is a constant until it is seen to change."""

    def __init__(self) -> None:
        self._first: dict[Hashable, Shape] = {}  # by path and rank
        self._varied: set[tuple[Hashable, int, int]] = set()  # a path, a rank and an axis

    def changing_axes(self, shapes: Shapes) -> Axes:
        """Takes note of one more trace."""
        for path, shape in shapes.items():
            first = self._first.setdefault((path, len(shape)), shape)
            self._varied |= {
                (path, len(shape), axis) for axis, extent in enumerate(shape) if extent != first[axis]
            }
        changing = {
            path: tuple(axis for axis in axes if (path, len(shapes[path]), axis) in self._varied)
            for path, axes in long_axes(shapes).items()
        }
        return {path: axes for path, axes in changing.items() if axes}
