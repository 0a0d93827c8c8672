"""A piece is a graph that was planned as one straight line of statements. A program calls pieces."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from workbench.codegen.operands import Printed
from workbench.ir.executable import Address, InputLayout
from workbench.ir.graph import Graph, Origin
from workbench.ir.kernel import Kernel
from workbench.ir.schedule import Host, Schedule, Statement
from workbench.ir.schedule_text import check_schedule
from workbench.planning.cost import CostPolicy, Work
from workbench.planning.decisions import Ledger
from workbench.planning.eager import host_work
from workbench.planning.grouping import Grouping
from workbench.planning.memory import Placement, aligned, place_buffers
from workbench.planning.rewrites.passes import rewrite_graph
from workbench.planning.scheduling import schedule_regions
from workbench.planning.targets import MappedKernel, Target


@dataclass(frozen=True, eq=False)
class Piece:
    graph: Graph  # after the rewrites
    schedule: Schedule
    placement: Placement
    mapped: dict[str, MappedKernel]  # by kernel key
    policy: CostPolicy

    @cached_property
    def printed(self) -> dict[str, Printed]:
        return {key: kernel.print() for key, kernel in self.mapped.items()}

    def work_of(self, statement: Statement) -> Work:
        if isinstance(statement, Kernel):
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
        return max((sum(result.type.nbytes for result in call.results) for call in calls), default=0)

    def scratch(self) -> Iterator[tuple[int, int]]:
        """For each kernel, the most threads that it uses and the scratch bytes of each."""
        for key, kernel in self.mapped.items():
            # A target that does not declare its scratch has to print the kernel to learn it.
            declared = getattr(kernel, "scratch_bytes", None)
            nbytes = self.printed[key].scratch_bytes if declared is None else declared
            yield self.policy.useful_threads(kernel.work), aligned(nbytes)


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
    decision: str  # the key of the decision that cut the graph


@dataclass(frozen=True, eq=False)
class Program:
    """All that a graph takes to run. Its addresses are those of an executable."""

    inputs: tuple[InputLayout, ...]
    calls: list[Call]
    arena_bytes: int
    held: list[Held]


def plan_piece(source: Graph, ledger: Ledger, target: Target) -> Piece:
    graph = source.copy()
    rewrite_graph(graph, ledger, target)
    schedule = schedule_regions(Grouping(graph, ledger))
    check_schedule(schedule)
    placement = place_buffers(schedule, ledger)
    mapped = {kernel.key: target.map_kernel(kernel, ledger) for kernel in schedule.kernels}
    return Piece(graph, schedule, placement, mapped, ledger.policy)


def program_of(piece: Piece) -> Program:
    """The program that calls one piece once."""
    schedule = piece.schedule
    written = {store.buffer for kernel in schedule.kernels for store in kernel.stores}
    call = Call(
        piece,
        tuple(Address("input", position) for position in range(len(schedule.inputs))),
        tuple(Address("output", position) for position in range(len(schedule.outputs))),
        Address("arena"),
    )
    layouts = tuple(InputLayout(buffer.type, buffer.strides, buffer in written) for buffer in schedule.inputs)
    return Program(layouts, [call], piece.placement.arena_bytes, [])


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
