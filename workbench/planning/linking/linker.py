"""Walks the segments of a graph in order, calling a planned body for each and keeping track of storage."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple, Protocol, assert_never

from workbench.ir.dtypes import Shape, row_major_strides
from workbench.ir.executable import Address, InputLayout
from workbench.ir.graph import Graph, Origin, Roots
from workbench.ir.index_map import coordinates, flatten
from workbench.ir.primitives import Allocate, Constant, Input, Reindex
from workbench.ir.store import Node
from workbench.planning.cost import Work
from workbench.planning.decisions import Ledger, Question, Side, describe_bytes
from workbench.planning.linking.bodies import (
    Body,
    Drafting,
    Moving,
    Spare,
    Tabled,
    Whole,
    could_alternate,
    map_of,
)
from workbench.planning.linking.forms import Form, Segment, Site, Vocabulary, forms_of, segments_of
from workbench.planning.linking.storage import Storage, place, shared_workspaces
from workbench.planning.pieces import Call, Held, Program, resolve, shifted

#: Each array that alternates takes a second one for the whole loop, where staged writes would share one.
_MOST_ALTERNATING = 3


class Planning(Protocol):
    """What linking needs from the planner."""

    ledger: Ledger

    def part(self, graph: Graph, borrowed: frozenset[int]) -> Program:
        """Plan a graph. The outputs at `borrowed` may have to be written into an argument."""

    def constant(self, data: bytes) -> Address: ...

    def unique(self, origin: Origin) -> Origin: ...


class Outline(NamedTuple):
    """The nodes that do work, in the order in which they will run, and where to cut them."""

    vocabulary: Vocabulary
    work: list[Node]
    cuts: Mapping[int, str]  # a position in `work`, and the key of the decision behind the cut
    last_use: dict[Node, int]


class _Place(NamedTuple):
    storage: Storage
    offset: int = 0


class _Use(NamedTuple):
    program: Program
    inputs: list[_Place]
    outputs: list[Storage]


class _Planned(NamedTuple):
    body: Body
    program: Program


def link(outline: Outline, planning: Planning) -> Program:
    return _Linker(outline, planning).run()


class _Linker:
    def __init__(self, outline: Outline, planning: Planning) -> None:
        self.outline, self.planning, self.vocabulary = outline, planning, outline.vocabulary
        self.graph = outline.vocabulary.graph
        self.last_use = outline.last_use
        self.uses: list[_Use] = []
        self.ours: list[Storage] = []
        self.holder: dict[Node, Storage] = {}
        self.free: dict[Hashable, list[Storage]] = defaultdict(list)
        self.decision = ""
        self.planned: dict[Hashable, _Planned] = {}
        self.copies: dict[Hashable, Program] = {}
        self.alternating: dict[Form, list[int]] = {}
        self.tables: dict[tuple[Form, Site], Storage] = {}

        finals = dict(self.graph.roots.writes)
        self.arguments: dict[Node, Storage] = {}
        #: A written argument lends its memory to the values that are made as its final one is. Should the
        #: call be interrupted, it then holds a state of its own and not some other array's.
        self.lent_to: dict[Storage, int] = {}
        for node in self.vocabulary.inputs:
            assert isinstance(node.primitive, Input)
            address, strides = Address("input", node.primitive.position), node.primitive.strides
            storage = Storage(self.graph.origin(node), node.type.nbytes, strides, address, node in finals)
            self.holder[node] = self.arguments[node] = storage
            if finals.get(node) in self.vocabulary.tokens and _is_dense(node.shape, strides):
                self.lent_to[storage] = self.vocabulary.tokens[finals[node]]

    def run(self) -> Program:
        work, cuts = self.outline.work, self.outline.cuts
        spans = list(pairwise(sorted({0, *cuts, len(work)})))
        segments = segments_of(work, spans, self.last_use, self.vocabulary)
        rows = {
            m: (form, row)
            for form in forms_of(segments, self.vocabulary)
            for row, m in enumerate(form.members)
        }
        for node in self.arguments:
            if node not in self.last_use:
                self._release(self.holder.pop(node))
        for segment, (start, stop) in zip(segments, spans, strict=True):
            decision = cuts.get(stop) or cuts[start]
            if decision != self.decision:  # what one loop frees is not kept waiting for the next
                self.free = defaultdict(list, {k: v for k, v in self.free.items() if isinstance(k, tuple)})
            self.decision = decision
            self._call_segment(segment, *rows[segment], stop)
        self._deliver()
        return self._program()

    def _storage_of(self, node: Node) -> Storage:
        if node not in self.holder:
            strides = row_major_strides(node.shape)
            if isinstance(node.primitive, Constant):
                address = self.planning.constant(node.primitive.data)
                self.holder[node] = Storage(
                    self.graph.origin(node), node.type.nbytes, strides, address, False
                )
            else:
                assert isinstance(node.primitive, Allocate)
                self.holder[node] = self._allocate(node, None)
        return self.holder[node]

    def _allocate(self, node: Node, source: Hashable, *, may_borrow: bool = False) -> Storage:
        lenders = self.free[("lent", self.vocabulary.tokens[node])] if may_borrow else []
        if waiting := lenders or self.free[node.type.nbytes]:
            storage = waiting.pop()
        else:
            storage = Storage(
                self.graph.origin(node), node.type.nbytes, source=source, decision=self.decision
            )
            storage.first = storage.last = len(self.uses)
            self.ours.append(storage)
        storage.strides = row_major_strides(node.shape)
        return storage

    def _release(self, storage: Storage) -> None:
        self._drop_spare(storage)
        if storage.given is None:
            self.free[storage.nbytes].append(storage)
        elif storage in self.lent_to:
            self.free["lent", self.lent_to[storage]].append(storage)

    def _drop_spare(self, storage: Storage) -> None:
        if storage.spare:
            spare, storage.spare = storage.spare[0], None
            self._release(spare)

    def _use(self, program: Program, inputs: list[_Place], outputs: list[Storage]) -> None:
        for storage in (*(given.storage for given in inputs), *outputs):
            storage.last = len(self.uses)
        self.uses.append(_Use(program, inputs, outputs))

    def _copy(self, node: Node, source: Storage) -> Storage:
        key = node.type, source.strides
        if key not in self.copies:
            draft = Drafting(self.vocabulary, self.planning.unique)
            draft.graph.roots = Roots((draft.given(node, *key),))
            self.copies[key] = self.planning.part(draft.graph, frozenset())
        copy = self._allocate(node, self.copies[key])
        self._use(self.copies[key], [_Place(source)], [copy])
        return copy

    def _call_segment(self, segment: Segment, form: Form, row: int, stop: int) -> None:
        storages = [self._storage_of(node) for node in segment.externals]
        dying = {n for n, node in enumerate(segment.externals) if self.last_use[node] < stop}
        spent = [storages[number] for number in sorted(dying)]
        written = {}
        for number in form.chains:
            written[number] = self._writable(segment, form, number, storages, number in dying)
        alternating = tuple(number for number in form.chains if written[number] is not storages[number])
        body, program = self._plan(segment, form, storages, alternating)

        inputs = []
        for parameter in body.parameters:
            match parameter:
                case Whole(number):
                    inputs.append(_Place(storages[number]))
                case Spare(number):
                    inputs.append(_Place(written[number]))
                case Moving(number, site, corner):
                    storage, starts = storages[number], segment.knobs[site]
                    assert not isinstance(starts, Constant)
                    element = sum(
                        (a + b) * step for a, b, step in zip(starts, corner, storage.strides, strict=True)
                    )
                    inputs.append(_Place(storage, element * segment.externals[number].dtype.itemsize))
                case Tabled(site):
                    table = self._table(form, site)
                    inputs.append(_Place(table, row * table.nbytes // len(form.members)))
                case _:
                    assert_never(parameter)

        spent = [storage for storage in spent if storage not in written.values()]
        for number in alternating:
            if storages[number] in spent and storages[number].writable:
                spent.remove(storages[number])
                written[number].spare = storages[number], _writes_of(segment, form, number)
        outputs = [
            self._take_over(program, position, segment.nodes[index], inputs, spent)
            or self._allocate(
                segment.nodes[index], (program, position), may_borrow=position in program.borrowed
            )
            for position, index in enumerate(body.results)
        ]
        self._use(program, inputs, outputs)

        for number in dying:
            del self.holder[segment.externals[number]]
        for storage in spent:
            self._release(storage)
        finals = [(form.chains[number][-1], storage) for number, storage in written.items()]
        for index, storage in (*finals, *zip(body.results, outputs, strict=True)):
            if index in segment.kept:
                self.holder[segment.nodes[index]] = storage
            else:
                self._release(storage)

    def _writable(
        self, segment: Segment, form: Form, number: int, storages: list[Storage], dies: bool
    ) -> Storage:
        """Where a chain of writes on an external goes: into its own storage, a copy of it, or its spare."""
        node, storage = segment.externals[number], storages[number]
        if number in self._alternating(form) and _is_dense(node.shape, storage.strides):
            if storage.spare and storage.spare[1] == _writes_of(segment, form, number):
                spare, storage.spare = storage.spare[0], None
                return spare
            self._drop_spare(storage)
            return self._copy(node, storage)
        self._drop_spare(storage)
        if not (dies and storage.writable):
            storages[number] = self._copy(node, storage)
        return storages[number]

    def _alternating(self, form: Form) -> list[int]:
        """The externals whose next version is written into a second array, the two then changing places."""
        if form not in self.alternating:
            chosen = self.alternating[form] = []
            for number, chain in form.chains.items():
                worthwhile = len(form.members) > 2 and len(chosen) < _MOST_ALTERNATING
                if worthwhile and could_alternate(form, number, self.vocabulary):
                    write = form.members[0].nodes[chain[0]]
                    if not self.planning.ledger.decide(_staging_question(write, self.graph.origin(write))):
                        chosen.append(number)
        return self.alternating[form]

    def _plan(
        self, segment: Segment, form: Form, storages: list[Storage], alternating: tuple[int, ...]
    ) -> _Planned:
        strides = tuple(storage.strides for storage in storages)
        key = form, strides, alternating
        if key not in self.planned:
            body = Body(form, segment, strides, alternating, self.vocabulary, self.planning.unique)
            tokens = [self.vocabulary.tokens[segment.nodes[index]] for index in body.results]
            borrowed = frozenset(p for p, token in enumerate(tokens) if token in self.lent_to.values())
            self.planned[key] = _Planned(body, self.planning.part(body.graph, borrowed))
        return self.planned[key]

    def _table(self, form: Form, site: Site) -> Storage:
        if (form, site) not in self.tables:
            column = (member.knobs[site] for member in form.members)
            data = b"".join(entry.data for entry in column if isinstance(entry, Constant))
            self.tables[form, site] = Storage(Origin(0), len(data), (), self.planning.constant(data), False)
        return self.tables[form, site]

    def _take_over(
        self, program: Program, position: int, node: Node, inputs: list[_Place], spent: list[Storage]
    ) -> Storage | None:
        """The storage of an input that dies in a call, if the output at `position` can overwrite it."""
        for candidate in program.overwritable(position):
            storage = inputs[candidate].storage
            lends = position in program.borrowed and self.lent_to.get(storage) == self.vocabulary.tokens[node]
            alone = sum(given.storage is storage for given in inputs) == 1
            if (
                storage in spent
                and alone
                and storage.nbytes == node.type.nbytes
                and (lends or not storage.given)
            ):
                spent.remove(storage)
                self._drop_spare(storage)
                return storage
        return None

    def _deliver(self) -> None:
        """Name the storage of each output, and copy what did not come to lie where the caller expects it."""
        roots, draft = self.graph.roots, Drafting(self.vocabulary, self.planning.unique)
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
                storage = Storage(self.graph.origin(node), node.type.nbytes, first=len(self.uses))
                self.ours.append(storage)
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
            for check in roots.requirements
            if check.failed in self.vocabulary.readings
        ]
        if copied or writes or checks:
            draft.graph.roots = Roots(tuple(copied), tuple(writes), tuple(checks))
            self._use(self.planning.part(draft.graph, frozenset()), list(map(_Place, given)), outputs)

    def _program(self) -> Program:
        workspaces: dict[Program, Storage] = {}
        for number, (program, _, _) in enumerate(self.uses):
            if program not in workspaces:
                workspaces[program] = Storage(Origin(0), program.arena_bytes, first=number)
            workspaces[program].last = number
        shared = shared_workspaces(workspaces.values())
        arena_bytes = place([*self.ours, *dict.fromkeys(shared.values())], len(self.uses))

        calls: list[Call] = []
        held: list[Held] = []
        starts = []
        for program, inputs, outputs in self.uses:
            starts.append(len(calls))
            frame = Call(
                program.calls[0].piece,
                tuple([shifted(storage.given or storage.address, offset) for storage, offset in inputs]),
                tuple([storage.given or storage.address for storage in outputs]),
                shared[workspaces[program]].address,
            )
            held += [
                h._replace(
                    first=h.first + len(calls), last=h.last + len(calls), address=resolve(h.address, frame)
                )
                for h in program.held
                if h.address.space == "arena"
            ]
            calls += [frame] if program.is_one_piece else [_inside(call, frame) for call in program.calls]
        starts.append(len(calls))
        for storage in self.ours:
            last = len(calls) if storage.output is not None else starts[storage.last + 1]
            span = starts[storage.first], last - 1
            held.append(Held(storage.origin, storage.nbytes, *span, storage.address, storage.decision))
        layouts = tuple(InputLayout(node.type, s.strides, s.writable) for node, s in self.arguments.items())
        return Program(layouts, calls, arena_bytes, held)


def _inside(call: Call, frame: Call) -> Call:
    inputs, outputs = (
        tuple(resolve(address, frame) for address in side) for side in (call.inputs, call.outputs)
    )
    return Call(call.piece, inputs, outputs, resolve(call.workspace, frame))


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


def _staging_question(write: Node, origin: Origin) -> Question:
    nbytes = write.type.nbytes
    return Question(
        origin,
        "reuse",
        "in place",
        Side(False, Work(bytes=2 * nbytes, working_set=2 * nbytes, launches=1)),
        Side(True, Work(bytes=4 * nbytes, working_set=2 * nbytes, launches=2)),
        f"each step keeps to one array of {describe_bytes(nbytes)}",
        "it reads neighbours, so each step would write a copy and copy that back; two arrays alternate",
        saved_bytes=nbytes,
    )
