"""Arranges a kernel's values into stages: the loops that a program runs, one after another.

Each value goes into the outermost loop that binds its axes. Folds that do not need each other share a
stage, and stores come last. A costly value that a later stage needs again is kept in program-local scratch.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeAlias

from workbench.ir.index import Axis
from workbench.ir.kernel import Fold, Kernel, Load, Store, Tiled, Value
from workbench.ir.primitives import require
from workbench.ir.sizes import estimate

#: Recomputing up to this many additions' worth is no dearer than a trip through scratch.
RECOMPUTE_LIMIT = 4


class Scratch(NamedTuple):
    """A program-local array that holds `value` for each point of `axes`."""

    value: Value
    axes: tuple[Axis, ...]

    @property
    def size(self) -> int:
        return math.prod(axis.extent for axis in self.axes)


@dataclass(eq=False, slots=True)
class Define:
    value: Value
    keep: list[Scratch] = field(default_factory=list)


class Recall(NamedTuple):
    scratch: Scratch


class Accumulate(NamedTuple):
    """Combine the operand of `fold` into its running total."""

    fold: Value


class Stage(NamedTuple):
    """A loop. Its `folds` start before it, and a `Define` after it finishes each."""

    axis: Axis
    body: tuple[LoopItem, ...]
    folds: tuple[Value, ...] = ()
    parallel: bool = False  # an axis of the grid


#: What the body of a loop consists of.
LoopItem: TypeAlias = Define | Recall | Accumulate | Store | Stage


class _Task(NamedTuple):
    """An item that is to run once for each point of `axes`."""

    item: Accumulate | Store
    axes: tuple[Axis, ...]

    @property
    def operands(self) -> tuple[Value, ...]:
        return self.item.fold.operands if isinstance(self.item, Accumulate) else self.item.operands


def arrange(
    kernel: Kernel,
    scratch_limit: int,
    bound: tuple[Axis, ...] = (),
    given: frozenset[Value] = frozenset(),
    *,
    early_stores: bool = False,
) -> tuple[LoopItem, ...]:
    """The kernel's body, inside loops over `bound`. No scratch array is over `scratch_limit` elements.

    A `Tiled` or a `given` value is one item: where it comes from is the target's affair. With
    `early_stores`, stores share the stage of the last folds where that saves a whole stage.
    """
    tasks = [
        _Task(store, (*kernel.grid, *(axis for axis in store.axes if axis not in kernel.grid)))
        for store in kernel.stores
    ]
    return _Scope(bound, frozenset(), {}, scratch_limit, len(kernel.grid), given, early_stores).build(tasks)


def walk(
    body: Sequence[LoopItem], loops: tuple[Stage, ...] = ()
) -> Iterator[tuple[LoopItem, tuple[Stage, ...]]]:
    """Every item in the order in which it runs, with the stages around it."""
    for item in body:
        yield item, loops
        if isinstance(item, Stage):
            yield from walk(item.body, (*loops, item))


@dataclass
class _Scope:
    bound: tuple[Axis, ...]
    available: frozenset[Value]  # defined by enclosing scopes
    earlier: Mapping[Value, tuple[Define, Scratch]]  # defined by finished stages, and worth keeping
    scratch_limit: int
    parallel_depth: int  # how many grid axes are still to be entered
    given: frozenset[Value]
    early_stores: bool

    def build(self, tasks: Sequence[_Task]) -> tuple[LoopItem, ...]:
        bound = frozenset(self.bound)
        # A value's round is the number of stages that must finish, one after another, before it is known.
        rounds: dict[Value, int] = {}
        local: dict[int, list[Value]] = {}
        for value in self._needed(tasks):
            rounds[value] = max([rounds.get(operand, 0) for operand in value.operands], default=0)
            if value.axes <= bound:
                rounds[value] += self._is_folded(value)
                local.setdefault(rounds[value], []).append(value)

        body: list[LoopItem] = []
        looping = [task for task in tasks if task.axes]
        for number, values in sorted(local.items()):
            staged = [_Task(Accumulate(fold), _fold_axes(fold)) for fold in values if self._is_folded(fold)]
            is_known = all(rounds.get(value, 0) < number for task in looping for value in task.operands)
            if is_known and number == max(local) and self._can_share(staged, looping):
                staged, looping = [*staged, *looping], []
            body += self._stages(staged, start=True)
            body += [self._define(value) for value in values]
            self.available = self.available.union(values)
        body += self._stages(looping, start=False)
        return (*body, *(task.item for task in tasks if not task.axes))

    def _can_share(self, folds: Sequence[_Task], tasks: Sequence[_Task]) -> bool:
        """Whether `tasks` are stores that can run in the one stage of `folds`.

        Storage is shared on the promise that an element is read before it is stored. That still holds,
        since each pass of the stage stores last, and no loop follows it.
        """
        return (
            self.early_stores
            and not self.parallel_depth
            and all(isinstance(task.item, Store) and not task.item.scatters for task in tasks)
            and len({task.axes for task in (*folds, *tasks)}) == 1
        )

    def _needed(self, tasks: Sequence[_Task]) -> list[Value]:
        found: set[Value] = set()
        pending = [value for task in tasks for value in task.operands]
        while pending:
            value = pending.pop()
            if value not in found and value not in self.available:
                found.add(value)
                if not (value in self.earlier or value in self.given or isinstance(value.action, Tiled)):
                    pending += value.operands
        return sorted(found, key=lambda value: value.number)

    def _is_folded(self, value: Value) -> bool:
        return isinstance(value.action, Fold) and value not in self.earlier and value not in self.given

    def _define(self, value: Value) -> LoopItem:
        if value not in self.earlier:
            return Define(value)
        definition, scratch = self.earlier[value]
        if scratch not in definition.keep:
            definition.keep.append(scratch)
        return Recall(scratch)

    def _stages(self, tasks: Sequence[_Task], *, start: bool) -> list[Stage]:
        groups: dict[Axis, list[_Task]] = {}
        for task in tasks:
            groups.setdefault(task.axes[0], []).append(_Task(task.item, task.axes[1:]))
        stages = []
        for axis, group in groups.items():
            require(axis not in self.bound, "a loop is nested inside another over the same axis")
            parallel = not start and self.parallel_depth > 0
            depth = self.parallel_depth - 1 if parallel else 0
            earlier = {} if parallel else self.earlier
            inner = replace(self, bound=(*self.bound, axis), earlier=earlier, parallel_depth=depth)
            body = inner.build(group)
            folds = [task.item.fold for task in group if start and isinstance(task.item, Accumulate)]
            stages.append(Stage(axis, body, tuple(folds), parallel))
            if start:
                self.earlier = {**self._worth_keeping(stages[-1]), **self.earlier}
        return stages

    def _worth_keeping(self, stage: Stage) -> dict[Value, tuple[Define, Scratch]]:
        costs: dict[Value, float] = {}
        worthy: dict[Value, tuple[Define, Scratch]] = {}
        for item, loops in walk([stage]):
            if isinstance(item, Define):
                value = item.value
                own = RECOMPUTE_LIMIT + 1 if _is_dear(value) else value.cost
                costs[value] = own + sum(costs.get(operand, 0) for operand in set(value.operands))
                scratch = Scratch(value, tuple(loop.axis for loop in loops if loop.axis in value.axes))
                if costs[value] > RECOMPUTE_LIMIT and estimate(scratch.size) <= self.scratch_limit:
                    worthy.setdefault(value, (item, scratch))
        return worthy


def _is_dear(value: Value) -> bool:
    return isinstance(value.action, Fold) or (isinstance(value.action, Load) and bool(value.operands))


def _fold_axes(value: Value) -> tuple[Axis, ...]:
    assert isinstance(value.action, Fold)
    return value.action.axes
