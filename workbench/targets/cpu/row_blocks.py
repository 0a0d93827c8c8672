"""Prints a kernel that reduces short rows, a block of rows at a time.

One short row is a long chain of steps that wait for each other. Taking each step for a whole block keeps the
core busy, and lets what is computed once per row fill a vector.
"""

import math
from collections import defaultdict
from typing import NamedTuple

from workbench.ir.index import Axis
from workbench.ir.kernel import Fold, Kernel, Load, Running, Store, Value, axes_of
from workbench.ir.printed import Printed
from workbench.ir.sizes import divide_up, larger
from workbench.ir.stages import Define, walk
from workbench.targets.cpu.mapping import Loops
from workbench.targets.cpu.phases import Phases
from workbench.targets.cpu.prefetch import PAGE, Prefetch, leading_accesses

#: The rows of a block: enough to fill vectors, and few enough that reading and writing memory overlap.
ROWS = 32


class RowBlocks(NamedTuple):
    """A kernel whose programs each take `ROWS` rows."""

    kernel: Kernel
    along: Axis  # the axis that runs along each row

    @staticmethod
    def of(kernel: Kernel) -> "RowBlocks | None":
        """None unless the only loops inside a program run along one axis, one after another."""
        values, grid = kernel.values(), kernel.grid
        folds = [value for value in values if isinstance(value.action, Fold)]
        loops = {value.action.axes for value in values if isinstance(value.action, Fold)}
        loops |= {store.axes[len(grid) :] for store in kernel.stores} - {()}
        if not grid or not folds or len(loops) > 1 or len(inner := loops.pop()) > 1:
            return None
        if any(fold.axes != set(grid) for fold in folds) or any(s.scatters for s in kernel.stores):
            return None
        return (
            None if any(isinstance(value.action, Running) for value in values) else RowBlocks(kernel, *inner)
        )

    @property
    def program_counts(self) -> dict[Axis, int]:
        *batch, row = self.kernel.grid
        return {**{axis: axis.extent for axis in batch}, row: divide_up(row.extent, ROWS)}

    def kept(self) -> list[list[Value]]:
        """The values that go into blocks, grouped by the phase that computes them."""
        row, values = self.kernel.grid[-1], self.kernel.values()
        reused = {s.value for s, _ in walk(Loops(self.kernel).body) if isinstance(s, Define) and s.keep}
        spread = {operand for value in values if self.along in value.axes for operand in value.operands}
        rounds: dict[Value, int] = {}
        phases: dict[tuple[int, int], list[Value]] = defaultdict(list)
        for value in values:
            is_fold = isinstance(value.action, Fold)
            rounds[value] = max((rounds[operand] for operand in value.operands), default=0) + is_fold
            is_per_row = row in value.axes and self.along not in value.axes
            if is_fold:
                phases[rounds[value], 0].append(value)
            elif is_per_row and value in spread and (value.operands or not isinstance(value.action, Load)):
                phases[rounds[value], 1].append(value)
            elif value in reused and {row, self.along} <= value.axes:
                phases[rounds[value], 2].append(value)
        return [phases[order] for order in sorted(phases)]

    def print(self, vector_bytes: int, *, stream: bool) -> Printed:
        *batch, row = self.kernel.grid
        phases = Phases(self.kernel, vector_bytes, tuple(batch))
        stream, kept = stream and self.along.extent % phases.lanes == 0, self.kept()
        # As with single rows, memory is kept busy while the costliest step computes.
        along_rows = (v for v in kept if self.along in v[0].axes or isinstance(v[0].action, Fold))
        busiest = max(along_rows, key=lambda values: (values[0].cost, values[0].number))
        cached = [] if stream else self.kernel.stores
        prefetches = [
            Prefetch(access, larger(ROWS * self.along.extent, PAGE // access.buffer.type.dtype.itemsize))
            for access in leading_accesses([*self.kernel.loads(), *cached], self.along)
            if row in axes_of(access.point)
        ]
        with phases.code.block("for (int64_t program = begin; program < end; program++)"):
            phases.enter_program(self.program_counts, {row: ROWS})
            for values in kept:
                axes = (row, self.along) if self.along in values[0].axes else (row,)
                blocks = {
                    value: phases.local_block("kept", value.dtype, axes, phases.lanes, padded=False)
                    for value in values
                }
                stores = [Store(block.buffer, block.point, value, axes) for value, block in blocks.items()]
                phases.phase(stores, prefetches=prefetches if values is busiest else ())
                phases.frame.local_blocks |= blocks
            for axes in ((row, self.along), (row,)):
                stores = [s._replace(axes=axes) for s in self.kernel.stores if s.axes[len(batch) :] == axes]
                if stores:
                    phases.phase(stores, stream=stream and len(axes) > 1)
        return phases.frame.printed(phases.code, math.prod(self.program_counts.values()))
