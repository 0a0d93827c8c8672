"""Questions about a kernel's loops, and two changes that keep its results: unrolling and coalescing."""

import itertools
from collections.abc import Collection, Generator, Hashable, Iterator, Mapping
from typing import TypeAlias

from workbench.ir.index import Axis, Index
from workbench.ir.index_map import Point
from workbench.ir.kernel import (
    Action,
    Demanding,
    Fold,
    Inside,
    Kernel,
    Load,
    Position,
    Product,
    Running,
    Store,
    Tabulated,
    Value,
    Values,
    indices_of,
    resolve,
    with_lookups,
)
from workbench.ir.primitives import Elementwise
from workbench.ir.stages import Define, Stage

#: Tiles in time cut a grid along this many of its first axes.
TILED_AXES = 2

#: A value, with a constant for each unrolled axis that it varies with.
_Copy: TypeAlias = tuple[Value, tuple[tuple[Axis, int], ...]]


def loop_nests(kernel: Kernel) -> list[tuple[Axis, ...]]:
    """The axes of each store and each fold."""
    folds = [value.action.axes for value in kernel.values() if isinstance(value.action, Fold)]
    return [*(store.axes for store in kernel.stores), *folds]


def scanned_axes(kernel: Kernel) -> set[Axis]:
    """Axes along which a scan carries state."""
    return {store.value.action.axis for store in kernel.stores if isinstance(store.value.action, Running)}


def scattered_axes(kernel: Kernel) -> set[Axis]:
    """Axes along which a store may come back to an element, so that the last write must stay last."""
    return {a for store in kernel.stores if store.scatters for a in store.axes} - set(kernel.grid)


def stores_by_place(kernel: Kernel) -> list[list[Store]] | None:
    """Those that a box of the first `TILED_AXES` cuts alike. None if some store is not to a plain window."""
    groups: dict[Hashable, list[Store]] = {}
    for store in kernel.stores:
        moving = [index - index.constant for index in store.point if index.axes]
        if store.scatters or [index.as_axis for index in moving] != [a for a in store.axes if a.extent != 1]:
            return None
        groups.setdefault((store.axes, store.point[:TILED_AXES]), []).append(store)
    return list(groups.values())


def is_innermost(stage: Stage) -> bool:
    return not any(isinstance(item, Stage) for item in stage.body)


def scans_in(stage: Stage) -> list[Define]:
    return [
        item for item in stage.body if isinstance(item, Define) and isinstance(item.value.action, Running)
    ]


def unroll(kernel: Kernel, axes: Collection[Axis]) -> Kernel:
    """Write out every loop over `axes`. A sum or a product keeps its order, first element to last."""
    return _LoopRewriter(unrolled=axes).kernel(kernel) if axes else kernel


def products_of(kernel: Kernel) -> list[Product]:
    return [value.action for value in kernel.values() if isinstance(value.action, Product)]


