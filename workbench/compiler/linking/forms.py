"""Says which segments of a graph can share one planned body.

Segments have one form if they differ only in the arrays that they are given, in scalar constants, and in
where their views and updates start. Those that vary are the form's knobs: a constant is then read from a
table, and a view from a window that moves.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

import numpy as np

from workbench.analysis.relation import is_write
from workbench.ir import primitives
from workbench.ir.dtypes import Shape
from workbench.ir.graph import Graph
from workbench.ir.index_map import IndexMap
from workbench.ir.primitives import Constant, Reindex
from workbench.ir.sizes import is_fixed
from workbench.ir.store import Node

#: A node of a segment by its index, and one of its operands by position, or `OWN_MAP` for an update's map.
Site: TypeAlias = tuple[int, int]
OWN_MAP = -1

_NO_VIEWS = -1
_NO_WORK = {Reindex, Constant, primitives.Input, primitives.Iota}


def does_work(node: Node) -> bool:
    """Anything else is never stored between segments: each makes it again, or is given it."""
    kind = type(node.primitive)
    return kind not in _NO_WORK and (kind is not primitives.Allocate or bool(node.operands))


class Reading(NamedTuple):
    """An operand, taken apart."""

    base: Node
    views: tuple[Node, ...] = ()  # innermost first
    form: int = _NO_VIEWS  # of the views, without where the innermost starts
    starts: Shape | None = None  # None if there is no view on the base that could move
    scalar: Constant | None = None  # the base, if it is a scalar constant


class FormTable:
    """Numbers the forms of a graph's nodes and operands."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self._numbers: dict[Hashable, int] = {}
        self._maps: dict[IndexMap, tuple[int, Shape]] = {}
        self.readings: dict[Node, Reading] = {}  # of the nodes that do no work
        self.tokens: dict[Node, int] = {}  # of those that do; equal where two steps would be alike
        for node in graph:
            if does_work(node):
                self.tokens[node] = self.number((self._abstract(node), node.type, graph.origin(node).line))
            else:
                self.readings[node] = self._read(node)

    def number(self, form: Hashable) -> int:
        return self._numbers.setdefault(form, len(self._numbers))

    def base(self, node: Node) -> Node:
        reading = self.readings.get(node)
        return reading.base if reading else node

    def split(self, index_map: IndexMap) -> tuple[int, Shape]:
        """A map's form, and where it starts."""
        if index_map not in self._maps:
            starts = tuple(index.constant for index in index_map.point)
            form = index_map.shape, *(index.terms for index in index_map.point)
            # One that starts at a run-time size stays there.
            self._maps[index_map] = self.number(form if is_fixed(*starts) else index_map), starts
        return self._maps[index_map]

    def _abstract(self, node: Node) -> Hashable:
        if isinstance(node.primitive, primitives.Update):
            return "update", self.split(node.primitive.map)[0]
        return "copy" if isinstance(node.primitive, primitives.Allocate) else node.primitive

    def _read(self, node: Node) -> Reading:
        view = node.primitive
        if not isinstance(view, Reindex):
            return Reading(node, scalar=view if isinstance(view, Constant) and not node.shape else None)
        source = node.operands[0]
        inner = self.readings.get(source) or Reading(source)
        is_count = isinstance(source.primitive, primitives.Iota) and not node.shape and view.fill is None
        if is_count and is_fixed(view.map.point[0].constant):
            return Reading(node, scalar=Constant.of(np.array(view.map.point[0].constant, node.dtype)))
        if inner.views or view.fill is not None or inner.scalar:
            return inner._replace(views=(*inner.views, node), form=self.number((inner.form, view)))
        return Reading(source, (node,), *self.split(view.map))


@dataclass(eq=False)
class Segment:
    nodes: Sequence[Node]
    kept: set[int]  # the nodes that later segments or the caller need
    key: tuple[Hashable, ...] = ()
    externals: list[Node] = field(default_factory=list)  # the arrays that it is given
    knobs: dict[Site, Constant | Shape] = field(default_factory=dict)


def _describe(segment: Segment, forms_table: FormTable, checks: dict[Node, list[tuple[str, str]]]) -> None:
    """Fill in the segment's key, externals and knobs."""
    tokens, readings, knobs = forms_table.tokens, forms_table.readings, segment.knobs
    known: dict[Node, Hashable] = {}
    key: list[Hashable] = []
    for index, node in enumerate(segment.nodes):
        key.append(tokens[node])
        for position, operand in enumerate(node.operands):
            if reading := readings.get(operand):
                operand, _, form, starts, scalar = reading
                if form != _NO_VIEWS:
                    key.append(~form)  # negative, so never taken for a token
                if scalar:
                    knobs[index, position] = scalar
                    key.append(scalar.type)
                    continue
                if starts is not None:
                    knobs[index, position] = starts
            if operand not in known:
                known[operand] = _introduce(operand, node, segment.externals)
            key.append(known[operand])
        if isinstance(node.primitive, primitives.Update):
            knobs[index, OWN_MAP] = forms_table.split(node.primitive.map)[1]
        if node in checks:
            key.append(tuple(checks[node]))
        known[node] = (index,)
    segment.key = tuple(key)


def _introduce(base: Node, user: Node, externals: list[Node]) -> Hashable:
    # The planner may pack a product's constant operand, so it must see it.
    is_weight = isinstance(base.primitive, Constant) and isinstance(user.primitive, primitives.Contract)
    if is_weight or isinstance(base.primitive, primitives.Iota):
        return base
    externals.append(base)
    return len(externals), base.type


