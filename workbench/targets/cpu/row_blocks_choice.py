"""Decides whether a kernel that reduces short rows takes them in blocks."""

import math
from typing import NamedTuple

from workbench.decisions.cost import Work
from workbench.decisions.ledger import Ledger
from workbench.ir.kernel import Kernel
from workbench.ir.printed import Printed
from workbench.ir.sizes import by_estimate
from workbench.targets.cpu.common_choices import outruns_caches, prefers_phases
from workbench.targets.cpu.mapping import CpuMapping
from workbench.targets.cpu.row_blocks import ROWS, RowBlocks
from workbench.targets.cpu.strides import LONGEST_SHUFFLED_STRIDE

#: In vectors. Longer rows keep a core busy by themselves.
_LONGEST_ROW = 16

#: Likewise, if whole rows are stored: one at a time, that overlaps better with computing.
_LONGEST_STORED_ROW = 4


class BlockedKernel(NamedTuple):
    blocks: RowBlocks
    vector_bytes: int
    stream: bool
    work: Work

    def print(self) -> Printed:
        return self.blocks.print(self.vector_bytes, stream=self.stream)


@by_estimate
def map_row_blocks(kernel: Kernel, plain: CpuMapping, work: Work, ledger: Ledger) -> BlockedKernel | None:
    """`plain` is the best mapping that takes one row at a time, and `work` is what that does."""
    blocks = RowBlocks.of(kernel)
    if blocks is None or kernel.grid[-1].extent < ROWS:
        return None
    # A recipe's choice also holds on a machine whose costs favour a plain mapping without lanes.
    is_requested = ledger.requested(kernel.key, "row_blocks")
    width = plain.vector_bytes // plain.element_bytes if is_requested else plain.width
    if blocks.along.extent > _LONGEST_ROW * width:
        return None
    if not prefers_phases(kernel, "row_blocks", _is_quicker(blocks, plain), ledger):
        return None
    stream = outruns_caches(kernel.stores, work, ledger.policy)
    work = work._replace(programs=math.prod(blocks.program_counts.values()))
    return BlockedKernel(blocks, plain.vector_bytes, stream, work)


def _is_quicker(blocks: RowBlocks, plain: CpuMapping) -> bool:
    kernel, along = blocks
    if along.extent > _LONGEST_STORED_ROW * plain.width and any(along in s.axes for s in kernel.stores):
        return False
    # Lanes across rows are better still, unless they would have to load a row's elements one by one.
    offsets = (load.buffer.offset(load.point) for load in kernel.loads())
    strides = (offset.factor_of(kernel.grid[-1]) for offset in offsets if offset.factor_of(along) == 1)
    is_far = along.extent >= plain.width and max(strides, default=0) > LONGEST_SHUFFLED_STRIDE
    return is_far or along in plain.lane_axes
