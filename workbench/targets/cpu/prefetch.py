"""Keeps memory busy while a program computes.

A row kernel reads its row in the first stage and writes it in the last. In between, the hardware's
prefetcher sees no misses and rests. So the costliest stage asks for the row that the next program will
read, and for the one that this program will write. A kernel of one stage, or of short rows, just asks a
page ahead, since the hardware stops at the end of each. A walk down columns asks a few rows ahead.
"""

from collections.abc import Iterable
from typing import NamedTuple

from workbench.ir.index import Axis, Index
from workbench.ir.kernel import Buffer, Load, Store, looked_up
from workbench.ir.sizes import by_estimate, is_fixed
from workbench.ir.stages import Define, Stage, walk
from workbench.lowering.loops import is_innermost
from workbench.targets.cpu.emission import CpuEmission
from workbench.targets.cpu.mapping import CpuMapping
from workbench.targets.cpu.strides import LONGEST_SHUFFLED_STRIDE, lane_stride
from workbench.targets.printing.operands import Pointer, relative_offset

_CACHE_LINE = 64
PAGE = 4096

_ROWS_AHEAD = 4
#: Bytes from row to row. The hardware follows a walk down narrower rows by itself.
_WIDE_ROW = 1024


class Prefetch(NamedTuple):
    access: Load | Store
    ahead: int  # elements

    def print(self, code: CpuEmission, pointer: Pointer) -> None:
        assert code.lanes is not None
        offset = code.simplified(relative_offset(self.access, pointer)) + self.ahead
        per_line = _CACHE_LINE // self.access.buffer.type.dtype.itemsize
        span = code.lanes.copies * code.mapping.width * _usual_stride(offset, code.lanes.axis)
        for element in range(0, span, per_line):
            code.out.line(f"__builtin_prefetch({pointer.name} + {code.index(offset + element)});")


def _usual_stride(offset: Index, lane: Axis) -> int:
    """How far `offset` moves from lane to lane, away from edges; 0 if that is not known."""
    stride = lane_stride(offset, lane)
    return stride.size if stride and is_fixed(stride.size) else 0


@by_estimate
def plan_prefetches(mapping: CpuMapping) -> tuple[Stage | None, list[Prefetch]]:
    """What is worth fetching ahead, and the stage that should do it."""
    kernel = mapping.loops.kernel
    stages = [
        item
        for item, loops in walk(mapping.loops.body)
        if isinstance(item, Stage)
        and item.axis in mapping.lane_axes
        and all(loop.parallel for loop in loops)
        and is_innermost(item)
    ]
    if not stages or not kernel.grid:
        return _down_columns(mapping)
    busiest = max(
        stages[1:] or stages, key=lambda stage: sum(s.value.cost for s in stage.body if isinstance(s, Define))
    )
    row, lane = kernel.grid[-1], busiest.axis

    prefetches = []
    for access in _cached_accesses(mapping, lane):
        offset, ahead = access.buffer.offset(access.point), PAGE // access.buffer.type.dtype.itemsize
        if len(stages) > 1 and abs(next_row := offset.factor_of(row)) >= ahead:
            ahead = next_row if isinstance(access, Load) or busiest is stages[-1] else 0
        if offset.axes == {lane, *kernel.grid}:  # any other is read again and again, and stays cached
            prefetches.append(Prefetch(access, ahead))
    return busiest, prefetches


def _down_columns(mapping: CpuMapping) -> tuple[Stage | None, list[Prefetch]]:
    """Prefetches for a kernel whose lanes lie along the grid, and whose loops walk down columns.

    Only the first innermost loop waits for memory. Later ones find it cached.
    """
    stages = (item for item, _ in walk(mapping.loops.body) if isinstance(item, Stage) and not item.parallel)
    first = next((stage for stage in stages if is_innermost(stage)), None)
    if first is None or mapping.tiled_axis is None or first.axis.extent <= 2 * _ROWS_AHEAD:
        return None, []
    prefetches = []
    for access in _cached_accesses(mapping, mapping.tiled_axis):
        offset = access.buffer.offset(access.point)
        next_row = offset.factor_of(first.axis)
        is_wide = abs(next_row) * access.buffer.type.dtype.itemsize >= _WIDE_ROW
        if is_wide and offset.axes == {first.axis, *mapping.loops.kernel.grid}:
            prefetches.append(Prefetch(access, _ROWS_AHEAD * next_row))
    return first, prefetches


def _cached_accesses(mapping: CpuMapping, lane: Axis) -> list[Load | Store]:
    kernel = mapping.loops.kernel
    stores = [store for store in kernel.stores if not mapping.streams(store)]
    return leading_accesses([*kernel.loads(), *stores], lane)


@by_estimate
def leading_accesses(accesses: Iterable[Load | Store], lane: Axis) -> list[Load | Store]:
    """The accesses that walk along `lane` into new memory. Of a stencil's reads, only the furthest does."""
    leading: dict[tuple[Buffer, object], Load | Store] = {}
    for access in sorted(accesses, key=lambda access: access.buffer.offset(access.point).constant):
        offset = access.buffer.offset(access.point)
        is_dense = 1 <= _usual_stride(offset, lane) <= LONGEST_SHUFFLED_STRIDE and not looked_up([offset])
        key = access.buffer, offset.terms
        if is_dense and not (isinstance(access, Store) and key in leading):
            leading[key] = access
    return list(leading.values())