def coalesce(kernel: Kernel) -> Kernel:
    """Merge neighbouring axes that every access walks as one, so that inner loops are long."""
    while pair := _mergeable(kernel):
        outer, inner = pair
        taken = [axis.number for value in kernel.values() for axis in value.axes]
        taken += [axis.number for nest in loop_nests(kernel) for axis in nest]
        taken += [product.axis.number for product in products_of(kernel)]
        merged = Axis(outer.extent * inner.extent, max(taken) + 1)
        parts = {outer: Index.of(merged) // inner.extent, inner: Index.of(merged) % inner.extent}
        kernel = _LoopRewriter(substitution=parts, renamed={outer: None, inner: merged}).kernel(kernel)
    return kernel


def _mergeable(kernel: Kernel) -> tuple[Axis, Axis] | None:
    """An outer axis and the next inner one that can become a single axis, if there are any."""
    nests = [kernel.grid, *loop_nests(kernel)]
    pairs = dict.fromkeys(pair for nest in nests for pair in itertools.pairwise(nest))
    if not pairs:
        return None
    offsets = {store.buffer.offset(store.point) for store in kernel.stores}
    for value in kernel.values():
        action = value.action
        offsets.update(
            [action.buffer.offset(action.point)] if isinstance(action, Load) else indices_of(action)
        )
    products = products_of(kernel)
    sides = [side for product in products for side in (product.rows, product.columns)]
    fixed = scanned_axes(kernel) | {product.axis for product in products}
    for outer, inner in pairs:
        together = all((outer, inner) in itertools.pairwise(n) for n in nests if outer in n or inner in n)
        if not together or fixed & {outer, inner}:
            continue
        # One side of a product is one axis, even where a load then has to divide, as a convolution's does.
        if any(outer in side for side in sides):
            if all((outer in side) == (inner in side) for side in sides):
                return outer, inner
        elif not any(inner in p.columns for p in products) and all(
            _walks_as_one(o, outer, inner) for o in offsets
        ):
            return outer, inner
    return None


def _walks_as_one(offset: Index, outer: Axis, inner: Axis) -> bool:
    linear = offset.is_linear_in(outer) and offset.is_linear_in(inner)
    return linear and offset.factor_of(outer) == offset.factor_of(inner) * inner.extent


class _LoopRewriter:
    """Rebuilds a kernel with some axes written out, replaced by expressions, or renamed."""

    def __init__(
        self,
        unrolled: Collection[Axis] = (),
        substitution: Mapping[Axis, Index] | None = None,
        renamed: Mapping[Axis, Axis | None] | None = None,
    ) -> None:
        self.unrolled = unrolled
        self.substitution = substitution or {}
        self.renamed = renamed or dict.fromkeys(unrolled)  # None where the loop disappears
        self.values = Values()
        self.known: dict[_Copy, Value] = {}

    def kernel(self, kernel: Kernel) -> Kernel:
        stores = []
        for store in kernel.stores:
            for fixed in self._settings(store.axes):
                new = {old: resolve(_copy(old, fixed), self._evaluate, self.known) for old in store.operands}
                point = self._point(store.point, fixed, new)
                stores.append(
                    store._replace(point=point, value=new[store.value], axes=self._loops(store.axes))
                )
        return kernel._replace(grid=self._loops(kernel.grid), stores=tuple(stores))

    def _loops(self, axes: tuple[Axis, ...]) -> tuple[Axis, ...]:
        return tuple(new for axis in axes if (new := self.renamed.get(axis, axis)))

    def _settings(self, axes: tuple[Axis, ...]) -> Iterator[dict[Axis, int]]:
        """Each combination of values of the unrolled axes among `axes`."""
        unrolled = [axis for axis in axes if axis in self.unrolled]
        for constants in itertools.product(*(range(axis.extent) for axis in unrolled)):
            yield dict(zip(unrolled, constants, strict=True))

    def _point(self, point: Point, fixed: Mapping[Axis, int], new: Mapping[Value, Value]) -> Point:
        axes = {**self.substitution, **{axis: Index.of(constant) for axis, constant in fixed.items()}}
        return with_lookups(point, axes, new)

    def _evaluate(self, copy: _Copy) -> Demanding[_Copy]:
        value, fixed = copy[0], dict(copy[1])
        action: Action = value.action
        if isinstance(action, Fold):
            return (yield from self._fold(value, action, fixed))
        if isinstance(action, Tabulated):
            body = yield value.operands[0], ()
            return self.values.make(
                Tabulated(action.axes, self._point(action.point, fixed, {})), (body,), value.origin
            )
        new = {}
        for operand in value.operands:
            new[operand] = yield _copy(operand, fixed)
        point = self._point(indices_of(action), fixed, new)
        if isinstance(action, Load):
            action = Load(action.buffer, point)
        elif isinstance(action, Position):
            action = Position(point[0], action.dtype)
        elif isinstance(action, Inside):
            action = Inside(point[0], action.extent)
        elif isinstance(action, Product):
            action = Product(
                action.axis, self._loops(action.rows), self._loops(action.columns), action.normalized
            )
        return self.values.make(action, tuple(new[operand] for operand in value.operands), value.origin)

    def _fold(self, value: Value, fold: Fold, fixed: Mapping[Axis, int]) -> Generator[_Copy, Value, Value]:
        terms = []
        for inner in self._settings(fold.axes):
            terms.append((yield _copy(value.operands[0], {**fixed, **inner})))
            if len(terms) > 1 and fold.combiner in ("add", "multiply"):
                terms = [self._combined(fold, terms, value)]
        while len(terms) > 1:  # in pairs, for a shorter chain
            terms = [*terms[2:], self._combined(fold, terms[:2], value)]
        (total,) = terms
        axes = self._loops(fold.axes)
        return self.values.make(Fold(fold.combiner, axes), (total,), value.origin) if axes else total

    def _combined(self, fold: Fold, pair: list[Value], value: Value) -> Value:
        return self.values.make(Elementwise(fold.combiner), tuple(pair), value.origin)


def _copy(value: Value, fixed: Mapping[Axis, int]) -> _Copy:
    return value, tuple(sorted(item for item in fixed.items() if item[0] in value.axes))
