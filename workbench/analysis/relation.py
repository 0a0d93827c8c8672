"""The access and effect relation. Every "may this move past that" question is a query on it.

One walk of a program gives two tables. It is taken twice: of the graph, read as the schedule that has
one statement per operation, to decide what may fuse; and of the grouped schedule, to decide what may
share storage.
"""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from typing import Generic, NamedTuple, TypeVar, assert_never

from workbench.analysis.overlap import disjoint
from workbench.analysis.reads import viewed_base
from workbench.ir import primitives
from workbench.ir.graph import Graph
from workbench.ir.index_map import Point, coordinates
from workbench.ir.kernel import Buffer, Kernel, Load, Store, Tiled, needed_by
from workbench.ir.nest import Nest
from workbench.ir.nest_walks import buffers_in, buffers_written
from workbench.ir.schedule import Check, Host, Statement
from workbench.ir.stages import Define, arrange, walk
from workbench.ir.store import Node

Storage = TypeVar("Storage", Node, Buffer)


class Access(NamedTuple):
    position: int  # of the statement
    point: Point
    writes: bool
    step: int = 0  # the order within a kernel
    scatters: bool = False


class EffectKind(Enum):
    HOST_CALL = "host call"
    RAISE = "check that may raise"


class Effect(NamedTuple):
    """What a statement does that is no buffer access."""

    position: int
    kind: EffectKind


class Relation(Generic[Storage]):
    def __init__(self) -> None:
        self.accesses: dict[Storage, list[Access]] = defaultdict(list)  # in program order
        self.effects: list[Effect] = []

    def between(self, storage: Storage, after: int, before: int) -> Iterator[Access]:
        """The accesses of the statements strictly between two positions."""
        accesses = self.accesses.get(storage, [])
        for number in range(bisect_right(accesses, after, key=lambda access: access.position), len(accesses)):
            if accesses[number].position >= before:
                break
            yield accesses[number]

    def overwritten_between(self, storage: Storage, point: Point, after: int, before: int) -> int | None:
        """The first statement between two positions that may write what is read at `point`."""
        accesses = self.between(storage, after, before)
        return next((a.position for a in accesses if a.writes and not disjoint(a.point, point)), None)

    def effects_between(self, after: int, before: int) -> Sequence[Effect]:
        first, last = (bisect_right(self.effects, p, key=lambda e: e.position) for p in (after, before - 1))
        return self.effects[first:last]

    def span(self, storage: Storage) -> tuple[int, int]:
        """The first and the last statement that touch `storage`."""
        accesses = self.accesses[storage]
        return accesses[0].position, accesses[-1].position

    def within(self, storage: Storage, position: int) -> list[Access]:
        return list(self.between(storage, position - 1, position + 1))


def may_overwrite(write: Access, reads: Iterable[Access]) -> bool:
    """Whether a kernel's write is safe on the storage of that kernel's `reads`.

    Programs run in any order, so an element may be read only by the step that is about to write it.
    A scatter can come back to an element.
    """
    in_order = not write.scatters and all(index.is_affine for index in write.point)
    return all(
        disjoint(read.point, write.point)
        or (in_order and read.point == write.point and read.step < write.step)
        for read in reads
    )


class TraceRelation(Relation[Node]):
    """Of a graph in which each update writes its base in place. A chain of versions is named by its first."""

    def __init__(self, graph: Graph) -> None:
        super().__init__()
        self.nodes = list(graph)
        self.position = {node: position for position, node in enumerate(self.nodes)}
        self.storage: dict[Node, Node] = {}
        flags = {check.failed for check in graph.roots.checks}
        for position, node in enumerate(self.nodes):
            self.storage[node] = node
            if is_write(node):
                storage = self.storage[node] = self.storage[node.operands[0]]
                self.accesses[storage].append(Access(position, written_point(node), writes=True))
            elif isinstance(node.primitive, primitives.HostCall):
                self.effects.append(Effect(position, EffectKind.HOST_CALL))
            if node in flags:
                self.effects.append(Effect(position, EffectKind.RAISE))

    def reads(self, node: Node) -> Iterator[tuple[Node, Point]]:
        """The storage that `node` reads through its views, among that which anything writes."""
        for operand in node.operands:
            base = viewed_base(operand)
            if self.storage[base] not in self.accesses:
                continue
            if isinstance(operand.primitive, primitives.Reindex) and operand.operands[0] is base:
                yield self.storage[base], operand.primitive.map.point
            else:
                yield self.storage[base], coordinates(base.shape)


def is_write(node: Node) -> bool:
    """Whether `node` is the next version of its first operand."""
    return isinstance(node.primitive, primitives.Update | primitives.Scatter)


def versions_of_arguments(graph: Graph) -> set[Node]:
    """What written arguments hold at the end, and the updates in place that lead there."""
    versions = set()
    for _, version in graph.roots.writes:
        versions.add(version)
        while is_write(version):
            versions.add(version)
            version = version.operands[0]
    return versions


def written_point(node: Node) -> Point:
    """The elements that an update writes; for a scatter, any."""
    primitive = node.primitive
    return primitive.map.point if isinstance(primitive, primitives.Update) else coordinates(node.shape)


def relation_of(statements: Sequence[Statement]) -> Relation[Buffer]:
    relation: Relation[Buffer] = Relation()
    for position, statement in enumerate(statements):
        for buffer, access in _accesses(statement, position):
            relation.accesses[buffer].append(access)
        if not isinstance(statement, Kernel):
            kind = EffectKind.HOST_CALL if isinstance(statement, Host) else EffectKind.RAISE
            relation.effects.append(Effect(position, kind))
    return relation


def _accesses(statement: Statement, position: int) -> Iterator[tuple[Buffer, Access]]:
    match statement:
        case Kernel():
            for number, (step, _) in enumerate(walk(arrange(statement, scratch_limit=0))):
                if isinstance(step, Store):
                    yield step.buffer, Access(position, step.point, True, number, step.scatters)
                elif isinstance(step, Define):
                    # A matrix tile has read all its operands before its first element is used.
                    tile = isinstance(step.value.action, Tiled)
                    for value in needed_by([step.value]) if tile else [step.value]:
                        if isinstance(load := value.action, Load):
                            yield load.buffer, Access(position, load.point, False, number)
        case Nest(_, body, private):
            written = buffers_written(body)
            for buffer in buffers_in(body):
                if buffer not in private:
                    yield buffer, Access(position, coordinates(buffer.type.shape), buffer in written, 0, True)
        case Host(_, _, operands, results):
            for buffer, index_map in operands:
                yield buffer, Access(position, index_map.point, writes=False)
            for buffer in results:
                yield buffer, Access(position, coordinates(buffer.type.shape), writes=True)
        case Check(flag):
            yield flag, Access(position, (), writes=False)
        case _:
            assert_never(statement)
