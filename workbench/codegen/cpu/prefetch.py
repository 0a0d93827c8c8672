"""Keeps memory busy while a program computes.

A row kernel reads its row in the first stage and writes it in the last. In between, the hardware's
prefetcher sees no misses and rests. So the costliest stage asks for the row that the next program will
read, and for the one that this program will write.
"""

from typing import NamedTuple

from workbench.codegen.cpu.emission import Emission
from workbench.codegen.cpu.mapping import Mapping
from workbench.codegen.operands import Pointer, relative_offset
from workbench.ir.kernel import Load, Store
from workbench.ir.stages import Define, Stage, walk

_CACHE_LINE = 64


class Prefetch(NamedTuple):
    access: Load | Store
    ahead: int  # elements

    def print(self, code: Emission, pointer: Pointer) -> None:
        assert code.lanes is not None
        offset = relative_offset(self.access, pointer) + self.ahead
        per_line = _CACHE_LINE // self.access.buffer.type.dtype.itemsize
        for element in range(0, code.lanes.copies * code.mapping.width, per_line):
            code.out.line(f"__builtin_prefetch({pointer.name} + {code.index(offset + element)});")


def row_stages(mapping: Mapping) -> list[Stage]:
    """The vector loops directly inside a program, if there are several."""
    found = [
        step
        for step, loops in walk(mapping.loops.body)
        if isinstance(step, Stage)
        and step.axis in mapping.lane_axes
        and not step.parallel
        and loops
        and all(loop.parallel for loop in loops)
    ]
    return found if len(found) > 1 else []


def plan_prefetches(mapping: Mapping) -> dict[int, list[Prefetch]]:
    """By the `id` of the stage that issues them."""
    stages = row_stages(mapping) if mapping.prefetch else []
    if not stages:
        return {}
    busiest = max(
        stages[1:], key=lambda stage: sum(s.value.cost for s in stage.body if isinstance(s, Define))
    )
    row, lane = mapping.loops.kernel.grid[-1], busiest.axis
    wanted: list[Prefetch] = []
    for access in mapping.loops.kernel.accesses():
        offset = access.buffer.offset(access.point)
        in_rows = offset.is_affine and offset.factor_of(lane) == 1 and offset.factor_of(row)
        if in_rows and offset.axes <= {lane, *mapping.loops.kernel.grid}:
            if isinstance(access, Load):
                wanted.append(Prefetch(access, offset.factor_of(row)))
            elif not mapping.streams(access):
                wanted.append(Prefetch(access, offset.factor_of(row) if busiest is stages[-1] else 0))
    return {id(busiest): wanted}
