"""A region is a kernel in the making: the nodes that it stores, and those that it computes on the way."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple, TypeAlias

from workbench.analysis.reads import Root, factor_points, reduced_point
from workbench.ir import primitives
from workbench.ir.index import Axis
from workbench.ir.index_map import Point
from workbench.ir.kernel import axes_of
from workbench.ir.sizes import estimate, is_short
from workbench.ir.store import Node

#: Most copies of one statement that writing out tiny axes may make.
_MOST_COPIES = 32


class Factor(IntEnum):
    """Whether a use is in an operand of a matrix product, which limits what can be computed there."""

    NONE = 0
    LEFT = 1  # computed row by row: anything, another product included
    SCORES = 2  # the left of a normalized product, seen one block at a time: no reduction
    PACKED = 3  # a right operand, or any of an inner product: pointwise only
    HALO = 4  # no operand, but a value that is computed per tile with a halo: pointwise only too


class Context(NamedTuple):
    """The loops around a use: those of a root, and those of the reductions on the way to it."""

    outer: tuple[Axis, ...]
    folded: tuple[Axis, ...] = ()
    factor: Factor = Factor.NONE


class Matrix(NamedTuple):
    """How the products of a region share out its axes. All of them must agree."""

    rows: tuple[Axis, ...]
    pinned: frozenset[Axis]  # must stay in the grid: the rows, the batch, and columns of several axes


class Reshaping(NamedTuple):
    """What a region's loops must become to take in a reduction or another root."""

    grid: tuple[Axis, ...]
    unrolled: frozenset[Axis] = frozenset()
    repeats: int = 1  # how often it would still compute each element
    matrix: Matrix | None = None


@dataclass(eq=False)
class Region:
    key: str
    position: int  # in the trace: it runs where its last root was
    grid: tuple[Axis, ...] = ()
    rigid: bool = False  # a scan, a scatter or a host call: its loops are not ours to change
    roots: list[Root] = field(default_factory=list)
    computed: set[Node] = field(default_factory=set)
    frontier: set[Node] = field(default_factory=set)  # the arrays that it would load if grouping stopped now
    demoted: tuple[Axis, ...] = ()  # once in the grid; the next loops inside a program
    unrolled: frozenset[Axis] = frozenset()
    statements: int = 0
    operations: float = 0
    loops: set[tuple[Axis, ...]] = field(default_factory=set)  # of its reductions
    largest_folded: int = 0  # bytes of the largest operand of its reductions
    matrix: Matrix | None = None
    products: list[Node] = field(default_factory=list)
    #: The values with a halo and their axes, and how far each one's rows reach past the tile's ends.
    tabulated: dict[Node, tuple[Axis, ...]] = field(default_factory=dict)
    reach: dict[Axis, tuple[int, int]] = field(default_factory=dict)

    def ordered(self, axes: tuple[Axis, ...], grid: tuple[Axis, ...] | None = None) -> tuple[Axis, ...]:
        """A root's axes, outermost loop first."""
        leading = dict.fromkeys((*(grid or ()), *self.grid, *self.demoted))
        return (*(axis for axis in leading if axis in axes), *(axis for axis in axes if axis not in leading))

    def enclosing(
        self, context: Context, axes: frozenset[Axis], grid: tuple[Axis, ...] | None = None
    ) -> Context:
        """The loops that remain around a value over `axes`, once it is hoisted as far as it goes."""
        outer, folded = list(self.ordered(context.outer, grid)), list(context.folded)
        while folded and folded[-1] not in axes:
            folded.pop()
        while outer and not folded and outer[-1] not in axes:
            outer.pop()
        return Context(tuple(outer), tuple(folded), context.factor)

    def executions(self, point: Point, contexts: Iterable[Context]) -> int:
        axes = axes_of(point)
        nests = (
            {*outer, *folded} for outer, folded, _ in (self.enclosing(context, axes) for context in contexts)
        )
        return max(math.prod(a.extent for a in nest if a in axes or a not in self.unrolled) for nest in nests)

    def copies(self, point: Point) -> int:
        return math.prod(axis.extent for axis in self.unrolled & axes_of(point)) if self.unrolled else 1

    def can_write_out(self, point: Point, folded: tuple[Axis, ...]) -> bool:
        """Whether a reduction is so short that it becomes a few plain additions."""
        count = math.prod(axis.extent for axis in folded)
        return count == 1 or (
            is_short(count) and not self.rigid and count * self.copies(point) <= _MOST_COPIES
        )

    def reshaping_for(self, point: Point, contexts: Iterable[Context]) -> Reshaping:
        """To compute a reduction at `point`, a program must own all the elements that use it."""
        axes = axes_of(point)
        grid = self.grid if self.rigid else tuple(axis for axis in self.grid if axis in axes)
        repeated = set(grid) - axes
        for context in contexts:
            outer, folded, _ = self.enclosing(context, axes, grid)
            repeated |= {*outer, *folded} - axes - self.unrolled
        tiny = frozenset(axis for axis in repeated if is_short(axis.extent) and not self.rigid)
        if math.prod(axis.extent for axis in tiny | self.unrolled) > _MOST_COPIES:
            tiny = frozenset()
        return Reshaping(grid, tiny, math.prod(max(estimate(axis.extent), 2) for axis in repeated - tiny))

    def reshape(self, reshaping: Reshaping) -> None:
        self.demoted = (*(axis for axis in self.grid if axis not in reshaping.grid), *self.demoted)
        self.grid = reshaping.grid
        self.unrolled |= reshaping.unrolled
        self.matrix = reshaping.matrix or self.matrix

    def loses_pinned(self, grid: tuple[Axis, ...]) -> str | None:
        if self.matrix and not self.matrix.pinned <= set(grid):
            return f"it runs across the rows or the batch of the matrix product in kernel {self.key}"
        if self.tabulated and grid[:1] != self.grid[:1]:
            return f"it runs across the tiles of kernel {self.key}"
        return None


class Use(NamedTuple):
    region: Region
    point: Point


Uses: TypeAlias = dict[Use, tuple[Context, ...]]


def operand_contexts(
    node: Node, region: Region, point: Point, contexts: tuple[Context, ...]
) -> list[tuple[Context, ...]]:
    """For each of `operand_reads`, the loops around it."""
    primitive, axes = node.primitive, axes_of(point)
    if isinstance(primitive, primitives.Reduce):
        folded = reduced_point(primitive, node.operands[0].shape, point)[1]
        around = (region.enclosing(context, axes) for context in contexts)
        return [tuple(context._replace(folded=(*context.folded, *folded)) for context in around)]
    if isinstance(primitive, primitives.Contract):
        along = factor_points(node.operands[0].shape[-1], point).axis
        loops = region.ordered((*contexts[0].outer, *contexts[0].folded))
        inner = any(context.factor for context in contexts)
        left = Factor.PACKED if inner else Factor.SCORES if primitive.normalized else Factor.LEFT
        return [
            (Context(tuple(axis for axis in loops if axis in axes - unseen.axes), (along,), factor),)
            for unseen, factor in ((point[-1], left), (point[-2], Factor.PACKED))
        ]
    return [contexts] * len(node.operands)
