"""Decides whether a kernel that reads across rows transposes its tiles in registers."""

import math
from typing import NamedTuple

from workbench.decisions.cost import Work
from workbench.decisions.ledger import Ledger
from workbench.ir.kernel import Kernel
from workbench.ir.printed import Printed
from workbench.ir.sizes import by_estimate
from workbench.process.machine import Machine
from workbench.targets.cpu.common_choices import outruns_caches, prefers_phases
from workbench.targets.cpu.phases import widest_element
from workbench.targets.cpu.transposition import Transposition
from workbench.targets.cpu.work import traffic_of

#: Loads, shuffles and stores for each vector that is transposed.
_TURNING = 8

#: Each crossing load takes a block of its own.
_MOST_BLOCKS = 8


class TransposingKernel(NamedTuple):
    transposition: Transposition
    vector_bytes: int
    stream: bool
    work: Work

    def print(self) -> Printed:
        return self.transposition.print(self.vector_bytes, stream=self.stream)


@by_estimate
def map_transposition(kernel: Kernel, machine: Machine, ledger: Ledger) -> TransposingKernel | None:
    transposition = Transposition.of(kernel)
    if transposition is None or len(transposition.crossing) > _MOST_BLOCKS:
        return None
    if not prefers_phases(kernel, "transpose", True, ledger):  # it beats loading lane by lane
        return None
    values, traffic = kernel.values(), traffic_of(kernel)
    per_element = sum(value.cost for value in values) + _TURNING * len(transposition.crossing)
    operations = math.prod(axis.extent for axis in kernel.grid) * per_element * widest_element(kernel) / 4
    programs = math.prod(transposition.program_counts.values())
    work = Work(operations, traffic, traffic, 1, 4 * len(values), programs)
    stream = outruns_caches(kernel.stores, work, ledger.policy)
    return TransposingKernel(transposition, machine.vector_bytes, stream, work)
