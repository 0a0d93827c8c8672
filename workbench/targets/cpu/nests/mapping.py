"""A nest, mapped to a CPU."""

from dataclasses import dataclass

from workbench.decisions.cost import Work
from workbench.decisions.ledger import Ledger
from workbench.ir.nest import Block, For, Nest, blocks_of
from workbench.ir.nest_walks import buffers_in, evaluated, parts
from workbench.ir.printed import Printed
from workbench.process.machine import Machine
from workbench.targets.cpu.nests.frame import Frame, Function
from workbench.targets.cpu.nests.printer import SerialPrinter


@dataclass(frozen=True)
class MappedNest:
    nest: Nest
    work: Work

    def print(self) -> Printed:
        frame = Frame(self.nest, set())
        code = Function(frame)
        SerialPrinter(code).print_block(self.nest.body)
        return frame.printed(self.nest.body, code)


def map_nest(nest: Nest, machine: Machine, ledger: Ledger) -> MappedNest:
    traffic = sum(buffer.type.nbytes for buffer in buffers_in(nest.body))
    return MappedNest(nest, Work(_count(nest.body) * machine.vector_bytes / 4, traffic, traffic, 1, 0, 1))


def _count(block: Block) -> float:
    total = 0.0
    for instruction in block:
        total += sum(0.5 for expression in evaluated(instruction) for _ in parts(expression))
        repeats = instruction.expected_steps if isinstance(instruction, For) else 0.5
        total += repeats * sum(map(_count, blocks_of(instruction)))
    return total