@dataclass(eq=False)
class Form:
    """What the segments that share a body have in common."""

    members: list[Segment]
    kept: list[int]
    chains: dict[int, list[int]]  # for an external, the writes that lead from it to a kept node
    tabled: dict[Site, int] = field(default_factory=dict)  # constants that vary, each with its table
    moving: dict[Site, int] = field(default_factory=dict)  # maps that move, each with its window


def forms_of(segments: Iterable[Segment], forms_table: FormTable) -> list[Form]:
    alike: dict[Hashable, list[Segment]] = defaultdict(list)
    for segment in segments:
        alike[segment.key].append(segment)
    pending: list[tuple[list[Segment], list[int]]] = []
    for members in alike.values():
        # A last step often leaves less behind than the others. It shares their body all the same.
        counts = Counter(index for member in members for index in member.kept)
        usual = {index for index, count in counts.items() if 2 * count > len(members)}
        pending += [
            (part, sorted(part[0].kept | usual))
            for part in _parts(members, [frozenset(m.kept - usual) for m in members])
        ]
    forms = []
    while pending:
        members, kept = pending.pop()
        form = Form(members, kept, _chains(members[0], kept))
        if stuck := _find_knobs(form, forms_table):
            pending += [
                (part, kept) for part in _parts(members, [tuple(m.knobs[s] for s in stuck) for m in members])
            ]
        else:
            forms.append(form)
    return forms


def _parts(members: list[Segment], labels: Sequence[Hashable]) -> Iterable[list[Segment]]:
    parts: dict[Hashable, list[Segment]] = defaultdict(list)
    for member, label in zip(members, labels, strict=True):
        parts[label].append(member)
    return parts.values()


def _chains(segment: Segment, kept: list[int]) -> dict[int, list[int]]:
    indices = {node: index for index, node in enumerate(segment.nodes)}
    externals = {node: number for number, node in enumerate(segment.externals)}
    chains = {}
    for index in kept:
        chain, node = [], segment.nodes[index]
        while node in indices and is_write(node):
            chain.append(indices[node])
            node = node.operands[0]
        if chain and node in externals:
            chains[externals[node]] = chain[::-1]
    return chains


def _find_knobs(form: Form, forms_table: FormTable) -> list[Site]:
    """Fill in the form's tables and windows. Returns the maps that move but can have no window."""
    first = form.members[0]
    tables: dict[Hashable, int] = {}
    travels: dict[Site, bytes] = {}
    columns = zip(*(member.knobs.values() for member in form.members), strict=True)
    for site, column in zip(first.knobs, columns, strict=True):
        if column.count(column[0]) == len(column):
            continue
        if isinstance(column[0], Constant):
            form.tabled[site] = tables.setdefault(column, len(tables))
        else:
            travels[site] = (np.array(column) - column[0]).tobytes()
    if not travels:
        return []

    # All accesses to an array that is written in place go through one window, so they must move together.
    owners = {node: number for number, node in enumerate(first.externals)}
    owners |= {first.nodes[index]: number for number, chain in form.chains.items() for index in chain}
    links = {index for chain in form.chains.values() for index in chain}
    owner_of: dict[Site, int | None] = {}
    for index, node in enumerate(first.nodes):
        for position, operand in enumerate(node.operands):
            site = index, OWN_MAP if position == 0 and index in links else position
            owner_of[site] = owners.get(forms_table.base(operand))
    ways: dict[int | None, set[bytes | None]] = defaultdict(set)
    for site, owner in owner_of.items():
        ways[owner].add(travels.get(site))
    for number, chain in form.chains.items():
        if not set(form.kept).isdisjoint(chain[:-1]):
            ways[number].add(None)  # an earlier version is copied whole

    windows: dict[Hashable, int] = {}
    stuck = []
    for site, travel in travels.items():
        owner = owner_of.get(site)
        if owner is None or (owner in form.chains and len(ways[owner]) > 1):
            stuck.append(site)
        else:
            form.moving[site] = windows.setdefault((owner, travel), len(windows))
    return stuck


def segments_of(
    work: Sequence[Node], spans: Iterable[tuple[int, int]], last_use: dict[Node, int], forms_table: FormTable
) -> list[Segment]:
    checks: dict[Node, list[tuple[str, str]]] = defaultdict(list)
    for failed, error, message in forms_table.graph.roots.checks:
        checks[failed].append((error, message))
    segments = []
    for start, stop in spans:
        nodes = work[start:stop]
        segment = Segment(nodes, {i for i, node in enumerate(nodes) if last_use.get(node, 0) >= stop})
        _describe(segment, forms_table, checks)
        segments.append(segment)
    return segments


def last_uses(work: Sequence[Node], forms_table: FormTable) -> dict[Node, int]:
    """For each array, the position of the last node that reads it; past the end if the caller needs it."""
    readings = forms_table.readings
    last = {
        readings[operand].base if operand in readings else operand: position
        for position, node in enumerate(work)
        for operand in node.operands
    }
    outputs, writes, checks, _ = forms_table.graph.roots
    needed = [
        *outputs,
        *(final for _, final in writes),
        *(r.failed for r in checks if r.failed in readings),
    ]
    return last | {forms_table.base(node): len(work) for node in needed}
