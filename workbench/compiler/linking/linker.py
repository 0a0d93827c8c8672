"""Walks the segments of a graph in order, calling a planned body for each and keeping track of storage."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple, Protocol, assert_never

from workbench.compiler.linking.bodies import (
    Body,
    Drafting,
    Moving,
    Parameter,
    Spare,
    Tabled,
    Whole,
    could_alternate,
    map_of,
)
from workbench.compiler.linking.forms import Form, FormTable, Segment, Site, forms_of, segments_of
from workbench.compiler.linking.layout import lay_out
from workbench.compiler.linking.storage import Place, Pool, Storage
from workbench.compiler.pieces import Linked
from workbench.decisions.keys import Key
from workbench.decisions.ledger import Ledger
from workbench.ir.dtypes import Shape, row_major_strides
from workbench.ir.executable import Address, InputLayout
from workbench.ir.graph import Graph, Origin, Roots
from workbench.ir.index_map import coordinates, flatten
from workbench.ir.primitives import Allocate, Constant, Input, Reindex
from workbench.ir.store import Node
from workbench.transforms.control.alternating import MOST_ALTERNATING, keeps_to_one_array


class Planning(Protocol):
    """What linking needs from the planner."""

    ledger: Ledger

    def part(self, graph: Graph, borrowed: frozenset[int]) -> Linked:
        """Plan a graph. The outputs at `borrowed` may have to be written into an argument."""

    def constant(self, data: bytes) -> Address: ...

    def unique(self, origin: Origin) -> Origin: ...


class Outline(NamedTuple):
    """The nodes that do work, in the order in which they will run, and where to cut them."""

    forms_table: FormTable
    work: list[Node]
    cuts: Mapping[int, Key]  # a position in `work`, and the key of the decision behind the cut
    last_use: dict[Node, int]


class _Planned(NamedTuple):
    body: Body
    linked: Linked


def link(outline: Outline, planning: Planning) -> Linked:
    return _Linker(outline, planning).run()


class _Linker:
    def __init__(self, outline: Outline, planning: Planning) -> None:
        self.outline, self.planning, self.forms_table = outline, planning, outline.forms_table
        self.graph, self.last_use = outline.forms_table.graph, outline.last_use
        self.pool = Pool()
        self.holder: dict[Node, Storage] = {}  # of each value that is live between two segments
        self.planned: dict[Hashable, _Planned] = {}
        self.copies: dict[Hashable, Linked] = {}
        self.alternating: dict[Form, list[int]] = {}
        self.tables: dict[tuple[Form, Site], Storage] = {}

        finals = dict(self.graph.roots.writes)
        self.arguments: dict[Node, Storage] = {}
        for node in self.graph.inputs:
            assert isinstance(node.primitive, Input)
            address, strides = Address("input", node.primitive.position), node.primitive.strides
            storage = Storage(self.graph.origin(node), node.type.nbytes, strides, address, node in finals)
            self.holder[node] = self.arguments[node] = storage
            if finals.get(node) in self.forms_table.tokens and _is_dense(node.shape, strides):
                self.pool.lent_to[storage] = self.forms_table.tokens[finals[node]]

    def run(self) -> Linked:
        work, cuts = self.outline.work, self.outline.cuts
        spans = list(pairwise(sorted({0, *cuts, len(work)})))
        segments = segments_of(work, spans, self.last_use, self.forms_table)
        forms = forms_of(segments, self.forms_table)
        rows = {member: (form, row) for form in forms for row, member in enumerate(form.members)}
        for node in self.arguments:
            if node not in self.last_use:
                self.pool.release(self.holder.pop(node))
        for segment, (start, stop) in zip(segments, spans, strict=True):
            self.pool.enter(cuts.get(stop) or cuts[start])
            self._call_segment(segment, *rows[segment], stop)
        self._deliver()
        inputs = tuple(InputLayout(node.type, s.strides, s.writable) for node, s in self.arguments.items())
        return lay_out(inputs, self.pool.invocations, self.pool.ours)

    def _storage_of(self, node: Node) -> Storage:
        """Constants and empty arrays get theirs when they are first needed."""
        if node not in self.holder:
            if isinstance(node.primitive, Constant):
                strides, address = row_major_strides(node.shape), self.planning.constant(node.primitive.data)
                storage = Storage(self.graph.origin(node), node.type.nbytes, strides, address, writable=False)
            else:
                assert isinstance(node.primitive, Allocate)
                storage = self._allocate(node, None)
            self.holder[node] = storage
        return self.holder[node]

    def _allocate(self, node: Node, source: Hashable, borrower: int | None = None) -> Storage:
        return self.pool.allocate(self.graph.origin(node), node.type, source, borrower)

    def _copy(self, node: Node, source: Storage) -> Storage:
        key = node.type, source.strides
        if key not in self.copies:
            draft = Drafting(self.forms_table, self.planning.unique)
            draft.graph.roots = Roots((draft.given(node, *key),))
            self.copies[key] = self.planning.part(draft.graph, frozenset())
        copy = self._allocate(node, self.copies[key])
        self.pool.invoke(self.copies[key], [Place(source)], [copy])
        return copy

    def _call_segment(self, segment: Segment, form: Form, row: int, stop: int) -> None:
        """`row` is the segment's place among the members of its form, and `stop` its end in the work."""
        storages = [self._storage_of(node) for node in segment.externals]
        dying = {n for n, node in enumerate(segment.externals) if self.last_use[node] < stop}
        spent = [storages[number] for number in sorted(dying)]
        written = {n: self._writable(segment, form, n, storages, n in dying) for n in form.chains}
        alternating = tuple(number for number in form.chains if written[number] is not storages[number])
        body, linked = self._plan(segment, form, storages, alternating)

        inputs = [
            self._place_of(parameter, segment, form, row, storages, written) for parameter in body.parameters
        ]

        spent = [storage for storage in spent if storage not in written.values()]
        for number in alternating:  # the old version waits as the spare of the new one
            if storages[number] in spent and storages[number].writable:
                spent.remove(storages[number])
                written[number].spare = storages[number], _writes_of(segment, form, number)
        outputs = [
            self._result_storage(linked, position, segment.nodes[index], inputs, spent)
            for position, index in enumerate(body.results)
        ]
        self.pool.invoke(linked, inputs, outputs)

        for number in dying:
            del self.holder[segment.externals[number]]
        for storage in spent:
            self.pool.release(storage)
        finals = [(form.chains[number][-1], storage) for number, storage in written.items()]
        for index, storage in (*finals, *zip(body.results, outputs, strict=True)):
            if index in segment.kept:
                self.holder[segment.nodes[index]] = storage
            else:
                self.pool.release(storage)

    def _place_of(
        self,
        parameter: Parameter,
        segment: Segment,
        form: Form,
        row: int,
        storages: list[Storage],
        written: dict[int, Storage],
    ) -> Place:
        match parameter:
            case Whole(number):
                return Place(storages[number])
            case Spare(number):
                return Place(written[number])
            case Moving(number, site, corner):
                storage, starts = storages[number], segment.knobs[site]
                assert not isinstance(starts, Constant)
                axes = zip(starts, corner, storage.strides, strict=True)
                element = sum((start + shift) * stride for start, shift, stride in axes)
                return Place(storage, element * segment.externals[number].dtype.itemsize)
            case Tabled(site):
                table = self._table(form, site)
                return Place(table, row * table.nbytes // len(form.members))
            case _:
                assert_never(parameter)

    def _writable(
        self, segment: Segment, form: Form, number: int, storages: list[Storage], dies: bool
    ) -> Storage:
        """Where a chain of writes on an external goes: into its own storage, a copy of it, or its spare.

        A copy that the segment must also read takes the external's place in `storages`.
        """
        node, storage = segment.externals[number], storages[number]
        if number in self._alternating(form) and _is_dense(node.shape, storage.strides):
            if storage.spare and storage.spare[1] == _writes_of(segment, form, number):
                spare, storage.spare = storage.spare[0], None
                return spare
            self.pool.drop_spare(storage)
            return self._copy(node, storage)
        self.pool.drop_spare(storage)
        if not (dies and storage.writable):
            storages[number] = self._copy(node, storage)
        return storages[number]

    def _alternating(self, form: Form) -> list[int]:
        """The externals whose next version is written into a second array, the two then changing places."""
        if form not in self.alternating:
            chosen = self.alternating[form] = []
            for number, chain in form.chains.items():
                worthwhile = len(form.members) > 2 and len(chosen) < MOST_ALTERNATING
                if worthwhile and could_alternate(form, number, self.forms_table):
                    write = form.members[0].nodes[chain[0]]
                    if not keeps_to_one_array(write, self.graph.origin(write), self.planning.ledger):
                        chosen.append(number)
        return self.alternating[form]

    def _plan(
        self, segment: Segment, form: Form, storages: list[Storage], alternating: tuple[int, ...]
    ) -> _Planned:
        strides = tuple(storage.strides for storage in storages)
        key = form, strides, alternating
        if key not in self.planned:
            body = Body(form, segment, strides, alternating, self.forms_table, self.planning.unique)
            tokens = [self.forms_table.tokens[segment.nodes[index]] for index in body.results]
            borrowed = frozenset(p for p, token in enumerate(tokens) if token in self.pool.lent_to.values())
            self.planned[key] = _Planned(body, self.planning.part(body.graph, borrowed))
        return self.planned[key]

    def _table(self, form: Form, site: Site) -> Storage:
        if (form, site) not in self.tables:
            column = (member.knobs[site] for member in form.members)
            data = b"".join(entry.data for entry in column if isinstance(entry, Constant))
            self.tables[form, site] = Storage(Origin(0), len(data), (), self.planning.constant(data), False)
        return self.tables[form, site]

    def _result_storage(
        self, linked: Linked, position: int, node: Node, inputs: list[Place], spent: list[Storage]
    ) -> Storage:
        """For the output at `position`: a `spent` input that it can overwrite, or else from the pool."""
        borrower = self.forms_table.tokens[node] if position in linked.borrowed else None
        for candidate in linked.overwritable(position):
            storage = inputs[candidate].storage
            lends = borrower is not None and self.pool.lent_to.get(storage) == borrower
            passed_once = sum(place.storage is storage for place in inputs) == 1
            fits = storage.nbytes == node.type.nbytes and (lends or not storage.given)
            if storage in spent and passed_once and fits:
                spent.remove(storage)
                self.pool.drop_spare(storage)
                return storage
        return self._allocate(node, (linked, position), borrower)

    def _deliver(self) -> None:
        """Name the storage of each output, and copy what did not come to lie where the caller expects it."""
        roots, draft = self.graph.roots, Drafting(self.forms_table, self.planning.unique)
        given: dict[Storage, Node] = {}

        def input_for(storage: Storage, node: Node) -> Node:
            if storage not in given:
                given[storage] = draft.given(node, node.type, storage.strides)
            return given[storage]

        def fetch(node: Node) -> Node:
            if node in self.holder:
                return input_for(self.holder[node], node)
            return draft.like(node, lambda: draft.add(node.primitive))

        copied, outputs = [], []
        for position, node in enumerate(roots.outputs):
            storage = self.holder.get(node.operands[0] if _is_reshape(node) else node)
            if storage is None or storage.given or storage.output is not None:
                storage = self.pool.fresh(self.graph.origin(node), node.type.nbytes)
                copied.append(draft.remade(node, fetch))
                outputs.append(storage)
            storage.output = position
        writes = [
            (input_for(self.arguments[argument], argument), draft.remade(final, fetch))
            for argument, final in roots.writes
            if self.holder.get(final) is not self.arguments[argument]
        ]
        checks = [
            check._replace(failed=draft.remade(check.failed, fetch))
            for check in roots.checks
            if check.failed in self.forms_table.readings
        ]
        if copied or writes or checks:
            draft.graph.roots = Roots(tuple(copied), tuple(writes), tuple(checks))
            self.pool.invoke(self.planning.part(draft.graph, frozenset()), list(map(Place, given)), outputs)


def _is_dense(shape: Shape, strides: Sequence[int]) -> bool:
    return tuple(strides) == row_major_strides(shape)


def _is_reshape(node: Node) -> bool:
    view = node.primitive
    if not isinstance(view, Reindex) or view.fill is not None or node.operands[0].type.size != node.type.size:
        return False
    offset = flatten(view.map.point, row_major_strides(node.operands[0].shape))
    return offset is flatten(coordinates(node.shape), row_major_strides(node.shape))


def _writes_of(segment: Segment, form: Form, number: int) -> Hashable:
    return tuple(map_of(segment.nodes[index]) for index in form.chains[number])
