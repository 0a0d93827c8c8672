"""Keeps memory busy while a program computes.

A row kernel reads its row in the first stage and writes it in the last. In between, the hardware's
prefetcher sees no misses and rests. So the costliest stage asks for the row that the next program will
read, and for the one that this program will write. A kernel of one stage just asks a page ahead, since
the hardware stops at the end of each.
"""

from typing import NamedTuple

from workbench.codegen.cpu.emission import Emission
from workbench.codegen.cpu.mapping import Mapping
from workbench.codegen.operands import Pointer, relative_offset
from workbench.ir.kernel import Buffer, Load, Store
from workbench.ir.stages import Define, Stage, walk

_CACHE_LINE = 64
_PAGE = 4096


class Prefetch(NamedTuple):
    access: Load | Store
    ahead: int  # elements

    def print(self, code: Emission, pointer: Pointer) -> None:
        assert code.lanes is not None
        offset = relative_offset(self.access, pointer) + self.ahead
        per_line = _CACHE_LINE // self.access.buffer.type.dtype.itemsize
        for element in range(0, code.lanes.copies * code.mapping.width, per_line):
            code.out.line(f"__builtin_prefetch({pointer.name} + {code.index(offset + element)});")


def plan_prefetches(mapping: Mapping) -> tuple[Stage | None, list[Prefetch]]:
    """What is worth fetching ahead, and the stage that should do it."""
    kernel = mapping.loops.kernel
    stages = [
        step
        for step, loops in walk(mapping.loops.body)
        if isinstance(step, Stage)
        and step.axis in mapping.lane_axes
        and all(loop.parallel for loop in loops)
        and not any(isinstance(inner, Stage) for inner in step.body)
    ]
    if not stages or not kernel.grid:
        return None, []
    busiest = max(
        stages[1:] or stages, key=lambda stage: sum(s.value.cost for s in stage.body if isinstance(s, Define))
    )
    row, lane = kernel.grid[-1], busiest.axis

    # Of a stencil's reads, only the foremost meets new memory.
    foremost: dict[tuple[Buffer, object], Prefetch] = {}
    for access in sorted(kernel.accesses(), key=lambda access: access.buffer.offset(access.point).constant):
        offset = access.buffer.offset(access.point)
        if not (offset.is_affine and offset.factor_of(lane) == 1 and offset.axes == {lane, *kernel.grid}):
            continue
        if isinstance(access, Store) and (
            mapping.streams(access) or (access.buffer, offset.terms) in foremost
        ):
            continue
        if len(stages) == 1:
            ahead = _PAGE // access.buffer.type.dtype.itemsize
        else:
            ahead = offset.factor_of(row) if isinstance(access, Load) or busiest is stages[-1] else 0
        foremost[access.buffer, offset.terms] = Prefetch(access, ahead)
    return busiest, list(foremost.values())
