"""Index maps: for each element of a view, the coordinates of the element of its source."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from workbench.ir.dtypes import Array, Shape, row_major_strides
from workbench.ir.index import Atom, Axis, Clamp, Index, Lookup, Quotient, Remainder
from workbench.ir.sizes import value_of

Point: TypeAlias = tuple[Index, ...]

#: Views are not composed into a point of a larger `size_of`.
LARGEST_POINT = 32

_CACHE_SIZE = 1 << 14


def size_of(point: Point) -> int:
    return sum(index.size for index in point)


@lru_cache(_CACHE_SIZE)
def coordinates(shape: Shape) -> Point:
    """The variables in which a map with this shape is written, one per axis."""
    return tuple(Index.of(Axis(extent, position)) for position, extent in enumerate(shape))


@lru_cache(_CACHE_SIZE)
def flatten(point: Point, strides: Shape) -> Index:
    return Index.sum(zip(point, strides, strict=True))


def unflatten(offset: Index, shape: Shape) -> Point:
    """The coordinates of the element at a row-major `offset`."""
    if 0 in shape:
        return (Index.of(0),) * len(shape)
    strides = row_major_strides(shape)
    return tuple(offset // stride % extent for stride, extent in zip(strides, shape, strict=True))


class IndexMap(NamedTuple):
    """`view[p] = source[point(p)]`, with `point` written in `coordinates(shape)`."""

    shape: Shape
    point: Point

    @staticmethod
    @lru_cache(_CACHE_SIZE)
    def identity(shape: Shape) -> IndexMap:
        return IndexMap(shape, coordinates(shape))

    @staticmethod
    def transpose(source: Shape, order: Sequence[int]) -> IndexMap:
        shape = tuple(source[axis] for axis in order)
        return IndexMap(shape, tuple(coordinates(shape)[order.index(axis)] for axis in range(len(source))))

    @staticmethod
    def reshape(source: Shape, shape: Shape) -> IndexMap:
        if math.prod(source) != math.prod(shape):
            raise ValueError(f"cannot reshape {source} to {shape}")
        return IndexMap.strided(source, shape, row_major_strides(shape), 0)

    @staticmethod
    @lru_cache(_CACHE_SIZE)
    def broadcast(source: Shape, shape: Shape) -> IndexMap:
        trailing = coordinates(shape)[len(shape) - len(source) :]
        return IndexMap(shape, tuple(i * (extent != 1) for i, extent in zip(trailing, source, strict=True)))

    @staticmethod
    def window(shape: Shape, starts: Sequence[int], steps: Sequence[int] | None = None) -> IndexMap:
        """A slice, or with negative starts a padding."""
        triples = zip(coordinates(shape), starts, steps or (1,) * len(shape), strict=True)
        return IndexMap(shape, tuple(i * step + start for i, start, step in triples))

    @staticmethod
    @lru_cache(_CACHE_SIZE)
    def strided(source: Shape, shape: Shape, strides: Shape, offset: int) -> IndexMap:
        """Any NumPy view of a C-contiguous source; `strides` and `offset` count elements."""
        return IndexMap(shape, unflatten(flatten(coordinates(shape), strides) + offset, source))

    def at(self, point: Point) -> Point:
        """The source's coordinates for the view's element at `point`."""
        return _apply(self, point)

    def then(self, view: IndexMap) -> IndexMap:
        """The map of `view`, taken of this view."""
        return IndexMap(view.shape, self.at(view.point))

    def within(self, source: Shape) -> bool:
        """Whether the map provably stays inside a source of that shape."""
        return 0 in self.shape or _is_within(self.point, source)

    def evaluate(self) -> tuple[Array, ...]:
        """The source's coordinates as integer arrays of the view's shape."""
        shape = tuple(map(value_of, self.shape))
        grids = np.indices(shape, dtype=np.int64, sparse=True)
        values = {Axis(extent, position): grids[position] for position, extent in enumerate(self.shape)}
        return tuple(np.broadcast_to(evaluate_index(i, values), shape) for i in self.point)

    def __str__(self) -> str:
        return f"[{', '.join(map(str, self.point))}]"


@lru_cache(_CACHE_SIZE)
def _is_within(point: Point, source: Shape) -> bool:
    return all(index.within(extent) for index, extent in zip(point, source, strict=True))


@lru_cache(_CACHE_SIZE)
def _apply(index_map: IndexMap, point: Point) -> Point:
    axes = {Axis(extent, position): point[position] for position, extent in enumerate(index_map.shape)}
    return tuple(index.substitute(axes) for index in index_map.point)


def evaluate_index(index: Index, values: Mapping[Any, Any]) -> Any:
    """`index` on integers or integer arrays, given for each axis and each looked-up value."""

    def evaluate(atom: Atom) -> Any:
        match atom:
            case Axis():
                return values[atom]
            case Quotient(inner, divisor):
                return evaluate_index(inner, values) // value_of(divisor)
            case Remainder(inner, divisor):
                return evaluate_index(inner, values) % value_of(divisor)
            case Clamp(inner, extent):
                return np.clip(evaluate_index(inner, values), 0, value_of(extent) - 1)
            case Lookup(value, extent):
                return np.clip(values[value], 0, value_of(extent) - 1)

    return sum(
        (evaluate(atom) * value_of(factor) for atom, factor in index.terms), start=value_of(index.constant)
    )
