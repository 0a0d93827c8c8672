"""Counts what a mapped kernel makes a CPU do."""

import math
from collections.abc import Sequence

from workbench.decisions.cost import Work
from workbench.ir.index import Axis
from workbench.ir.kernel import Buffer, Fold, Kernel, Load, Running, Store, axes_of
from workbench.ir.sizes import by_estimate, divide_up
from workbench.ir.stages import Accumulate, Define, LoopItem, Recall, Stage
from workbench.targets.cpu.mapping import CpuMapping
from workbench.targets.cpu.records import shuffles_per_field
from workbench.targets.cpu.strides import edge_of, is_shuffled, lane_stride

# In vector additions, of which a core starts two or three each cycle.
_LOOP_PASS = 1
_LOOP_START = 4
_ACROSS_LANES = 30  # combining a vector's lanes
_SCAN_OF_LANES = 18
_PACKED_STORE = 8
_DEPENDENT_STEP = 8  # an operation that waits for the one before it
_EDGED_LOAD = 3  # one of a rolled or padded array
_TESTED_LOAD = 8  # one that checks first whether its lanes are contiguous


@by_estimate
def traffic_of(kernel: Kernel) -> int:
    """The bytes read and written, counting each once."""
    touched: dict[tuple[Buffer, bool], int] = {}
    for access in kernel.accesses():
        buffer, key = access.buffer, (access.buffer, isinstance(access, Store))
        nbytes = math.prod(axis.extent for axis in axes_of(access.point)) * buffer.type.dtype.itemsize
        touched[key] = min(touched.get(key, 0) + nbytes, buffer.type.nbytes)
    return sum(touched.values())


@by_estimate
def estimate_work(mapping: CpuMapping) -> Work:
    traffic = traffic_of(mapping.loops.kernel)
    operations = _count(mapping.loops.body, mapping, None) * mapping.vector_bytes / 4
    statements = len(mapping.loops.values) * mapping.interleave
    return Work(operations, traffic, traffic, 1, statements, mapping.programs)


def _count(steps: Sequence[LoopItem], mapping: CpuMapping, lane: Axis | None, chains: int = 1) -> float:
    """Vector operations for one pass over `steps`, which has `chains` independent accumulators per fold."""
    total, waiting = 0.0, 0.0
    for step in steps:
        match step:
            case Define(value):
                total += len(step.keep)
                total += (
                    _access(value.action, mapping, lane) if isinstance(value.action, Load) else value.cost
                )
                if (
                    isinstance(value.action, Fold)
                    and lane is None
                    and mapping.lane_axes & set(value.action.axes)
                ):
                    total += _ACROSS_LANES
                elif isinstance(value.action, Running) and value.action.axis == lane:
                    total += _SCAN_OF_LANES
                elif isinstance(value.action, Running):
                    waiting = _DEPENDENT_STEP / chains
            case Recall():
                total += 1
            case Accumulate():
                total, waiting = total + 1, _DEPENDENT_STEP / chains
            case Store():
                total += _access(step, mapping, lane)
            case Stage(axis, body):
                vectors = lane is None and axis in mapping.lane_axes
                passes = divide_up(axis.extent, mapping.width) if vectors else axis.extent
                inner = axis if vectors else lane
                copies = mapping.interleave if inner else 1
                total += _LOOP_START + passes * (_count(body, mapping, inner, copies) + _LOOP_PASS / copies)
    return max(total, waiting)


def _access(access: Load | Store, mapping: CpuMapping, lane: Axis | None) -> float:
    offset = access.buffer.offset(access.point)
    if lane is None or lane not in offset.axes:
        return 1
    if isinstance(access, Store) and access.packs:
        return _PACKED_STORE if mapping.vector_bytes == 64 else 3 * mapping.width
    if edge_of(offset, lane, mapping.width):
        return _EDGED_LOAD
    stride = lane_stride(offset, lane)
    if stride and stride.breaks and stride.size in (0, 1):
        return _TESTED_LOAD if lane.extent > 2 * mapping.width else 3 * mapping.width
    if stride and abs(stride.size) == 1:
        return 1
    if stride and not stride.breaks and is_shuffled(stride.size, mapping.width):
        # Without AVX-512, a shuffle of two vectors takes three instructions.
        shuffles = shuffles_per_field(stride.size) * (1 if mapping.vector_bytes == 64 else 2.5)
        return max(stride.size / mapping.loops.fields[access.buffer, offset.terms], 1) + shuffles
    return (5 if isinstance(access, Store) else 3) * mapping.width  # lane by lane
