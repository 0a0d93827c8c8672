"""Walks the stages and the loops of launches in order, and keeps track of which storage holds each value."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Protocol

from workbench.compiler.control.cells import Branched, Looped, Program
from workbench.compiler.control.delivery import deliver
from workbench.compiler.control.launched import Arms, Passes
from workbench.compiler.control.stages import Cutting, Drafting, Handover, Stage, versions
from workbench.compiler.linking.linker import Planning as LinkPlanning
from workbench.compiler.linking.storage import Storage
from workbench.compiler.pieces import Linked
from workbench.ir.dtypes import row_major_strides
from workbench.ir.executable import Address, InputLayout
from workbench.ir.graph import Graph
from workbench.ir.primitives import Constant, Input, Result
from workbench.ir.store import Node


class Planning(LinkPlanning, Protocol):
    def kernels(self, graph: Graph, borrowed: frozenset[int]) -> Linked: ...

    def nest(self, graph: Graph, borrowed: frozenset[int]) -> Linked: ...

    def nest_objection(self, graph: Graph) -> str | None: ...


def link_control(graph: Graph, planning: Planning) -> Linked:
    """`graph` is as `Choosing` left it."""
    finals, arguments = dict(graph.roots.writes), dict[Node, Storage]()
    for node in graph.inputs:
        assert isinstance(node.primitive, Input)
        address, strides = Address("input", node.primitive.position), node.primitive.strides
        arguments[node] = Storage(graph.origin(node), node.type.nbytes, strides, address, node in finals)
    program = Program(planning.kernels, planning.unique)
    # An argument's memory holds only what leads to its own final value.
    owned = [node for node, final in finals.items() if node in versions(final)]
    homes: list[Storage | None] = [arguments[node] for node in finals]
    lent = {node.type.nbytes for node in finals}
    block = _Block(_Shared(program, planning, lent), graph, arguments, is_outermost=True)
    storages = block.run([*finals.values(), *graph.roots.outputs], owned, homes)
    writes = [(node.type, arguments[node], storage) for node, storage in zip(finals, storages, strict=False)]
    outputs = [(node.type, at) for node, at in zip(graph.roots.outputs, storages[len(finals) :], strict=True)]
    deliver(program, outputs, writes)
    return program.linked(
        tuple(InputLayout(node.type, s.strides, s.writable) for node, s in arguments.items())
    )


@dataclass
class _Shared:
    program: Program
    planning: Planning
    lent: Collection[int]  # the sizes of the values that may come to lie in an argument


@dataclass
class _Block:
    """One body, or the whole graph."""

    shared: _Shared
    graph: Graph
    holder: dict[Node, Storage]  # of each value that is live
    is_outermost: bool = False
    #: Where values would best be made, so that they need not be moved. Nothing outside needs these meanwhile.
    homes: dict[Node, Storage] = field(default_factory=dict)

    def run(
        self, wanted: Sequence[Node], owned: Collection[Node], homes: Sequence[Storage | None]
    ) -> list[Storage]:
        """Returns a storage for each of `wanted`, all different. `homes` may be shorter."""
        planning = self.shared.planning
        self.holder, self.owned = dict(self.holder), owned
        self.cutting = Cutting(self.graph, lambda graph: planning.nest_objection(graph) is None)
        for node, home in zip(wanted, homes, strict=False):
            if home:
                self.homes = dict.fromkeys(versions(node), home) | self.homes
        parts = self.cutting.cut(wanted, owned)
        for part, following in pairwise(parts):
            if isinstance(part, Stage):
                copy_homes = self._homes_of(following, homes) if isinstance(following, Handover) else []
                copies = self._stage(part, copy_homes)
            else:
                self._control(part, self._storages(part, copies))
            self.holder = {node: storage for node, storage in self.holder.items() if node in part.live}
        assert isinstance(parts[-1], Handover)
        return self._storages(parts[-1], copies)

    def _homes_of(self, handover: Handover, homes: Sequence[Storage | None]) -> list[Storage | None]:
        """For each of its copies."""
        known = dict(enumerate(homes)) if handover.node is None else {}
        if handover.node and isinstance(handover.node.primitive, Passes):
            known = {at: self.homes.get(node) for at, node in self._results(handover.node).items()}
        return [known.get(place) for place in handover.copied]

    def _results(self, control: Node) -> dict[int, Node]:
        users = self.graph.users(control)
        return {user.primitive.position: user for user in users if isinstance(user.primitive, Result)}

    def _storages(self, handover: Handover, copies: Sequence[Storage]) -> list[Storage]:
        program, copied, storages = self.shared.program, dict(zip(handover.copied, copies, strict=True)), []
        for place, node in enumerate(handover.values):
            origin = self.graph.origin(node)
            if place in copied or node in self.holder:
                storages.append(copied.get(place) or self.holder[node])
            elif isinstance(node.primitive, Constant):
                address = self.shared.planning.constant(node.primitive.data)
                storages.append(
                    Storage(origin, node.type.nbytes, row_major_strides(node.shape), address, False)
                )
            else:
                storages.append(program.fresh(origin, node.type))
        return storages

    def _stage(self, stage: Stage, copy_homes: Sequence[Storage | None]) -> list[Storage]:
        """Returns the storages of its copies."""
        program, planning = self.shared.program, self.shared.planning
        kept = [node for node in stage.nodes if node in stage.live and node not in self.holder]
        made = [*kept, *stage.copies]
        if not stage.nodes and not made:
            return []
        homes = [*map(self.homes.get, kept), *copy_homes]
        draft = Drafting(self.cutting, stage, planning.unique, lambda node: self.holder[node].strides)
        inputs = [self.holder[node] for node in draft.given]
        busy = {storage for node, storage in self.holder.items() if node in stage.live}
        spent = {
            node: storage
            for node, storage in zip(draft.given, inputs, strict=True)
            if storage not in busy and (node in self.owned or not isinstance(node.primitive, Input))
        }

        places, own = dict[int, Storage](), stage.own
        for number, (node, home) in enumerate(zip(made, homes, strict=True)):
            start = next((version for version in versions(node) if version not in own), None)
            target = spent.get(start) if start else None
            if self.is_outermost and home and home not in busy:
                target = home  # an argument: the piece sees to it that what it reads there comes first
            if target and target not in busy and target.nbytes == node.type.nbytes:
                if target not in inputs:
                    inputs.append(target)
                    draft.input_like(node, target.strides)
                places[number] = target
                busy.add(target)
        writes = [(inputs.index(storage), made[number]) for number, storage in places.items()]
        others = [number for number in range(len(made)) if number not in places]
        graph = draft.finish([made[number] for number in others], writes)
        borrowed = frozenset(at for at, n in enumerate(others) if made[n].type.nbytes in self.shared.lent)
        linked = (planning.nest if stage.is_nest else planning.kernels)(graph, borrowed)

        for position, number in enumerate(others):
            node, home = made[number], homes[number]
            overwritable = [] if stage.is_nest else [inputs[at] for at in linked.overwritable(position)]
            candidates = [home] if home and (home not in inputs or home in overwritable) else []
            candidates += [s for s in overwritable if s in spent.values() and s not in self.homes.values()]
            is_borrowed = position in linked.borrowed
            usable = (s for s in candidates if s not in busy and program.may_hold(s, node.type, is_borrowed))
            places[number] = next(usable, None) or program.fresh(self.graph.origin(node), node.type)
            busy.add(places[number])
        program.invoke(linked, inputs, [places[number] for number in others])
        storages = [places[number] for number in range(len(made))]
        self.holder.update(zip(kept, storages, strict=False))
        return storages[len(kept) :]

    def _control(self, handover: Handover, storages: list[Storage]) -> None:
        node, program = handover.node, self.shared.program
        assert node is not None
        for place in handover.taken:
            storages[place] = program.dense(storages[place], handover.values[place].type)
        if isinstance(node.primitive, Passes):
            self._loop(node, node.primitive, storages)
        else:
            assert isinstance(node.primitive, Arms)
            self._branch(node, node.primitive, handover, storages)

    def _loop(self, node: Node, loop: Passes, storages: list[Storage]) -> None:
        program, body, state = self.shared.program, loop.body, storages[: len(loop.results)]
        with program.block() as steps:
            block = _Block(self.shared, body, dict(zip(body.inputs, storages, strict=True)))
            following = block.run(body.roots.outputs, body.inputs[: len(state)], state)
            program.move(following, state, loop.results)
        program.keep(storages)
        flag = state[0] if loop.has_flag else None
        program.add(Looped(self.graph.origin(node), flag, loop.count, tuple(steps)))
        self.holder.update({result: state[at] for at, result in self._results(node).items()})

    def _branch(self, node: Node, branch: Arms, handover: Handover, storages: list[Storage]) -> None:
        """The results of the first arm stay where they are made, and the second arm puts its own there."""
        program, results, (flag, *passed) = self.shared.program, self._results(node), storages
        taken = {storages[place] for place in handover.taken}
        in_use = {*self.holder.values(), *storages} - taken
        homes = [self.homes.get(result) for result in results.values()]
        homes = [
            home if home and home not in in_use and program.is_dense(home, result.type) else None
            for home, result in zip(homes, results.values(), strict=True)
        ]
        program.keep([flag])
        arms, ends = [], list[Storage]()
        for body in branch.bodies:
            with program.block() as steps:
                inputs: Mapping[Node, Storage] = dict(zip(body.inputs, passed, strict=True))
                owned = [each for each, storage in inputs.items() if storage in taken]
                wanted = [body.roots.outputs[at] for at in results]
                made = _Block(self.shared, body, dict(inputs)).run(wanted, owned, ends or homes)
                ends = ends or made
                program.move(made, ends, [each.type for each in wanted])
            arms.append(tuple(steps))
        program.keep(ends)
        program.add(Branched(self.graph.origin(node), flag, *arms))
        self.holder.update(zip(results.values(), ends, strict=True))
