"""The steps of a program as they are listed, and storage that passes values on by exchanging slots."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from workbench.compiler import flow
from workbench.compiler.linking.layout import first_calls, lay_out
from workbench.compiler.linking.storage import Place, Pool, Storage
from workbench.compiler.pieces import Linked
from workbench.compiler.repeats import find_runs
from workbench.ir.dtypes import TensorType, row_major_strides
from workbench.ir.executable import InputLayout, Slot, Swap
from workbench.ir.graph import Graph, Origin, Roots
from workbench.ir.primitives import Input


class Looped(NamedTuple):
    """As in `flow`, before storage has addresses. So is `Branched`."""

    origin: Origin
    flag: Storage | None
    passes: int
    body: tuple[Item, ...]


class Branched(NamedTuple):
    origin: Origin
    flag: Storage
    if_true: tuple[Item, ...]
    if_false: tuple[Item, ...]


#: A number stands for an invocation.
Item: TypeAlias = int | Looped | Branched | Swap


@dataclass(eq=False)
class Group:
    """Storages that have been swapped with each other. Any of them may point to the memory of any."""

    members: list[Storage]
    needs_alignment: bool = False  # a kernel that writes one of them counts on it, and an argument has none

    @property
    def arguments(self) -> list[Storage]:
        return [storage for storage in self.members if storage.given]


class Program:
    def __init__(
        self, plan: Callable[[Graph, frozenset[int]], Linked], unique: Callable[[Origin], Origin]
    ) -> None:
        self._plan, self._unique, self._pool = plan, unique, Pool()
        self._items: list[Item] = []
        self._slots: list[Storage] = []
        self._groups: dict[Storage, Group] = {}

    def add(self, item: Item) -> None:
        self._items.append(item)

    @contextmanager
    def block(self) -> Iterator[list[Item]]:
        """Collects what is added meanwhile."""
        outer, self._items = self._items, []
        yield self._items
        self._items = outer

    def invoke(self, linked: Linked, inputs: Sequence[Storage], outputs: list[Storage]) -> None:
        for position, storage in enumerate(outputs):
            self.group_of(storage).needs_alignment |= position not in linked.borrowed
        self.add(len(self._pool.invocations))
        self._pool.invoke(linked, list(map(Place, inputs)), outputs)

    def fresh(self, origin: Origin, type: TensorType) -> Storage:
        storage = self._pool.fresh(origin, type.nbytes)
        storage.strides = row_major_strides(type.shape)
        return storage

    def keep(self, storages: Iterable[Storage]) -> None:
        """They are needed at least until now."""
        for storage in storages:
            storage.last = max(storage.last, len(self._pool.invocations) - 1)

    def group_of(self, storage: Storage) -> Group:
        return self._groups.setdefault(storage, Group([storage]))

    @staticmethod
    def is_dense(storage: Storage, type: TensorType) -> bool:
        axes = zip(type.shape, storage.strides, row_major_strides(type.shape), strict=False)
        is_alike = storage.nbytes == type.nbytes and len(storage.strides) == len(type.shape)
        return is_alike and all(extent == 1 or ours == dense for extent, ours, dense in axes)

    def may_hold(self, storage: Storage, type: TensorType, is_borrowed: bool) -> bool:
        """Whether a piece may write an output there."""
        return self.is_dense(storage, type) and (is_borrowed or not self.group_of(storage).arguments)

    def dense(self, storage: Storage, type: TensorType) -> Storage:
        return storage if self.is_dense(storage, type) else self._copied(storage, type)

    def _copied(self, storage: Storage, type: TensorType) -> Storage:
        copy = self.fresh(storage.origin, type)
        self.copy([(type, storage, copy)])
        return copy

    def copy(self, copies: Sequence[tuple[TensorType, Storage, Storage]]) -> None:
        """Each is a type, a source and a target."""
        graph, writes, storages = Graph(), [], list[Storage]()
        for type, *pair in copies:
            source, target = (
                graph.add(Input(at, type, each.strides), (), self._unique(pair[0].origin.with_role("moved")))
                for at, each in enumerate(pair, len(storages))
            )
            writes.append((target, source))
            storages += pair
        graph.roots = Roots(writes=tuple(writes))
        if writes:
            self.invoke(self._plan(graph, frozenset()), storages, [])

    def move(self, sources: Sequence[Storage], homes: Sequence[Storage], types: Sequence[TensorType]) -> None:
        """Afterwards each home holds what its source held."""
        holders = list(sources)
        for number, home in enumerate(homes):
            if (source := holders[number]) is home:
                continue
            ours, theirs = self.group_of(source), self.group_of(home)
            if (theirs.needs_alignment and ours.arguments) or (theirs.arguments and ours.needs_alignment):
                source = self._copied(source, types[number])
            self._swap(source, home)
            holders = [source if holder is home else holder for holder in holders]

    def _swap(self, first: Storage, second: Storage) -> None:
        kept, other = self.group_of(first), self.group_of(second)
        if kept is not other:
            kept.members += other.members
            kept.needs_alignment |= other.needs_alignment
            self._groups.update(dict.fromkeys(other.members, kept))
        self.keep([first, second])
        self.add(Swap(self._slot(first), self._slot(second)))

    def _slot(self, storage: Storage) -> int:
        if storage.slot is None:
            storage.slot = len(self._slots)
            self._slots.append(storage)
        return storage.slot

    def memory_of(self, storage: Storage) -> Storage | None:
        """The storage at whose own memory this one points after all steps so far. None if data decides."""
        if storage.slot is None:
            return storage
        moved = _permutation(self._items, map(self._slot, self.group_of(storage).members))
        return None if moved is None else self._slots[moved[storage.slot]]

    def linked(self, inputs: tuple[InputLayout, ...]) -> Linked:
        pool = self._pool
        for storage in self._slots:
            members = self._groups[storage].members
            storage.first, storage.last = min(m.first for m in members), max(m.last for m in members)
        for storage in pool.ours:
            storage.last = min(storage.last, len(pool.invocations) - 1)
            storage.first = max(min(storage.first, storage.last), 0)
        linked, starts = lay_out(inputs, pool.invocations, pool.ours), first_calls(pool.invocations)

        def addressed(items: Iterable[Item]) -> flow.Flow:
            found: list[flow.Run | flow.Looped | flow.Branched | Swap] = []
            for item in items:
                if isinstance(item, int):
                    runs = find_runs(linked.calls[starts[item] : starts[item + 1]])
                    found += [run._replace(start=run.start + starts[item]) for run in runs]
                elif isinstance(item, Looped):
                    flag = item.flag.at if item.flag else None
                    found.append(flow.Looped(item.origin, flag, item.passes, addressed(item.body)))
                elif isinstance(item, Branched):
                    arms = addressed(item.if_true), addressed(item.if_false)
                    found.append(flow.Branched(item.origin, item.flag.at, *arms))
                else:
                    found.append(item)
            return tuple(found)

        slots = tuple(Slot(storage.given or storage.address, storage.nbytes) for storage in self._slots)
        return replace(linked, flow=addressed(self._items), slots=slots)


def _permutation(flow: Iterable[Item], slots: Iterable[int]) -> dict[int, int] | None:
    """For each slot, the one that pointed before `flow` where it points after."""
    same = {slot: slot for slot in slots}
    total = same
    for item in flow:
        moved: dict[int, int] | None = same
        if isinstance(item, Swap) and item.first in same:
            moved = same | {item.first: item.second, item.second: item.first}
        elif isinstance(item, Branched):
            moved = _permutation(item.if_true, same)
            moved = moved if moved == _permutation(item.if_false, same) else None
        elif isinstance(item, Looped):
            moved = _permutation(item.body, same)
            if moved and moved != same:
                moved = None if item.flag else {slot: _after(moved, slot, item.passes) for slot in same}
        if moved is None:
            return None
        total = {slot: total[earlier] for slot, earlier in moved.items()}
    return total


def _after(moved: dict[int, int], slot: int, passes: int) -> int:
    cycle = [slot]
    while moved[cycle[-1]] != slot:
        cycle.append(moved[cycle[-1]])
    return cycle[passes % len(cycle)]
