"""Maps a nest to a CPU: chooses the loops whose steps run in the lanes of vectors, and prices the whole."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

from workbench.decisions.cost import Work
from workbench.decisions.ledger import Ledger, Question, Side
from workbench.ir.nest import Assign, Block, For, Nest, Variable, blocks_of
from workbench.ir.nest_walks import loops_in
from workbench.ir.printed import Printed
from workbench.ir.sizes import estimate
from workbench.process.machine import Machine
from workbench.targets.cpu.nests.pricing import block_cost, lanes_cost, serial_cost, steps_of, traffic_of
from workbench.targets.cpu.nests.printer import print_nest
from workbench.targets.cpu.nests.sizes import size_of
from workbench.targets.cpu.nests.spread import Spread

_FORK = 8000  # sharing a loop among threads, in vector additions


@dataclass(frozen=True)
class MappedNest:
    nest: Nest
    in_lanes: dict[int, Spread]  # by the identity of the loop
    vector_bytes: int
    work: Work

    def print(self) -> Printed:
        return print_nest(self.nest, self.in_lanes, self.vector_bytes)


def map_nest(nest: Nest, machine: Machine, ledger: Ledger) -> MappedNest:
    chooser = _Chooser(nest, machine, ledger)
    chooser.choose(nest.body)
    moved, touched = traffic_of(nest.body, machine.l1)
    held = sum(min(estimate(buffer.type.nbytes), count) for buffer, count in touched.items())
    programs = max((chooser.programs(loop) for loop, _ in _loops(nest.body, ()) if loop.parallel), default=1)
    # While one thread runs the serial parts the others are taken, too.
    elapsed = block_cost(nest.body, chooser.cost) * min(programs, ledger.policy.cores)
    work = Work(chooser.operations(elapsed), moved, held, 1, int(size_of(nest.body)), programs)
    return MappedNest(nest, chooser.in_lanes, machine.vector_bytes, work)


def _loops(block: Block, outer: tuple[Variable, ...]) -> Iterator[tuple[For, set[Variable]]]:
    """Each loop after those inside it, with the variables that are alive where it begins."""
    for instruction in block:
        if isinstance(instruction, Assign) and isinstance(instruction.target, Variable):
            outer += (instruction.target,)
        for inner in blocks_of(instruction):
            yield from _loops(inner, outer)
        if isinstance(instruction, For):
            yield instruction, set(outer)


class _Chooser:
    def __init__(self, nest: Nest, machine: Machine, ledger: Ledger) -> None:
        self.machine, self.ledger = machine, ledger
        self.in_lanes: dict[int, Spread] = {}
        self._spreads: dict[int, Spread] = {}
        self._costs: dict[int, tuple[float, float]] = {}  # with its steps in turn, and in lanes
        self._decided: set[str] = set()
        for loop, outer in _loops(nest.body, ()):
            in_turn, in_lanes = self._shared(loop, serial_cost(loop, self._least), 1), math.inf
            if loop.independent:
                spread = self._spreads[id(loop)] = Spread(loop, outer, machine.vector_bytes)
                if not spread.objection:
                    in_lanes = self._shared(loop, lanes_cost(spread), spread.width)
            self._costs[id(loop)] = in_turn, in_lanes

    def _least(self, loop: For) -> float:
        return min(self._costs[id(loop)])

    def _shared(self, loop: For, cost: float, width: int) -> float:
        if not loop.parallel:
            return cost
        return _FORK + cost / max(1, min(self.ledger.policy.cores, math.ceil(steps_of(loop) / width)))

    def operations(self, cost: float) -> float:
        return cost * self.machine.vector_bytes / 4

    def programs(self, loop: For) -> int:
        spread = self.in_lanes.get(id(loop))
        return max(1, math.ceil(steps_of(loop) / (spread.width if spread else 1)))

    def cost(self, loop: For) -> float:
        """As chosen."""
        if id(loop) in self.in_lanes:
            return self._costs[id(loop)][1]
        return self._shared(loop, serial_cost(loop, self.cost), 1)

    def choose(self, block: Block) -> None:
        for loop in loops_in(block):
            spread = self._spreads.get(id(loop))
            if spread and self._takes_lanes(spread):
                self.in_lanes[id(loop)] = spread
            else:
                self.choose(loop.body)

    def _takes_lanes(self, spread: Spread) -> bool:
        loop = spread.loop
        in_turn, in_lanes = self._costs[id(loop)]
        if not loop.is_users or loop.origin.key in self._decided:
            return in_lanes < in_turn
        self._decided.add(loop.origin.key)
        question = Question(
            loop.origin,
            "vectorize",
            "control",
            Side(False, Work(self.operations(in_turn), programs=1)),
            Side(True, Work(self.operations(in_turn if spread.objection else in_lanes), programs=1)),
            f"runs {spread.width} steps at once, in the lanes of vectors",
            "its steps are faster one at a time",
            spread.objection,
            is_fusion=False,
        )
        return self.ledger.decide(question)
