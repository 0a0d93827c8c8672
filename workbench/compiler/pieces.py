"""A piece is a graph that was planned as one straight line of statements. `Linked` lists calls of pieces."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from workbench.analysis.relation import Relation
from workbench.compiler.eager import host_work
from workbench.compiler.flow import Flow
from workbench.decisions.cost import CostPolicy, Work
from workbench.decisions.keys import Key
from workbench.decisions.ledger import Ledger
from workbench.decisions.recipe import Recipe
from workbench.decisions.target import MappedKernel, Target
from workbench.fusion.grouping import Grouping
from workbench.ir.executable import Address, InputLayout, Slot, aligned
from workbench.ir.graph import Graph, Origin
from workbench.ir.kernel import Kernel
from workbench.ir.nest import Nest
from workbench.ir.nest_walks import buffers_written
from workbench.ir.printed import Printed
from workbench.ir.schedule import Host, Schedule, Statement
from workbench.ir.schedule_text import check_schedule
from workbench.ir.sizes import estimate, is_fixed, larger, largest, upper_bound
from workbench.lowering.scheduling import schedule_regions
from workbench.memory.ordering import leaner_order
from workbench.memory.placement import Placement, overwritable_inputs, place_buffers
from workbench.process.forks import cached_property
from workbench.transforms.passes import transform_graph


@dataclass(frozen=True, eq=False)
class Piece:
    source: Graph
    graph: Graph  # after the rewrites
    schedule: Schedule
    placement: Placement
    mapped: dict[str, MappedKernel]  # by kernel key
    policy: CostPolicy
    target: Target

    @cached_property
    def printed(self) -> dict[str, Printed]:
        return {key: kernel.print() for key, kernel in self.mapped.items()}

    def work_of(self, statement: Statement) -> Work:
        if isinstance(statement, Kernel | Nest):
            return self.mapped[statement.key].work
        if isinstance(statement, Host):
            operands = [window.map.shape for window in statement.operands]
            return host_work(statement.call, operands)
        return Work()

    @cached_property
    def seconds(self) -> float:
        return sum(self.policy.seconds(self.work_of(statement)) for statement in self.schedule.statements)

    @cached_property
    def host_bytes(self) -> int:
        """The most that a host call returns in arrays of its own, before they are copied into ours."""
        calls = (s for s in self.schedule.statements if isinstance(s, Host) and not s.accepts_out)
        return largest(sum(result.type.nbytes for result in call.results) for call in calls)

    @cached_property
    def overwritable(self) -> list[list[int]]:
        """For each output, the inputs whose memory it could take."""
        return [
            overwritable_inputs(self.schedule, self.placement, output) for output in self.schedule.outputs
        ]

    def scratch(self) -> Iterator[tuple[int, int]]:
        """For each kernel, the most threads that it uses and the scratch bytes of each.

        Printing is what lays scratch out. An estimate could disagree with it, and break a memory budget.
        """
        for key in self.mapped:
            yield upper_bound(self.threads_for(key)), aligned(self.printed[key].scratch_bytes)

    def threads_for(self, key: str) -> int:
        """More would cost more than they save. With run-time sizes, they grow with the bytes moved."""
        work = self.mapped[key].work
        if is_fixed(work.bytes):
            return self.policy.useful_threads(work._replace(programs=upper_bound(work.programs)))
        share = max(2 * self.policy.launch_seconds / self.policy.core_seconds(work), 1 / (1 << 16))
        return larger(work.bytes // math.ceil(estimate(work.bytes) * share), 1)


class Call(NamedTuple):
    """One run of a piece, with the places of its inputs, its outputs and its own arena."""

    piece: Piece
    inputs: tuple[Address, ...]
    outputs: tuple[Address, ...]
    workspace: Address


class Held(NamedTuple):
    """Storage that carries values from one call to another."""

    origin: Origin
    nbytes: int
    first: int  # calls
    last: int
    address: Address
    decision: Key | None  # the one that cut the graph


@dataclass(frozen=True, eq=False)
class Linked:
    """All that a graph takes to run. Its addresses are those of an executable."""

    inputs: tuple[InputLayout, ...]
    calls: list[Call]
    arena_bytes: int
    held: list[Held]
    is_one_piece: bool = False
    #: The outputs that may lie in an argument, and so cannot count on alignment.
    borrowed: frozenset[int] = frozenset()
    flow: Flow | None = None  # None if each call runs once, in order
    slots: tuple[Slot, ...] = ()
    zeroed: tuple[int, ...] = ()  # as in `Executable`

    def overwritable(self, output: int) -> list[int]:
        """The inputs that may share their memory with an output: they are read before it is written."""
        return self.calls[0].piece.overwritable[output] if self.is_one_piece else []


def plan_piece(source: Graph, ledger: Ledger, target: Target, borrowed: frozenset[int], place: bool) -> Piece:
    graph = source.copy()
    transform_graph(graph, ledger, target)
    schedule = schedule_regions(Grouping(graph, ledger, target))
    check_schedule(schedule)
    borrow_outputs(schedule, borrowed)
    placement = Placement([], {}, 0, Relation())
    if place:
        schedule = _in_leanest_order(schedule, ledger)
        placement = place_buffers(schedule, ledger)
    mapped = {
        each.key: target.map_kernel(each._replace(sizes=ledger.sizes), ledger) for each in schedule.kernels
    }
    return Piece(source, graph, schedule, placement, mapped, ledger.policy, target)


def borrow_outputs(schedule: Schedule, borrowed: frozenset[int]) -> None:
    """To its kernels, memory that may be an argument's is one more input."""
    for number, position in enumerate(sorted(borrowed), len(schedule.inputs)):
        schedule.outputs[position].role, schedule.outputs[position].position = "input", number


def _in_leanest_order(schedule: Schedule, ledger: Ledger) -> Schedule:
    statements = leaner_order(schedule.statements)
    if statements is None:
        return schedule
    # Judged by the planner's own choices, so that a completed recipe meets the order that it was made for.
    orders = schedule, replace(schedule, statements=statements)
    return min(
        orders, key=lambda each: estimate(place_buffers(each, Ledger(Recipe(), ledger.policy)).arena_bytes)
    )


def linked_piece(piece: Piece, borrowed: frozenset[int]) -> Linked:
    """One call of one piece."""
    schedule = piece.schedule
    written = {store.buffer for kernel in schedule.kernels for store in kernel.stores}
    written.update(*(buffers_written(nest.body) for nest in schedule.statements if isinstance(nest, Nest)))
    call = Call(
        piece,
        tuple(Address("input", position) for position in range(len(schedule.inputs))),
        tuple(Address("output", position) for position in range(len(schedule.outputs))),
        Address("arena"),
    )
    layouts = tuple(InputLayout(buffer.type, buffer.strides, buffer in written) for buffer in schedule.inputs)
    return Linked(layouts, [call], piece.placement.arena_bytes, [], True, borrowed)


def shifted(address: Address, nbytes: int) -> Address:
    if not nbytes:
        return address
    return Address(address.space, address.index, address.offset + nbytes, address.advance)


def resolve(address: Address, call: Call) -> Address:
    """Where an address inside what is called lies for the caller."""
    if address.space == "constant":
        return address
    if address.space == "arena":
        return shifted(call.workspace, address.offset)
    return shifted((call.inputs if address.space == "input" else call.outputs)[address.index], address.offset)
